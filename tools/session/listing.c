#include "session/listing.h"

#include <stdlib.h>
#include <string.h>

#include "os/file.h"
#include "session/heap.h"

static void add(void *user, const char *name)
{
    listing *self = user;
    if (name[0] == '.')
        return;
    self->names = heap_reserve(self->names, &self->capacity, self->count + 1, sizeof *self->names);
    self->names[self->count++] = heap_format("%s", name);
}

static int by_bytes(const void *first, const void *second)
{
    return strcmp(*(char *const *)first, *(char *const *)second);
}

bool listing_read(listing *self, const char *folder)
{
    *self = (listing){0};
    bool read = folder_visit(folder, add, self);
    if (self->count > 0)
        qsort(self->names, self->count, sizeof *self->names, by_bytes);
    return read;
}

void listing_free(listing *self)
{
    for (size_t i = 0; i < self->count; i++)
        free(self->names[i]);
    free(self->names);
}
