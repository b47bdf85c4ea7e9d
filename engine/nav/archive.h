/// Journeys and unfinished searches in an archive.
#ifndef MW_NAV_ARCHIVE_H
#define MW_NAV_ARCHIVE_H

#include "nav/navigator.h"
#include "world/archive.h"

void mw_archive_journey(mw_state_archive *archive, mw_navigator *navigator, mw_body *mob);

/// The mobs' journeys must have been read.
void mw_archive_navigator(mw_state_archive *archive, mw_navigator *navigator);

#endif
