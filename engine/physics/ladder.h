/// Climbing ladders, and dropping through one-way floors.
#ifndef MW_PHYSICS_LADDER_H
#define MW_PHYSICS_LADDER_H

#include "world/state.h"

/// Asks a mob to climb in its next move, at a share of its climbing speed: from -1, down, to 1.
void mw_ladder_climb(mw_state *state, mw_body *mob, double rate);

/// Asks it to let go of a ladder, and to fall through one-way floors, in its next move. Returns
/// whether it holds a ladder now, or stands on such a floor alone.
bool mw_ladder_drop(mw_state *state, mw_body *mob);

/// How far a mob climbs in a tick at most, in world units.
MW_INLINE double mw_ladder_speed(const mw_rules *rules, const mw_body *mob)
{
    return rules->movement.climb_speed > 0 ? rules->movement.climb_speed
                                           : mob->attributes[MW_SPEED];
}

MW_INLINE bool mw_ladder_is_held(const mw_body *mob)
{
    return mob->flags & MW_CLIMBING && mw_extras_of(mob)->ladder.flags & MW_LADDER_HOLDS;
}

/// Has a mob that holds a ladder let go of it, though one-way floors still hold it up.
MW_INLINE void mw_ladder_let_go(mw_body *mob)
{
    mob->extras->ladder.flags &= ~(uint32_t)MW_LADDER_HOLDS;
}

/// Carries out the orders of a mob that is MW_CLIMBING, before it moves: takes hold or lets go, and
/// sets its vertical speed. Returns whether one-way floors let it through.
bool mw_ladder_step(const mw_state *state, mw_body *mob);

#endif
