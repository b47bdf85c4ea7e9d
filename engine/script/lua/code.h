/// What compiled code says about itself, as the prelude needs it to save a closure or a task and to
/// find either again after an edit. prelude/native.lua describes each result.
#ifndef MW_SCRIPT_LUA_CODE_H
#define MW_SCRIPT_LUA_CODE_H

#include <lua.h>

int mw_lua_inner_functions(lua_State *L);
int mw_lua_statements(lua_State *L);
int mw_lua_registers(lua_State *L);

// For the inspector. These take a Lua function on the stack and a site in it, and cannot raise.

int mw_lua_line_of_site(lua_State *L, int function, int site);

/// NULL unless the register, from 0, holds a variable that the script has declared.
const char *mw_lua_local_at_site(lua_State *L, int function, int site, int number);

#endif
