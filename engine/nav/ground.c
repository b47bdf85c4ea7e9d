#include "nav/ground.h"

// The heights asked about, the headroom, the body, and a layer at each end.
enum { MOST_LAYERS = MW_MAX_COLUMN + MW_MAX_STRIDE_CELLS + (int)MW_MAX_BODY_CELLS + 8 };

/// A cell under the surface costs this much more than one on it, and as much again as its block.
#define DIVE_TOLL 2.0F

// One layer of cells under or about the body, taken as a whole. Heights are from its bottom.
typedef struct layer {
    double bottom, top; ///< What is solid lies between these. Nothing is, if `top` is 0.
    double ledge;       ///< The top of a one-way floor, or 0.
    float toll;
    bool wet, climbable;
} layer;

static const layer empty = {.bottom = 1}, cube = {.top = 1};

typedef struct survey {
    const mw_gait *gait;
    mw_extent shaft;
    mw_cell_box cells;
    int x, z; ///< Of the footprint.
    int count, present;
    bool any_odd, rough;
    enum { EMPTY, CUBE, ODD } sorts[MOST_LAYERS];
    layer odd[MOST_LAYERS]; ///< Only those that are ODD are filled in.
} survey;

MW_INLINE const layer *layer_at(const survey *s, int index)
{
    return s->sorts[index] == EMPTY ? &empty : s->sorts[index] == CUBE ? &cube : &s->odd[index];
}

static void survey_part(void *context, const mw_placed_part *placed)
{
    survey *s = context;
    const mw_block_view *block = &placed->block->view;
    layer *summary = &s->odd[s->present];
    int y = s->cells.min[1] + s->present;
    summary->climbable |= block->shape.climbable;
    if (!block->shape.solid) {
        summary->toll = fmaxf(summary->toll, mw_block_cost(placed->block, s->gait->kind));
        summary->wet |= block->fluid;
        return;
    }
    s->rough |= !mw_part_is_slab(placed->part);
    mw_interval heights;
    if (!mw_shaft_meets(&s->shaft, placed, &heights) || heights.high <= y + MW_SKIN ||
        heights.low >= y + 1)
        return;
    if (!block->shape.one_way) {
        summary->bottom = mw_min(summary->bottom, mw_max(heights.low - y, 0));
        summary->top = mw_max(summary->top, mw_min(heights.high - y, 1));
    } else if (heights.high <= y + 1 && mw_part_is_floor(&s->gait->state->terrain, placed)) {
        summary->ledge = mw_max(summary->ledge, heights.high - y);
    }
}

MW_APART static void survey_odd_layer(survey *s, int index, const mw_cell_layer *cells)
{
    s->odd[index] = *layer_at(s, index);
    s->sorts[index] = ODD;
    s->any_odd = true;
    if (cells->solid & ~cells->odd) {
        s->odd[index].bottom = 0;
        s->odd[index].top = 1;
    }
    s->present = index;
    mw_shaft_each_part(s->gait, cells, survey_part, s);
}

MW_INLINE bool survey_layer(void *context, const mw_cell_layer *cells)
{
    survey *s = context;
    int index = cells->y - s->cells.min[1];
    if (MW_UNLIKELY(cells->odd) || (cells->solid && MW_UNLIKELY(s->sorts[index] == ODD)))
        survey_odd_layer(s, index, cells);
    else if (cells->solid)
        s->sorts[index] = CUBE;
    return false;
}

static void take_survey(survey *s, const mw_gait *gait, int x, int z, double low, double high)
{
    mw_vec3 centre = mw_spot_point(gait, (mw_spot){x, z, 0});
    s->gait = gait;
    s->x = x;
    s->z = z;
    s->shaft = mw_shaft_between(centre, centre, gait->build.half_width, low, high);
    s->cells = mw_cells_of_extent(&s->shaft, MW_SKIN);
    s->cells.min[1] = mw_floor(low);
    s->count = s->cells.max[1] - s->cells.min[1] + 1;
    s->any_odd = s->rough = false;
    memset(s->sorts, 0, (size_t)s->count * sizeof *s->sorts);
    mw_terrain_scan(&gait->state->terrain, s->cells, survey_layer, s);
}

// The room between one obstacle and the next above it.
typedef struct room {
    double floor, ceiling, base;
} room;

// Fills in what the fluids, ladders and the like around a stance mean for it. False if the body
// cannot stay there.
static bool weigh_blocks(const survey *s, bool has_floor, mw_stance *stance)
{
    const mw_kind *kind = s->gait->kind;
    double y = stance->spot.y - s->cells.min[1];
    int feet = mw_floor(y + MW_SKIN), head = mw_floor(y + s->gait->build.height - MW_SKIN);
    const layer *under = layer_at(s, mw_floor(y - MW_LEVEL));
    bool wet = layer_at(s, feet)->wet, afloat = under->wet && !kind->swims && !kind->flies;
    if (wet)
        stance->toll = 0;
    else if (afloat || (under->wet && !kind->swims && isinf(under->toll)))
        stance->toll = under->toll; // For a flier, skimming it would be too close.
    bool touches_fluid = false;
    for (int i = feet; i <= head; i++) {
        stance->toll = fmaxf(stance->toll, layer_at(s, i)->toll);
        stance->climbable |= layer_at(s, i)->climbable;
        touches_fluid |= layer_at(s, i)->wet;
    }
    for (int i = head + 1; i < s->count && i + s->cells.min[1] < stance->ceiling; i++)
        if (isinf(layer_at(s, i)->toll))
            stance->ceiling = i + s->cells.min[1];

    if (touches_fluid && !kind->swims) {
        stance->support = MW_SUBMERGED;
        stance->toll = 2 * stance->toll + DIVE_TOLL;
        return !isinf(stance->toll) && !kind->flies;
    }
    if (wet)
        stance->support = MW_IN_ELEMENT;
    else if (!has_floor && !kind->flies)
        stance->support = afloat ? MW_ON_SURFACE : MW_ON_LADDER;
    if (stance->support == MW_ON_LADDER && isinf(under->toll))
        stance->toll = INFINITY; // It slips a little before it has hold.
    return stance->support != MW_ON_LADDER || stance->climbable || under->climbable;
}

// Returns how many stances it has put in `out`: one or none.
MW_INLINE int try_stance(const survey *s, const room *in, double y, bool has_floor, mw_stance *out)
{
    const mw_kind *kind = s->gait->kind;
    *out = (mw_stance){{s->x, s->z, y},
                       in->ceiling,
                       y > in->floor ? INFINITY : in->base,
                       kind->air_cost,
                       kind->flies ? MW_IN_ELEMENT : MW_ON_SOLID,
                       .rough = s->rough};
    if (s->any_odd && !weigh_blocks(s, has_floor, out))
        return 0;
    if (MW_UNLIKELY(kind->minds_floors) && out->support == MW_ON_SOLID)
        out->toll = fmaxf(out->toll, mw_floor_toll(s->gait, s->cells, y));
    return 1;
}

// The stances above a room's floor: on one-way floors, and at whole heights.
static int list_upper_room(const survey *s, const room *in, double low, double high, mw_stance *out)
{
    int count = 0;
    low = mw_max(low, in->floor + MW_LEVEL);
    high = mw_min(high, in->ceiling - s->gait->build.height + MW_SKIN);
    for (int y = mw_floor(low - MW_SKIN); y <= high; y++) {
        double ledge = layer_at(s, y - s->cells.min[1])->ledge;
        if (ledge > 0 && ledge < 1 && y + ledge >= low && y + ledge <= high)
            count += try_stance(s, in, y + ledge, true, out + count);
        if (y + 1 <= high)
            count += try_stance(s, in, y + 1, ledge == 1, out + count);
    }
    return count;
}

MW_INLINE int list_room(const survey *s, const room *in, double low, double high, mw_stance *out)
{
    const mw_gait *gait = s->gait;
    int count = in->floor >= low && in->floor <= high ? try_stance(s, in, in->floor, true, out) : 0;
    if (MW_LIKELY(!gait->kind->flies && !s->any_odd) || gait->locked_axes & MW_AXIS_Y ||
        in->floor > high)
        return count;
    return count + list_upper_room(s, in, low, high, out + count);
}

// Leaves out the stances that a body could not come to, for want of a chunk.
static int keep_loaded(const mw_gait *gait, mw_stance *stances, int count)
{
    int kept = 0;
    for (int i = 0; i < count; i++) {
        mw_vec3 feet = mw_spot_point(gait, stances[i].spot);
        if (!mw_gait_lacks_chunk(gait, feet, feet))
            stances[kept++] = stances[i];
    }
    return kept;
}

int mw_ground_column(const mw_gait *gait, int x, int z, double low, double high,
                     mw_stance stances[MW_MAX_STANCES])
{
    const mw_box *bounds = &gait->bounds;
    const mw_build *build = &gait->build;
    double centre_x = x + build->x.centre, centre_z = z + build->z.centre;
    if (centre_x + 0.5 <= bounds->min.x || centre_x - 0.5 > bounds->max.x ||
        centre_z + 0.5 <= bounds->min.z || centre_z - 0.5 > bounds->max.z)
        return 0;
    survey s;
    low -= MW_LEVEL;
    take_survey(&s, gait, x, z, low - MW_LEVEL, high + build->height + mw_headroom(build));
    high += MW_SKIN / 2;
    room in = {build->floor, 0, -INFINITY};
    double roof = bounds->max.y + build->height;
    int count = 0;
    for (int i = 0; i <= s.count; i++) {
        const layer *at = i < s.count ? layer_at(&s, i) : &cube;
        if (at->top == 0) // NOLINT(clang-analyzer-core.*): an ODD layer has been filled in.
            continue;
        double y = s.cells.min[1] + i;
        in.ceiling = mw_min(y + at->bottom, roof);
        if (in.ceiling - in.floor >= build->height - MW_SKIN) {
            count += list_room(&s, &in, low, high, stances + count);
            in.base = y + at->bottom;
        }
        in.floor = mw_max(y + at->top, build->floor);
    }
    return MW_UNLIKELY(gait->state->chunked) ? keep_loaded(gait, stances, count) : count;
}

bool mw_ground_stance(const mw_gait *gait, mw_spot spot, mw_stance *stance)
{
    mw_stance stances[MW_MAX_STANCES];
    if (!mw_ground_column(gait, spot.x, spot.z, spot.y, spot.y, stances))
        return false;
    *stance = stances[0];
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
