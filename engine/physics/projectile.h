/// The flight of projectiles. What they meet is reported as effects.
#ifndef MW_PHYSICS_PROJECTILE_H
#define MW_PHYSICS_PROJECTILE_H

#include "world/state.h"

/// Flies every projectile for one tick.
void mw_projectiles_fly(mw_state *state);

#endif
