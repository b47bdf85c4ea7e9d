#include "cli/sweep/journal.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/sweep/trial.h"
#include "session/heap.h"
#include "session/message.h"
#include "session/path.h"

char *journal_path(const char *folder, const plan *grid)
{
    return heap_format("%s/journal-%" PRIu64 "-of-%" PRIu64 ".jsonl", folder, grid->shard + 1,
                       grid->shard_count);
}

bool journal_is_name(const char *name)
{
    return strstr(name, "journal-") == name && strstr(name, "-of-") &&
           path_ends_with(name, ".jsonl");
}

/// Returns false at the end. `*value` is NULL if the line is not JSON.
static bool read_line(journal *self, cJSON **value)
{
    *value = NULL;
    if (self->position == self->file.size)
        return false;
    const char *line = self->file.text + self->position;
    const char *end = memchr(line, '\n', self->file.size - self->position);
    if (end) {
        *value = cJSON_ParseWithLength(line, end - line);
        self->position += end - line + 1;
    }
    return end != NULL;
}

bool journal_open(journal *self, const char *path)
{
    *self = (journal){.path = heap_format("%s", path)};
    if (!file_map(path, &self->file)) {
        message("cannot read '%s': %s", path, strerror(errno));
        return false;
    }
    if (!read_line(self, &self->head) || *json_text(self->head, "--shard"))
        return true;
    message("%s:1: expected the settings of a sweep", path);
    return false;
}

void journal_close(journal *self)
{
    file_unmap(self->file);
    cJSON_Delete(self->head);
    free(self->path);
}

void journal_rewind(journal *self)
{
    cJSON *head = NULL;
    self->position = self->count = 0;
    read_line(self, &head);
    cJSON_Delete(head);
}

static bool is_record(const cJSON *record, uint64_t run)
{
    const cJSON *results = cJSON_GetObjectItemCaseSensitive(record, "results");
    bool valid =
        cJSON_IsObject(results) && trial_status_of(record) != TRIAL_STATUSES &&
        cJSON_GetNumberValue(cJSON_GetObjectItemCaseSensitive(record, "run")) == (double)run;
    for (const cJSON *result = valid ? results->child : NULL; result; result = result->next)
        valid &= cJSON_IsNumber(result) || cJSON_IsBool(result) || cJSON_IsString(result);
    return valid;
}

bool journal_read(journal *self, const plan *grid, uint64_t shard, cJSON **record)
{
    if (!read_line(self, record))
        return true;
    uint64_t run = self->count++ * grid->shard_count + shard;
    if (run < plan_run_count(grid) && is_record(*record, run))
        return true;
    message("%s:%" PRIu64 ": the journal is damaged; delete this line and those after it, and "
            "resume the sweep",
            self->path, self->count + 1);
    cJSON_Delete(*record);
    *record = NULL;
    return false;
}

void journal_append(FILE *file, const cJSON *line)
{
    char *text = cJSON_PrintUnformatted(line);
    fprintf(file, "%s\n", text);
    free(text);
}
