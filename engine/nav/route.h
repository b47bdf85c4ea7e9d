/// One mob's own search for a path. Each call runs to its end, so nothing here lasts beyond a tick.
#ifndef MW_NAV_ROUTE_H
#define MW_NAV_ROUTE_H

#include "nav/search.h"

/// Most searches end within this many nodes.
enum { MW_QUICK_NODES = 256 };

/// Where a mob is bound, in cells.
typedef struct mw_destination {
    mw_vec3 point;
    double within;
} mw_destination;

typedef struct mw_waypoint {
    mw_vec3 point; ///< In cells.
    float toll;
    mw_way way; ///< How it is reached from the one before.
} mw_waypoint;

/// Memory that every route uses in turn.
typedef struct mw_router {
    mw_search search;
    MW_ARRAY(mw_waypoint) path;
} mw_router;

typedef enum mw_route_result {
    MW_ROUTE_FOUND,
    MW_ROUTE_EXHAUSTED, ///< Every spot that can be reached has been tried.
    MW_ROUTE_CUT_SHORT,
} mw_route_result;

typedef struct mw_route {
    mw_route_result result;
    int32_t last;    ///< The node that is there, or the nearest to it.
    mw_waypoint end; ///< If it was found, the move from that node to the very place.
} mw_route;

/// Whether feet at a point count as being there.
MW_INLINE bool mw_is_there(const mw_kind *kind, mw_vec3 at, const mw_destination *goal)
{
    mw_vec3 gap = mw_subtract(goal->point, at);
    double height = mw_max(goal->within, kind->flies || kind->swims ? 0.5 : 1 - MW_LEVEL);
    return gap.x * gap.x + gap.z * gap.z <= goal->within * goal->within && fabs(gap.y) <= height;
}

/// Searches from a stance, visiting at most `limit` nodes.
mw_route mw_route_find(mw_state *state, mw_router *router, const mw_gait *gait,
                       const mw_stance *start, const mw_destination *goal, int limit);

/// Smooths the route just found into `router->path`, which begins with its start. False if memory
/// ran out.
bool mw_route_trace(mw_state *state, mw_router *router, const mw_gait *gait, const mw_route *route);

/// Whether a quick search back from a destination shows that it is shut off from a stance.
bool mw_route_is_sealed(mw_state *state, mw_router *router, const mw_gait *gait,
                        const mw_stance *start, const mw_destination *goal);

#endif
