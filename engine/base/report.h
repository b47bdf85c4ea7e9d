/// Text and arrays that are built to be shown, and then all freed together.
#ifndef MW_BASE_REPORT_H
#define MW_BASE_REPORT_H

#include "base/compiler.h"
#include "base/memory.h"

typedef struct mw_report {
    mw_memory *memory;
    mw_arena arena;
    bool failed; ///< Memory ran out, so some part is missing.
} mw_report;

/// Frees what a report holds, and begins another. A zeroed report holds nothing.
void mw_report_reset(mw_report *report, mw_memory *memory);

/// An array of zeros, or NULL if memory ran out.
void *mw_report_allocate(mw_report *report, size_t count, size_t size);

/// Gives "" if memory ran out.
MW_PRINTF(2, 3) const char *mw_report_format(mw_report *report, const char *format, ...);

/// Puts a separator between two texts, unless the first is empty.
const char *mw_report_join(mw_report *report, const char *first, const char *separator,
                           const char *second);

/// "1 tick" or "12 ticks".
const char *mw_report_ticks(mw_report *report, int64_t ticks);

/// Appends as much of some UTF-8 as fits in a buffer, in whole characters and on one line.
void mw_append_cut(char *buffer, size_t size, const char *text);

#endif
