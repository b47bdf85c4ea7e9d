/// Defining tests. Each registers itself with the suite that its file is named after.
#ifndef TESTS_ENGINE_RUNNER_H
#define TESTS_ENGINE_RUNNER_H

#include <check.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

/// A test that runs `count` times, with `_i` counting from 0.
#define TEST_EACH(name, count)                                     \
    static const TTest *name;                                      \
    __attribute__((constructor)) static void register_##name(void) \
    {                                                              \
        runner_add(name, count);                                   \
    }                                                              \
    START_TEST(name)

#define TEST(name) TEST_EACH(name, 1)

void runner_add(const TTest *test, int count);

#endif
