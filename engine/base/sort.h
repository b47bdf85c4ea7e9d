/// A stable sort that takes linear time and does not allocate.
#ifndef MW_BASE_SORT_H
#define MW_BASE_SORT_H

#include "base/array.h"
#include "base/vector.h"

/// These may be sorted in memory that is about to hold something else.
typedef struct MW_MAY_ALIAS mw_keyed {
    uint64_t key, value;
} mw_keyed;

typedef MW_ARRAY(mw_keyed) mw_keyed_array;

/// Appends an item, and keeps the spare room that mw_sort needs. False if memory ran out.
static inline bool mw_keyed_push(mw_memory *memory, mw_keyed_array *array, uint64_t key,
                                 uint64_t value)
{
    if (!MW_RESERVE(memory, *array, 2 * (array->count + 1)))
        return false;
    array->items[array->count++] = (mw_keyed){key, value};
    return true;
}

/// A key that orders numbers which are not negative. mw_number_of turns it back.
static inline uint64_t mw_sort_key(double number)
{
    return mw_bits_of(number + 0.0); // -0 becomes 0.
}

/// Sorts by rising key. `spare` is room for as many items again.
void mw_sort_items(mw_keyed *items, size_t count, mw_keyed *spare);

/// The same, for an array whose capacity is at least twice its count.
static inline void mw_sort(mw_keyed_array *array)
{
    if (array->count > 1)
        mw_sort_items(array->items, array->count, array->items + array->count);
}

/// In a sorted array, the position of the first item that is not before a key and a value. Items
/// with that key must rise by value, unless `value` is 0.
size_t mw_keyed_seek(const mw_keyed_array *array, uint64_t key, uint64_t value);

#endif
