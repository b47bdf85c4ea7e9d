/// Reads the file in which a shard keeps its work: a line of JSON with its settings, and then a
/// line for each run's record, in order. A last line with no end is what a kill left, and is
/// ignored. Causes of failure go to stderr.
#ifndef CLI_SWEEP_JOURNAL_H
#define CLI_SWEEP_JOURNAL_H

#include "cli/sweep/plan.h"
#include "os/file.h"

/// Matches the names that `journal_path` gives.
#define JOURNAL_PATTERN "journal-*-of-*.jsonl"

typedef struct journal {
    char *path;
    file_view file;
    size_t position; ///< Where the next line starts.
    cJSON *head;     ///< NULL if it has not even that.
    uint64_t count;  ///< Of the records that have been read.
} journal;

/// Where a plan's shard keeps its journal in a folder, for the caller to free.
char *journal_path(const char *folder, const plan *grid);

/// Whether a file's name matches JOURNAL_PATTERN.
bool journal_is_name(const char *name);

/// Opens a journal and reads its head. Call `journal_close` afterwards, whatever the result.
bool journal_open(journal *self, const char *path);

/// Frees a journal, which may be zeroed.
void journal_close(journal *self);

/// Goes back to the first record.
void journal_rewind(journal *self);

/// Reads the next record of one of a plan's shards, for the caller to free. It is NULL at the end.
/// Returns false if the file is damaged.
bool journal_read(journal *self, const plan *grid, uint64_t shard, cJSON **record);

/// Adds the head or a record to a journal that is being written.
void journal_append(FILE *file, const cJSON *line);

#endif
