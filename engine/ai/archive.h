/// Archiving what this layer keeps, but for goals' slots, whose state only the script layer knows.
#ifndef MW_AI_ARCHIVE_H
#define MW_AI_ARCHIVE_H

#include "ai/ai.h"
#include "nav/archive.h"

/// A run of `action`, or the lack of one. When reading, `action` may be NULL or have another shape
/// now: the run is then passed over, and the result is false.
bool mw_archive_run(mw_state_archive *archive, mw_ai *ai, mw_body *mob, mw_action *action,
                    struct mw_run **run);

/// A mob's own action, and its journey.
void mw_archive_conduct(mw_state_archive *archive, mw_ai *ai, mw_body *mob);

/// The markers of one mob, or with NULL of all. Their goals must have been read.
void mw_archive_markers(mw_state_archive *archive, mw_ai *ai, const mw_body *only);

#endif
