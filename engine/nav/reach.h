/// Whether there is a way, answered from what earlier questions have found out.
///
/// Two floods spread over islands: one downstream from the start, and one upstream from the goal.
/// Islands that they find joined both ways become one *region*. A flood that runs dry has filled a
/// *pen*, which no way leaves, or which none enters. Most questions are then settled by comparing
/// the regions and the pens of their two ends. All this is forgotten when a cluster is dropped.
///
/// The answer is no just when one end lies in a pen, without the other, that is within a limit of
/// bulk. That is a fact about the blocks alone, so it is the same whatever has been found out.
#ifndef MW_NAV_REACH_H
#define MW_NAV_REACH_H

#include "nav/goal_area.h"

/// False if there is no way from a node to the goal. True if there is one, or if both ends lie in
/// more ground than a flood may cover. It may be asked once in a search, which it does not disturb.
bool mw_reach_is_open(mw_search *search, mw_vertex start, const mw_goal_area *area);

/// The same from a stance, with no search under way.
bool mw_reach_exists(mw_state *state, mw_search *search, const mw_gait *gait, mw_spot start,
                     const mw_destination *goal);

#endif
