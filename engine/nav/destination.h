/// Where a path leads, and how it ends. All is in cells.
#ifndef MW_NAV_DESTINATION_H
#define MW_NAV_DESTINATION_H

#include "nav/cluster.h"

typedef struct mw_destination {
    mw_vec3 point;
    double within; ///< Zero if only the stance at the point will do.
} mw_destination;

typedef struct mw_waypoint {
    mw_vec3 point;
    float toll;
    mw_way way; ///< How it is reached from the one before.
} mw_waypoint;

typedef MW_ARRAY(mw_waypoint) mw_waypoints;

/// Whether feet at a point count as being there.
MW_INLINE bool mw_is_there(const mw_kind *kind, mw_vec3 at, const mw_destination *goal)
{
    mw_vec3 gap = mw_subtract(goal->point, at);
    double height = mw_max(goal->within, kind->flies || kind->swims ? 0.5 : 1 - MW_LEVEL);
    return gap.x * gap.x + gap.z * gap.z <= goal->within * goal->within && fabs(gap.y) <= height;
}

/// Finds the last move, from a node to the destination, if that is close by.
bool mw_find_end(const mw_gait *gait, const mw_cluster *cluster, uint32_t node,
                 const mw_destination *goal, mw_waypoint *end);

#endif
