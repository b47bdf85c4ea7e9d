// A best-first search over exits. A flood goes back from the destination over islands meanwhile,
// so that a place which is shut off is known to be, however large the world outside it.
#include "nav/route.h"

enum { AHEAD, AT_GOAL, BEHIND }; ///< The marks of an island.

enum {
    PORTALS_PER_ISLAND = 16, ///< The pace of the flood.
    /// With no way there, it looks through so many portals for a place that is nearer than its
    /// best.
    PATIENCE = 512,
    PATIENCE_WHEN_CLOSE = 24,
};

// In cells.
#define CLOSE 12.0
#define WIDEST_FLOODED 16.0 // No flood starts from a destination with a larger `within`.

// Overrating the distance left makes routes a little longer, and searches far shorter. Through the
// air, the way by portals is much longer than the distance.
#define GREED 1.1
#define GREED_IN_AIR 1.5
#define GREED_FOR_ANY_WAY 4.0

typedef enum flood_state { NOT_BEGUN, SPREADING, OF_NO_USE, SHUT_OFF } flood_state;

typedef struct router {
    mw_search *search;
    const mw_destination *goal;
    mw_cell_box goal_cells;  ///< The footprints that may be near enough,
    mw_cell_box goal_places; ///< and their clusters.
    flood_state flood;
    size_t flooded;
    double nearest; ///< The square of the least distance from any visit.
    int nearest_at; ///< How many visits had been made then.
} router;

static mw_cell_box footprints_near(const mw_gait *gait, const mw_destination *goal)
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
    return cells;
}

// Marks the islands of a cluster from which the goal is reached without leaving it.
static void mark_goal(const router *r, mw_cluster *cluster)
{
    const mw_search *search = r->search;
    int low[3], high[3];
    for (int axis = 0; axis < 3; axis++) {
        int last = (axis == 1 ? MW_CLUSTER_HEIGHT : 1 << cluster->shift) - 1;
        low[axis] = mw_cells_left_out(r->goal_cells.min[axis] - cluster->corner[axis]);
        high[axis] =
            last - mw_cells_left_out(cluster->corner[axis] + last - r->goal_cells.max[axis]);
        if (low[axis] > high[axis])
            return;
    }
    if (cluster->goal_search == search->stamp)
        return;
    cluster->goal_search = search->stamp;
    for (int z = low[2]; z <= high[2]; z++) {
        const uint16_t *row = &cluster->columns[z << cluster->shift];
        for (uint32_t node = row[low[0]]; node < row[high[0] + 1]; node++) {
            uint64_t *mark = &cluster->islands[cluster->nodes[node].island].marks[AT_GOAL];
            mw_waypoint end;
            if (*mark != search->stamp && mw_find_end(search->gait, cluster, node, r->goal, &end))
                *mark = search->stamp;
        }
    }
    mw_cluster_mark(cluster, AT_GOAL, search->stamp, true);
}

static void flood_island(router *r, mw_cluster *cluster, uint32_t index)
{
    mw_search *search = r->search;
    mw_island *island = &cluster->islands[index];
    if (island->marks[BEHIND] == search->stamp)
        return;
    island->marks[BEHIND] = search->stamp;
    bool listed = MW_PUSH(search->state->memory, search->flood, (mw_vertex){cluster, index});
    if (island->marks[AHEAD] == search->stamp || !mw_state_allocated(search->state, listed))
        r->flood = OF_NO_USE;
}

static void begin_flood(router *r)
{
    mw_search *search = r->search;
    const mw_cell_box *places = &r->goal_places;
    r->flood = r->goal->within <= WIDEST_FLOODED ? SPREADING : OF_NO_USE;
    for (int y = places->min[1]; r->flood == SPREADING && y <= places->max[1]; y++) {
        for (int z = places->min[2]; z <= places->max[2]; z++) {
            for (int x = places->min[0]; x <= places->max[0]; x++) {
                mw_cluster *cluster = mw_search_enter(search, (int[]){x, y, z});
                if (!cluster)
                    continue;
                mark_goal(r, cluster);
                for (uint32_t i = 0; i < cluster->island_count; i++)
                    if (cluster->islands[i].marks[AT_GOAL] == search->stamp)
                        flood_island(r, cluster, i);
            }
        }
    }
}

// Takes the flood on from one more island.
static void spread_flood(router *r)
{
    mw_search *search = r->search;
    if (r->flood == NOT_BEGUN)
        begin_flood(r);
    if (r->flood == SPREADING && r->flooded < search->flood.count) {
        mw_vertex vertex = search->flood.items[r->flooded++];
        mw_cluster *cluster = vertex.cluster;
        for (uint32_t i = 0; i < cluster->chute_count; i++)
            if (cluster->chutes[i].to == vertex.index)
                flood_island(r, cluster, cluster->chutes[i].from);
        for (uint32_t i = 0; i < cluster->portal_count; i++) {
            const mw_portal *portal = &cluster->portals[i];
            if (!portal->link.back || cluster->nodes[portal->node].island != vertex.index)
                continue;
            mw_vertex other =
                mw_search_find(search, cluster->outside[portal->link.to - cluster->node_count]);
            if (other.cluster)
                flood_island(r, other.cluster, other.cluster->nodes[other.index].island);
        }
    }
    if (r->flood == SPREADING && r->flooded == search->flood.count)
        r->flood = SHUT_OFF;
}

// Marks the islands that a visit leads to within its cluster, and has their exits measured.
static void enter_island(mw_search *search, mw_visit *visit, mw_island *island)
{
    mw_cluster *cluster = visit->cluster;
    visit->is_first = island->marks[AHEAD] != search->stamp;
    island->marks[AHEAD] = search->stamp;
    if (visit->is_first && cluster->chute_count)
        mw_cluster_mark(cluster, AHEAD, search->stamp, false);
    if (MW_LIKELY(island->measured))
        return;
    island->measured = true;
    for (uint32_t exit = 0; exit < cluster->exit_count; exit++) {
        const mw_portal *portal = &cluster->portals[exit];
        if (!portal->measured &&
            cluster->islands[cluster->nodes[portal->node].island].marks[AHEAD] == search->stamp)
            island->measured &=
                mw_cluster_measure(search->state->memory, &search->atlas.workshop, cluster, exit);
    }
    mw_state_allocated(search->state, island->measured);
}

// Opens the exits that a visit's node leads to, but for the way straight back.
static void open_exits(mw_search *search, int32_t number, const mw_spot *came_from)
{
    mw_visit from = search->visits.items[number];
    mw_cluster *cluster = from.cluster;
    const uint16_t *costs = &cluster->costs[(size_t)from.index * cluster->exit_count];
    from.cost += number > 0 ? cluster->nodes[from.index].cost : 0;
    for (uint32_t exit = 0, count = cluster->exit_count; exit < count; exit++) {
        if (costs[exit] == MW_NO_COST)
            continue;
        const mw_link *link = &cluster->portals[exit].link;
        uint32_t cost = from.cost + costs[exit] + link->length;
        if (!mw_search_is_cheaper(search, cluster, exit, cost))
            continue;
        mw_spot beyond = cluster->outside[link->to - cluster->node_count];
        if (cost < MW_DEAREST_WAY && !mw_spot_equals(beyond, *came_from))
            mw_search_open(search, &(mw_visit){cluster, exit, cost, .parent = number}, beyond);
    }
}

// Takes a visit through its exit, so that its vertex is the node beyond. False if there is none.
MW_INLINE bool go_through(mw_search *search, int32_t number, mw_spot *came_from)
{
    mw_visit *visit = &search->visits.items[number];
    const mw_cluster *cluster = visit->cluster;
    *came_from =
        mw_node_spot(cluster, number > 0 ? cluster->portals[visit->index].node : visit->index);
    if (number == 0)
        return true;
    uint32_t to = cluster->portals[visit->index].link.to;
    mw_vertex beyond = mw_search_find(search, cluster->outside[to - cluster->node_count]);
    visit->cluster = beyond.cluster;
    visit->index = beyond.index;
    return beyond.cluster;
}

static double squared_to_aim(const mw_search *search, const mw_cluster *cluster, uint32_t node)
{
    mw_spot spot = mw_node_spot(cluster, node);
    return mw_distance_squared((mw_vec3){spot.x, spot.y, spot.z}, search->aim);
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

// The flood has nothing more to show once the search has come to it.
static void keep_flooding(router *r, const mw_island *reached, bool is_due)
{
    if (r->flood == SPREADING && reached->marks[BEHIND] == r->search->stamp)
        r->flood = OF_NO_USE;
    if (is_due && r->flood < OF_NO_USE)
        spread_flood(r);
}

static mw_route run(router *r, int limit, bool wants_nearest)
{
    mw_search *search = r->search;
    mw_route route = {MW_ROUTE_NONE, true, .last = MW_NO_VISIT};
    int visited = 0;
    for (int32_t number; (number = mw_search_take(search)) != MW_NO_VISIT;) {
        mw_spot came_from;
        if (!go_through(search, number, &came_from))
            continue;
        mw_visit *visit = &search->visits.items[number];
        mw_island *island = &visit->cluster->islands[visit->cluster->nodes[visit->index].island];
        if (mw_cells_hold(&r->goal_places, visit->cluster->place))
            mark_goal(r, visit->cluster);
        if (island->marks[AT_GOAL] == search->stamp)
            return (mw_route){MW_ROUTE_FOUND, true, .last = number};
        enter_island(search, visit, island);
        note_distance(r, visit, visited);
        keep_flooding(r, island, ++visited % (wants_nearest ? PORTALS_PER_ISLAND : 2) == 0);
        if (r->flood == SHUT_OFF && (!wants_nearest || has_lost_patience(r, visited)))
            break;
        if (visited >= limit || search->bytes > MW_ATLAS_BYTES) {
            route.result = r->flood == SHUT_OFF ? MW_ROUTE_NONE : MW_ROUTE_CUT_SHORT;
            route.is_finished = false;
            break;
        }
        open_exits(search, number, &came_from);
    }
    return route;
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
    mw_vertex best = {search->visits.items[0].cluster, search->visits.items[0].index};
    double least = squared_to_aim(search, best.cluster, best.index);
    route->last = 0;
    for (size_t i = 0; i < search->visits.count; i++) {
        const mw_visit *visit = &search->visits.items[i];
        mw_cluster *cluster = visit->cluster;
        if (!visit->is_first || squared_to_cluster(search, cluster) > mw_min(least, r->nearest))
            continue;
        uint64_t stamp = ++search->atlas.stamp;
        cluster->islands[cluster->nodes[visit->index].island].marks[AHEAD] = stamp;
        mw_cluster_mark(cluster, AHEAD, stamp, false);
        for (uint32_t index = 0; index < cluster->node_count; index++) {
            const mw_node *node = &cluster->nodes[index];
            double squared = squared_to_aim(search, cluster, index);
            if (squared < least && cluster->islands[node->island].marks[AHEAD] == stamp &&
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

static bool begin(router *r, mw_state *state, const mw_gait *gait, mw_spot start, double greed)
{
    r->goal_cells = footprints_near(gait, r->goal);
    r->goal_places = mw_clusters_of(r->goal_cells, mw_cluster_shift(gait->kind));
    r->nearest = INFINITY;
    if (!mw_search_begin(state, r->search, gait, start, true))
        return false;
    mw_search_aim(r->search, r->goal->point, greed);
    return true;
}

mw_route mw_route_find(mw_state *state, mw_search *search, const mw_gait *gait, mw_spot start,
                       const mw_destination *goal, int limit)
{
    router r = {search, .goal = goal};
    if (!begin(&r, state, gait, start, gait->kind->flies ? GREED_IN_AIR : GREED))
        return (mw_route){MW_ROUTE_NONE, true, MW_NO_VISIT, start, INFINITY};
    mw_route route = run(&r, limit, true);
    if (route.result != MW_ROUTE_FOUND)
        find_nearest(&r, &route);
    return route;
}

bool mw_route_exists(mw_state *state, mw_search *search, const mw_gait *gait, mw_spot start,
                     const mw_destination *goal, int limit)
{
    router r = {search, .goal = goal};
    return begin(&r, state, gait, start, GREED_FOR_ANY_WAY) &&
           run(&r, limit, false).result == MW_ROUTE_FOUND;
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
