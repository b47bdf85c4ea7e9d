/// The script layer's part in archiving a whole world or one entity.
///
/// An archive is a preface, which says what code the state ran under, then the names behind its
/// numbers, and then the contents.
#ifndef MW_SCRIPT_SAVE_SNAPSHOT_H
#define MW_SCRIPT_SAVE_SNAPSHOT_H

#include "script/script.h"
#include "world/archive.h"

/// Archives the contents, with `archive->scripts` ready. It may be left by a Lua error.
typedef void mw_contents_fn(mw_state_archive *archive, void *user);

/// Writes or hashes. Logs what it cannot save.
mw_status mw_script_write(mw_script *script, mw_state_archive *archive, mw_contents_fn *contents,
                          void *user);

/// Writes as a trial, and only warns of what it cannot save.
void mw_script_try_writing(mw_script *script, mw_state_archive *archive, mw_contents_fn *contents,
                           void *user);

/// Reads the preface and loads the modules that the state needs, and touches nothing of the world.
/// `scene` is loaded afresh; with NULL, the running code is used again.
mw_status mw_script_prepare_restore(mw_script *script, mw_state_archive *archive,
                                    const char *scene);

/// Installs what was prepared and reads the rest. The world must be empty. On failure, empty it.
mw_status mw_script_read_world(mw_script *script, mw_state_archive *archive,
                               mw_contents_fn *contents, void *user);

/// Reads the whole archive of one entity, under the running code.
mw_status mw_script_read_entity(mw_script *script, mw_state_archive *archive,
                                mw_contents_fn *contents, void *user);

/// The scene's path or module name, or "". It lasts as long as the running code.
const char *mw_script_scene_source(const mw_script *script);

// For the contents.

/// The kind with a number, or NULL if the running code lacks it.
const mw_kind *mw_script_kind(const mw_script *script, int number);

/// The table of `world:memory()`.
mw_ref *mw_script_world_memory(mw_script *script);

/// What has been benched for every mob.
void mw_script_archive_benches(mw_script *script, mw_state_archive *archive);

#endif
