// The host's terrain: mobwright/terrain.h.
#include "sim/world.h"

mw_status mw_world_fill(mw_world *world, const mw_cell_box *box, const char *block)
{
    if (!mw_world_may_change(world) || !box)
        return MW_ERR_ARG;
    const mw_rules *rules = &world->state.rules;
    for (int axis = 0; axis < 3; axis++)
        if (box->min[axis] > box->max[axis] ||
            mw_max(-(double)box->min[axis], box->max[axis]) > mw_farthest_cell(rules, axis))
            return MW_ERR_ARG;
    int type = mw_blocks_find(rules, block);
    return type < 0 ? MW_ERR_ARG : mw_state_fill(&world->state, *box, type);
}

mw_status mw_world_use_chunks(mw_world *world, const mw_chunk_layout *layout)
{
    if (!mw_world_may_change(world) || !layout || !mw_region_layout_is_valid(layout) ||
        world->state.region.chunks.count > 0)
        return MW_ERR_ARG;
    world->state.region.layout = *layout;
    world->state.chunked = true;
    return MW_OK;
}

static bool find_cells(const mw_world *world, const int chunk[3], mw_cell_box *cells)
{
    return mw_world_may_change(world) && world->state.chunked &&
           mw_region_cells(&world->state.region, &world->state.rules, chunk, cells);
}

static mw_status clear(mw_state *state, mw_cell_box cells)
{
    return mw_terrain_fill(&state->terrain, state->memory, cells, MW_AIR);
}

static mw_status paste(mw_state *state, mw_cell_box cells, const mw_chunk_data *data)
{
    uint16_t types[UINT8_MAX + 1];
    if (!data->palette || data->palette_count > MW_COUNT(types) || !data->cells ||
        (double)data->cell_count != mw_cell_count(cells))
        return MW_ERR_ARG;
    for (size_t i = 0; i < data->palette_count; i++) {
        int type = mw_blocks_find(&state->rules, data->palette[i]);
        if (type < 0)
            return MW_ERR_ARG;
        types[i] = (uint16_t)type;
    }
    for (size_t i = 0; i < data->cell_count; i++)
        if (data->cells[i] >= data->palette_count)
            return MW_ERR_ARG;
    return mw_terrain_paste(&state->terrain, state->memory, cells, data->cells, types,
                            data->palette_count);
}

mw_status mw_world_set_chunk(mw_world *world, int x, int y, int z, const mw_chunk_data *data)
{
    const int chunk[] = {x, y, z};
    mw_cell_box cells;
    if (!find_cells(world, chunk, &cells))
        return MW_ERR_ARG;
    mw_state *state = &world->state;
    if (!MW_RESERVE(state->memory, state->region.chunks, state->region.chunks.count + 1))
        return MW_ERR_MEMORY;
    mw_status status = data ? paste(state, cells, data) : clear(state, cells);
    if (status == MW_OK)
        mw_region_add(&state->region, chunk);
    return status;
}

mw_status mw_world_drop_chunk(mw_world *world, int x, int y, int z)
{
    const int chunk[] = {x, y, z};
    mw_cell_box cells;
    if (!find_cells(world, chunk, &cells))
        return MW_ERR_ARG;
    return mw_region_remove(&world->state.region, chunk) ? clear(&world->state, cells) : MW_OK;
}
