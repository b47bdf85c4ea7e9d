#include "base/array.h"

#include <string.h>

/// Past this many bytes an array's spare room counts, and the host can often grow it in place.
enum { LARGE = 256 << 10 };

static bool set_capacity(mw_memory *memory, void *items, size_t *capacity, size_t wanted,
                         size_t size)
{
    void *block;
    memcpy(&block, items, sizeof block);
    block = mw_resize(memory, block, *capacity * size, wanted * size);
    if (!block)
        return false;
    memcpy(items, &block, sizeof block);
    *capacity = wanted;
    return true;
}

bool mw_array_grow(mw_memory *memory, void *items, size_t *capacity, size_t wanted, size_t size)
{
    size_t grown = *capacity * size > LARGE ? *capacity + *capacity / 4
                   : *capacity < 4          ? 8
                                            : *capacity * 2;
    return set_capacity(memory, items, capacity, grown < wanted ? wanted + wanted / 16 : grown,
                        size);
}

void mw_array_trim(mw_memory *memory, void *items, size_t *capacity, size_t wanted, size_t size)
{
    size_t kept = wanted + wanted / 4 + 1;
    if (*capacity * size > LARGE && *capacity > 2 * wanted)
        set_capacity(memory, items, capacity, kept, size);
}
