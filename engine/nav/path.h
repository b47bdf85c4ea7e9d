/// A path: the moves themselves, for the stretch of a route that a mob has come to. All is in
/// cells.
#ifndef MW_NAV_PATH_H
#define MW_NAV_PATH_H

#include "nav/destination.h"
#include "nav/search.h"

/// Finds the moves from a stance to a destination, within a box of clusters, and lists them after
/// that stance. False if there are none, or memory ran out.
bool mw_path_find(mw_state *state, mw_search *search, const mw_gait *gait, mw_spot start,
                  const mw_destination *goal, const mw_cell_box *places, mw_waypoints *steps);

/// Joins those moves into straight lines where it can, the first of them from the gait's `at`.
/// Unless `whole`, it stops half way: the rest is found again, with a farther aim, from there.
/// False if memory ran out.
bool mw_path_smooth(mw_state *state, const mw_gait *gait, const mw_waypoints *steps, bool whole,
                    mw_waypoints *path);

#endif
