#include "base/heap.h"

bool mw_heap_push(mw_memory *memory, mw_heap *heap, int64_t time, uint64_t value)
{
    mw_timed entry = {time, heap->next_serial++, value};
    if (!MW_PUSH(memory, heap->entries, entry))
        return false;
    mw_timed *items = heap->entries.items;
    size_t place = heap->entries.count - 1;
    for (; place > 0 && mw_timed_before(&entry, &items[(place - 1) / 2]); place = (place - 1) / 2)
        items[place] = items[(place - 1) / 2];
    items[place] = entry;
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
    size_t place = 0;
    for (size_t child = 1; child < count; child = 2 * place + 1) {
        if (child + 1 < count && mw_timed_before(&items[child + 1], &items[child]))
            child++;
        if (!mw_timed_before(&items[child], &last))
            break;
        items[place] = items[child];
        place = child;
    }
    items[place] = last;
    return true;
}
