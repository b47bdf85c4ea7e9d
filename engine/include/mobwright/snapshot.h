/// Snapshots: all of a world's state, or one entity's, as bytes. docs/formats.md has the layout.
#ifndef MOBWRIGHT_SNAPSHOT_H
#define MOBWRIGHT_SNAPSHOT_H

#include "mobwright/base.h"

/// Rises when a release changes what the same scripts, seed and inputs lead to.
enum { MW_SIMULATION_VERSION = 2 };

typedef struct mw_bytes {
    const void *data;
    size_t size;
} mw_bytes;

/// Takes a snapshot between ticks. The bytes are versioned and checksummed, and last until the next
/// call that runs scripts, takes a snapshot or hashes. Returns MW_ERR_SCRIPT if scripts hold a
/// value that cannot be saved, and logs its key path.
MW_API mw_status mw_world_snapshot(mw_world *world, mw_bytes *out);

/// Puts the world back as a snapshot has it, so that it goes on bit for bit. The bytes may be those
/// that this world has just given.
///
/// If the world has a scene loaded, that scene's running code is used, with the snapshot's seed and
/// parameters, and no module is read again. If not, the snapshot's scene is loaded. Where the code
/// differs from the snapshot's, the result is as after a reload. A map that cannot be read is
/// logged, but is no failure: the snapshot holds all of the terrain.
///
/// Returns MW_ERR_FILE if the bytes are cut, corrupt or from a later release, and MW_ERR_SCRIPT if
/// the scripts fail, pass a limit or lack a kind of entity that it holds. The cause is logged and
/// the world is unchanged. If memory runs out, or bytes with a good checksum make no sense, the
/// world may be left with no scene.
MW_API mw_status mw_world_restore(mw_world *world, mw_bytes snapshot);

/// As mw_world_restore, but loads `scene` afresh in place of any other: for a scene that has moved,
/// or a world that is running a different one.
MW_API mw_status mw_world_restore_into(mw_world *world, mw_bytes snapshot, const char *scene);

typedef struct mw_snapshot_info {
    char scene[4096]; ///< As it was given to mw_world_load.
    uint64_t seed;
    int64_t tick;
    int simulation_version;
} mw_snapshot_info;

/// Checks a world's snapshot and says what it is of. On MW_ERR_FILE `*cause` is static text.
MW_API mw_status mw_snapshot_describe(mw_bytes snapshot, mw_snapshot_info *info,
                                      const char **cause);

/// Takes a snapshot of one entity, with its goals, actions and memory, for a host that unloads a
/// region. The bytes last as mw_world_snapshot's do.
MW_API mw_status mw_entity_snapshot(mw_world *world, mw_entity entity, mw_bytes *out);

/// Brings such an entity back, under a new handle, with its key and with its timers as they stood.
/// `on_spawn` does not run again. Fails as mw_world_restore does, but the world is always
/// unchanged.
///
/// Each other entity that it knew becomes the one that now has the same key. One that had no key
/// must have the same handle, and have been spawned on the same tick and spot with the same seed.
/// All the rest are gone.
MW_API mw_status mw_entity_restore(mw_world *world, mw_bytes snapshot, mw_entity *out);

#endif
