/// Sorts out travellers that are wedged, because some are solid and cannot squeeze past.
///
/// One that is wedged makes a *claim*, and the earliest claim goes first. Whoever is in its way
/// makes room, and takes on its rank to do so, so that those behind make room in turn.
#ifndef MW_NAV_PRECEDENCE_H
#define MW_NAV_PRECEDENCE_H

#include "nav/footwork.h"

/// One look for a mob that can dodge, and goes at `speed` cells a tick. True if that has settled
/// its dodge, because it goes first or makes room.
bool mw_precedence_decide(mw_state *state, const mw_navigator *navigator, mw_footwork *footwork,
                          double speed);

#endif
