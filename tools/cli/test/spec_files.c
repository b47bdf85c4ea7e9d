#include "cli/test/spec_files.h"

#include <fts.h>
#include <stdlib.h>
#include <string.h>

#include "session/heap.h"
#include "session/message.h"
#include "session/path.h"

static int by_name(const FTSENT **first, const FTSENT **second)
{
    return strcmp((*first)->fts_name, (*second)->fts_name);
}

static void append(spec_files *self, const char *path)
{
    path += strncmp(path, "./", 2) == 0 ? 2 : 0;
    for (size_t i = 0; i < self->count; i++)
        if (strcmp(self->paths[i], path) == 0)
            return;
    self->paths = heap_reserve(self->paths, &self->capacity, self->count + 1, sizeof *self->paths);
    self->paths[self->count++] = heap_format("%s", path);
}

static void search(spec_files *found, const char *path)
{
    char *roots[] = {heap_format("%s", path), NULL};
    FTS *walk = fts_open(roots, FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR, by_name);
    for (FTSENT *entry; walk && (entry = fts_read(walk));) {
        bool is_root = entry->fts_level == FTS_ROOTLEVEL;
        bool is_file = entry->fts_info == FTS_F || entry->fts_info == FTS_SL;
        if (!is_root && entry->fts_name[0] == '.')
            fts_set(walk, entry, FTS_SKIP);
        else if (is_file && (is_root || path_ends_with(entry->fts_name, "_spec.lua")))
            append(found, entry->fts_path);
        else if (entry->fts_info == FTS_DNR)
            message("cannot read '%s': %s", entry->fts_path, strerror(entry->fts_errno));
    }
    if (walk)
        fts_close(walk);
    free(roots[0]);
}

spec_files spec_files_find(const char *const *paths)
{
    spec_files found = {0};
    for (; *paths; paths++)
        search(&found, *paths);
    return found;
}

void spec_files_free(spec_files *self)
{
    for (size_t i = 0; i < self->count; i++)
        free(self->paths[i]);
    free(self->paths);
    *self = (spec_files){0};
}
