/// What the engine knows of Lua's objects beyond its public API.
#ifndef MW_SCRIPT_LUA_OBJECTS_H
#define MW_SCRIPT_LUA_OBJECTS_H

#include <lua.h>

/// Makes the collector ignore the `__mode` of the table at `index`, now and later.
void mw_lua_ignore_mode(lua_State *L, int index);

#endif
