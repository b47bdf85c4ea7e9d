#include "physics/safety.h"

#include "physics/caution.h"
#include "physics/contact.h"
#include "physics/room.h"

enum { X, Y, Z };
enum {
    LONGEST_FLIGHT = 256, ///< In ticks.
    BURIAL_TICKS = 16,    ///< Between looks for buried mobs.
    STEPS_IN_A_CELL = 8,  ///< Of the search for a way out.
};

#define BURIED_CELLS 1e-4 // A mob that is less deep in a block only touches it.

bool mw_is_in_hazard(const mw_state *state, const mw_body *mob)
{
    return mw_caution_meets_hazard(state, mob->kind, mob->position, mob->position);
}

static bool is_in_bounds(const mw_state *state, mw_vec3 position)
{
    return !state->bounded ||
           mw_distance_squared(position, mw_box_clamp(state->bounds, position)) == 0;
}

bool mw_is_safe_at(const mw_state *state, const mw_body *mob, mw_vec3 position)
{
    mw_body there = *mob;
    mw_vec3 kept = mob->position;
    mw_lock_axes(&kept, ~mob->kind->locked_axes);
    mw_lock_axes(&position, mob->kind->locked_axes);
    there.position = mw_limit(mw_add(position, kept), MW_MAX_COORDINATE);
    there.fall_distance = 0;
    there.flags &= ~(uint32_t)(MW_ON_GROUND | MW_CLIMBING);
    return is_in_bounds(state, there.position) &&
           mw_has_room(state, mob, there.position, mw_kind_size(mob->kind)) &&
           mw_caution_allows(state, &there, (mw_vec3){0, 0, 0});
}

// One tick of a body's flight through air. Returns whether it is still in the air.
static bool fly(const mw_state *state, mw_body *body)
{
    const mw_rules *rules = &state->rules;
    mw_vec3 *v = &body->velocity;
    mw_mover mover = mw_mover_of(state, body);
    double drag = rules->movement.drag * (mover.on_ground ? rules->movement.slipperiness : 1);
    *v = mw_limit(*v, MW_MAX_STRIDE_CELLS * rules->cell_size);
    mw_lock_axes(v, body->kind->locked_axes);
    mw_lock_axes(v, mw_collide(&state->terrain, &mover, *v));
    if (state->bounded) {
        mover.on_ground |= mover.position.y < state->bounds.min.y;
        mover.position = mw_box_clamp(state->bounds, mover.position);
    }
    *v = (mw_vec3){v->x * drag, (v->y - rules->movement.gravity) * rules->movement.vertical_drag,
                   v->z * drag};
    body->fall_distance += mw_max(body->position.y - mover.position.y, 0);
    body->position = mw_limit(mover.position, MW_MAX_COORDINATE);
    mw_body_set_flag(body, MW_ON_GROUND, mover.on_ground);
    return !mover.on_ground;
}

bool mw_lands_safely(const mw_state *state, const mw_body *mob, mw_vec3 velocity)
{
    const mw_rules *rules = &state->rules;
    mw_body body = *mob;
    body.velocity = velocity;
    bool falls =
        !mob->kind->flies && rules->movement.gravity != 0 && !(mob->kind->locked_axes & MW_AXIS_Y);
    for (int tick = 0; falls; tick++) {
        mw_vec3 from = body.position;
        falls = fly(state, &body);
        if (tick == LONGEST_FLIGHT ||
            mw_caution_meets_hazard(state, mob->kind, from, body.position))
            return false;
        if (mw_contact_find(state, mob->kind, mw_body_box(&body)).fluid)
            return true;
    }
    mw_grip grip = {0, mw_max(rules->movement.drag * rules->movement.slipperiness,
                              mw_motion_grip(state, &body, 0).drag)};
    return mw_caution_allows(state, &body, (mw_vec3){0, 0, 0}) &&
           mw_caution_allows(state, &body, mw_scale(body.velocity, mw_caution_coast(grip)));
}

// One that cannot move itself, or that something else moves, is where it is meant to be.
static bool is_buried(const mw_state *state, const mw_body *mob)
{
    mw_box box = mw_box_grow(mw_body_box(mob), -BURIED_CELLS * state->rules.cell_size);
    return !mw_box_is_free(&state->terrain, box) &&
           (mob->flags & (MW_ALIVE | MW_DRIVEN | MW_FROZEN | MW_ATTACHED)) == MW_ALIVE &&
           !mob->kind->solid && mob->attributes[MW_SPEED] > 0;
}

MW_COLD static void dig_out(mw_state *state, mw_body *mob)
{
    static const struct {
        int axis, sign;
    } ways[] = {{Y, 1}, {X, 1}, {X, -1}, {Z, 1}, {Z, -1}};
    double cell = state->rules.cell_size, step = cell / STEPS_IN_A_CELL;
    double least = cell + mw_max(2 * mob->kind->half_width, mob->kind->height);
    mw_mover mover = mw_mover_of(state, mob);
    mw_vec3 best = mob->position;
    for (size_t i = 0; i < MW_COUNT(ways); i++) {
        int axis = ways[i].axis, sign = ways[i].sign;
        if (mob->kind->locked_axes & 1U << axis)
            continue;
        double room = fabs(mw_collide_along(&state->terrain, &mover, axis, sign * least));
        for (int steps = 1; (steps - 1) * step < room && steps * step < least; steps++) {
            mw_vec3 place =
                mw_add(mob->position, mw_along(axis, sign * mw_min(steps * step, room)));
            if (mw_is_safe_at(state, mob, place)) {
                least = steps * step;
                best = place;
            }
        }
    }
    if (mw_distance_squared(best, mob->position) > 0)
        mw_motion_place(state, mob, best);
}

void mw_free_buried_mobs(mw_state *state)
{
    if (state->tick % BURIAL_TICKS != 1)
        return;
    MW_EACH_MOB (mob, &state->entities)
        if (mob->cache.leeway == 0 && is_buried(state, mob))
            dig_out(state, mob);
}
