// Calls into the callbacks of mobs, projectiles and the scene.
#include "ai/goal_list.h"
#include "script/program/hook_names.h"
#include "script/program/program.h"
#include "script/program/tasks.h"
#include "script/vm/arguments.h"

// What a callback is told about. Its arguments are pushed under protection, since that allocates.
typedef struct hook_call {
    mw_ref function;
    mw_body *body;
    mw_hit hit;
    const mw_effect *effect;
    const char *action;
    mw_ending ending;
    bool cancelled;
} hook_call;

static bool has_hook(const mw_body *body, mw_hook hook)
{
    return body->kind->hooks[hook] && !(mw_extras_of(body)->benched_hooks >> hook & 1);
}

MW_COLD static void fail_hook(mw_script *script, mw_body *body, mw_hook hook)
{
    if (mw_state_extend(script->state, body))
        body->extras->benched_hooks |= 1U << hook;
    mw_fault_locate(script, body->kind->hooks[hook]);
    if (mw_fault_report(script, (mw_site){mw_hook_name(hook), NULL, body, false}))
        mw_bench_add(script, (mw_bench){MW_BENCH_KIND_HOOK, body->kind->name, (int)hook});
}

// False if the entity has no such callback, or it failed.
static bool run_hook(mw_script *script, mw_body *body, mw_hook hook, lua_CFunction caller,
                     hook_call *call)
{
    if (!has_hook(body, hook))
        return false;
    call->function = body->kind->hooks[hook];
    call->body = body;
    if (mw_vm_run(script, caller, call, MW_CALLBACK_BUDGET))
        return true;
    fail_hook(script, body, hook);
    return false;
}

static void run_scene_hook(mw_script *script, mw_scene_hook hook, lua_CFunction caller,
                           hook_call *call)
{
    call->function = script->program->hooks[hook];
    bool is_setup = hook == MW_SCENE_SETUP;
    script->state->immediate = is_setup;
    if (call->function &&
        !mw_vm_run(script, caller, call, is_setup ? MW_SETUP_BUDGET : MW_CALLBACK_BUDGET)) {
        mw_fault_locate(script, call->function);
        mw_fault_report(script, (mw_site){.callback = mw_scene_hook_name(hook), .scene = true});
        mw_bench_add(script, (mw_bench){MW_BENCH_SCENE_HOOK, NULL, (int)hook});
    }
    script->state->immediate = false;
}

// Pushes the function and its entity.
static hook_call *begin_call(lua_State *L)
{
    hook_call *call = mw_vm_context(L);
    mw_push_ref(L, call->function);
    mw_push_body(L, call->body);
    return call;
}

static void push_hit(lua_State *L, const mw_hit *hit)
{
    lua_createtable(L, 0, 4);
    mw_push_amount(L, hit->amount);
    lua_setfield(L, -2, "amount");
    lua_pushnumber(L, hit->knockback);
    lua_setfield(L, -2, "knockback");
    lua_pushstring(L, mw_script_of(L)->state->damage_types.names[hit->type]);
    lua_setfield(L, -2, "type");
    mw_push_entity(L, hit->attacker);
    lua_setfield(L, -2, "source");
    mw_push_entity(L, hit->projectile);
    lua_setfield(L, -2, "projectile");
}

// Calls the function that lies above the context with what lies above that, and then a hit. Many
// callbacks ignore the hit, and are spared its table.
static int finish_with_hit(lua_State *L, const mw_hit *hit)
{
    enum { FUNCTION = 2 };
    if (mw_takes_argument(L, FUNCTION, lua_gettop(L) - FUNCTION + 1))
        push_hit(L, hit);
    lua_call(L, lua_gettop(L) - FUNCTION, 0);
    return 0;
}

static int call_with_hit(lua_State *L)
{
    return finish_with_hit(L, &begin_call(L)->hit);
}

static int call_with_victim(lua_State *L)
{
    const hook_call *call = begin_call(L);
    mw_push_entity(L, call->hit.victim);
    return finish_with_hit(L, &call->hit);
}

static int call_before_hurt(lua_State *L)
{
    push_hit(L, &((hook_call *)mw_vm_context(L))->hit);
    hook_call *call = begin_call(L);
    lua_pushvalue(L, 2);
    lua_call(L, 2, 1);
    call->cancelled = lua_isboolean(L, -1) && !lua_toboolean(L, -1);
    lua_getfield(L, 2, "amount");
    double amount = mw_option_amount(L, -1, "hit.amount", 0);
    lua_getfield(L, 2, "knockback");
    call->hit.knockback = mw_option_amount(L, -1, "hit.knockback", 0);
    call->hit.amount = amount;
    return 0;
}

static void push_noise(lua_State *L, const mw_effect *effect)
{
    lua_createtable(L, 0, 6);
    mw_set_amount(L, "x", effect->point.x);
    mw_set_amount(L, "y", effect->point.y);
    mw_set_amount(L, "z", effect->point.z);
    mw_set_amount(L, "loudness", effect->amount);
    mw_set_text(L, "name", effect->name);
    mw_push_entity(L, effect->other);
    lua_setfield(L, -2, "source");
}

static int call_with_effect(lua_State *L)
{
    const mw_effect *effect = begin_call(L)->effect;
    if (effect->type == MW_EFFECT_STRIKE_MOB) {
        mw_push_entity(L, effect->other);
    } else if (effect->type == MW_EFFECT_STRIKE_CELL) {
        for (int axis = 0; axis < 3; axis++)
            lua_pushinteger(L, effect->cells.min[axis]);
        for (int axis = 0; axis < 3; axis++)
            lua_pushinteger(L, effect->cells.max[axis] - effect->cells.min[axis]);
    } else if (effect->type == MW_EFFECT_NOISE) {
        push_noise(L, effect);
    } else {
        lua_pushstring(L, effect->name);
        mw_push_ref_or_nil(L, effect->value);
        mw_push_entity(L, effect->other);
    }
    lua_call(L, lua_gettop(L) - 2, 0);
    return 0;
}

void mw_schedule_turn(lua_State *L, const mw_body *mob, int index)
{
    mw_script *script = mw_script_of(L);
    int is_whole;
    lua_Integer delay = lua_tointegerx(L, index, &is_whole);
    if (!is_whole || delay < 0)
        luaL_error(L, "a turn's delay must be a whole number from 0 up, not %s",
                   luaL_tolstring(L, index, NULL));
    mw_check_status(
        L, mw_timeline_schedule(script->timeline, script->state->memory, mob->handle, delay),
        "2097152 turns waiting at once");
}

static int call_on_turn(lua_State *L)
{
    mw_script *script = mw_script_of(L);
    const hook_call *call = begin_call(L);
    lua_pushinteger(L, script->timeline->now);
    lua_call(L, 2, 1);
    if (!lua_isnil(L, -1))
        mw_schedule_turn(L, call->body, -1);
    return 0;
}

static int call_on_action_end(lua_State *L)
{
    const hook_call *call = begin_call(L);
    lua_pushstring(L, call->action);
    lua_pushstring(L, call->ending.outcome);
    lua_pushstring(L, call->ending.why);
    lua_call(L, 4, 0);
    return 0;
}

static int call_scene(lua_State *L)
{
    const mw_script *script = mw_script_of(L);
    const hook_call *call = mw_vm_context(L);
    mw_push_ref(L, call->function);
    mw_push_ref(L, script->world);
    if (call->hit.victim) {
        mw_push_entity(L, call->hit.victim);
        return finish_with_hit(L, &call->hit);
    }
    mw_push_ref(L, script->program->params);
    lua_call(L, 2, 0);
    return 0;
}

void mw_script_run_scene(mw_script *script, mw_scene_hook hook)
{
    run_scene_hook(script, hook, call_scene, &(hook_call){0});
}

void mw_script_run_hook(mw_script *script, mw_body *body, mw_hook hook)
{
    if (!has_hook(body, hook))
        return;
    mw_push_ref(script->L, body->kind->hooks[hook]);
    mw_push_body(script->L, body);
    if (!mw_vm_call(script, 1, 0))
        fail_hook(script, body, hook);
}

bool mw_script_before_hurt(mw_script *script, mw_body *victim, mw_hit *hit)
{
    if (!has_hook(victim, MW_BEFORE_HURT))
        return true;
    hook_call call = {.hit = *hit};
    if (!run_hook(script, victim, MW_BEFORE_HURT, call_before_hurt, &call))
        return true;
    *hit = call.hit;
    return !call.cancelled;
}

void mw_script_on_hurt(mw_script *script, mw_body *victim, const mw_hit *hit)
{
    hook_call call = {.hit = *hit};
    run_hook(script, victim, MW_ON_HURT, call_with_hit, &call);
    mw_body *attacker = mw_entities_find(&script->state->entities, hit->attacker);
    if (attacker && !attacker->kind->projectile)
        run_hook(script, attacker, MW_ON_HIT, call_with_victim, &call);
    run_scene_hook(script, MW_SCENE_ON_HURT, call_scene, &call);
}

void mw_script_on_death(mw_script *script, mw_body *victim, const mw_hit *hit)
{
    hook_call call = {.hit = *hit};
    run_hook(script, victim, MW_ON_DEATH, call_with_hit, &call);
    run_scene_hook(script, MW_SCENE_ON_DEATH, call_scene, &call);
}

void mw_script_on_effect(mw_script *script, mw_body *body, const mw_effect *effect)
{
    mw_hook hook = effect->type == MW_EFFECT_STRIKE_MOB    ? MW_ON_HIT
                   : effect->type == MW_EFFECT_STRIKE_CELL ? MW_ON_HIT_BLOCK
                   : effect->type == MW_EFFECT_NOISE       ? MW_ON_NOISE
                                                           : MW_ON_SIGNAL;
    if (hook == MW_ON_SIGNAL)
        mw_tasks_signal(script, body, effect);
    run_hook(script, body, hook, call_with_effect, &(hook_call){.effect = effect});
}

void mw_script_on_turn(mw_script *script, mw_body *mob)
{
    run_hook(script, mob, MW_ON_TURN, call_on_turn, &(hook_call){0});
}

void mw_script_on_action_end(mw_script *script, mw_body *mob, const char *action, mw_ending ending)
{
    run_hook(script, mob, MW_ON_ACTION_END, call_on_action_end,
             &(hook_call){.action = action, .ending = ending});
}

void mw_script_drop_effect(mw_script *script, const mw_effect *effect)
{
    mw_ref value = effect->value;
    if (effect->type == MW_EFFECT_SIGNAL)
        mw_drop_ref(script->L, &value);
    else if (effect->type == MW_EFFECT_ADD_GOAL)
        script->ai->scripts.release(script, &(mw_slot){.listing = effect->listing});
}

void mw_script_remove(mw_script *script, mw_body *body)
{
    mw_brain_free(script->ai, body);
    if (body->extras)
        mw_drop_ref(script->L, &body->extras->memory);
    mw_state_remove(script->state, body);
}
