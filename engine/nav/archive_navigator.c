// The queues for searches, and the crowds' unfinished searches, in an archive.
#include "nav/archive.h"
#include "nav/journey.h"

static const mw_member spot_members[] = {
    {MW_MEMBER(mw_spot, x), mw_as_integer, .min = -MW_FARTHEST_WAYPOINT,
     .max = MW_FARTHEST_WAYPOINT},
    {MW_MEMBER(mw_spot, z), mw_as_integer, .min = -MW_FARTHEST_WAYPOINT,
     .max = MW_FARTHEST_WAYPOINT},
    {MW_MEMBER(mw_spot, y), mw_as_number, .min = -MW_FARTHEST_WAYPOINT,
     .max = MW_FARTHEST_WAYPOINT},
};
static const mw_record spot_record = MW_RECORD(mw_spot, spot_members);

static void as_node_flags(mw_state_archive *archive, const mw_member *member, void *holder)
{
    (void)member;
    mw_node *node = holder;
    node->closed = mw_archive_bool(&archive->io, node->closed);
    node->partial = mw_archive_bool(&archive->io, node->partial);
}

static const mw_member node_members[] = {
    {MW_MEMBER(mw_node, spot), mw_as_record, .of = &spot_record},
    {MW_MEMBER(mw_node, cost), mw_as_number, .max = 1e15},
    {MW_MEMBER(mw_node, toll), mw_as_toll, .max = 1e15},
    {MW_MEMBER(mw_node, parent), mw_as_integer, .min = MW_NO_NODE, .max = MW_MAX_SAVED_NODES},
    {MW_MEMBER(mw_node, wave), mw_as_integer, .max = UINT16_MAX},
    {MW_MEMBER(mw_node, way), mw_as_integer, .max = MW_WAY_VAULT},
    {MW_UNSIZED_MEMBER(mw_node, closed), as_node_flags},
    {MW_UNSIZED_MEMBER(mw_node, partial), mw_as_stored_elsewhere}, // With `closed`.
};
static const mw_record node_record = MW_RECORD(mw_node, node_members);

static const mw_member search_members[] = {
    {MW_MEMBER(mw_search, visited), mw_as_integer, .max = MW_MAX_SAVED_NODES},
    {MW_MEMBER(mw_search, wave), mw_as_integer, .max = UINT16_MAX},
    {MW_MEMBER(mw_search, nodes), mw_as_list, .of = &node_record, .max = MW_MAX_SAVED_NODES},
    {MW_MEMBER(mw_search, open), mw_as_record, .of = &mw_number_heap_record},
    {MW_MEMBER(mw_search, table), mw_as_cache},
};
static const mw_record search_record = MW_RECORD(mw_search, search_members);

static const mw_member crowd_members[] = {
    {MW_MEMBER(mw_crowd, key), mw_as_bits, .hashed_since = 2},
    {MW_MEMBER(mw_crowd, build), mw_as_bits},
    {MW_MEMBER(mw_crowd, member), mw_as_entity},
    {MW_MEMBER(mw_crowd, asked_tick), mw_as_tick},
    {MW_MEMBER(mw_crowd, far_tick), mw_as_tick},
    {MW_MEMBER(mw_crowd, lagging_tick), mw_as_tick},
    {MW_MEMBER(mw_crowd, near), mw_as_record, .of = &search_record},
    {MW_MEMBER(mw_crowd, far), mw_as_record, .of = &search_record},
    {MW_MEMBER(mw_crowd, near_origin), mw_as_record, .of = &mw_origin_record},
    {MW_MEMBER(mw_crowd, far_origin), mw_as_record, .of = &mw_origin_record},
    {MW_MEMBER(mw_crowd, ring_place), mw_as_integer, .max = 1 << 20},
    {MW_MEMBER(mw_crowd, sound_wave), mw_as_integer, .max = UINT16_MAX},
    {MW_MEMBER(mw_crowd, near_was_last), mw_as_bool},
    {MW_MEMBER(mw_crowd, finished), mw_as_bool},
    {MW_MEMBER(mw_crowd, cut_short), mw_as_bool},
    {MW_MEMBER(mw_crowd, whole_wave), mw_as_integer, .max = UINT16_MAX, .since = 2},
    {MW_MEMBER(mw_crowd, settled_tick), mw_as_tick, .since = 2},
};
static const mw_record crowd_record = MW_RECORD(mw_crowd, crowd_members);

static void as_crowds_in_use(mw_state_archive *archive, const mw_member *member, void *holder)
{
    mw_crowds *crowds = holder;
    for (int i = 0; i < crowds->count; i++)
        mw_archive_record(archive, member->of, &crowds->items[i]);
}

static const mw_member count_members[] = {
    {MW_MEMBER(mw_member_count, count), mw_as_integer, .max = INT32_MAX / 2},
    {MW_MEMBER(mw_member_count, key), mw_as_bits},
};
static const mw_record count_record = MW_RECORD(mw_member_count, count_members);

static const mw_member crowds_members[] = {
    {MW_MEMBER(mw_crowds, count), mw_as_integer, .max = MW_MAX_CROWDS},
    {MW_MEMBER(mw_crowds, items), as_crowds_in_use, .of = &crowd_record},
    {MW_MEMBER(mw_crowds, member_counts), mw_as_record, .of = &count_record, .hashed_since = 2},
};
static const mw_record crowds_record = MW_RECORD(mw_crowds, crowds_members);

static const mw_member ticket_members[] = {
    {MW_MEMBER(mw_ticket, mob), mw_as_entity},
    {MW_MEMBER(mw_ticket, serial), mw_as_bits},
};
static const mw_record ticket_record = MW_RECORD(mw_ticket, ticket_members);

static void as_tickets(mw_state_archive *archive, const mw_member *member, void *holder)
{
    mw_archive *io = &archive->io;
    mw_ticket_queue *queue = holder;
    int64_t count = (int64_t)MW_ARCHIVE_LENGTH(io, queue->tickets, SIZE_MAX);
    queue->served = (size_t)mw_archive_integer(io, (int64_t)queue->served, 0, count);
    for (size_t i = 0; i < queue->tickets.count; i++)
        mw_archive_record(archive, member->of, &queue->tickets.items[i]);
}

static const mw_member queue_members[] = {
    {MW_MEMBER(mw_ticket_queue, tickets), as_tickets, .of = &ticket_record},
    {MW_MEMBER(mw_ticket_queue, served), mw_as_stored_elsewhere}, // With `tickets`.
};
static const mw_record queue_record = MW_RECORD(mw_ticket_queue, queue_members);

static const mw_member navigator_members[] = {
    {MW_MEMBER(mw_navigator, debts), mw_as_integers, .max = INT32_MAX / 2},
    {MW_MEMBER(mw_navigator, queues), mw_as_record, .of = &queue_record},
    {MW_MEMBER(mw_navigator, next_crowd), mw_as_integer, .max = MW_MAX_CROWDS},
    {MW_MEMBER(mw_navigator, crowds), mw_as_record, .of = &crowds_record},
    {MW_MEMBER(mw_navigator, journeys), mw_as_stored_elsewhere}, // Each with its mob.
    {MW_MEMBER(mw_navigator, router), mw_as_scratch},
};
static const mw_record navigator_record = MW_RECORD(mw_navigator, navigator_members);

static void finish_reading_search(mw_archive *io, mw_search *search)
{
    for (size_t i = 0; i < search->nodes.count; i++)
        mw_archive_expect(io, search->nodes.items[i].parent < (int32_t)search->nodes.count);
    for (size_t i = 0; i < search->open.entries.count; i++)
        mw_archive_expect(io, search->open.entries.items[i].value < search->nodes.count);
    if (io->status == MW_OK)
        mw_archive_allocated(io, mw_search_index(io->memory, search, search->nodes.count));
}

void mw_archive_navigator(mw_state_archive *archive, mw_navigator *navigator)
{
    mw_archive *io = &archive->io;
    mw_archive_record(archive, &navigator_record, navigator);
    for (int i = 0; mw_is_reading(io) && i < navigator->crowds.count; i++) {
        mw_crowd *crowd = &navigator->crowds.items[i];
        const mw_body *member = mw_entities_find(&archive->state->entities, crowd->member);
        mw_archive_expect(io, !member || mw_journey_find(navigator, member));
        finish_reading_search(io, &crowd->near);
        finish_reading_search(io, &crowd->far);
        if (io->version == 1) {
            crowd->whole_wave = crowd->finished ? crowd->far.wave : 0;
            crowd->settled_tick = archive->state->tick;
        }
    }
}
