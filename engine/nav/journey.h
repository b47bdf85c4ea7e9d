/// A mob's journey, from the order to its arrival or failure.
#ifndef MW_NAV_JOURNEY_H
#define MW_NAV_JOURNEY_H

#include "nav/leg.h"
#include "nav/navigator.h"

typedef enum mw_journey_status {
    MW_JOURNEY_IDLE,
    MW_JOURNEY_SEARCHING,
    MW_JOURNEY_MOVING,
    MW_JOURNEY_ARRIVED,
    MW_JOURNEY_FAILED,
} mw_journey_status;

typedef enum mw_failure { MW_UNREACHABLE, MW_TOO_FAR, MW_STUCK, MW_TARGET_GONE } mw_failure;

/// What scripts call each mw_journey_status and mw_failure.
extern const char *const mw_journey_status_names[], *const mw_failure_names[];

/// Where a journey's legs come from.
typedef enum mw_guide { MW_BY_SIGHT, MW_BY_ROUTE, MW_BY_CROWD } mw_guide;

/// In world units.
typedef struct mw_order {
    mw_entity target; ///< Or zero.
    mw_vec3 point;    ///< For a target, where it was last.
    double speed, within;
} mw_order;

/// One block of plain data. It is kept after it ends, to remember failures.
typedef struct mw_journey {
    mw_order order;
    mw_leg leg;
    int64_t review_tick;  ///< When it next looks for changes to the destination and the terrain.
    int64_t headway_tick; ///< When it next compares its position with `anchor`.
    uint64_t key;         ///< Equal for mobs of one kind that are bound for one place.
    uint8_t outcome;      ///< An mw_journey_status, for when the mob is not MW_TRAVELLING.
    uint8_t failure;      ///< An mw_failure: why it failed, or will when its partial path ends.
    uint8_t guide;        ///< An mw_guide.
    bool partial;
    bool waiting;  ///< It is queued for a search.
    bool shared;   ///< It has a crowd.
    bool outdated; ///< Blocks have changed since its route was found.

    mw_origin origin; ///< The destination and the terrain when it last planned, or failed.
    mw_vec3 anchor;
    double closest; ///< The least distance to go at any setback.
    int stalls, setbacks, failures;
    int64_t failed_tick;
    uint64_t serial, ticket; ///< These rise with each new journey, and each time that it is queued.

    int next, count, capacity; ///< Of the waypoints.
    mw_waypoint waypoints[];
} mw_journey;

/// The journey of a mob that is known to have one, as all have that are MW_TRAVELLING.
MW_INLINE mw_journey *mw_journey_of(const mw_navigator *navigator, const mw_body *mob)
{
    MW_ASSERT(mw_handle_slot(mob->handle) < navigator->journeys.count);
    return navigator->journeys.items[mw_handle_slot(mob->handle)];
}

/// An entity's present or last journey, or NULL.
MW_INLINE mw_journey *mw_journey_find(const mw_navigator *navigator, const mw_body *body)
{
    bool is_listed = mw_handle_slot(body->handle) < navigator->journeys.count;
    return is_listed ? mw_journey_of(navigator, body) : NULL;
}

/// Gives a mob a journey with room for so many waypoints: a zeroed one, or the one that it has,
/// which may move. NULL if memory ran out.
mw_journey *mw_journey_reserve(mw_memory *memory, mw_navigator *navigator, const mw_body *mob,
                               int waypoints);

/// An order at the mob's own speed that ends beside `target`, or if that is NULL at `point`.
mw_order mw_order_default(const mw_state *state, const mw_body *mob, const mw_body *target,
                          mw_vec3 point);

/// Starts a journey, or updates the one under way if it is to the same place. It replaces any other
/// order to move. `commander` is the goal that gives it, or NULL.
mw_status mw_journey_start(mw_state *state, mw_navigator *navigator, mw_body *mob, mw_order order,
                           const char *commander);

/// Ends the journey that is under way.
MW_INLINE void mw_journey_end(mw_journey *journey, mw_body *mob, mw_journey_status outcome)
{
    mob->flags &= ~(uint32_t)MW_TRAVELLING;
    journey->outcome = (uint8_t)outcome;
    journey->leg.way = MW_WAY_NONE;
    journey->waiting = false;
}

MW_INLINE void mw_journey_call_off(const mw_navigator *navigator, mw_body *mob)
{
    if (mob->flags & MW_TRAVELLING)
        mw_journey_end(mw_journey_of(navigator, mob), mob, MW_JOURNEY_IDLE);
}

void mw_journey_fail(const mw_state *state, mw_journey *journey, mw_body *mob, mw_failure failure);

mw_journey_status mw_journey_status_of(const mw_navigator *navigator, const mw_body *mob);

/// One tick for a mob that is MW_TRAVELLING.
mw_drive mw_journey_step(mw_state *state, mw_navigator *navigator, mw_body *mob);

void mw_journey_free(mw_memory *memory, mw_navigator *navigator, mw_body *mob);

#endif
