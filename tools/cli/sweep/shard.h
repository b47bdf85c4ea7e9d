/// Brings one shard's journal to its end, from wherever it stands.
#ifndef CLI_SWEEP_SHARD_H
#define CLI_SWEEP_SHARD_H

#include "cli/sweep/trial.h"

typedef struct shard_job {
    const trial_setup *setup;
    const char *title;
    const char *folder; ///< Made if it is missing.
    size_t jobs;
    bool fresh; ///< Discard what the journal holds.
} shard_job;

/// Returns EXIT_OK once every run has a record, however it went. An interruption ends the process.
exit_code shard_complete(const shard_job *job);

#endif
