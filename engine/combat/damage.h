/// Hits: the immunity window, armour, knockback, burning and healing.
#ifndef MW_COMBAT_DAMAGE_H
#define MW_COMBAT_DAMAGE_H

#include "world/state.h"

/// A hit on `victim` with the rules' knockback, away from `source`: a mob, a projectile (whose
/// shooter is then the attacker) or NULL (with no knockback).
mw_hit mw_hit_make(const mw_state *state, const mw_body *victim, const mw_body *source,
                   double amount);

/// Adds `levels` of knockback along the attacker's facing, and slows the attacker.
void mw_hit_add_shove(const mw_rules *rules, mw_hit *hit, mw_body *attacker, double levels);

/// Whether the rules let a blow cross the distance between two mobs.
bool mw_blow_can_reach(mw_state *state, const mw_body *attacker, const mw_body *victim);

/// Whether a hit could do anything to a mob at all.
bool mw_hit_concerns(const mw_state *state, const mw_hit *hit, const mw_body *victim);

/// Applies a hit. Returns false if the immunity window ignored it; else `amount` becomes the health
/// that was lost. The caller deals with a death.
bool mw_hit_apply(mw_state *state, mw_hit *hit, mw_body *victim);

/// Sets health, within its range, and reports a gain. The caller deals with a death.
void mw_set_health(mw_state *state, mw_body *mob, double health);

/// Counts down a burning mob's fire for one tick, and queues its damage.
void mw_burn(mw_state *state, mw_body *mob);

/// Heals a mob or sets its health, as `type` says: at once if that is allowed and cannot kill it,
/// and otherwise at the next act.
mw_status mw_order_health(mw_state *state, mw_body *mob, mw_effect_type type, double amount);

/// Tells the host of a blow, and returns whether it reaches its victim, which may be NULL.
bool mw_swing(mw_state *state, const mw_body *attacker, const mw_body *victim);

/// Spares a mob all hits but the void's for so many ticks, this one included. It stays a target.
mw_status mw_set_immune(mw_state *state, mw_body *mob, int64_t ticks);

static inline bool mw_is_immune(const mw_state *state, const mw_body *mob)
{
    return state->tick < mw_extras_of(mob)->vulnerable_tick;
}

#endif
