#ifndef MW_COMBAT_EXPLOSION_H
#define MW_COMBAT_EXPLOSION_H

#include "world/state.h"

/// No blast reaches farther than this many cells.
#define MW_MAX_BLAST_CELLS 128.0

/// The share of a grid of points over a mob's box that a blast at a point reaches in straight
/// lines.
double mw_exposure(const mw_state *state, const mw_body *mob, mw_vec3 centre);

/// Throws the mobs in reach, and queues their hits. `source` may be 0; it is not hit itself.
void mw_explode(mw_state *state, mw_vec3 centre, double power, mw_entity source);

/// Asks for an explosion at the next act.
mw_status mw_explosion_queue(mw_state *state, mw_vec3 centre, double power, mw_entity source);

/// The power of the largest one that is allowed.
static inline double mw_explosion_most_power(const mw_rules *rules)
{
    return MW_MAX_BLAST_CELLS * rules->cell_size / mw_max(rules->explosion.reach, 1e-6);
}

#endif
