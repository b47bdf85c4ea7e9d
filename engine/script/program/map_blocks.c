// The types of block that a map's layout needs.
#include "script/program/blocks.h"
#include "script/program/maps.h"
#include "script/vm/arguments.h"

#include <inttypes.h>
#include <stdio.h>

// The block with a name, or else an error about `place`.
static const mw_block_type *find_block(lua_State *L, const mw_rules *rules, const char *name,
                                       const char *place)
{
    const mw_block_type *block = mw_program_block(L, rules, name);
    if (block)
        return block;
    rules = rules->block_count > 0 ? rules : &mw_script_of(L)->state->rules;
    const char *guess = mw_suggest(name, mw_push_block_names(L, rules), (size_t)rules->block_count);
    lua_pushfstring(L, "%s: the rules have no block '%s'%s%s%s", place, name,
                    guess ? "; did you mean '" : "", guess ? guess : "", guess ? "'?" : "");
    lua_error(L);
    return NULL;
}

void mw_maps_check_blocks(lua_State *L, const mw_rules *rules, const mw_map_layout *layout)
{
    for (size_t i = 1; i < layout->blocks.count; i++)
        find_block(L, rules, layout->blocks.items[i].name, layout->blocks.items[i].place);
}

// Adds to the world's types, or renews there, a block that differs from the rules' in its shape or
// its use. Its name tells it from every other, so a level that is laid again finds the same one.
static const mw_block_type *define_variant(lua_State *L, mw_block_type block,
                                           const mw_map_block *wanted, bool *changed)
{
    mw_state *state = mw_script_of(L)->state;
    mw_block_shape *shape = &block.view.shape;
    if (wanted->part_count > 0) {
        shape->parts = wanted->parts;
        shape->part_count = wanted->part_count;
    }
    shape->one_way |= wanted->one_way;
    shape->climbable |= wanted->climbable;
    shape->solid = wanted->climbable ? shape->one_way : shape->solid;
    shape->opaque &= !wanted->one_way && !wanted->climbable;
    char name[MW_MAX_NAME_LENGTH];
    snprintf(name, sizeof name, "%.100s#%012" PRIx64, block.view.name, wanted->digest >> 16);
    lua_pushstring(L, name);
    block.view.name = mw_arg_name(L, -1);
    lua_pop(L, 1);
    block.in_rules = false;
    int type = mw_blocks_find(&state->rules, block.view.name);
    mw_block_type old = type < 0 ? block : state->rules.blocks[type];
    mw_check_status(L, mw_blocks_define(&state->rules, state->memory, block), MW_BLOCK_TYPE_LIMIT);
    const mw_block_type *made =
        &state->rules.blocks[mw_blocks_find(&state->rules, block.view.name)];
    *changed |=
        type >= 0 && (old.plain != made->plain || old.obstructs != made->obstructs ||
                      old.tall != made->tall || old.view.shape.opaque != made->view.shape.opaque);
    return made;
}

mw_level_stack *mw_maps_push_stacks(lua_State *L, const mw_map_layout *layout, int wall_height)
{
    mw_state *state = mw_script_of(L)->state;
    mw_level_stack *stacks = lua_newuserdatauv(L, layout->blocks.count * sizeof *stacks, 0);
    memset(stacks, 0, layout->blocks.count * sizeof *stacks);
    bool changed = false;
    for (size_t i = 1; i < layout->blocks.count; i++) {
        const mw_map_block *wanted = &layout->blocks.items[i];
        const mw_block_type *block = find_block(L, &state->rules, wanted->name, wanted->place);
        if (strcmp(block->view.name, "air") == 0)
            continue;
        if (wanted->part_count > 0 || wanted->one_way || wanted->climbable)
            block = define_variant(L, *block, wanted, &changed);
        const mw_block_shape *shape = &block->view.shape;
        bool upright = true;
        for (size_t n = 0; n < shape->part_count; n++)
            upright &= shape->parts[n].min[1] == 0 && shape->parts[n].max[1] == 1 &&
                       shape->parts[n].normal[1] == 0;
        bool stacked = shape->climbable || (shape->solid && !shape->one_way && upright);
        stacks[i] = (mw_level_stack){block->view.name, stacked ? wall_height : 1};
    }
    if (changed)
        mw_terrain_refresh(&state->terrain, true);
    return stacks;
}
