#include "base/sort.h"

enum { FEW = 32, WIDEST_DIGIT = 10 };

static void sort_by_insertion(mw_keyed *items, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        mw_keyed item = items[i];
        size_t place = i;
        for (; place > 0 && items[place - 1].key > item.key; place--)
            items[place] = items[place - 1];
        items[place] = item;
    }
}

static void sort_by_digit(const mw_keyed *from, mw_keyed *to, size_t count, int shift, int width)
{
    uint32_t places[1 << WIDEST_DIGIT];
    uint64_t mask = (UINT64_C(1) << width) - 1;
    memset(places, 0, sizeof *places << width);
    for (size_t i = 0; i < count; i++)
        places[(from[i].key >> shift) & mask]++;
    uint32_t total = 0;
    for (size_t digit = 0; digit <= mask; digit++) {
        uint32_t seen = places[digit];
        places[digit] = total;
        total += seen;
    }
    for (size_t i = 0; i < count; i++)
        to[places[(from[i].key >> shift) & mask]++] = from[i];
}

void mw_sort_items(mw_keyed *items, size_t count, mw_keyed *spare)
{
    if (count <= FEW) {
        sort_by_insertion(items, count);
        return;
    }
    uint64_t varying = 0;
    for (size_t i = 1; i < count; i++)
        varying |= items[i].key ^ items[0].key;
    if (!varying)
        return;

    // Only the bits in which keys differ are sorted, in passes of equal width.
    int low = mw_lowest_bit(varying);
    int bits = mw_highest_bit(varying) + 1 - low;
    int widest = count < 256 ? 6 : WIDEST_DIGIT;
    int passes = (bits + widest - 1) / widest;
    int width = (bits + passes - 1) / passes;
    mw_keyed *from = items, *to = spare;
    for (int shift = low; shift < low + bits; shift += width) {
        sort_by_digit(from, to, count, shift, width);
        mw_keyed *sorted = to;
        to = from;
        from = sorted;
    }
    if (from != items)
        memcpy(items, from, count * sizeof *from);
}

size_t mw_keyed_seek(const mw_keyed_array *array, uint64_t key, uint64_t value)
{
    size_t first = 0;
    for (size_t count = array->count + 1; count > 1; count -= count / 2) {
        const mw_keyed *item = &array->items[first + count / 2 - 1];
        first += item->key < key || (item->key == key && item->value < value) ? count / 2 : 0;
    }
    return first;
}
