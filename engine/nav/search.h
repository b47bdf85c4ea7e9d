/// A best-first search over spots. It is three flat arrays with no pointers in them, and it can be
/// left and taken up again at any node.
#ifndef MW_NAV_SEARCH_H
#define MW_NAV_SEARCH_H

#include "nav/links.h"

enum { MW_NO_NODE = -1 };

typedef struct mw_node {
    mw_spot spot;
    float cost;     ///< Of the way between it and its seed.
    float toll;     ///< Of its own blocks.
    int32_t parent; ///< The next node toward the seed.
    uint16_t wave;  ///< The wave that last reached it.
    uint8_t way;    ///< An mw_way: the move between it and its parent.
    bool closed : 1;
    bool partial : 1; ///< Its seed is short of what is sought.
} mw_node;

typedef struct mw_search {
    MW_ARRAY(mw_node) nodes;
    MW_ARRAY(int32_t) table; ///< Finds nodes by spot. Its count is 0 or a power of two.
    mw_heap open;
    int32_t visited; ///< Nodes closed in this wave.
    uint16_t wave;
} mw_search;

/// Forgets every node, but keeps the memory.
void mw_search_reset(mw_search *search);

/// Begins again over the same nodes. Each keeps its parent until the new wave reaches it, and a
/// parent is never of an older wave, so following parents always ends at a seed.
void mw_search_next_wave(mw_search *search);

void mw_search_free(mw_memory *memory, mw_search *search);

/// Makes the table afresh, with room for so many nodes. False if memory ran out.
bool mw_search_index(mw_memory *memory, mw_search *search, size_t room);

/// The node at a spot, of any wave, or NULL.
const mw_node *mw_search_find(const mw_search *search, mw_spot spot);

/// Starts the wave from a stance too, unless it has been there.
void mw_search_seed(mw_state *state, mw_search *search, const mw_stance *stance, bool partial);

/// Closes the most promising open node and returns its number, or MW_NO_NODE.
int32_t mw_search_take(mw_state *state, mw_search *search);

/// Opens the nodes that a node leads to. Those nearer to `goal` are favoured, unless it is NULL.
void mw_search_expand(mw_state *state, mw_search *search, const mw_gait *gait, int32_t number,
                      const mw_vec3 *goal);

/// Takes a node and opens those that lead to it. False if none was left.
bool mw_search_step_back(mw_state *state, mw_search *search, const mw_gait *gait);

#endif
