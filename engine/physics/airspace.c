#include "physics/airspace.h"

enum {
    FEWEST_SHOTS = 32,
    SHOTS_FOR_A_MOB = 2, ///< With fewer, a map costs more than it saves.
    CELLS_FOR_A_MOB = 256,
    LARGEST_SIDE_LOG2 = 11,
    SURVEY_TICKS = 24, ///< Of flight that a survey covers.
    SURVEY_BERTH = 1,  ///< Cells to each side, for a shot that turns.
};

/// In cells a tick. A faster shot would soon leave what it had surveyed.
#define FASTEST_SURVEYED 0.75

/// In cells, and far more than rounding can move anything within the world.
#define SLACK 1e-5

// Takes the cells that a mob covers out of a budget. False if they are too many.
static bool mark(const mw_state *state, const mw_occupancy *map, const mw_body *mob,
                 int64_t *budget)
{
    double scale = state->terrain.cells_per_unit;
    double half = (mob->kind->half_width + state->rules.projectile.margin) * scale + SLACK;
    if (half > MW_MAX_BODY_CELLS)
        return false;
    mw_vec3 at = mw_scale(mob->position, scale);
    int left = mw_floor(at.x - half), right = mw_floor(at.x + half), back = mw_floor(at.z + half);
    for (int z = mw_floor(at.z - half); z <= back; z++) {
        uint8_t *row = &state->occupancy.items[((uint32_t)z & map->mask) << map->side_log2];
        for (int x = left; x <= right; x++)
            row[(uint32_t)x & map->mask] = 1;
        *budget -= right - left + 1;
    }
    return *budget > 0;
}

mw_occupancy mw_occupancy_make(mw_state *state)
{
    size_t mobs = state->entities.mob_count, shots = state->entities.projectile_count;
    mw_occupancy map = {.side_log2 = (mw_highest_bit((mobs + 1) * CELLS_FOR_A_MOB) + 1) / 2};
    map.side_log2 = map.side_log2 < LARGEST_SIDE_LOG2 ? map.side_log2 : LARGEST_SIDE_LOG2;
    map.mask = (UINT32_C(1) << map.side_log2) - 1;
    size_t size = (size_t)1 << 2 * map.side_log2;
    if (state->plain || shots < FEWEST_SHOTS || shots < SHOTS_FOR_A_MOB * mobs ||
        !MW_RESERVE(state->memory, state->occupancy, size))
        return map;
    memset(state->occupancy.items, 0, size);
    int64_t budget = (int64_t)size;
    MW_EACH_MOB (mob, &state->entities)
        if (mob->flags & MW_ALIVE && !mark(state, &map, mob, &budget))
            return map;
    map.cells = state->occupancy.items;
    return map;
}

MW_INLINE bool has_solid(void *context, const mw_cell_layer *layer)
{
    (void)context;
    return layer->solid;
}

void mw_airspace_survey(const mw_state *state, mw_body *shot)
{
    mw_vec3 from = mw_scale(shot->position, state->terrain.cells_per_unit);
    mw_vec3 step = mw_scale(shot->velocity, state->terrain.cells_per_unit);
    if (state->plain || mw_length_squared(step) > FASTEST_SURVEYED * FASTEST_SURVEYED)
        return;
    mw_box way = mw_box_between(from, mw_add(from, mw_scale(step, SURVEY_TICKS)));
    mw_cell_box cells;
    for (int axis = 0; axis < 3; axis++) {
        int berth = axis == 1 || shot->kind->locked_axes >> axis & 1 ? 0 : SURVEY_BERTH;
        cells.min[axis] = mw_floor(mw_component(way.min, axis)) - berth;
        cells.max[axis] = mw_floor(mw_component(way.max, axis)) + berth;
    }
    if (mw_terrain_scan(&state->terrain, cells, has_solid, NULL))
        return;
    for (int axis = 0; axis < 3; axis++) {
        shot->cache.air.min[axis] = (float)cells.min[axis];
        shot->cache.air.max[axis] = (float)(cells.max[axis] + 1);
    }
}
