/// How far a mob can walk, whichever way it goes, and meet nothing but open air over a plain floor.
/// Most moves are within that, and need no look at the terrain. It is only a cache.
#ifndef MW_PHYSICS_LEEWAY_H
#define MW_PHYSICS_LEEWAY_H

#include "world/state.h"

/// The leeway of a mob that is on the ground, in world units. Zero if there is little or none.
float mw_leeway_measure(const mw_terrain *terrain, const mw_body *mob);

/// How much leeway a move takes.
MW_INLINE double mw_leeway_cost(mw_vec3 move)
{
    return mw_max(fabs(move.x), fabs(move.z));
}

/// Takes a move out of a mob's leeway, if it has that much.
MW_INLINE bool mw_leeway_spend(mw_body *mob, mw_vec3 move)
{
    double left = mob->cache.leeway - mw_leeway_cost(move);
    if (left <= 0)
        return false;
    mob->cache.leeway = (float)(left * (1 - 1e-6)); // Never rounded up.
    return true;
}

#endif
