#include "nav/destination.h"

#include "nav/straight.h"

/// Paths end this far inside `within`, so that the mob is there before it has to stop.
#define WELL_WITHIN 0.9

bool mw_find_end(const mw_gait *gait, const mw_cluster *cluster, uint32_t node,
                 const mw_destination *goal, mw_waypoint *end)
{
    mw_vec3 centre = mw_spot_point(gait, mw_node_spot(cluster, node));
    mw_vec3 gap = mw_subtract(goal->point, centre);
    double reach = goal->within > 0 ? goal->within + 1 : MW_LEVEL;
    if (fabs(gap.x) > reach || fabs(gap.z) > reach || fabs(gap.y) > reach)
        return false;
    const mw_node *at = &cluster->nodes[node];
    *end = (mw_waypoint){centre, at->toll, mw_way_on_level(at->support)};
    mw_destination inner = {goal->point, goal->within * WELL_WITHIN};
    if (goal->within == 0)
        return true;
    // The body is free to stand anywhere inside its footprint, unless there are parts in it.
    mw_vec3 slack = {gait->build.x.slack, 0, gait->build.z.slack};
    mw_vec3 nearest = mw_add(centre, mw_lowest(mw_highest(gap, mw_scale(slack, -1)), slack));
    nearest = mw_box_clamp(gait->bounds, nearest);
    if (mw_is_there(gait->kind, nearest, &inner)) {
        mw_extent body = mw_shaft_between(centre, nearest, gait->build.half_width, centre.y,
                                          centre.y + gait->build.height);
        mw_probe met = mw_shaft_probe(gait, &body);
        bool is_free =
            met.top == -INFINITY || met.top - centre.y <= mw_max(gait->build.step, met.slope / 2);
        if (is_free && !(met.shaped && mw_is_there(gait->kind, centre, &inner)))
            end->point = nearest;
        return is_free || mw_is_there(gait->kind, centre, &inner);
    }
    if (end->way != MW_WAY_WALK && end->way != MW_WAY_GLIDE)
        return false;
    bool afloat = end->way == MW_WAY_GLIDE;
    end->point = (mw_vec3){goal->point.x, afloat ? goal->point.y : centre.y, goal->point.z};
    end->way = afloat ? MW_WAY_SOAR : MW_WAY_STRAIGHT;
    return fabs(gap.x) <= 1 && fabs(gap.z) <= 1 && fabs(gap.y) <= 1 &&
           mw_is_there(gait->kind, end->point, &inner) &&
           mw_is_straight(gait, centre, end->point, afloat, 0, at->toll);
}
