#include "cli/test/spec_files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "os/file.h"
#include "session/heap.h"
#include "session/listing.h"
#include "session/message.h"
#include "session/path.h"

static void append(spec_files *self, const char *path)
{
    path += strncmp(path, "./", 2) == 0 ? 2 : 0;
    for (size_t i = 0; i < self->count; i++)
        if (strcmp(self->paths[i], path) == 0)
            return;
    self->paths = heap_reserve(self->paths, &self->capacity, self->count + 1, sizeof *self->paths);
    self->paths[self->count++] = heap_format("%s", path);
}

/// It does not go through a link to another folder, which could lead round in a circle.
static void search(spec_files *self, const char *folder)
{
    listing entries;
    if (!listing_read(&entries, folder))
        message("cannot read '%s': %s", folder, strerror(errno));
    for (size_t i = 0; i < entries.count; i++) {
        char *path = path_join(folder, entries.names[i]);
        file_kind kind = file_inspect_link(path).kind;
        if (kind == FILE_IS_FOLDER)
            search(self, path);
        else if (kind != FILE_IS_OTHER && path_ends_with(path, "_spec.lua"))
            append(self, path);
        free(path);
    }
    listing_free(&entries);
}

spec_files spec_files_find(const char *const *paths)
{
    spec_files found = {0};
    for (; *paths; paths++) {
        file_kind kind = file_inspect(*paths).kind;
        if (kind == FILE_IS_FOLDER)
            search(&found, *paths);
        else if (kind == FILE_IS_REGULAR)
            append(&found, *paths);
    }
    return found;
}

void spec_files_free(spec_files *self)
{
    for (size_t i = 0; i < self->count; i++)
        free(self->paths[i]);
    free(self->paths);
    *self = (spec_files){0};
}
