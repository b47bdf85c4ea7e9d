/// Files that are built into the library. Each table ends with a record that has no path.
#ifndef MW_SCRIPT_VM_EMBEDDED_H
#define MW_SCRIPT_VM_EMBEDDED_H

#include <string.h>

typedef struct mw_embedded_file {
    const char *path;
    const unsigned char *text;
    size_t size;
} mw_embedded_file;

/// Such as "prelude/host.lua".
extern const mw_embedded_file mw_prelude_files[];

/// The stock scripts/, and what the simulation reads of assets/. Empty in the command, which reads
/// them from disk, and so need not be linked again whenever one is edited.
extern const mw_embedded_file mw_stock_files[];

/// The file with that path, or NULL.
static inline const mw_embedded_file *mw_embedded_find(const mw_embedded_file *files,
                                                       const char *path)
{
    for (; files->path; files++)
        if (strcmp(files->path, path) == 0)
            return files;
    return NULL;
}

#endif
