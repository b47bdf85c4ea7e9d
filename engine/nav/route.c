#include "nav/route.h"

enum {
    LONGEST_SHORTCUT = 32, ///< In nodes.
    WIDEST_SEALED = 4,     ///< No destination with a larger `within` is tested for being sealed.
};

/// Paths end this far inside `within`, so that the mob is there before it has to stop.
#define WELL_WITHIN 0.9

// Finds the last move from a spot to the destination, if that is close by.
static bool find_end(const mw_gait *gait, mw_spot spot, const mw_destination *goal,
                     mw_waypoint *end)
{
    mw_vec3 centre = mw_spot_point(gait, spot), gap = mw_subtract(goal->point, centre);
    double reach = goal->within + 1;
    if (fabs(gap.x) > reach || fabs(gap.z) > reach || fabs(gap.y) > reach)
        return false;
    mw_stance stance;
    if (!mw_ground_stance(gait, spot, 0, &stance))
        return false;
    bool afloat = stance.support == MW_IN_ELEMENT;
    mw_destination inner = {goal->point, goal->within * WELL_WITHIN};
    // The body is free to stand anywhere inside its footprint.
    mw_vec3 slack = {gait->build.x.slack, 0, gait->build.z.slack};
    mw_vec3 nearest = mw_add(centre, mw_lowest(mw_highest(gap, mw_scale(slack, -1)), slack));
    nearest = mw_box_clamp(gait->bounds, nearest);
    *end = (mw_waypoint){nearest, stance.toll, afloat ? MW_WAY_GLIDE : MW_WAY_WALK};
    if (mw_is_there(gait->kind, nearest, &inner))
        return true;
    end->point = (mw_vec3){goal->point.x, afloat ? goal->point.y : centre.y, goal->point.z};
    end->way = afloat ? MW_WAY_SOAR : MW_WAY_STRAIGHT;
    return fabs(gap.x) <= 1 && fabs(gap.z) <= 1 && fabs(gap.y) <= 1 &&
           mw_is_there(gait->kind, end->point, &inner) &&
           mw_ground_is_straight(gait, centre, end->point, afloat, 0, stance.toll);
}

mw_route mw_route_find(mw_state *state, mw_router *router, const mw_gait *gait,
                       const mw_stance *start, const mw_destination *goal, int limit)
{
    mw_search *search = &router->search;
    mw_search_reset(search);
    mw_search_seed(state, search, start, false);
    mw_route route = {MW_ROUTE_EXHAUSTED, .last = MW_NO_NODE};
    double least = INFINITY;
    for (int32_t number; (number = mw_search_take(state, search)) != MW_NO_NODE;) {
        mw_spot spot = search->nodes.items[number].spot;
        if (find_end(gait, spot, goal, &route.end))
            return (mw_route){MW_ROUTE_FOUND, number, route.end};
        double squared = mw_distance_squared(mw_spot_point(gait, spot), goal->point);
        if (squared < least) {
            least = squared;
            route.last = number;
        }
        if (search->visited >= limit) {
            route.result = MW_ROUTE_CUT_SHORT;
            break;
        }
        mw_search_expand(state, search, gait, number, &goal->point);
    }
    return route;
}

// Whether the waypoints between two can be left out.
static bool is_shortcut(const mw_gait *gait, const mw_waypoint *from, const mw_waypoint *to)
{
    bool afloat = from[1].way == MW_WAY_GLIDE;
    float toll = from->toll;
    for (const mw_waypoint *next = from + 1; next <= to; next++) {
        if (afloat ? next->way != MW_WAY_GLIDE
                   : next->way != MW_WAY_WALK || next->point.y != from->point.y)
            return false;
        toll = fminf(toll, next->toll);
    }
    // Keeping off corners leaves room for a mob that is not quite on the line.
    double margin = mw_min(gait->build.x.slack, gait->build.z.slack) / 2;
    return mw_ground_is_straight(gait, from->point, to->point, afloat, margin, toll);
}

// How many waypoints ahead the mob can go straight, of `left`. It doubles and then halves its
// stride, so that a long line takes few tests.
static size_t longest_shortcut(const mw_gait *gait, const mw_waypoint *from, size_t left)
{
    size_t best = 1;
    bool growing = true;
    for (size_t stride = 1; stride > 0; stride = growing ? stride * 2 : stride / 2) {
        size_t next = best + stride;
        if (next <= left && next <= LONGEST_SHORTCUT && is_shortcut(gait, from, from + next))
            best = next;
        else
            growing = false;
    }
    return best;
}

bool mw_route_trace(mw_state *state, mw_router *router, const mw_gait *gait, const mw_route *route)
{
    const mw_node *nodes = router->search.nodes.items;
    size_t count = 0;
    for (int32_t number = route->last; number != MW_NO_NODE; number = nodes[number].parent)
        count++;
    if (count == 0 ||
        !mw_state_allocated(state, MW_RESERVE(state->memory, router->path, count + 1)))
        return false;
    mw_waypoint *path = router->path.items, *place = path + count;
    for (int32_t number = route->last; number != MW_NO_NODE; number = nodes[number].parent)
        *--place = (mw_waypoint){mw_spot_point(gait, nodes[number].spot), nodes[number].toll,
                                 (mw_way)nodes[number].way};
    size_t kept = 1;
    for (size_t i = 0; i + 1 < count;) {
        size_t length = longest_shortcut(gait, &path[i], count - 1 - i);
        i += length;
        path[kept] = path[i];
        if (length > 1)
            path[kept].way = path[i].way == MW_WAY_GLIDE ? MW_WAY_SOAR : MW_WAY_STRAIGHT;
        kept++;
    }
    if (route->result == MW_ROUTE_FOUND)
        path[kept++] = route->end;
    router->path.count = kept;
    return true;
}

static void seed_column(mw_state *state, mw_search *search, const mw_gait *gait, mw_spot spot,
                        const mw_destination *goal)
{
    mw_stance stances[MW_MAX_STANCES];
    mw_waypoint end;
    double reach = goal->within + 1;
    int count = mw_ground_column(gait, spot.x, spot.z, spot.y - reach, spot.y + reach, 0, stances);
    for (int i = 0; i < count; i++)
        if (find_end(gait, stances[i].spot, goal, &end))
            mw_search_seed(state, search, &stances[i], false);
}

bool mw_route_is_sealed(mw_state *state, mw_router *router, const mw_gait *gait,
                        const mw_stance *start, const mw_destination *goal)
{
    if (goal->within > WIDEST_SEALED)
        return false;
    mw_search *search = &router->search;
    mw_search_reset(search);
    mw_spot home = mw_spot_near(gait, goal->point);
    int reach = (int)goal->within + 2;
    int wide = gait->locked_axes & MW_AXIS_X ? 0 : reach;
    int deep = gait->locked_axes & MW_AXIS_Z ? 0 : reach;
    for (int z = -deep; z <= deep; z++)
        for (int x = -wide; x <= wide; x++)
            seed_column(state, search, gait, (mw_spot){home.x + x, home.z + z, home.y}, goal);
    while (mw_search_step_back(state, search, gait))
        if (search->visited >= MW_QUICK_NODES)
            return false;
    return !mw_search_find(search, start->spot);
}
