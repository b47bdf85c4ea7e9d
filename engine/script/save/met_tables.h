/// The tables that an archive has met, numbered from 1, and found again by address.
#ifndef MW_SCRIPT_SAVE_MET_TABLES_H
#define MW_SCRIPT_SAVE_MET_TABLES_H

#include "base/array.h"

typedef struct mw_met_table {
    const void *address;
    int next;      ///< The number of the next in its bucket, or 0.
    bool is_named; ///< It is a module's.
} mw_met_table;

typedef struct mw_met_tables {
    MW_ARRAY(mw_met_table) list;
    MW_ARRAY(int) buckets; ///< The number of the first in each, or 0.
    size_t indexed;        ///< How many of the list are in the buckets.
} mw_met_tables;

/// Makes room to find this many. False if memory ran out.
bool mw_met_tables_reserve(mw_met_tables *met, mw_memory *memory, size_t count);

/// The number of a table in the list, or 0; or -1 if memory ran out. Only this needs the buckets,
/// so it is what brings them up to date.
int mw_met_tables_find(mw_met_tables *met, mw_memory *memory, const void *address);

void mw_met_tables_free(mw_met_tables *met, mw_memory *memory);

#endif
