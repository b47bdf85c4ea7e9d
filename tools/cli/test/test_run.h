/// One pass of `mobwright test` over its spec files.
#ifndef CLI_TEST_TEST_RUN_H
#define CLI_TEST_TEST_RUN_H

#include "cli/options.h"
#include "cli/test/spec_files.h"
#include "cli/test/test_report.h"

typedef struct test_plan {
    word_list paths;
    const char *junit; ///< A file to write, or NULL.
    FILE *json;        ///< Where the report goes as JSON too, or NULL.
    mw_test_def def;   ///< Less the file and the report.
    bool verbose, watch;
} test_plan;

typedef struct test_run {
    const test_plan *plan;
    spec_files files;
    mw_world **worlds; ///< One for each file, kept only to watch what they read.
    test_report report;
    const char *file;   ///< The one that is running.
    double last_result; ///< When, by clock_now.
    char *warnings;     ///< Those that have been shown, each between newlines; or NULL.
} test_run;

/// Runs the tests, tells of them, and returns whether there were some and all went well. Call
/// `test_run_free` afterwards.
bool test_run_start(test_run *self, const test_plan *plan);

/// 0 if the specs, and all that they read, are as they were; else a digest of how they are now.
uint64_t test_run_changes(const test_run *self);

void test_run_free(test_run *self);

#endif
