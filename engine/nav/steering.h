/// Steering: an order to move by a weighted sum of urges, with no path.
///
/// A mob steers while its move mode is MW_MOVE_STEER. Its `move_point` is then the velocity that it
/// has chosen, as a share of its speed, and each tick turns that toward the sum.
#ifndef MW_NAV_STEERING_H
#define MW_NAV_STEERING_H

#include "nav/navigator.h"

#define MW_HEAVIEST_URGE 1000.0

/// An entity, or a point. In world units.
typedef struct mw_attraction {
    mw_entity entity; ///< Or zero.
    mw_vec3 point;
    double weight;
} mw_attraction;

typedef struct mw_urges {
    double separation, alignment, cohesion, cruise;
    double radius; ///< Within which it minds its flock.
    mw_attraction pursuit, evasion;
    double evade_radius;
    mw_box area;
    bool has_area;
    bool by_team; ///< Its flock is its team, and not its kind.
} mw_urges;

typedef struct mw_steering {
    mw_urges urges;
    mw_vec3 place;  ///< Where it was when it last chose a velocity,
    bool has_moved; ///< if it has.
    int flockmates; ///< How many it minded then.
} mw_steering;

/// The steering of a mob that is known to steer.
MW_INLINE mw_steering *mw_steering_of(const mw_navigator *navigator, const mw_body *mob)
{
    MW_ASSERT(mw_handle_slot(mob->handle) < navigator->steerings.count);
    return navigator->steerings.items[mw_handle_slot(mob->handle)];
}

/// The same for any mob. One that has none is given a zeroed one; NULL if memory ran out.
mw_steering *mw_steering_provide(mw_memory *memory, mw_navigator *navigator, const mw_body *mob);

/// Has a mob steer, or changes its urges if it does. It replaces any other order to move.
/// `modifier` scales its speed, and `commander` is the goal that gives the order, or NULL.
mw_status mw_steering_start(mw_state *state, mw_navigator *navigator, mw_body *mob,
                            const mw_urges *urges, double modifier, const char *commander);

/// Has each mob that steers choose its velocity for this tick.
void mw_steering_step(mw_state *state, mw_navigator *navigator);

void mw_steering_free(mw_memory *memory, mw_navigator *navigator, const mw_body *mob);

#endif
