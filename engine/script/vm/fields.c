#include "script/vm/fields.h"

double mw_field_number(lua_State *L, int table, const char *key, double fallback)
{
    double value = lua_getfield(L, table, key) == LUA_TNIL ? fallback : lua_tonumber(L, -1);
    lua_pop(L, 1);
    return value;
}

bool mw_field_boolean(lua_State *L, int table, const char *key)
{
    lua_getfield(L, table, key);
    bool value = lua_toboolean(L, -1);
    lua_pop(L, 1);
    return value;
}

const char *mw_field_name(lua_State *L, int table, const char *key)
{
    const char *name =
        lua_getfield(L, table, key) == LUA_TNIL ? NULL : mw_name_keep(mw_arg_name(L, -1));
    lua_pop(L, 1);
    return name;
}

mw_duration mw_field_duration(lua_State *L, int table, const char *key)
{
    mw_duration duration = {0, false};
    lua_getfield(L, table, key);
    mw_read_duration(L, -1, &duration);
    lua_pop(L, 1);
    return duration;
}

int mw_field_push(lua_State *L, int table, const char *key)
{
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    lua_getfield(L, table, key);
    return lua_gettop(L);
}

bool mw_list_item(lua_State *L, int list, int number)
{
    lua_settop(L, list);
    return lua_istable(L, list) && lua_rawgeti(L, list, number + 1) != LUA_TNIL;
}

uint64_t mw_field_bits(lua_State *L, int table, const char *key, mw_roster *roster,
                       const char *sort)
{
    uint64_t bits = 0;
    int list = mw_field_push(L, table, key);
    for (int i = 0; mw_list_item(L, list, i); i++)
        bits |= MW_BIT(mw_arg_enrol_fixed(L, -1, roster, sort));
    lua_settop(L, list - 1);
    return bits;
}

unsigned mw_field_axes(lua_State *L, int table, const char *key)
{
    unsigned axes = 0;
    int list = mw_field_push(L, table, key);
    for (int i = 0; mw_list_item(L, list, i); i++)
        axes |= (unsigned)MW_AXIS_X << (lua_tostring(L, -1)[0] - 'x');
    lua_settop(L, list - 1);
    return axes;
}
