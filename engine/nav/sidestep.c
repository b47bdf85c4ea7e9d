#include "nav/sidestep.h"

// A heading that is blocked at once costs 1. One at right angles to these costs so much more:
#define DETOUR 1.0F // the heading that the mob would like;
#define SWERVE 0.3F // the one that it has.
// So does one to the wrong side, and one to the other side costs so much less:
#define KEEP_RIGHT 0.25F // in oncoming traffic, so that lanes form;
#define GO_BEHIND 0.6F   // for a mob that crosses its way;
#define HABIT 0.01F      // and otherwise, to settle ties.
/// Among mobs that stand, being blocked costs this instead, since waiting will not clear the way.
#define STANDSTILL 2.0F
/// Turning back costs this much more, so that it keeps to one side of a long obstacle.
#define ABOUT_TURN 1.0F

/// It follows one that makes at least this share of its speed along its way.
#define FOLLOWED_SPEED 0.8
/// It keeps this many ticks of walking between itself and what is ahead.
#define HEADWAY_TICKS 5
/// Mobs that move slow it to no less than this. To stop and start would jerk, and choke a door.
#define SHOULDERING 0.75
#define NEVER 1e30F

/// Of 0, 10, 22, 36, 52, 70, 90 and 110 degrees, to the right and then to the left. The last
/// heading of a fan is the present one.
static const float cosines[MW_HEADINGS] = {1,      0.985F, 0.927F,  0.809F, 0.616F,
                                           0.342F, 0,      -0.342F, 0.985F, 0.927F,
                                           0.809F, 0.616F, 0.342F,  0,      -0.342F};
static const float sines[MW_HEADINGS] = {0,       0.174F,  0.375F, 0.588F,  0.788F,
                                         0.94F,   1,       0.94F,  -0.174F, -0.375F,
                                         -0.588F, -0.788F, -0.94F, -1,      -0.94F};

// The offsets at which two mobs touch, as a box.
typedef struct barrier {
    float min_x, max_x, min_z, max_z;
} barrier;

MW_INLINE float least(float a, float b)
{
    return a < b ? a : b;
}

MW_INLINE float most(float a, float b)
{
    return a > b ? a : b;
}

// How far off another is, as a share of what is too near, up to 1.
MW_INLINE double clearance_of(const mw_seen *other)
{
    double share =
        mw_max(fabs(other->offset.x) / other->reach.x, fabs(other->offset.z) / other->reach.z);
    return mw_min(0.98 * share, 1);
}

// One that is already too near only bars the mob from coming nearer still.
MW_INLINE barrier barrier_of(const mw_seen *other)
{
    mw_vec2 offset = other->offset, reach = other->reach;
    double share = clearance_of(other);
    return (barrier){(float)(offset.x - share * reach.x), (float)(offset.x + share * reach.x),
                     (float)(offset.z - share * reach.z), (float)(offset.z + share * reach.z)};
}

// How long it takes to reach a barrier at some velocity; or NEVER.
MW_INLINE float time_to(barrier box, float x, float z)
{
    const float tiny = 1e-12F;
    float per_x = 1 / (x + copysignf(tiny, x)), per_z = 1 / (z + copysignf(tiny, z));
    float x1 = box.min_x * per_x, x2 = box.max_x * per_x;
    float z1 = box.min_z * per_z, z2 = box.max_z * per_z;
    float enters = most(least(x1, x2), least(z1, z2)), leaves = least(most(x1, x2), most(z1, z2));
    return ((enters < leaves) & (enters >= 0)) ? enters : NEVER;
}

// It gains nothing by stepping aside for one that goes its way as fast as it would.
// Round a target, though, there is room on the far side.
MW_INLINE bool is_followed(const mw_outlook *outlook, const mw_seen *other)
{
    return !outlook->besieges &&
           mw_dot2(other->course, outlook->ahead) > FOLLOWED_SPEED * outlook->speed;
}

const mw_seen *mw_sidestep_obstacle(const mw_outlook *outlook)
{
    mw_vec2 own = {outlook->ahead.x * outlook->speed, outlook->ahead.z * outlook->speed};
    const mw_seen *first = NULL;
    double soonest = outlook->range / outlook->speed;
    for (const mw_seen *other = outlook->seen; other < outlook->seen + outlook->count; other++) {
        if (is_followed(outlook, other))
            continue;
        double ticks = time_to(barrier_of(other), (float)(own.x - other->course.x),
                               (float)(own.z - other->course.z));
        if (ticks < soonest || (first && ticks == soonest && other->handle < first->handle)) {
            first = other;
            soonest = ticks;
        }
    }
    return first;
}

static void spread_fan(mw_vec2 ahead, mw_vec2 present, mw_fan *fan)
{
    float x = (float)ahead.x, z = (float)ahead.z;
    for (int i = 0; i < MW_HEADINGS; i++) {
        fan->x[i] = x * cosines[i] - z * sines[i];
        fan->z[i] = z * cosines[i] + x * sines[i];
    }
    fan->x[MW_HEADINGS - 1] = (float)present.x;
    fan->z[MW_HEADINGS - 1] = (float)present.z;
}

void mw_sidestep_weigh(const mw_outlook *outlook, const mw_seen *obstacle, mw_vec2 present,
                       mw_vec2 wish, mw_fan *fan)
{
    spread_fan(outlook->ahead, present, fan);
    float speed = (float)outlook->speed, horizon = (float)(outlook->range / outlook->speed);
    float clear[MW_HEADINGS], leftward = HABIT, blocked = 1;
    for (int i = 0; i < MW_HEADINGS; i++)
        clear[i] = horizon;
    for (const mw_seen *other = outlook->seen; other < outlook->seen + outlook->count; other++) {
        if (is_followed(outlook, other))
            continue;
        barrier box = barrier_of(other);
        float x = (float)other->course.x, z = (float)other->course.z;
        for (int i = 0; i < MW_HEADINGS; i++)
            clear[i] = least(clear[i], time_to(box, fan->x[i] * speed - x, fan->z[i] * speed - z));
        blocked = other->traffic == MW_STANDING ? STANDSTILL : blocked;
        leftward = other->traffic == MW_ONCOMING ? KEEP_RIGHT : leftward;
    }
    // It goes behind one that crosses its way. The other side only leads along with it.
    if (obstacle && obstacle->traffic == MW_CROSSING && outlook->crossings <= 1)
        leftward = mw_cross(outlook->ahead, obstacle->course) < 0 ? GO_BEHIND : -GO_BEHIND;
    float ahead_x = (float)outlook->ahead.x, ahead_z = (float)outlook->ahead.z;
    for (int i = 0; i < MW_HEADINGS; i++) {
        float x = fan->x[i], z = fan->z[i], kept = x * (float)present.x + z * (float)present.z;
        fan->cost[i] = blocked * (1 - clear[i] / horizon) +
                       DETOUR * (1 - x * (float)wish.x - z * (float)wish.z) + SWERVE * (1 - kept) +
                       ABOUT_TURN * most(-kept, 0) + leftward * (x * ahead_z - z * ahead_x);
    }
}

double mw_sidestep_pace(const mw_outlook *outlook, mw_vec2 heading, unsigned *by)
{
    double pace = 1;
    bool is_straight_in =
        outlook->besieges && heading.x == outlook->ahead.x && heading.z == outlook->ahead.z;
    for (const mw_seen *other = outlook->seen; other < outlook->seen + outlook->count; other++) {
        double gap = time_to(barrier_of(other), (float)heading.x, (float)heading.z);
        if (gap >= outlook->range || (other->defers && is_straight_in))
            continue;
        double away = mw_max(mw_dot2(other->course, heading) * other->pace, 0);
        double fitting = (gap / HEADWAY_TICKS + away) / outlook->speed;
        if (other->traffic == MW_ONCOMING || (other->traffic != MW_STANDING && !outlook->besieges))
            fitting = mw_max(fitting, SHOULDERING);
        bool is_bystander = other->traffic == MW_STANDING && !other->is_rival;
        *by |= (unsigned)(fitting < 1 && !is_bystander) << other->traffic;
        pace = mw_min(pace, fitting);
    }
    return pace;
}
