/// Reading files. Paths are UTF-8 on every platform.
#ifndef MW_OS_FILE_H
#define MW_OS_FILE_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/// Whether a path names a regular file, and its size if so. A folder does not count, and nor does a
/// pipe or a device, as opening one could wait for ever.
bool mw_file_find(const char *path, uint64_t *size);

/// Opens a file to read its bytes, or returns NULL and sets errno. An editor may still replace it.
FILE *mw_file_open(const char *path);

typedef void mw_name_visitor(void *context, const char *name);

/// Shows `visit` the name of each thing in a folder, in no particular order.
void mw_folder_visit(const char *path, mw_name_visitor *visit, void *context);

/// Whether a character parts the names in a path: a slash, or on Windows a backslash too.
bool mw_path_is_separator(char character);

#endif
