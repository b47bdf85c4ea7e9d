// test_engine [SUBJECT [TEST [ROUND]]]
#include "runner.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef _WIN32
#include <process.h>
#endif

#include "../run_suite.h"
#include "fixture.h"

enum { MOST_TESTS = 2048, TIMEOUT_SECONDS = 600 };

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

#ifdef _WIN32
/// Check cannot fork here, and tests expect a process each, so this program runs itself for each.
static int run_apart(int argc, char **argv)
{
    int ran = 0, failed = 0;
    for (int i = 0; i < test_count; i++) {
        const TTest *test = tests[i].test;
        char subject[64], round[16];
        sscanf(strrchr(test->file, '/'), "/test_%63[^.]", subject);
        for (int n = 0; n < tests[i].count && is_chosen(test, argc, argv); n++, ran++) {
            snprintf(round, sizeof round, "%d", n);
            if (_spawnl(_P_WAIT, argv[0], "test_engine", subject, test->name, round, NULL) != 0) {
                printf("FAILED: %s %s %d\n", subject, test->name, n);
                failed++;
            }
        }
    }
    return ran > 0 && failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
#endif

int main(int argc, char **argv)
{
#ifdef _WIN32
    if (argc < 4)
        return run_apart(argc, argv);
#endif
    TCase *chosen = tcase_create("world");
    tcase_add_checked_fixture(chosen, fixture_set_up, fixture_tear_down);
    tcase_set_timeout(chosen, TIMEOUT_SECONDS);
    int first = argc > 3 ? (int)strtol(argv[3], NULL, 10) : 0;
    for (int i = 0; i < test_count; i++)
        if (is_chosen(tests[i].test, argc, argv))
            tcase_add_loop_test(chosen, tests[i].test, first,
                                argc > 3 ? first + 1 : tests[i].count);

    return run_case(argc > 1 ? argv[1] : "engine", chosen);
}
