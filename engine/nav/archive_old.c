// Version 1 of the format has paths that were found cell by cell, queues for searches, and searches
// that crowds shared. They are read and dropped, and a mob plans again at the end of its leg. To
// check an old recording, they are hashed as if they were empty.
#include "nav/archive.h"

enum { MOST_ITEMS = 1 << 26, LANES = 3, QUEUES = 2, MOST_CROWDS = 16, MEMBER_COUNTS = 64 };

// Passes over values, by a letter for each: a whole number, a double, a toll, or an entity.
static void skip(mw_state_archive *archive, const char *values)
{
    mw_archive *io = &archive->io;
    for (; *values; values++) {
        if (*values == 'n')
            mw_archive_bits(io, 0);
        else if (*values == 'e')
            mw_archive_handle(archive, 0);
        else if (*values == 'd' || !mw_archive_bool(io, false))
            mw_archive_double(io, 0);
    }
}

static void skip_each(mw_state_archive *archive, size_t count, const char *values)
{
    for (size_t i = 0; i < count && archive->io.status == MW_OK; i++)
        skip(archive, values);
}

void mw_archive_old_journey(mw_state_archive *archive, mw_journey *journey)
{
    mw_archive *io = &archive->io;
    const mw_record *record = &mw_journey_record;
    mw_body *mob = archive->body;
    size_t waypoints = mw_archive_count(io, 0, MOST_ITEMS);
    mw_body_set_flag(mob, MW_TRAVELLING, mw_archive_bool(io, mob->flags & MW_TRAVELLING));
    mw_archive_named(archive, record, journey, "order");
    skip_each(archive, mw_is_reading(io), "n"); // The crowd's key.
    mw_archive_named(archive, record, journey, "leg origin");
    journey->outdated = !mw_archive_bool(io, !journey->outdated);
    mw_archive_named(archive, record, journey,
                     "review_tick headway_tick failed_tick outcome failure");
    skip(archive, "n"); // Its guide.
    mw_archive_named(archive, record, journey, "partial");
    skip(archive, "nnn"); // Whether it waited, had a crowd, or had an old route.
    mw_archive_named(archive, record, journey, "anchor closest stalls setbacks failures serial");
    skip(archive, "nn"); // Its ticket, and its next waypoint.
    skip_each(archive, waypoints, "dddtn");
    mw_leg *leg = &journey->leg;
    if (mw_is_reading(io) && io->status == MW_OK && leg->way != MW_WAY_NONE) {
        mw_gait gait = mw_gait_of(archive->state, mob, journey->order.speed);
        mw_leg made = mw_leg_make(&gait, leg->from, leg->to, leg->way);
        leg->leeway = made.leeway;
        leg->bold = made.bold;
        journey->watched = mw_box_grow(mw_box_between(leg->from, leg->to), MW_MAX_BODY_CELLS);
    }
}

static void skip_search(mw_state_archive *archive)
{
    mw_archive *io = &archive->io;
    skip(archive, "nn");
    skip_each(archive, mw_archive_count(io, 0, MOST_ITEMS), "nnddtnnnnn"); // Its nodes.
    skip(archive, "n");
    skip_each(archive, mw_archive_count(io, 0, INT32_MAX), "nnn"); // Those that are open.
}

void mw_archive_old_navigator(mw_state_archive *archive)
{
    mw_archive *io = &archive->io;
    skip_each(archive, LANES, "n");
    for (int queue = 0; queue < QUEUES; queue++) {
        size_t tickets = mw_archive_count(io, 0, SIZE_MAX);
        skip(archive, "n");
        skip_each(archive, tickets, "en");
    }
    skip(archive, "n");
    for (int left = mw_archive_int(io, 0, 0, MOST_CROWDS); left > 0; left--) {
        skip(archive, "nnennn");
        skip_search(archive);
        skip_search(archive);
        skip(archive, "dddndddnnnnnn");
    }
    skip_each(archive, mw_is_reading(io) ? MEMBER_COUNTS : 0, "nn");
}
