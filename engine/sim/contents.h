/// What a snapshot holds, in order. These run as the work of an mw_script_archive.
#ifndef MW_SIM_CONTENTS_H
#define MW_SIM_CONTENTS_H

#include "sim/world.h"
#include "world/archive.h"

/// All of a world. One that is read into must be empty, with its program installed.
void mw_archive_world(mw_state_archive *archive, mw_world *world);

/// The entity `archive->body`, with its markers and queued effects. Reading sets that member as
/// soon as there is an entity to remove if the rest fails.
void mw_archive_one_entity(mw_state_archive *archive, mw_world *world);

/// The queued effects of the world, or of the one entity.
void mw_archive_effects(mw_state_archive *archive, mw_world *world);

/// The part of a whole world that holds scripts' values: all but the terrain and the engine's
/// counts.
void mw_archive_inhabitants(mw_state_archive *archive, mw_world *world);

#endif
