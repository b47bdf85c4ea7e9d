/// Growable arrays. A zeroed one is empty. They shrink only when they are trimmed.
#ifndef MW_BASE_ARRAY_H
#define MW_BASE_ARRAY_H

#include "base/memory.h"

#include <string.h>

#define MW_ARRAY(type)          \
    struct {                    \
        type *items;            \
        size_t count, capacity; \
    }

#define MW_ITEM_SIZE(array) sizeof(*(array).items) // NOLINT(bugprone-sizeof-expression)

/// Makes room for `wanted` items in all. False if memory ran out; the array is then unchanged.
#define MW_RESERVE(memory, array, wanted) \
    ((wanted) <= (array).capacity ||      \
     mw_array_grow(memory, &(array).items, &(array).capacity, wanted, MW_ITEM_SIZE(array)))

/// Appends an item. False if memory ran out.
#define MW_PUSH(memory, array, ...)                  \
    (MW_RESERVE(memory, array, (array).count + 1) && \
     ((array).items[(array).count++] = (__VA_ARGS__), true))

/// Lengthens an array with zeros until it has `wanted` items. False if memory ran out.
#define MW_EXTEND(memory, array, wanted)                                                           \
    ((wanted) <= (array).count ||                                                                  \
     (MW_RESERVE(memory, array, wanted) &&                                                         \
      (memset((array).items + (array).count, 0, ((wanted) - (array).count) * MW_ITEM_SIZE(array)), \
       (array).count = (wanted), true)))

/// Gives back most of a large array's room, if that is far more than `wanted`, which must be at
/// least its count.
#define MW_TRIM(memory, array, wanted) \
    mw_array_trim(memory, &(array).items, &(array).capacity, wanted, MW_ITEM_SIZE(array))

/// Drops the items past the first `most`, and trims the array.
#define MW_TRUNCATE(memory, array, most)                              \
    ((array).count = (array).count < (most) ? (array).count : (most), \
     MW_TRIM(memory, array, (array).count))

/// Empties an array that is filled afresh for each use. It keeps ample room for the last use, so
/// the room goes at the next trim unless it has been used again.
#define MW_TRIM_SCRATCH(memory, array) \
    (MW_TRIM(memory, array, 2 * (array).count), (array).count = 0)

#define MW_RELEASE(memory, array)                                                                  \
    (mw_free(memory, (array).items, (array).capacity * MW_ITEM_SIZE(array)), (array).items = NULL, \
     (array).count = (array).capacity = 0)

/// `items` is the address of the array's pointer.
bool mw_array_grow(mw_memory *memory, void *items, size_t *capacity, size_t wanted, size_t size);
void mw_array_trim(mw_memory *memory, void *items, size_t *capacity, size_t wanted, size_t size);

#endif
