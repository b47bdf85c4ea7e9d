/// Finds the spec files that `mobwright test` is to run.
#ifndef CLI_TEST_SPEC_FILES_H
#define CLI_TEST_SPEC_FILES_H

#include <stddef.h>

typedef struct spec_files {
    char **paths;
    size_t count, capacity;
} spec_files;

/// Lists each of `paths`, which end with NULL, if it is a file, or else every *_spec.lua under it,
/// in order of name. None is listed twice. Hidden folders and links to folders are not entered.
spec_files spec_files_find(const char *const *paths);

void spec_files_free(spec_files *self);

#endif
