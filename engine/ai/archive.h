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

#endif
