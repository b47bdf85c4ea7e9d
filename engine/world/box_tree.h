/// A tree of boxes over one list of the spatial index, for the searches that strips serve badly.
///
/// Each node sums up the mobs below it: where they stand, their sizes, teams and kinds. So a search
/// passes over whatever cannot match, whichever of those is the reason. A node is split only when a
/// search first enters it. The tree is a cache: a search finds the same with it or without.
#ifndef MW_WORLD_BOX_TREE_H
#define MW_WORLD_BOX_TREE_H

#include "world/entities.h"

/// What a tree keeps together.
typedef enum mw_tree_order {
    MW_BY_PLACE,
    MW_BY_KIND, ///< And within a kind, by place.
    MW_TREE_ORDERS,
} mw_tree_order;

typedef struct mw_tree_item {
    mw_entity handle;
    uint32_t entry; ///< Its number in the list.
    bool vulnerable;
} mw_tree_item;

/// The range of each trait among some mobs. With no mobs, it has no teams.
typedef struct mw_summary {
    mw_box feet;
    uint64_t teams, vulnerable_teams;
    mw_entity eldest; ///< The lowest handle, which wins ties.
    float max_half_width, max_height;
    uint32_t first_entry, last_entry;
    int first_kind, last_kind;
} mw_summary;

typedef struct mw_box_node {
    mw_summary mobs;
    uint32_t first, count; ///< Its items. The count holds only while it has no children.
    uint32_t children;     ///< The number of the first of two, or 0.
    int depth;
} mw_box_node;

struct mw_index_entry;

typedef struct mw_box_tree {
    MW_ARRAY(mw_box_node) nodes; ///< The root is the first. Empty while there is no tree.
    MW_ARRAY(mw_tree_item) items;
    const struct mw_index_entry *entries;
    mw_tree_order order;
    uint64_t waste; ///< Steps that searches have taken in vain for want of it.
} mw_box_tree;

/// Makes the root, over a list's entries. False if memory ran out.
bool mw_box_tree_build(mw_box_tree *tree, mw_memory *memory, const mw_entities *entities,
                       const struct mw_index_entry *entries, size_t count, mw_tree_order order);

/// The part of mw_box_tree_open for a node that is too large to be a leaf.
uint32_t mw_box_tree_split(mw_box_tree *tree, mw_memory *memory, uint32_t number);

/// The number of a node's first child, or 0 if it is a leaf, as it also is if memory runs out. This
/// may move the nodes.
MW_INLINE uint32_t mw_box_tree_open(mw_box_tree *tree, mw_memory *memory, uint32_t number)
{
    enum { LEAF_SIZE = 12 };
    const mw_box_node *node = &tree->nodes.items[number];
    return node->children || node->count <= LEAF_SIZE ? node->children
                                                      : mw_box_tree_split(tree, memory, number);
}

/// Takes an item out. The last item of its leaf takes its place.
void mw_box_tree_drop(mw_box_tree *tree, uint32_t item);

/// Whether every node sums up exactly what is below it.
bool mw_box_tree_is_sound(const mw_box_tree *tree);

/// A box that holds the bodies of the mobs that are summed up.
MW_INLINE mw_box mw_summary_box(const mw_summary *mobs)
{
    double half = mobs->max_half_width;
    return (mw_box){mw_subtract(mobs->feet.min, (mw_vec3){half, 0, half}),
                    mw_add(mobs->feet.max, (mw_vec3){half, mobs->max_height, half})};
}

#endif
