/// What the searches over portals and over cells have in common: the clusters that they have
/// entered, and a frontier in order of promise. Each runs to its end, so nothing here lasts.
#ifndef MW_NAV_SEARCH_H
#define MW_NAV_SEARCH_H

#include "nav/atlas.h"

enum { MW_NO_VISIT = -1, MW_DEAREST_WAY = 1 << 30 };

/// A node, or a portal, of a cluster.
typedef struct mw_vertex {
    mw_cluster *cluster; ///< NULL for none.
    uint32_t index;
} mw_vertex;

typedef struct mw_visit {
    mw_cluster *cluster;
    uint32_t index;
    uint32_t cost;  ///< Of the way from the start.
    int32_t parent; ///< The visit before it on that way.
    uint8_t way;    ///< The mw_way from there.
    bool closed;
    bool is_first; ///< No earlier visit led to its island.
} mw_visit;

/// What a search knows of a vertex. Every bit is set until it comes there.
typedef struct mw_search_slot {
    int32_t visit;
    uint32_t bound; ///< Only a way that costs less is of any use.
} mw_search_slot;

/// The islands that a flood has come to.
typedef struct mw_flood {
    MW_ARRAY(mw_vertex) islands;
    MW_ARRAY(uint64_t) open; ///< A heap: an island's distance from the other end, over its number.
} mw_flood;

typedef struct mw_search {
    mw_atlas atlas;
    MW_ARRAY(mw_visit) visits;
    MW_ARRAY(mw_search_slot) slots; ///< For each vertex of the clusters that it has entered.
    MW_ARRAY(uint64_t) open;        ///< A binary heap: a visit's promise, over its number.
    uint64_t newest; ///< The best such key since the last was taken, which stays out of the heap.
    mw_flood floods[2]; ///< By their direction.
    uint64_t flooded;   ///< How many islands they have ever spread from.

    mw_state *state;
    const mw_gait *gait;
    mw_graph *graph;
    uint64_t stamp;
    bool by_portals; ///< Its vertices are exits, and not nodes.
    int weight;   ///< A large body's clusters take longer to build, so each counts so many times.
    size_t bulk;  ///< Of the clusters that it has entered.
    mw_vec3 aim;  ///< Spots whose corners are near this are favoured,
    double greed; ///< by this much cost for each cell.
} mw_search;

/// Begins a search with a visit to the node at a spot. False if it is no stance, or memory ran out.
bool mw_search_begin(mw_state *state, mw_search *search, const mw_gait *gait, mw_spot start,
                     bool by_portals);

/// The node that it began at.
MW_INLINE mw_vertex mw_search_start(const mw_search *search)
{
    return (mw_vertex){search->visits.items[0].cluster, search->visits.items[0].index};
}

/// Has it favour what is near a point. At a `greed` of 1 it rates the distance left at its length.
MW_INLINE void mw_search_aim(mw_search *search, mw_vec3 point, double greed)
{
    const mw_build *build = &search->gait->build;
    search->aim = mw_subtract(point, (mw_vec3){build->x.centre, 0, build->z.centre});
    search->greed = greed * MW_COST_OF_CELL;
}

/// Closes the most promising open visit and returns its number, or MW_NO_VISIT.
int32_t mw_search_take(mw_search *search);

/// The cluster at a place, which is built if need be. NULL if memory ran out.
MW_INLINE mw_cluster *mw_search_cluster(mw_search *search, const int place[3])
{
    mw_cluster *cluster = mw_graph_find(search->graph, place);
    if (MW_UNLIKELY(!cluster))
        cluster = mw_atlas_build(search->state, &search->atlas, search->graph, search->gait, place);
    if (cluster)
        cluster->used_tick = search->state->tick;
    return cluster;
}

/// What a cluster counts for against the search's limits.
MW_INLINE size_t mw_search_bulk(const mw_search *search, const mw_cluster *cluster)
{
    return (size_t)mw_min((double)cluster->bulk * search->weight, MW_ATLAS_BYTES + 1.0);
}

/// Makes room for visits to a cluster that it has not entered. False if memory ran out.
bool mw_search_admit(mw_search *search, mw_cluster *cluster);

/// Has a cluster count as entered. False if memory ran out.
MW_INLINE bool mw_search_enter(mw_search *search, mw_cluster *cluster)
{
    return cluster->search == search->stamp || mw_search_admit(search, cluster);
}

/// The node at a spot.
mw_vertex mw_search_find(mw_search *search, mw_spot spot);

/// Opens a visit, at a spot, in place of any to its vertex.
void mw_search_open(mw_search *search, const mw_visit *visit, mw_spot spot);

/// Whether a vertex has not been reached at so little cost.
MW_INLINE bool mw_search_is_cheaper(const mw_search *search, const mw_cluster *cluster,
                                    uint32_t index, uint32_t cost)
{
    return cost < search->slots.items[cluster->first_slot + index].bound;
}

/// Has it never go on from a vertex.
MW_INLINE void mw_search_bar(mw_search *search, const mw_cluster *cluster, uint32_t index)
{
    mw_search_slot *slot = &search->slots.items[cluster->first_slot + index];
    slot->bound = 0;
    if (slot->visit != MW_NO_VISIT)
        search->visits.items[slot->visit].closed = true;
}

/// Opens the nodes that a visit's node has moves to, within a box of clusters.
void mw_search_spread(mw_search *search, int32_t number, const mw_cell_box *places);

/// Frees what has not been needed lately, and the clusters that have not been used since a tick.
void mw_search_trim(mw_memory *memory, mw_search *search, int64_t since);

void mw_search_free(mw_memory *memory, mw_search *search);

#endif
