#include "cli/sweep/ledger.h"

#include <stdlib.h>
#include <string.h>

#include "session/heap.h"

#define PROJECT "<project>"
#define STOCK "<stock>"

/// If `path` is in the folder `from`, the same path from `to`, for the caller to free; else NULL.
static char *rebase(const char *path, const char *from, const char *to)
{
    size_t length = strlen(from);
    bool inside = strncmp(path, from, length) == 0 && path[length] == '/';
    return inside ? heap_format("%s%s", to, path + length) : NULL;
}

static char *name_of(const char *path, const mw_world_def *def)
{
    char *name = rebase(path, def->project_dir, PROJECT);
    name = name ? name : rebase(path, def->stock_dir, STOCK);
    return name ? name : heap_format("%s", path);
}

static char *path_of(const char *name, const mw_world_def *def)
{
    char *path = rebase(name, PROJECT, def->project_dir);
    path = path ? path : rebase(name, STOCK, def->stock_dir);
    return path ? path : heap_format("%s", name);
}

cJSON *ledger_of_world(const mw_world *world, const mw_world_def *def)
{
    size_t count = mw_world_source_files(world, NULL, 0);
    mw_source_file *files = heap_new(count, sizeof *files);
    mw_world_source_files(world, files, count);
    cJSON *ledger = cJSON_CreateObject();
    for (size_t i = 0; i < count; i++) {
        char *name = name_of(files[i].path, def);
        json_add_digest(ledger, name, files[i].digest);
        free(name);
    }
    free(files);
    return ledger;
}

const char *ledger_merge(cJSON *ledger, cJSON *more)
{
    for (cJSON *file = cJSON_IsObject(more) ? more->child : NULL, *next; file; file = next) {
        next = file->next;
        const cJSON *known = cJSON_GetObjectItemCaseSensitive(ledger, file->string);
        if (!known)
            cJSON_AddItemToObject(ledger, file->string, cJSON_Duplicate(file, false));
        else if (cJSON_Compare(known, file, true))
            cJSON_Delete(cJSON_DetachItemViaPointer(more, file));
        else
            return known->string;
    }
    return NULL;
}

const char *ledger_find_change(const cJSON *ledger, const mw_world_def *def)
{
    for (const cJSON *file = ledger->child; file; file = file->next) {
        char *path = path_of(file->string, def);
        uint64_t digest = mw_source_file_digest(path);
        free(path);
        if (!cJSON_IsString(file) || strtoull(file->valuestring, NULL, 16) != digest)
            return file->string;
    }
    return NULL;
}
