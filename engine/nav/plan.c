#include "nav/plan.h"

#include "nav/locate.h"
#include "nav/path.h"
#include "nav/reach.h"
#include "nav/route.h"
#include "nav/straight.h"

/// Once the budget is spent, a search through so few portals may still use as much again.
enum { QUICK_PORTALS = 64 };

// In cells.
#define SIGHT 24.0     // How far a straight way is tried before searching.
#define SHORT_WADE 2.0 // So short a way through costly blocks is not worth going round.
#define HOP 1.5        // A target that is no higher off the ground is about to land.
#define STRETCH 14.0   // Each path aims at least this much farther along the route.
#define TRAIL 64.0     // It may go back to the clusters of this much of the route before its aim.
#define NEARBY 8.0     // With no way there, changes this near may open one.

// Where an order leads a body, in cells.
static mw_destination goal_of(const mw_gait *gait, const mw_order *order)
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
    if (target && !(target->flags & MW_ON_GROUND) && mw_locate_point(gait, point, &below) &&
        below.support != MW_IN_ELEMENT && fabs(point.y - below.spot.y) <= HOP)
        point.y = below.spot.y;
    return (mw_destination){point, order->within * scale};
}

void mw_plan_note_origin(const mw_state *state, mw_journey *journey, const mw_body *mob)
{
    double scale = state->terrain.cells_per_unit;
    journey->origin = mw_scale(journey->order.point, scale);
    journey->watched =
        mw_box_grow(mw_box_between(mw_scale(mob->position, scale), journey->origin), NEARBY);
    journey->outdated = false;
}

// Watches the blocks that could matter to a body which keeps within a box.
static void watch(const mw_gait *gait, mw_journey *journey, mw_box feet)
{
    journey->watched = mw_box_grow(feet, gait->build.half_width + 1);
    journey->watched.max.y += gait->build.height + gait->build.jump;
    journey->outdated = false;
}

// The leg that goes straight to the destination, if that is in sight and nothing is in the way.
static bool find_straight_leg(const mw_gait *gait, const mw_stance *start,
                              const mw_destination *goal, mw_leg *leg)
{
    double reach = SIGHT + goal->within;
    if (mw_distance_squared(goal->point, gait->at) > reach * reach)
        return false;
    bool afloat = start->support == MW_IN_ELEMENT;
    mw_vec3 from = gait->at, to = goal->point;
    if (!afloat)
        from.y = to.y = start->spot.y;
    mw_vec3 span = mw_subtract(to, from);
    double length = mw_max(sqrt(mw_length_squared(span)) - goal->within / 2, 0);
    to = mw_add(from, mw_scale(mw_normalize(span), length));
    float toll = length <= SHORT_WADE ? start->toll : 0;
    if (length > reach || length > 2 * SIGHT || !mw_is_there(gait->kind, to, goal) ||
        !mw_is_straight(gait, from, to, afloat, 0, toll))
        return false;
    *leg = mw_leg_make(gait, from, to, afloat ? MW_WAY_SOAR : MW_WAY_STRAIGHT);
    leg->last = true;
    return true;
}

static double stride_to(const mw_journey *journey, size_t stop)
{
    const mw_waypoint *stops = journey->route.items;
    return sqrt(mw_distance_squared(stops[stop - 1].point, stops[stop].point));
}

// The clusters that hold a box, and the next ones out.
static mw_cell_box places_about(const mw_gait *gait, mw_box box)
{
    mw_spot min = mw_spot_near(gait, box.min), max = mw_spot_near(gait, box.max);
    int shift = mw_cluster_shift(gait->kind);
    return (mw_cell_box){{(min.x >> shift) - 1, mw_cluster_level(min.y) - 1, (min.z >> shift) - 1},
                         {(max.x >> shift) + 1, mw_cluster_level(max.y) + 1, (max.z >> shift) + 1}};
}

// The clusters that a path may use: those about the route before its aim.
static mw_cell_box places_for(const mw_gait *gait, const mw_journey *journey, size_t last)
{
    mw_box box = mw_box_between(gait->at, journey->route.items[last].point);
    double length = 0;
    for (; last > 0 && length < TRAIL; last--) {
        mw_vec3 point = journey->route.items[last - 1].point;
        length += stride_to(journey, last);
        box = (mw_box){mw_lowest(box.min, point), mw_highest(box.max, point)};
    }
    return places_about(gait, box);
}

static void watch_path(const mw_gait *gait, mw_journey *journey)
{
    mw_box box = {gait->at, gait->at};
    for (size_t i = 0; i < journey->path.count; i++) {
        mw_vec3 point = journey->path.items[i].point;
        box = (mw_box){mw_lowest(box.min, point), mw_highest(box.max, point)};
    }
    watch(gait, journey, box);
}

// Finds the path for the next stretch of the route, from the gait's `at`.
static bool find_path(mw_state *state, mw_navigator *navigator, const mw_gait *gait,
                      mw_journey *journey, mw_spot start)
{
    size_t count = journey->route.count, aim = (size_t)journey->aim;
    double length = 0;
    while (length < STRETCH && ++aim < count)
        length += stride_to(journey, aim);
    journey->aim = (int)aim;
    bool is_last = aim == count;
    mw_destination goal =
        is_last ? journey->end : (mw_destination){journey->route.items[aim].point, 0};
    mw_cell_box places = places_for(gait, journey, aim - is_last);
    journey->path.count = 0;
    journey->bypass = MW_BYPASS_UNTRIED;
    journey->next = 1;
    if (!mw_path_find(state, &navigator->search, gait, start, &goal, &places, &navigator->steps) ||
        !mw_path_smooth(state, gait, &navigator->steps, is_last, &journey->path))
        return false;
    watch_path(gait, journey);
    return true;
}

static void take_leg(const mw_gait *gait, mw_journey *journey)
{
    const mw_waypoint *to = &journey->path.items[journey->next++];
    journey->leg = mw_leg_of_path(gait, to, (size_t)journey->next < journey->path.count);
    journey->leg.last = (size_t)journey->next == journey->path.count &&
                        (size_t)journey->aim == journey->route.count && !journey->partial;
}

static void charge(const mw_state *state, mw_navigator *navigator, uint64_t nodes_before)
{
    double nodes = (double)(state->stats.path_nodes - nodes_before);
    navigator->spent = (int)mw_min(navigator->spent + nodes, INT32_MAX / 2);
}

bool mw_plan_next_leg(mw_state *state, mw_navigator *navigator, mw_body *mob)
{
    mw_journey *journey = mw_journey_of(navigator, mob);
    mw_gait gait = mw_gait_of(state, mob, journey->order.speed);
    if ((size_t)journey->next >= journey->path.count) {
        mw_stance start;
        gait.at = journey->leg.to;
        if ((size_t)journey->aim >= journey->route.count || !mw_locate_mob(&gait, &start) ||
            !find_path(state, navigator, &gait, journey, start.spot))
            return false;
    }
    take_leg(&gait, journey);
    return true;
}

static void follow_route(mw_state *state, mw_navigator *navigator, const mw_gait *gait,
                         mw_body *mob, mw_spot start, const mw_route *route)
{
    mw_journey *journey = mw_journey_of(navigator, mob);
    mw_failure failure = route->result == MW_ROUTE_CUT_SHORT ? MW_TOO_FAR : MW_UNREACHABLE;
    journey->partial = route->result != MW_ROUTE_FOUND;
    journey->routed = true;
    journey->aim = 0;
    if (journey->partial)
        journey->end = (mw_destination){mw_spot_point(gait, route->nearest), 0};
    if ((!journey->partial || !mw_spot_equals(route->nearest, start)) &&
        mw_route_trace(&navigator->search, route, &journey->route) &&
        find_path(state, navigator, gait, journey, start))
        take_leg(gait, journey);
    else
        mw_journey_fail(state, journey, mob, failure);
}

// `limit` is how many portals it may search through now.
static void plan(mw_state *state, mw_navigator *navigator, mw_body *mob, int limit)
{
    mw_journey *journey = mw_journey_of(navigator, mob);
    mw_gait gait = mw_gait_of(state, mob, journey->order.speed);
    mw_stance start;
    journey->origin = mw_scale(journey->order.point, state->terrain.cells_per_unit);
    journey->waiting = false;
    // With nowhere to start from, it waits if it is falling.
    if (!mw_locate_mob(&gait, &start)) {
        journey->leg.way = MW_WAY_NONE;
        if (mob->flags & MW_ON_GROUND)
            mw_journey_fail(state, journey, mob, MW_UNREACHABLE);
        return;
    }
    mw_destination goal = goal_of(&gait, &journey->order);
    if (find_straight_leg(&gait, &start, &goal, &journey->leg)) {
        journey->routed = journey->partial = false;
        journey->bypass = MW_BYPASS_UNTRIED;
        watch(&gait, journey, mw_box_between(journey->leg.from, journey->leg.to));
        return;
    }
    uint64_t nodes = state->stats.path_nodes;
    mw_route route = {0};
    if (limit > 0)
        route = mw_route_find(state, &navigator->search, &gait, start.spot, &goal, limit);
    if (route.is_finished) {
        journey->end = goal;
        follow_route(state, navigator, &gait, mob, start.spot, &route);
    } else {
        journey->waiting = navigator->has_waiting = true;
    }
    charge(state, navigator, nodes);
}

void mw_plan(mw_state *state, mw_navigator *navigator, mw_body *mob)
{
    int budget = state->rules.navigation.nodes_per_tick;
    int limit = state->rules.navigation.search_nodes;
    if (navigator->spent >= 2 * budget || mw_journey_of(navigator, mob)->waiting)
        limit = 0;
    else if (navigator->spent >= budget && limit > QUICK_PORTALS)
        limit = QUICK_PORTALS;
    plan(state, navigator, mob, limit);
}

void mw_plan_in_turn(mw_state *state, mw_navigator *navigator, mw_body *mob)
{
    mw_journey *journey = mw_journey_of(navigator, mob);
    if (mw_leg_is_committed(mob, &journey->leg))
        journey->waiting = journey->routed = false; // It plans again when it lands.
    else
        plan(state, navigator, mob, state->rules.navigation.search_nodes);
}

bool mw_plan_round(mw_state *state, mw_navigator *navigator, const mw_body *mob,
                   const mw_box *barred, int count)
{
    mw_journey *journey = mw_journey_of(navigator, mob);
    mw_gait gait = mw_gait_of(state, mob, journey->order.speed);
    mw_stance start;
    // With no route and no straight way, it is about to plan anyway.
    if (!(journey->routed || journey->leg.last) || !mw_locate_mob(&gait, &start))
        return false;
    mw_destination goal = journey->routed ? journey->end : goal_of(&gait, &journey->order);
    if (journey->routed && (size_t)journey->aim < journey->route.count)
        goal = (mw_destination){journey->route.items[journey->aim].point, 0};
    mw_cell_box places = places_about(&gait, mw_box_between(gait.at, goal.point));
    gait.barred = barred;
    gait.barred_count = count;
    uint64_t nodes = state->stats.path_nodes;
    bool found = mw_path_find(state, &navigator->search, &gait, start.spot, &goal, &places,
                              &navigator->steps);
    charge(state, navigator, nodes);
    if (!found || !mw_path_smooth(state, &gait, &navigator->steps, true, &journey->path))
        return false;
    if (!journey->routed) {
        journey->routed = true;
        journey->route.count = 0;
        journey->aim = 0;
        journey->end = goal;
    }
    journey->next = 1;
    watch_path(&gait, journey);
    take_leg(&gait, journey);
    return true;
}

bool mw_plan_holds(const mw_state *state, const mw_journey *journey, const mw_body *mob)
{
    mw_gait gait = mw_gait_of(state, mob, journey->order.speed);
    const mw_leg *leg = &journey->leg;
    const mw_waypoint *points = journey->path.items;
    for (size_t i = (size_t)journey->next; journey->routed && i < journey->path.count; i++)
        if (!mw_link_holds(&gait, points[i - 1].point, points[i].point, points[i].way))
            return false;
    return mw_link_holds(&gait, leg->from, leg->to, leg->way);
}

bool mw_plan_can_reach(mw_state *state, mw_navigator *navigator, const mw_body *mob,
                       const mw_order *order)
{
    mw_gait gait = mw_gait_of(state, mob, order->speed);
    mw_destination goal = goal_of(&gait, order);
    mw_stance start;
    mw_leg leg;
    if (mw_is_there(mob->kind, gait.at, &goal))
        return true;
    return mw_locate_mob(&gait, &start) &&
           (find_straight_leg(&gait, &start, &goal, &leg) ||
            mw_reach_exists(state, &navigator->search, &gait, start.spot, &goal));
}

void mw_plan_each_point(const mw_state *state, const mw_navigator *navigator, const mw_body *mob,
                        mw_point_visitor *visit, void *context)
{
    const mw_journey *journey = mw_journey_of(navigator, mob);
    double size = state->rules.cell_size;
    visit(context, mw_scale(journey->leg.to, size));
    if (!journey->routed)
        return;
    for (size_t i = (size_t)journey->next; i < journey->path.count; i++)
        visit(context, mw_scale(journey->path.items[i].point, size));
    for (size_t i = (size_t)journey->aim; i < journey->route.count; i++)
        visit(context, mw_scale(journey->route.items[i].point, size));
    if ((size_t)journey->aim < journey->route.count)
        visit(context, mw_scale(journey->end.point, size));
}
