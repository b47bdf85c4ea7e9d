#include "nav/ground.h"

#include "physics/collide.h"

#include <float.h>
#include <string.h>

// The heights asked about, the headroom, the body, and a layer at each end.
enum { MOST_LAYERS = 3 * MW_MAX_STRIDE_CELLS + (int)MW_MAX_BODY_CELLS + 8 };

// One layer of cells under or about the body, taken as a whole.
typedef struct layer {
    double top; ///< How much of its height is in the way.
    float toll;
    bool wet;
} layer;

typedef struct survey {
    const mw_gait *gait;
    mw_cell_box cells;
    int count;
    layer layers[MOST_LAYERS];
} survey;

static void survey_odd_cells(const mw_gait *gait, const mw_cell_layer *cells, layer *summary)
{
    const mw_state *state = gait->state;
    MW_EACH_BIT (bit, cells->odd) {
        int x = cells->x + (int)(bit & 7), z = cells->z + (int)(bit >> 3);
        int type = mw_terrain_get(&state->terrain, x, cells->y, z);
        const mw_block_view *block = &state->rules.blocks[type].view;
        if (cells->solid & MW_BIT(bit))
            summary->top = mw_max(summary->top, mw_terrain_top(&state->terrain, x, cells->y, z));
        if (type != MW_AIR && block->height == 0)
            summary->toll =
                fmaxf(summary->toll, mw_block_cost(&state->rules.blocks[type], gait->kind));
        summary->wet |= block->fluid;
    }
}

MW_INLINE bool visit_layer(void *context, const mw_cell_layer *cells)
{
    survey *s = context;
    layer *summary = &s->layers[cells->y - s->cells.min[1]];
    if (cells->solid & ~cells->odd)
        summary->top = 1;
    if (MW_UNLIKELY(cells->odd))
        survey_odd_cells(s->gait, cells, summary);
    return false;
}

static void take_survey(survey *s, const mw_gait *gait, mw_cell_box cells, double low, double high)
{
    cells.min[1] = mw_floor(low);
    cells.max[1] = mw_floor(high - MW_SKIN);
    s->gait = gait;
    s->cells = cells;
    s->count = cells.max[1] - cells.min[1] + 1;
    memset(s->layers, 0, (size_t)s->count * sizeof *s->layers);
    mw_terrain_scan(&gait->state->terrain, cells, visit_layer, s);
}

static mw_cell_box footprint(const mw_gait *gait, int x, int z)
{
    return (mw_cell_box){{x, 0, z},
                         {x + (int)gait->build.x.span - 1, 0, z + (int)gait->build.z.span - 1}};
}

MW_INLINE double obstacle_top(const survey *s, const layer *at)
{
    return MW_UNLIKELY(at->wet) && !s->gait->kind->swims ? 1 : at->top;
}

// The dearest of the solid blocks under the feet.
static float floor_toll(const survey *s, double y)
{
    const mw_state *state = s->gait->state;
    float toll = 0;
    for (int z = s->cells.min[2]; z <= s->cells.max[2]; z++) {
        for (int x = s->cells.min[0]; x <= s->cells.max[0]; x++) {
            int type = mw_terrain_get(&state->terrain, x, mw_floor(y - MW_LEVEL), z);
            if (state->rules.blocks[type].view.height > 0)
                toll = fmaxf(toll, mw_block_cost(&state->rules.blocks[type], s->gait->kind));
        }
    }
    return toll;
}

// Fills in what the fluids and the like around a stance mean for it.
static void weigh_blocks(const survey *s, mw_stance *stance)
{
    const mw_kind *kind = s->gait->kind;
    double y = stance->spot.y - s->cells.min[1];
    int feet = mw_floor(y + MW_SKIN), head = mw_floor(y + s->gait->build.height - MW_SKIN);
    const layer *under = &s->layers[mw_floor(y - MW_LEVEL)];
    if (s->layers[feet].wet) {
        stance->support = MW_IN_ELEMENT;
        stance->toll = 0;
    } else if (under->wet && !kind->swims && !kind->flies) {
        stance->support = under->top < 1 ? MW_ON_SURFACE : MW_ON_SOLID;
        stance->toll = under->toll;
    } else if (under->wet && !kind->swims && isinf(under->toll)) {
        stance->toll = under->toll; // Skimming it would be too close.
    }
    for (int i = feet; i <= head; i++)
        stance->toll = fmaxf(stance->toll, s->layers[i].toll);
    for (int i = head + 1; i < s->count && i + s->cells.min[1] < stance->ceiling; i++)
        if (isinf(s->layers[i].toll))
            stance->ceiling = i + s->cells.min[1];
}

// The room between one obstacle and the next above it.
typedef struct room {
    double floor, ceiling, base;
} room;

MW_INLINE mw_stance stance_in(const survey *s, const room *in, double y)
{
    const mw_kind *kind = s->gait->kind;
    mw_stance stance = {{s->cells.min[0], s->cells.min[2], y},
                        in->ceiling,
                        in->base,
                        kind->air_cost,
                        kind->flies ? MW_IN_ELEMENT : MW_ON_SOLID};
    if (s->gait->state->terrain.odd_count)
        weigh_blocks(s, &stance);
    if (MW_UNLIKELY(kind->minds_floors) && stance.support == MW_ON_SOLID)
        stance.toll = fmaxf(stance.toll, floor_toll(s, y));
    return stance;
}

MW_INLINE int list_room(const survey *s, const room *in, double low, double high, mw_stance *out)
{
    const mw_gait *gait = s->gait;
    int count = 0;
    if (in->floor >= low && in->floor <= high)
        out[count++] = stance_in(s, in, in->floor);
    if (MW_LIKELY(!gait->kind->flies && !gait->kind->swims) || gait->locked_axes & MW_AXIS_Y)
        return count;
    high = mw_min(high, in->ceiling - gait->build.height + MW_SKIN);
    for (int y = mw_floor(mw_max(low, in->floor + MW_LEVEL)) + 1; y <= high; y++)
        if (gait->kind->flies || s->layers[y - s->cells.min[1]].wet)
            out[count++] = stance_in(s, in, y);
    return count;
}

static int list_stances(const mw_gait *gait, mw_cell_box cells, double low, double high,
                        double headroom, mw_stance *out)
{
    double height = gait->build.height, roof = gait->bounds.max.y + height;
    survey s;
    low -= MW_LEVEL;
    take_survey(&s, gait, cells, low - MW_LEVEL, high + height + headroom);
    high += MW_SKIN / 2;
    room in = {gait->build.floor, 0, -INFINITY};
    int count = 0;
    for (int i = 0; i <= s.count; i++) {
        double top = i < s.count ? obstacle_top(&s, &s.layers[i]) : 1, y = s.cells.min[1] + i;
        if (top == 0)
            continue;
        in.ceiling = mw_min(y, roof);
        if (in.ceiling - in.floor >= height - MW_SKIN) {
            count += list_room(&s, &in, low, high, out + count);
            in.base = y;
        }
        if (i < s.count && s.layers[i].top == 0)
            in.base = y + 1; // A fluid is a floor to swim on, but no wall.
        in.floor = mw_max(y + top, gait->build.floor);
    }
    return count;
}

int mw_ground_column(const mw_gait *gait, int x, int z, double low, double high, double headroom,
                     mw_stance stances[MW_MAX_STANCES])
{
    const mw_box *bounds = &gait->bounds;
    double centre_x = x + gait->build.x.centre, centre_z = z + gait->build.z.centre;
    if (centre_x + 0.5 <= bounds->min.x || centre_x - 0.5 > bounds->max.x ||
        centre_z + 0.5 <= bounds->min.z || centre_z - 0.5 > bounds->max.z)
        return 0;
    return list_stances(gait, footprint(gait, x, z), low, high, headroom, stances);
}

bool mw_ground_stance(const mw_gait *gait, mw_spot spot, double headroom, mw_stance *stance)
{
    mw_stance stances[MW_MAX_STANCES];
    if (!mw_ground_column(gait, spot.x, spot.z, spot.y, spot.y, headroom, stances))
        return false;
    *stance = stances[0];
    return true;
}

static bool is_within_shape(const mw_gait *gait, mw_spot spot)
{
    const mw_state *state = gait->state;
    int type = mw_terrain_get(&state->terrain, spot.x, mw_floor(spot.y + MW_LEVEL), spot.z);
    const mw_block_type *block = &state->rules.blocks[type];
    return block->view.shape.solid && !block->fills_cell && !block->tall;
}

// The stance of a footprint that something at a height would come to rest in.
static bool settle(const mw_gait *gait, mw_spot spot, mw_stance *stance)
{
    for (int rise = 0; gait->state->terrain.odd_count && !gait->kind->swims; rise++) {
        survey feet;
        take_survey(&feet, gait, footprint(gait, spot.x, spot.z), spot.y + MW_SKIN, spot.y + 1);
        if (!feet.layers[0].wet || rise == MW_MAX_STRIDE_CELLS)
            break;
        spot.y = mw_floor(spot.y + MW_SKIN) + 1;
    }
    mw_stance stances[MW_MAX_STANCES];
    int count = mw_ground_column(gait, spot.x, spot.z, spot.y - 1, spot.y + MW_LEVEL, 0, stances);
    // Part of the way up stairs or a ramp, it counts as on top of them.
    if (count == 0 && is_within_shape(gait, spot))
        count = mw_ground_column(gait, spot.x, spot.z, spot.y, mw_floor(spot.y + MW_LEVEL) + 1, 0,
                                 stances);
    if (count == 0)
        count = mw_ground_column(gait, spot.x, spot.z, spot.y - MW_MAX_STRIDE_CELLS, spot.y, 0,
                                 stances);
    if (count == 0 || stances[count - 1].ceiling <= spot.y)
        return false;
    *stance = stances[count - 1];
    return true;
}

// Tries the nearest footprint, and then those at the corners of a range. The highest stance wins,
// because that is what holds up a body which overhangs.
static bool locate(const mw_gait *gait, mw_vec3 point, mw_cell_box range, mw_stance *best)
{
    mw_spot home = mw_spot_near(gait, point);
    bool found = settle(gait, home, best);
    if (found && best->spot.y >= point.y - MW_LEVEL && !isinf(best->toll))
        return true;
    for (int corner = 0; corner < 4; corner++) {
        mw_spot spot = home;
        if (!(gait->locked_axes & MW_AXIS_X))
            spot.x = corner & 1 ? range.max[0] : range.min[0];
        if (!(gait->locked_axes & MW_AXIS_Z))
            spot.z = corner & 2 ? range.max[2] : range.min[2];
        mw_stance other;
        if (mw_spot_equals(spot, home) || !settle(gait, spot, &other))
            continue;
        if (!found || other.spot.y > best->spot.y ||
            (other.spot.y == best->spot.y && isinf(best->toll) && !isinf(other.toll)))
            *best = other;
        found = true;
    }
    return found;
}

// The cells that a box of some half width passes over between two points.
static mw_cell_box cells_between(mw_vec3 a, mw_vec3 b, double half_width)
{
    mw_box box = mw_box_grow(mw_box_between(a, b), mw_max(half_width - MW_SKIN, 0));
    return (mw_cell_box){{mw_floor(box.min.x), 0, mw_floor(box.min.z)},
                         {mw_floor(box.max.x), 0, mw_floor(box.max.z)}};
}

bool mw_ground_under_mob(const mw_gait *gait, mw_stance *stance)
{
    mw_cell_box range = cells_between(gait->at, gait->at, gait->build.half_width);
    range.max[0] -= (int)gait->build.x.span - 1;
    range.max[2] -= (int)gait->build.z.span - 1;
    return locate(gait, gait->at, range, stance);
}

bool mw_ground_under_point(const mw_gait *gait, mw_vec3 point, mw_stance *stance)
{
    mw_cell_box range = cells_between(point, point, mw_min(gait->build.half_width, 0.49));
    range.min[0] -= (int)gait->build.x.span - 1;
    range.min[2] -= (int)gait->build.z.span - 1;
    return locate(gait, point, range, stance);
}

static bool is_empty(const mw_gait *gait, mw_cell_box cells, double low, double high, float toll)
{
    survey s;
    take_survey(&s, gait, cells, low + MW_SKIN, high);
    for (int i = 0; i < s.count; i++) {
        double top = obstacle_top(&s, &s.layers[i]);
        if (s.layers[i].toll > toll || (top > 0 && s.cells.min[1] + i + top > low + MW_SKIN))
            return false;
    }
    return true;
}

bool mw_ground_is_clear(const mw_gait *gait, mw_spot a, mw_spot b, double low, double high)
{
    mw_cell_box cells =
        cells_between(mw_spot_point(gait, a), mw_spot_point(gait, b), gait->build.half_width);
    return is_empty(gait, cells, low, high, FLT_MAX);
}

static bool is_level(const mw_gait *gait, mw_cell_box cells, double y, float toll)
{
    mw_stance stances[MW_MAX_STANCES];
    return list_stances(gait, cells, y, y + MW_LEVEL, 0, stances) && stances[0].toll <= toll &&
           stances[0].support != MW_IN_ELEMENT;
}

static bool same_cells(const mw_cell_box *a, const mw_cell_box *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

// What the last piece of a straight line has shown to be sound, so that it is not tested again.
typedef struct trail {
    mw_cell_box body, centre;
} trail;

static bool can_walk(const mw_gait *gait, mw_vec3 a, mw_vec3 b, double half_width, float toll,
                     trail *last)
{
    trail now = {cells_between(a, b, half_width), cells_between(a, b, 0)}, before = *last;
    *last = now;
    if (!same_cells(&now.body, &before.body) && !is_level(gait, now.body, a.y, toll))
        return false;
    // The highest floor is right, but there may be holes beside it.
    if (mw_cell_count(now.body) == 1 || same_cells(&now.centre, &before.centre))
        return true;
    for (int z = now.centre.min[2]; z <= now.centre.max[2]; z++)
        for (int x = now.centre.min[0]; x <= now.centre.max[0]; x++)
            if (!is_level(gait, (mw_cell_box){{x, 0, z}, {x, 0, z}}, a.y, toll))
                return false;
    return true;
}

static bool can_glide(const mw_gait *gait, mw_vec3 a, mw_vec3 b, double half_width, float toll)
{
    const mw_state *state = gait->state;
    double high = mw_max(a.y, b.y);
    int type =
        mw_terrain_get(&state->terrain, mw_floor(b.x), mw_floor(high + MW_SKIN), mw_floor(b.z));
    return (state->rules.blocks[type].view.fluid ||
            (gait->kind->flies && gait->kind->air_cost <= toll)) &&
           is_empty(gait, cells_between(a, b, half_width), mw_min(a.y, b.y),
                    high + gait->build.height, toll);
}

bool mw_ground_is_straight(const mw_gait *gait, mw_vec3 from, mw_vec3 to, bool afloat,
                           double margin, float toll)
{
    if (!afloat)
        to.y = from.y;
    mw_vec3 inside = mw_box_clamp(gait->bounds, to);
    if (mw_distance_squared(inside, to) > MW_LEVEL * MW_LEVEL)
        return false;
    mw_vec3 span = mw_subtract(to, from), a = from;
    int pieces = 1 + (int)(2 * mw_max(mw_max(fabs(span.x), fabs(span.z)), fabs(span.y)));
    double half_width = gait->build.half_width + margin;
    trail last = {.body.min[1] = 1, .centre.min[1] = 1};
    toll = fminf(toll, FLT_MAX);
    for (int i = 1; i <= pieces; i++) {
        mw_vec3 b = mw_add(from, mw_scale(span, (double)i / pieces));
        if (!(afloat ? can_glide(gait, a, b, half_width, toll)
                     : can_walk(gait, a, b, half_width, toll, &last)))
            return false;
        a = b;
    }
    return true;
}

bool mw_ground_touches(const mw_gait *gait, mw_spot spot, int block)
{
    mw_vec3 at = mw_spot_point(gait, spot);
    for (int y = mw_floor(at.y - MW_LEVEL); y <= mw_floor(at.y + MW_LEVEL); y++)
        if (mw_terrain_get(&gait->state->terrain, mw_floor(at.x), y, mw_floor(at.z)) == block)
            return true;
    return false;
}
