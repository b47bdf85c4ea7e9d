#include "nav/footwork.h"

#include "nav/locate.h"
#include "nav/straight.h"

#define OFF_LINE 0.1    // A mob that is nearer than this to its line keeps to it.
#define FARTHEST 128.0  // The destination is not looked for beyond this.
#define NEAR_CORNER 4.0 // From this near the end of a leg, it looks for the end of the next.

// False if the mob is nowhere that a line could start from.
static bool prepare(mw_footwork *footwork)
{
    if (footwork->is_prepared)
        return footwork->has_stance;
    mw_stance stance;
    footwork->is_prepared = true;
    footwork->gait = mw_gait_of(footwork->state, footwork->mob, footwork->journey->order.speed);
    footwork->has_stance = mw_locate_mob(&footwork->gait, &stance);
    if (!footwork->has_stance)
        return false;
    footwork->afloat = stance.support == MW_IN_ELEMENT;
    footwork->toll = stance.toll;
    footwork->from = footwork->gait.at;
    if (!footwork->afloat)
        footwork->from.y = stance.spot.y;
    return true;
}

bool mw_footwork_allows(mw_footwork *footwork, mw_vec3 from, mw_vec3 to)
{
    return prepare(footwork) &&
           mw_is_straight(&footwork->gait, mw_add(footwork->from, from), mw_add(footwork->from, to),
                          footwork->afloat, 0, footwork->toll);
}

// Replaces the leg with one that goes straight to a point, if the mob can.
static bool head_for(mw_footwork *footwork, mw_vec3 to, bool last)
{
    if (!prepare(footwork) || (!footwork->afloat && fabs(to.y - footwork->from.y) > MW_LEVEL) ||
        !mw_is_straight(&footwork->gait, footwork->from, to, footwork->afloat, 0, footwork->toll))
        return false;
    mw_journey *journey = footwork->journey;
    mw_vec3 from = footwork->from;
    journey->leg =
        mw_leg_make(&footwork->gait, from, to, footwork->afloat ? MW_WAY_SOAR : MW_WAY_STRAIGHT);
    journey->leg.last = last;
    mw_box about = mw_box_grow(mw_box_between(from, to), footwork->gait.build.half_width + 1);
    about.max.y += footwork->gait.build.height;
    journey->watched = (mw_box){mw_lowest(journey->watched.min, about.min),
                                mw_highest(journey->watched.max, about.max)};
    return true;
}

static bool cut_corner(mw_footwork *footwork)
{
    mw_journey *journey = footwork->journey;
    if (!journey->routed || (size_t)journey->next >= journey->path.count)
        return false;
    const mw_waypoint *next = &journey->path.items[journey->next];
    bool last = (size_t)journey->next + 1 == journey->path.count &&
                (size_t)journey->aim == journey->route.count && !journey->partial;
    if (next->way > MW_WAY_GLIDE || !head_for(footwork, next->point, last))
        return false;
    journey->next++;
    return true;
}

// Goes straight to the near side of the destination, and drops any route.
static bool head_for_destination(mw_footwork *footwork, mw_vec3 at)
{
    mw_journey *journey = footwork->journey;
    const mw_kind *kind = footwork->mob->kind;
    double scale = footwork->state->terrain.cells_per_unit;
    mw_destination goal = {mw_scale(journey->order.point, scale), journey->order.within * scale};
    mw_vec3 back = mw_subtract(at, goal.point);
    back.y = 0;
    mw_vec3 to = mw_add(goal.point, mw_scale(mw_normalize(back), goal.within / 2));
    to.y = journey->leg.to.y;
    if (kind->locked_axes & (MW_AXIS_X | MW_AXIS_Z) ||
        mw_length_squared(back) > FARTHEST * FARTHEST || !mw_is_there(kind, to, &goal) ||
        !head_for(footwork, to, true))
        return false;
    journey->origin = goal.point;
    journey->routed = journey->partial = false;
    return true;
}

void mw_footwork_rejoin(mw_footwork *footwork, bool looks_far)
{
    const mw_leg *leg = &footwork->journey->leg;
    mw_bearing bearing = mw_leg_bearing(footwork->state, footwork->mob, leg);
    // Routes meet at portals, which would draw a crowd together even on open ground.
    if (looks_far && footwork->journey->routed && head_for_destination(footwork, bearing.at))
        return;
    if (leg->length - bearing.along < NEAR_CORNER && cut_corner(footwork))
        return;
    if (mw_length_squared(bearing.error) > OFF_LINE * OFF_LINE &&
        !(leg->last && head_for_destination(footwork, bearing.at)))
        head_for(footwork, leg->to, leg->last);
}
