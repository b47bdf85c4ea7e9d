/// Archiving a whole world or one entity, with what scripts keep for it.
///
/// An archive is a preface, which says what code the state ran under, and then the state.
#ifndef MW_SCRIPT_SAVE_SNAPSHOT_H
#define MW_SCRIPT_SAVE_SNAPSHOT_H

#include "script/script.h"
#include "world/archive.h"

/// Writes or hashes the world, or with `only` one entity. Logs what it cannot save.
mw_status mw_script_write(mw_script *script, mw_state_archive *archive, mw_body *only);

/// Reads the preface and loads the modules that the state needs, and touches nothing of the world.
/// `scene` is loaded afresh; with NULL, the running code is used again.
mw_status mw_script_prepare_restore(mw_script *script, mw_state_archive *archive,
                                    const char *scene);

/// Installs what was prepared and reads the state. The world must be empty. On failure, empty it.
mw_status mw_script_read_world(mw_script *script, mw_state_archive *archive);

/// Reads a preface and an entity into the running world.
mw_status mw_script_read_entity(mw_script *script, mw_state_archive *archive, mw_entity *out);

/// The scene's path or module name, or "". It lasts as long as the running code.
const char *mw_script_scene_source(const mw_script *script);

#endif
