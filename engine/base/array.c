#include "base/array.h"

#include <string.h>

bool mw_array_grow(mw_memory *memory, void *items, size_t *capacity, size_t wanted, size_t size)
{
    size_t grown = *capacity < 4 ? 8 : *capacity * 2;
    if (grown < wanted)
        grown = wanted + wanted / 8;
    void *block;
    memcpy(&block, items, sizeof block);
    block = mw_resize(memory, block, *capacity * size, grown * size);
    if (!block)
        return false;
    memcpy(items, &block, sizeof block);
    *capacity = grown;
    return true;
}
