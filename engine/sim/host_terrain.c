// The host's commands to terrain.
#include "physics/door.h"
#include "sim/host_commands.h"

static bool is_in_world(const mw_rules *rules, const mw_cell_box *box)
{
    for (int axis = 0; axis < 3; axis++)
        if (box->min[axis] > box->max[axis] ||
            mw_max(-(double)box->min[axis], box->max[axis]) > mw_farthest_cell(rules, axis))
            return false;
    return true;
}

mw_status mw_obey_fill(mw_world *world, mw_command *command)
{
    int type = mw_blocks_find(&world->state.rules, command->name);
    if (type < 0 || !is_in_world(&world->state.rules, &command->box))
        return MW_ERR_ARG;
    return mw_state_fill_quietly(&world->state, command->box, type);
}

mw_status mw_obey_define_block(mw_world *world, mw_command *command)
{
    const char *name = command->name, *opens_to = command->other_name;
    const mw_block_shape *shape = command->shape;
    if (!mw_is_name(name) || !mw_shape_is_valid(shape))
        return MW_ERR_ARG;
    mw_state *state = &world->state;
    mw_rules *rules = &state->rules;
    int old = mw_blocks_find(rules, name), open = mw_blocks_find(rules, opens_to);
    if ((old >= 0 && rules->blocks[old].in_rules) || (opens_to && (open < 0 || open == old)))
        return MW_ERR_ARG;
    mw_block_type block = {.view = {.name = mw_names_intern(state->memory, state->names, name),
                                    .shape = *shape,
                                    .opens_to = opens_to ? rules->blocks[open].view.name : NULL},
                           .slipperiness = rules->movement.slipperiness};
    if (!block.view.name)
        return state->names->count < MW_MAX_NAMES ? MW_ERR_MEMORY : MW_ERR_LIMIT;
    mw_status status = mw_blocks_define(rules, state->memory, block);
    if (status == MW_OK && (opens_to || old >= 0))
        mw_blocks_link(rules);
    if (status == MW_OK && old >= 0)
        mw_terrain_refresh(&state->terrain, true);
    return status;
}

mw_status mw_obey_set_door(mw_world *world, mw_command *command)
{
    const int *cell = command->cell;
    mw_cell_box box = {{cell[0], cell[1], cell[2]}, {cell[0], cell[1], cell[2]}};
    if (!is_in_world(&world->state.rules, &box))
        return MW_ERR_ARG;
    mw_door_swing swing;
    command->changed = mw_door_plan(&world->state, cell, command->flag, &swing);
    mw_status status = MW_OK;
    for (int i = 0; command->changed && i < swing.count && status == MW_OK; i++)
        status = mw_state_fill_quietly(&world->state, mw_door_cell(&swing, i), swing.types[i]);
    return status;
}

mw_status mw_obey_use_chunks(mw_world *world, mw_command *command)
{
    return mw_state_use_chunks(&world->state, command->layout);
}

bool mw_chunk_data_fits(const mw_world *world, const mw_chunk_data *data)
{
    const int *size = world->state.region.layout.size;
    return data->palette && data->palette_count <= MW_MAX_PALETTE && data->cells &&
           (double)data->cell_count == (double)size[0] * size[1] * size[2];
}

static bool find_cells(const mw_world *world, const int chunk[3], mw_cell_box *cells)
{
    return world->state.chunked &&
           mw_region_cells(&world->state.region, &world->state.rules, chunk, cells);
}

static mw_status clear(mw_state *state, mw_cell_box cells)
{
    return mw_terrain_fill(&state->terrain, state->memory, cells, MW_AIR);
}

static mw_status paste(mw_state *state, mw_cell_box cells, const mw_chunk_data *data)
{
    uint16_t types[MW_MAX_PALETTE];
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

mw_status mw_obey_set_chunk(mw_world *world, mw_command *command)
{
    const int *chunk = command->cell;
    const mw_chunk_data *data = command->chunk;
    mw_cell_box cells;
    if (!find_cells(world, chunk, &cells) || (data && !mw_chunk_data_fits(world, data)))
        return MW_ERR_ARG;
    mw_state *state = &world->state;
    if (!MW_RESERVE(state->memory, state->region.chunks, state->region.chunks.count + 1))
        return MW_ERR_MEMORY;
    mw_status status = data ? paste(state, cells, data) : clear(state, cells);
    if (status == MW_OK)
        mw_region_add(&state->region, chunk);
    return status;
}

mw_status mw_obey_drop_chunk(mw_world *world, mw_command *command)
{
    const int *chunk = command->cell;
    mw_cell_box cells;
    if (!find_cells(world, chunk, &cells))
        return MW_ERR_ARG;
    return mw_region_remove(&world->state.region, chunk) ? clear(&world->state, cells) : MW_OK;
}
