/// A route: the portals that lead to a destination, however far. All is in cells.
#ifndef MW_NAV_ROUTE_H
#define MW_NAV_ROUTE_H

#include "nav/destination.h"
#include "nav/search.h"

typedef enum mw_route_result {
    MW_ROUTE_FOUND,
    MW_ROUTE_NONE,      ///< There is no way.
    MW_ROUTE_CUT_SHORT, ///< The search reached its limit, or the end of a stage.
} mw_route_result;

typedef struct mw_route {
    mw_route_result result;
    bool is_finished; ///< Unless it is, a higher limit might give another route.
    int32_t last;     ///< The search's visit that leads to the end, or MW_NO_VISIT.
    mw_spot nearest;  ///< If it was not found, where it ends.
    float toll;       ///< Of that spot.
} mw_route;

/// Searches from a stance, through at most `limit` portals. With no way there, the route leads as
/// near as the search has come. To a distant goal it leads only a stage of the way.
mw_route mw_route_find(mw_state *state, mw_search *search, const mw_gait *gait, mw_spot start,
                       const mw_destination *goal, int limit);

/// Lists the start of the route just found, and where it enters each cluster. False if memory ran
/// out.
bool mw_route_trace(const mw_search *search, const mw_route *route, mw_waypoints *stops);

#endif
