#include "cli/sweep/archive.h"

#include <inttypes.h>
#include <stdlib.h>

#include "cli/sweep/ledger.h"
#include "session/heap.h"
#include "session/message.h"

enum { MOST_NAMED = 20 };

/// Takes the journal over, if it belongs with those before it.
static bool place(archive *self, journal *shard, const plan *its_plan, const char *first_path)
{
    char *difference = plan_difference(shard->head, self->head);
    bool belongs = false;
    if (difference)
        message("'%s' and '%s' are of different sweeps: %s", shard->path, first_path, difference);
    else if (its_plan->shard_count != self->plan.shard_count)
        message("'%s' and '%s' split the sweep in different ways; remove one set", shard->path,
                first_path);
    else if (self->shards[its_plan->shard].path)
        message("'%s' and '%s' are the same shard; remove one", shard->path,
                self->shards[its_plan->shard].path);
    else
        belongs = true;
    free(difference);
    if (belongs) {
        self->shards[its_plan->shard] = *shard;
        *shard = (journal){0};
    }
    return belongs;
}

static bool add_journal(archive *self, const char *path, const char *first_path)
{
    journal shard;
    plan own_plan = plan_default(), *its_plan = self->shards ? &own_plan : &self->plan;
    bool added = journal_open(&shard, path);
    if (added && !plan_from_json(its_plan, shard.head)) {
        message("%s:1: expected the settings of a sweep; run that shard again", path);
        added = false;
    }
    if (added && !self->shards) {
        self->head = shard.head;
        self->shards = heap_new(self->plan.shard_count, sizeof *self->shards);
    }
    added = added && place(self, &shard, its_plan, first_path);
    plan_free(&own_plan);
    journal_close(&shard);
    return added;
}

static bool has_every_shard(const archive *self)
{
    size_t missing = 0;
    for (uint64_t i = 0; i < self->plan.shard_count; i++) {
        if (!self->shards[i].path && missing++ < MOST_NAMED)
            message("shard %" PRIu64 "/%" PRIu64 " is missing", i + 1, self->plan.shard_count);
    }
    if (missing > MOST_NAMED)
        message("and so are %zu more", missing - MOST_NAMED);
    return missing == 0;
}

bool archive_open(archive *self, char *const *paths, size_t count)
{
    *self = (archive){.plan = plan_default()};
    for (size_t i = 0; i < count; i++) {
        if (!add_journal(self, paths[i], paths[0]))
            return false;
    }
    return self->shards && has_every_shard(self);
}

void archive_close(archive *self)
{
    for (uint64_t i = 0; self->shards && i < self->plan.shard_count; i++)
        journal_close(&self->shards[i]);
    free(self->shards);
    plan_free(&self->plan);
}

/// The record of a shard's next run, or NULL.
static cJSON *read_run(archive *self, uint64_t index, cJSON *ledger)
{
    journal *shard = &self->shards[index];
    cJSON *record = NULL;
    if (!journal_read(shard, &self->plan, index, &record))
        return NULL;
    if (!record) {
        message(
            "shard %s has done only %" PRIu64 " of its %" PRIu64 " runs; its command resumes it",
            json_text(shard->head, "--shard"), shard->count, plan_shard_size(&self->plan, index));
        return NULL;
    }
    const char *changed = ledger_merge(ledger, cJSON_GetObjectItemCaseSensitive(record, "files"));
    if (!changed)
        return record;
    message("'%s' ran another version of %s than the shards before it", shard->path, changed);
    cJSON_Delete(record);
    return NULL;
}

bool archive_visit(archive *self, archive_visitor *visit, void *user)
{
    for (uint64_t i = 0; i < self->plan.shard_count; i++)
        journal_rewind(&self->shards[i]);
    cJSON *ledger = cJSON_CreateObject(), *record = NULL;
    uint64_t run = 0, turn = 0, count = plan_run_count(&self->plan);
    for (; run < count && (record = read_run(self, turn, ledger)); run++) {
        turn = turn + 1 < self->plan.shard_count ? turn + 1 : 0;
        visit(user, run, record);
        cJSON_Delete(record);
    }
    cJSON_Delete(ledger);
    return run == count;
}
