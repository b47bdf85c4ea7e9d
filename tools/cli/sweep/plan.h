/// What a sweep runs. A *cell* is one combination of the parameters' values. Runs are numbered from
/// 0: by cell, with the last parameter changing fastest, and then by seed.
#ifndef CLI_SWEEP_PLAN_H
#define CLI_SWEEP_PLAN_H

#include "cli/output/json.h"
#include "mobwright/world.h"

enum { PLAN_MAX_AXES = 32, PLAN_MAX_CELLS = 100000, PLAN_MAX_SHARDS = 10000 };

/// A parameter, and the values that it takes.
typedef struct plan_axis {
    char *source; ///< As it was given: "NAME=A,B".
    char *name, **values;
    size_t count, capacity;
} plan_axis;

typedef struct plan {
    const char *scene;
    uint64_t first_seed, seed_count;
    uint64_t tick_limit; ///< 0 for ten minutes of game time.
    plan_axis axes[PLAN_MAX_AXES];
    size_t axis_count, cell_count;
    uint64_t shard, shard_count; ///< It takes the runs that leave `shard` over `shard_count`.
} plan;

/// No scene, seeds 1 to 100, one cell and one shard.
plan plan_default(void);

void plan_free(plan *self);

option plan_seeds_option(plan *self);
option plan_set_option(plan *self);
option plan_ticks_option(plan *self);
option plan_shard_option(plan *self);

/// Of all the shards together.
uint64_t plan_run_count(const plan *self);

/// How many of those belong to one shard.
uint64_t plan_shard_size(const plan *self, uint64_t shard);

size_t plan_cell_of(const plan *self, uint64_t run);
uint64_t plan_seed_of(const plan *self, uint64_t run);

/// The value that a cell gives to a parameter.
const char *plan_value(const plan *self, size_t cell, size_t axis);

/// Whether a value is a plain decimal number, which needs no guarding in CSV or JSON.
bool plan_is_number(const char *value);

/// The command that repeats a run for a number of ticks, for the caller to free.
char *plan_command(const plan *self, uint64_t run, int64_t ticks);

/// The settings and this release, as the head of a journal. The caller frees it.
cJSON *plan_to_json(const plan *self);

/// Reads such a head into a default plan, which then points into it.
bool plan_from_json(plan *self, const cJSON *head);

/// If two heads are of different sweeps, says how in words that the caller frees; else NULL.
char *plan_difference(const cJSON *theirs, const cJSON *ours);

#endif
