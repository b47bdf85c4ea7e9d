// An entity's memory, and the keys of it that expire.
#include "script/bind/bindings.h"
#include "world/expiry.h"

static void push_memory(lua_State *L, mw_body *body)
{
    mw_push_table_ref(L, &mw_need_extras(L, body)->memory);
}

static int l_memory(lua_State *L)
{
    push_memory(L, mw_arg_body(L, 1));
    return 1;
}

static int l_remember(lua_State *L)
{
    enum { KEY = 2, VALUE, DURATION };
    mw_state *state = mw_script_of(L)->state;
    mw_body *mob = mw_arg_mob(L, 1);
    mw_expiry expiry = {.entity = mw_lua_to_handle(L, KEY)};
    if (!expiry.entity) {
        luaL_argexpected(L, lua_type(L, KEY) == LUA_TSTRING, KEY, "name or entity");
        expiry.name = mw_arg_name(L, KEY);
        luaL_argcheck(L, strlen(expiry.name) == lua_rawlen(L, KEY), KEY,
                      "a name has no zero bytes");
    }
    luaL_checkany(L, VALUE);
    bool is_timed = !lua_isnoneornil(L, DURATION);
    expiry.tick = state->tick + (is_timed ? mw_arg_ticks(L, DURATION) : 0);
    if (is_timed && expiry.tick == state->tick)
        lua_settop(L, KEY);
    lua_settop(L, VALUE);
    if (is_timed && !lua_isnil(L, VALUE))
        mw_check_status(L, mw_expiry_set(state->memory, mob, expiry), MW_EXPIRY_LIMIT);
    else
        mw_expiry_cancel(state->memory, mob, expiry);
    push_memory(L, mob);
    lua_insert(L, KEY);
    lua_rawset(L, KEY);
    return 0;
}

const luaL_Reg mw_memory_methods[] = {
    {"memory", l_memory},
    {"remember", l_remember},
    {NULL, NULL},
};

static int forget(lua_State *L)
{
    mw_state *state = mw_script_of(L)->state;
    mw_body *mob = mw_vm_context(L);
    push_memory(L, mob);
    for (const mw_expiry *due; (due = mw_expiry_due(mob, state->tick));) {
        if (due->name)
            lua_pushstring(L, due->name);
        else
            mw_lua_push_handle(L, due->entity);
        lua_pushnil(L);
        lua_rawset(L, -3);
        mw_expiry_cancel(state->memory, mob, *due);
    }
    return 0;
}

void mw_script_forget(mw_script *script, mw_body *mob)
{
    mw_state_allocated(script->state, mw_vm_run(script, forget, mob, MW_CALLBACK_BUDGET));
}
