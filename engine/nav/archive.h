/// Journeys, and what they share, in an archive.
#ifndef MW_NAV_ARCHIVE_H
#define MW_NAV_ARCHIVE_H

#include "nav/journey.h"
#include "world/archive.h"

/// The journey of `archive->body`, or the lack of one.
void mw_archive_journey(mw_state_archive *archive, mw_navigator *navigator);

/// All but the journeys.
void mw_archive_navigator(mw_state_archive *archive, mw_navigator *navigator);

// For the migration from version 1 of the format.

/// No coordinate of a path is larger.
#define MW_FARTHEST_WAYPOINT (MW_MAX_COORDINATE + MW_MAX_SPEED_CELLS)

extern const mw_record mw_journey_record;

void mw_archive_old_journey(mw_state_archive *archive, mw_journey *journey);
void mw_archive_old_navigator(mw_state_archive *archive);

/// The steering of the archive's body, if it steers.
void mw_archive_steering(mw_state_archive *archive, mw_navigator *navigator);

#endif
