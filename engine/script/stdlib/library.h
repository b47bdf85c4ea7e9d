/// Our versions of the standard functions that could hang inside C or differ from run to run.
#ifndef MW_SCRIPT_STDLIB_LIBRARY_H
#define MW_SCRIPT_STDLIB_LIBRARY_H

#include <lauxlib.h>

extern const luaL_Reg mw_math_functions[];

/// Pushes a table of libraries, each a table of replacements. The originals must be open.
void mw_push_library(lua_State *L);

/// Notes that a script's table is a metatable, so that the collector is not shown its __mode.
void mw_note_metatable(lua_State *L, int index);

/// `print`, to the host's log.
int mw_lua_print(lua_State *L);

#endif
