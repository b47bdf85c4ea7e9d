// A mob's goals, its own actions, its phase and its markers.
#include "ai/action.h"
#include "ai/goal_list.h"
#include "ai/markers.h"
#include "script/bind/bindings.h"
#include "script/program/program.h"

// An id, or the name of a goal's module.
static const char *arg_goal_name(lua_State *L, int index)
{
    const mw_body *mob = mw_arg_mob(L, 1);
    const char *id = mw_arg_name(L, index);
    if (mw_goals_find(mw_script_of(L)->ai, mob, id) >= 0)
        return id;
    const char *defined = strchr(id, '.') ? mw_defined_name(L, index) : NULL;
    if (!defined)
        mw_doubt_name(L, (mw_doubt){.sort = "goal", .word = id, .about = mob});
    return defined ? defined : id;
}

// A goal's id, given as such or by the goal, its module's name, a listing of it or its `self`.
static const char *arg_goal_id(lua_State *L, int index)
{
    if (!lua_istable(L, index))
        return arg_goal_name(L, index);
    mw_push_host(L, "goal_id");
    lua_pushvalue(L, index);
    lua_call(L, 1, 1);
    luaL_argexpected(L, !lua_isnil(L, -1), index, "goal or id");
    return mw_arg_name(L, -1);
}

static int l_add_goal(lua_State *L)
{
    mw_script *script = mw_script_of(L);
    mw_effect effect = {.type = MW_EFFECT_ADD_GOAL, .entity = mw_arg_mob(L, 1)->handle};
    luaL_checkany(L, 2);
    mw_push_host(L, "listing");
    mw_push_ref(L, script->program->record);
    lua_pushvalue(L, 2);
    lua_call(L, 2, 1);
    effect.listing = mw_own_listing(L);
    mw_status status = mw_state_queue(script->state, effect);
    if (status != MW_OK)
        mw_script_drop_effect(script, &effect);
    mw_check_status(L, status, MW_QUEUE_LIMIT);
    return 0;
}

static int l_remove_goal(lua_State *L)
{
    mw_effect effect = {.type = MW_EFFECT_REMOVE_GOAL, .entity = mw_arg_mob(L, 1)->handle};
    effect.name = arg_goal_id(L, 2);
    mw_queue_effect(L, effect);
    return 0;
}

static int l_interrupt(lua_State *L)
{
    mw_effect effect = {.type = MW_EFFECT_INTERRUPT, .entity = mw_arg_mob(L, 1)->handle};
    effect.name = lua_gettop(L) < 2 ? NULL : arg_goal_id(L, 2);
    mw_queue_effect(L, effect);
    return 0;
}

static int l_has_goal(lua_State *L)
{
    const mw_ai *ai = mw_script_of(L)->ai;
    const mw_body *mob = mw_arg_mob(L, 1);
    int slot = mw_goals_find(ai, mob, arg_goal_id(L, 2));
    return mw_push_boolean(L, slot >= 0 && !mw_goals_of(ai, mob)->slots[slot].removed);
}

static int l_is_running(lua_State *L)
{
    const mw_body *mob = mw_arg_mob(L, 1);
    int slot = mw_goals_find(mw_script_of(L)->ai, mob, arg_goal_id(L, 2));
    return mw_push_boolean(L,
                           slot >= 0 && mw_running_goals(mw_script_of(L)->ai, mob) & MW_BIT(slot));
}

static int play(lua_State *L, mw_body *mob, mw_action *action)
{
    mw_check_status(L, mw_action_play(mw_script_of(L)->ai, mob, action, mw_why_replaced(action)),
                    NULL);
    return 0;
}

mw_action *mw_arg_action(lua_State *L, int index, const mw_body *mob)
{
    luaL_argcheck(L, lua_isstring(L, index), index,
                  "expected the name of one of the `actions` in the mob's definition");
    const char *name = mw_arg_name(L, index);
    mw_action *action = mw_action_find(mob->kind, name);
    if (!action) {
        const mw_mind *mind = mw_mind_of(mob->kind);
        const char **known = lua_newuserdatauv(L, (size_t)mind->action_count * sizeof name, 0);
        for (int i = 0; i < mind->action_count; i++)
            known[i] = mind->actions[i].name;
        mw_raise_unknown(L, "action", name, known, (size_t)mind->action_count);
    }
    return action;
}

static int l_run(lua_State *L)
{
    mw_body *mob = mw_arg_mob(L, 1);
    mw_action *action = mw_arg_action(L, 2, mob);
    return play(L, mob, action);
}

static int l_cancel(lua_State *L)
{
    return play(L, mw_arg_mob(L, 1), NULL);
}

static int l_action(lua_State *L)
{
    const mw_action *action = mw_action_current(mw_script_of(L)->ai, mw_arg_mob(L, 1));
    lua_pushstring(L, action ? action->name : NULL);
    return 1;
}

static int l_is_acting(lua_State *L)
{
    return mw_push_boolean(L, mw_is_acting(mw_script_of(L)->ai, mw_arg_mob(L, 1)));
}

static int l_phase(lua_State *L)
{
    int phase = mw_arg_mob(L, 1)->phase;
    lua_pushstring(L, phase ? mw_script_of(L)->state->phases.names[phase] : NULL);
    return 1;
}

static int l_set_phase(lua_State *L)
{
    mw_body *mob = mw_arg_mob(L, 1);
    mw_roster *phases = &mw_script_of(L)->state->phases;
    mw_body_set_phase(mob, lua_isnoneornil(L, 2) ? 0 : mw_arg_enrol(L, 2, phases, "phases"));
    return 0;
}

static int l_mark(lua_State *L)
{
    mw_body *mob = mw_arg_mob(L, 1);
    int next = 2;
    mw_vec3 point = mw_arg_point(L, &next);
    double radius = mw_arg_amount(L, next);
    mw_status status =
        mw_marker_draw(mw_script_of(L)->ai, mob, point, radius, mw_arg_ticks(L, next + 1));
    if (status == MW_ERR_ARG)
        return luaL_error(L, "only a running goal can draw a marker, and only for its own mob");
    mw_check_status(L, status, "4096 markers at once");
    return 0;
}

const luaL_Reg mw_goal_methods[] = {
    {"add_goal", l_add_goal},
    {"remove_goal", l_remove_goal},
    {"interrupt", l_interrupt},
    {"has_goal", l_has_goal},
    {"is_running", l_is_running},
    {"run", l_run},
    {"cancel", l_cancel},
    {"action", l_action},
    {"is_acting", l_is_acting},
    {"phase", l_phase},
    {"set_phase", l_set_phase},
    {"mark", l_mark},
    {NULL, NULL},
};
