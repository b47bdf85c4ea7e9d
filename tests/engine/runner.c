// test_engine [SUBJECT [TEST]]
#include "runner.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../run_suite.h"
#include "fixture.h"

enum { MOST_TESTS = 2048, TIMEOUT_SECONDS = 120 };

static struct {
    const TTest *test;
    int count;
} tests[MOST_TESTS];
static int test_count;

void runner_add(const TTest *test, int count)
{
    if (test_count == MOST_TESTS)
        abort();
    tests[test_count].test = test;
    tests[test_count++].count = count;
}

static bool is_chosen(const TTest *test, int argc, char **argv)
{
    char file[256];
    snprintf(file, sizeof file, "/test_%s.c", argc > 1 ? argv[1] : "");
    return (argc < 2 || strstr(test->file, file)) && (argc < 3 || strcmp(test->name, argv[2]) == 0);
}

int main(int argc, char **argv)
{
    TCase *chosen = tcase_create("world");
    tcase_add_checked_fixture(chosen, fixture_set_up, fixture_tear_down);
    tcase_set_timeout(chosen, TIMEOUT_SECONDS);
    for (int i = 0; i < test_count; i++)
        if (is_chosen(tests[i].test, argc, argv))
            tcase_add_loop_test(chosen, tests[i].test, 0, tests[i].count);

    return run_case(argc > 1 ? argv[1] : "engine", chosen);
}
