#ifndef TESTS_EMBEDDING_SUITE_H
#define TESTS_EMBEDDING_SUITE_H

#include <check.h>

/// Runs one case as a suite, and gives the program's exit code.
static inline int run_case(const char *name, TCase *tests)
{
    Suite *suite = suite_create(name);
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failures = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failures > 0;
}

#endif
