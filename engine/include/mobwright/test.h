/// Running a file of behaviour tests, and checking the engine itself. See docs/testing.md.
#ifndef MOBWRIGHT_TEST_H
#define MOBWRIGHT_TEST_H

#include "mobwright/base.h"

typedef enum mw_test_outcome {
    MW_TEST_PASSED,
    MW_TEST_FAILED,
    MW_TEST_PENDING,
} mw_test_outcome;

/// How one test went. A spec, a `describe` or a `teardown` that raises an error is a failure too.
typedef struct mw_test_result {
    mw_test_outcome outcome;
    const char *name;    ///< Its groups' names and its own; "" if the spec did not load.
    int line;            ///< Where the spec declares it, or 0.
    const char *message; ///< "file:line: what" and maybe more lines, or why it is pending, or "".
    const char *context; ///< Lines on what the world was doing when it failed, or "".
    bool seeded;         ///< It failed in a world, which had the seed below.
    uint64_t seed;
} mw_test_result;

/// Receives a result, whose text lasts for the call. It must not call into the world.
typedef void mw_test_fn(void *user, const mw_test_result *result);

typedef struct mw_test_def {
    const char *file;   ///< The spec's path.
    const char *filter; ///< Counts as one more of `filters`, unless it is NULL.
    /// Every test runs with `seed_count` seeds from `first_seed` on; with none, its own.
    uint64_t first_seed, seed_count;
    /// Seconds of processor time for one test with one seed, its ticks included.
    double time_limit;
    mw_test_fn *report;
    void *report_user;
    /// A test runs if its full name holds one of `filters` and none of `excluded_filters`, as plain
    /// text or as a Lua pattern. Each is a list that ends with NULL. NULL for a list asks nothing.
    const char *const *filters, *const *excluded_filters;
    /// The same for tags, which are the words after a # in a name.
    const char *const *tags, *const *excluded_tags;
} mw_test_def;

/// No file, no filter, each test's own seeds, and 10 seconds.
MW_API mw_test_def mw_test_def_default(void);

/// Runs a spec's tests in `world`, which is afterwards good for mw_world_source_changes and for
/// loading a scene. What tests print goes to its log. Tests that fail still give MW_OK. Returns
/// MW_ERR_ARG for a wrong `def` or a world that keeps a history, and MW_ERR_SCRIPT, with the cause
/// logged, if the run broke off.
MW_API mw_status mw_world_test(mw_world *world, const mw_test_def *def);

/// Turns off every shortcut that the engine takes, or turns them on again. A plain world is slower,
/// and must give the same hash on every tick.
MW_API void mw_world_set_plain(mw_world *world, bool plain);

/// Checks that the engine's structures agree with one another. Returns NULL, or what is wrong,
/// which is a bug in Mobwright. After a failed allocation some may be incomplete for a tick.
MW_API const char *mw_world_validate(mw_world *world);

#endif
