#include "nav/search.h"

#include "nav/frontier.h"

enum { CELLS_PER_WEIGHT = 32, NODES_PER_WEIGHT = 64 };

#define NO_KEY UINT64_MAX

bool mw_search_admit(mw_search *search, mw_cluster *cluster)
{
    mw_state *state = search->state;
    size_t first = search->slots.count;
    size_t count = search->by_portals ? cluster->exit_count : cluster->node_count;
    if (!mw_state_allocated(state, MW_RESERVE(state->memory, search->slots, first + count + 1)))
        return false;
    memset(search->slots.items + first, MW_NO_VISIT, count * sizeof *search->slots.items);
    search->slots.count += count;
    search->bulk += mw_search_bulk(search, cluster);
    state->stats.path_nodes += (uint64_t)(search->weight - 1) * NODES_PER_WEIGHT;
    cluster->search = search->stamp;
    cluster->first_slot = (uint32_t)first;
    cluster->used_tick = state->tick;
    return true;
}

mw_vertex mw_search_find(mw_search *search, mw_spot spot)
{
    int shift = search->graph->shift;
    const int place[] = {spot.x >> shift, mw_cluster_level(spot.y), spot.z >> shift};
    mw_cluster *cluster = mw_search_cluster(search, place);
    int node = cluster && mw_search_enter(search, cluster) ? mw_cluster_find(cluster, spot) : -1;
    return (mw_vertex){node < 0 ? NULL : cluster, (uint32_t)node};
}

bool mw_search_begin(mw_state *state, mw_search *search, const mw_gait *gait, mw_spot start,
                     bool by_portals)
{
    search->visits.count = search->slots.count = search->open.count = 0;
    search->state = state;
    search->gait = gait;
    search->graph = mw_atlas_open(state, &search->atlas, gait);
    search->stamp = ++search->atlas.stamp;
    search->by_portals = by_portals;
    const mw_build *build = &gait->build;
    search->weight = 1 + (int)(build->x.span * build->z.span * build->height / CELLS_PER_WEIGHT);
    search->bulk = 0;
    search->greed = 0;
    mw_vertex vertex = search->graph ? mw_search_find(search, start) : (mw_vertex){0};
    if (!vertex.cluster)
        return false;
    if (!by_portals)
        search->slots.items[vertex.cluster->first_slot + vertex.index] = (mw_search_slot){0, 0};
    search->newest = 0; // The key of the first visit.
    mw_visit first = {vertex.cluster, vertex.index, .parent = MW_NO_VISIT};
    return mw_state_allocated(state, MW_PUSH(state->memory, search->visits, first));
}

MW_INLINE void open_visit(mw_search *search, const mw_visit *visit, mw_spot spot)
{
    mw_memory *memory = search->state->memory;
    if (MW_UNLIKELY(!MW_RESERVE(memory, search->visits, search->visits.count + 1) ||
                    !MW_RESERVE(memory, search->open, search->open.count + 2))) {
        mw_state_allocated(search->state, false);
        return;
    }
    mw_search_slot *slot = &search->slots.items[visit->cluster->first_slot + visit->index];
    bool is_new = slot->visit == MW_NO_VISIT;
    int32_t number = is_new ? (int32_t)search->visits.count : slot->visit;
    search->visits.count += is_new;
    *slot = (mw_search_slot){number, visit->cost};
    search->visits.items[number] = *visit;
    double left = sqrt(mw_distance_squared((mw_vec3){spot.x, spot.y, spot.z}, search->aim));
    uint64_t promise = visit->cost + (uint32_t)mw_min(left * search->greed, MW_DEAREST_WAY);
    uint64_t key = promise << 32 | (uint32_t)number, held = search->newest;
    search->newest = key < held ? key : held;
    if (held != NO_KEY)
        mw_frontier_lift(search->open.items, search->open.count++, key < held ? held : key);
}

// Takes the least key, or NO_KEY. That is often the newest, which then never enters the heap.
MW_INLINE uint64_t take_key(mw_search *search)
{
    uint64_t *heap = search->open.items, held = search->newest;
    search->newest = NO_KEY;
    if (search->open.count == 0 || held < heap[0])
        return held;
    if (held == NO_KEY)
        search->open.count--;
    else
        heap[search->open.count] = held;
    return mw_frontier_take(heap, search->open.count);
}

void mw_search_open(mw_search *search, const mw_visit *visit, mw_spot spot)
{
    open_visit(search, visit, spot);
}

int32_t mw_search_take(mw_search *search)
{
    for (uint64_t key; (key = take_key(search)) != NO_KEY;) {
        int32_t number = (int32_t)(uint32_t)key;
        mw_visit *visit = &search->visits.items[number];
        if (!visit->closed) {
            visit->closed = true;
            if (number > 0)
                search->slots.items[visit->cluster->first_slot + visit->index].bound = 0;
            search->state->stats.path_nodes++;
            return number;
        }
    }
    return MW_NO_VISIT;
}

void mw_search_spread(mw_search *search, int32_t number, const mw_cell_box *places)
{
    mw_visit from = search->visits.items[number];
    const mw_cluster *cluster = from.cluster;
    const mw_node *node = &cluster->nodes[from.index];
    const mw_link *end = cluster->links + node[1].first_link;
    int shift = cluster->shift;
    for (const mw_link *link = cluster->links + node->first_link; link < end; link++) {
        mw_vertex to = {from.cluster, link->to};
        if (link->way == MW_WAY_NONE)
            continue;
        if (MW_UNLIKELY(link->to >= cluster->node_count)) {
            mw_spot spot = cluster->outside[link->to - cluster->node_count];
            const int place[] = {spot.x >> shift, mw_cluster_level(spot.y), spot.z >> shift};
            if (!mw_cells_hold(places, place) || !(to = mw_search_find(search, spot)).cluster)
                continue;
        }
        uint32_t cost = from.cost + link->length + to.cluster->nodes[to.index].cost;
        if (mw_search_is_cheaper(search, to.cluster, to.index, cost) && cost < MW_DEAREST_WAY)
            open_visit(search, &(mw_visit){to.cluster, to.index, cost, number, .way = link->way},
                       mw_node_spot(to.cluster, to.index));
    }
}

void mw_search_trim(mw_memory *memory, mw_search *search, int64_t since)
{
    MW_TRIM_SCRATCH(memory, search->visits);
    MW_TRIM_SCRATCH(memory, search->slots);
    MW_TRIM_SCRATCH(memory, search->open);
    for (size_t i = 0; i < MW_COUNT(search->floods); i++) {
        MW_TRIM_SCRATCH(memory, search->floods[i].islands);
        MW_TRIM_SCRATCH(memory, search->floods[i].open);
    }
    mw_atlas_trim(memory, &search->atlas, since);
}

void mw_search_free(mw_memory *memory, mw_search *search)
{
    MW_RELEASE(memory, search->visits);
    MW_RELEASE(memory, search->slots);
    MW_RELEASE(memory, search->open);
    for (size_t i = 0; i < MW_COUNT(search->floods); i++) {
        MW_RELEASE(memory, search->floods[i].islands);
        MW_RELEASE(memory, search->floods[i].open);
    }
    mw_atlas_clear(memory, &search->atlas);
}
