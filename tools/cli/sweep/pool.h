/// Does the runs of one shard on many threads, and hands their records over in order.
#ifndef CLI_SWEEP_POOL_H
#define CLI_SWEEP_POOL_H

#include "cli/sweep/trial.h"

typedef struct pool pool;

/// Starts on the runs that follow the shard's first `done`. If no thread can be started, says so
/// and returns NULL.
pool *pool_start(const trial_setup *setup, uint64_t done, size_t jobs);

/// The next record, for the caller to free, or NULL if it is not ready.
cJSON *pool_take(pool *self);

/// Gives up the runs that are left, and frees the pool.
void pool_stop(pool *self);

#endif
