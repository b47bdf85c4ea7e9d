/// One run of a sweep. Its *record* is a JSON object: `run`, `status`, `ticks`, `results`, `hash`,
/// `files` (a ledger) and, if it failed, `error`.
#ifndef CLI_SWEEP_TRIAL_H
#define CLI_SWEEP_TRIAL_H

#include <stdatomic.h>

#include "cli/sweep/plan.h"

typedef enum trial_status {
    TRIAL_FINISHED,
    TRIAL_UNFINISHED,
    TRIAL_FAILED,
    TRIAL_STATUSES,
} trial_status;

extern const char *const TRIAL_STATUS_NAMES[TRIAL_STATUSES];

/// What all the runs of a sweep share.
typedef struct trial_setup {
    const plan *plan;
    const char *scene_path;
    mw_world_def world;
} trial_setup;

/// Tries every value of every parameter on the scene, so that a wrong one is told before any run,
/// as is a script that does not load. `*title` is then the scene's, for the caller to free.
exit_code trial_rehearse(const trial_setup *setup, char **title);

/// Does a run, and returns its record, or NULL if `*stop` became true first. `*world` starts as
/// NULL, is kept from one run to the next, and is the caller's to destroy.
cJSON *trial_run(const trial_setup *setup, uint64_t run, mw_world **world, const atomic_bool *stop);

/// TRIAL_STATUSES if it is no record.
trial_status trial_status_of(const cJSON *record);

int64_t trial_ticks_of(const cJSON *record);

#endif
