/// What a search has yet to visit: a binary heap of keys, in an array. The least comes out first.
#ifndef MW_NAV_FRONTIER_H
#define MW_NAV_FRONTIER_H

#include "base/compiler.h"

#include <stddef.h>
#include <stdint.h>

/// Puts a key into the gap at `place`. To add one, that is the count of the others.
MW_INLINE void mw_frontier_lift(uint64_t *heap, size_t place, uint64_t key)
{
    for (; place > 0 && key < heap[(place - 1) / 2]; place = (place - 1) / 2)
        heap[place] = heap[(place - 1) / 2];
    heap[place] = key;
}

/// Takes out the least key, which leaves `count` others.
MW_INLINE uint64_t mw_frontier_take(uint64_t *heap, size_t count)
{
    uint64_t least = heap[0];
    // The gap sinks to the bottom with no branch to guess, and the last key seldom rises far.
    size_t place = 0;
    for (size_t child = 1; child < count; place = child, child = 2 * child + 1) {
        child += heap[child + 1] < heap[child];
        heap[place] = heap[child];
    }
    if (place < count)
        mw_frontier_lift(heap, place, heap[count]);
    return least;
}

#endif
