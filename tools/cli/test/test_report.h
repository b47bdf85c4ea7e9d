/// Keeps the results of `mobwright test`, and tells them on stdout as they come.
#ifndef CLI_TEST_TEST_REPORT_H
#define CLI_TEST_TEST_REPORT_H

#include "cli/output/json.h"
#include "mobwright/test.h"

enum { TEST_OUTCOMES = MW_TEST_PENDING + 1 };

typedef struct test_record {
    mw_test_outcome outcome;
    char *file, *name;
    int line;
    char *details; ///< All that is told of a failure, or why the test is pending.
    double seconds;
} test_record;

typedef struct test_report {
    bool verbose;      ///< Whether to tell of tests that pass.
    double time_limit; ///< Of each test, which a command needs to repeat a failure.
    test_record *records;
    size_t count, capacity;
    size_t totals[TEST_OUTCOMES];
    double seconds;
} test_report;

void test_report_add(test_report *self, const char *file, const mw_test_result *result,
                     double seconds);

void test_report_print_totals(const test_report *self);

/// The totals and every test, for the caller to free.
cJSON *test_report_to_json(const test_report *self);

void test_report_free(test_report *self);

#endif
