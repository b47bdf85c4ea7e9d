/// Setting a projectile on its course: for the first time, or anew.
#ifndef MW_PHYSICS_LAUNCH_H
#define MW_PHYSICS_LAUNCH_H

#include "world/state.h"

typedef struct mw_launch {
    mw_vec3 from, direction; ///< The direction may have any length.
    double speed, spread;
    mw_vec2 turn;           ///< As in mw_flight. Zeros leave it as it is.
    const mw_body *shooter; ///< May be NULL.
    mw_entity target;       ///< Or zero.
} mw_launch;

/// A point so high above a mob's feet and so far ahead of it, but short of any wall in between.
mw_vec3 mw_projectile_muzzle(const mw_state *state, const mw_body *mob, double height,
                             double forward);

mw_status mw_projectile_launch(mw_state *state, const mw_kind *kind, const mw_launch *launch,
                               mw_body **out);

/// Launches a living shot afresh from where it is. It keeps its shooter unless it is given another.
/// One that has just stopped, and is about to be removed, flies on.
void mw_projectile_redirect(mw_state *state, mw_body *shot, const mw_launch *launch);

/// Whether a blow from a mob would bat a shot back. It must have flown since it was last set on
/// its course, so of blows that land at once, the first takes it.
static inline bool mw_projectile_is_battable(const mw_body *shot, const mw_body *batter)
{
    return shot->kind->flight.battable && shot->age > 0 && shot->shooter != batter->handle &&
           (shot->flags & (MW_ALIVE | MW_DISMISSED | MW_ATTACHED)) == MW_ALIVE;
}

/// Makes a shot the batter's, and sends it at its shooter, or else back the way that it came.
void mw_projectile_bat(mw_state *state, mw_body *shot, const mw_body *batter);

#endif
