/// What the engine knows of Lua's objects beyond its public API.
#ifndef MW_SCRIPT_LUA_OBJECTS_H
#define MW_SCRIPT_LUA_OBJECTS_H

#include <lua.h>
#include <stdint.h>

/// Pushes a light userdata of 64 bits, whatever the size of a pointer.
void mw_lua_push_handle(lua_State *L, uint64_t handle);

/// The bits of the light userdata at an index of the stack, or 0 if something else is there.
uint64_t mw_lua_to_handle(lua_State *L, int index);

/// The serial number of a table or a closure, from its address. Later ones have higher numbers. The
/// allocator must put it just before each block.
static inline uint64_t *mw_lua_age(const void *object)
{
    return (uint64_t *)object - 1;
}

/// Makes the collector ignore the `__mode` of the table at `index`, now and later.
void mw_lua_ignore_mode(lua_State *L, int index);

#endif
