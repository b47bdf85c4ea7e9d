#include "physics/ray.h"

#include <float.h>
#include <stdlib.h>

// A ray is traced in pieces two bricks long. The masks give the few solid cells in a piece's
// bounding box, most often none, and only those are tested: far fewer steps, and far fewer
// unpredictable branches, than a walk from cell to cell.
#define PIECE_CELLS 16.0

typedef struct ray_trace {
    const mw_terrain *terrain;
    mw_vec3 from, delta; ///< In cells.
    double share;
    mw_box box;        ///< The one that was hit.
    mw_cell_box cells; ///< Those of the last piece.
    bool is_open;      ///< There was one piece, and no solid cell in it.
} ray_trace;

MW_INLINE mw_box box_of_cell(const mw_terrain *terrain, const mw_cell_layer *layer, uint64_t bit)
{
    mw_vec3 corner = {layer->x + (int)(bit & 7), layer->y, layer->z + (int)(bit >> 3)};
    return (mw_box){corner, mw_add(corner, (mw_vec3){1, mw_layer_top(terrain, layer, bit), 1})};
}

// Notes the first box that the ray hits among some solid cells. Most traces never get this far.
static bool test_cells(ray_trace *trace, const mw_cell_layer *layer)
{
    mw_ray ray = mw_ray_make(trace->from, trace->delta);
    trace->is_open = false;
    MW_EACH_BIT (bit, layer->solid) {
        mw_box box = box_of_cell(trace->terrain, layer, bit);
        double share = mw_ray_entry(&ray, box);
        if (share < trace->share) {
            trace->share = share;
            trace->box = box;
        }
    }
    return trace->share < 1;
}

MW_INLINE bool find_any(void *trace, const mw_cell_layer *layer)
{
    return layer->solid && test_cells(trace, layer);
}

MW_INLINE bool find_first(void *trace, const mw_cell_layer *layer)
{
    find_any(trace, layer);
    return false;
}

MW_INLINE bool scan_piece(ray_trace *trace, mw_vec3 start, mw_vec3 end, mw_layer_visitor *visit)
{
    mw_box box = mw_box_between(start, end);
    trace->cells = (mw_cell_box){{mw_floor(box.min.x), mw_floor(box.min.y), mw_floor(box.min.z)},
                                 {mw_floor(box.max.x), mw_floor(box.max.y), mw_floor(box.max.z)}};
    return mw_terrain_scan(trace->terrain, trace->cells, visit, trace);
}

// Returns true if the visitor ended the trace.
MW_INLINE bool run_trace(ray_trace *trace, mw_vec3 from, mw_vec3 delta, mw_layer_visitor *visit)
{
    trace->from = from = mw_scale(from, trace->terrain->cells_per_unit);
    trace->delta = delta = mw_scale(delta, trace->terrain->cells_per_unit);
    trace->share = 1;
    double longest = mw_max(mw_max(fabs(delta.x), fabs(delta.y)), fabs(delta.z));
    trace->is_open = longest <= PIECE_CELLS;
    if (MW_LIKELY(trace->is_open))
        return scan_piece(trace, from, mw_add(from, delta), visit);
    for (double done = 0; done < trace->share;) {
        mw_vec3 start = mw_add(from, mw_scale(delta, done));
        done = mw_min(done + PIECE_CELLS / longest, 1);
        if (scan_piece(trace, start, mw_add(from, mw_scale(delta, done)), visit))
            return true;
    }
    return false;
}

bool mw_ray_cast(const mw_terrain *terrain, mw_vec3 from, mw_vec3 delta, mw_ray_hit *hit)
{
    ray_trace trace;
    trace.terrain = terrain;
    run_trace(&trace, from, delta, find_first);
    if (trace.share >= 1)
        return false;
    mw_ray ray = mw_ray_make(trace.from, trace.delta);
    mw_vec3 corner = trace.box.min, entries = mw_ray_crossings(&ray, trace.box).min;
    *hit = (mw_ray_hit){trace.share, {(int)corner.x, (int)corner.y, (int)corner.z}, {0, 0, 0}};
    if (entries.y == trace.share && delta.y != 0)
        hit->normal[1] = delta.y > 0 ? -1 : 1;
    else if (entries.x == trace.share && delta.x != 0)
        hit->normal[0] = delta.x > 0 ? -1 : 1;
    else if (entries.z == trace.share && delta.z != 0)
        hit->normal[2] = delta.z > 0 ? -1 : 1;
    return true;
}

MW_INLINE bool is_in_range(const mw_state *state, mw_vec3 delta)
{
    double range = mw_min(state->rules.look.sight_range, MW_MAX_RAY_CELLS * state->rules.cell_size);
    return mw_length_squared(delta) <= range * range;
}

// A side of a clearing, moved inward by the margin and by more than a float's rounding.
MW_INLINE float side_of(int cell, double cell_size, int inward)
{
    return (float)((cell + inward * (abs(cell) * (double)FLT_EPSILON + 2 * MW_CLEARING_MARGIN)) *
                   cell_size);
}

// Gives a viewer some empty cells as its view, unless it could not see across them.
static void keep_view(const mw_state *state, mw_body *viewer, const mw_cell_box *cells)
{
    const int *min = cells->min, *max = cells->max;
    double size = state->rules.cell_size;
    mw_vec3 extent = {max[0] - min[0] + 1, max[1] - min[1] + 1, max[2] - min[2] + 1};
    if (is_in_range(state, mw_scale(extent, size)) && min[1] > INT16_MIN && max[1] < INT16_MAX)
        viewer->cache.view = (mw_clearing){side_of(min[0], size, 1), side_of(max[0] + 1, size, -1),
                                           side_of(min[2], size, 1), side_of(max[2] + 1, size, -1),
                                           (int16_t)min[1],          (int16_t)(max[1] + 1)};
}

// The viewer may be NULL.
static bool trace_sight(const mw_state *state, mw_vec3 from, mw_vec3 to, mw_body *viewer)
{
    if (!is_in_range(state, mw_subtract(to, from)))
        return false;
    ray_trace trace;
    trace.terrain = &state->terrain;
    bool clear = !run_trace(&trace, from, mw_subtract(to, from), find_any);
    if (trace.is_open && viewer)
        keep_view(state, viewer, &trace.cells);
    return clear;
}

bool mw_ray_is_clear(mw_state *state, mw_vec3 from, mw_vec3 to)
{
    return trace_sight(state, from, to, NULL);
}

bool mw_look_afresh(mw_state *state, const mw_body *viewer, const mw_body *other)
{
    mw_vec3 from = mw_body_eyes(viewer), to = mw_body_eyes(other);
    mw_sight_memo *memo = &state->sight;
    if (memo->from.x == from.x && memo->from.y == from.y && memo->from.z == from.z &&
        memo->to.x == to.x && memo->to.y == to.y && memo->to.z == to.z &&
        memo->terrain_version == state->terrain.version)
        return memo->clear;
    mw_body *keeper = mw_entities_at(&state->entities, mw_handle_slot(viewer->handle));
    *memo = (mw_sight_memo){from, to, state->terrain.version, trace_sight(state, from, to, keeper)};
    return memo->clear;
}
