/// The list of benchmark cases, which tools/bench/cases.lua makes. Its README explains the fields.
#ifndef CLI_BENCH_CASES_H
#define CLI_BENCH_CASES_H

#include <stdbool.h>
#include <stddef.h>

typedef struct bench_case {
    char *line; ///< Holds the text of the fields.
    const char *name, *scene, *variant, *driver, *param, *unit;
    size_t size, settle, rounds;
} bench_case;

typedef struct bench_cases {
    bench_case *items;
    size_t count, capacity;
} bench_cases;

/// Lists the cases whose names hold `filter`, or says why not. Free the list in either event.
bool bench_cases_read(bench_cases *self, const char *filter);

void bench_cases_free(bench_cases *self);

#endif
