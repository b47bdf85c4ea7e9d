#include "world/blocks.h"

#include "base/digest.h"

// The slot that holds a name's number plus one, or the free one where that would go.
static uint16_t *slot_for(const mw_rules *rules, const char *name)
{
    size_t mask = 2 * (size_t)rules->block_capacity - 1;
    size_t place = mw_digest_text(0, name) & mask;
    while (rules->block_slots[place] &&
           strcmp(rules->blocks[rules->block_slots[place] - 1].view.name, name) != 0)
        place = (place + 1) & mask;
    return &rules->block_slots[place];
}

int mw_blocks_find(const mw_rules *rules, const char *name)
{
    return name && rules->block_count > 0 ? *slot_for(rules, name) - 1 : -1;
}

// The types and their slots share one allocation.
static size_t table_size(int capacity)
{
    return (size_t)capacity * (sizeof(mw_block_type) + 2 * sizeof(uint16_t));
}

bool mw_blocks_reserve(mw_rules *rules, mw_memory *memory, int count)
{
    if (count <= rules->block_capacity)
        return true;
    int capacity = 32;
    while (capacity < count)
        capacity *= 2;
    mw_block_type *blocks = mw_allocate(memory, table_size(capacity));
    if (!blocks)
        return false;
    for (int type = 0; type < rules->block_count; type++)
        blocks[type] = rules->blocks[type];
    mw_free(memory, rules->blocks, table_size(rules->block_capacity));
    rules->blocks = blocks;
    rules->block_slots = (uint16_t *)(blocks + capacity);
    rules->block_capacity = capacity;
    for (int type = 0; type < rules->block_count; type++)
        *slot_for(rules, blocks[type].view.name) = (uint16_t)(type + 1);
    return true;
}

// Finds the type with a name, or adds one that has only that.
static mw_status find_or_add(mw_rules *rules, mw_memory *memory, const char *name, int *type)
{
    *type = mw_blocks_find(rules, name);
    if (*type >= 0)
        return MW_OK;
    if (rules->block_count == MW_MAX_BLOCK_TYPES)
        return MW_ERR_LIMIT;
    if (!mw_blocks_reserve(rules, memory, rules->block_count + 1))
        return MW_ERR_MEMORY;
    *type = rules->block_count++;
    rules->blocks[*type] = (mw_block_type){.view.name = name};
    *slot_for(rules, name) = (uint16_t)(*type + 1);
    return MW_OK;
}

static void free_parts(mw_memory *memory, mw_block_shape *shape)
{
    mw_free(memory, (void *)shape->parts, shape->part_count * sizeof *shape->parts);
    *shape = (mw_block_shape){0};
}

bool mw_shape_is_valid(const mw_block_shape *shape)
{
    if (shape->part_count > (shape->parts ? MW_MAX_BLOCK_PARTS : 0))
        return false;
    for (size_t i = 0; i < shape->part_count; i++)
        if (!mw_part_is_valid(&shape->parts[i]))
            return false;
    return true;
}

static bool is_same_part(const mw_block_part *a, const mw_block_part *b)
{
    for (int axis = 0; axis < 3; axis++)
        if (a->min[axis] != b->min[axis] || a->max[axis] != b->max[axis] ||
            a->normal[axis] != b->normal[axis])
            return false;
    return a->offset == b->offset;
}

// Fills in what follows from a block's shape.
static void measure(mw_block_type *block, const mw_rules *rules)
{
    const mw_block_shape *shape = &block->view.shape;
    mw_block_part cube = mw_part_slab(1);
    double top = 0;
    for (size_t i = 0; i < shape->part_count; i++)
        top = mw_max(top, shape->parts[i].max[1]);
    block->view.height = shape->solid ? top : 0;
    block->obstructs = shape->solid || shape->opaque;
    block->tall = top > 1;
    block->fills_cell = is_same_part(&shape->parts[0], &cube) && !block->tall;
    block->plain = block->fills_cell && shape->solid && shape->opaque && !shape->one_way &&
                   !shape->climbable && block->slipperiness == rules->movement.slipperiness;
}

mw_status mw_blocks_define(mw_rules *rules, mw_memory *memory, mw_block_type block)
{
    mw_block_shape *shape = &block.view.shape;
    size_t count = shape->part_count > 0 ? shape->part_count : 1;
    mw_block_part *parts = mw_allocate(memory, count * sizeof *parts);
    if (!parts)
        return MW_ERR_MEMORY;
    for (size_t i = 0; i < count; i++)
        parts[i] = shape->part_count > 0 ? mw_part_trimmed(shape->parts[i]) : mw_part_slab(1);
    shape->parts = parts;
    shape->part_count = count;
    shape->one_way &= shape->solid;
    int type;
    mw_status status = find_or_add(rules, memory, block.view.name, &type);
    if (status != MW_OK) {
        free_parts(memory, shape);
        return status;
    }
    block.view.base = block.view.base ? block.view.base : block.view.name;
    block.view.shuts_to = rules->blocks[type].view.shuts_to;
    measure(&block, rules);
    free_parts(memory, &rules->blocks[type].view.shape);
    rules->blocks[type] = block;
    return MW_OK;
}

void mw_blocks_link(mw_rules *rules)
{
    for (int type = 0; type < rules->block_count; type++)
        rules->blocks[type].view.shuts_to = NULL;
    for (int type = 0; type < rules->block_count; type++) {
        const mw_block_view *door = &rules->blocks[type].view;
        int open = mw_blocks_find(rules, door->opens_to);
        if (open > MW_AIR && (!rules->blocks[open].view.shuts_to || rules->blocks[type].in_rules))
            rules->blocks[open].view.shuts_to = door->name;
    }
}

static bool is_same_shape(const mw_block_view *a, const mw_block_view *b)
{
    const mw_block_shape *one = &a->shape, *other = &b->shape;
    if (one->part_count != other->part_count)
        return false;
    for (size_t i = 0; i < one->part_count; i++)
        if (!is_same_part(&one->parts[i], &other->parts[i]))
            return false;
    return one->solid == other->solid && one->opaque == other->opaque &&
           one->one_way == other->one_way && one->climbable == other->climbable &&
           a->fluid == b->fluid && a->opens_to == b->opens_to;
}

bool mw_rules_adopt(mw_rules *rules, mw_memory *memory, mw_rules *next)
{
    bool reshaped = rules->cell_size != next->cell_size;
    for (int type = 0; type < rules->block_count; type++)
        rules->blocks[type].in_rules = false;
    for (int i = 0, type; i < next->block_count; i++) {
        if (find_or_add(rules, memory, next->blocks[i].view.name, &type) != MW_OK)
            continue;
        mw_block_type old = rules->blocks[type];
        reshaped |=
            !is_same_shape(&old.view, &next->blocks[i].view) || old.plain != next->blocks[i].plain;
        rules->blocks[type] = next->blocks[i];
        next->blocks[i] = old;
    }
    mw_blocks_free(next, memory);
    mw_rules merged = *next;
    merged.blocks = rules->blocks;
    merged.block_slots = rules->block_slots;
    merged.block_count = rules->block_count;
    merged.block_capacity = rules->block_capacity;
    *rules = merged;
    for (int type = 0; type < rules->block_count; type++) {
        bool was_plain = rules->blocks[type].plain;
        measure(&rules->blocks[type], rules);
        reshaped |= rules->blocks[type].plain != was_plain;
    }
    mw_blocks_link(rules);
    return reshaped;
}

void mw_blocks_free(mw_rules *rules, mw_memory *memory)
{
    for (int type = 0; type < rules->block_count; type++)
        free_parts(memory, &rules->blocks[type].view.shape);
    mw_free(memory, rules->blocks, table_size(rules->block_capacity));
    rules->blocks = NULL;
    rules->block_slots = NULL;
    rules->block_count = rules->block_capacity = 0;
}

static bool is_harmed_by(const mw_kind *kind, const mw_block_type *block)
{
    const mw_block_trait *weakness = mw_trait_for(kind->hurt_by, block);
    return (block->damage > 0 && !(kind->immunities & MW_BIT(block->damage_type))) ||
           (block->ignites.amount > 0 && !(kind->immunities & MW_BIT(MW_DAMAGE_BURNING))) ||
           (weakness && weakness->value > 0);
}

float mw_block_cost(const mw_block_type *block, const mw_kind *kind)
{
    const mw_block_trait *own = mw_trait_for(kind->costs, block);
    if (own)
        return own->value;
    if (!block->view.shape.solid && is_harmed_by(kind, block))
        return INFINITY;
    return kind->swims && block->view.fluid ? 0 : block->cost;
}
