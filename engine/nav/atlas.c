#include "nav/atlas.h"

enum { FEWEST_BUCKETS = 64 };

// Frees the clusters of a bucket that lie in a box of places, or were last used before a tick.
static void prune(mw_memory *memory, mw_atlas *atlas, mw_graph *graph, mw_cluster **link,
                  const mw_cell_box *places, int64_t since)
{
    while (*link) {
        mw_cluster *cluster = *link;
        if (places ? !mw_cells_hold(places, cluster->place) : cluster->used_tick >= since) {
            link = &cluster->next;
            continue;
        }
        *link = cluster->next;
        graph->count--;
        mw_graph_begin_era(graph);
        atlas->bytes -= cluster->bytes;
        mw_free(memory, cluster, cluster->bytes);
    }
}

static void forget_in(mw_memory *memory, mw_atlas *atlas, mw_graph *graph, mw_cell_box cells)
{
    mw_cell_box places = mw_clusters_touched(&graph->body.build, graph->shift, cells);
    if (mw_cell_count(places) > (double)graph->buckets.count) {
        for (size_t i = 0; i < graph->buckets.count; i++)
            prune(memory, atlas, graph, &graph->buckets.items[i], &places, 0);
        return;
    }
    for (int y = places.min[1]; y <= places.max[1]; y++)
        for (int z = places.min[2]; z <= places.max[2]; z++)
            for (int x = places.min[0]; x <= places.max[0]; x++)
                prune(memory, atlas, graph, mw_graph_bucket(graph, (int[]){x, y, z}), &places, 0);
}

void mw_atlas_forget(mw_memory *memory, mw_atlas *atlas, mw_cell_box cells)
{
    for (size_t i = 0; i < atlas->graphs.count; i++)
        forget_in(memory, atlas, &atlas->graphs.items[i], cells);
}

void mw_atlas_trim(mw_memory *memory, mw_atlas *atlas, int64_t since)
{
    size_t kept = 0;
    for (size_t i = 0; i < atlas->graphs.count; i++) {
        mw_graph *graph = &atlas->graphs.items[i];
        for (size_t bucket = 0; bucket < graph->buckets.count; bucket++)
            prune(memory, atlas, graph, &graph->buckets.items[bucket], NULL, since);
        if (graph->count > 0)
            atlas->graphs.items[kept++] = *graph;
        else
            MW_RELEASE(memory, graph->buckets);
    }
    atlas->graphs.count = kept;
    if (kept == 0) {
        MW_RELEASE(memory, atlas->graphs);
        mw_workshop_free(memory, &atlas->workshop);
    }
}

void mw_atlas_clear(mw_memory *memory, mw_atlas *atlas)
{
    mw_atlas_trim(memory, atlas, INT64_MAX);
}

static void insert(mw_graph *graph, mw_cluster *cluster)
{
    mw_cluster **bucket = mw_graph_bucket(graph, cluster->place);
    cluster->next = *bucket;
    *bucket = cluster;
}

static bool set_buckets(mw_memory *memory, mw_graph *graph, size_t count)
{
    mw_graph old = *graph;
    memset(&graph->buckets, 0, sizeof graph->buckets);
    if (!MW_EXTEND(memory, graph->buckets, count)) {
        *graph = old;
        return false;
    }
    for (size_t i = 0; i < old.buckets.count; i++) {
        for (mw_cluster *cluster = old.buckets.items[i], *next; cluster; cluster = next) {
            next = cluster->next;
            insert(graph, cluster);
        }
    }
    MW_RELEASE(memory, old.buckets);
    return true;
}

mw_graph *mw_atlas_open(mw_state *state, mw_atlas *atlas, const mw_gait *gait)
{
    mw_spot own = mw_spot_near(gait, gait->at);
    mw_body_class body = {gait->build, gait->bounds, gait->locked_axes & MW_AXIS_X ? own.x : 0,
                          gait->locked_axes & MW_AXIS_Z ? own.z : 0};
    if (atlas->bytes > MW_ATLAS_BYTES)
        mw_atlas_clear(state->memory, atlas);
    for (size_t i = 0; i < atlas->graphs.count; i++) {
        mw_graph *graph = &atlas->graphs.items[i];
        // NOLINTNEXTLINE: the same bits are what is wanted, and it has no padding.
        if (graph->kind == gait->kind->shared && memcmp(&graph->body, &body, sizeof body) == 0)
            return graph;
    }
    if (atlas->graphs.count == MW_MAX_GRAPHS)
        mw_atlas_clear(state->memory, atlas);
    mw_graph graph = {gait->kind->shared, body, .shift = mw_cluster_shift(gait->kind), .era = 1};
    if (!mw_state_allocated(state,
                            MW_RESERVE(state->memory, atlas->graphs, atlas->graphs.count + 1) &&
                                set_buckets(state->memory, &graph, FEWEST_BUCKETS)))
        return NULL;
    atlas->graphs.items[atlas->graphs.count] = graph;
    return &atlas->graphs.items[atlas->graphs.count++];
}

mw_cluster *mw_atlas_build(mw_state *state, mw_atlas *atlas, mw_graph *graph, const mw_gait *gait,
                           const int place[3])
{
    mw_cluster *cluster = mw_cluster_build(state->memory, &atlas->workshop, gait, place);
    if (!mw_state_allocated(state, cluster))
        return NULL;
    if (2 * ++graph->count > graph->buckets.count)
        set_buckets(state->memory, graph, 2 * graph->buckets.count); // The old ones still serve.
    insert(graph, cluster);
    atlas->bytes += cluster->bytes;
    return cluster;
}
