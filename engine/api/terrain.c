// The host's terrain: mobwright/terrain.h.
#include "history/history.h"

mw_status mw_world_fill(mw_world *world, const mw_cell_box *box, const char *block)
{
    return box ? mw_world_command(world, &(mw_command){MW_COMMAND_FILL, .name = block, .box = *box})
               : MW_ERR_ARG;
}

void mw_world_report_blocks(mw_world *world, bool report)
{
    mw_state_report_blocks(&world->state, report);
}

mw_status mw_world_define_block(mw_world *world, const char *name, const mw_block_shape *shape,
                                const char *opens_to)
{
    mw_command define = {MW_COMMAND_DEFINE_BLOCK, .name = name, .other_name = opens_to,
                         .shape = shape};
    return shape && mw_shape_is_valid(shape) ? mw_world_command(world, &define) : MW_ERR_ARG;
}

const mw_block_view *mw_world_find_block(const mw_world *world, const char *name)
{
    int type = mw_blocks_find(&world->state.rules, name);
    return type > MW_AIR ? &world->state.rules.blocks[type].view : NULL;
}

mw_status mw_world_set_door(mw_world *world, int x, int y, int z, bool open, bool *moved)
{
    mw_command swing = {MW_COMMAND_SET_DOOR, .flag = open, .cell = {x, y, z}};
    mw_status status = mw_world_command(world, &swing);
    *moved = swing.changed;
    return status;
}

mw_status mw_world_use_chunks(mw_world *world, const mw_chunk_layout *layout)
{
    return layout ? mw_world_command(world, &(mw_command){MW_COMMAND_USE_CHUNKS, .layout = layout})
                  : MW_ERR_ARG;
}

mw_status mw_world_set_chunk(mw_world *world, int x, int y, int z, const mw_chunk_data *data)
{
    if (!world || (data && !mw_chunk_data_fits(world, data)))
        return MW_ERR_ARG;
    return mw_world_command(world,
                            &(mw_command){MW_COMMAND_SET_CHUNK, .cell = {x, y, z}, .chunk = data});
}

mw_status mw_world_drop_chunk(mw_world *world, int x, int y, int z)
{
    return mw_world_command(world, &(mw_command){MW_COMMAND_DROP_CHUNK, .cell = {x, y, z}});
}
