#include "nav/search.h"

#include <string.h>

enum {
    SMALLEST_TABLE = 512,
    TILE_SLOTS = 16,    ///< The spots of a 4 x 4 tile share a cache line of the table.
    KEYS_PER_CELL = 64, ///< The heap's keys are whole numbers.
};

/// Overrating the distance left makes paths a little longer, and searches far shorter.
#define GREED 1.25

void mw_search_reset(mw_search *search)
{
    search->nodes.count = search->table.count = search->open.entries.count = 0;
    search->open.next_serial = 0;
    search->visited = search->wave = 0;
}

void mw_search_next_wave(mw_search *search)
{
    search->open.entries.count = 0;
    search->visited = 0;
    if (++search->wave == 0)
        mw_search_reset(search);
}

void mw_search_free(mw_memory *memory, mw_search *search)
{
    MW_RELEASE(memory, search->nodes);
    MW_RELEASE(memory, search->table);
    MW_RELEASE(memory, search->open.entries);
    mw_search_reset(search);
}

// The slot of the table that holds a spot's node, or the free one where it would go.
MW_INLINE int32_t *slot_of(const mw_search *search, mw_spot spot)
{
    uint64_t hash = (uint64_t)(spot.x >> 2) * UINT64_C(0xd1b54a32d192ed03) +
                    (uint64_t)(spot.z >> 2) * UINT64_C(0xabc98388fb8fac03) +
                    (uint64_t)(int64_t)spot.y * UINT64_C(0x8cb92ba72f3d8dd7);
    size_t place = (hash >> 36) * TILE_SLOTS + (size_t)((spot.z & 3) * 4 + (spot.x & 3));
    for (;; place += TILE_SLOTS + 1) {
        int32_t *slot = &search->table.items[place & (search->table.count - 1)];
        if (*slot == MW_NO_NODE || mw_spot_equals(search->nodes.items[*slot].spot, spot))
            return slot;
    }
}

bool mw_search_index(mw_memory *memory, mw_search *search, size_t room)
{
    size_t size = SMALLEST_TABLE;
    while (size < 2 * room)
        size *= 2;
    if (!MW_RESERVE(memory, search->table, size))
        return false;
    search->table.count = size;
    memset(search->table.items, MW_NO_NODE, size * sizeof *search->table.items);
    for (size_t i = 0; i < search->nodes.count; i++)
        *slot_of(search, search->nodes.items[i].spot) = (int32_t)i;
    return true;
}

// Makes room for as many nodes as one node has links.
static bool make_room(mw_state *state, mw_search *search)
{
    size_t wanted = search->nodes.count + MW_MAX_LINKS;
    return mw_state_allocated(state, MW_RESERVE(state->memory, search->nodes, wanted) &&
                                         (2 * wanted <= search->table.count ||
                                          mw_search_index(state->memory, search, wanted)));
}

const mw_node *mw_search_find(const mw_search *search, mw_spot spot)
{
    int32_t number = search->table.count ? *slot_of(search, spot) : MW_NO_NODE;
    return number == MW_NO_NODE ? NULL : &search->nodes.items[number];
}

// Opens a node, unless this wave has a way to it that is as good.
MW_INLINE void offer(mw_state *state, mw_search *search, mw_node node, const mw_gait *gait,
                     const mw_vec3 *goal)
{
    int32_t *slot = slot_of(search, node.spot);
    if (*slot == MW_NO_NODE) {
        *slot = (int32_t)search->nodes.count++;
    } else {
        const mw_node *known = &search->nodes.items[*slot];
        if (known->wave == search->wave && (known->closed || known->cost <= node.cost))
            return;
    }
    node.wave = search->wave;
    search->nodes.items[*slot] = node;
    double key = node.cost;
    if (goal)
        key += GREED * sqrt(mw_distance_squared(mw_spot_point(gait, node.spot), *goal));
    mw_state_allocated(state, mw_heap_push(state->memory, &search->open,
                                           (int64_t)(key * KEYS_PER_CELL), (uint64_t)*slot));
}

void mw_search_seed(mw_state *state, mw_search *search, const mw_stance *stance, bool partial)
{
    mw_node seed = {stance->spot, 0, stance->toll, MW_NO_NODE, .partial = partial};
    if (make_room(state, search))
        offer(state, search, seed, NULL, NULL);
}

int32_t mw_search_take(mw_state *state, mw_search *search)
{
    for (mw_timed entry; mw_heap_pop(&search->open, INT64_MAX, &entry);) {
        mw_node *node = &search->nodes.items[entry.value];
        if (!node->closed) {
            node->closed = true;
            search->visited++;
            state->stats.path_nodes++;
            return (int32_t)entry.value;
        }
    }
    return MW_NO_NODE;
}

static void spread(mw_state *state, mw_search *search, const mw_gait *gait, int32_t number,
                   bool backward, const mw_vec3 *goal)
{
    if (!make_room(state, search))
        return;
    mw_node parent = search->nodes.items[number];
    mw_links links;
    mw_links_find(gait, parent.spot, backward, &links);
    for (const mw_link *link = links.items; link < links.items + links.count; link++) {
        mw_node node = {link->spot, parent.cost + link->cost,  link->toll,
                        number,     .way = (uint8_t)link->way, .partial = parent.partial};
        offer(state, search, node, gait, goal);
    }
}

void mw_search_expand(mw_state *state, mw_search *search, const mw_gait *gait, int32_t number,
                      const mw_vec3 *goal)
{
    spread(state, search, gait, number, false, goal);
}

bool mw_search_step_back(mw_state *state, mw_search *search, const mw_gait *gait)
{
    int32_t number = mw_search_take(state, search);
    if (number != MW_NO_NODE)
        spread(state, search, gait, number, true, NULL);
    return number != MW_NO_NODE;
}
