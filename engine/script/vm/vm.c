#include "script/vm/vm.h"

void mw_drop_ref(lua_State *L, mw_ref *ref)
{
    if (*ref)
        luaL_unref(L, LUA_REGISTRYINDEX, *ref);
    *ref = 0;
}

void mw_push_table_ref(lua_State *L, mw_ref *ref)
{
    if (!*ref) {
        lua_newtable(L);
        *ref = luaL_ref(L, LUA_REGISTRYINDEX);
    }
    mw_push_ref(L, *ref);
}

void mw_push_host(lua_State *L, const char *name)
{
    mw_push_ref(L, mw_script_of(L)->host);
    lua_getfield(L, -1, name);
    lua_remove(L, -2);
}

bool mw_takes_argument(lua_State *L, int index, int position)
{
    lua_Debug function;
    lua_pushvalue(L, index);
    lua_getinfo(L, ">u", &function);
    return function.isvararg || function.nparams >= position;
}

// It shares the limits of the call that it is made from, so a loop of such calls is still stopped.
static bool run_nested(mw_script *script, lua_CFunction function, void *context)
{
    lua_pushcfunction(script->L, mw_fault_capture);
    lua_pushcfunction(script->L, function);
    lua_pushlightuserdata(script->L, context);
    int status = lua_pcall(script->L, 1, 0, -3);
    bool worked = status == LUA_OK || mw_fault_settle(script, status, 0);
    lua_pop(script->L, 1);
    return worked;
}

bool mw_vm_run(mw_script *script, lua_CFunction function, void *context, int budget)
{
    if (mw_guard_is_in_call(&script->guard))
        return run_nested(script, function, context);
    lua_pushcfunction(script->L, function);
    lua_pushlightuserdata(script->L, context);
    mw_guard_set_budget(&script->guard, budget);
    bool worked = mw_vm_call(script, 1, 0);
    mw_guard_set_budget(&script->guard, MW_CALLBACK_BUDGET);
    return worked;
}
