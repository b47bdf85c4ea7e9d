#include "nav/archive.h"
#include "nav/steering.h"

static const mw_member attraction_members[] = {
    {MW_MEMBER(mw_attraction, entity), mw_as_entity},
    {MW_MEMBER(mw_attraction, point), mw_as_vector, .max = MW_LARGEST_NUMBER},
    {MW_MEMBER(mw_attraction, weight), mw_as_number, .max = MW_HEAVIEST_URGE},
};
static const mw_record attraction_record = MW_RECORD(mw_attraction, attraction_members);

static const mw_member urges_members[] = {
    {MW_MEMBER(mw_urges, separation), mw_as_number, .max = MW_HEAVIEST_URGE},
    {MW_MEMBER(mw_urges, alignment), mw_as_number, .max = MW_HEAVIEST_URGE},
    {MW_MEMBER(mw_urges, cohesion), mw_as_number, .max = MW_HEAVIEST_URGE},
    {MW_MEMBER(mw_urges, cruise), mw_as_number, .max = MW_HEAVIEST_URGE},
    {MW_MEMBER(mw_urges, radius), mw_as_number, .min = MW_MIN_BODY_SIZE, .max = MW_LARGEST_NUMBER},
    {MW_MEMBER(mw_urges, pursuit), mw_as_record, .of = &attraction_record},
    {MW_MEMBER(mw_urges, evasion), mw_as_record, .of = &attraction_record},
    {MW_MEMBER(mw_urges, evade_radius), mw_as_number, .max = MW_ANY_SIZE},
    {MW_MEMBER(mw_urges, area), mw_as_vector, .max = MW_LARGEST_NUMBER},
    {MW_MEMBER(mw_urges, has_area), mw_as_bool},
    {MW_MEMBER(mw_urges, by_team), mw_as_bool},
};
static const mw_record urges_record = MW_RECORD(mw_urges, urges_members);

static const mw_member steering_members[] = {
    {MW_MEMBER(mw_steering, urges), mw_as_record, .of = &urges_record},
    {MW_MEMBER(mw_steering, place), mw_as_vector, .max = MW_MAX_COORDINATE},
    {MW_MEMBER(mw_steering, has_moved), mw_as_bool},
    {MW_MEMBER(mw_steering, flockmates), mw_as_integer, .max = MW_MAX_ENTITIES},
};
static const mw_record steering_record = MW_RECORD(mw_steering, steering_members);

void mw_archive_steering(mw_state_archive *archive, mw_navigator *navigator)
{
    if (archive->body->move_mode != MW_MOVE_STEER)
        return;
    mw_steering *steering = mw_steering_provide(archive->io.memory, navigator, archive->body);
    if (mw_archive_allocated(&archive->io, steering))
        mw_archive_record(archive, &steering_record, steering);
}
