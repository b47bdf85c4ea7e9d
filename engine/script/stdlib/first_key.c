#include "script/stdlib/first_key.h"

#include "script/stdlib/order.h"
#include "script/vm/vm.h"

#include <lauxlib.h>

/// A table with no more keys than this is searched each time.
enum { MOST_UNTRACKED = 32 };

/// A tracker's heap begins at [1], and may hold keys that have since been cleared. Here it keeps
/// how many more it will take: a table that has outgrown its tracker has paid for a new one.
enum { CREDIT = 0 };

// The heap holds the key, and so keeps it valid.
static mw_key key_in(lua_State *L, int heap, lua_Integer place)
{
    lua_rawgeti(L, heap, place);
    mw_key key = mw_key_at(L, -1);
    lua_pop(L, 1);
    return key;
}

static void move_key(lua_State *L, int heap, lua_Integer from, lua_Integer to)
{
    lua_rawgeti(L, heap, from);
    lua_rawseti(L, heap, to);
}

// Pops a key into the heap, at `place` or below it.
static void sink(lua_State *L, int heap, lua_Integer place, lua_Integer count)
{
    mw_key key = mw_key_at(L, -1);
    for (lua_Integer child; (child = 2 * place) <= count; place = child) {
        mw_key least = key_in(L, heap, child);
        mw_key other = child < count ? key_in(L, heap, child + 1) : least;
        if (mw_key_precedes(&other, &least)) {
            least = other;
            child++;
        }
        if (!mw_key_precedes(&least, &key))
            break;
        move_key(L, heap, child, place);
    }
    lua_rawseti(L, heap, place);
}

// Pops a key into the heap, which grows by one.
static void rise(lua_State *L, int heap)
{
    mw_key key = mw_key_at(L, -1);
    lua_Integer place = (lua_Integer)lua_rawlen(L, heap) + 1;
    for (; place > 1; place /= 2) {
        mw_key parent = key_in(L, heap, place / 2);
        if (!mw_key_precedes(&key, &parent))
            break;
        move_key(L, heap, place / 2, place);
    }
    lua_rawseti(L, heap, place);
}

// A tracker's __newindex. The key is noted first, so that running out of memory cannot hide it.
static int add_key(lua_State *L)
{
    enum { TABLE = 1, KEY, VALUE, TRACKER };
    // Lua's own errors, which would name no line if they came from here.
    if (lua_isnil(L, KEY) || !lua_rawequal(L, KEY, KEY))
        return luaL_error(L, "table index is %s", lua_isnil(L, KEY) ? "nil" : "NaN");
    if (lua_isnil(L, VALUE))
        return 0;
    lua_getmetatable(L, TABLE);
    lua_rawgeti(L, TRACKER, CREDIT);
    lua_Integer credit = lua_tointeger(L, -1);
    if (credit == 0) {
        lua_pushnil(L);
        lua_setmetatable(L, TABLE);
    } else {
        lua_pushinteger(L, credit - 1);
        lua_rawseti(L, TRACKER, CREDIT);
        // A table keeps 2.0 as 2.
        int is_whole = false;
        lua_Integer whole = lua_type(L, KEY) == LUA_TNUMBER ? lua_tointegerx(L, KEY, &is_whole) : 0;
        if (is_whole)
            lua_pushinteger(L, whole);
        else
            lua_pushvalue(L, KEY);
        rise(L, TRACKER);
    }
    lua_settop(L, VALUE);
    lua_rawset(L, TABLE);
    return 0;
}

static bool is_tracked(lua_State *L, int index)
{
    if (luaL_getmetafield(L, index, "__newindex") == LUA_TNIL)
        return false;
    bool is_ours = lua_tocfunction(L, -1) == add_key;
    lua_pop(L, 1);
    return is_ours;
}

// A tracker costs some searches to make, so a table must be searched twice to get one. And a call
// must not be stopped for memory that the script never asked for.
static bool deserves_tracker(lua_State *L, int table, int keys)
{
    mw_script *script = mw_script_of(L);
    uint64_t serial = *mw_guard_serial(lua_topointer(L, table));
    uint64_t *last = &script->searched[mw_mix(serial) % MW_COUNT(script->searched)];
    bool is_repeat = *last == serial;
    *last = serial;
    return is_repeat && mw_guard_can_spare(&script->guard, (size_t)keys * MW_VALUE_BYTES);
}

static void track(lua_State *L, int table, int keys)
{
    lua_createtable(L, keys, 2);
    int heap = lua_gettop(L);
    lua_Integer count = 0;
    for (lua_pushnil(L); lua_next(L, table);) {
        lua_copy(L, -2, -1);
        lua_rawseti(L, heap, ++count);
    }
    for (lua_Integer place = count / 2; place >= 1; place--) {
        lua_rawgeti(L, heap, place);
        sink(L, heap, place, count);
    }
    lua_pushinteger(L, count);
    lua_rawseti(L, heap, CREDIT);
    lua_pushcfunction(L, add_key);
    lua_setfield(L, heap, "__newindex");
    lua_setmetatable(L, table);
}

static int push_tracked(lua_State *L, int table)
{
    lua_getmetatable(L, table);
    int heap = lua_gettop(L);
    while (lua_rawgeti(L, heap, 1) != LUA_TNIL) {
        lua_pushvalue(L, -1);
        if (lua_rawget(L, table) != LUA_TNIL)
            return 2;
        lua_settop(L, heap);
        lua_Integer last = (lua_Integer)lua_rawlen(L, heap);
        lua_rawgeti(L, heap, last);
        sink(L, heap, 1, last - 1);
        lua_pushnil(L);
        lua_rawseti(L, heap, last);
    }
    return 1;
}

int mw_push_first_key(lua_State *L, int table)
{
    if (is_tracked(L, table))
        return push_tracked(L, table);
    bool may_track = !lua_getmetatable(L, table);
    int found = lua_gettop(L) + 1, count = 0;
    mw_key least = {0};
    lua_settop(L, found + 1);
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        count++;
        mw_key key = mw_key_at(L, -2);
        if (count == 1 || mw_key_precedes(&key, &least)) {
            least = key;
            lua_copy(L, -2, found);
            lua_copy(L, -1, found + 1);
        }
    }
    if (count > MOST_UNTRACKED && may_track && deserves_tracker(L, table, count))
        track(L, table, count);
    return count > 0 ? 2 : 1;
}

bool mw_push_metatable(lua_State *L, int index)
{
    return !is_tracked(L, index) && lua_getmetatable(L, index);
}

static int l_debug_getmetatable(lua_State *L)
{
    luaL_checkany(L, 1);
    if (!mw_push_metatable(L, 1))
        lua_pushnil(L);
    return 1;
}

static int l_getmetatable(lua_State *L)
{
    luaL_checkany(L, 1);
    return luaL_getmetafield(L, 1, "__metatable") != LUA_TNIL ? 1 : l_debug_getmetatable(L);
}

static int l_rawset(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    lua_settop(L, 3);
    if (is_tracked(L, 1))
        lua_settable(L, 1);
    else
        lua_rawset(L, 1);
    return 1;
}

void mw_hide_trackers(lua_State *L)
{
    lua_register(L, "getmetatable", l_getmetatable);
    lua_register(L, "rawset", l_rawset);
    lua_getglobal(L, "debug");
    lua_pushcfunction(L, l_debug_getmetatable);
    lua_setfield(L, -2, "getmetatable");
    lua_pop(L, 1);
}
