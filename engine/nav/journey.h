/// A mob's journey, from the order to its arrival or failure.
#ifndef MW_NAV_JOURNEY_H
#define MW_NAV_JOURNEY_H

#include "nav/avoidance.h"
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

/// In world units.
typedef struct mw_order {
    mw_entity target; ///< Or zero.
    mw_vec3 point;    ///< For a target, where it was last.
    double speed, within;
    bool avoids; ///< It steps round other mobs.
} mw_order;

/// Whether a path was planned round mobs that stand.
typedef enum mw_bypass { MW_BYPASS_UNTRIED, MW_BYPASS_IN_VAIN, MW_BYPASS_TAKEN } mw_bypass;

enum { MW_DOORS_REMEMBERED = 4 };

typedef struct mw_door_place {
    int x, y, z;
} mw_door_place;

/// It is kept after it ends, to remember failures. All but the order and `anchor` is in cells.
typedef struct mw_journey {
    mw_order order;
    mw_leg leg;
    mw_dodge dodge;
    mw_turn_taking turn;
    mw_vec3 course;       ///< The velocity that others expect of it, as of its last look ahead.
    int64_t review_tick;  ///< When it next looks for changes to the destination and the terrain.
    int64_t headway_tick; ///< When it next compares its position with `anchor`.
    uint8_t outcome;      ///< An mw_journey_status, for when the mob is not MW_TRAVELLING.
    uint8_t failure;      ///< An mw_failure: why it failed.
    uint8_t bypass;       ///< An mw_bypass, for its present path.
    bool routed;          ///< Its leg is part of a path, and does not go straight there.
    bool partial;         ///< Its route ends short of the destination.
    bool waiting;         ///< For its turn to search.
    bool has_queued;      ///< It has waited its turn among others since `headway_tick` last came.
    bool outdated;        ///< A block has changed in `watched`.
    mw_box watched; ///< About its path; or after a failure, about the mob and the destination.

    mw_vec3 origin; ///< The destination when it last planned, or failed.
    mw_vec3 anchor;
    double closest; ///< The least distance to go at any setback.
    int stalls, setbacks, failures;
    int64_t failed_tick;
    uint64_t serial; ///< It rises with each new journey.

    mw_destination end; ///< Of the route.
    mw_waypoints route, path;
    int aim;  ///< The point of the route that the path heads for; their count, if for the end.
    int next; ///< The point of the path that follows the leg's.

    int door_count;
    mw_door_place doors[MW_DOORS_REMEMBERED]; ///< Those that it has opened, and has yet to shut.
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

/// The same, but one that has none is given a zeroed one. NULL if memory ran out.
mw_journey *mw_journey_provide(mw_memory *memory, mw_navigator *navigator, const mw_body *mob);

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
    journey->waiting = journey->routed = false;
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
