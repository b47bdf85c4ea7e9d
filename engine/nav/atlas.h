/// The clusters that have been built, in a graph for each class of body. This is only a cache: a
/// cluster is built when a search comes to it, and is the same whenever that is.
#ifndef MW_NAV_ATLAS_H
#define MW_NAV_ATLAS_H

#include "nav/cluster.h"

enum {
    MW_MAX_GRAPHS = 256,
    /// No search takes in more bytes of clusters, and none begins with more in the atlas.
    MW_ATLAS_BYTES = 128 << 20,
};

/// All that a graph depends on, but for the blocks and the rules.
typedef struct mw_body_class {
    mw_build build;
    mw_box bounds;
    double x, z; ///< Its footprint along each axis that is locked.
} mw_body_class;

typedef struct mw_graph {
    const mw_kind *kind; ///< Only to compare: it may be gone.
    mw_body_class body;
    int shift;
    size_t count;
    MW_ARRAY(mw_cluster *) buckets; ///< A power of two of them.
    uint64_t era;      ///< It rises when what floods and searches have found may no longer hold.
    int pen_counts[2]; ///< In this era.
} mw_graph;

MW_INLINE void mw_graph_begin_era(mw_graph *graph)
{
    graph->era++;
    graph->pen_counts[MW_DOWNSTREAM] = graph->pen_counts[MW_UPSTREAM] = 0;
}

typedef struct mw_atlas {
    MW_ARRAY(mw_graph) graphs;
    size_t bytes;   ///< In clusters.
    uint64_t stamp; ///< The last that a search has marked clusters or islands with.
    mw_workshop workshop;
} mw_atlas;

/// The graph for a body, or NULL if memory ran out. Graphs and clusters from before may be gone.
mw_graph *mw_atlas_open(mw_state *state, mw_atlas *atlas, const mw_gait *gait);

/// Builds a cluster that a graph lacks. NULL if memory ran out.
mw_cluster *mw_atlas_build(mw_state *state, mw_atlas *atlas, mw_graph *graph, const mw_gait *gait,
                           const int place[3]);

MW_INLINE mw_cluster **mw_graph_bucket(const mw_graph *graph, const int place[3])
{
    uint32_t hash = (uint32_t)place[0] * 0xc13fa9a9U + (uint32_t)place[2] * 0x91e10da5U +
                    (uint32_t)place[1] * 0x6a09e667U;
    return &graph->buckets.items[(uint64_t)hash * graph->buckets.count >> 32];
}

/// The cluster at a place, if it has been built.
MW_INLINE mw_cluster *mw_graph_find(const mw_graph *graph, const int place[3])
{
    mw_cluster *cluster = *mw_graph_bucket(graph, place);
    while (cluster && (cluster->place[0] != place[0] || cluster->place[1] != place[1] ||
                       cluster->place[2] != place[2]))
        cluster = cluster->next;
    return cluster;
}

/// Drops the clusters that depend on a box of cells.
void mw_atlas_forget(mw_memory *memory, mw_atlas *atlas, mw_cell_box cells);

/// Drops those that have not been used since a tick, and the graphs that are left empty.
void mw_atlas_trim(mw_memory *memory, mw_atlas *atlas, int64_t since);

void mw_atlas_clear(mw_memory *memory, mw_atlas *atlas);

#endif
