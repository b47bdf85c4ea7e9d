#include "physics/airspace.h"

#include <float.h>

enum {
    FEWEST_SHOTS = 32,
    SHOTS_FOR_A_MOB = 2, ///< With fewer, a map costs more than it saves.
    CELLS_FOR_A_MOB = 256,
    LARGEST_SIDE_LOG2 = 11,
    SURVEY_TICKS = 32,   ///< Of flight that a survey covers.
    SURVEY_BERTH = 3,    ///< Cells to each side, for a shot that turns.
    SURVEY_INTERVAL = 4, ///< In ticks, while surveys fail.
};

/// In cells a tick. A faster shot would soon leave what it had surveyed.
#define FASTEST_SURVEYED 0.75

/// In cells, and far more than rounding can move anything within the world.
#define SLACK 1e-5

// Marks the cells within a reach of a mob, and takes them out of a budget. False if that is spent.
static bool mark(const mw_occupancy *map, uint8_t *cells, const mw_body *mob, double reach,
                 int64_t *budget)
{
    mw_box box = mw_box_grow(mw_body_box(mob), reach);
    uint32_t left = mw_occupancy_cell(map, box.min.x), right = mw_occupancy_cell(map, box.max.x);
    uint32_t back = mw_occupancy_cell(map, box.max.z);
    for (uint32_t z = mw_occupancy_cell(map, box.min.z); z <= back; z++) {
        for (uint32_t x = left; x <= right; x++)
            cells[((z & map->mask) << map->side_log2) + (x & map->mask)] = 1;
        *budget -= right - left + 1;
    }
    return *budget > 0;
}

// How far from a mob's box any shot can hit it.
static double greatest_reach(const mw_state *state)
{
    double radius = 0;
    for (size_t i = 0; i < state->entities.pages.count; i++) {
        const mw_page *page = &state->entities.pages.items[i];
        if (page->projectiles)
            radius =
                mw_max(radius, page->bodies[mw_lowest_bit(page->projectiles)].kind->flight.radius);
    }
    return radius + state->rules.projectile.margin + SLACK * state->rules.cell_size;
}

mw_occupancy mw_occupancy_make(mw_state *state)
{
    size_t mobs = state->entities.mob_count, shots = state->entities.projectile_count;
    mw_occupancy map = {.cells_per_unit = state->terrain.cells_per_unit};
    if (state->plain || shots < FEWEST_SHOTS || shots < SHOTS_FOR_A_MOB * mobs)
        return map;
    int side_log2 = (mw_highest_bit((mobs + 1) * CELLS_FOR_A_MOB) + 1) / 2;
    map.side_log2 = side_log2 < LARGEST_SIDE_LOG2 ? side_log2 : LARGEST_SIDE_LOG2;
    map.mask = (UINT32_C(1) << map.side_log2) - 1;
    size_t size = (size_t)1 << 2 * map.side_log2;
    double reach = greatest_reach(state);
    if (reach * map.cells_per_unit > MW_MAX_BODY_CELLS ||
        !MW_RESERVE(state->memory, state->occupancy, size))
        return map;
    map.cells = memset(state->occupancy.items, 0, size);
    int64_t budget = (int64_t)size;
    MW_EACH_MOB (mob, &state->entities)
        if (mob->flags & MW_ALIVE && !mark(&map, state->occupancy.items, mob, reach, &budget))
            return map;
    map.stride = (1 - SLACK) * state->rules.cell_size;
    return map;
}

MW_INLINE bool has_solid(void *context, const mw_cell_layer *layer)
{
    (void)context;
    return layer->solid;
}

// A side of the air, moved inward by the slack and by more than a float's rounding.
static float side_of(int cell, double cell_size, int inward)
{
    double side = mw_clamp(cell * cell_size, -MW_MAX_COORDINATE, MW_MAX_COORDINATE);
    return (float)(side + inward * (fabs(side) * FLT_EPSILON + SLACK * cell_size));
}

// Gives the shot the air in the cells on its way, and so many to each side, if they are all open.
static bool claim_air(const mw_state *state, mw_body *shot, mw_box way, int berth)
{
    mw_cell_box cells;
    for (int axis = 0; axis < 3; axis++) {
        bool is_narrow = axis == 1 ? !(shot->kind->locked_axes & (MW_AXIS_X | MW_AXIS_Z))
                                   : shot->kind->locked_axes >> axis & 1;
        double room = (is_narrow ? 0 : berth) + 2 * SLACK;
        cells.min[axis] = mw_floor(mw_component(way.min, axis) - room);
        cells.max[axis] = mw_floor(mw_component(way.max, axis) + room);
    }
    if (mw_terrain_scan(&state->terrain, cells, has_solid, NULL))
        return false;
    for (int axis = 0; axis < 3; axis++) {
        shot->cache.air.min[axis] = side_of(cells.min[axis], state->rules.cell_size, 1);
        shot->cache.air.max[axis] = side_of(cells.max[axis] + 1, state->rules.cell_size, -1);
    }
    return true;
}

void mw_airspace_survey(const mw_state *state, mw_body *shot)
{
    bool had_air = shot->cache.air.min[0] < shot->cache.air.max[0];
    if (had_air)
        shot->cache = (mw_body_cache){0};
    if (shot->kind->flight.acceleration != 0 || state->plain ||
        (!had_air && shot->age % SURVEY_INTERVAL != 0))
        return;
    mw_vec3 from = mw_scale(shot->position, state->terrain.cells_per_unit);
    mw_vec3 step = mw_scale(shot->velocity, state->terrain.cells_per_unit);
    if (mw_length_squared(step) > FASTEST_SURVEYED * FASTEST_SURVEYED)
        return;
    // With no room for a wide berth, it makes do with a shorter way and none.
    if (!claim_air(state, shot, mw_box_between(from, mw_add(from, mw_scale(step, SURVEY_TICKS))),
                   SURVEY_BERTH))
        claim_air(state, shot,
                  mw_box_between(from, mw_add(from, mw_scale(step, SURVEY_TICKS / 4.0))), 0);
    if (!mw_airspace_holds(shot, shot->position))
        shot->cache = (mw_body_cache){0};
}
