/// The journals of all a sweep's shards, read as one list of runs. Causes of failure go to stderr.
#ifndef CLI_SWEEP_ARCHIVE_H
#define CLI_SWEEP_ARCHIVE_H

#include "cli/sweep/journal.h"

typedef struct archive {
    plan plan;
    const cJSON *head; ///< Of one of the journals.
    journal *shards;   ///< As many as the plan says.
} archive;

/// Opens journals, and checks that they are all the shards of one sweep. Call `archive_close`
/// afterwards, whatever the result.
bool archive_open(archive *self, char *const *paths, size_t count);

void archive_close(archive *self);

typedef void archive_visitor(void *user, uint64_t run, const cJSON *record);

/// Visits every run in order. Fails part of the way if a journal is damaged or incomplete, or if
/// the shards ran different scripts.
bool archive_visit(archive *self, archive_visitor *visit, void *user);

#endif
