#include "nav/reach.h"

#include "nav/frontier.h"

enum {
    MOST_BULK = MW_ATLAS_BYTES / 2, ///< Of the clusters that one flood covers.
    MOST_BULK_IF_DISTANT = 4 << 20,
    MOST_PENS = 64,
    SMALLEST_PEN = 4, ///< Fewer islands are flooded again, and do not use up a bit.
};

/// In cells. No flood starts from a goal with a larger `within`.
#define WIDEST_FLOODED 16.0

typedef struct question {
    mw_search *search;
    const mw_goal_area *area;
    size_t most_bulk;
    bool is_met; ///< A way has been found.
    struct {
        mw_island *source; ///< The first island of the flood.
        mw_vec3 place;     ///< In clusters: where that is.
        size_t bulk;
    } ends[2];
} question;

static mw_island *island_at(const question *q, mw_vertex vertex)
{
    mw_island *island = &vertex.cluster->islands[vertex.index];
    if (island->findings.era != q->search->graph->era)
        island->findings = (mw_findings){.era = q->search->graph->era};
    return island;
}

static mw_island *region_of(mw_island *island)
{
    for (mw_island *leader; (leader = island->findings.leader); island = leader)
        if (leader->findings.leader)
            leader = island->findings.leader = leader->findings.leader;
    return island;
}

static void unite(mw_island *known, mw_island *other)
{
    known = region_of(known);
    other = region_of(other);
    if (known == other)
        return;
    other->findings.leader = known;
    for (int direction = 0; direction < 2; direction++)
        known->findings.is_vast[direction] |= other->findings.is_vast[direction];
}

static mw_vec3 point_of(const int place[3])
{
    return (mw_vec3){place[0], place[1], place[2]};
}

// Brings a flood to an island.
static void flow(question *q, int direction, mw_vertex vertex)
{
    mw_search *search = q->search;
    mw_flood *flood = &search->floods[direction];
    mw_cluster *cluster = vertex.cluster;
    mw_island *island = island_at(q, vertex), *far_end = q->ends[!direction].source;
    if (island->marks[direction] == search->stamp)
        return;
    island->marks[direction] = search->stamp;
    if (!q->ends[direction].source)
        q->ends[direction].source = island;
    if (cluster->floods[direction] != search->stamp && q->ends[direction].bulk <= q->most_bulk)
        q->ends[direction].bulk += mw_search_bulk(search, cluster);
    cluster->floods[direction] = search->stamp;
    q->is_met |=
        island->marks[!direction] == search->stamp ||
        (far_end && region_of(island) == region_of(far_end)) ||
        (direction == MW_DOWNSTREAM && mw_goal_area_holds(q->area, search, cluster, island));
    mw_memory *memory = search->state->memory;
    if (!mw_state_allocated(search->state, MW_RESERVE(memory, flood->open, flood->open.count + 1) &&
                                               MW_PUSH(memory, flood->islands, vertex))) {
        q->is_met = true;
        return;
    }
    double squared = mw_distance_squared(point_of(cluster->place), q->ends[!direction].place);
    mw_frontier_lift(flood->open.items, flood->open.count++,
                     (uint64_t)(MW_COST_OF_CELL * sqrt(squared)) << 32 |
                         (flood->islands.count - 1));
}

static void flow_through(question *q, int direction, mw_vertex from, const mw_portal *portal)
{
    mw_spot spot = from.cluster->outside[portal->link.to - from.cluster->node_count];
    int shift = from.cluster->shift;
    mw_cluster *cluster = mw_search_cluster(
        q->search, (int[]){spot.x >> shift, mw_cluster_level(spot.y), spot.z >> shift});
    int node = cluster ? mw_cluster_find(cluster, spot) : -1;
    q->is_met |= !cluster; // Memory ran out.
    if (node < 0)
        return;
    mw_vertex to = {cluster, cluster->nodes[node].island};
    if (portal->link.way && portal->link.back)
        unite(island_at(q, from), island_at(q, to));
    flow(q, direction, to);
}

// Takes a flood on from the island that is nearest to the other end.
static void spread(question *q, int direction)
{
    mw_flood *flood = &q->search->floods[direction];
    mw_vertex from =
        flood->islands.items[(uint32_t)mw_frontier_take(flood->open.items, --flood->open.count)];
    mw_cluster *cluster = from.cluster;
    bool is_down = direction == MW_DOWNSTREAM;
    q->search->flooded++;
    for (uint32_t i = 0; i < cluster->chute_count; i++) {
        mw_chute chute = cluster->chutes[i];
        if ((is_down ? chute.from : chute.to) == from.index)
            flow(q, direction, (mw_vertex){cluster, is_down ? chute.to : chute.from});
    }
    for (uint32_t i = 0; i < cluster->portal_count; i++) {
        const mw_portal *portal = &cluster->portals[i];
        if (cluster->nodes[portal->node].island == from.index &&
            (is_down ? portal->link.way : portal->link.back))
            flow_through(q, direction, from, portal);
    }
}

static void flow_from_goal(question *q)
{
    const mw_cell_box *places = &q->area->places;
    for (int y = places->min[1]; y <= places->max[1]; y++) {
        for (int z = places->min[2]; z <= places->max[2]; z++) {
            for (int x = places->min[0]; x <= places->max[0] && !q->is_met; x++) {
                mw_cluster *cluster = mw_search_cluster(q->search, (int[]){x, y, z});
                for (uint32_t i = 0; cluster && i < cluster->island_count; i++)
                    if (mw_goal_area_holds(q->area, q->search, cluster, &cluster->islands[i]))
                        flow(q, MW_UPSTREAM, (mw_vertex){cluster, i});
            }
        }
    }
}

// Whether a known pen parts the start from every island of the goal.
static bool is_penned(const question *q)
{
    mw_vertex start = q->search->floods[MW_DOWNSTREAM].islands.items[0];
    const uint64_t *pens = island_at(q, start)->findings.pens;
    uint64_t about_start = pens[MW_DOWNSTREAM], about_goal = ~pens[MW_UPSTREAM];
    const mw_flood *goal = &q->search->floods[MW_UPSTREAM];
    for (size_t i = 0; i < goal->islands.count; i++) {
        pens = island_at(q, goal->islands.items[i])->findings.pens;
        about_start &= ~pens[MW_DOWNSTREAM];
        about_goal &= pens[MW_UPSTREAM];
    }
    return about_start || about_goal;
}

static void note_pen(const question *q, int direction)
{
    const mw_flood *flood = &q->search->floods[direction];
    if (flood->islands.count < SMALLEST_PEN)
        return;
    uint64_t bit = MW_BIT(q->search->graph->pen_counts[direction]++);
    for (size_t i = 0; i < flood->islands.count; i++)
        island_at(q, flood->islands.items[i])->findings.pens[direction] |= bit;
}

static bool is_vast(const question *q, int direction)
{
    mw_island *source = q->ends[direction].source;
    return q->ends[direction].bulk > q->most_bulk ||
           (source && region_of(source)->findings.is_vast[direction]);
}

// Spreads the floods by turns, until they meet, or one runs dry, or both are too large.
static bool race(question *q)
{
    // With several islands at the goal, it is not known which has the vast ground upstream.
    int directions = q->search->floods[MW_UPSTREAM].islands.count == 1 ? 2 : 1;
    for (bool has_spread = true; has_spread;) {
        has_spread = false;
        for (int direction = 1; direction >= 0; direction--) {
            if (q->is_met)
                return true;
            if (is_vast(q, direction))
                continue;
            if (q->search->floods[direction].open.count == 0) {
                note_pen(q, direction);
                return false;
            }
            spread(q, direction);
            has_spread = true;
        }
    }
    for (int direction = 0; direction < directions && q->most_bulk == MOST_BULK; direction++)
        region_of(q->ends[direction].source)->findings.is_vast[direction] = true;
    return true;
}

bool mw_reach_is_open(mw_search *search, mw_vertex start, const mw_goal_area *area)
{
    mw_graph *graph = search->graph;
    if (search->state->plain || graph->pen_counts[MW_DOWNSTREAM] == MOST_PENS ||
        graph->pen_counts[MW_UPSTREAM] == MOST_PENS)
        mw_graph_begin_era(graph);
    for (int direction = 0; direction < 2; direction++)
        search->floods[direction].islands.count = search->floods[direction].open.count = 0;
    bool is_distant = mw_goal_area_is_distant(area, start.cluster);
    question q = {search, area, .most_bulk = is_distant ? MOST_BULK_IF_DISTANT : MOST_BULK};
    q.ends[MW_DOWNSTREAM].place = point_of(start.cluster->place);
    q.ends[MW_UPSTREAM].place =
        mw_scale(mw_add(point_of(area->places.min), point_of(area->places.max)), 0.5);
    flow(&q, MW_DOWNSTREAM, (mw_vertex){start.cluster, start.cluster->nodes[start.index].island});
    if (area->goal->within > WIDEST_FLOODED) {
        q.ends[MW_UPSTREAM].bulk = SIZE_MAX;
        return race(&q);
    }
    flow_from_goal(&q);
    return q.is_met || ((is_distant || !is_penned(&q)) && race(&q));
}

bool mw_reach_exists(mw_state *state, mw_search *search, const mw_gait *gait, mw_spot start,
                     const mw_destination *goal)
{
    mw_goal_area area = mw_goal_area_of(gait, goal);
    return mw_search_begin(state, search, gait, start, true) &&
           mw_reach_is_open(search, mw_search_start(search), &area);
}
