#include "script/vm/loading.h"

#include "script/vm/vm.h"

void mw_loading_end(mw_script *script)
{
    if (!script->loading.has_begun)
        return;
    script->loading.has_begun = false;
    script->state->random = script->loading.random;
    script->faults.log = script->loading.log;
    script->guard.last_serial |= MW_MADE_IN_PLAY;
}

static int l_end_loading(lua_State *L)
{
    mw_loading_end(mw_script_of(L));
    return 0;
}

int mw_lua_begin_loading(lua_State *L)
{
    mw_script *script = mw_script_of(L);
    uint64_t stream = (uint64_t)luaL_checkinteger(L, 1);
    bool is_quiet = lua_toboolean(L, 2);
    lua_pushnil(L);
    if (!script->loading.has_begun) {
        lua_newtable(L);
        lua_newtable(L);
        lua_pushcfunction(L, l_end_loading);
        lua_setfield(L, -2, "__close");
        lua_setmetatable(L, -2);
        script->loading = (mw_loading){true, script->state->random, script->faults.log};
        script->guard.last_serial &= ~MW_MADE_IN_PLAY;
    }
    script->state->random = mw_random_stream(script->state->seed, stream);
    if (is_quiet)
        script->faults.log = NULL;
    return 1;
}
