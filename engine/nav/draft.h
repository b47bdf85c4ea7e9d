/// The first stage of building a cluster: every stance and move in its box and about it.
#ifndef MW_NAV_DRAFT_H
#define MW_NAV_DRAFT_H

#include "nav/cluster.h"

enum { MW_INSIDE = 0, MW_UNNUMBERED = -1 };

/// What is known of each of the workshop's stances.
typedef struct mw_draft_node {
    int32_t home;     ///< Stands for its cluster: MW_INSIDE for the one that is being built.
    int32_t leader;   ///< Toward the one that stands for its island.
    int32_t level[4]; ///< The stances that are level with it, toward +x, +z, -x and -z; or -1.
    int32_t number;   ///< As a link's `to`.
    uint32_t links;   ///< How many it has.
} mw_draft_node;

/// A link of which one end at least is inside.
typedef struct mw_draft_link {
    int32_t a, b;
    uint16_t length;
    uint8_t way, back;
} mw_draft_link;

/// How many footprints beyond a cluster one move can go.
MW_INLINE int mw_draft_margin(const mw_build *build)
{
    return 1 + (int)build->gap;
}

/// Fills in the workshop's stances, nodes and links for the cluster with a corner. Stances are in
/// order of z, x and y. False if memory ran out.
bool mw_draft_cluster(mw_memory *memory, mw_workshop *workshop, const mw_gait *gait,
                      const int corner[3]);

/// The stance that stands for all those that are joined both ways to one, within its cluster.
MW_INLINE int32_t mw_draft_leader(mw_draft_node *nodes, int32_t node)
{
    while (nodes[node].leader != node)
        node = nodes[node].leader = nodes[nodes[node].leader].leader;
    return node;
}

#endif
