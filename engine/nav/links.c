#include "nav/links.h"

#include "nav/straight.h"

#include <float.h>
#include <stdlib.h>

/// How much of a cell a leap must have to spare.
#define LEAP_MARGIN 0.1
/// A body that leaves a ladder, or the top of a fluid, may be this much above its stance.
#define BOBBING 0.5
/// Among parts, a body keeps this far from the blocks that are closed to it.
#define GRAZE 0.05

enum { PACES = 8 }; ///< In which the ground between two footprints is felt out.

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

// The space between two heights of the feet that the body sweeps from one stance to another.
static mw_extent shaft_of(const mw_gait *gait, mw_spot a, mw_spot b, double low, double high)
{
    return mw_shaft_between(mw_spot_point(gait, a), mw_spot_point(gait, b), gait->build.half_width,
                            low, high + gait->build.height);
}

bool mw_is_shaped_between(const mw_gait *gait, const mw_stance *a, const mw_stance *b)
{
    mw_extent shaft = shaft_of(gait, a->spot, b->spot, mw_min(a->spot.y, b->spot.y),
                               mw_max(a->spot.y, b->spot.y));
    return mw_shaft_probe(gait, &shaft).shaped;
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
        mw_min(rise + mw_min(rules->movement.climb_speed / rules->cell_size, 1), limit) <= opening)
        return MW_WAY_CLIMB;
    if (!can_jump(build, rise) || (wall && gait->kind->climbs) ||
        !mw_gait_jumps_into(gait, rise, opening, limit))
        return MW_WAY_NONE;
    if (wall)
        return MW_WAY_JUMP;
    // With no wall to stop it, the body may graze what lies under the overhang.
    mw_extent under = shaft_of(gait, to->spot, to->spot, from->spot.y, from->spot.y);
    under.max[1] = to->spot.y;
    return isinf(mw_shaft_probe(gait, &under).toll) && !isinf(from->toll) ? MW_WAY_NONE
                                                                          : MW_WAY_VAULT;
}

static mw_way way_down(const mw_build *build, const mw_stance *from, double fall)
{
    double margin = from->support == MW_ON_LADDER || from->support == MW_ON_SURFACE ? BOBBING : 0;
    return fall + margin <= build->drop + MW_SKIN ? MW_WAY_DROP : MW_WAY_NONE;
}

static bool is_above_ladder(const mw_stance *stance)
{
    return stance->support == MW_ON_LADDER && !stance->climbable;
}

// One that is just above a ladder's top cannot stay there, but only step on or off.
static bool lacks_footing(const mw_stance *from, const mw_stance *to)
{
    bool is_level = fabs(to->spot.y - from->spot.y) <= MW_LEVEL;
    return (is_above_ladder(from) && (to->support != MW_ON_SOLID || !is_level)) ||
           (is_above_ladder(to) && from->support != MW_ON_SOLID);
}

// The move between neighbouring footprints, if all that is solid there is cubes and slabs.
static mw_way way_beside(const mw_gait *gait, const mw_stance *from, const mw_stance *to)
{
    const mw_build *build = &gait->build;
    double rise = to->spot.y - from->spot.y, top = mw_max(from->spot.y, to->spot.y);
    if (mw_min(from->ceiling, to->ceiling) < top + build->height - MW_SKIN)
        return MW_WAY_NONE;
    if (from->support == MW_IN_ELEMENT && to->support == MW_IN_ELEMENT)
        return fabs(rise) < 1 ? MW_WAY_GLIDE : MW_WAY_NONE;
    if (from->support == MW_SUBMERGED || to->support == MW_SUBMERGED) {
        bool is_wet = from->support == to->support;
        return fabs(rise) < (is_wet ? 1 : MW_LEVEL) ? MW_WAY_DIVE : MW_WAY_NONE;
    }
    if (lacks_footing(from, to))
        return MW_WAY_NONE;
    if (to->support == MW_ON_LADDER || (from->support == MW_ON_LADDER && rise > -MW_LEVEL))
        return rise > -1 && rise < MW_LEVEL && from->support != MW_ON_SURFACE ? MW_WAY_LADDER
                                                                              : MW_WAY_NONE;
    if (from->support == MW_ON_SURFACE && to->support == MW_ON_SOLID &&
        to->ceiling < from->ceiling && room_above(build, from, to) < mw_bank_headroom(gait))
        return MW_WAY_NONE;
    if (rise > MW_LEVEL)
        return way_up(gait, from, to);
    if (rise >= -MW_LEVEL)
        return MW_WAY_WALK;
    return way_down(build, from, -rise);
}

// What comes of walking from one stance toward another.
typedef struct trial {
    double y;           ///< Where the feet end; -INFINITY if they meet no floor, or a closed block.
    double fall;        ///< How far it has fallen in all, but for steps down.
    bool blocked;       ///< It met something that it could not step onto,
    mw_vec3 at, beyond; ///< between these.
} trial;

static trial try_walking(const mw_gait *gait, const mw_stance *from, const mw_stance *to)
{
    const mw_build *build = &gait->build;
    mw_vec3 start = mw_spot_point(gait, from->spot), a = start;
    mw_vec3 span = mw_subtract(mw_spot_point(gait, to->spot), start);
    double lowest = mw_min(from->spot.y, to->spot.y) - 1, slope = 0;
    trial t = {.y = from->spot.y};
    for (int pace = 1; pace <= PACES; pace++) {
        mw_vec3 b = mw_add(start, mw_scale(span, (double)pace / PACES));
        mw_extent body = mw_shaft_between(a, b, build->half_width, t.y, t.y + build->height);
        mw_probe met = mw_shaft_probe(gait, &body);
        double follows = met.slope / PACES + MW_HOLD;
        double y = mw_max(mw_max(t.y, met.top), met.ledge <= t.y + follows ? met.ledge : t.y);
        body = mw_shaft_between(a, b, build->half_width, y, y + build->height);
        t.blocked = y - t.y > mw_max(build->step, follows) ||
                    (y > t.y && mw_shaft_probe(gait, &body).top > -INFINITY);
        t.at = a;
        t.beyond = b;
        if (t.blocked)
            return t;
        body = mw_shaft_between(b, b, build->half_width, lowest, y + MW_SKIN);
        mw_probe under = mw_shaft_probe(gait, &body);
        t.y = mw_max(mw_max(under.top, under.ledge), build->floor);
        if (to->support != MW_ON_SOLID)
            t.y = mw_max(t.y, to->spot.y);
        slope = mw_max(slope, under.slope);
        if (y - t.y > mw_max(build->step, slope / PACES + MW_HOLD))
            t.fall += y - t.y;
        body = mw_shaft_between(a, b, build->half_width + GRAZE, t.y, y + build->height);
        if (t.y < lowest || (isinf(mw_shaft_probe(gait, &body).toll) && !isinf(from->toll)))
            return (trial){.y = -INFINITY};
        a = b;
    }
    return t;
}

// Whether a climber, which presses on all the way up, would get into a gap and under a part.
static bool has_recess(const mw_gait *gait, const trial *t, double top)
{
    bool had_room = false;
    for (int pace = 0; pace < PACES * (top - t->y); pace++) {
        double y = t->y + (double)pace / PACES;
        mw_extent body = mw_shaft_between(t->beyond, t->beyond, gait->build.half_width, y,
                                          y + gait->build.height);
        bool has_room = mw_shaft_probe(gait, &body).top == -INFINITY;
        if (had_room && !has_room)
            return true;
        had_room = has_room;
    }
    return false;
}

// The move between neighbouring footprints among stairs, ramps, doors and the like.
static mw_way way_among_parts(const mw_gait *gait, const mw_stance *from, const mw_stance *to)
{
    double top = mw_max(from->spot.y, to->spot.y);
    mw_extent over = shaft_of(gait, from->spot, to->spot, top, top);
    mw_way way =
        mw_shaft_probe(gait, &over).top > -INFINITY ? MW_WAY_NONE : way_beside(gait, from, to);
    if (from->support != MW_ON_SOLID || (way != MW_WAY_DROP && to->support != MW_ON_SOLID))
        return way;
    trial t = try_walking(gait, from, to);
    if (t.blocked) {
        mw_extent above =
            mw_shaft_between(t.at, t.at, gait->build.half_width, t.y, top + gait->build.height);
        bool goes_over =
            (way == MW_WAY_JUMP || (way == MW_WAY_CLIMB && !has_recess(gait, &t, top))) &&
            mw_shaft_probe(gait, &above).top == -INFINITY;
        return goes_over && t.y >= from->spot.y - MW_LEVEL ? way : MW_WAY_NONE;
    }
    if (fabs(t.y - to->spot.y) > MW_HOLD)
        return MW_WAY_NONE;
    if (t.fall == 0 && to->support == MW_ON_SOLID)
        return MW_WAY_WALK;
    return to->spot.y < from->spot.y ? way_down(&gait->build, from, t.fall) : MW_WAY_NONE;
}

// The move between stances on one footprint.
static mw_way way_upright(const mw_gait *gait, const mw_stance *from, const mw_stance *to)
{
    const mw_build *build = &gait->build;
    double rise = to->spot.y - from->spot.y;
    const mw_stance *lower = rise > 0 ? from : to, *upper = rise > 0 ? to : from;
    bool is_next = fabs(rise) <= 1;
    if (rise == 0 || lower->ceiling < upper->spot.y + build->height - MW_SKIN)
        return MW_WAY_NONE;
    if (lower->support == MW_IN_ELEMENT && upper->support == MW_IN_ELEMENT)
        return is_next ? MW_WAY_GLIDE : MW_WAY_NONE;
    if (lower->support == MW_SUBMERGED)
        return is_next && (upper->support == MW_SUBMERGED || upper->support == MW_ON_SURFACE)
                   ? MW_WAY_DIVE
                   : MW_WAY_NONE;
    if (upper->support != MW_ON_SOLID && upper->support != MW_ON_LADDER)
        return MW_WAY_NONE;
    if (lower->climbable && is_next)
        return MW_WAY_LADDER;
    if (rise < 0)
        return to->support != MW_ON_LADDER ? way_down(build, from, -rise) : MW_WAY_NONE;
    bool jumps =
        from->support == MW_ON_SOLID && to->support == MW_ON_SOLID && can_jump(build, rise);
    return jumps ? MW_WAY_JUMP : MW_WAY_NONE;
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
    double rise = b.y - a.y, apex = a.y + build->jump;
    double length = abs(b.x - a.x) + abs(b.z - a.z);
    double needed = length - (1 - footing->slack) - mw_footing_takeoff(footing) + LEAP_MARGIN;
    if (from->support != MW_ON_SOLID || to->support != MW_ON_SOLID || length > build->gap + 1 ||
        !can_jump(build, rise) ||
        mw_min(from->ceiling, to->ceiling) < apex + build->height - MW_SKIN ||
        mw_gait_leap(gait, rise) < needed)
        return MW_WAY_NONE;
    int x = sign(b.x - a.x), z = sign(b.z - a.z);
    mw_spot first = {a.x + x, a.z + z, a.y}, last = {b.x - x, b.z - z, b.y};
    mw_extent gap = shaft_of(gait, first, last, mw_min(a.y, b.y), apex);
    mw_extent whole = shaft_of(gait, a, b, mw_min(a.y, b.y), apex);
    mw_probe between = mw_shaft_probe(gait, &gap);
    mw_stance next;
    if (between.top > -INFINITY || between.wet || mw_shaft_probe(gait, &whole).shaped ||
        (mw_ground_stance(gait, first, &next) && mw_way_if_level(gait, from, &next)))
        return MW_WAY_NONE;
    gap.min[1] += 2 * MW_LEVEL; // It may leap over what is closed to it, but not through it.
    if (!mw_shaft_is_open(gait, &gap, FLT_MAX))
        return MW_WAY_NONE;
    if (rise <= MW_LEVEL || meets_wall(build, from, to) || to->base == INFINITY)
        return MW_WAY_LEAP;
    // Only a body with no inertia can hang back in the air until it is high enough.
    return gait->state->rules.movement.direct ? MW_WAY_VAULT : MW_WAY_NONE;
}

mw_way mw_way_between(const mw_gait *gait, const mw_stance *from, const mw_stance *to)
{
    // A mob that is already where it must not be may cross more of the same.
    if (isinf(to->toll) && !isinf(from->toll))
        return MW_WAY_NONE;
    int length = abs(to->spot.x - from->spot.x) + abs(to->spot.z - from->spot.z);
    if (length != 1)
        return length == 0 ? way_upright(gait, from, to) : way_over_gap(gait, from, to);
    if (MW_UNLIKELY(from->rough | to->rough) && mw_is_shaped_between(gait, from, to))
        return way_among_parts(gait, from, to);
    return way_beside(gait, from, to);
}

// The stance at a spot, surveyed at the heights of a move between it and another.
static bool find_stance(const mw_gait *gait, mw_spot spot, mw_spot other, mw_stance *stance)
{
    mw_stance stances[MW_MAX_STANCES];
    int count = mw_ground_column(gait, spot.x, spot.z, mw_min(spot.y, other.y),
                                 mw_max(spot.y, other.y), stances);
    while (count > 0 && !mw_spot_equals(stances[count - 1].spot, spot))
        count--;
    if (count > 0)
        *stance = stances[count - 1];
    return count > 0;
}

bool mw_link_holds(const mw_gait *gait, mw_vec3 from, mw_vec3 to, mw_way way)
{
    if (way == MW_WAY_STRAIGHT || way == MW_WAY_SOAR)
        return mw_is_straight(gait, from, to, way == MW_WAY_SOAR, 0, INFINITY);
    mw_spot start = mw_spot_near(gait, from), end = mw_spot_near(gait, to);
    mw_stance a, b, corner;
    if (fabs(end.y - start.y) > gait->build.reach + MW_LEVEL ||
        !find_stance(gait, start, end, &a) || !find_stance(gait, end, start, &b))
        return false;
    if (start.x == end.x || start.z == end.z)
        return mw_spot_equals(start, end) || mw_way_between(gait, &a, &b) == way;
    for (int side = 0; side < 2; side++) {
        mw_spot spot = {side ? start.x : end.x, side ? end.z : start.z, start.y};
        if (!mw_ground_stance(gait, spot, &corner) || !mw_way_if_level(gait, &a, &corner) ||
            !mw_way_if_level(gait, &corner, &b))
            return false;
    }
    return true;
}
