/// Questions about files and folders. Strings that are not const are the caller's to free.
#ifndef SESSION_PATH_H
#define SESSION_PATH_H

#include <stdbool.h>

bool path_ends_with(const char *path, const char *ending);

bool path_exists(const char *path);

/// Whether both paths lead to one file that exists.
bool path_same_file(const char *first, const char *second);

/// Where the last name in a path begins.
const char *path_name(const char *path);

/// The file's name, without its folder or extension.
char *path_stem(const char *path);

/// The folder that holds a file, as `path` spells it.
char *path_folder(const char *path);

/// A path to `name` in a folder.
char *path_join(const char *folder, const char *name);

/// A path to the same file from the root. The file need not exist.
char *path_absolute(const char *path);

/// Makes a folder and any that are missing above it. On failure `errno` says why.
bool path_make_folders(const char *folder);

/// The absolute path of the nearest folder at or above `folder` that holds a .luarc.json, else of
/// `folder` itself.
char *path_project(const char *folder);

/// The folder that holds the stock `scripts/` and `assets/`, found from the program's own path.
/// Only the main thread may call it.
const char *path_stock(void);

#endif
