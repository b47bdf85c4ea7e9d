/// Goals, actions and markers in an archive.
#ifndef MW_AI_ARCHIVE_H
#define MW_AI_ARCHIVE_H

#include "ai/ai.h"
#include "world/archive.h"

/// The own action, the journey and the goals of `archive->body`, which is a mob.
void mw_archive_brain(mw_state_archive *archive, mw_ai *ai);

/// The markers of the world, or of the one entity. Their goals must have been read.
void mw_archive_markers(mw_state_archive *archive, mw_ai *ai);

/// All of the AI but the mobs' brains, which must have been read.
extern const mw_record mw_ai_record;

/// Stops the goals that were read as running, but whose flags or actions have changed since. The
/// code that they started under is gone, so they get the new code's `stop`.
void mw_stop_outdated_goals(mw_ai *ai, mw_body *body);

/// The same for every entity, and for the scene's task.
void mw_stop_all_outdated(mw_ai *ai);

// The rest is shared with archive_tasks.c. `depth` is how many performances a run lies in.

/// A run of `action`, or the lack of one. When reading, `action` may be NULL or have another shape
/// now: the run is then passed over, and the result is false.
bool mw_archive_run(mw_state_archive *archive, mw_ai *ai, mw_action *action, struct mw_run **run,
                    int depth);

/// The tasks of a run of `size` nodes. It is NULL if it is being passed over.
void mw_archive_tasks(mw_state_archive *archive, mw_ai *ai, struct mw_run *run, int size,
                      int depth);

/// The `scene` of an mw_ai.
mw_codec mw_as_scene_task;

#endif
