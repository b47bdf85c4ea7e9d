/// A tree of boxes over a list of the index, for finding the nearest mob where they stand too thick
/// for strips to tell them apart. It is a cache: a search finds the same with it or without.
#ifndef MW_WORLD_BOX_TREE_H
#define MW_WORLD_BOX_TREE_H

#include "base/sort.h"
#include "world/entities.h"

enum { MW_LEAF_SIZE = 8 };

/// Sums up the mobs below it. With none, it has no teams.
typedef struct mw_box_node {
    mw_box feet;
    uint64_t teams;
    mw_entity eldest; ///< The lowest handle, which wins ties.
} mw_box_node;

typedef struct mw_box_tree {
    /// The root is at 1, the children of n at 2n and 2n + 1, and the leaves fill the second half.
    /// Empty while there is no tree.
    MW_ARRAY(mw_box_node) nodes;
    /// Its values are the numbers of the entries, MW_LEAF_SIZE to a leaf.
    mw_keyed_array order;
} mw_box_tree;

struct mw_index_entry;

/// Builds it over at least one entry. If memory runs out, there is no tree.
void mw_box_tree_build(mw_box_tree *tree, mw_memory *memory, const mw_entities *entities,
                       const struct mw_index_entry *entries, size_t count);

void mw_box_tree_free(mw_box_tree *tree, mw_memory *memory);

#endif
