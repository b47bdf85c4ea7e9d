/// Keeps a mob from moving itself off a harmful drop, or into a block that is closed to it.
#ifndef MW_PHYSICS_CAUTION_H
#define MW_PHYSICS_CAUTION_H

#include "physics/collide.h"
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

/// The part of mw_caution_limit that is seldom needed.
mw_vec3 mw_caution_examine(const mw_state *state, const mw_body *mob, mw_grip grip, mw_vec3 input);

/// The input, or as much of it as leaves the mob able to stop somewhere safe.
MW_INLINE mw_vec3 mw_caution_limit(const mw_state *state, const mw_body *mob, mw_grip grip,
                                   mw_vec3 input)
{
    const mw_terrain *terrain = &state->terrain;
    mw_vec3 move = mw_limit(mw_caution_move(mob, grip, input), MW_MAX_COORDINATE);
    mw_vec3 rest = mw_add(mob->position, mw_scale(move, mw_caution_coast(grip)));
    int x = mw_floor(rest.x * terrain->cells_per_unit);
    int z = mw_floor(rest.z * terrain->cells_per_unit);
    int level = mw_floor(mob->position.y * terrain->cells_per_unit + MW_SKIN) + MW_BRICK_DROP;
    const mw_chunk *chunk = mw_terrain_slot(terrain, x >> 5, level >> 3, z >> 5)->chunk;
    // Nearly always it would come to rest in the open, on a block, in a world with no hazards.
    if (MW_LIKELY(chunk && level & 7 && !terrain->odd_count)) {
        const uint64_t *feet = &chunk->solid[mw_chunk_brick(x, z)][level & 7];
        if (MW_LIKELY((feet[-1] & ~feet[0]) >> ((z & 7) * 8 + (x & 7)) & 1))
            return input;
    }
    return mw_caution_examine(state, mob, grip, input);
}

#endif
