#include "world/index.h"

enum {
    CELLS_PER_ROW = 4,
    COLUMNS_PER_CELL = 4,
    THRONG = 64,     ///< Mobs in one column of a strip.
    RARE_SHARE = 16, ///< A team is rare if it has at most one in this many mobs.
};

static void clear_list(mw_index_list *list)
{
    list->entries.count = list->strips.count = list->tree.nodes.count = list->searches = 0;
}

static bool reserve_list(mw_memory *memory, mw_index_list *list, size_t count)
{
    clear_list(list);
    return MW_RESERVE(memory, list->entries, count) && MW_RESERVE(memory, list->strips, count + 1);
}

static void free_list(mw_memory *memory, mw_index_list *list)
{
    MW_RELEASE(memory, list->entries);
    MW_RELEASE(memory, list->strips);
    mw_box_tree_free(&list->tree, memory);
}

// Finds where the strips begin among sorted entries.
static void mark_strips(const mw_index *index, mw_index_list *list)
{
    mw_strip *strip = list->strips.items;
    int32_t last_row = INT32_MIN;
    for (uint32_t i = 0; i < list->entries.count; i++) {
        int32_t row = mw_index_row(index, list->entries.items[i].position.z);
        *strip = (mw_strip){row, i};
        strip += row != last_row;
        last_row = row;
    }
    *strip = (mw_strip){INT32_MAX, (uint32_t)list->entries.count};
    list->strips.count = (size_t)(strip - list->strips.items) + 1;
}

static bool begin_list(mw_index *index, mw_memory *memory, mw_index_list *list, size_t most)
{
    index->unsorted.count = 0;
    return reserve_list(memory, list, most) && MW_RESERVE(memory, index->unsorted, most) &&
           MW_RESERVE(memory, index->order, 2 * most);
}

MW_INLINE void gather(mw_index *index, mw_body *mob)
{
    const mw_kind *kind = mob->kind;
    index->max_half_width = mw_max(index->max_half_width, kind->half_width);
    index->unsorted.items[index->unsorted.count++] = (mw_index_entry){
        .position = mob->position,
        .body = mob,
        .half_width = (float)(kind->half_width * (1 + 1e-6)),
        .height = (float)(kind->height * (1 + 1e-6)),
        .column = mw_floor(mob->position.x * index->columns_per_unit),
        .team = mob->team,
        .pushable = kind->pushable,
    };
}

// Sorts what has been gathered into a list.
static void finish_list(mw_index *index, mw_index_list *list)
{
    const mw_index_entry *entries = index->unsorted.items;
    size_t count = index->unsorted.count;
    int64_t first_column = INT32_MAX, last_column = INT32_MIN;
    double first_z = MW_MAX_COORDINATE;
    for (size_t i = 0; i < count; i++) {
        first_column = entries[i].column < first_column ? entries[i].column : first_column;
        last_column = entries[i].column > last_column ? entries[i].column : last_column;
        first_z = mw_min(first_z, entries[i].position.z);
    }
    // Keys count from the corner of the occupied area, to give the sort few bits.
    int64_t first_row = mw_index_row(index, first_z), width = last_column - first_column + 1;
    for (size_t i = 0; i < count; i++) {
        int64_t row = mw_floor(entries[i].position.z * index->rows_per_unit) - first_row;
        index->order.items[i] =
            (mw_keyed){(uint64_t)(row * width + entries[i].column - first_column), i};
    }
    index->order.count = count;
    mw_sort(&index->order);
    for (size_t i = 0; i < count; i++)
        list->entries.items[i] = entries[index->order.items[i].value];
    list->entries.count = count;
    mark_strips(index, list);
}

static bool copy_rare_teams(mw_index *index, mw_memory *memory, const uint32_t *team_sizes)
{
    size_t total = index->all.entries.count, rare_count = 0;
    index->common_teams = 0;
    for (int team = 0; team < MW_ROSTER_SIZE; team++) {
        if ((size_t)team_sizes[team] * RARE_SHARE > total)
            index->common_teams |= MW_BIT(team);
        else
            rare_count += team_sizes[team];
    }
    if (!reserve_list(memory, &index->rare, rare_count))
        return false;
    for (size_t i = 0; index->rare.entries.count < rare_count; i++)
        if (!(index->common_teams & MW_BIT(index->all.entries.items[i].team)))
            index->rare.entries.items[index->rare.entries.count++] = index->all.entries.items[i];
    mark_strips(index, &index->rare);
    return true;
}

bool mw_index_build(mw_index *index, mw_memory *memory, const mw_entities *entities,
                    double cell_size)
{
    index->rows_per_unit = 1 / (cell_size * CELLS_PER_ROW);
    index->columns_per_unit = COLUMNS_PER_CELL / cell_size;
    index->max_half_width = 0;
    index->latecomers.count = 0;
    index->recent_is_stale = false;
    clear_list(&index->recent);
    clear_list(&index->rare);
    if (!begin_list(index, memory, &index->all, entities->mob_count))
        return false;
    uint32_t team_sizes[MW_ROSTER_SIZE] = {0};
    MW_EACH_MOB (mob, entities) {
        mw_prefetch(mob, MW_LOOKAHEAD * sizeof *mob);
        if (MW_UNLIKELY(mob->flags & MW_RECENT))
            mob->flags &= ~(uint32_t)MW_RECENT;
        if (mob->flags & MW_ALIVE) {
            gather(index, mob);
            team_sizes[mob->team]++;
        }
    }
    finish_list(index, &index->all);
    return copy_rare_teams(index, memory, team_sizes);
}

bool mw_index_update(mw_index *index, mw_memory *memory, mw_body *mob)
{
    index->recent_is_stale = true;
    if (mob->flags & MW_RECENT)
        return true;
    mob->flags |= MW_RECENT;
    return MW_PUSH(memory, index->latecomers, mob->handle);
}

bool mw_index_settle(mw_index *index, mw_memory *memory, const mw_entities *entities,
                     double cell_size)
{
    if (!index->recent_is_stale)
        return true;
    // Past this many, sorting the latecomers at every change would cost more than a fresh start.
    size_t late = index->latecomers.count;
    if (late * late > 16 * index->all.entries.count)
        return mw_index_build(index, memory, entities, cell_size);
    index->recent_is_stale = false;
    if (!begin_list(index, memory, &index->recent, late))
        return false;
    for (size_t i = 0; i < late; i++) {
        mw_body *mob = mw_entities_find_living(entities, index->latecomers.items[i]);
        if (mob)
            gather(index, mob);
    }
    finish_list(index, &index->recent);
    return true;
}

void mw_index_plant_tree(mw_index_list *list, mw_memory *memory)
{
    const mw_index_entry *entries = list->entries.items;
    for (const mw_strip *strip = list->strips.items; strip->row != INT32_MAX; strip++) {
        for (size_t i = strip->first; i + THRONG < strip[1].first; i += THRONG) {
            if (entries[i].column == entries[i + THRONG].column) {
                mw_box_tree_build(&list->tree, memory, entries, list->entries.count);
                return;
            }
        }
    }
}

void mw_index_free(mw_index *index, mw_memory *memory)
{
    free_list(memory, &index->all);
    free_list(memory, &index->recent);
    free_list(memory, &index->rare);
    MW_RELEASE(memory, index->latecomers);
    MW_RELEASE(memory, index->unsorted);
    MW_RELEASE(memory, index->order);
    *index = (mw_index){0};
}
