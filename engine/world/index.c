#include "world/index.h"

enum {
    CELLS_PER_ROW = 4,
    COLUMNS_PER_CELL = 4,
    TREE_COST = 8, ///< In steps of a search, for each entry.
    LAST_TIER_SIZE = 8,
    TIER_GROWTH = 16,
};

static void clear_list(mw_index_list *list)
{
    list->entries.count = list->strips.count = list->buckets.count = 0;
    for (mw_box_tree *tree = list->trees; tree < list->trees + MW_TREE_ORDERS; tree++)
        tree->waste = tree->nodes.count = tree->items.count = 0;
}

static void free_list(mw_memory *memory, mw_index_list *list)
{
    MW_RELEASE(memory, list->entries);
    MW_RELEASE(memory, list->strips);
    MW_RELEASE(memory, list->buckets);
    for (mw_box_tree *tree = list->trees; tree < list->trees + MW_TREE_ORDERS; tree++) {
        MW_RELEASE(memory, tree->nodes);
        MW_RELEASE(memory, tree->items);
    }
}

static int log2_of(size_t number)
{
    return mw_highest_bit(number | 1);
}

// Finds where the strips and buckets begin in a list that has its entries and columns.
static bool mark_strips(const mw_index *index, mw_memory *memory, mw_index_list *list)
{
    mw_index_entry *entries = list->entries.items;
    uint32_t count = (uint32_t)list->entries.count;
    if (count == 0)
        return true;
    uint32_t rise = (uint32_t)(mw_index_row(index, entries[count - 1].position.z) -
                               mw_index_row(index, entries->position.z));
    size_t most_strips = rise < count ? (size_t)rise + 1 : count;
    int columns_log2 = log2_of((size_t)(list->last_column - list->first_column)) + 1;
    list->per_strip_log2 = log2_of(count / most_strips) + 1;
    list->width_log2 =
        columns_log2 > list->per_strip_log2 ? columns_log2 - list->per_strip_log2 : 0;
    list->buckets.count = (most_strips << list->per_strip_log2) + 1;
    if (!MW_RESERVE(memory, list->strips, most_strips + 2) ||
        !MW_RESERVE(memory, list->buckets, list->buckets.count)) {
        clear_list(list);
        return false;
    }
    memset(entries + count, 0, MW_INDEX_PADDING * sizeof *entries);
    uint32_t *buckets = memset(list->buckets.items, 0, list->buckets.count * sizeof *buckets);
    const mw_index_list shape = *list;
    mw_strip *strip = list->strips.items;
    int32_t last_row = INT32_MIN;
    for (uint32_t i = 0; i < count; i++) {
        int32_t row = mw_floor(entries[i].position.z * index->rows_per_unit);
        *strip = (mw_strip){row, i};
        strip += row != last_row;
        last_row = row;
        buckets[mw_index_bucket(&shape, strip - 1, entries[i].column) + 1] = i + 1;
    }
    *strip = (mw_strip){INT32_MAX, count};
    list->strips.count = (size_t)(strip - list->strips.items) + 1;
    // An empty bucket ends where the one before it does.
    for (uint32_t i = 0, end = 0; i < shape.buckets.count; i++)
        buckets[i] = end = buckets[i] > end ? buckets[i] : end;
    return true;
}

// The mobs of a list that is being made. Each key is a row and a column, and each value a slot.
typedef struct gathering {
    mw_keyed *first, *next;
    int32_t first_row, first_column, last_column;
} gathering;

// The keys are sorted in the room for the entries. They lie at its end, where no entry overwrites
// one that has yet to be read.
static bool begin_list(mw_memory *memory, mw_index_list *list, size_t most, gathering *mobs)
{
    _Static_assert(sizeof(mw_index_entry) >= 2 * sizeof(mw_keyed), "the sort needs as much again");
    if (!MW_RESERVE(memory, list->entries, most + MW_INDEX_PADDING))
        return false;
    mw_keyed *keys = (mw_keyed *)(list->entries.items + most) - most;
    *mobs = (gathering){keys, keys, INT32_MAX, INT32_MAX, INT32_MIN};
    return true;
}

MW_INLINE void gather(const mw_index *index, gathering *mobs, const mw_body *mob)
{
    int32_t row = mw_floor(mob->position.z * index->rows_per_unit);
    int32_t column = mw_floor(mob->position.x * index->columns_per_unit);
    mobs->first_row = row < mobs->first_row ? row : mobs->first_row;
    mobs->first_column = column < mobs->first_column ? column : mobs->first_column;
    mobs->last_column = column > mobs->last_column ? column : mobs->last_column;
    *mobs->next++ =
        (mw_keyed){(uint64_t)row << 32, (uint64_t)column << 32 | mw_handle_slot(mob->handle)};
}

static void allow_for_kind(mw_index *index, const mw_kind *kind)
{
    index->max_half_width = mw_max(index->max_half_width, kind->half_width);
    index->max_eye_height = mw_max(index->max_eye_height, kind->eye_height);
}

static void allow_for_page(mw_index *index, const mw_entities *entities, const mw_page *page)
{
    if (!entities->has_resized) {
        allow_for_kind(index, page->bodies[mw_lowest_bit(page->mobs)].kind);
        return;
    }
    MW_EACH_BIT (i, page->mobs)
        if (page->bodies[i].flags & MW_ALIVE)
            allow_for_kind(index, page->bodies[i].kind);
}

// Keys count from the corner of the occupied area, to give the sort few bits.
static void sort_by_place(gathering mobs, void *spare)
{
    int64_t width = (int64_t)mobs.last_column - mobs.first_column + 1;
    for (mw_keyed *mob = mobs.first; mob < mobs.next; mob++) {
        int64_t row = (int64_t)mob->key >> 32, column = (int64_t)mob->value >> 32;
        mob->key = (uint64_t)((row - mobs.first_row) * width + column - mobs.first_column);
    }
    mw_sort_items(mobs.first, (size_t)(mobs.next - mobs.first), spare);
}

static bool finish_list(mw_index *index, mw_memory *memory, const mw_entities *entities, int tier,
                        gathering mobs)
{
    mw_index_list *list = &index->tiers[tier];
    sort_by_place(mobs, list->entries.items);
    const mw_keyed *order = mobs.first;
    size_t count = list->entries.count = (size_t)(mobs.next - mobs.first);
    for (size_t i = 0; i < count; i++) {
        if (i + MW_LOOKAHEAD < count)
            mw_prefetch(mw_entities_at(entities, (uint32_t)order[i + MW_LOOKAHEAD].value), 0);
        uint32_t slot = mw_handle_slot(order[i].value);
        const mw_body *mob = mw_entities_at(entities, slot);
        list->entries.items[i] = (mw_index_entry){
            .position = mob->position,
            .half_width = mw_index_size(mob->kind->half_width),
            .height = mw_index_size(mob->kind->height),
            .column = (int32_t)(order[i].value >> 32),
            .slot = slot & (MW_MAX_ENTITIES - 1),
            .pushable = mob->kind->pushable,
            .pushes = mob->kind->pushes,
            .team = mob->team,
        };
    }
    list->first_column = mobs.first_column;
    list->last_column = mobs.last_column;
    bool worked = mark_strips(index, memory, list);
    index->filled_tiers |= list->entries.count ? MW_BIT(tier) : 0;
    return worked;
}

// Empties a tier, and those after it, whose latecomers it is about to take in.
static void clear_tiers_from(mw_index *index, int first)
{
    MW_EACH_BIT (tier, index->filled_tiers >> first << first)
        clear_list(&index->tiers[tier]);
    index->filled_tiers &= MW_BIT(first) - 1;
    for (int tier = first + 1; tier < MW_TIERS; tier++)
        index->first_latecomer[tier] = index->latecomers.count;
    index->is_stale = false;
}

MW_INLINE void set_tier(mw_body *mob, int tier)
{
    mob->flags = (mob->flags & ~(uint32_t)MW_TIER) | mw_index_tier_flags(tier);
}

bool mw_index_build(mw_index *index, mw_memory *memory, const mw_entities *entities,
                    double cell_size)
{
    index->rows_per_unit = 1 / (cell_size * CELLS_PER_ROW);
    index->columns_per_unit = COLUMNS_PER_CELL / cell_size;
    index->max_half_width = index->max_eye_height = 0;
    index->latecomers.count = 0;
    clear_tiers_from(index, 0);
    gathering mobs;
    if (!begin_list(memory, &index->tiers[0], entities->mob_count, &mobs))
        return false;
    for (size_t number = 0; number < entities->pages.count; number++) {
        const mw_page *page = &entities->pages.items[number];
        const mw_keyed *before = mobs.next;
        MW_EACH_BIT (i, page->mobs) {
            mw_body *mob = &page->bodies[i];
            mw_prefetch(mob, MW_LOOKAHEAD * sizeof *mob);
            if (MW_UNLIKELY((mob->flags & MW_TIER) != mw_index_tier_flags(0)))
                set_tier(mob, 0);
            if (mob->flags & MW_ALIVE)
                gather(index, &mobs, mob);
        }
        if (mobs.next > before)
            allow_for_page(index, entities, page);
    }
    return finish_list(index, memory, entities, 0, mobs);
}

bool mw_index_update(mw_index *index, mw_memory *memory, mw_body *mob)
{
    index->is_stale = true;
    if ((mob->flags & MW_TIER) == mw_index_tier_flags(MW_LAST_TIER))
        return true;
    set_tier(mob, MW_LAST_TIER);
    return MW_PUSH(memory, index->latecomers, mob->handle);
}

// The last tier that has room for its own latecomers and those of the tiers after it, or 0.
static int tier_with_room(const mw_index *index)
{
    size_t room = LAST_TIER_SIZE, common = index->tiers[0].entries.count / TIER_GROWTH;
    for (int tier = MW_LAST_TIER; tier > 0; tier--, room *= TIER_GROWTH) {
        size_t count = index->latecomers.count - index->first_latecomer[tier];
        if (count <= room || (tier == 1 && count <= common))
            return tier;
        if (room > common)
            break;
    }
    return 0;
}

bool mw_index_settle(mw_index *index, mw_memory *memory, const mw_entities *entities,
                     double cell_size)
{
    // An index that was never built has no scale.
    int tier = index->rows_per_unit == 1 / (cell_size * CELLS_PER_ROW) ? tier_with_room(index) : 0;
    if (tier == 0)
        return mw_index_build(index, memory, entities, cell_size);
    size_t first = index->first_latecomer[tier], count = index->latecomers.count;
    clear_tiers_from(index, tier);
    gathering mobs;
    if (!begin_list(memory, &index->tiers[tier], count - first, &mobs))
        return false;
    // One that has changed again since it joined this tier is listed twice, and is gathered once.
    for (size_t i = first; i < count; i++) {
        mw_body *mob = mw_entities_find_living(entities, index->latecomers.items[i]);
        if (mob)
            mob->flags &= ~(uint32_t)MW_TIER;
    }
    for (size_t i = first; i < count; i++) {
        mw_body *mob = mw_entities_find_living(entities, index->latecomers.items[i]);
        if (mob && !(mob->flags & MW_TIER)) {
            set_tier(mob, tier);
            allow_for_kind(index, mob->kind);
            gather(index, &mobs, mob);
        }
    }
    return finish_list(index, memory, entities, tier, mobs);
}

void mw_index_note_waste(mw_index_list *list, mw_memory *memory, const mw_entities *entities,
                         mw_tree_order order, size_t steps)
{
    mw_box_tree *tree = &list->trees[order];
    tree->waste += steps;
    if (tree->waste > TREE_COST * list->entries.count &&
        !mw_box_tree_build(tree, memory, entities, list->entries.items, list->entries.count, order))
        tree->waste = 0;
}

void mw_index_trim(mw_index *index, mw_memory *memory)
{
    for (mw_index_list *list = index->tiers; list < index->tiers + MW_TIERS; list++) {
        MW_TRIM(memory, list->entries, list->entries.count + MW_INDEX_PADDING);
        MW_TRIM(memory, list->strips, list->strips.count);
        MW_TRIM(memory, list->buckets, list->buckets.count);
        for (mw_box_tree *tree = list->trees; tree < list->trees + MW_TREE_ORDERS; tree++) {
            MW_TRIM(memory, tree->nodes, tree->nodes.count);
            MW_TRIM(memory, tree->items, tree->items.count);
            tree->entries = list->entries.items;
        }
    }
    MW_TRIM(memory, index->latecomers, index->latecomers.count);
}

void mw_index_free(mw_index *index, mw_memory *memory)
{
    for (int tier = 0; tier < MW_TIERS; tier++)
        free_list(memory, &index->tiers[tier]);
    MW_RELEASE(memory, index->latecomers);
    *index = (mw_index){0};
}
