/// Our versions of the standard functions that would reach outside the sandbox or differ from run
/// to run. Smaller changes are made to Lua's own functions, by script/lua/patches.cmake.
#ifndef MW_SCRIPT_STDLIB_LIBRARY_H
#define MW_SCRIPT_STDLIB_LIBRARY_H

#include <lauxlib.h>
#include <stdbool.h>

/// The most bytes that `string.rep` makes.
enum { MW_LONGEST_REPETITION = 1 << 26 };

extern const luaL_Reg mw_math_functions[];

/// Puts our functions in `math` and `table`, which must be open, and pushes a table of the basic
/// functions as scripts have them.
void mw_push_library(lua_State *L);

/// Notes that a script's table is a metatable, so that the collector is not shown its __mode.
void mw_note_metatable(lua_State *L, int index);

/// What stands for a value's address: a number that it gets when it is first shown. The text lasts
/// as long as the value.
const char *mw_label_of(lua_State *L, int index);

/// Pushes the weak table from each value that was first shown in play to its label.
void mw_push_labels(lua_State *L);

/// `table.sort`. Equal items keep their order, and a comparison that raises leaves the list alone.
int mw_lua_sort(lua_State *L);

/// native.load: compiles source text, with an environment and a metatable for strings.
int mw_lua_load(lua_State *L);

/// native.getmetatable_with: makes a `getmetatable` that gives its argument for a string.
int mw_lua_getmetatable_with(lua_State *L);

/// Whether the metatable at a positive index is one of the engine's, which no script can change.
bool mw_is_sealing(lua_State *L, int metatable);

#endif
