#include "script/vm/loading.h"

#include "base/digest.h"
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

// Leaves a value on the stack that ends loading when it is closed.
static void begin_loading(lua_State *L)
{
    mw_script *script = mw_script_of(L);
    lua_newtable(L);
    lua_newtable(L);
    lua_pushcfunction(L, l_end_loading);
    lua_setfield(L, -2, "__close");
    lua_setmetatable(L, -2);
    lua_toclose(L, -1);
    script->loading = (mw_loading){true, script->state->random, script->faults.log, 0};
    script->guard.last_serial &= ~MW_MADE_IN_PLAY;
}

int mw_lua_isolate(lua_State *L)
{
    enum { STREAM = 1, IS_QUIET, FUNCTION };
    mw_script *script = mw_script_of(L);
    uint64_t stream = (uint64_t)luaL_checkinteger(L, STREAM);
    luaL_checktype(L, FUNCTION, LUA_TFUNCTION);
    if (!script->loading.has_begun)
        begin_loading(L);
    script->state->random = mw_random_stream(script->state->seed, stream);
    script->loading.place = mw_digest_integer(0, stream);
    if (lua_toboolean(L, IS_QUIET))
        script->faults.log = NULL;
    lua_pushvalue(L, FUNCTION);
    lua_call(L, 0, 2);
    return 2;
}
