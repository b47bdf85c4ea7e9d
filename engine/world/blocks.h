/// The table of block types in a set of rules. A type keeps its number for as long as the table
/// lasts, since terrain holds the numbers. Adding a type may move the others in memory.
#ifndef MW_WORLD_BLOCKS_H
#define MW_WORLD_BLOCKS_H

#include "base/memory.h"
#include "world/kind.h"
#include "world/part.h"
#include "world/rules.h"

#define MW_BLOCK_TYPE_LIMIT "32767 types of block"

/// The number of the type with a name, or -1.
int mw_blocks_find(const mw_rules *rules, const char *name);

/// Makes room for `count` types in all. False if memory ran out.
bool mw_blocks_reserve(mw_rules *rules, mw_memory *memory, int count);

/// Whether a shape has at most MW_MAX_BLOCK_PARTS parts, all valid. None means a whole cube.
bool mw_shape_is_valid(const mw_block_shape *shape);

/// Adds a type, or replaces the one of its name. Its names must be interned and its shape valid;
/// the parts are copied, and the fields that follow from the others are filled in. Terrain that
/// holds a replaced type must be refreshed, and a door needs mw_blocks_link.
mw_status mw_blocks_define(mw_rules *rules, mw_memory *memory, mw_block_type block);

/// Tells each open door what it shuts to.
void mw_blocks_link(mw_rules *rules);

/// Replaces `rules` with `next`, whose table is emptied. Types that `next` lacks stay, since
/// terrain may still hold them. Room for the new ones should have been reserved. Returns whether
/// the cell size or any shape has changed.
bool mw_rules_adopt(mw_rules *rules, mw_memory *memory, mw_rules *next);

void mw_blocks_free(mw_rules *rules, mw_memory *memory);

/// The entry of a kind's list that is about a block, or about its base; or NULL.
MW_INLINE const mw_block_trait *mw_trait_for(mw_block_traits traits, const mw_block_type *block)
{
    // The list is in order of name, so a rotation's own entry comes after its base's.
    for (int i = traits.count - 1; i >= 0; i--)
        if (traits.items[i].name == block->view.name || traits.items[i].name == block->view.base)
            return &traits.items[i];
    return NULL;
}

/// What a cell of a block adds to the length of a kind's path. Infinite if it is closed to it.
float mw_block_cost(const mw_block_type *block, const mw_kind *kind);

#endif
