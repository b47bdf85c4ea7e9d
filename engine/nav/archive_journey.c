// A journey in an archive.
#include "nav/archive.h"
#include "nav/journey.h"

enum { MOST_TRIES = 64, MOST_FAILURES = 30 };

// All that matters of a terrain's version is whether it is the present one.
static void as_terrain_version(mw_state_archive *archive, const mw_member *member, void *holder)
{
    uint64_t *version = mw_member_in(member, holder), present = archive->state->terrain.version;
    *version = mw_archive_bool(&archive->io, *version == present) ? present : 0;
}

static const mw_member origin_members[] = {
    {MW_MEMBER(mw_origin, point), mw_as_vector, .max = MW_FARTHEST_WAYPOINT},
    {MW_MEMBER(mw_origin, terrain_version), as_terrain_version},
};
const mw_record mw_origin_record = MW_RECORD(mw_origin, origin_members);

void mw_as_toll(mw_state_archive *archive, const mw_member *member, void *holder)
{
    float *toll = mw_member_in(member, holder);
    if (mw_archive_bool(&archive->io, isinf(*toll)))
        *toll = INFINITY;
    else
        mw_as_number(archive, member, holder);
}

static const mw_member order_members[] = {
    {MW_MEMBER(mw_order, target), mw_as_entity},
    {MW_MEMBER(mw_order, point), mw_as_vector, .max = MW_MAX_COORDINATE},
    {MW_MEMBER(mw_order, speed), mw_as_number, .max = 1e12},
    {MW_MEMBER(mw_order, within), mw_as_number, .max = 1e12},
};
static const mw_record order_record = MW_RECORD(mw_order, order_members);

static const mw_member leg_members[] = {
    {MW_MEMBER(mw_leg, way), mw_as_integer, .max = MW_WAY_VAULT},
    {MW_MEMBER(mw_leg, from), mw_as_vector, .max = MW_FARTHEST_WAYPOINT},
    {MW_MEMBER(mw_leg, to), mw_as_vector, .max = MW_FARTHEST_WAYPOINT},
    {MW_MEMBER(mw_leg, direction), mw_as_vector, .max = 2},
    {MW_MEMBER(mw_leg, length), mw_as_number, .max = MW_ANY_SIZE},
    {MW_MEMBER(mw_leg, lip), mw_as_number, .min = -MW_ANY_SIZE, .max = MW_ANY_SIZE},
    {MW_MEMBER(mw_leg, takeoff), mw_as_number, .min = -MW_ANY_SIZE, .max = MW_ANY_SIZE},
    {MW_MEMBER(mw_leg, last), mw_as_bool},
    {MW_MEMBER(mw_leg, leeway), mw_as_number, .min = -MW_ANY_SIZE, .max = MW_ANY_SIZE, .since = 2},
};
static const mw_record leg_record = MW_RECORD(mw_leg, leg_members);

static const mw_member waypoint_members[] = {
    {MW_MEMBER(mw_waypoint, point), mw_as_vector, .max = MW_FARTHEST_WAYPOINT},
    {MW_MEMBER(mw_waypoint, toll), mw_as_toll, .max = MW_ANY_SIZE},
    {MW_MEMBER(mw_waypoint, way), mw_as_integer, .max = MW_WAY_VAULT},
};
static const mw_record waypoint_record = MW_RECORD(mw_waypoint, waypoint_members);

static void as_waypoints(mw_state_archive *archive, const mw_member *member, void *holder)
{
    mw_journey *journey = holder;
    for (int i = 0; i < journey->count; i++)
        mw_archive_record(archive, member->of, &journey->waypoints[i]);
}

static void as_any_number(mw_state_archive *archive, const mw_member *member, void *holder)
{
    double *number = mw_member_in(member, holder);
    *number = mw_archive_double(&archive->io, *number);
}

static const mw_member journey_members[] = {
    {MW_MEMBER(mw_journey, count), mw_as_stored_elsewhere}, // First, as it gives the size.
    {MW_MEMBER(mw_journey, capacity), mw_as_cache},
    {MW_MEMBER(mw_journey, order), mw_as_record, .of = &order_record},
    {MW_MEMBER(mw_journey, key), mw_as_bits, .hashed_since = 2},
    {MW_MEMBER(mw_journey, leg), mw_as_record, .of = &leg_record},
    {MW_MEMBER(mw_journey, origin), mw_as_record, .of = &mw_origin_record},
    {MW_MEMBER(mw_journey, review_tick), mw_as_tick},
    {MW_MEMBER(mw_journey, headway_tick), mw_as_tick},
    {MW_MEMBER(mw_journey, failed_tick), mw_as_tick},
    {MW_MEMBER(mw_journey, outcome), mw_as_integer, .max = MW_JOURNEY_FAILED},
    {MW_MEMBER(mw_journey, failure), mw_as_integer, .max = MW_TARGET_GONE},
    {MW_MEMBER(mw_journey, guide), mw_as_integer, .max = MW_BY_CROWD},
    {MW_MEMBER(mw_journey, partial), mw_as_bool},
    {MW_MEMBER(mw_journey, waiting), mw_as_bool},
    {MW_MEMBER(mw_journey, shared), mw_as_bool},
    {MW_MEMBER(mw_journey, outdated), mw_as_bool},
    {MW_MEMBER(mw_journey, anchor), mw_as_vector, .max = MW_FARTHEST_WAYPOINT},
    {MW_MEMBER(mw_journey, closest), as_any_number},
    {MW_MEMBER(mw_journey, stalls), mw_as_integer, .max = MOST_TRIES},
    {MW_MEMBER(mw_journey, setbacks), mw_as_integer, .max = MOST_TRIES},
    {MW_MEMBER(mw_journey, failures), mw_as_integer, .max = MOST_FAILURES},
    {MW_MEMBER(mw_journey, serial), mw_as_bits},
    {MW_MEMBER(mw_journey, ticket), mw_as_bits},
    {MW_MEMBER(mw_journey, next), mw_as_integer, .max = INT32_MAX},
    {MW_UNSIZED_MEMBER(mw_journey, waypoints), as_waypoints, .of = &waypoint_record},
};
static const mw_record journey_record = MW_RECORD(mw_journey, journey_members);

static void finish_reading(mw_state_archive *archive, mw_journey *journey)
{
    mw_leg *leg = &journey->leg;
    if (journey->guide == MW_BY_ROUTE && leg->way != MW_WAY_NONE)
        mw_archive_expect(&archive->io, journey->next >= 2 && journey->next <= journey->count);
    if (archive->is_one_entity) // The queue that it was in is not in the archive.
        journey->waiting = false;
    if (archive->io.version == 1 && archive->io.status == MW_OK && leg->way != MW_WAY_NONE) {
        mw_gait gait = mw_gait_of(archive->state, archive->body, journey->order.speed);
        leg->leeway = mw_leg_make(&gait, leg->from, leg->to, leg->way).leeway;
    }
}

void mw_archive_journey(mw_state_archive *archive, mw_navigator *navigator)
{
    mw_archive *io = &archive->io;
    mw_body *mob = archive->body;
    mw_journey *journey = mw_journey_find(navigator, mob);
    if (!mw_archive_bool(io, journey))
        return;
    int count = (int)mw_archive_count(io, journey ? (size_t)journey->count : 0, MW_MAX_SAVED_NODES);
    if (mw_is_reading(io) && (journey = mw_journey_reserve(io->memory, navigator, mob, count)))
        journey->count = count;
    if (!mw_archive_allocated(io, journey))
        return;
    mw_body_set_flag(mob, MW_TRAVELLING, mw_archive_bool(io, mob->flags & MW_TRAVELLING));
    mw_archive_record(archive, &journey_record, journey);
    if (mw_is_reading(io))
        finish_reading(archive, journey);
}
