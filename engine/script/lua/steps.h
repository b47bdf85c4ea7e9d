/// Our Lua counts its work in steps: loops, calls, patterns and bytes. When they run out it calls a
/// checkpoint, which may collect garbage or stop the script.
#ifndef MW_SCRIPT_LUA_STEPS_H
#define MW_SCRIPT_LUA_STEPS_H

#include <lua.h>
#include <stdint.h>

/// It has LUA_MINSTACK free slots, and must leave the stack as it was. It is called again at every
/// step until it allows more.
typedef void mw_checkpoint_fn(lua_State *L);

void mw_lua_set_checkpoint(lua_State *L, mw_checkpoint_fn *checkpoint);

/// Sets how many steps come before the next checkpoint. An allocator may call it.
void mw_lua_allow_steps(lua_State *L, int64_t steps);

/// Counts work that a C function does, so that the next checkpoint comes sooner.
void mw_lua_charge(lua_State *L, double steps);

/// As lua_error, but no message handler runs.
void mw_lua_abandon(lua_State *L);

#endif
