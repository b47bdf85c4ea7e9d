#include "base/address_set.h"

#include <string.h>

// Blocks that were made together lie a cache line apart, and so share the buckets' lines too.
static int *bucket_of(const mw_address_set *set, const void *address)
{
    return &set->buckets.items[(uintptr_t)address / MW_CACHE_LINE & (set->buckets.count - 1)];
}

bool mw_address_set_reserve(mw_address_set *set, mw_memory *memory, size_t count)
{
    size_t buckets = 16;
    while (buckets < count)
        buckets *= 2;
    if (!MW_RESERVE(memory, set->list, count) || !MW_RESERVE(memory, set->buckets, buckets))
        return false;
    memset(set->buckets.items, 0, buckets * sizeof *set->buckets.items);
    set->buckets.count = buckets;
    set->indexed = 0;
    return true;
}

bool mw_address_set_index(mw_address_set *set, mw_memory *memory)
{
    if (set->list.count >= set->buckets.count &&
        !mw_address_set_reserve(set, memory, 2 * set->list.count))
        return false;
    while (set->indexed < set->list.count) {
        mw_address_entry *entry = &set->list.items[set->indexed++];
        int *bucket = bucket_of(set, entry->address);
        entry->next = *bucket;
        *bucket = (int)set->indexed;
    }
    return true;
}

int mw_address_set_number(const mw_address_set *set, const void *address)
{
    int number = *bucket_of(set, address);
    while (number && set->list.items[number - 1].address != address)
        number = set->list.items[number - 1].next;
    return number;
}

int mw_address_set_find(mw_address_set *set, mw_memory *memory, const void *address)
{
    return mw_address_set_index(set, memory) ? mw_address_set_number(set, address) : -1;
}

void mw_address_set_free(mw_address_set *set, mw_memory *memory)
{
    MW_RELEASE(memory, set->list);
    MW_RELEASE(memory, set->buckets);
    set->indexed = 0;
}
