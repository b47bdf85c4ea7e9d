// How a scene ends itself.
#include "script/bind/bindings.h"

#include <stdlib.h>

#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

// Names are kept plain, so that they need no quoting as columns or as `name=value`.
static void read_name(lua_State *L, int index, mw_result *result)
{
    size_t length = 0;
    const char *name = lua_type(L, index) == LUA_TSTRING ? lua_tolstring(L, index, &length) : "";
    if (length == 0 || length > MW_MAX_RESULT_NAME || strspn(name, NAME_CHARACTERS) != length)
        luaL_error(L, "finish: a result's name must be text of 1 to %d letters, digits and _",
                   MW_MAX_RESULT_NAME);
    memcpy(result->name, name, length);
}

static void read_value(lua_State *L, int index, mw_result *result)
{
    if (lua_isboolean(L, index)) {
        result->type = MW_RESULT_BOOLEAN;
        result->number = lua_toboolean(L, index);
    } else if (lua_type(L, index) == LUA_TNUMBER) {
        result->number = lua_tonumber(L, index);
        if (!(fabs(result->number) <= MW_LARGEST_NUMBER))
            luaL_error(L, "finish: %s: expected a number from -1e12 to 1e12", result->name);
    } else if (lua_type(L, index) == LUA_TSTRING) {
        size_t length;
        const char *text = lua_tolstring(L, index, &length);
        if (length > MW_MAX_RESULT_TEXT || strlen(text) != length)
            luaL_error(L, "finish: %s: expected text of at most %d bytes, none of them zero",
                       result->name, MW_MAX_RESULT_TEXT);
        result->type = MW_RESULT_TEXT;
        memcpy(result->text, text, length);
    } else {
        luaL_error(L, "finish: %s: expected a number, a boolean or a string, got %s", result->name,
                   lua_islightuserdata(L, index) ? "an entity" : luaL_typename(L, index));
    }
}

static int compare_names(const void *first, const void *second)
{
    return strcmp(((const mw_result *)first)->name, ((const mw_result *)second)->name);
}

static size_t read_results(lua_State *L, int index, mw_result results[MW_MAX_RESULTS])
{
    if (lua_isnoneornil(L, index))
        return 0;
    luaL_checktype(L, index, LUA_TTABLE);
    size_t count = 0;
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
        if (count == MW_MAX_RESULTS)
            luaL_error(L, "finish: expected at most %d results", MW_MAX_RESULTS);
        mw_result *result = memset(&results[count++], 0, sizeof *result);
        read_name(L, -2, result);
        read_value(L, -1, result);
    }
    qsort(results, count, sizeof *results, compare_names);
    return count;
}

static int l_finish(lua_State *L)
{
    mw_state *state = mw_arg_world(L);
    mw_result results[MW_MAX_RESULTS];
    mw_check_status(L, mw_state_finish(state, results, read_results(L, 2, results)), NULL);
    return 0;
}

static int l_finished(lua_State *L)
{
    return mw_push_boolean(L, mw_arg_world(L)->finished);
}

const luaL_Reg mw_world_result_methods[] = {
    {"finish", l_finish},
    {"finished", l_finished},
    {NULL, NULL},
};
