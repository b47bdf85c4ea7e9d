/// Writes a sweep's runs and its summary as tables: for files, for programs and for people.
#ifndef CLI_SWEEP_TABLES_H
#define CLI_SWEEP_TABLES_H

#include "cli/sweep/archive.h"
#include "cli/sweep/summary.h"

/// CSV with a row for each run. Fails as `archive_visit` does.
bool tables_write_runs(FILE *file, archive *runs, const summary *totals);

/// CSV with a row for each figure in each cell.
void tables_write_summary(FILE *file, const summary *totals);

/// The same rows as an array, for the caller to free.
cJSON *tables_summary_to_json(const summary *totals);

/// The same again, lined up on stdout.
void tables_print_summary(const summary *totals);

#endif
