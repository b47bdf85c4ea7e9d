#include "nav/archive.h"

#include "nav/journey.h"

#define FARTHEST (MW_MAX_COORDINATE + MW_MAX_SPEED_CELLS)

enum { MOST_NODES = 1 << 26, MOST_TRIES = 64 };

// All that matters of a terrain's version is whether it is the present one.
static void archive_origin(mw_state_archive *archive, mw_origin *origin)
{
    uint64_t present = archive->state->terrain.version;
    origin->point = mw_archive_vec3(&archive->io, origin->point, FARTHEST);
    origin->terrain_version =
        mw_archive_bool(&archive->io, origin->terrain_version == present) ? present : 0;
}

static mw_way archive_way(mw_archive *io, mw_way way)
{
    return (mw_way)mw_archive_int(io, (int)way, 0, MW_WAY_VAULT);
}

// A cost, which may be infinite.
static float archive_cost(mw_archive *io, float cost, double limit)
{
    return mw_archive_bool(io, isinf(cost)) ? INFINITY
                                            : (float)fabs(mw_archive_number(io, cost, limit));
}

// A key is made from numbers that a hash leaves out, and says nothing that the order does not.
static uint64_t archive_key(mw_archive *io, uint64_t key)
{
    return io->mode == MW_HASHING ? key : mw_archive_bits(io, key);
}

static void archive_leg(mw_archive *io, mw_leg *leg)
{
    leg->way = archive_way(io, leg->way);
    leg->from = mw_archive_vec3(io, leg->from, FARTHEST);
    leg->to = mw_archive_vec3(io, leg->to, FARTHEST);
    leg->direction = mw_archive_vec3(io, leg->direction, 2);
    leg->length = mw_archive_number(io, leg->length, MW_ANY_SIZE);
    leg->lip = mw_archive_number(io, leg->lip, MW_ANY_SIZE);
    leg->takeoff = mw_archive_number(io, leg->takeoff, MW_ANY_SIZE);
    leg->last = mw_archive_bool(io, leg->last);
}

static void archive_progress(mw_state_archive *archive, mw_journey *journey)
{
    mw_archive *io = &archive->io;
    journey->review_tick = mw_archive_tick(archive, journey->review_tick);
    journey->headway_tick = mw_archive_tick(archive, journey->headway_tick);
    journey->failed_tick = mw_archive_tick(archive, journey->failed_tick);
    journey->outcome = (uint8_t)mw_archive_int(io, journey->outcome, 0, MW_JOURNEY_FAILED);
    journey->failure = (uint8_t)mw_archive_int(io, journey->failure, 0, MW_TARGET_GONE);
    journey->guide = (uint8_t)mw_archive_int(io, journey->guide, 0, MW_BY_CROWD);
    journey->partial = mw_archive_bool(io, journey->partial);
    // One that comes back alone has lost its place in line.
    journey->waiting = mw_archive_bool(io, journey->waiting) && !archive->new_self;
    journey->shared = mw_archive_bool(io, journey->shared);
    journey->outdated = mw_archive_bool(io, journey->outdated);
    journey->anchor = mw_archive_vec3(io, journey->anchor, FARTHEST);
    journey->closest = mw_archive_double(io, journey->closest);
    journey->stalls = mw_archive_int(io, journey->stalls, 0, MOST_TRIES);
    journey->setbacks = mw_archive_int(io, journey->setbacks, 0, MOST_TRIES);
    journey->failures = mw_archive_int(io, journey->failures, 0, 30);
    journey->serial = mw_archive_bits(io, journey->serial);
    journey->ticket = mw_archive_bits(io, journey->ticket);
}

void mw_archive_journey(mw_state_archive *archive, mw_navigator *navigator, mw_body *mob)
{
    mw_archive *io = &archive->io;
    mw_journey *journey = mw_journey_find(navigator, mob);
    if (!mw_archive_bool(io, journey))
        return;
    int count = (int)mw_archive_count(io, journey ? (size_t)journey->count : 0, MOST_NODES);
    if (mw_is_reading(io) && (journey = mw_journey_reserve(io->memory, navigator, mob, count)))
        journey->count = count;
    if (!mw_archive_allocated(io, journey))
        return;
    mw_body_set_flag(mob, MW_TRAVELLING, mw_archive_bool(io, mob->flags & MW_TRAVELLING));
    journey->order.target = mw_archive_handle(archive, journey->order.target);
    journey->order.point = mw_archive_vec3(io, journey->order.point, MW_MAX_COORDINATE);
    journey->order.speed = fabs(mw_archive_number(io, journey->order.speed, 1e12));
    journey->order.within = fabs(mw_archive_number(io, journey->order.within, 1e12));
    journey->key = archive_key(io, journey->key);
    archive_leg(io, &journey->leg);
    archive_origin(archive, &journey->origin);
    archive_progress(archive, journey);
    bool on_route = journey->guide == MW_BY_ROUTE && journey->leg.way != MW_WAY_NONE;
    journey->next = mw_archive_int(io, journey->next, 0, INT32_MAX);
    if (mw_is_reading(io) && on_route)
        mw_archive_expect(io, journey->next >= 2 && journey->next <= count);
    for (int i = 0; i < count; i++) {
        mw_waypoint *waypoint = &journey->waypoints[i];
        waypoint->point = mw_archive_vec3(io, waypoint->point, FARTHEST);
        waypoint->toll = archive_cost(io, waypoint->toll, MW_ANY_SIZE);
        waypoint->way = archive_way(io, waypoint->way);
    }
}

static void archive_node(mw_archive *io, mw_node *node, int count)
{
    node->spot.x = mw_archive_int(io, node->spot.x, -(int)FARTHEST, (int)FARTHEST);
    node->spot.z = mw_archive_int(io, node->spot.z, -(int)FARTHEST, (int)FARTHEST);
    node->spot.y = mw_archive_number(io, node->spot.y, FARTHEST);
    node->cost = (float)fabs(mw_archive_number(io, node->cost, 1e15));
    node->toll = archive_cost(io, node->toll, 1e15);
    node->parent = mw_archive_int(io, node->parent, MW_NO_NODE, count - 1);
    node->wave = (uint16_t)mw_archive_int(io, node->wave, 0, UINT16_MAX);
    node->way = (uint8_t)archive_way(io, (mw_way)node->way);
    node->closed = mw_archive_bool(io, node->closed);
    node->partial = mw_archive_bool(io, node->partial);
}

static void archive_search(mw_state_archive *archive, mw_search *search)
{
    mw_archive *io = &archive->io;
    search->visited = mw_archive_int(io, search->visited, 0, MOST_NODES);
    search->wave = (uint16_t)mw_archive_int(io, search->wave, 0, UINT16_MAX);
    MW_ARCHIVE_LENGTH(io, search->nodes, MOST_NODES);
    for (size_t i = 0; i < search->nodes.count; i++)
        archive_node(io, &search->nodes.items[i], (int)search->nodes.count);
    mw_archive_heap(archive, &search->open, false);
    if (!mw_is_reading(io))
        return;
    for (size_t i = 0; i < search->open.entries.count; i++)
        mw_archive_expect(io, search->open.entries.items[i].value < search->nodes.count);
    if (io->status == MW_OK)
        mw_archive_allocated(io, mw_search_index(io->memory, search, search->nodes.count));
}

static void archive_crowd(mw_state_archive *archive, mw_navigator *navigator, mw_crowd *crowd)
{
    mw_archive *io = &archive->io;
    crowd->key = archive_key(io, crowd->key);
    crowd->build = mw_archive_bits(io, crowd->build);
    crowd->member = mw_archive_handle(archive, crowd->member);
    const mw_body *member = mw_entities_find(&archive->state->entities, crowd->member);
    mw_archive_expect(io, !member || mw_journey_find(navigator, member));
    crowd->asked_tick = mw_archive_tick(archive, crowd->asked_tick);
    crowd->far_tick = mw_archive_tick(archive, crowd->far_tick);
    crowd->lagging_tick = mw_archive_tick(archive, crowd->lagging_tick);
    archive_search(archive, &crowd->near);
    archive_search(archive, &crowd->far);
    archive_origin(archive, &crowd->near_origin);
    archive_origin(archive, &crowd->far_origin);
    crowd->ring_place = mw_archive_int(io, crowd->ring_place, 0, 1 << 20);
    crowd->sound_wave = (uint16_t)mw_archive_int(io, crowd->sound_wave, 0, UINT16_MAX);
    crowd->near_was_last = mw_archive_bool(io, crowd->near_was_last);
    crowd->finished = mw_archive_bool(io, crowd->finished);
    crowd->cut_short = mw_archive_bool(io, crowd->cut_short);
}

void mw_archive_navigator(mw_state_archive *archive, mw_navigator *navigator)
{
    mw_archive *io = &archive->io;
    for (int lane = 0; lane < MW_LANES; lane++)
        navigator->debts[lane] = mw_archive_int(io, navigator->debts[lane], 0, INT32_MAX / 2);
    for (int lane = 0; lane < MW_CROWD_LANE; lane++) {
        mw_waiting_line *line = &navigator->lines[lane];
        MW_ARCHIVE_LENGTH(io, line->tickets, SIZE_MAX);
        line->served =
            (size_t)mw_archive_integer(io, (int64_t)line->served, 0, (int64_t)line->tickets.count);
        for (size_t i = 0; i < line->tickets.count; i++) {
            line->tickets.items[i].mob = mw_archive_handle(archive, line->tickets.items[i].mob);
            line->tickets.items[i].serial = mw_archive_bits(io, line->tickets.items[i].serial);
        }
    }
    mw_crowds *crowds = &navigator->crowds;
    navigator->next_crowd = mw_archive_int(io, navigator->next_crowd, 0, MW_MAX_CROWDS);
    crowds->count = mw_archive_int(io, crowds->count, 0, MW_MAX_CROWDS);
    for (int i = 0; i < crowds->count; i++)
        archive_crowd(archive, navigator, &crowds->items[i]);
    for (int i = 0; i < MW_CENSUS_SLOTS && io->mode != MW_HASHING; i++) {
        crowds->census[i].count = mw_archive_int(io, crowds->census[i].count, 0, INT32_MAX / 2);
        crowds->census[i].key = mw_archive_bits(io, crowds->census[i].key);
    }
}
