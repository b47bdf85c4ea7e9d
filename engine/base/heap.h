/// A priority queue: the lowest time first, and equal times in the order in which they came.
#ifndef MW_BASE_HEAP_H
#define MW_BASE_HEAP_H

#include "base/array.h"

typedef struct mw_timed {
    int64_t time;
    uint64_t serial, value;
} mw_timed;

typedef struct mw_heap {
    MW_ARRAY(mw_timed) entries; ///< The first is the soonest.
    uint64_t next_serial;
} mw_heap;

static inline bool mw_timed_before(const mw_timed *a, const mw_timed *b)
{
    return a->time != b->time ? a->time < b->time : a->serial < b->serial;
}

/// False if memory ran out.
bool mw_heap_push(mw_memory *memory, mw_heap *heap, int64_t time, uint64_t value);

/// Takes the soonest entry, if there is one no later than `limit`.
bool mw_heap_pop(mw_heap *heap, int64_t limit, mw_timed *out);

#endif
