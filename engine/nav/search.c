#include "nav/search.h"

enum { CELLS_PER_WEIGHT = 32, NODES_PER_WEIGHT = 64 };

// A large body's clusters take longer to build, so each counts for more against the limits.
static int weight_of(const mw_build *build)
{
    return 1 + (int)(build->x.span * build->z.span * build->height / CELLS_PER_WEIGHT);
}

mw_cluster *mw_search_enter(mw_search *search, const int place[3])
{
    mw_state *state = search->state;
    mw_cluster *cluster = mw_graph_find(search->graph, place);
    if (MW_UNLIKELY(!cluster))
        cluster = mw_atlas_build(state, &search->atlas, search->graph, search->gait, place);
    if (!cluster || cluster->search == search->stamp)
        return cluster;
    size_t first = search->slots.count;
    size_t count = search->by_portals ? cluster->exit_count : cluster->node_count;
    if (!mw_state_allocated(state, MW_RESERVE(state->memory, search->slots, first + count + 1)))
        return NULL;
    memset(search->slots.items + first, MW_NO_VISIT, count * sizeof *search->slots.items);
    search->slots.count += count;
    int weight = weight_of(&search->gait->build);
    search->bytes += (size_t)mw_min((double)cluster->bytes * weight, MW_ATLAS_BYTES + 1.0);
    state->stats.path_nodes += (uint64_t)(weight - 1) * NODES_PER_WEIGHT;
    cluster->search = search->stamp;
    cluster->first_slot = (uint32_t)first;
    cluster->used_tick = state->tick;
    return cluster;
}

mw_vertex mw_search_find(mw_search *search, mw_spot spot)
{
    int shift = search->graph->shift;
    const int place[] = {spot.x >> shift, mw_cluster_level(spot.y), spot.z >> shift};
    mw_cluster *cluster = mw_search_enter(search, place);
    int node = cluster ? mw_cluster_find(cluster, spot) : -1;
    return (mw_vertex){node < 0 ? NULL : cluster, (uint32_t)node};
}

bool mw_search_begin(mw_state *state, mw_search *search, const mw_gait *gait, mw_spot start,
                     bool by_portals)
{
    search->visits.count = search->slots.count = search->open.count = search->flood.count = 0;
    search->state = state;
    search->gait = gait;
    search->graph = mw_atlas_open(state, &search->atlas, gait);
    search->stamp = ++search->atlas.stamp;
    search->by_portals = by_portals;
    search->bytes = 0;
    search->greed = 0;
    mw_vertex vertex = search->graph ? mw_search_find(search, start) : (mw_vertex){0};
    if (!vertex.cluster)
        return false;
    if (!by_portals)
        search->slots.items[vertex.cluster->first_slot + vertex.index] = 0;
    mw_visit first = {vertex.cluster, vertex.index, .parent = MW_NO_VISIT};
    return mw_state_allocated(state, MW_PUSH(state->memory, search->visits, first) &&
                                         MW_PUSH(state->memory, search->open, 0));
}

MW_INLINE void lift(uint64_t *heap, size_t place, uint64_t key)
{
    for (; place > 0 && key < heap[(place - 1) / 2]; place = (place - 1) / 2)
        heap[place] = heap[(place - 1) / 2];
    heap[place] = key;
}

MW_INLINE void open_visit(mw_search *search, const mw_visit *visit, mw_spot spot)
{
    mw_memory *memory = search->state->memory;
    if (MW_UNLIKELY(!MW_RESERVE(memory, search->visits, search->visits.count + 1) ||
                    !MW_RESERVE(memory, search->open, search->open.count + 1))) {
        mw_state_allocated(search->state, false);
        return;
    }
    int32_t *slot = &search->slots.items[visit->cluster->first_slot + visit->index];
    if (*slot == MW_NO_VISIT)
        *slot = (int32_t)search->visits.count++;
    search->visits.items[*slot] = *visit;
    double left = sqrt(mw_distance_squared((mw_vec3){spot.x, spot.y, spot.z}, search->aim));
    uint64_t promise = visit->cost + (uint32_t)mw_min(left * search->greed, MW_DEAREST_WAY);
    lift(search->open.items, search->open.count++, promise << 32 | (uint32_t)*slot);
}

void mw_search_open(mw_search *search, const mw_visit *visit, mw_spot spot)
{
    open_visit(search, visit, spot);
}

int32_t mw_search_take(mw_search *search)
{
    uint64_t *heap = search->open.items;
    while (search->open.count > 0) {
        int32_t number = (int32_t)(uint32_t)heap[0];
        // The gap sinks to the bottom with no branch to guess, and the last key seldom rises far.
        size_t count = --search->open.count, place = 0;
        for (size_t child = 1; child < count; place = child, child = 2 * child + 1) {
            child += heap[child + 1] < heap[child];
            heap[place] = heap[child];
        }
        if (place < count)
            lift(heap, place, heap[count]);
        mw_visit *visit = &search->visits.items[number];
        if (!visit->closed) {
            visit->closed = true;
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
    MW_TRIM_SCRATCH(memory, search->flood);
    mw_atlas_trim(memory, &search->atlas, since);
}

void mw_search_free(mw_memory *memory, mw_search *search)
{
    MW_RELEASE(memory, search->visits);
    MW_RELEASE(memory, search->slots);
    MW_RELEASE(memory, search->open);
    MW_RELEASE(memory, search->flood);
    mw_atlas_clear(memory, &search->atlas);
}
