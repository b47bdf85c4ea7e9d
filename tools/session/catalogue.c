#include "session/catalogue.h"

#include <stdlib.h>
#include <string.h>

#include "mobwright/base.h"
#include "os/file.h"
#include "session/heap.h"
#include "session/listing.h"
#include "session/message.h"
#include "session/path.h"

/// The index of the entry with that name, or the count if there is none.
static size_t index_of(const catalogue *self, const char *name)
{
    size_t index = 0;
    while (index < self->count && strcmp(self->entries[index].name, name) != 0)
        index++;
    return index;
}

static void append(catalogue *self, const char *path)
{
    self->entries =
        heap_reserve(self->entries, &self->capacity, self->count + 1, sizeof *self->entries);
    self->entries[self->count++] = (catalogue_entry){path_stem(path), heap_format("%s", path)};
}

static bool is_scene_file(const char *name)
{
    return path_ends_with(name, ".lua") && !path_ends_with(name, "_spec.lua");
}

/// Adds the scenes of a folder, but for those that an earlier one of the same name hides.
static void add_folder(catalogue *self, const char *root, const char *subfolder)
{
    char *folder = heap_format("%s/%s", root, subfolder);
    listing files;
    listing_read(&files, folder);
    for (size_t i = 0; i < files.count; i++) {
        char *path = heap_format("%s/%s", folder, files.names[i]);
        char *name = path_stem(path);
        if (is_scene_file(path) && index_of(self, name) == self->count)
            append(self, path);
        free(name);
        free(path);
    }
    listing_free(&files);
    free(folder);
}

static void add_scenes_around(catalogue *self, const char *folder, const char *stock_dir)
{
    char *project = path_project(folder);
    add_folder(self, project, "scenes");
    add_folder(self, stock_dir, "scripts/scenes");
    free(project);
}

static void choose_file(catalogue *self, const char *path)
{
    self->chosen = 0;
    while (self->chosen < self->count && !path_same_file(self->entries[self->chosen].path, path))
        self->chosen++;
    if (self->chosen == self->count)
        append(self, path);
}

static void report_missing(const catalogue *self, const char *scene, bool as_file)
{
    const char **names = heap_new(self->count, sizeof *names);
    for (size_t i = 0; i < self->count; i++)
        names[i] = self->entries[i].name;
    if (as_file) {
        char *stem = path_stem(scene);
        const char *likeliest = mw_suggest(stem, names, self->count);
        if (likeliest)
            message("no scene file '%s'; did you mean the scene '%s'?", scene, likeliest);
        else
            message("no scene file '%s' (expected a file that ends in .lua)", scene);
        free(stem);
    } else {
        message_unknown("scene", scene, names, self->count);
    }
    free(names);
}

void catalogue_assume(catalogue *self, const char *path, const char *stock_dir)
{
    *self = (catalogue){0};
    char *folder = path_folder(path);
    add_scenes_around(self, folder, stock_dir);
    free(folder);
    choose_file(self, path);
}

bool catalogue_find(catalogue *self, const char *scene, const char *stock_dir)
{
    *self = (catalogue){0};
    bool is_lua = path_ends_with(scene, ".lua");
    if (is_lua && file_inspect(scene).kind == FILE_IS_REGULAR) {
        catalogue_assume(self, scene, stock_dir);
        return true;
    }

    add_scenes_around(self, ".", stock_dir);
    self->chosen = index_of(self, scene);
    if (self->chosen == self->count)
        report_missing(self, scene, is_lua || path_name(scene) != scene);
    return self->chosen < self->count;
}

void catalogue_free(catalogue *self)
{
    for (size_t i = 0; i < self->count; i++) {
        free(self->entries[i].name);
        free(self->entries[i].path);
    }
    free(self->entries);
}

char *catalogue_project(const catalogue_entry *entry)
{
    char *folder = path_folder(entry->path);
    char *project = path_project(folder);
    free(folder);
    return project;
}
