/// A cluster: the stances in one box of cells, the moves between them, and the portals by which a
/// body leaves or enters. It depends only on the blocks in and about that box, never on another
/// cluster, so each can be built and dropped by itself.
#ifndef MW_NAV_CLUSTER_H
#define MW_NAV_CLUSTER_H

#include "base/sort.h"
#include "nav/links.h"

enum {
    MW_COST_OF_CELL = 12, ///< Costs are whole numbers, so that their sums are exact in any order.
    MW_NO_COST = UINT16_MAX,
    MW_CLUSTER_SHIFT = 4,  ///< A cluster is 2 to this power cells wide and deep, at most,
    MW_CLUSTER_HEIGHT = 8, ///< and this many high.
};

/// A stance.
typedef struct mw_node {
    double y;
    float toll;
    uint32_t first_link; ///< Its links end where the next node's begin.
    uint16_t cost;       ///< Of entering it.
    uint16_t island;
    uint8_t x, z; ///< From the cluster's corner.
    uint8_t support;
} mw_node;

typedef struct mw_link {
    uint32_t to;       ///< A node; or, less the count of those, one of the spots `outside`.
    uint16_t length;   ///< As a cost.
    uint8_t way, back; ///< The mw_way there, and from there. One may be MW_WAY_NONE.
} mw_link;

/// One link that stands for all those between an island and one stretch of ground outside.
typedef struct mw_portal {
    uint32_t node;
    mw_link link;
    bool measured; ///< Its column of `costs` has been filled in.
} mw_portal;

/// Where a search found that an exit leads.
typedef struct mw_landing {
    uint64_t era; ///< The rest holds only while this is its graph's.
    struct mw_cluster *cluster;
    uint32_t node;
    uint32_t back; ///< The exit from there that leads straight back, or the count of them.
} mw_landing;

/// The marks of an island, which searches set to their stamps.
enum { MW_DOWNSTREAM, MW_UPSTREAM, MW_AHEAD, MW_AT_GOAL, MW_MARKS };

/// What floods have found out about an island. See nav/reach.h.
typedef struct mw_findings {
    uint64_t era;             ///< The rest holds only while this is its graph's.
    struct mw_island *leader; ///< Toward the one that stands for its region. NULL for that one.
    uint64_t pens[2];         ///< A bit for each that it lies in, by the direction of the flood.
    bool is_vast[2];          ///< A flood from its region has outgrown the limit.
} mw_findings;

/// Nodes that are joined by moves which can be made both ways, so that each leads to every other.
typedef struct mw_island {
    uint64_t marks[MW_MARKS];
    mw_findings findings;
    bool measured;                 ///< So is every exit that it leads to,
    uint32_t first_exit, end_exit; ///< and they all lie in this range.
} mw_island;

/// A move from one island to another that has no move back.
typedef struct mw_chute {
    uint16_t from, to;
} mw_chute;

/// One block of memory.
typedef struct mw_cluster {
    int place[3];  ///< In clusters.
    int corner[3]; ///< In cells.
    int shift;
    uint32_t node_count, island_count, chute_count;
    uint32_t portal_count, exit_count; ///< The portals that lead out come first.
    size_t bytes;
    size_t bulk; ///< What it counts for against limits: about its bytes, but alike on any platform.
    mw_node *nodes;
    mw_spot *outside;
    mw_island *islands;
    mw_landing *landings; ///< By exit.
    mw_link *links;
    mw_portal *portals;
    mw_chute *chutes;
    uint16_t *costs;   ///< By node and then by exit: of the cheapest way there within the cluster.
    uint16_t *columns; ///< The first node of each footprint, by z and then x; and the count.

    struct mw_cluster *next; ///< In its bucket of the graph.
    int64_t used_tick;
    uint64_t search, goal_search; ///< The last that entered it, and that looked for its goal here.
    uint32_t first_slot;          ///< In that search.
    uint64_t floods[2];           ///< The last that came to it, in each direction.
} mw_cluster;

/// Memory that is used while a cluster is built or measured.
typedef struct mw_workshop {
    MW_ARRAY(mw_stance) stances;
    MW_ARRAY(struct mw_draft_node) nodes;
    MW_ARRAY(struct mw_draft_link) links;
    MW_ARRAY(uint32_t) numbers;
    mw_keyed_array crossings, chutes;
} mw_workshop;

void mw_workshop_free(mw_memory *memory, mw_workshop *workshop);

/// A body that fills whole volumes with stances has smaller clusters.
MW_INLINE int mw_cluster_shift(const mw_kind *kind)
{
    return MW_CLUSTER_SHIFT - kind->flies;
}

/// Clusters are centred on y = 0, so that ground which rolls about there stays in one layer.
MW_INLINE int mw_cluster_level(double y)
{
    return (mw_floor(y + MW_LEVEL) + MW_CLUSTER_HEIGHT / 2) >> 3;
}

/// The clusters that hold a box of cells.
MW_INLINE mw_cell_box mw_clusters_of(mw_cell_box cells, int shift)
{
    return (mw_cell_box){
        {cells.min[0] >> shift, mw_cluster_level(cells.min[1]), cells.min[2] >> shift},
        {cells.max[0] >> shift, mw_cluster_level(cells.max[1]), cells.max[2] >> shift}};
}

/// Whether a box of cells, or of clusters, holds one.
MW_INLINE bool mw_cells_hold(const mw_cell_box *box, const int cell[3])
{
    return cell[0] >= box->min[0] && cell[0] <= box->max[0] && cell[1] >= box->min[1] &&
           cell[1] <= box->max[1] && cell[2] >= box->min[2] && cell[2] <= box->max[2];
}

/// NULL if memory ran out. Free it with mw_free, by its `bytes`.
mw_cluster *mw_cluster_build(mw_memory *memory, mw_workshop *workshop, const mw_gait *gait,
                             const int place[3]);

/// The clusters that depend on a box of cells, for a class of body.
mw_cell_box mw_clusters_touched(const mw_build *build, int shift, mw_cell_box cells);

MW_INLINE mw_spot mw_node_spot(const mw_cluster *cluster, uint32_t node)
{
    const mw_node *at = &cluster->nodes[node];
    return (mw_spot){cluster->corner[0] + at->x, cluster->corner[2] + at->z, at->y};
}

/// The node at a spot in the cluster's box, or -1.
MW_INLINE int mw_cluster_find(const mw_cluster *cluster, mw_spot spot)
{
    const uint16_t *column = &cluster->columns[(spot.z - cluster->corner[2]) << cluster->shift |
                                               (spot.x - cluster->corner[0])];
    for (int node = column[0]; node < column[1]; node++)
        if (fabs(cluster->nodes[node].y - spot.y) < MW_LEVEL)
            return node;
    return -1;
}

/// Gives `stamp`, as one of their marks, to the islands that those which have it lead to; or if
/// `backward`, that lead to them.
void mw_cluster_mark(mw_cluster *cluster, int mark, uint64_t stamp, bool backward);

/// Fills in the costs of the ways to an exit. False if memory ran out.
bool mw_cluster_measure(mw_memory *memory, mw_workshop *workshop, mw_cluster *cluster,
                        uint32_t exit);

#endif
