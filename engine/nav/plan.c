#include "nav/plan.h"

#include <string.h>

// In cells.
#define SIGHT 24.0      // How far a straight way is tried before searching.
#define CROWD_SIGHT 4.0 // The same, for a mob that has a crowd to follow instead.
#define SHORT_WADE 2.0  // So short a way through costly blocks is not worth going round.
#define HOP 1.5         // A target that is no higher off the ground is about to land.

mw_destination mw_plan_goal(const mw_gait *gait, const mw_order *order)
{
    const mw_state *state = gait->state;
    const mw_body *target = mw_entities_find(&state->entities, order->target);
    double scale = state->terrain.cells_per_unit;
    mw_vec3 point = mw_scale(target ? target->position : order->point, scale);
    unsigned locked = gait->kind->locked_axes;
    point = (mw_vec3){locked & MW_AXIS_X ? gait->at.x : point.x,
                      locked & MW_AXIS_Y ? gait->at.y : point.y,
                      locked & MW_AXIS_Z ? gait->at.z : point.z};
    mw_stance below;
    if (target && !(target->flags & MW_ON_GROUND) && mw_ground_under_point(gait, point, &below) &&
        below.support != MW_IN_ELEMENT && fabs(point.y - below.spot.y) <= HOP)
        point.y = below.spot.y;
    return (mw_destination){point, order->within * scale};
}

void mw_plan_note_origin(const mw_state *state, mw_journey *journey)
{
    journey->origin = (mw_origin){mw_scale(journey->order.point, state->terrain.cells_per_unit),
                                  state->terrain.version};
}

// The leg that goes straight to the destination, if that is in sight and nothing is in the way.
static bool find_straight_leg(const mw_gait *gait, const mw_stance *start, const mw_order *order,
                              double sight, mw_leg *leg)
{
    double scale = gait->state->terrain.cells_per_unit, reach = sight + order->within * scale;
    mw_vec3 gap = mw_subtract(mw_scale(order->point, scale), gait->at);
    mw_lock_axes(&gap, gait->locked_axes);
    if (mw_length_squared(gap) > reach * reach)
        return false;
    mw_destination goal = mw_plan_goal(gait, order);
    bool afloat = start->support == MW_IN_ELEMENT;
    mw_vec3 from = gait->at, to = goal.point;
    if (!afloat)
        from.y = to.y = start->spot.y;
    mw_vec3 span = mw_subtract(to, from);
    double length = mw_max(sqrt(mw_length_squared(span)) - goal.within / 2, 0);
    to = mw_add(from, mw_scale(mw_normalize(span), length));
    float toll = length <= SHORT_WADE ? start->toll : 0;
    if (length > reach || length > 2 * SIGHT || !mw_is_there(gait->kind, to, &goal) ||
        !mw_ground_is_straight(gait, from, to, afloat, 0, toll))
        return false;
    *leg = mw_leg_make(gait, from, to, afloat ? MW_WAY_SOAR : MW_WAY_STRAIGHT);
    leg->last = true;
    return true;
}

// False if the crowd cannot help.
static bool follow_crowd(mw_crowd *crowd, const mw_gait *gait, mw_journey *journey, mw_body *mob,
                         mw_spot spot)
{
    mw_lead lead = mw_crowd_lead(crowd, gait, mob->handle, spot);
    if (lead.type == MW_LEAD_DEAD_END) {
        mw_journey_fail(gait->state, journey, mob, MW_UNREACHABLE);
    } else if (lead.type == MW_LEAD_ON) {
        journey->leg =
            mw_leg_make(gait, mw_spot_point(gait, spot), mw_spot_point(gait, lead.spot), lead.way);
        journey->guide = MW_BY_CROWD;
        journey->partial = lead.partial;
    } else if (lead.type == MW_LEAD_WAIT && journey->guide != MW_BY_ROUTE) {
        journey->leg.way = MW_WAY_NONE;
    }
    if (lead.type != MW_LEAD_NONE)
        journey->waiting = false;
    return lead.type != MW_LEAD_NONE;
}

// False if the mob has nowhere to start from. Then it waits if it is falling, and else fails.
static bool find_start(const mw_gait *gait, mw_journey *journey, mw_body *mob, mw_stance *start)
{
    if (mw_ground_under_mob(gait, start))
        return true;
    journey->leg.way = MW_WAY_NONE;
    journey->waiting = journey->shared = false;
    if (mob->flags & MW_ON_GROUND)
        mw_journey_fail(gait->state, journey, mob, MW_UNREACHABLE);
    return false;
}

void mw_plan(mw_state *state, mw_navigator *navigator, mw_body *mob)
{
    mw_journey *journey = mw_journey_of(navigator, mob);
    mw_gait gait = mw_gait_of(state, mob, journey->order.speed);
    mw_stance start;
    mw_plan_note_origin(state, journey);
    if (!find_start(&gait, journey, mob, &start))
        return;
    mw_crowd *crowd = mw_crowds_find(&navigator->crowds, &gait, journey->key);
    journey->shared = crowd;
    if (find_straight_leg(&gait, &start, &journey->order, crowd ? CROWD_SIGHT : SIGHT,
                          &journey->leg)) {
        journey->guide = MW_BY_SIGHT;
        journey->partial = journey->waiting = false;
    } else if (!crowd || !follow_crowd(crowd, &gait, journey, mob, start.spot)) {
        mw_navigator_enqueue(state, navigator, mob, MW_QUICK_LANE);
    }
}

void mw_plan_next_leg(const mw_gait *gait, mw_journey *journey)
{
    const mw_waypoint *to = &journey->waypoints[journey->next++];
    journey->leg = mw_leg_make(gait, to[-1].point, to->point, to->way);
    journey->leg.last = journey->next == journey->count && !journey->partial;
}

static bool keep_path(mw_state *state, mw_navigator *navigator, const mw_body *mob)
{
    int count = (int)navigator->router.path.count;
    mw_journey *journey = mw_journey_reserve(state->memory, navigator, mob, count);
    if (!mw_state_allocated(state, journey))
        return false;
    memcpy(journey->waypoints, navigator->router.path.items, (size_t)count * sizeof(mw_waypoint));
    journey->count = count;
    journey->next = 1;
    return true;
}

static int quick_limit(const mw_rules *rules)
{
    return (int)mw_min(MW_QUICK_NODES, rules->navigation.search_nodes);
}

void mw_plan_route(mw_state *state, mw_navigator *navigator, mw_body *mob, mw_lane lane)
{
    mw_router *router = &navigator->router;
    mw_journey *journey = mw_journey_of(navigator, mob);
    mw_gait gait = mw_gait_of(state, mob, journey->order.speed);
    mw_stance start;
    journey->waiting = false;
    if (mw_leg_is_committed(mob, &journey->leg)) {
        journey->guide = MW_BY_SIGHT; // It plans again when it lands.
        return;
    }
    if (!find_start(&gait, journey, mob, &start))
        return;
    mw_destination goal = mw_plan_goal(&gait, &journey->order);
    int limit =
        lane == MW_QUICK_LANE ? quick_limit(&state->rules) : state->rules.navigation.search_nodes;
    mw_route route = mw_route_find(state, router, &gait, &start, &goal, limit);
    bool traced = mw_route_trace(state, router, &gait, &route);
    // A place that is plainly shut off is not worth a long search.
    bool too_far =
        route.result == MW_ROUTE_CUT_SHORT &&
        (lane == MW_LONG_LANE || !mw_route_is_sealed(state, router, &gait, &start, &goal));
    if (too_far && lane == MW_QUICK_LANE) {
        mw_navigator_enqueue(state, navigator, mob, MW_LONG_LANE);
        return;
    }
    bool kept = traced && keep_path(state, navigator, mob);
    journey = mw_journey_of(navigator, mob);
    journey->failure = too_far ? MW_TOO_FAR : MW_UNREACHABLE;
    journey->partial = route.result != MW_ROUTE_FOUND;
    journey->guide = MW_BY_ROUTE;
    journey->outdated = false;
    mw_plan_note_origin(state, journey);
    if (kept && journey->count > 1)
        mw_plan_next_leg(&gait, journey);
    else
        mw_journey_fail(state, journey, mob, (mw_failure)journey->failure);
}

void mw_plan_count(const mw_state *state, mw_navigator *navigator, const mw_body *mob)
{
    const mw_journey *journey = mw_journey_of(navigator, mob);
    int enough = state->rules.navigation.crowd;
    // A search that spread through all the air or water about a place would never end.
    if (!enough || mob->kind->flies || mob->kind->swims ||
        !mw_crowds_count(&navigator->crowds, journey->key, enough))
        return;
    mw_gait gait = mw_gait_of(state, mob, journey->order.speed);
    mw_crowds_found(&navigator->crowds, &gait, journey->key);
}

bool mw_plan_can_reach(mw_state *state, mw_navigator *navigator, const mw_body *mob,
                       const mw_order *order)
{
    mw_router *router = &navigator->router;
    mw_gait gait = mw_gait_of(state, mob, order->speed);
    mw_destination goal = mw_plan_goal(&gait, order);
    mw_stance start;
    mw_leg leg;
    if (mw_is_there(mob->kind, gait.at, &goal))
        return true;
    if (!mw_ground_under_mob(&gait, &start))
        return false;
    if (find_straight_leg(&gait, &start, order, SIGHT, &leg))
        return true;
    mw_route_result result =
        mw_route_find(state, router, &gait, &start, &goal, quick_limit(&state->rules)).result;
    if (result == MW_ROUTE_CUT_SHORT && !mw_route_is_sealed(state, router, &gait, &start, &goal)) {
        int limit = state->rules.navigation.search_nodes;
        result = mw_route_find(state, router, &gait, &start, &goal, limit).result;
    }
    return result == MW_ROUTE_FOUND;
}

void mw_plan_each_point(const mw_state *state, mw_navigator *navigator, const mw_body *mob,
                        mw_point_visitor *visit, void *context)
{
    const mw_journey *journey = mw_journey_of(navigator, mob);
    double size = state->rules.cell_size;
    visit(context, mw_scale(journey->leg.to, size));
    for (int i = journey->next; journey->guide == MW_BY_ROUTE && i < journey->count; i++)
        visit(context, mw_scale(journey->waypoints[i].point, size));
    mw_gait gait = mw_gait_of(state, mob, journey->order.speed);
    const mw_crowd *crowd = mw_crowds_find(&navigator->crowds, &gait, journey->key);
    if (journey->guide != MW_BY_CROWD || !crowd)
        return;
    for (mw_lead lead = mw_crowd_peek(crowd, &gait, mw_spot_near(&gait, journey->leg.to));
         lead.type == MW_LEAD_ON; lead = mw_crowd_peek(crowd, &gait, lead.spot))
        visit(context, mw_scale(mw_spot_point(&gait, lead.spot), size));
}
