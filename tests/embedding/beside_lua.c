// A host with a Lua of its own, be it 5.4 or LuaJIT. Prints that one's version, and then ours.
#include <lauxlib.h>
#include <lualib.h>
#include <mobwright/mobwright.h>
#include <stdio.h>

static const char *ask_own_lua(void *L, mw_call *call)
{
    if (luaL_dostring(L, call->arguments[0].text))
        return lua_tostring(L, -1);
    call->results[call->result_count++] = (mw_datum){MW_DATUM_TEXT, .text = lua_tostring(L, -1)};
    return NULL;
}

int main(void)
{
    lua_State *L = luaL_newstate();
    luaL_openlibs(L);
    mw_world_def def = mw_world_def_default();
    mw_world *world;
    const char *versions = "";
    bool failed = mw_world_create(&def, &world) ||
                  mw_world_register(world, "game", "ask", ask_own_lua, L) ||
                  mw_world_load(world, "scenes.arena", NULL, 0) || mw_world_step(world) ||
                  mw_world_eval(world, "require('game').ask 'return _VERSION' .. ', ' .. _VERSION",
                                &versions);
    puts(versions);
    mw_world_destroy(world);
    lua_close(L);
    return failed;
}
