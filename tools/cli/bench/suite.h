/// `mobwright bench all`: times each case at two sizes, to show how its cost grows.
#ifndef CLI_BENCH_SUITE_H
#define CLI_BENCH_SUITE_H

#include <stdint.h>
#include <stdio.h>

#include "cli/command.h"

/// Runs the cases whose names hold `filter`, and prints a table, or JSON if `json` is not NULL.
/// A case that fails is named on stderr, and the rest still run.
exit_code bench_suite(const char *filter, uint64_t seed, FILE *json);

#endif
