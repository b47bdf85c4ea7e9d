/// How fast mobs go, in world units a tick, whichever way the rules move them.
#ifndef MW_PHYSICS_SPEED_H
#define MW_PHYSICS_SPEED_H

#include "world/state.h"

/// How fast a mob goes where it is, once it has gathered way, if it moves itself with some `speed`.
double mw_motion_top_speed(const mw_state *state, const mw_body *mob, double speed);

/// About how a mob moved in the last tick, if it moved itself; and otherwise zero.
mw_vec3 mw_motion_of(const mw_state *state, const mw_body *mob);

#endif
