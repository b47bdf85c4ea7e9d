#include "cli/sweep/shard.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/sweep/journal.h"
#include "cli/sweep/ledger.h"
#include "cli/sweep/pool.h"
#include "cli/sweep/progress.h"
#include "cli/sweep/report.h"
#include "os/interrupt.h"
#include "session/message.h"
#include "session/path.h"

#define WAYS_OUT "add --fresh to discard them, or choose another --out"

enum { NAP_MILLISECONDS = 10 };

typedef struct shard {
    const shard_job *job;
    const plan *grid;
    char *path;
    FILE *file;
    cJSON *head, *ledger;
    uint64_t done, size;
    size_t kept_bytes;   ///< Of the journal as it was found.
    const char *changed; ///< The name of a script that was saved under the sweep.
    bool interrupted;
} shard;

static bool cannot_write(const shard *self)
{
    message("cannot write '%s': %s", self->path, strerror(errno));
    return false;
}

/// Files that came before this journal are another sweep's, or the user's own.
static bool would_overwrite(const shard *self)
{
    const char *name = !path_exists(self->path) ? report_find(self->job->folder) : NULL;
    if (name)
        message("'%s' holds files, such as %s, that are not of this sweep; " WAYS_OUT,
                self->job->folder, name);
    return name != NULL;
}

static bool take_journal(shard *self)
{
    self->file =
        path_make_folders(self->job->folder) ? file_open(self->path, FILE_TO_APPEND) : NULL;
    if (!self->file)
        return cannot_write(self);
    if (file_claim(self->file))
        return true;
    message("another sweep is writing '%s'", self->path);
    return false;
}

static exit_code read_earlier_runs(shard *self, journal *earlier)
{
    char *difference = plan_difference(earlier->head, self->head);
    if (difference) {
        message("'%s' holds runs with %s; " WAYS_OUT, self->job->folder, difference);
        free(difference);
        return EXIT_WRONG_CALL;
    }
    for (;;) {
        cJSON *record = NULL;
        if (!journal_read(earlier, self->grid, self->grid->shard, &record))
            return EXIT_FAILED;
        if (!record)
            break;
        ledger_merge(self->ledger, cJSON_GetObjectItemCaseSensitive(record, "files"));
        cJSON_Delete(record);
    }
    const char *changed = ledger_find_change(self->ledger, &self->job->setup->world);
    if (changed) {
        message("'%s' holds runs from before %s changed; " WAYS_OUT, self->job->folder, changed);
        return EXIT_WRONG_CALL;
    }
    self->done = earlier->count;
    self->kept_bytes = earlier->position;
    message("%" PRIu64 " of %" PRIu64 " runs are already in '%s'", self->done, self->size,
            self->job->folder);
    return EXIT_OK;
}

static exit_code resume(shard *self)
{
    journal earlier;
    exit_code code = journal_open(&earlier, self->path) ? EXIT_OK : EXIT_FAILED;
    if (code == EXIT_OK && earlier.head)
        code = read_earlier_runs(self, &earlier);
    journal_close(&earlier);
    return code;
}

static void write_ready_records(shard *self, pool *workers)
{
    for (cJSON *record; !self->changed && (record = pool_take(workers)); cJSON_Delete(record)) {
        cJSON *files = cJSON_GetObjectItemCaseSensitive(record, "files");
        self->changed = ledger_merge(self->ledger, files);
        if (self->changed)
            continue;
        if (!files->child)
            cJSON_DeleteItemFromObjectCaseSensitive(record, "files");
        journal_append(self->file, record);
        self->done++;
    }
}

static bool run_the_rest(shard *self)
{
    uint64_t left = self->size - self->done;
    pool *workers =
        pool_start(self->job->setup, self->done, left < self->job->jobs ? left : self->job->jobs);
    if (!workers)
        return false;
    progress bar = progress_begin(self->done, self->size);
    int error = 0;
    while (self->done < self->size && !self->changed && !self->interrupted && !error) {
        progress_update(&bar, self->done);
        self->interrupted = interrupt_wait(NAP_MILLISECONDS);
        errno = EIO;
        write_ready_records(self, workers);
        error = fflush(self->file) != 0 || ferror(self->file) ? errno : 0;
    }
    pool_stop(workers);
    progress_end(&bar);
    errno = error;
    return !error || cannot_write(self);
}

static bool finish_journal(shard *self)
{
    if (!file_truncate(self->file, self->kept_bytes))
        return cannot_write(self);
    if (self->kept_bytes == 0) {
        report_discard(self->job->folder);
        journal_append(self->file, self->head);
    }
    if (self->done < self->size && !run_the_rest(self))
        return false;
    if (fflush(self->file) != 0 || !file_sync(self->file))
        return cannot_write(self);
    if (self->changed)
        message("stopped, since %s has changed: put it back and resume, or add --fresh",
                self->changed);
    else if (self->done < self->size)
        message("stopped after %" PRIu64 " of %" PRIu64 " runs; the same command resumes",
                self->done, self->size);
    return self->done == self->size;
}

exit_code shard_complete(const shard_job *job)
{
    const plan *grid = job->setup->plan;
    shard self = {.job = job,
                  .grid = grid,
                  .path = journal_path(job->folder, grid),
                  .head = plan_to_json(grid),
                  .ledger = cJSON_CreateObject(),
                  .size = plan_shard_size(grid, grid->shard)};
    cJSON_AddStringToObject(self.head, "title", job->title);
    interrupt_defer();

    exit_code code = !job->fresh && would_overwrite(&self) ? EXIT_WRONG_CALL : EXIT_OK;
    if (code == EXIT_OK && !take_journal(&self))
        code = EXIT_FAILED;
    if (code == EXIT_OK && !job->fresh)
        code = resume(&self);
    if (code == EXIT_OK && !finish_journal(&self))
        code = EXIT_FAILED;

    if (self.file)
        fclose(self.file);
    cJSON_Delete(self.head);
    cJSON_Delete(self.ledger);
    free(self.path);
    interrupt_resume();
    return code;
}
