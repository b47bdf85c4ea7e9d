/// A hash map between 64-bit integers. A zeroed one is empty. It cannot be walked, so its order
/// never shows.
#ifndef MW_BASE_INTEGER_MAP_H
#define MW_BASE_INTEGER_MAP_H

#include "base/array.h"

typedef struct mw_integer_pair {
    uint64_t key, value;
    bool used;
} mw_integer_pair;

typedef struct mw_integer_map {
    MW_ARRAY(mw_integer_pair) slots; ///< None, or a power of two of which at most half are used.
    size_t count;
} mw_integer_map;

/// The value of a key, or `absent` if it has none.
uint64_t mw_integer_map_get(const mw_integer_map *map, uint64_t key, uint64_t absent);

/// False if memory ran out, which it cannot for a key that has a value already.
bool mw_integer_map_set(mw_integer_map *map, mw_memory *memory, uint64_t key, uint64_t value);

/// Leaves it empty.
void mw_integer_map_free(mw_integer_map *map, mw_memory *memory);

#endif
