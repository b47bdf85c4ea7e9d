// mobwright/map.h.
#include "sim/world.h"

bool mw_world_map(const mw_world *world, mw_map_view *view)
{
    return mw_script_map(world->script, view);
}

bool mw_world_block_is_mapped(const mw_world *world, int x, int y, int z)
{
    const char *laid = mw_level_block(&world->state.level, x, y, z);
    const mw_block_view *block = laid ? mw_world_block(world, x, y, z) : NULL;
    return block && block->name == laid;
}
