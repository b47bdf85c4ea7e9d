/// Whether a place or a leap would harm a mob, and getting mobs out of solid blocks.
#ifndef MW_PHYSICS_SAFETY_H
#define MW_PHYSICS_SAFETY_H

#include "world/state.h"

/// Whether a mob touches a block that is closed to it.
bool mw_is_in_hazard(const mw_state *state, const mw_body *mob);

/// Whether a mob has room at a point in the bounds, and is unharmed there and by the drop below.
/// On a locked axis it stays where it is.
bool mw_is_safe_at(const mw_state *state, const mw_body *mob, mw_vec3 position);

/// Whether a mob that is given a velocity, and does not steer, comes to rest unharmed.
bool mw_lands_safely(const mw_state *state, const mw_body *mob, mw_vec3 velocity);

/// Every few ticks, moves each mob that is inside a solid block to the nearest safe place, up or
/// sideways, that it can get to without entering another. The bodies' caches must be up to date.
void mw_free_buried_mobs(mw_state *state);

#endif
