/// What a projectile meets on one tick of its flight. Each strike is queued as an effect.
#ifndef MW_PHYSICS_STRIKE_H
#define MW_PHYSICS_STRIKE_H

#include "physics/ray.h"
#include "world/query.h"

/// Where a shot is after a share of this tick's flight.
MW_INLINE mw_vec3 mw_shot_point(const mw_body *shot, double share)
{
    return mw_limit(mw_add(shot->position, mw_scale(shot->velocity, share)), MW_MAX_COORDINATE);
}

/// The filter for the mobs that a shot hits.
mw_filter mw_strike_filter(const mw_state *state, const mw_body *shot);

/// Whether a shot spares its shooter, or the mob that it hit last.
MW_INLINE bool mw_strike_is_sparing(const mw_body *shot)
{
    return !(shot->flags & MW_LEFT_SHOOTER) || shot->struck;
}

/// Stops sparing those that it has got clear of. Call it before each tick's flight.
void mw_strike_review_spared(const mw_state *state, mw_body *shot);

/// Strikes the mobs on the first `*share` of the flight, in order. If one stops the shot, shortens
/// the share and returns true.
bool mw_strike_mobs(mw_state *state, mw_body *shot, double *share);

/// Finds the first block on the flight, or the floor of the bounds. False if there is none.
bool mw_strike_find_cell(const mw_state *state, const mw_body *shot, mw_ray_hit *hit);

void mw_strike_cell(mw_state *state, mw_body *shot, const mw_ray_hit *hit);

#endif
