#include "nav/archive.h"

enum { MOST_TRIES = 64, MOST_FAILURES = 30, MOST_WAYPOINTS = 1 << 26 };

static const mw_member order_members[] = {
    {MW_MEMBER(mw_order, target), mw_as_entity},
    {MW_MEMBER(mw_order, point), mw_as_vector, .max = MW_MAX_COORDINATE},
    {MW_MEMBER(mw_order, speed), mw_as_number, .max = 1e12},
    {MW_MEMBER(mw_order, within), mw_as_number, .max = 1e12},
    {MW_MEMBER(mw_order, avoids), mw_as_bool, .since = 2},
};
static const mw_record order_record = MW_RECORD(mw_order, order_members);

static const mw_member leg_members[] = {
    {MW_MEMBER(mw_leg, way), mw_as_integer, .max = MW_WAY_DIVE},
    {MW_MEMBER(mw_leg, from), mw_as_vector, .max = MW_FARTHEST_WAYPOINT},
    {MW_MEMBER(mw_leg, to), mw_as_vector, .max = MW_FARTHEST_WAYPOINT},
    {MW_MEMBER(mw_leg, direction), mw_as_vector, .max = 2},
    {MW_MEMBER(mw_leg, length), mw_as_number, .max = MW_ANY_SIZE},
    {MW_MEMBER(mw_leg, lip), mw_as_number, .min = -MW_ANY_SIZE, .max = MW_ANY_SIZE},
    {MW_MEMBER(mw_leg, takeoff), mw_as_number, .min = -MW_ANY_SIZE, .max = MW_ANY_SIZE},
    {MW_MEMBER(mw_leg, last), mw_as_bool},
    {MW_MEMBER(mw_leg, lands), mw_as_bool, .since = 2},
    {MW_MEMBER(mw_leg, bold), mw_as_bool, .since = 2},
    {MW_MEMBER(mw_leg, careful), mw_as_bool, .since = 2},
    {MW_MEMBER(mw_leg, leeway), mw_as_number, .min = -MW_ANY_SIZE, .max = MW_ANY_SIZE, .since = 2},
};
static const mw_record leg_record = MW_RECORD(mw_leg, leg_members);

static const mw_member dodge_members[] = {
    {MW_MEMBER(mw_dodge, heading), mw_as_vector, .max = 2},
    {MW_MEMBER(mw_dodge, place), mw_as_vector, .max = MW_ANY_SIZE},
    {MW_MEMBER(mw_dodge, slowing), mw_as_number, .max = 1},
    {MW_MEMBER(mw_dodge, impatience), mw_as_number, .max = 1},
    {MW_MEMBER(mw_dodge, veer), mw_as_number, .max = 1},
    {MW_MEMBER(mw_dodge, squint), mw_as_integer, .max = MW_MOST_SQUINT},
    {MW_MEMBER(mw_dodge, minds), mw_as_bool},
    {MW_MEMBER(mw_dodge, swerves), mw_as_bool},
    {MW_MEMBER(mw_dodge, queues), mw_as_bool},
    {MW_MEMBER(mw_dodge, gives_way), mw_as_bool},
    {MW_MEMBER(mw_dodge, fed_up), mw_as_bool},
};
static const mw_record dodge_record = MW_RECORD(mw_dodge, dodge_members);

static const mw_member turn_members[] = {
    {MW_MEMBER(mw_turn_taking, claim), mw_as_bits},
    {MW_MEMBER(mw_turn_taking, rank), mw_as_bits},
    {MW_MEMBER(mw_turn_taking, heading), mw_as_vector, .max = 2},
    {MW_MEMBER(mw_turn_taking, place), mw_as_vector, .max = MW_ANY_SIZE},
    {MW_MEMBER(mw_turn_taking, delay), mw_as_number, .max = MW_ANY_SIZE},
    {MW_MEMBER(mw_turn_taking, waited), mw_as_tick},
};
static const mw_record turn_record = MW_RECORD(mw_turn_taking, turn_members);

static const mw_member waypoint_members[] = {
    {MW_MEMBER(mw_waypoint, point), mw_as_vector, .max = MW_FARTHEST_WAYPOINT},
    {MW_MEMBER(mw_waypoint, toll), mw_as_scratch},
    {MW_MEMBER(mw_waypoint, way), mw_as_integer, .max = MW_WAY_DIVE},
};
static const mw_record waypoint_record = MW_RECORD(mw_waypoint, waypoint_members);

static const mw_member destination_members[] = {
    {MW_MEMBER(mw_destination, point), mw_as_vector, .max = MW_ANY_SIZE},
    {MW_MEMBER(mw_destination, within), mw_as_number, .max = MW_ANY_SIZE},
};
static const mw_record destination_record = MW_RECORD(mw_destination, destination_members);

static const mw_member door_members[] = {
    {MW_MEMBER(mw_door_place, x), mw_as_integer, .min = -MW_FARTHEST_WAYPOINT,
     .max = MW_FARTHEST_WAYPOINT},
    {MW_MEMBER(mw_door_place, y), mw_as_integer, .min = -MW_MAX_CELL_Y, .max = MW_MAX_CELL_Y},
    {MW_MEMBER(mw_door_place, z), mw_as_integer, .min = -MW_FARTHEST_WAYPOINT,
     .max = MW_FARTHEST_WAYPOINT},
};
static const mw_record door_record = MW_RECORD(mw_door_place, door_members);

static void as_doors(mw_state_archive *archive, const mw_member *member, void *holder)
{
    mw_journey *journey = holder;
    for (int i = 0; i < journey->door_count; i++)
        mw_archive_record(archive, member->of, &journey->doors[i]);
}

static bool is_routed(const void *journey)
{
    return ((const mw_journey *)journey)->routed;
}

static void as_any_number(mw_state_archive *archive, const mw_member *member, void *holder)
{
    double *number = mw_member_in(member, holder);
    *number = mw_archive_double(&archive->io, *number);
}

static const mw_member journey_members[] = {
    {MW_MEMBER(mw_journey, order), mw_as_record, .of = &order_record},
    {MW_MEMBER(mw_journey, leg), mw_as_record, .of = &leg_record},
    {MW_MEMBER(mw_journey, dodge), mw_as_record, .of = &dodge_record},
    {MW_MEMBER(mw_journey, turn), mw_as_record, .of = &turn_record},
    {MW_MEMBER(mw_journey, course), mw_as_vector, .max = 2 * MW_MAX_SPEED_CELLS},
    {MW_MEMBER(mw_journey, origin), mw_as_vector, .max = MW_ANY_SIZE},
    {MW_MEMBER(mw_journey, watched), mw_as_vector, .max = MW_ANY_SIZE},
    {MW_MEMBER(mw_journey, review_tick), mw_as_tick},
    {MW_MEMBER(mw_journey, headway_tick), mw_as_tick},
    {MW_MEMBER(mw_journey, failed_tick), mw_as_tick},
    {MW_MEMBER(mw_journey, outcome), mw_as_integer, .max = MW_JOURNEY_FAILED},
    {MW_MEMBER(mw_journey, failure), mw_as_integer, .max = MW_TARGET_GONE},
    {MW_MEMBER(mw_journey, bypass), mw_as_integer, .max = MW_BYPASS_TAKEN},
    {MW_MEMBER(mw_journey, routed), mw_as_bool},
    {MW_MEMBER(mw_journey, partial), mw_as_bool},
    {MW_MEMBER(mw_journey, waiting), mw_as_bool},
    {MW_MEMBER(mw_journey, has_queued), mw_as_bool},
    {MW_MEMBER(mw_journey, outdated), mw_as_bool},
    {MW_MEMBER(mw_journey, anchor), mw_as_vector, .max = MW_FARTHEST_WAYPOINT},
    {MW_MEMBER(mw_journey, closest), as_any_number},
    {MW_MEMBER(mw_journey, stalls), mw_as_integer, .max = MOST_TRIES},
    {MW_MEMBER(mw_journey, setbacks), mw_as_integer, .max = MOST_TRIES},
    {MW_MEMBER(mw_journey, failures), mw_as_integer, .max = MOST_FAILURES},
    {MW_MEMBER(mw_journey, serial), mw_as_bits},
    {MW_MEMBER(mw_journey, end), mw_as_record, .of = &destination_record, .when = is_routed},
    {MW_MEMBER(mw_journey, route), mw_as_list, .of = &waypoint_record, .max = MOST_WAYPOINTS,
     .when = is_routed},
    {MW_MEMBER(mw_journey, path), mw_as_list, .of = &waypoint_record, .max = MOST_WAYPOINTS,
     .when = is_routed},
    {MW_MEMBER(mw_journey, aim), mw_as_integer, .max = MOST_WAYPOINTS, .when = is_routed},
    {MW_MEMBER(mw_journey, next), mw_as_integer, .max = MOST_WAYPOINTS, .when = is_routed},
    {MW_MEMBER(mw_journey, door_count), mw_as_integer, .max = MW_DOORS_REMEMBERED},
    {MW_MEMBER(mw_journey, doors), as_doors, .of = &door_record},
};
const mw_record mw_journey_record = MW_RECORD(mw_journey, journey_members);

static void finish_reading(mw_state_archive *archive, mw_navigator *navigator, mw_journey *journey)
{
    mw_archive *io = &archive->io;
    mw_archive_expect(io, !journey->routed ||
                              ((size_t)journey->aim <= journey->route.count && journey->next >= 1));
    mw_archive_expect(io, !journey->waiting || archive->body->flags & MW_TRAVELLING);
    navigator->has_waiting |= journey->waiting;
    journey->outdated |= archive->is_one_entity; // Any block may have changed while it was away.
}

void mw_archive_journey(mw_state_archive *archive, mw_navigator *navigator)
{
    mw_archive *io = &archive->io;
    mw_body *mob = archive->body;
    mw_journey *journey = mw_journey_find(navigator, mob);
    if (!mw_archive_bool(io, journey))
        return;
    if (mw_is_reading(io))
        journey = mw_journey_provide(io->memory, navigator, mob);
    if (!mw_archive_allocated(io, journey))
        return;
    if (io->version == 1) {
        mw_archive_old_journey(archive, journey);
        journey->order.avoids = true;
    } else {
        mw_body_set_flag(mob, MW_TRAVELLING, mw_archive_bool(io, mob->flags & MW_TRAVELLING));
        mw_archive_record(archive, &mw_journey_record, journey);
    }
    if (mw_is_reading(io))
        finish_reading(archive, navigator, journey);
}

static void as_changes(mw_state_archive *archive, const mw_member *member, void *holder)
{
    mw_navigator *navigator = holder;
    int farthest = (int)member->max;
    for (int i = 0; i < navigator->change_count; i++) {
        int *min = navigator->changes[i].min, *max = navigator->changes[i].max;
        for (int axis = 0; axis < 3; axis++) {
            min[axis] = mw_archive_int(&archive->io, min[axis], -farthest, farthest);
            max[axis] = mw_archive_int(&archive->io, max[axis], min[axis], farthest);
        }
    }
}

static const mw_member navigator_members[] = {
    {MW_MEMBER(mw_navigator, spent), mw_as_integer, .max = INT32_MAX / 2},
    {MW_MEMBER(mw_navigator, next_slot), mw_as_integer, .max = MW_MAX_ENTITIES},
    {MW_MEMBER(mw_navigator, change_count), mw_as_integer, .max = MW_MAX_CHANGES},
    {MW_MEMBER(mw_navigator, changes), as_changes, .max = MW_EVERYWHERE},
    {MW_MEMBER(mw_navigator, has_waiting), mw_as_cache},
    {MW_MEMBER(mw_navigator, journeys), mw_as_stored_elsewhere}, // Each with its mob.
    {MW_MEMBER(mw_navigator, journey_count), mw_as_cache},
    {MW_MEMBER(mw_navigator, steerings), mw_as_stored_elsewhere}, // Likewise.
    {MW_MEMBER(mw_navigator, steering_count), mw_as_cache},
    {MW_MEMBER(mw_navigator, flock), mw_as_scratch},
    {MW_MEMBER(mw_navigator, search), mw_as_cache},
    {MW_MEMBER(mw_navigator, steps), mw_as_scratch},
    {MW_MEMBER(mw_navigator, memory), mw_as_given},
};
static const mw_record navigator_record = MW_RECORD(mw_navigator, navigator_members);

void mw_archive_navigator(mw_state_archive *archive, mw_navigator *navigator)
{
    if (archive->io.version == 1)
        mw_archive_old_navigator(archive);
    else
        mw_archive_record(archive, &navigator_record, navigator);
}
