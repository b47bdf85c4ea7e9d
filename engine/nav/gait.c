#include "nav/gait.h"

#include "physics/caution.h"
#include "physics/collide.h"
#include "physics/ray.h"

enum { LONGEST_JUMP_TICKS = 256 };

/// In cells. No ramp that rises more than this in a cell is planned over by one that cannot also
/// jump or drop as far.
#define LEAST_REACH 2.0
/// How far above the void, in cells, a flier stays.
#define VOID_MARGIN 2.0

// A speed rounded down to six bits, so that mobs which differ by a little share their graph.
static double rounded(double speed)
{
    return mw_number_of(mw_bits_of(speed) & UINT64_MAX << 47);
}

static mw_footing footing_of(double at, double half_width, bool locked)
{
    if (locked) {
        int first = mw_floor(at - half_width + MW_SKIN), last = mw_floor(at + half_width - MW_SKIN);
        return (mw_footing){last - first + 1, at - first, 0};
    }
    double span = mw_max(-mw_floor(2 * MW_SKIN - 2 * half_width), 1);
    return (mw_footing){span, span / 2, mw_max(span / 2 - half_width, 0)};
}

static double next_rise(const mw_rules *rules, double rise)
{
    return (rise - rules->movement.gravity) * rules->movement.vertical_drag;
}

static double jump_height(const mw_rules *rules, double rise)
{
    double height = 0;
    for (int tick = 0; rise > rules->movement.rest_speed && tick < LONGEST_JUMP_TICKS; tick++) {
        height += rise;
        rise = next_rise(rules, rise);
    }
    return height;
}

bool mw_gait_jumps_into(const mw_gait *gait, double low, double high, double limit)
{
    const mw_rules *rules = &gait->state->rules;
    double y = 0, rise = gait->build.launch;
    for (int tick = 0; (rise > 0 || y > high) && tick < LONGEST_JUMP_TICKS; tick++) {
        y += rise / rules->cell_size;
        if (y >= limit) {
            y = limit;
            rise = 0;
        }
        if (y >= low - MW_SKIN && y <= high + MW_SKIN)
            return true;
        rise = next_rise(rules, rise);
    }
    return false;
}

double mw_gait_leap(const mw_gait *gait, double rise)
{
    const mw_rules *rules = &gait->state->rules;
    double speed = gait->build.speed, input = mw_mob_input(rules, speed);
    double slip = rules->movement.slipperiness, lowest = rise * rules->cell_size;
    double vx = input * mw_ground_gain(rules, speed, slip), vy = gait->build.launch;
    double x = 0, y = 0, drag = rules->movement.drag * slip;
    for (int tick = 0; (vy > 0 || y + vy >= lowest) && tick < LONGEST_JUMP_TICKS; tick++) {
        x += rules->movement.direct ? speed : vx;
        y += vy;
        vx = vx * drag + input * rules->movement.air_gain;
        vy = next_rise(rules, vy);
        drag = rules->movement.drag;
    }
    return x / rules->cell_size;
}

bool mw_gait_lacks_chunk(const mw_gait *gait, mw_vec3 from, mw_vec3 to)
{
    const mw_state *state = gait->state;
    const mw_chunk_layout *layout = &state->region.layout;
    double size = state->rules.cell_size, level = from.y - layout->origin[1];
    // Clusters hear only of the cells that a column holds.
    if (gait->kind->flies || from.y != gait->build.floor ||
        (layout->columns && (level < 0 || level > layout->size[1])))
        return false;
    mw_vec3 span = mw_subtract(to, from), a = from;
    for (int i = 1, pieces = 1 + (int)sqrt(mw_length_squared(span)); i <= pieces; i++) {
        mw_vec3 b = mw_add(from, mw_scale(span, (double)i / pieces));
        if (!mw_region_holds_path(&state->region, &state->rules, gait->kind,
                                  mw_box_between(mw_scale(a, size), mw_scale(b, size))))
            return true;
        a = b;
    }
    return false;
}

static void measure_legs(mw_gait *gait, const mw_body *mob, double modifier)
{
    const mw_rules *rules = &gait->state->rules;
    double scale = gait->state->terrain.cells_per_unit;
    mw_build *build = &gait->build;
    build->launch = mob->attributes[MW_JUMP_STRENGTH];
    build->step = mw_min(mob->attributes[MW_STEP_HEIGHT] * scale, MW_MAX_STRIDE_CELLS);
    build->jump = mw_min(jump_height(rules, build->launch) * scale, MW_MAX_STRIDE_CELLS);
    build->climb = mob->kind->climbs ? rules->navigation.max_climb : 0;
    build->drop = mw_safe_drop(rules, mob->kind) * scale;
    if (rules->navigation.max_gap > 0 && build->jump > 0) {
        build->speed = rounded(modifier * mob->attributes[MW_SPEED]);
        build->gap = mw_min(rules->navigation.max_gap, ceil(mw_gait_leap(gait, -build->drop)));
    }
    build->reach = mw_max(mw_max(build->step, build->jump), mw_max(build->climb, build->drop));
    build->reach = mw_max(build->reach, LEAST_REACH);
}

mw_gait mw_gait_of(const mw_state *state, const mw_body *mob, double modifier)
{
    const mw_kind *kind = mob->kind;
    double scale = state->terrain.cells_per_unit, half_width = kind->half_width * scale;
    mw_gait gait = {state, kind, kind->locked_axes, .at = mw_scale(mob->position, scale)};
    gait.bounds = state->bounded ? (mw_box){mw_scale(state->bounds.min, scale),
                                            mw_scale(state->bounds.max, scale)}
                                 : mw_box_grow((mw_box){0}, MW_MAX_COORDINATE * scale);
    if (state->rules.movement.gravity == 0 && !kind->flies && !kind->swims)
        gait.locked_axes |= MW_AXIS_Y;
    gait.build = (mw_build){
        .x = footing_of(gait.at.x, half_width, gait.locked_axes & MW_AXIS_X),
        .z = footing_of(gait.at.z, half_width, gait.locked_axes & MW_AXIS_Z),
        .half_width = half_width,
        .height = kind->height * scale,
        .floor = gait.locked_axes & MW_AXIS_Y ? gait.at.y : gait.bounds.min.y,
    };
    if (gait.locked_axes & MW_AXIS_Y)
        return gait;
    if (kind->flies) {
        gait.build.reach = 1;
        gait.build.floor =
            mw_max(gait.build.floor, ceil(VOID_MARGIN - state->rules.movement.void_depth * scale));
    } else {
        measure_legs(&gait, mob, modifier);
    }
    return gait;
}

bool mw_gait_is_barred(const mw_gait *gait, mw_vec3 from, mw_vec3 to)
{
    mw_ray line = mw_ray_make(from, mw_subtract(to, from));
    for (int i = 0; i < gait->barred_count; i++)
        if (mw_ray_entry(&line, gait->barred[i]) < 1)
            return true;
    return false;
}
