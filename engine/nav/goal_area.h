/// The clusters and islands in which a search may end.
#ifndef MW_NAV_GOAL_AREA_H
#define MW_NAV_GOAL_AREA_H

#include "nav/destination.h"
#include "nav/search.h"

typedef struct mw_goal_area {
    const mw_destination *goal;
    mw_cell_box cells;  ///< The footprints that may be near enough,
    mw_cell_box places; ///< and their clusters.
} mw_goal_area;

mw_goal_area mw_goal_area_of(const mw_gait *gait, const mw_destination *goal);

/// Whether it is too far from a cluster for the whole way to be searched at once.
bool mw_goal_area_is_distant(const mw_goal_area *area, const mw_cluster *from);

/// Marks as MW_AT_GOAL the islands of a cluster from which the goal is reached without leaving it.
void mw_goal_area_mark(const mw_goal_area *area, const mw_search *search, mw_cluster *cluster);

/// Whether an island is one of those.
MW_INLINE bool mw_goal_area_holds(const mw_goal_area *area, const mw_search *search,
                                  mw_cluster *cluster, const mw_island *island)
{
    if (mw_cells_hold(&area->places, cluster->place))
        mw_goal_area_mark(area, search, cluster);
    return island->marks[MW_AT_GOAL] == search->stamp;
}

#endif
