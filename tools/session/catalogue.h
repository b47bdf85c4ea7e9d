/// The scenes within reach: those of one project, then the stock ones.
#ifndef SESSION_CATALOGUE_H
#define SESSION_CATALOGUE_H

#include <stdbool.h>
#include <stddef.h>

typedef struct catalogue_entry {
    char *name, *path;
} catalogue_entry;

typedef struct catalogue {
    catalogue_entry *entries;
    size_t count, capacity;
    size_t chosen; ///< The entry that was asked for.
} catalogue;

/// Finds `scene`, a file or a name, and lists it with its neighbours. If there is no such scene,
/// says so and returns false. Either way, call `catalogue_free` afterwards.
bool catalogue_find(catalogue *self, const char *scene, const char *stock_dir);

/// Lists the scene at a path with its neighbours, whether a file is there or not.
void catalogue_assume(catalogue *self, const char *path, const char *stock_dir);

void catalogue_free(catalogue *self);

/// The project folder of an entry, for the caller to free.
char *catalogue_project(const catalogue_entry *entry);

#endif
