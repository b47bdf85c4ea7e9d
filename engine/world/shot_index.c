#include "world/shot_index.h"

enum { CELLS_PER_SQUARE = 4 };

static uint64_t square_along(const mw_shot_index *index, double at)
{
    at = mw_clamp(at, -MW_MAX_COORDINATE, MW_MAX_COORDINATE);
    return (uint64_t)((int64_t)mw_floor(at * index->squares_per_unit) - INT32_MIN);
}

// Squares are in order of z, and then of x.
static uint64_t key_of(uint64_t row, uint64_t column)
{
    return row << 32 | column;
}

static bool add(mw_shot_index *index, mw_memory *memory, const mw_body *shot)
{
    uint64_t key =
        key_of(square_along(index, shot->position.z), square_along(index, shot->position.x));
    index->max_half_width = mw_max(index->max_half_width, shot->kind->half_width);
    return mw_keyed_push(memory, &index->shots, key, shot->handle);
}

void mw_shot_index_update(mw_shot_index *index, mw_memory *memory, const mw_body *shot)
{
    if (index->squares_per_unit == 0)
        return;
    // Every query looks at all the unsorted, so past some number it is cheaper to start again.
    size_t unsorted = index->shots.count - index->sorted_count;
    if (unsorted * unsorted > 16 * (index->sorted_count + 16) || !add(index, memory, shot))
        mw_shot_index_drop(index);
}

bool mw_shot_index_prepare(mw_shot_index *index, mw_memory *memory, const mw_entities *entities,
                           double cell_size)
{
    if (index->squares_per_unit > 0)
        return true;
    index->squares_per_unit = 1 / (CELLS_PER_SQUARE * cell_size);
    index->max_half_width = 0;
    MW_EACH_PROJECTILE (shot, entities)
        if (shot->flags & MW_ALIVE && !add(index, memory, shot)) {
            mw_shot_index_drop(index);
            return false;
        }
    mw_sort(&index->shots);
    index->sorted_count = index->shots.count;
    return true;
}

// The first of the sorted shots from `at` on whose key is no less than `key`.
static size_t seek(const mw_shot_index *index, size_t at, uint64_t key)
{
    for (size_t end = index->sorted_count; at < end;) {
        size_t middle = at + (end - at) / 2;
        if (index->shots.items[middle].key < key)
            at = middle + 1;
        else
            end = middle;
    }
    return at;
}

size_t mw_shot_index_visit(const mw_shot_index *index, const mw_entities *entities, mw_box area,
                           mw_shot_visitor *visit, void *context)
{
    area = mw_box_grow(area, index->max_half_width + 1e-5);
    uint64_t left = square_along(index, area.min.x), right = square_along(index, area.max.x);
    uint64_t last_row = square_along(index, area.max.z);
    size_t steps = 0, at = seek(index, 0, key_of(square_along(index, area.min.z), left));
    for (; at < index->shots.count; steps++) {
        const mw_keyed *item = &index->shots.items[at];
        uint64_t row = item->key >> 32, column = item->key & UINT32_MAX;
        if (at < index->sorted_count && (row > last_row || column < left || column > right)) {
            at = row > last_row ? index->sorted_count
                                : seek(index, at, key_of(row + (column > right), left));
            continue;
        }
        mw_body *shot = mw_entities_find_living(entities, item->value);
        if (shot)
            visit(context, shot);
        at++;
    }
    return steps;
}
