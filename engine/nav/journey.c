#include "nav/journey.h"

#include "nav/plan.h"

enum {
    REVIEW_TICKS = 4,
    MOST_STALLS = 2,         ///< In a row.
    MOST_QUEUED_STALLS = 16, ///< The same, for one that waits its turn.
    MOST_TURN_STALLS = 64,   ///< In all, for one that takes turns in a wedge.
    MOST_SETBACKS = 6,       ///< With no new closest approach.
    HASTE = 4, ///< The wait after a failure is this much shorter if anything has changed.
};

// In cells.
#define SAME_POINT 0.5    // A failure is remembered for points this near,
#define MOVED_POINT 2.0   // and a journey follows its point this far rather than begin again.
#define LEAST_WITHIN 1e-3 // Nothing arrives more exactly.
#define HEADWAY 0.25      // Less than this in `stuck_ticks` is none.
#define IN_SIGHT_DRIFT 0.25
#define OUT_OF_REACH_DRIFT 6.0
#define DRIFT_PER_PORTAL 4.0 // The destination may move this far for each that lies ahead.

const char *const mw_journey_status_names[] = {
    [MW_JOURNEY_IDLE] = "idle",     [MW_JOURNEY_SEARCHING] = "searching",
    [MW_JOURNEY_MOVING] = "moving", [MW_JOURNEY_ARRIVED] = "arrived",
    [MW_JOURNEY_FAILED] = "failed",
};

const char *const mw_failure_names[] = {
    [MW_UNREACHABLE] = "unreachable",
    [MW_TOO_FAR] = "too_far",
    [MW_STUCK] = "stuck",
    [MW_TARGET_GONE] = "target_gone",
};

mw_journey *mw_journey_provide(mw_memory *memory, mw_navigator *navigator, const mw_body *mob)
{
    size_t slot = mw_handle_slot(mob->handle);
    if (!MW_EXTEND(memory, navigator->journeys, slot + 1))
        return NULL;
    mw_journey **journey = &navigator->journeys.items[slot];
    if (!*journey && (*journey = mw_allocate(memory, sizeof **journey)))
        navigator->journey_count++;
    return *journey;
}

mw_order mw_order_default(const mw_state *state, const mw_body *mob, const mw_body *target,
                          mw_vec3 point)
{
    double cell = state->rules.cell_size;
    if (!target)
        return (mw_order){0, mw_limit(point, MW_MAX_COORDINATE), 1, cell / 2, true};
    double corners_touch = MW_SQRT2 * (mob->kind->half_width + target->kind->half_width);
    return (mw_order){target->handle, target->position, 1, corners_touch + cell / 4, true};
}

static double cells_apart(const mw_state *state, mw_vec3 a, mw_vec3 b)
{
    return sqrt(mw_distance_squared(a, b)) * state->terrain.cells_per_unit;
}

MW_INLINE bool has_arrived(const mw_state *state, const mw_body *mob, const mw_order *order)
{
    double scale = state->terrain.cells_per_unit;
    mw_destination goal = {mw_scale(mw_subtract(order->point, mob->position), scale),
                           order->within * scale};
    if (MW_UNLIKELY(mob->kind->locked_axes))
        mw_lock_axes(&goal.point, mob->kind->locked_axes);
    return mw_is_there(mob->kind, (mw_vec3){0, 0, 0}, &goal);
}

static void arrive(mw_journey *journey, mw_body *mob)
{
    journey->failures = 0;
    mw_journey_end(journey, mob, MW_JOURNEY_ARRIVED);
}

// How far the destination has moved since the journey last planned, in cells.
static double drift_of(const mw_state *state, const mw_journey *journey)
{
    mw_vec3 point = mw_scale(journey->order.point, state->terrain.cells_per_unit);
    return sqrt(mw_distance_squared(point, journey->origin));
}

void mw_journey_fail(const mw_state *state, mw_journey *journey, mw_body *mob, mw_failure failure)
{
    mw_journey_end(journey, mob, MW_JOURNEY_FAILED);
    journey->failure = (uint8_t)failure;
    journey->failures += journey->failures < 30;
    journey->failed_tick = state->tick;
    mw_plan_note_origin(state, journey, mob);
}

static bool is_backing_off(const mw_state *state, const mw_journey *journey)
{
    const mw_rules *rules = &state->rules;
    double wait = mw_min((double)rules->navigation.retry_ticks * (1 << (journey->failures - 1)),
                         rules->navigation.max_retry_ticks);
    if (journey->outdated || drift_of(state, journey) >= 1)
        wait /= HASTE;
    return (double)(state->tick - journey->failed_tick) < wait;
}

static void watch_from_here(const mw_state *state, mw_journey *journey, const mw_body *mob)
{
    journey->anchor = mob->position;
    journey->headway_tick = state->tick + state->rules.navigation.stuck_ticks;
}

static void set_off(mw_state *state, mw_navigator *navigator, mw_body *mob)
{
    mw_journey *journey = mw_journey_of(navigator, mob);
    journey->stalls = journey->setbacks = 0;
    journey->closest = INFINITY;
    if (!(mob->flags & MW_TRAVELLING)) {
        journey->dodge = (mw_dodge){0};
        journey->turn = (mw_turn_taking){0};
        journey->course = (mw_vec3){0, 0, 0};
        journey->has_queued = false;
    }
    journey->waiting = false;
    watch_from_here(state, journey, mob);
    mob->flags |= MW_TRAVELLING;
    // One that is in mid-air lands first.
    if (mw_leg_is_committed(mob, &journey->leg)) {
        journey->routed = false;
        return;
    }
    journey->leg.way = MW_WAY_NONE;
    journey->review_tick = state->tick + REVIEW_TICKS;
    mw_plan(state, navigator, mob);
}

mw_status mw_journey_start(mw_state *state, mw_navigator *navigator, mw_body *mob, mw_order order,
                           const char *commander)
{
    if (!(mob->flags & MW_ALIVE))
        return MW_OK;
    mw_journey *journey = mw_journey_provide(state->memory, navigator, mob);
    if (!journey)
        return MW_ERR_MEMORY;
    order.within = mw_max(order.within, LEAST_WITHIN * state->rules.cell_size);
    double shift = order.target != journey->order.target ? INFINITY
                   : order.target                        ? 0
                                  : cells_apart(state, order.point, journey->order.point);
    if (shift > SAME_POINT || order.within > journey->order.within)
        journey->failures = 0;
    journey->order = order;
    mob->move_mode = MW_MOVE_NONE;
    mob->mover = commander;
    if (mob->flags & MW_TRAVELLING && shift <= MOVED_POINT)
        return MW_OK;
    journey->serial++;
    if (order.target && !mw_entities_find_living(&state->entities, order.target))
        mw_journey_fail(state, journey, mob, MW_TARGET_GONE);
    else if (has_arrived(state, mob, &order) && !mw_leg_is_committed(mob, &journey->leg))
        arrive(journey, mob);
    else if (journey->outcome != MW_JOURNEY_FAILED || !journey->failures ||
             mob->flags & MW_TRAVELLING || !is_backing_off(state, journey))
        set_off(state, navigator, mob);
    return MW_OK;
}

mw_journey_status mw_journey_status_of(const mw_navigator *navigator, const mw_body *mob)
{
    const mw_journey *journey = mw_journey_find(navigator, mob);
    if (!(mob->flags & MW_TRAVELLING))
        return journey ? (mw_journey_status)journey->outcome : MW_JOURNEY_IDLE;
    if (mob->move_mode != MW_MOVE_NONE)
        return MW_JOURNEY_IDLE;
    return journey->leg.way == MW_WAY_NONE ? MW_JOURNEY_SEARCHING : MW_JOURNEY_MOVING;
}

// Plans again from where the mob is, unless that has been tried too often.
static void suffer_setback(mw_state *state, mw_navigator *navigator, mw_body *mob)
{
    mw_journey *journey = mw_journey_of(navigator, mob);
    double distance = cells_apart(state, mob->position, journey->order.point);
    if (distance < journey->closest - 1) {
        journey->closest = distance;
        journey->setbacks = 0;
    }
    journey->leg.way = MW_WAY_NONE;
    if (++journey->setbacks >= MOST_SETBACKS)
        mw_journey_fail(state, journey, mob, MW_STUCK);
    else
        mw_plan(state, navigator, mob);
}

// To have been crowded off the path is no setback, unless that was the way round those that stand.
static void find_way_back(mw_state *state, mw_navigator *navigator, mw_body *mob)
{
    mw_journey *journey = mw_journey_of(navigator, mob);
    if (journey->dodge.minds && journey->bypass != MW_BYPASS_TAKEN && journey->setbacks > 0)
        journey->setbacks--;
    suffer_setback(state, navigator, mob);
}

static void check_headway(mw_state *state, mw_navigator *navigator, mw_body *mob)
{
    mw_journey *journey = mw_journey_of(navigator, mob);
    mw_gait gait = mw_gait_of(state, mob, journey->order.speed);
    mw_vec3 moved =
        mw_scale(mw_subtract(mob->position, journey->anchor), state->terrain.cells_per_unit);
    // Little is asked of a slow mob: one tick's worth of its effort.
    double speed = journey->order.speed * mob->attributes[MW_SPEED];
    double push = mw_motion_grip(state, mob, speed).gain * mw_mob_input(&state->rules, speed);
    double least = mw_min(HEADWAY, 4 * push * state->terrain.cells_per_unit);
    bool hangs = journey->leg.way == MW_WAY_LADDER || journey->leg.way == MW_WAY_DIVE;
    bool headway = moved.x * moved.x + moved.z * moved.z > least * least ||
                   fabs(moved.y) > (hangs ? 0 : gait.build.jump) + least;
    watch_from_here(state, journey, mob);
    journey->stalls = headway ? 0 : journey->stalls + 1;
    bool may_wait =
        journey->has_queued && !journey->partial && journey->stalls < MOST_QUEUED_STALLS;
    journey->has_queued = false;
    // To be shuffled about by others is no headway.
    bool is_wedged =
        journey->turn.waited > (int64_t)MOST_TURN_STALLS * state->rules.navigation.stuck_ticks;
    if ((headway || may_wait) && !is_wedged)
        return;
    if (journey->stalls >= MOST_STALLS || is_wedged)
        mw_journey_fail(state, journey, mob, MW_STUCK);
    else
        suffer_setback(state, navigator, mob);
}

MW_INLINE bool has_leg(const mw_journey *journey)
{
    return journey->leg.way != MW_WAY_NONE;
}

// How far the destination may move before the way to it is planned again.
static double allowed_drift(const mw_state *state, const mw_journey *journey, const mw_body *mob)
{
    double distance = cells_apart(state, mob->position, journey->order.point);
    if (!journey->routed)
        return mw_max(IN_SIGHT_DRIFT, distance / 8);
    double portals = (double)journey->route.count - journey->aim;
    return mw_max(journey->partial ? OUT_OF_REACH_DRIFT : 1, distance / 4) +
           DRIFT_PER_PORTAL * portals;
}

// Plans again if the destination has moved, or blocks have changed, enough to matter.
static void review(mw_state *state, mw_navigator *navigator, mw_body *mob)
{
    mw_journey *journey = mw_journey_of(navigator, mob);
    journey->review_tick = state->tick + REVIEW_TICKS;
    if (journey->outdated && has_leg(journey) && !mw_plan_holds(state, journey, mob))
        journey->leg.way = MW_WAY_NONE;
    journey->outdated = false;
    if (!has_leg(journey) || drift_of(state, journey) > allowed_drift(state, journey, mob))
        mw_plan(state, navigator, mob);
}

// Where a partial route ends, it plans again, and fails if that leads no nearer.
static void finish_leg(mw_state *state, mw_navigator *navigator, mw_body *mob)
{
    mw_journey *journey = mw_journey_of(navigator, mob);
    if (!journey->leg.last) {
        journey->stalls = 0;
        watch_from_here(state, journey, mob);
    }
    if (!journey->routed || !mw_plan_next_leg(state, navigator, mob)) {
        journey->leg.way = MW_WAY_NONE;
        journey->routed = false;
        mw_plan(state, navigator, mob);
    }
}

// Brings the plan up to date. Any part of this may end the journey.
MW_INLINE void keep_course(mw_state *state, mw_navigator *navigator, mw_body *mob)
{
    mw_journey *journey = mw_journey_of(navigator, mob);
    if (has_leg(journey)) {
        mw_bearing bearing = mw_leg_bearing(state, mob, &journey->leg);
        mw_leg_progress progress = mw_leg_check(state, mob, &journey->leg, &bearing);
        if (progress == MW_LEG_DONE)
            finish_leg(state, navigator, mob);
        else if (progress == MW_LEG_LOST)
            find_way_back(state, navigator, mob);
    }
    if (state->tick >= journey->review_tick && mob->flags & MW_TRAVELLING &&
        !mw_leg_is_committed(mob, &journey->leg))
        review(state, navigator, mob);
    if (state->tick >= journey->headway_tick && mob->flags & MW_TRAVELLING)
        check_headway(state, navigator, mob);
}

mw_drive mw_journey_step(mw_state *state, mw_navigator *navigator, mw_body *mob)
{
    static const mw_drive rest = {{0, 0, 0}, 0};
    mw_journey *journey = mw_journey_of(navigator, mob);
    if (journey->order.target) {
        const mw_body *target = mw_entities_find_living(&state->entities, journey->order.target);
        if (!target) {
            mw_journey_fail(state, journey, mob, MW_TARGET_GONE);
            return rest;
        }
        journey->order.point = target->position;
    }
    if (has_arrived(state, mob, &journey->order) && !mw_leg_is_committed(mob, &journey->leg)) {
        arrive(journey, mob);
        return rest;
    }
    keep_course(state, navigator, mob);
    if (MW_UNLIKELY(mob->flags & MW_IN_FLUID) && !mob->kind->swims &&
        !mw_leg_goes_under(state, mob, &journey->leg))
        mob->flags |= MW_JUMPING;
    double speed = journey->order.speed * mob->attributes[MW_SPEED];
    // A jump or a drop is made at full speed, or waited for.
    bool waits = journey->dodge.slowing == 1 && mob->flags & MW_ON_GROUND;
    double pace = mw_leg_is_free(&journey->leg) ? 1 - journey->dodge.slowing : !waits;
    if (MW_UNLIKELY(journey->dodge.swerves) && mw_leg_is_free(&journey->leg)) {
        if (pace == 0)
            return rest;
        mob->flags |= MW_WALKING | MW_WARY;
        return mw_avoidance_drive(&state->rules, mob, &journey->dodge, speed);
    }
    // Neither waiting for a search nor turning on the spot is being stuck.
    if (has_leg(journey) ? !mw_leg_face(state, mob, &journey->leg) : journey->waiting) {
        watch_from_here(state, journey, mob);
        return rest;
    }
    if (!has_leg(journey) || pace == 0)
        return rest;
    mob->flags |= MW_WALKING | (journey->leg.bold ? 0 : MW_WARY);
    mw_bearing bearing = mw_leg_bearing(state, mob, &journey->leg);
    mw_drive drive = mw_leg_drive(state, mob, &journey->leg, &bearing, speed);
    return (mw_drive){mw_scale(drive.input, pace), speed};
}

void mw_journey_free(mw_memory *memory, mw_navigator *navigator, mw_body *mob)
{
    mw_journey *journey = mw_journey_find(navigator, mob);
    if (!journey)
        return;
    mw_journey_call_off(navigator, mob);
    MW_RELEASE(memory, journey->route);
    MW_RELEASE(memory, journey->path);
    mw_free(memory, journey, sizeof *journey);
    navigator->journey_count--;
    navigator->journeys.items[mw_handle_slot(mob->handle)] = NULL;
}
