#include "nav/straight.h"

#include <float.h>

// A line, and what is asked of it.
typedef struct line {
    const mw_gait *gait;
    double from[3], to[3];
    double half_width;
    float toll;
} line;

typedef struct floor_count {
    const mw_gait *gait;
    double y;
    int cells;
    bool found, wet;
} floor_count;

static void note_floor_part(void *context, const mw_placed_part *placed)
{
    floor_count *count = context;
    const mw_block_view *block = &placed->block->view;
    if (!mw_part_is_slab(placed->part) ||
        fabs(placed->cell[1] + placed->part->max[1] - count->y) > MW_LEVEL)
        return;
    count->wet |= block->fluid;
    count->found |= block->fluid ? !count->gait->kind->swims
                                 : mw_part_is_floor(&count->gait->state->terrain, placed);
}

MW_INLINE bool count_floor_cells(void *context, const mw_cell_layer *layer)
{
    floor_count *count = context;
    if (layer->y + 1 - count->y <= MW_LEVEL)
        count->cells += mw_count_bits(layer->solid & ~layer->odd);
    MW_EACH_BIT (bit, layer->odd) {
        mw_cell_layer cell = {layer->x, layer->y, layer->z, 0, MW_BIT(bit)};
        count->found = false;
        mw_shaft_each_part(count->gait, &cell, note_floor_part, count);
        count->cells += count->found;
    }
    return false;
}

// Whether every one of some columns of cells has a floor at a height. Sets `*wet` if one is a
// fluid.
static bool is_floored(const line *l, mw_cell_box cells, double y, bool *wet)
{
    floor_count count = {l->gait, .y = y};
    cells.min[1] = cells.max[1] = mw_floor(y - MW_LEVEL);
    if (y > l->gait->build.floor + MW_LEVEL) {
        mw_terrain_scan(&l->gait->state->terrain, cells, count_floor_cells, &count);
        if (count.cells < mw_cell_count(cells))
            return false;
    }
    *wet |= count.wet;
    return count.wet || l->gait->kind->air_cost <= l->toll;
}

// The space that a square about the line sweeps through, in one row of cells. Rows are told apart
// by the axis `across`.
MW_INLINE mw_extent row_of(const line *l, int across, int row, double half_width, double slope)
{
    int along = 2 - across;
    double low = mw_min(l->from[across], l->to[across]);
    double high = mw_max(l->from[across], l->to[across]);
    double a = l->from[along], b = l->to[along];
    if (low < high) {
        a = l->from[along] + slope * (mw_max(row - half_width, low) - l->from[across]);
        b = l->from[along] + slope * (mw_min(row + 1 + half_width, high) - l->from[across]);
    }
    mw_extent shaft = {.min[1] = l->from[1], .max[1] = l->from[1] + l->gait->build.height};
    shaft.min[across] = mw_max(row, low - half_width);
    shaft.max[across] = mw_min(row + 1, high + half_width);
    shaft.min[along] = mw_min(a, b) - half_width;
    shaft.max[along] = mw_max(a, b) + half_width;
    return shaft;
}

// The body must have room all along the line, and the middle of its feet a floor.
static bool can_walk(const line *l)
{
    const mw_gait *gait = l->gait;
    int across = fabs(l->to[0] - l->from[0]) < fabs(l->to[2] - l->from[2]) ? 0 : 2;
    double start = l->from[across], end = l->to[across], y = l->from[1];
    double slope = start == end ? 0 : (l->to[2 - across] - l->from[2 - across]) / (end - start);
    int step = end < start ? -1 : 1;
    double lead = step * (l->half_width - MW_SKIN);
    int last = mw_floor(end + lead);
    int lowest = mw_floor(mw_min(start, end)), highest = mw_floor(mw_max(start, end));
    bool has_swum = false;
    for (int row = mw_floor(start - lead); row != last + step; row += step) {
        mw_extent body = row_of(l, across, row, l->half_width, slope);
        if (!mw_shaft_is_open(gait, &body, l->toll) ||
            (MW_UNLIKELY(gait->kind->minds_floors) &&
             mw_floor_toll(gait, mw_cells_of_extent(&body, MW_SKIN), y) > l->toll))
            return false;
        if (row >= lowest && row <= highest) {
            mw_extent middle = row_of(l, across, row, 0, slope);
            mw_cell_box cells = mw_cells_of_extent(&middle, 0);
            cells.min[across] = cells.max[across] = row;
            if (!is_floored(l, cells, y, &has_swum))
                return false;
        }
        if (MW_UNLIKELY(has_swum)) {
            body.max[1] += mw_bank_headroom(gait);
            if (mw_shaft_probe(gait, &body).top > -INFINITY)
                return false;
        }
    }
    return true;
}

static bool can_glide(const line *l, mw_vec3 from, mw_vec3 to)
{
    const mw_gait *gait = l->gait;
    const mw_state *state = gait->state;
    mw_vec3 span = mw_subtract(to, from), a = from;
    int pieces = 1 + (int)(2 * mw_max(mw_max(fabs(span.x), fabs(span.z)), fabs(span.y)));
    bool takes_to_air = gait->kind->flies && gait->kind->air_cost <= l->toll;
    for (int i = 1; i <= pieces; i++) {
        mw_vec3 b = mw_add(from, mw_scale(span, (double)i / pieces));
        double high = mw_max(a.y, b.y);
        mw_extent body =
            mw_shaft_between(a, b, l->half_width, mw_min(a.y, b.y), high + gait->build.height);
        if (!mw_shaft_is_open(gait, &body, l->toll))
            return false;
        if (!takes_to_air) {
            int type = mw_terrain_get(&state->terrain, mw_floor(b.x), mw_floor(high + MW_SKIN),
                                      mw_floor(b.z));
            if (!state->rules.blocks[type].view.fluid)
                return false;
        }
        a = b;
    }
    return true;
}

bool mw_is_straight(const mw_gait *gait, mw_vec3 from, mw_vec3 to, bool afloat, double margin,
                    float toll)
{
    if (!afloat)
        to.y = from.y;
    mw_vec3 inside = mw_box_clamp(gait->bounds, to);
    if (mw_distance_squared(inside, to) > MW_LEVEL * MW_LEVEL ||
        to.y < gait->build.floor - MW_LEVEL ||
        (gait->state->chunked && mw_gait_lacks_chunk(gait, from, to)) ||
        (gait->barred_count && mw_gait_is_barred(gait, from, to)))
        return false;
    line l = {gait,
              {from.x, from.y, from.z},
              {to.x, to.y, to.z},
              mw_max(gait->build.half_width + margin, 2 * MW_SKIN),
              fminf(toll, FLT_MAX)};
    return afloat ? can_glide(&l, from, to) : can_walk(&l);
}
