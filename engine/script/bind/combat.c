// Health, blows, shots, explosions and turns.
#include "combat/damage.h"
#include "combat/explosion.h"
#include "physics/launch.h"
#include "physics/motion.h"
#include "script/bind/bindings.h"
#include "script/program/program.h"

static int l_health(lua_State *L)
{
    return mw_push_amount(L, mw_arg_body(L, 1)->health);
}

static int change_health(lua_State *L, mw_effect_type type)
{
    mw_body *mob = mw_arg_mob(L, 1);
    mw_check_status(L, mw_order_health(mw_script_of(L)->state, mob, type, mw_arg_amount(L, 2)),
                    MW_QUEUE_LIMIT);
    return 0;
}

static int l_set_health(lua_State *L)
{
    return change_health(L, MW_EFFECT_SET_HEALTH);
}

static int l_heal(lua_State *L)
{
    return change_health(L, MW_EFFECT_HEAL);
}

// The fields that `hurt` and `attack` share come first.
enum { TYPE, KNOCKBACK, LIFT, IGNITE, DAMAGE, SHOVE };
static const char *const hit_options[] = {"type", "knockback", "lift", "ignite", "damage", "shove"};

static void read_hit_options(lua_State *L, int first, mw_hit *hit)
{
    mw_state *state = mw_script_of(L)->state;
    int from_top = first - lua_gettop(L) - 1;
    if (!lua_isnil(L, first + TYPE))
        hit->type = mw_arg_enrol(L, from_top + TYPE, &state->damage_types, "damage types");
    if (!lua_isnil(L, first + IGNITE))
        hit->burn_ticks = mw_arg_ticks(L, from_top + IGNITE);
    hit->knockback = mw_option_amount(L, first + KNOCKBACK, "knockback", hit->knockback);
    hit->lift = mw_option_number(L, first + LIFT, "lift", 0);
}

static int l_hurt(lua_State *L)
{
    mw_state *state = mw_script_of(L)->state;
    const mw_body *victim = mw_arg_mob(L, 1);
    double amount = mw_arg_amount(L, 2);
    // A source that is gone still gets the blame, but can throw no one back.
    mw_entity source = lua_isnoneornil(L, 3) ? 0 : mw_arg_handle(L, 3);
    mw_hit hit = mw_hit_make(state, victim, mw_entities_find(&state->entities, source), amount);
    if (!hit.attacker && !hit.projectile)
        hit.attacker = source;
    if (lua_gettop(L) >= 4)
        read_hit_options(L, mw_arg_options(L, 4, hit_options, DAMAGE), &hit);
    mw_check_status(L, mw_state_queue_hit(state, hit), MW_QUEUE_LIMIT);
    return 0;
}

static int l_attack(lua_State *L)
{
    mw_state *state = mw_script_of(L)->state;
    mw_body *attacker = mw_arg_mob(L, 1);
    const mw_body *victim = lua_isnoneornil(L, 2) ? NULL : mw_arg_body(L, 2);
    mw_hit hit =
        mw_hit_make(state, victim ? victim : attacker, attacker, attacker->attributes[MW_ATTACK]);
    double shove = 0;
    if (lua_gettop(L) >= 3) {
        int first = mw_arg_options(L, 3, hit_options, MW_COUNT(hit_options));
        read_hit_options(L, first, &hit);
        hit.amount = mw_option_amount(L, first + DAMAGE, "damage", hit.amount);
        shove = mw_option_amount(L, first + SHOVE, "shove", 0);
    }
    if (victim && victim->kind->projectile && !mw_projectile_is_battable(victim, attacker))
        victim = NULL;
    if (!mw_swing(state, attacker, victim))
        return mw_push_boolean(L, false);
    if (shove > 0)
        mw_hit_add_shove(&state->rules, &hit, attacker, shove);
    mw_check_status(L, mw_state_queue_hit(state, hit), MW_QUEUE_LIMIT);
    return mw_push_boolean(L, true);
}

static int l_attacker(lua_State *L)
{
    const mw_state *state = mw_script_of(L)->state;
    const mw_body *mob = mw_arg_mob(L, 1);
    mw_push_entity(L, mob->attacker);
    if (!mob->attacker)
        return 1;
    lua_pushinteger(L, state->tick - mob->attacked_tick);
    return 2;
}

static int l_exposure(lua_State *L)
{
    const mw_state *state = mw_script_of(L)->state;
    const mw_body *mob = mw_arg_mob(L, 1), *other;
    int next = 2;
    mw_vec3 point = mw_arg_place(L, &next, &other);
    double farthest = MW_MAX_BLAST_CELLS * state->rules.cell_size;
    bool in_range = mw_distance_squared(mob->position, point) <= farthest * farthest;
    return mw_push_amount(L, in_range ? mw_exposure(state, mob, point) : 0);
}

static int l_burning(lua_State *L)
{
    return mw_push_flag(L, MW_BURNING);
}

static int l_ignite(lua_State *L)
{
    mw_body *mob = mw_arg_mob(L, 1);
    mw_motion_ignite(mw_script_of(L)->state, mob, mw_arg_ticks(L, 2));
    return 0;
}

static int l_extinguish(lua_State *L)
{
    mw_motion_extinguish(mw_arg_mob(L, 1));
    return 0;
}

static int l_invulnerable(lua_State *L)
{
    return mw_push_flag(L, MW_INVULNERABLE);
}

static int l_set_invulnerable(lua_State *L)
{
    mw_body *body = mw_arg_body(L, 1);
    mw_body_set_invulnerable(mw_script_of(L)->state, body, mw_arg_boolean(L, 2));
    return 0;
}

static int l_immune(lua_State *L)
{
    return mw_push_boolean(L, mw_is_immune(mw_script_of(L)->state, mw_arg_mob(L, 1)));
}

static int l_set_immune(lua_State *L)
{
    mw_body *mob = mw_arg_mob(L, 1);
    mw_check_status(L, mw_set_immune(mw_script_of(L)->state, mob, mw_arg_ticks(L, 2)), NULL);
    return 0;
}

static int l_schedule_turn(lua_State *L)
{
    const mw_body *mob = mw_arg_mob(L, 1);
    luaL_checkany(L, 2);
    mw_schedule_turn(L, mob, 2);
    return 0;
}

const luaL_Reg mw_combat_methods[] = {
    {"health", l_health},
    {"set_health", l_set_health},
    {"heal", l_heal},
    {"hurt", l_hurt},
    {"attack", l_attack},
    {"attacker", l_attacker},
    {"exposure", l_exposure},
    {"burning", l_burning},
    {"ignite", l_ignite},
    {"extinguish", l_extinguish},
    {"invulnerable", l_invulnerable},
    {"set_invulnerable", l_set_invulnerable},
    {"immune", l_immune},
    {"set_immune", l_set_immune},
    {"schedule_turn", l_schedule_turn},
    {NULL, NULL},
};

static int l_explode(lua_State *L)
{
    mw_state *state = mw_arg_world(L);
    int next = 2;
    mw_vec3 centre = mw_arg_point(L, &next);
    double power = mw_arg_range(L, next, 0, mw_explosion_most_power(&state->rules));
    mw_entity source = lua_isnoneornil(L, next + 1) ? 0 : mw_arg_handle(L, next + 1);
    mw_check_status(L, mw_explosion_queue(state, centre, power, source),
                    "4096 explosions in a tick");
    return 0;
}

static int l_advance_timeline(lua_State *L)
{
    mw_arg_world(L);
    lua_Integer span = luaL_optinteger(L, 2, MW_END_OF_TIME);
    luaL_argcheck(L, span >= 0, 2, "time cannot run backwards");
    mw_timeline_advance(mw_script_of(L)->timeline, span);
    return 0;
}

static int l_clear_timeline(lua_State *L)
{
    mw_arg_world(L);
    mw_timeline *timeline = mw_script_of(L)->timeline;
    lua_Integer now = luaL_optinteger(L, 2, timeline->now);
    luaL_argcheck(L, now >= 0 && now <= MW_END_OF_TIME, 2, "expected a time from 0 to 2^61");
    mw_timeline_clear(timeline, now);
    return 0;
}

static int l_timeline_now(lua_State *L)
{
    mw_arg_world(L);
    lua_pushinteger(L, mw_script_of(L)->timeline->now);
    return 1;
}

const luaL_Reg mw_world_combat_methods[] = {
    {"explode", l_explode},
    {"advance_timeline", l_advance_timeline},
    {"clear_timeline", l_clear_timeline},
    {"timeline_now", l_timeline_now},
    {NULL, NULL},
};
