#include "world/box_tree.h"

#include "world/index.h"

enum { AXIS_STEPS = (1 << 21) - 1 };

// Puts two zeros after each of 21 bits.
static uint64_t spread_bits(double steps)
{
    uint64_t bits = (uint64_t)steps;
    bits = (bits | bits << 32) & UINT64_C(0x001f00000000ffff);
    bits = (bits | bits << 16) & UINT64_C(0x001f0000ff0000ff);
    bits = (bits | bits << 8) & UINT64_C(0x100f00f00f00f00f);
    bits = (bits | bits << 4) & UINT64_C(0x10c30c30c30c30c3);
    return (bits | bits << 2) & UINT64_C(0x1249249249249249);
}

static mw_box join_boxes(mw_box a, mw_box b)
{
    return (mw_box){mw_lowest(a.min, b.min), mw_highest(a.max, b.max)};
}

// Along a Z-order curve, neighbours in the list are neighbours in space.
static void sort_along_curve(mw_keyed_array *order, const mw_index_entry *entries, size_t count)
{
    mw_box all = {entries->position, entries->position};
    for (size_t i = 1; i < count; i++)
        all = join_boxes(all, (mw_box){entries[i].position, entries[i].position});
    mw_vec3 size = mw_subtract(all.max, all.min);
    double scale = AXIS_STEPS / mw_max(mw_max(size.x, size.y), mw_max(size.z, 1e-9));
    for (size_t i = 0; i < count; i++) {
        mw_vec3 at = mw_scale(mw_subtract(entries[i].position, all.min), scale);
        order->items[i] =
            (mw_keyed){spread_bits(at.x) | spread_bits(at.y) << 1 | spread_bits(at.z) << 2, i};
    }
    order->count = count;
    mw_sort(order);
}

static mw_box_node join_nodes(mw_box_node a, mw_box_node b)
{
    if (!a.teams || !b.teams)
        return a.teams ? a : b;
    return (mw_box_node){join_boxes(a.feet, b.feet), a.teams | b.teams,
                         a.eldest < b.eldest ? a.eldest : b.eldest};
}

void mw_box_tree_build(mw_box_tree *tree, mw_memory *memory, const mw_entities *entities,
                       const mw_index_entry *entries, size_t count)
{
    size_t leaves = 1;
    while (leaves * MW_LEAF_SIZE < count)
        leaves *= 2;
    tree->nodes.count = 0;
    if (!MW_RESERVE(memory, tree->nodes, 2 * leaves) || !MW_RESERVE(memory, tree->order, 2 * count))
        return;
    sort_along_curve(&tree->order, entries, count);

    mw_box_node *nodes = tree->nodes.items;
    memset(nodes + leaves, 0, leaves * sizeof *nodes);
    for (size_t i = 0; i < count; i++) {
        const mw_index_entry *entry = &entries[tree->order.items[i].value];
        mw_box_node mob = {{entry->position, entry->position},
                           MW_BIT(entry->team),
                           mw_entities_at(entities, entry->slot)->handle};
        mw_box_node *leaf = &nodes[leaves + i / MW_LEAF_SIZE];
        *leaf = join_nodes(*leaf, mob);
    }
    for (size_t i = leaves - 1; i > 0; i--)
        nodes[i] = join_nodes(nodes[2 * i], nodes[2 * i + 1]);
    tree->nodes.count = 2 * leaves;
}

void mw_box_tree_free(mw_box_tree *tree, mw_memory *memory)
{
    MW_RELEASE(memory, tree->nodes);
    MW_RELEASE(memory, tree->order);
}
