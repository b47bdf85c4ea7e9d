/// The first of a table's keys in order, without a look at all of them each time.
///
/// Lua tells nobody of a new key but a table's metatable. So a large table that has none, and is
/// searched again, is given a *tracker*: a metatable that holds a heap of its keys, and adds to
/// that in `__newindex`. It is a cache, and must not show. Code that reads the metatable of a
/// script's table, or adds a key to one with a raw set, goes through the functions here. Setting a
/// metatable needs no care.
#ifndef MW_SCRIPT_STDLIB_FIRST_KEY_H
#define MW_SCRIPT_STDLIB_FIRST_KEY_H

#include <lua.h>
#include <stdbool.h>

/// Pushes the first key of the table at a positive index, and its value, and returns 2; or pushes
/// nil and returns 1. It may leave other values below them.
int mw_push_first_key(lua_State *L, int table);

/// As lua_getmetatable, but a tracker counts as none.
bool mw_push_metatable(lua_State *L, int index);

/// Replaces the globals `getmetatable`, `debug.getmetatable` and `rawset` with ones that allow for
/// trackers.
void mw_hide_trackers(lua_State *L);

#endif
