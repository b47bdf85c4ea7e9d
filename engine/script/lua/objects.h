/// What the engine knows of Lua's objects beyond its public API.
#ifndef MW_SCRIPT_LUA_OBJECTS_H
#define MW_SCRIPT_LUA_OBJECTS_H

#include <lua.h>
#include <stdbool.h>
#include <stdint.h>

/// Pushes a light userdata of 64 bits, whatever the size of a pointer.
void mw_lua_push_handle(lua_State *L, uint64_t handle);

/// The bits of the light userdata at an index of the stack, or 0 if something else is there.
uint64_t mw_lua_to_handle(lua_State *L, int index);

/// Pushes a table by its address, as lua_topointer gave it. Something must have kept it alive.
void mw_lua_push_table(lua_State *L, const void *table);

/// Starts fetching a table, by its address. NULL is allowed.
void mw_lua_prefetch_table(const void *table);

/// Reads a table, which must be alive or NULL, and starts fetching the start of its hash part.
void mw_lua_prefetch_fields(const void *table);

/// The serial number of a table or a closure, from its address. Later ones have higher numbers. The
/// allocator must put it just before each block.
static inline uint64_t *mw_lua_age(const void *object)
{
    return (uint64_t *)object - 1;
}

/// Makes the collector ignore the `__mode` of the table at `index`, now and later.
void mw_lua_ignore_mode(lua_State *L, int index);

/// Whether Lua code called the function at a level of the stack with a call or `...` for its last
/// argument. Only this tells `g(f())` from `g()` when `f` returns nothing.
bool mw_lua_has_open_arguments(lua_State *L, int level);

#endif
