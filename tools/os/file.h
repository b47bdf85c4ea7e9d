/// Files and folders. Paths are UTF-8 on every platform. After a failure `errno` says why.
#ifndef OS_FILE_H
#define OS_FILE_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef enum file_kind {
    FILE_IS_MISSING,
    FILE_IS_REGULAR,
    FILE_IS_FOLDER,
    FILE_IS_LINK,
    FILE_IS_OTHER, ///< Such as a pipe or a device.
} file_kind;

typedef struct file_facts {
    file_kind kind;
    uint64_t size;
    uint64_t device, number; ///< Together they tell it from every other file.
    uint64_t changed;        ///< When its contents or its facts last did, in the system's unit.
} file_facts;

/// What is at a path, following symbolic links. All zeros if nothing is.
file_facts file_inspect(const char *path);

/// The same, but a symbolic link is not followed.
file_facts file_inspect_link(const char *path);

bool file_is_writable(const char *path);

typedef enum file_mode {
    FILE_TO_READ,
    FILE_TO_CREATE, ///< To write a file that does not exist yet.
    FILE_TO_APPEND, ///< To write at the end of one, which is made if need be.
} file_mode;

/// Opens a file of bytes, or returns NULL. While it is open it can still be renamed and removed.
FILE *file_open(const char *path, file_mode mode);

/// Gives an open file the permissions of the one at `model`, where the system has such bits.
void file_copy_permissions(FILE *file, const char *model);

/// Waits until all that has been flushed is on the disk.
bool file_sync(FILE *file);

bool file_truncate(FILE *file, uint64_t size);

/// Claims a file until it is closed. False only if another process has claimed it, since some
/// shared file systems have no locks at all.
bool file_claim(FILE *file);

/// Renames a file in one step, in place of any that is at `to`.
bool file_replace(const char *from, const char *to);

/// Removes a file or an empty folder.
bool file_remove(const char *path);

/// A file's contents, mapped for reading. It holds no descriptor, so there can be thousands.
typedef struct file_view {
    const char *text; ///< No zero byte ends it.
    size_t size;
} file_view;

bool file_map(const char *path, file_view *view);

/// Allowed after a failure too, and on all zeros.
void file_unmap(file_view view);

/// Makes one folder, unless something of that name is there.
bool folder_make(const char *path);

/// Makes a new folder among the system's temporary files, and gives its path to free, or NULL.
char *folder_make_temporary(void);

/// Calls `visit` with each name in a folder, "." and ".." among them, in no set order.
bool folder_visit(const char *path, void (*visit)(void *user, const char *name), void *user);

/// The absolute path of something that exists, with no links in it and with "/" between its names,
/// for the caller to free; or NULL.
char *path_resolve(const char *path);

/// The characters that can stand between the names in a path.
extern const char PATH_SEPARATORS[];

/// The length of the root that a path starts with, such as "/" or "C:\". 0 if it has none.
size_t path_root_length(const char *path);

#endif
