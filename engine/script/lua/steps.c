#include "script/lua/steps.h"

#include "script/lua/hooks.h"

#include <ldo.h>
#include <lgc.h>

void mw_lua_set_checkpoint(lua_State *L, mw_checkpoint_fn *checkpoint)
{
    G(L)->checkpoint = checkpoint;
}

void mw_lua_allow_steps(lua_State *L, int64_t steps)
{
    G(L)->steps_left = steps;
}

void mw_lua_charge(lua_State *L, double steps)
{
    (void)mw_lua_spend(L, steps < INT32_MAX ? steps : INT32_MAX);
}

MW_COLD void mw_lua_reach_checkpoint(lua_State *L)
{
    // The collector stands still while it runs a finalizer, which only frees a buffer.
    if (!G(L)->checkpoint || G(L)->gcstp & GCSTPGC)
        return;
    luaD_checkstack(L, LUA_MINSTACK);
    G(L)->checkpoint(L);
}

void mw_lua_abandon(lua_State *L)
{
    luaD_throw(L, LUA_ERRRUN);
}
