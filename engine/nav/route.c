// A best-first search over exits.
#include "nav/route.h"

#include "nav/reach.h"

enum {
    /// After so many portals with no place nearer than its best, it asks whether there is a way.
    PATIENCE = 512,
    PATIENCE_WHEN_CLOSE = 24,
    STAGE = 16, ///< A route to a distant goal ends when it has come so many clusters nearer.
};

#define CLOSE 12.0 // In cells.

// Overrating the distance left makes routes a little longer, and searches far shorter. Through the
// air, the way by portals is much longer than the distance.
#define GREED 1.1
#define GREED_IN_AIR 1.5

typedef struct router {
    mw_search *search;
    mw_goal_area area;
    mw_vertex start;
    enum { NOT_ASKED, HOPEFUL, HOPELESS } outlook;
    double nearest;     ///< The square of the least distance from any visit.
    int nearest_at;     ///< How many visits had been made then.
    double near_enough; ///< The square of the distance at which a stage ends.
} router;

// Measures the exits that an island leads to, whose own islands have been marked.
MW_APART static void measure_island(mw_search *search, mw_cluster *cluster, mw_island *island)
{
    island->measured = true;
    island->first_exit = island->end_exit = 0;
    for (uint32_t exit = 0; exit < cluster->exit_count; exit++) {
        const mw_portal *portal = &cluster->portals[exit];
        const mw_island *its = &cluster->islands[cluster->nodes[portal->node].island];
        if (cluster->chute_count ? its->marks[MW_AHEAD] != search->stamp : its != island)
            continue;
        island->first_exit = island->end_exit ? island->first_exit : exit;
        island->end_exit = exit + 1;
        if (!portal->measured)
            island->measured &=
                mw_cluster_measure(search->state->memory, &search->atlas.workshop, cluster, exit);
    }
    mw_state_allocated(search->state, island->measured);
}

// Marks the islands that a visit leads to within its cluster, and has their exits measured.
static void enter_island(mw_search *search, mw_visit *visit, mw_island *island)
{
    mw_cluster *cluster = visit->cluster;
    visit->is_first = island->marks[MW_AHEAD] != search->stamp;
    island->marks[MW_AHEAD] = search->stamp;
    if (cluster->chute_count && visit->is_first)
        mw_cluster_mark(cluster, MW_AHEAD, search->stamp, false);
    if (MW_UNLIKELY(!island->measured))
        measure_island(search, cluster, island);
}

MW_INLINE mw_spot spot_beyond(const mw_cluster *cluster, uint32_t exit)
{
    return cluster->outside[cluster->portals[exit].link.to - cluster->node_count];
}

// Opens the exits that a visit's node leads to.
static void open_exits(mw_search *search, int32_t number, const mw_island *island)
{
    mw_visit from = search->visits.items[number];
    mw_cluster *cluster = from.cluster;
    const uint16_t *costs = &cluster->costs[(size_t)from.index * cluster->exit_count];
    from.cost += number > 0 ? cluster->nodes[from.index].cost : 0;
    for (uint32_t exit = island->first_exit, end = island->end_exit; exit < end; exit++) {
        uint32_t cost = from.cost + costs[exit] + cluster->portals[exit].link.length;
        if (mw_search_is_cheaper(search, cluster, exit, cost) && costs[exit] != MW_NO_COST &&
            cost < MW_DEAREST_WAY)
            mw_search_open(search, &(mw_visit){cluster, exit, cost, .parent = number},
                           spot_beyond(cluster, exit));
    }
}

// Finds where an exit leads. False if there is no node there.
MW_APART static bool find_landing(mw_search *search, const mw_cluster *cluster, uint32_t exit)
{
    mw_vertex to = mw_search_find(search, spot_beyond(cluster, exit));
    if (!to.cluster)
        return false;
    mw_spot from = mw_node_spot(cluster, cluster->portals[exit].node);
    uint32_t back = 0;
    while (back < to.cluster->exit_count && (to.cluster->portals[back].node != to.index ||
                                             !mw_spot_equals(spot_beyond(to.cluster, back), from)))
        back++;
    cluster->landings[exit] = (mw_landing){search->graph->era, to.cluster, to.index, back};
    return true;
}

// Takes a visit through its exit, so that its vertex is the node beyond. False if there is none.
MW_INLINE bool go_through(mw_search *search, mw_visit *visit)
{
    const mw_landing *landing = &visit->cluster->landings[visit->index];
    bool is_known = landing->era == search->graph->era && !search->state->plain;
    if (!(MW_LIKELY(is_known) ? mw_search_enter(search, landing->cluster)
                              : find_landing(search, visit->cluster, visit->index)))
        return false;
    visit->cluster = landing->cluster;
    visit->index = landing->node;
    // The way straight back is of no use to any visit.
    if (landing->back < landing->cluster->exit_count)
        mw_search_bar(search, landing->cluster, landing->back);
    return true;
}

static double squared_to_aim(const mw_search *search, const mw_cluster *cluster, uint32_t node)
{
    mw_spot spot = mw_node_spot(cluster, node);
    return mw_distance_squared((mw_vec3){spot.x, spot.y, spot.z}, search->aim);
}

static bool is_hopeless(router *r)
{
    if (r->outlook == NOT_ASKED)
        r->outlook = mw_reach_is_open(r->search, r->start, &r->area) ? HOPEFUL : HOPELESS;
    return r->outlook == HOPELESS;
}

static bool has_lost_patience(const router *r, int visited)
{
    return visited - r->nearest_at > (r->nearest < CLOSE * CLOSE ? PATIENCE_WHEN_CLOSE : PATIENCE);
}

static void note_distance(router *r, const mw_visit *visit, int visited)
{
    double squared = squared_to_aim(r->search, visit->cluster, visit->index);
    if (squared < r->nearest) {
        r->nearest = squared;
        r->nearest_at = visited;
    }
}

static mw_route run(router *r, int limit)
{
    mw_search *search = r->search;
    int visited = 0;
    for (int32_t number; (number = mw_search_take(search)) != MW_NO_VISIT;) {
        mw_visit *visit = &search->visits.items[number];
        if (number > 0 && !go_through(search, visit))
            continue;
        mw_island *island = &visit->cluster->islands[visit->cluster->nodes[visit->index].island];
        if (mw_goal_area_holds(&r->area, search, visit->cluster, island))
            return (mw_route){MW_ROUTE_FOUND, true, .last = number};
        enter_island(search, visit, island);
        note_distance(r, visit, visited++);
        if (has_lost_patience(r, visited) && is_hopeless(r))
            break;
        if (r->nearest < r->near_enough || search->bulk > MW_ATLAS_BYTES ||
            visited >= search->state->rules.navigation.search_nodes)
            return (mw_route){MW_ROUTE_CUT_SHORT, true, .last = MW_NO_VISIT};
        if (visited >= limit)
            return (mw_route){MW_ROUTE_CUT_SHORT, false, .last = MW_NO_VISIT};
        open_exits(search, number, island);
    }
    r->outlook = HOPELESS;
    return (mw_route){MW_ROUTE_NONE, true, .last = MW_NO_VISIT};
}

static double squared_to_cluster(const mw_search *search, const mw_cluster *cluster)
{
    mw_vec3 corner = {cluster->corner[0], cluster->corner[1], cluster->corner[2]};
    double last = (1 << cluster->shift) - 1;
    mw_box box = {corner, mw_add(corner, (mw_vec3){last, MW_CLUSTER_HEIGHT, last})};
    return mw_distance_squared(mw_box_clamp(box, search->aim), search->aim);
}

// Finds the node nearest to the goal that a visit leads to, and where a mob may well stay.
static void find_nearest(const router *r, mw_route *route)
{
    mw_search *search = r->search;
    mw_vertex best = r->start;
    double least = squared_to_aim(search, best.cluster, best.index);
    route->last = 0;
    for (size_t i = 0; i < search->visits.count; i++) {
        const mw_visit *visit = &search->visits.items[i];
        mw_cluster *cluster = visit->cluster;
        if (!visit->is_first || squared_to_cluster(search, cluster) > mw_min(least, r->nearest))
            continue;
        uint64_t stamp = ++search->atlas.stamp;
        cluster->islands[cluster->nodes[visit->index].island].marks[MW_AHEAD] = stamp;
        mw_cluster_mark(cluster, MW_AHEAD, stamp, false);
        for (uint32_t index = 0; index < cluster->node_count; index++) {
            const mw_node *node = &cluster->nodes[index];
            double squared = squared_to_aim(search, cluster, index);
            if (squared < least && cluster->islands[node->island].marks[MW_AHEAD] == stamp &&
                !isinf(node->toll) && node->support != MW_SUBMERGED) {
                least = squared;
                best = (mw_vertex){cluster, index};
                route->last = (int32_t)i;
            }
        }
    }
    route->nearest = mw_node_spot(best.cluster, best.index);
    route->toll = best.cluster->nodes[best.index].toll;
}

mw_route mw_route_find(mw_state *state, mw_search *search, const mw_gait *gait, mw_spot start,
                       const mw_destination *goal, int limit)
{
    if (!mw_search_begin(state, search, gait, start, true))
        return (mw_route){MW_ROUTE_NONE, true, MW_NO_VISIT, start, INFINITY};
    mw_search_aim(search, goal->point, gait->kind->flies ? GREED_IN_AIR : GREED);
    router r = {search, mw_goal_area_of(gait, goal), mw_search_start(search), .nearest = INFINITY};
    if (mw_goal_area_is_distant(&r.area, r.start.cluster)) {
        double left = sqrt(squared_to_aim(search, r.start.cluster, r.start.index)) -
                      (STAGE << search->graph->shift);
        r.near_enough = left * left;
    }
    mw_route route = run(&r, limit);
    if (route.result == MW_ROUTE_FOUND)
        return route;
    find_nearest(&r, &route);
    if (route.is_finished && mw_spot_equals(route.nearest, start) && is_hopeless(&r))
        route.result = MW_ROUTE_NONE;
    return route;
}

bool mw_route_trace(const mw_search *search, const mw_route *route, mw_waypoints *stops)
{
    const mw_visit *visits = search->visits.items;
    size_t count = 0;
    for (int32_t number = route->last; number != MW_NO_VISIT; number = visits[number].parent)
        count++;
    if (!mw_state_allocated(search->state, MW_RESERVE(search->state->memory, *stops, count)))
        return false;
    stops->count = count;
    for (int32_t number = route->last; number != MW_NO_VISIT; number = visits[number].parent) {
        mw_spot spot = mw_node_spot(visits[number].cluster, visits[number].index);
        stops->items[--count] = (mw_waypoint){.point = mw_spot_point(search->gait, spot)};
    }
    return true;
}
