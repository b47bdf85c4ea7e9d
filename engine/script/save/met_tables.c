#include "script/save/met_tables.h"

#include <string.h>

// Tables that were made together lie a cache line apart, and so share the buckets' lines too.
static int *bucket_of(const mw_met_tables *met, const void *address)
{
    return &met->buckets.items[(uintptr_t)address / MW_CACHE_LINE & (met->buckets.count - 1)];
}

bool mw_met_tables_reserve(mw_met_tables *met, mw_memory *memory, size_t count)
{
    size_t buckets = 16;
    while (buckets < count)
        buckets *= 2;
    if (!MW_RESERVE(memory, met->list, count) || !MW_RESERVE(memory, met->buckets, buckets))
        return false;
    memset(met->buckets.items, 0, buckets * sizeof *met->buckets.items);
    met->buckets.count = buckets;
    met->indexed = 0;
    return true;
}

int mw_met_tables_find(mw_met_tables *met, mw_memory *memory, const void *address)
{
    if (met->list.count >= met->buckets.count &&
        !mw_met_tables_reserve(met, memory, 2 * met->list.count))
        return -1;
    while (met->indexed < met->list.count) {
        mw_met_table *table = &met->list.items[met->indexed++];
        int *bucket = bucket_of(met, table->address);
        table->next = *bucket;
        *bucket = (int)met->indexed;
    }
    int number = *bucket_of(met, address);
    while (number && met->list.items[number - 1].address != address)
        number = met->list.items[number - 1].next;
    return number;
}

void mw_met_tables_free(mw_met_tables *met, mw_memory *memory)
{
    MW_RELEASE(memory, met->list);
    MW_RELEASE(memory, met->buckets);
    met->indexed = 0;
}
