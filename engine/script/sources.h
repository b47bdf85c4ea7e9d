/// Finding and reading the files that scripts are made of, and noticing when they change.
#ifndef MW_SCRIPT_SOURCES_H
#define MW_SCRIPT_SOURCES_H

#include "base/array.h"

#include <lua.h>

/// A path that was looked at, whether a file was there or not.
typedef struct mw_source {
    char *path;
    uint64_t digest;
    bool current; ///< The latest load looked at it too.
} mw_source;

typedef struct mw_sources {
    char *project_dir, *stock_dir; ///< Either may be NULL.
    MW_ARRAY(mw_source) files;
} mw_sources;

/// Takes every known file as it is now, as a load begins.
void mw_sources_begin(mw_sources *sources);

/// Forgets the files that a load which worked did not look at.
void mw_sources_prune(mw_sources *sources, mw_memory *memory);

void mw_sources_free(mw_sources *sources, mw_memory *memory);

/// The prelude's `read_script` and `read_clips`.
int mw_lua_read_script(lua_State *L);
int mw_lua_read_clips(lua_State *L);

#endif
