/// Making closures from parts. A *cell* stands for one variable that closures share. It is itself a
/// closure, whose only upvalue is that variable, so Lua's own calls can read, write and join it.
#ifndef MW_SCRIPT_LUA_CLOSURES_H
#define MW_SCRIPT_LUA_CLOSURES_H

#include <lua.h>

struct Proto;
struct UpVal;

/// Call it once, before the rest. All of these may raise.
void mw_lua_open_cells(lua_State *L);

/// Pushes the cell of a new variable.
void mw_lua_push_cell(lua_State *L);

void mw_lua_push_cell_of(lua_State *L, struct UpVal *variable);

/// Pushes a closure whose upvalues are all new, and nil.
void mw_lua_push_closure(lua_State *L, struct Proto *code);

// For the prelude: see prelude/native.lua.

int mw_lua_cell(lua_State *L);
int mw_lua_copy_closure(lua_State *L);
int mw_lua_code_id(lua_State *L);
int mw_lua_gmatch_state(lua_State *L); ///< patches.cmake puts it beside `gmatch`.

#endif
