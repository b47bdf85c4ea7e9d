#include "nav/goal_area.h"

enum { HORIZON = 128 }; ///< In clusters.

mw_goal_area mw_goal_area_of(const mw_gait *gait, const mw_destination *goal)
{
    double reach = mw_min(goal->within, 2 * MW_MAX_COORDINATE) + 1;
    mw_vec3 corner =
        mw_subtract(goal->point, (mw_vec3){gait->build.x.centre, 0, gait->build.z.centre});
    mw_box box = mw_box_grow((mw_box){corner, corner}, reach);
    mw_vec3 min = mw_limit(box.min, INT32_MAX / 2), max = mw_limit(box.max, INT32_MAX / 2);
    mw_cell_box cells = {{-mw_floor(-min.x), mw_floor(min.y), -mw_floor(-min.z)},
                         {mw_floor(max.x), mw_floor(max.y + MW_LEVEL), mw_floor(max.z)}};
    mw_spot own = mw_spot_near(gait, gait->at);
    if (gait->locked_axes & MW_AXIS_X)
        cells.min[0] = cells.max[0] = own.x;
    if (gait->locked_axes & MW_AXIS_Z)
        cells.min[2] = cells.max[2] = own.z;
    return (mw_goal_area){goal, cells, mw_clusters_of(cells, mw_cluster_shift(gait->kind))};
}

bool mw_goal_area_is_distant(const mw_goal_area *area, const mw_cluster *from)
{
    mw_cell_box near = area->places;
    for (int axis = 0; axis < 3; axis++) {
        near.min[axis] -= HORIZON;
        near.max[axis] += HORIZON;
    }
    return !mw_cells_hold(&near, from->place);
}

void mw_goal_area_mark(const mw_goal_area *area, const mw_search *search, mw_cluster *cluster)
{
    int low[3], high[3];
    for (int axis = 0; axis < 3; axis++) {
        int last = (axis == 1 ? MW_CLUSTER_HEIGHT : 1 << cluster->shift) - 1;
        low[axis] = mw_cells_left_out(area->cells.min[axis] - cluster->corner[axis]);
        high[axis] = last - mw_cells_left_out(cluster->corner[axis] + last - area->cells.max[axis]);
        if (low[axis] > high[axis])
            return;
    }
    if (cluster->goal_search == search->stamp)
        return;
    cluster->goal_search = search->stamp;
    for (int z = low[2]; z <= high[2]; z++) {
        const uint16_t *row = &cluster->columns[z << cluster->shift];
        for (uint32_t node = row[low[0]]; node < row[high[0] + 1]; node++) {
            uint64_t *mark = &cluster->islands[cluster->nodes[node].island].marks[MW_AT_GOAL];
            mw_waypoint end;
            if (*mark != search->stamp &&
                mw_find_end(search->gait, cluster, node, area->goal, &end))
                *mark = search->stamp;
        }
    }
    mw_cluster_mark(cluster, MW_AT_GOAL, search->stamp, true);
}
