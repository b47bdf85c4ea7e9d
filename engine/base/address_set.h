/// A list of distinct addresses, numbered from 1, in which each can be found again. A zeroed one is
/// empty. To add an address, push it onto `list`.
#ifndef MW_BASE_ADDRESS_SET_H
#define MW_BASE_ADDRESS_SET_H

#include "base/array.h"

typedef struct mw_address_entry {
    const void *address;
    int next; ///< The number of the next in its bucket, or 0.
    int kind; ///< Free for the caller.
} mw_address_entry;

typedef struct mw_address_set {
    MW_ARRAY(mw_address_entry) list;
    MW_ARRAY(int) buckets; ///< The number of the first in each, or 0.
    size_t indexed;        ///< How many of the list are in the buckets.
} mw_address_set;

/// Makes room to find this many. False if memory ran out.
bool mw_address_set_reserve(mw_address_set *set, mw_memory *memory, size_t count);

/// Brings the buckets up to date with the list. False if memory ran out.
bool mw_address_set_index(mw_address_set *set, mw_memory *memory);

/// The number of an address in a set that has been indexed since its last push, or 0.
int mw_address_set_number(const mw_address_set *set, const void *address);

/// Both of those at once. Gives -1 if memory ran out.
int mw_address_set_find(mw_address_set *set, mw_memory *memory, const void *address);

/// Leaves it empty.
void mw_address_set_free(mw_address_set *set, mw_memory *memory);

#endif
