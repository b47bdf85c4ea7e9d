/// Climbing ladders, and dropping through one-way floors.
#ifndef MW_PHYSICS_LADDER_H
#define MW_PHYSICS_LADDER_H

#include "world/state.h"

/// Asks a mob to climb in its next move, at a share of its climbing speed: from -1, down, to 1.
void mw_ladder_climb(mw_state *state, mw_body *mob, double rate);

/// Asks it to let go of a ladder, and to fall through one-way floors, in its next move. Returns
/// whether it holds a ladder now, or stands on such a floor alone.
bool mw_ladder_drop(mw_state *state, mw_body *mob);

MW_INLINE bool mw_ladder_is_held(const mw_body *mob)
{
    return mob->flags & MW_CLIMBING && mw_extras_of(mob)->ladder.flags & MW_LADDER_HOLDS;
}

/// Carries out the orders of a mob that is MW_CLIMBING, before it moves: takes hold or lets go, and
/// sets its vertical speed. Returns whether one-way floors let it through.
bool mw_ladder_step(const mw_state *state, mw_body *mob);

#endif
