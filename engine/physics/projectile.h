/// Projectiles: launched, swept against terrain and mobs, and reported as effects when they hit.
#ifndef MW_PHYSICS_PROJECTILE_H
#define MW_PHYSICS_PROJECTILE_H

#include "world/state.h"

typedef struct mw_launch {
    mw_vec3 from, direction; ///< The direction may have any length.
    double speed, spread;
    mw_body *shooter; ///< May be NULL.
} mw_launch;

/// A point so high above a mob's feet and so far ahead of it, but short of any wall in between.
mw_vec3 mw_projectile_muzzle(const mw_state *state, const mw_body *mob, double height,
                             double forward);

mw_status mw_projectile_launch(mw_state *state, const mw_kind *kind, mw_launch launch,
                               mw_body **out);

/// Flies every projectile for one tick.
void mw_projectiles_fly(mw_state *state);

#endif
