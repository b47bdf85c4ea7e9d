// Signals and noises, which reach the mobs that a query finds.
#include "ai/hearing.h"
#include "ai/task.h"
#include "script/bind/bindings.h"

// Leaves the recipients that the argument at 2 names in `state->found`.
static void find_recipients(lua_State *L, const mw_body *sender)
{
    mw_state *state = mw_script_of(L)->state;
    if (lua_islightuserdata(L, 2)) {
        state->found.count = 0;
        if (!mw_keyed_push(state->memory, &state->found, 0, mw_arg_handle(L, 2)))
            mw_check_status(L, MW_ERR_MEMORY, NULL);
        return;
    }
    double radius = INFINITY;
    luaL_argexpected(L, !lua_isnil(L, 2), 2, "entity, team or filter");
    lua_pushvalue(L, 2);
    mw_filter filter = mw_arg_filter(L, lua_gettop(L), sender, sender ? &radius : NULL);
    uint64_t steps = mw_query_steps(L);
    mw_query_radius(state, sender ? sender->position : (mw_vec3){0, 0, 0}, radius, &filter);
    mw_charge_queries(L, steps);
}

static int send_signal(lua_State *L, const mw_body *sender)
{
    mw_script *script = mw_script_of(L);
    mw_state *state = script->state;
    mw_effect effect = {.type = MW_EFFECT_SIGNAL, .other = sender ? sender->handle : 0};
    effect.name = mw_arg_name(L, 3);
    lua_settop(L, 4);
    find_recipients(L, sender);
    for (size_t i = 0; i < state->found.count; i++) {
        const mw_body *mob = mw_entities_find_living(&state->entities, state->found.items[i].value);
        if (!mob || !(mob->kind->hooks[MW_ON_SIGNAL] || mw_has_tasks(script->ai, mob)))
            continue;
        effect.entity = mob->handle;
        if (!lua_isnil(L, 4)) {
            lua_pushvalue(L, 4);
            effect.value = luaL_ref(L, LUA_REGISTRYINDEX);
        }
        mw_status status = mw_state_queue(state, effect);
        if (status != MW_OK)
            mw_script_drop_effect(script, &effect);
        mw_check_status(L, status, MW_QUEUE_LIMIT);
    }
    return 0;
}

static int l_signal(lua_State *L)
{
    return send_signal(L, mw_arg_body(L, 1));
}

const luaL_Reg mw_signal_methods[] = {
    {"signal", l_signal},
    {NULL, NULL},
};

static int l_world_signal(lua_State *L)
{
    mw_arg_world(L);
    return send_signal(L, NULL);
}

static int l_noise(lua_State *L)
{
    mw_state *state = mw_arg_world(L);
    int next = 2;
    mw_noise noise = {.point = mw_arg_point(L, &next)};
    noise.radius = mw_arg_range(L, next, 0, MW_MAX_NOISE_CELLS * state->rules.cell_size);
    noise.name = lua_isnoneornil(L, next + 1) ? NULL : mw_arg_name(L, next + 1);
    noise.source =
        lua_isnoneornil(L, next + 2) ? mw_lua_to_handle(L, 2) : mw_arg_handle(L, next + 2);
    uint64_t steps = mw_query_steps(L);
    mw_check_status(L, mw_noise_make(state, &noise), MW_QUEUE_LIMIT);
    mw_charge_queries(L, steps);
    return 0;
}

const luaL_Reg mw_world_signal_methods[] = {
    {"signal", l_world_signal},
    {"noise", l_noise},
    {NULL, NULL},
};
