/// Which way to launch a projectile so that it comes to a place, which may be moving.
#ifndef MW_PHYSICS_BALLISTICS_H
#define MW_PHYSICS_BALLISTICS_H

#include "physics/launch.h"

typedef enum mw_arc_choice {
    MW_LOW_ARC,  ///< The sooner of the two that allow for its fall.
    MW_HIGH_ARC, ///< The later.
    MW_NO_ARC,   ///< As if it did not fall.
} mw_arc_choice;

typedef struct mw_aim {
    mw_vec3 point;
    mw_vec3 pace; ///< How far the point moves in a tick.
    mw_arc_choice arc;
} mw_aim;

typedef struct mw_trajectory {
    mw_vec3 direction; ///< Of any length. If it falls short, the one that would need least speed.
    bool reaches;
    int steps; ///< The work that finding it took.
} mw_trajectory;

/// Where to aim at a body from a point: at its centre, or its eyes if a block hides that.
mw_vec3 mw_aim_point(const mw_state *state, mw_vec3 from, const mw_body *target);

/// Allows for the launch's speed, and the kind's acceleration, drag and gravity in open air.
mw_trajectory mw_aim_solve(const mw_state *state, const mw_kind *kind, const mw_launch *launch,
                           const mw_aim *aim);

#endif
