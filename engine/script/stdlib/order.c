#include "script/stdlib/order.h"

#include "script/stdlib/first_key.h"
#include "script/vm/vm.h"

#include <stdlib.h>

enum { BOOLEAN, NUMBER, STRING, ENTITY, LIBRARY_FUNCTION, OBJECT };

// A function of C's with no upvalues is a bare address, with no age.
static bool is_bare_function(lua_State *L, int index)
{
    if (!lua_iscfunction(L, index))
        return false;
    if (!lua_getupvalue(L, index, 1))
        return true;
    lua_pop(L, 1);
    return false;
}

mw_key mw_key_at(lua_State *L, int index)
{
    mw_key key = {0};
    switch (lua_type(L, index)) {
    case LUA_TSTRING:
        key.rank = STRING;
        key.text = lua_tolstring(L, index, &key.length);
        break;
    case LUA_TNUMBER:
        key.rank = NUMBER;
        key.is_float = !lua_isinteger(L, index);
        if (key.is_float)
            key.number = lua_tonumber(L, index);
        else
            key.integer = lua_tointeger(L, index);
        break;
    case LUA_TBOOLEAN:
        key.serial = (uint64_t)lua_toboolean(L, index);
        break;
    case LUA_TLIGHTUSERDATA:
        key.rank = ENTITY;
        key.serial = mw_lua_to_handle(L, index);
        break;
    default:
        key.rank = is_bare_function(L, index) ? LIBRARY_FUNCTION : OBJECT;
        key.serial = key.rank == OBJECT ? *mw_guard_serial(lua_topointer(L, index))
                                        : (uint64_t)lua_topointer(L, index);
    }
    return key;
}

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static int compare_numbers(const mw_key *a, const mw_key *b)
{
    if (!a->is_float && !b->is_float)
        return COMPARE(a->integer, b->integer);
    int order = COMPARE(a->is_float ? a->number : (double)a->integer,
                        b->is_float ? b->number : (double)b->integer);
    return order ? order : COMPARE(a->is_float, b->is_float);
}

static int compare_keys(const void *first, const void *second)
{
    const mw_key *a = first, *b = second;
    if (a->rank != b->rank)
        return COMPARE(a->rank, b->rank);
    if (a->rank == NUMBER)
        return compare_numbers(a, b);
    if (a->rank != STRING)
        return COMPARE(a->serial, b->serial);
    if (a->text[0] != b->text[0])
        return COMPARE((unsigned char)a->text[0], (unsigned char)b->text[0]);
    int order = memcmp(a->text, b->text, a->length < b->length ? a->length : b->length);
    return order ? order : COMPARE(a->length, b->length);
}

bool mw_key_precedes(const mw_key *a, const mw_key *b)
{
    return compare_keys(a, b) < 0;
}

bool mw_key_is_integer(const mw_key *key, lua_Integer integer)
{
    return key->rank == NUMBER && !key->is_float && key->integer == integer;
}

void mw_keys_sort(mw_key *keys, size_t count)
{
    // Insertion serves a small table, and an array, which comes in order already.
    for (size_t i = 1; i < count; i++) {
        mw_key key = keys[i];
        size_t place = i;
        for (; place > 0 && compare_keys(&keys[place - 1], &key) > 0; place--) {
            if (count > MW_FEW_KEYS) {
                qsort(keys, count, sizeof *keys, compare_keys);
                return;
            }
            keys[place] = keys[place - 1];
        }
        keys[place] = key;
    }
}

int mw_push_keys(lua_State *L, int table)
{
    int count = 0;
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1))
        count++;
    mw_key few[MW_FEW_KEYS], *keys = few;
    lua_createtable(L, count, 0);
    int list = lua_gettop(L);
    if (count > MW_FEW_KEYS)
        keys = lua_newuserdatauv(L, (size_t)count * sizeof *keys, 0);
    lua_pushnil(L);
    for (int i = 0; i < count; i++) {
        lua_next(L, table);
        lua_pop(L, 1);
        keys[i] = mw_key_at(L, -1);
        keys[i].place = i;
        lua_pushvalue(L, -1);
        lua_rawseti(L, list, i + 1);
    }
    mw_keys_sort(keys, (size_t)count);

    // Moves each key to its place, one cycle of the permutation at a time.
    for (int start = 0; start < count; start++) {
        if (keys[start].place == start)
            continue;
        lua_rawgeti(L, list, start + 1);
        for (int i = start, from; keys[i].place != i; i = from) {
            from = keys[i].place;
            keys[i].place = i;
            if (from != start)
                lua_rawgeti(L, list, from + 1);
            lua_rawseti(L, list, i + 1);
        }
    }
    lua_settop(L, list);
    return count;
}

// Pushes the first key after `*place` in a list that the table still holds, and its value.
static int push_following(lua_State *L, int table, int list, lua_Integer *place)
{
    while (lua_rawgeti(L, list, *place + 1) != LUA_TNIL) {
        ++*place;
        lua_pushvalue(L, -1);
        if (lua_rawget(L, table) != LUA_TNIL)
            return 2;
        lua_pop(L, 2);
    }
    return 1;
}

// Its upvalues are the table, its keys and the place reached.
static int iterate(lua_State *L)
{
    // Called as `next` might be, with no key, it begins again.
    lua_Integer place = lua_isnoneornil(L, 2) ? 0 : lua_tointeger(L, lua_upvalueindex(3));
    int results = push_following(L, lua_upvalueindex(1), lua_upvalueindex(2), &place);
    lua_pushinteger(L, place);
    lua_replace(L, lua_upvalueindex(3));
    return results;
}

int mw_lua_pairs(lua_State *L)
{
    luaL_checkany(L, 1);
    if (luaL_getmetafield(L, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(L, 1);
        lua_call(L, 1, 3);
        return 3;
    }
    luaL_checktype(L, 1, LUA_TTABLE);
    lua_pushvalue(L, 1);
    mw_push_keys(L, 1);
    lua_pushinteger(L, 0);
    lua_pushcclosure(L, iterate, 3);
    lua_pushvalue(L, 1);
    lua_pushnil(L);
    return 3;
}

// How many keys of a list come no later than the one at `index`, which may have been cleared.
static lua_Integer place_after(lua_State *L, int list, int index)
{
    mw_key wanted = mw_key_at(L, index);
    lua_Integer place = 0;
    for (lua_Integer count = (lua_Integer)lua_rawlen(L, list) + 1; count > 1; count -= count / 2) {
        lua_rawgeti(L, list, place + count / 2);
        mw_key key = mw_key_at(L, -1);
        place += compare_keys(&key, &wanted) <= 0 ? count / 2 : 0;
        lua_pop(L, 1);
    }
    return place;
}

// The upvalue holds the sorted keys of each table that is being walked, and at [1] the call from C
// that they belong to: a snapshot has no such lists, so none may outlive a call.
int mw_lua_next(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    lua_settop(L, 2);
    int lists = lua_upvalueindex(1);
    lua_Integer call = (lua_Integer)mw_script_of(L)->guard.serial;
    bool has_lists =
        lua_istable(L, lists) && lua_rawgeti(L, lists, 1) && lua_tointeger(L, -1) == call;
    if (lua_isnil(L, 2)) {
        if (has_lists) {
            lua_pushvalue(L, 1);
            lua_pushnil(L);
            lua_rawset(L, lists);
        }
        return mw_push_first_key(L, 1);
    }
    if (!has_lists) {
        lua_newtable(L);
        lua_pushinteger(L, call);
        lua_rawseti(L, -2, 1);
        lua_replace(L, lists);
    }
    lua_pushvalue(L, 1);
    if (lua_rawget(L, lists) == LUA_TNIL) {
        mw_push_keys(L, 1);
        lua_pushvalue(L, 1);
        lua_pushvalue(L, -2);
        lua_rawset(L, lists);
    }
    int list = lua_gettop(L);
    lua_Integer place = place_after(L, list, 2);
    return push_following(L, 1, list, &place);
}
