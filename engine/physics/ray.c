#include "physics/ray.h"

#include "physics/solid.h"
#include "world/shapes.h"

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
    bool is_sight;     ///< Opaque blocks stop it, in place of solid ones.
    mw_ray_hit hit;    ///< Set where `share` is.
    mw_cell_box cells; ///< Those of the last piece.
    bool is_open;      ///< There was one piece, and no solid cell in it.
} ray_trace;

// The normal of the face by which a ray enters a box at a share; zero if it began inside.
static mw_vec3 face_of(const mw_ray *ray, mw_vec3 delta, mw_box box, double share)
{
    mw_vec3 entries = mw_ray_crossings(ray, box).min;
    if (entries.y == share && delta.y != 0)
        return (mw_vec3){0, -copysign(1, delta.y), 0};
    if (entries.x == share && delta.x != 0)
        return (mw_vec3){-copysign(1, delta.x), 0, 0};
    return (mw_vec3){0, 0, entries.z == share && delta.z != 0 ? -copysign(1, delta.z) : 0};
}

// Narrows a hit on a part's box to the part itself. False if the ray passes by its cut.
static bool meet_cut(const ray_trace *trace, const mw_block_part *part, mw_vec3 corner,
                     double leave, mw_ray_hit *hit)
{
    mw_vec3 normal = {part->normal[0], part->normal[1], part->normal[2]};
    double outside = mw_dot(normal, mw_subtract(trace->from, corner)) - part->offset;
    double rate = mw_dot(normal, trace->delta);
    if (rate >= 0)
        return outside + rate * hit->share < 0;
    double crossing = outside / -rate;
    if (crossing >= hit->share) {
        hit->share = crossing;
        hit->normal = mw_normalize(normal);
    }
    return crossing <= leave;
}

static void test_part(void *context, const mw_placed_part *placed)
{
    ray_trace *trace = context;
    const mw_block_shape *shape = &placed->block->view.shape;
    const mw_block_part *part = placed->part;
    const int *cell = placed->cell;
    if (!(trace->is_sight ? shape->opaque : shape->solid))
        return;
    mw_vec3 corner = {cell[0], cell[1], cell[2]};
    mw_box box = {mw_add(corner, (mw_vec3){part->min[0], part->min[1], part->min[2]}),
                  mw_add(corner, (mw_vec3){part->max[0], part->max[1], part->max[2]})};
    mw_ray ray = mw_ray_make(trace->from, trace->delta);
    mw_ray_hit hit = {mw_ray_entry(&ray, box), {cell[0], cell[1], cell[2]}, {0, 0, 0}};
    if (hit.share >= trace->share)
        return;
    hit.normal = face_of(&ray, trace->delta, box, hit.share);
    mw_vec3 exits = mw_ray_crossings(&ray, box).max;
    if (mw_part_is_cut(part) &&
        !meet_cut(trace, part, corner, mw_min(mw_min(exits.x, exits.y), exits.z), &hit))
        return;
    if (shape->one_way && !trace->is_sight &&
        !(hit.normal.y > 0 && mw_part_is_floor(trace->terrain, placed)))
        return;
    if (hit.share < trace->share) {
        trace->share = hit.share;
        trace->hit = hit;
    }
}

// Notes the first block that the ray hits among some solid cells. Most traces never get this far.
static bool test_cells(ray_trace *trace, const mw_cell_layer *layer)
{
    mw_ray ray = mw_ray_make(trace->from, trace->delta);
    trace->is_open = false;
    MW_EACH_BIT (bit, layer->solid & ~layer->odd) {
        int x = layer->x + (int)(bit & 7), y = layer->y, z = layer->z + (int)(bit >> 3);
        mw_box box = {{x, y, z}, {x + 1, y + 1, z + 1}};
        double share = mw_ray_entry(&ray, box);
        if (share < trace->share) {
            trace->share = share;
            if (!trace->is_sight)
                trace->hit =
                    (mw_ray_hit){share, {x, y, z}, face_of(&ray, trace->delta, box, share)};
        }
    }
    if (MW_UNLIKELY(layer->solid & layer->odd))
        mw_layer_each_part(trace->terrain, layer, layer->solid & layer->odd, test_part, trace);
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
    trace.is_sight = false;
    run_trace(&trace, from, delta, find_first);
    if (trace.share >= 1)
        return false;
    *hit = trace.hit;
    return true;
}

MW_INLINE double sight_range(const mw_state *state)
{
    return mw_min(state->rules.look.sight_range, MW_MAX_RAY_CELLS * state->rules.cell_size);
}

double mw_ray_sight(const mw_state *state, mw_vec3 from, mw_vec3 direction, double range)
{
    ray_trace trace;
    trace.terrain = &state->terrain;
    trace.is_sight = true;
    range = mw_min(range, sight_range(state));
    run_trace(&trace, from, mw_scale(direction, range), find_first);
    return trace.share * range;
}

MW_INLINE bool is_in_range(const mw_state *state, mw_vec3 delta)
{
    return mw_length_squared(delta) <= sight_range(state) * sight_range(state);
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
    trace.is_sight = true;
    bool clear = !run_trace(&trace, from, mw_subtract(to, from), find_any);
    if (trace.is_open && viewer && mw_caches_bodies(state))
        keep_view(state, viewer, &trace.cells);
    return clear;
}

bool mw_ray_is_clear(mw_state *state, mw_vec3 from, mw_vec3 to)
{
    return trace_sight(state, from, to, NULL) && !mw_solid_is_between(state, from, to);
}

MW_INLINE bool sees_past_terrain(mw_state *state, const mw_body *viewer, mw_vec3 from, mw_vec3 to)
{
    mw_sight_memo *memo = &state->sight;
    if (memo->from.x == from.x && memo->from.y == from.y && memo->from.z == from.z &&
        memo->to.x == to.x && memo->to.y == to.y && memo->to.z == to.z &&
        memo->terrain_version == state->terrain.version && !state->plain)
        return memo->clear;
    mw_body *keeper = mw_entities_at(&state->entities, mw_handle_slot(viewer->handle));
    *memo = (mw_sight_memo){from, to, state->terrain.version, trace_sight(state, from, to, keeper)};
    return memo->clear;
}

bool mw_look_afresh(mw_state *state, const mw_body *viewer, const mw_body *other)
{
    mw_vec3 from = mw_body_eyes(viewer), to = mw_body_eyes(other);
    return sees_past_terrain(state, viewer, from, to) &&
           !(MW_UNLIKELY(mw_has_solids(state)) && mw_solid_is_between(state, from, to));
}
