#include "nav/links.h"

#include "physics/collide.h"

#include <stdlib.h>

/// A mob that is already where it must not be may cross more of the same, but by the shortest way.
#define TRESPASS_TOLL 64.0F
/// How much of a cell a leap must have to spare.
#define LEAP_MARGIN 0.1

typedef struct explorer {
    const mw_gait *gait;
    mw_stance here;
    double low, high; ///< The heights that one move can connect with it.
    double headroom;
    bool backward;
    mw_links *links;
} explorer;

MW_INLINE bool may_enter(const mw_stance *from, const mw_stance *to)
{
    return !isinf(to->toll) || isinf(from->toll);
}

// Whether the body meets a wall below a higher stance, rather than passing underneath.
MW_INLINE bool meets_wall(const mw_build *build, const mw_stance *from, const mw_stance *to)
{
    return from->spot.y + build->height > to->base + MW_SKIN;
}

MW_INLINE bool can_jump(const mw_build *build, double rise)
{
    return rise <= build->jump - MW_LEVEL && build->jump - rise <= build->drop;
}

// How high the feet can be, above those of `from`, before the head meets the ceiling of `under`.
MW_INLINE double room_above(const mw_build *build, const mw_stance *from, const mw_stance *under)
{
    return under->ceiling - build->height - from->spot.y;
}

// A body rises in strides, which may take it right past an opening that is only just tall enough.
static mw_way way_up(const mw_gait *gait, const mw_stance *from, const mw_stance *to)
{
    const mw_build *build = &gait->build;
    const mw_rules *rules = &gait->state->rules;
    double rise = to->spot.y - from->spot.y;
    if (from->support == MW_ON_SURFACE || to->support != MW_ON_SOLID)
        return MW_WAY_NONE;
    bool wall = meets_wall(build, from, to);
    if (from->support == MW_IN_ELEMENT)
        return wall && rise <= 1 ? MW_WAY_JUMP : MW_WAY_NONE;
    double limit = room_above(build, from, from), opening = room_above(build, from, to) + MW_SKIN;
    if (wall && rise <= build->step && mw_min(build->step, limit) <= opening)
        return MW_WAY_WALK;
    if (wall && rise <= build->climb &&
        mw_min(rise + rules->movement.climb_speed / rules->cell_size, limit) <= opening)
        return MW_WAY_CLIMB;
    if (!can_jump(build, rise) || (wall && gait->kind->climbs) ||
        !mw_gait_jumps_into(gait, rise, opening, limit))
        return MW_WAY_NONE;
    return wall ? MW_WAY_JUMP : MW_WAY_VAULT;
}

// The move between stances on neighbouring footprints.
MW_INLINE mw_way way_between(const mw_gait *gait, const mw_stance *from, const mw_stance *to)
{
    const mw_build *build = &gait->build;
    double rise = to->spot.y - from->spot.y, top = mw_max(from->spot.y, to->spot.y);
    if (!may_enter(from, to) || mw_min(from->ceiling, to->ceiling) < top + build->height - MW_SKIN)
        return MW_WAY_NONE;
    if (from->support == MW_IN_ELEMENT && to->support == MW_IN_ELEMENT)
        return fabs(rise) < 1 ? MW_WAY_GLIDE : MW_WAY_NONE;
    if (rise > MW_LEVEL)
        return way_up(gait, from, to);
    if (rise >= -MW_LEVEL)
        return MW_WAY_WALK;
    return -rise <= build->drop + MW_SKIN ? MW_WAY_DROP : MW_WAY_NONE;
}

static int sign(int number)
{
    return (number > 0) - (number < 0);
}

// The move between stances in line with each other, with footprints between them.
static mw_way way_over_gap(const mw_gait *gait, const mw_stance *from, const mw_stance *to)
{
    const mw_build *build = &gait->build;
    mw_spot a = from->spot, b = to->spot;
    const mw_footing *footing = a.x != b.x ? &build->x : &build->z;
    double rise = b.y - a.y, top = a.y + build->jump + build->height;
    double length = abs(b.x - a.x) + abs(b.z - a.z);
    double needed = length - (1 - footing->slack) - mw_footing_takeoff(footing) + LEAP_MARGIN;
    if (from->support != MW_ON_SOLID || to->support != MW_ON_SOLID || !may_enter(from, to) ||
        !can_jump(build, rise) || mw_min(from->ceiling, to->ceiling) < top - MW_SKIN ||
        mw_gait_leap(gait, rise) < needed)
        return MW_WAY_NONE;
    int x = sign(b.x - a.x), z = sign(b.z - a.z);
    if (!mw_ground_is_clear(gait, (mw_spot){a.x + x, a.z + z, 0}, (mw_spot){b.x - x, b.z - z, 0},
                            mw_min(a.y, b.y), top))
        return MW_WAY_NONE;
    if (rise <= MW_LEVEL || meets_wall(build, from, to))
        return MW_WAY_LEAP;
    // Only a body with no inertia can hang back in the air until it is high enough.
    return gait->state->rules.movement.direct ? MW_WAY_VAULT : MW_WAY_NONE;
}

MW_INLINE void add_link(explorer *e, const mw_stance *other, mw_way way, double length)
{
    if (way == MW_WAY_NONE || e->links->count == MW_MAX_LINKS)
        return;
    float toll = e->backward ? e->here.toll : other->toll;
    float cost = (float)(length + fabs(other->spot.y - e->here.spot.y));
    e->links->items[e->links->count++] =
        (mw_link){other->spot, other->toll, cost + (isinf(toll) ? TRESPASS_TOLL : toll), way};
}

// Adds the links with the footprint at an offset along one axis. Returns whether one of them is
// level and open, so that the body may also cut across that footprint.
static bool explore_column(explorer *e, int x, int z)
{
    mw_stance stances[MW_MAX_STANCES];
    int count = mw_ground_column(e->gait, e->here.spot.x + x, e->here.spot.z + z, e->low, e->high,
                                 e->headroom, stances);
    int length = abs(x + z);
    bool level = false;
    for (const mw_stance *other = stances; other < stances + count; other++) {
        const mw_stance *from = e->backward ? other : &e->here,
                        *to = e->backward ? &e->here : other;
        mw_way way = length == 1 ? way_between(e->gait, from, to) : way_over_gap(e->gait, from, to);
        add_link(e, other, way, length == 1 ? 1 : length + 1);
        level |= way != MW_WAY_NONE && other->spot.y == e->here.spot.y &&
                 other->support == e->here.support && other->toll <= e->here.toll &&
                 !isinf(other->toll);
    }
    return level;
}

static bool explore_direction(explorer *e, int x, int z)
{
    const mw_build *build = &e->gait->build;
    if (explore_column(e, x, z))
        return true;
    mw_spot next = {e->here.spot.x + x, e->here.spot.z + z, e->here.spot.y};
    if (build->gap > 0 && mw_ground_is_clear(e->gait, next, next, next.y, next.y + build->height))
        for (int length = 2; length <= build->gap + 1; length++)
            explore_column(e, x * length, z * length);
    return false;
}

static void explore_corner(explorer *e, int x, int z)
{
    mw_stance other;
    mw_spot spot = {e->here.spot.x + x, e->here.spot.z + z, e->here.spot.y};
    if (mw_ground_stance(e->gait, spot, 0, &other) && other.support == e->here.support &&
        !isinf(other.toll) && !isinf(e->here.toll))
        add_link(e, &other, other.support == MW_IN_ELEMENT ? MW_WAY_GLIDE : MW_WAY_WALK, MW_SQRT2);
}

static void explore_heights(explorer *e, const mw_stance *stances, int count)
{
    for (const mw_stance *other = stances; other < stances + count; other++) {
        double rise = fabs(other->spot.y - e->here.spot.y);
        if (rise > MW_LEVEL && rise <= 1 && other->base == e->here.base &&
            other->support == MW_IN_ELEMENT &&
            (e->backward ? may_enter(other, &e->here) : may_enter(&e->here, other)))
            add_link(e, other, MW_WAY_GLIDE, 0);
    }
}

void mw_links_find(const mw_gait *gait, mw_spot spot, bool backward, mw_links *links)
{
    const mw_build *build = &gait->build;
    double least = gait->kind->flies || gait->kind->swims;
    double up = mw_max(mw_max(build->step, build->jump), mw_max(build->climb, least));
    double down = mw_max(build->drop, least);
    explorer e = {.gait = gait,
                  .low = spot.y - (backward ? up : down),
                  .high = spot.y + (backward ? down : up),
                  .headroom = build->gap > 0 ? build->jump
                              : backward     ? mw_max(up - down, 0)
                                             : 0,
                  .backward = backward,
                  .links = links};
    links->count = 0;
    mw_stance stances[MW_MAX_STANCES];
    int count = mw_ground_column(gait, spot.x, spot.z, e.low, e.high, e.headroom, stances), own = 0;
    while (own < count && !mw_spot_equals(stances[own].spot, spot))
        own++;
    if (own == count)
        return;
    e.here = stances[own];
    if (e.here.support == MW_IN_ELEMENT)
        explore_heights(&e, stances, count);

    bool level_x[2], level_z[2];
    for (int side = 0; side < 2; side++) {
        level_x[side] = !(gait->locked_axes & MW_AXIS_X) && explore_direction(&e, 2 * side - 1, 0);
        level_z[side] = !(gait->locked_axes & MW_AXIS_Z) && explore_direction(&e, 0, 2 * side - 1);
    }
    for (int corner = 0; corner < 4; corner++)
        if (level_x[corner & 1] && level_z[corner >> 1])
            explore_corner(&e, 2 * (corner & 1) - 1, 2 * (corner >> 1) - 1);
}

bool mw_link_holds(const mw_gait *gait, mw_vec3 from, mw_vec3 to, mw_way way)
{
    if (way == MW_WAY_STRAIGHT || way == MW_WAY_SOAR)
        return mw_ground_is_straight(gait, from, to, way == MW_WAY_SOAR, 0, INFINITY);
    mw_spot a = mw_spot_near(gait, from), b = mw_spot_near(gait, to);
    mw_stance stance;
    // A backward search finds some links that a forward one does not, so both are asked.
    for (int backward = 0; backward < 2; backward++) {
        mw_links links;
        mw_links_find(gait, backward ? b : a, backward, &links);
        for (int i = 0; i < links.count; i++)
            if (links.items[i].way == way && mw_spot_equals(links.items[i].spot, backward ? a : b))
                return true;
    }
    return mw_spot_equals(a, b) && mw_ground_stance(gait, a, 0, &stance);
}
