/// A temporary folder for a test's files, on any platform. Names are relative to it.
#ifndef MOBWRIGHT_TESTS_SCRATCH_H
#define MOBWRIGHT_TESTS_SCRATCH_H

#include "../tools/os/file.h"

/// Makes the folder, with this as the last name of its path, and gives the path.
const char *scratch_begin(const char *name);

/// Removes the folder and all that is in it.
void scratch_end(void);

/// The whole path, which lasts until the next call of any function here.
const char *scratch_path(const char *name);

/// Opens a file to write it from the start, having made the folders that it is in.
FILE *scratch_open(const char *name);

/// Writes a whole file, and gives its path as `scratch_path` does.
const char *scratch_write(const char *name, const char *content);

/// Copies a file or a folder in from elsewhere.
void scratch_copy(const char *source, const char *name);

void scratch_remove(const char *name);

#endif
