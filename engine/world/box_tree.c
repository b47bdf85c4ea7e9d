#include "world/box_tree.h"

#include "world/index.h"

/// Below this depth nodes are halved by count, so that no spacing of mobs makes a tree deep.
enum { DEEPEST_CUT = 64 };

typedef enum mob_trait { X, Y, Z, KIND, ENTRY } mob_trait;

/// Parts the mobs whose trait is no more than a value from the rest.
typedef struct node_cut {
    mob_trait trait;
    double value;
} node_cut;

static const mw_summary no_mobs = {
    .feet = {{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}},
    .eldest = UINT64_MAX,
    .first_entry = UINT32_MAX,
    .first_kind = MW_MAX_KINDS,
};

#define LESSER(a, b) ((a) < (b) ? (a) : (b))
#define GREATER(a, b) ((a) > (b) ? (a) : (b))

MW_INLINE mw_summary join(mw_summary a, mw_summary b)
{
    return (mw_summary){
        .feet = {mw_lowest(a.feet.min, b.feet.min), mw_highest(a.feet.max, b.feet.max)},
        .teams = a.teams | b.teams,
        .vulnerable_teams = a.vulnerable_teams | b.vulnerable_teams,
        .eldest = LESSER(a.eldest, b.eldest),
        .max_half_width = GREATER(a.max_half_width, b.max_half_width),
        .max_height = GREATER(a.max_height, b.max_height),
        .first_entry = LESSER(a.first_entry, b.first_entry),
        .last_entry = GREATER(a.last_entry, b.last_entry),
        .first_kind = LESSER(a.first_kind, b.first_kind),
        .last_kind = GREATER(a.last_kind, b.last_kind),
    };
}

static mw_summary sum_up_items(const mw_box_tree *tree, uint32_t first, uint32_t count)
{
    mw_summary all = no_mobs;
    for (uint32_t i = first; i < first + count; i++) {
        const mw_tree_item *item = &tree->items.items[i];
        const mw_index_entry *entry = &tree->entries[item->entry];
        mw_summary one = {
            .feet = {entry->position, entry->position},
            .teams = MW_BIT(entry->team),
            .vulnerable_teams = (uint64_t)item->vulnerable << entry->team,
            .eldest = item->handle,
            .max_half_width = entry->half_width,
            .max_height = entry->height,
        };
        one.first_entry = one.last_entry = item->entry;
        one.first_kind = one.last_kind = mw_handle_kind(item->handle);
        all = join(all, one);
    }
    return all;
}

static mw_summary sum_up(const mw_box_tree *tree, const mw_box_node *node)
{
    const mw_box_node *children = &tree->nodes.items[node->children];
    return node->children ? join(children[0].mobs, children[1].mobs)
                          : sum_up_items(tree, node->first, node->count);
}

// There must be room for it.
static void add_leaf(mw_box_tree *tree, uint32_t first, uint32_t count, int depth)
{
    tree->nodes.items[tree->nodes.count++] = (mw_box_node){
        .mobs = sum_up_items(tree, first, count), .first = first, .count = count, .depth = depth};
}

bool mw_box_tree_build(mw_box_tree *tree, mw_memory *memory, const mw_entities *entities,
                       const mw_index_entry *entries, size_t count, mw_tree_order order)
{
    tree->nodes.count = 0;
    if (!MW_RESERVE(memory, tree->nodes, 1) || !MW_RESERVE(memory, tree->items, count))
        return false;
    tree->entries = entries;
    tree->order = order;
    tree->items.count = count;
    for (uint32_t i = 0; i < count; i++) {
        const mw_body *mob = mw_entities_at(entities, entries[i].slot);
        tree->items.items[i] = (mw_tree_item){mob->handle, i, !(mob->flags & MW_INVULNERABLE)};
    }
    add_leaf(tree, 0, (uint32_t)count, 0);
    return true;
}

// Halfway between two values that differ. Rounding never puts both on one side.
static node_cut cut_between(mob_trait trait, double low, double high)
{
    double middle = (low + high) / 2;
    return (node_cut){trait, middle < high ? middle : low};
}

static node_cut choose_cut(mw_tree_order order, const mw_summary *mobs)
{
    mw_vec3 low = mobs->feet.min, high = mobs->feet.max, size = mw_subtract(high, low);
    if (order == MW_BY_KIND && mobs->first_kind < mobs->last_kind)
        return cut_between(KIND, mobs->first_kind, mobs->last_kind);
    if (size.x > mw_max(size.y, size.z))
        return cut_between(X, low.x, high.x);
    if (size.z > size.y)
        return cut_between(Z, low.z, high.z);
    if (size.y > 0)
        return cut_between(Y, low.y, high.y);
    return cut_between(ENTRY, mobs->first_entry, mobs->last_entry);
}

MW_INLINE double trait_of(const mw_index_entry *entries, mw_tree_item item, mob_trait trait)
{
    const mw_index_entry *entry = &entries[item.entry];
    switch (trait) {
    case X:
        return entry->position.x;
    case Y:
        return entry->position.y;
    case Z:
        return entry->position.z;
    case KIND:
        return mw_handle_kind(item.handle);
    case ENTRY:
        break;
    }
    return item.entry;
}

// Moves a node's items on the low side of a cut to the front, and returns how many they are.
static uint32_t partition(mw_box_tree *tree, const mw_box_node *node, node_cut cut)
{
    mw_tree_item *items = &tree->items.items[node->first];
    uint32_t low = 0;
    for (uint32_t i = 0, count = node->count; i < count; i++) {
        mw_tree_item item = items[i];
        items[i] = items[low];
        items[low] = item;
        low += trait_of(tree->entries, item, cut.trait) <= cut.value;
    }
    return low;
}

uint32_t mw_box_tree_split(mw_box_tree *tree, mw_memory *memory, uint32_t number)
{
    if (!MW_RESERVE(memory, tree->nodes, tree->nodes.count + 2))
        return 0;
    mw_box_node *node = &tree->nodes.items[number];
    uint32_t low = node->depth < DEEPEST_CUT
                       ? partition(tree, node, choose_cut(tree->order, &node->mobs))
                       : node->count / 2;
    node->children = (uint32_t)tree->nodes.count;
    add_leaf(tree, node->first, low, node->depth + 1);
    add_leaf(tree, node->first + low, node->count - low, node->depth + 1);
    return node->children;
}

static void drop_below(mw_box_tree *tree, mw_box_node *node, uint32_t item)
{
    mw_box_node *children = &tree->nodes.items[node->children];
    if (node->children)
        drop_below(tree, &children[item >= children[1].first], item);
    else
        tree->items.items[item] = tree->items.items[node->first + --node->count];
    node->mobs = sum_up(tree, node);
}

void mw_box_tree_drop(mw_box_tree *tree, uint32_t item)
{
    drop_below(tree, tree->nodes.items, item);
}

static bool are_same(const mw_summary *a, const mw_summary *b)
{
    return mw_distance_squared(a->feet.min, b->feet.min) == 0 &&
           mw_distance_squared(a->feet.max, b->feet.max) == 0 && a->teams == b->teams &&
           a->vulnerable_teams == b->vulnerable_teams && a->eldest == b->eldest &&
           a->max_half_width == b->max_half_width && a->max_height == b->max_height &&
           a->first_entry == b->first_entry && a->last_entry == b->last_entry &&
           a->first_kind == b->first_kind && a->last_kind == b->last_kind;
}

bool mw_box_tree_is_sound(const mw_box_tree *tree)
{
    for (size_t i = 0; i < tree->nodes.count; i++) {
        const mw_box_node *node = &tree->nodes.items[i];
        mw_summary truth = sum_up(tree, node);
        if ((truth.teams || node->mobs.teams) && !are_same(&truth, &node->mobs))
            return false;
    }
    return true;
}
