#include "nav/crowd.h"

#include "base/digest.h"
#include "physics/motion.h"

#include <string.h>

enum {
    NEAR_NODES = 384,
    FAR_DRIFT = 8,     ///< The cells that the place moves before the large search begins again.
    MEMORY_TICKS = 40, ///< A need is remembered for longer than a mob takes to ask again.
    PATIENCE = 200,    ///< How long it waits for blocks to stop changing before it gives a verdict.
    LONGEST_LEAD = 4,  ///< Moves in one line that are given as one.
    RING_RADIUS = 48,  ///< How far from a place that is shut off its crowd may gather,
    RING_HEIGHT = 8,   ///< and how far above or below it.
    RING_PLACES = (2 * RING_RADIUS + 1) * (2 * RING_RADIUS + 1),
};

static uint64_t digest_build(const mw_gait *gait)
{
    mw_vec3 lane = gait->at;
    mw_lock_axes(&lane, ~gait->locked_axes);
    return mw_digest_bytes(mw_digest_bytes(0, &lane, sizeof lane), &gait->build,
                           sizeof gait->build);
}

bool mw_crowds_count(mw_crowds *crowds, uint64_t key, int enough)
{
    // Rivals for a slot wear each other down, so the commonest key holds it.
    mw_member_count *slot = &crowds->member_counts[key % MW_MEMBER_COUNTS];
    if (slot->count == 0)
        slot->key = key;
    slot->count += slot->key == key ? 1 : -1;
    return slot->key == key && slot->count == enough;
}

mw_crowd *mw_crowds_find(mw_crowds *crowds, const mw_gait *gait, uint64_t key)
{
    for (mw_crowd *crowd = crowds->items; crowd < crowds->items + crowds->count; crowd++)
        if (crowd->key == key && crowd->build == digest_build(gait))
            return crowd;
    return NULL;
}

void mw_crowds_found(mw_crowds *crowds, const mw_gait *gait, uint64_t key)
{
    if (crowds->count == MW_MAX_CROWDS || mw_crowds_find(crowds, gait, key))
        return;
    int64_t now = gait->state->tick, never = now - MEMORY_TICKS;
    crowds->items[crowds->count++] = (mw_crowd){.key = key,
                                                .build = digest_build(gait),
                                                .asked_tick = now,
                                                .settled_tick = now,
                                                .far_tick = never,
                                                .lagging_tick = never,
                                                .finished = true};
}

void mw_crowds_prune(mw_memory *memory, mw_crowds *crowds, int64_t since)
{
    memset(crowds->member_counts, 0, sizeof crowds->member_counts);
    for (int i = crowds->count - 1; i >= 0; i--) {
        mw_crowd *crowd = &crowds->items[i];
        if (crowd->asked_tick < since) {
            mw_search_free(memory, &crowd->near);
            mw_search_free(memory, &crowd->far);
            *crowd = crowds->items[--crowds->count];
        }
    }
}

// Whether a node carries straight on from the move that led to it.
static bool is_in_line(const mw_node *nodes, const mw_node *from, const mw_node *node)
{
    if (from->way != MW_WAY_WALK || node->way != MW_WAY_WALK || node->parent == MW_NO_NODE)
        return false;
    mw_spot a = from->spot, b = node->spot, c = nodes[node->parent].spot;
    return a.y == b.y && mw_spot_equals(c, (mw_spot){2 * b.x - a.x, 2 * b.z - a.z, a.y});
}

// `sound` says that no block has changed since the node's wave began.
static mw_lead lead_from(const mw_search *search, const mw_node *node, const mw_gait *gait,
                         bool sound)
{
    if (node->parent == MW_NO_NODE)
        return (mw_lead){node->partial ? MW_LEAD_DEAD_END : MW_LEAD_NONE, .partial = node->partial};
    const mw_node *nodes = search->nodes.items, *from = node, *next = &nodes[node->parent];
    if (!sound && !mw_link_holds(gait, mw_spot_point(gait, node->spot),
                                 mw_spot_point(gait, next->spot), (mw_way)node->way))
        return (mw_lead){.type = MW_LEAD_WAIT};
    for (int i = 1; sound && i < LONGEST_LEAD && is_in_line(nodes, from, next); i++) {
        from = next;
        next = &nodes[next->parent];
    }
    return (mw_lead){MW_LEAD_ON, next->spot, (mw_way)node->way, node->partial};
}

// Also says whether the answer came from the large search, and if so whether from an old wave.
static mw_lead look_up(const mw_crowd *crowd, const mw_gait *gait, mw_spot spot, bool *far,
                       bool *lagging)
{
    uint64_t version = gait->state->terrain.version;
    const mw_node *node = mw_search_find(&crowd->near, spot);
    *far = *lagging = false;
    if (node && !node->partial)
        return lead_from(&crowd->near, node, gait, crowd->near_origin.terrain_version == version);
    node = mw_search_find(&crowd->far, spot);
    *far = true;
    *lagging = !node || node->wave != crowd->far.wave;
    bool sound = crowd->far_origin.terrain_version == version;
    bool impatient = gait->state->tick - crowd->settled_tick > PATIENCE;
    bool missed = crowd->whole_wave && (!node || node->wave < crowd->whole_wave);
    if (missed && (crowd->cut_short || impatient || (sound && crowd->finished)))
        return (mw_lead){crowd->cut_short ? MW_LEAD_NONE : MW_LEAD_DEAD_END, .partial = true};
    if (!node)
        return (mw_lead){.type = MW_LEAD_WAIT};
    // A move that an old wave found was sound then, and is now if that was on the same terrain.
    bool recent = node->wave >= crowd->sound_wave;
    mw_lead lead = lead_from(&crowd->far, node, gait, sound && recent);
    if (lead.type == MW_LEAD_DEAD_END && (*lagging || !sound) && !impatient)
        lead.type = MW_LEAD_WAIT;
    return lead;
}

mw_lead mw_crowd_peek(const mw_crowd *crowd, const mw_gait *gait, mw_spot spot)
{
    bool far, lagging;
    return look_up(crowd, gait, spot, &far, &lagging);
}

mw_lead mw_crowd_lead(mw_crowd *crowd, const mw_gait *gait, mw_entity member, mw_spot spot)
{
    bool far, lagging;
    mw_lead lead = look_up(crowd, gait, spot, &far, &lagging);
    int64_t now = gait->state->tick;
    crowd->member = member;
    crowd->asked_tick = now;
    if (far)
        crowd->far_tick = now;
    if (lagging)
        crowd->lagging_tick = now;
    return lead;
}

bool mw_crowd_is_active(const mw_crowd *crowd, int64_t tick)
{
    return tick - crowd->asked_tick < MEMORY_TICKS;
}

static bool is_stale(const mw_state *state, const mw_origin *origin, mw_vec3 place, double drift)
{
    return origin->terrain_version != state->terrain.version ||
           mw_distance_squared(origin->point, place) >= drift * drift;
}

static void begin(mw_state *state, mw_search *search, mw_origin *origin, const mw_gait *gait,
                  mw_vec3 place)
{
    *origin = (mw_origin){place, state->terrain.version};
    mw_stance root;
    if (mw_ground_under_point(gait, place, &root))
        mw_search_seed(state, search, &root, fabs(place.y - root.spot.y) >= 1);
}

// The footprints about the origin in rings, each ring from the middles of its sides to its corners.
static mw_spot ring_offset(int number)
{
    int radius = ((int)sqrt(number) + 1) / 2;
    int place = radius ? number - (2 * radius - 1) * (2 * radius - 1) : 0;
    int step = place / 4, aside = step % 2 ? (step + 1) / 2 : -step / 2;
    mw_spot sides[] = {
        {radius, aside, 0}, {-aside, radius, 0}, {-radius, -aside, 0}, {aside, -radius, 0}};
    return sides[place % 4];
}

// Once everything that leads to the place has been found, the wave goes on from the nearest spots
// that do not. So each mob that is shut out is led as near as it can get.
static void seed_next_ring_place(mw_state *state, mw_crowd *crowd, const mw_gait *gait)
{
    mw_spot home = mw_spot_near(gait, crowd->far_origin.point);
    mw_spot offset = ring_offset(crowd->ring_place++);
    if ((offset.x && gait->locked_axes & MW_AXIS_X) || (offset.z && gait->locked_axes & MW_AXIS_Z))
        return;
    mw_stance stances[MW_MAX_STANCES];
    int count = mw_ground_column(gait, home.x + offset.x, home.z + offset.z, home.y - RING_HEIGHT,
                                 home.y + RING_HEIGHT, 0, stances);
    for (int i = 0; i < count; i++)
        if (!isinf(stances[i].toll))
            mw_search_seed(state, &crowd->far, &stances[i], true);
}

static void begin_wave(mw_state *state, mw_crowd *crowd, const mw_gait *gait, mw_vec3 place)
{
    // A place that travels far would leave ever more nodes behind.
    if (crowd->far.nodes.count > 2 * (size_t)state->rules.navigation.crowd_nodes)
        mw_search_reset(&crowd->far);
    mw_search_next_wave(&crowd->far);
    if (crowd->far.wave <= crowd->sound_wave || crowd->far.wave <= crowd->whole_wave)
        crowd->sound_wave = crowd->whole_wave = 0; // The nodes have been forgotten.
    if (crowd->far_origin.terrain_version != state->terrain.version)
        crowd->sound_wave = crowd->far.wave;
    begin(state, &crowd->far, &crowd->far_origin, gait, place);
    crowd->ring_place = 0;
    crowd->finished = false;
    crowd->lagging_tick = state->tick;
}

static int advance_far(mw_state *state, mw_crowd *crowd, const mw_gait *gait, mw_vec3 place,
                       int budget)
{
    bool needed = !crowd->finished && state->tick - crowd->lagging_tick < MEMORY_TICKS;
    if (!needed) {
        if (crowd->far_origin.terrain_version == state->terrain.version)
            crowd->settled_tick = state->tick;
        if (state->tick - crowd->far_tick >= MEMORY_TICKS ||
            !is_stale(state, &crowd->far_origin, place, FAR_DRIFT))
            return 0;
        begin_wave(state, crowd, gait, place);
    }
    int spent = 0;
    for (; spent < budget && !crowd->finished; spent++) {
        if (!mw_search_step_back(state, &crowd->far, gait))
            seed_next_ring_place(state, crowd, gait);
        bool at_limit = crowd->far.visited >= state->rules.navigation.crowd_nodes;
        if (at_limit || crowd->ring_place > RING_PLACES) {
            crowd->finished = true;
            crowd->cut_short = at_limit;
            crowd->whole_wave = crowd->far.wave;
        }
    }
    return spent;
}

int mw_crowd_advance(mw_state *state, mw_crowd *crowd, const mw_gait *gait, mw_vec3 place,
                     int budget)
{
    if (crowd->build != digest_build(gait))
        return 0;
    int spent = 0;
    // However often the place moves, the small search leaves the large one its share of ticks.
    if (!crowd->near_was_last && is_stale(state, &crowd->near_origin, place, 1)) {
        mw_search_reset(&crowd->near);
        begin(state, &crowd->near, &crowd->near_origin, gait, place);
        while (spent < NEAR_NODES && mw_search_step_back(state, &crowd->near, gait))
            spent++;
    }
    crowd->near_was_last = spent > 0;
    return spent + advance_far(state, crowd, gait, place, budget - spent);
}
