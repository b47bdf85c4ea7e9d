/// Journeys and unfinished searches in an archive.
#ifndef MW_NAV_ARCHIVE_H
#define MW_NAV_ARCHIVE_H

#include "nav/navigator.h"
#include "world/archive.h"

/// The journey of `archive->body`, or the lack of one.
void mw_archive_journey(mw_state_archive *archive, mw_navigator *navigator);

/// All but the journeys, which must have been read.
void mw_archive_navigator(mw_state_archive *archive, mw_navigator *navigator);

// What both of those hold.

/// No coordinate of a path is larger.
#define MW_FARTHEST_WAYPOINT (MW_MAX_COORDINATE + MW_MAX_SPEED_CELLS)

enum { MW_MAX_SAVED_NODES = 1 << 26 };

extern const mw_record mw_origin_record;

/// A float from 0 to `max`, or infinity.
mw_codec mw_as_toll;

#endif
