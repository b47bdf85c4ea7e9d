/// Giving a world its scripts from somewhere other than the disk, such as a game's own archive.
#ifndef MOBWRIGHT_SOURCE_H
#define MOBWRIGHT_SOURCE_H

#include "mobwright/base.h"

typedef enum mw_source_kind {
    MW_SOURCE_SCENE,  ///< The path that mw_world_load was given, if it ends in ".lua".
    MW_SOURCE_MODULE, ///< "mobs/zombie.lua" for the module "mobs.zombie"; or a map outside assets/.
    MW_SOURCE_ASSET,  ///< A path under assets/, such as "sprites/zombie.json".
} mw_source_kind;

/// A path that ends in this asks for the names of a folder's Tiled projects, a line each. A
/// provider need not answer it, if its scenes name their project files.
#define MW_PROJECT_FILES "*.tiled-project"

typedef struct mw_source_contents {
    const void *data;
    size_t size;
    const char *name; ///< What messages call the file. NULL means its path.
} mw_source_contents;

/// Fills in `*file` and returns true, or returns false if there is no such file. What it gives must
/// last until its next call, or until the world's call returns. It must not call into the world.
///
/// It is asked as scenes load and reload, in a tick that is the first to need a module or a clip's
/// length, and by mw_world_source_changes. Scripts choose the paths: do not trust them.
typedef bool mw_source_fn(void *user, mw_source_kind kind, const char *path,
                          mw_source_contents *file);

#endif
