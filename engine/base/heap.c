#include "base/heap.h"

bool mw_heap_push(mw_memory *memory, mw_heap *heap, int64_t time, uint64_t value)
{
    mw_timed entry = {time, heap->next_serial++, value};
    if (!MW_PUSH(memory, heap->entries, entry))
        return false;
    mw_timed *items = heap->entries.items;
    size_t at = heap->entries.count - 1;
    for (; at > 0 && mw_timed_before(&entry, &items[(at - 1) / 2]); at = (at - 1) / 2)
        items[at] = items[(at - 1) / 2];
    items[at] = entry;
    return true;
}

bool mw_heap_pop(mw_heap *heap, int64_t limit, mw_timed *out)
{
    mw_timed *items = heap->entries.items;
    if (heap->entries.count == 0 || items[0].time > limit)
        return false;
    *out = items[0];
    size_t count = --heap->entries.count;
    mw_timed last = items[count];
    size_t at = 0;
    for (size_t child = 1; child < count; child = 2 * at + 1) {
        if (child + 1 < count && mw_timed_before(&items[child + 1], &items[child]))
            child++;
        if (!mw_timed_before(&items[child], &last))
            break;
        items[at] = items[child];
        at = child;
    }
    items[at] = last;
    return true;
}
