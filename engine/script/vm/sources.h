/// Finding and reading the files that scripts are made of, and noticing when they change.
#ifndef MW_SCRIPT_VM_SOURCES_H
#define MW_SCRIPT_VM_SOURCES_H

#include "base/array.h"
#include "os/file.h"
#include "script/vm/tap.h"

#include <lua.h>

/// A path that was looked at, whether a file was there or not.
typedef struct mw_source {
    char *path;
    mw_source_kind kind;
    uint64_t digest;
    bool current; ///< The latest load looked at it too.
} mw_source;

typedef struct mw_sources {
    char *project_dir, *stock_dir; ///< Either may be NULL.
    mw_source_fn *provider;        ///< If there is one, the disk is never read.
    void *provider_user;
    const mw_source_tap *tap; ///< Or NULL.
    uint64_t versions;        ///< Loads that have worked.
    MW_ARRAY(mw_source) files;
} mw_sources;

/// Takes every known file as it is now, as a load begins.
void mw_sources_begin(mw_sources *sources);

/// Forgets the files that a load which worked did not look at.
void mw_sources_prune(mw_sources *sources, mw_memory *memory);

void mw_sources_free(mw_sources *sources, mw_memory *memory);

/// Pushes a file's contents and then the name that messages give it, or returns false if there is
/// no such file. May raise. All that can affect the simulation is read through this, so that hosts
/// can supply it and recordings can hold it.
bool mw_push_source(lua_State *L, mw_source_kind kind, const char *path);

/// The prelude's `read_script`.
int mw_lua_read_script(lua_State *L);

/// Shows `visit` the files on disk in a folder of modules or of assets. Recordings do not keep what
/// it finds, so it is only for warnings and hints.
void mw_sources_visit(const mw_sources *sources, mw_source_kind kind, const char *folder,
                      mw_name_visitor *visit, void *context);

/// The prelude's `host_functions`.
int mw_lua_host_functions(lua_State *L);

/// The prelude's `list_assets`.
int mw_lua_list_assets(lua_State *L);

#endif
