#include "combat/damage.h"

#include "physics/motion.h"
#include "physics/ray.h"
#include "world/commands.h"

mw_hit mw_hit_make(const mw_state *state, const mw_body *victim, const mw_body *source,
                   double amount)
{
    mw_hit hit = {.victim = victim->handle, .amount = amount, .type = MW_DAMAGE_GENERIC};
    if (!source)
        return hit;
    hit.knockback = state->rules.knockback.strength;
    hit.attacker = source->handle;
    hit.type = MW_DAMAGE_MELEE;
    if (source->kind->projectile) {
        hit.projectile = source->handle;
        hit.attacker = source->shooter;
        hit.type = MW_DAMAGE_PROJECTILE;
        hit.away = mw_heading(source->velocity.x, source->velocity.z, source->facing);
        source = mw_entities_find(&state->entities, source->shooter);
    }
    if (source && source != victim)
        hit.away = (mw_vec2){victim->position.x - source->position.x,
                             victim->position.z - source->position.z};
    return hit;
}

void mw_hit_add_shove(const mw_rules *rules, mw_hit *hit, mw_body *attacker, double levels)
{
    double strength = levels * rules->knockback.per_level;
    hit->shove = (mw_vec2){attacker->facing.x * strength, attacker->facing.z * strength};
    attacker->velocity.x *= rules->knockback.attacker_retain;
    attacker->velocity.z *= rules->knockback.attacker_retain;
}

bool mw_blow_can_reach(mw_state *state, const mw_body *attacker, const mw_body *victim)
{
    double distance = sqrt(mw_distance_squared(attacker->position, victim->position));
    return distance < state->rules.damage.max_reach &&
           (distance < state->rules.damage.max_blind_reach || mw_can_see(state, attacker, victim));
}

mw_status mw_set_immune(mw_state *state, mw_body *mob, int64_t ticks)
{
    if (!mw_body_extend(state->memory, mob))
        return MW_ERR_MEMORY;
    mob->extras->vulnerable_tick = ticks > 0 ? state->tick + ticks : 0;
    return MW_OK;
}

bool mw_hit_concerns(const mw_state *state, const mw_hit *hit, const mw_body *victim)
{
    if (!(victim->flags & MW_ALIVE) || victim->kind->projectile)
        return false;
    bool is_safe = victim->flags & MW_INVULNERABLE || mw_is_immune(state, victim);
    return !(victim->kind->immunities & MW_BIT(hit->type)) &&
           (!is_safe || hit->type == MW_DAMAGE_VOID);
}

static double after_armor(const mw_rules *rules, const mw_body *victim, int type, double amount)
{
    double armor = victim->attributes[MW_ARMOR];
    if (armor == 0 || rules->armor.points_for_immunity == 0 || rules->armor_bypass & MW_BIT(type))
        return amount;
    double points = mw_clamp(armor - amount * rules->armor.pierce, armor * rules->armor.min_share,
                             rules->armor.max_points);
    return amount * mw_max(1 - points / rules->armor.points_for_immunity, 0);
}

// Halves the horizontal speed and adds `strength` along `away`, less the mob's resistance.
static void knock_back(const mw_rules *rules, mw_body *mob, mw_vec2 away, double strength)
{
    strength *= 1 - mob->attributes[MW_KNOCKBACK_RESISTANCE];
    if (strength <= 0)
        return;
    double least = mw_max(rules->knockback.min_offset, 1e-6), retain = rules->knockback.retain;
    if (away.x * away.x + away.z * away.z < least * least)
        away = mw_random_heading(&mob->random);
    away = mw_heading(away.x, away.z, away);
    mob->velocity.x = mob->velocity.x * retain + away.x * strength;
    mob->velocity.z = mob->velocity.z * retain + away.z * strength;
    if (mob->flags & MW_ON_GROUND && rules->knockback.max_lift > 0)
        mob->velocity.y = mw_min(rules->knockback.max_lift, mob->velocity.y * retain + strength);
}

static void throw_back(const mw_rules *rules, const mw_hit *hit, mw_body *victim, bool full)
{
    if (full)
        knock_back(rules, victim, hit->away, hit->knockback);
    double shove = sqrt(hit->shove.x * hit->shove.x + hit->shove.z * hit->shove.z);
    if (shove > 0)
        knock_back(rules, victim, (mw_vec2){hit->shove.x / shove, hit->shove.z / shove}, shove);
    victim->velocity.y += hit->lift * mw_max(1 - victim->attributes[MW_KNOCKBACK_RESISTANCE], 0);
}

bool mw_hit_apply(mw_state *state, mw_hit *hit, mw_body *victim)
{
    const mw_rules *rules = &state->rules;
    double amount = hit->amount;
    bool full = state->tick >= victim->immune_tick;
    if (full)
        victim->immune_tick = state->tick + rules->damage.immunity;
    else if (amount > victim->last_damage)
        amount -= victim->last_damage;
    else
        return false;
    victim->last_damage = hit->amount;
    hit->amount = mw_min(after_armor(rules, victim, hit->type, amount), victim->health);
    victim->health -= hit->amount;
    throw_back(rules, hit, victim, full);
    mw_motion_ignite(state, victim, hit->burn_ticks);
    if (hit->attacker) {
        victim->attacker = hit->attacker;
        victim->attacked_tick = state->tick;
    }
    state->stats.hits++;
    mw_state_report(state, (mw_event){MW_EVENT_HURT, victim->handle, hit->attacker,
                                      state->damage_types.names[hit->type], hit->amount,
                                      victim->position});
    return true;
}

void mw_set_health(mw_state *state, mw_body *mob, double health)
{
    health = mw_clamp(health, 0, mob->attributes[MW_MAX_HEALTH]);
    if (health > mob->health)
        mw_state_report(state, (mw_event){.type = MW_EVENT_HEAL,
                                          .entity = mob->handle,
                                          .amount = health - mob->health,
                                          .position = mob->position});
    mob->health = health;
}

void mw_burn(mw_state *state, mw_body *mob)
{
    mw_extras *extras = mw_state_extend(state, mob);
    if (!extras)
        return;
    int interval = state->rules.damage.burn_interval;
    if (interval > 0 && extras->burn_ticks % interval == 0)
        mw_state_queue_hit(state, (mw_hit){.victim = mob->handle,
                                           .amount = state->rules.damage.burn_damage,
                                           .type = MW_DAMAGE_BURNING});
    mw_body_set_flag(mob, MW_BURNING, --extras->burn_ticks > 0);
}

mw_status mw_order_health(mw_state *state, mw_body *mob, mw_effect_type type, double amount)
{
    if (!mw_may_change_at_once(state, mob) || amount <= 0 || !(mob->flags & MW_ALIVE))
        return mw_state_queue(state,
                              (mw_effect){.type = type, .entity = mob->handle, .amount = amount});
    mw_set_health(state, mob, type == MW_EFFECT_HEAL ? mob->health + amount : amount);
    return MW_OK;
}

bool mw_swing(mw_state *state, const mw_body *attacker, const mw_body *victim)
{
    mw_state_report(state, (mw_event){.type = MW_EVENT_ATTACK,
                                      .entity = attacker->handle,
                                      .other = victim ? victim->handle : 0,
                                      .position = attacker->position});
    return victim && victim->flags & MW_ALIVE && mw_blow_can_reach(state, attacker, victim);
}
