/// Turns the journals of a whole sweep into its files and its summary.
#ifndef CLI_SWEEP_REPORT_H
#define CLI_SWEEP_REPORT_H

#include <stdio.h>

#include "cli/command.h"

/// Writes runs.csv, summary.csv and plot.svg in the folder, and prints the summary: to `json` if
/// that is not NULL. Returns EXIT_OK if all that worked and every run finished.
exit_code report_write(const char *folder, char *const *journals, size_t count, FILE *json);

/// The name of one of those files that the folder holds, or NULL.
const char *report_find(const char *folder);

/// Deletes those files, which no longer tell of the folder's runs.
void report_discard(const char *folder);

#endif
