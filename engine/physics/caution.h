/// Keeps a mob from moving itself off a harmful drop, or into a block that is closed to it.
#ifndef MW_PHYSICS_CAUTION_H
#define MW_PHYSICS_CAUTION_H

#include "physics/collide.h"
#include "physics/leeway.h"
#include "physics/motion.h"

/// The farthest that a mob will drop, in world units.
MW_INLINE double mw_safe_drop(const mw_rules *rules, const mw_kind *kind)
{
    double farthest = rules->navigation.max_drop * rules->cell_size;
    bool unharmed = rules->damage.fall_damage == 0 || kind->immunities & MW_BIT(MW_DAMAGE_FALL);
    return unharmed ? farthest : mw_min(rules->damage.safe_fall, farthest);
}

/// How far a mob moves in this tick if it gives an input.
MW_INLINE mw_vec3 mw_caution_move(const mw_body *mob, mw_grip grip, mw_vec3 input)
{
    return mw_add(mob->velocity, mw_scale(input, grip.gain));
}

/// How many such moves it makes in all, if it then gives no more.
MW_INLINE double mw_caution_coast(mw_grip grip)
{
    return 1 / mw_max(1 - grip.drag, 0.05);
}

/// Whether a body meets a block that is closed to it, on its way from one point to another.
bool mw_caution_meets_hazard(const mw_state *state, const mw_kind *kind, mw_vec3 from, mw_vec3 to);

/// Whether a mob comes to no harm by a move, and by any fall that follows it.
bool mw_caution_allows(const mw_state *state, const mw_body *mob, mw_vec3 move);

/// The part of mw_caution_limit for a mob with too little leeway.
mw_vec3 mw_caution_examine(const mw_state *state, const mw_body *mob, mw_grip grip, mw_vec3 input);

/// The input, or as much of it as leaves the mob able to stop somewhere safe.
MW_INLINE mw_vec3 mw_caution_limit(const mw_state *state, const mw_body *mob, mw_grip grip,
                                   mw_vec3 input)
{
    mw_vec3 slide = mw_scale(mw_caution_move(mob, grip, input), mw_caution_coast(grip));
    if (mw_leeway_cost(slide) < mw_min(mob->cache.leeway, state->rules.cell_size))
        return input;
    return mw_caution_examine(state, mob, grip, input);
}

#endif
