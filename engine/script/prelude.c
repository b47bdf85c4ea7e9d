#include "script/prelude.h"

#include "base/digest.h"
#include "script/bind/bindings.h"
#include "script/lua/closures.h"
#include "script/lua/code.h"
#include "script/lua/frames.h"
#include "script/lua/keys.h"
#include "script/program/maps.h"
#include "script/program/module_graph.h"
#include "script/program/rules.h"
#include "script/program/sheets.h"
#include "script/stdlib/library.h"
#include "script/vm/arguments.h"
#include "script/vm/embedded.h"

#include <lualib.h>

enum { MOST_CANDIDATES = 512 };

static int call_wrapped(lua_State *L)
{
    lua_pushvalue(L, lua_upvalueindex(1));
    lua_insert(L, 1);
    lua_call(L, lua_gettop(L) - 1, LUA_MULTRET);
    return lua_gettop(L);
}

static int l_wrap(lua_State *L)
{
    lua_pushcclosure(L, call_wrapped, 1);
    return 1;
}

static int l_call_and_finally(lua_State *L)
{
    lua_newtable(L);
    lua_newtable(L);
    lua_pushvalue(L, 3);
    lua_setfield(L, -2, "__close");
    lua_setmetatable(L, -2);
    lua_toclose(L, -1);
    lua_pushvalue(L, 1);
    lua_pushvalue(L, 2);
    lua_call(L, 1, 1);
    return 1;
}

static int l_suggest(lua_State *L)
{
    const char *candidates[MOST_CANDIDATES];
    size_t count = 0;
    for (; count < MOST_CANDIDATES && lua_rawgeti(L, 2, (int)count + 1) == LUA_TSTRING; count++) {
        candidates[count] = lua_tostring(L, -1);
        lua_pop(L, 1);
    }
    lua_pushstring(L, mw_suggest(luaL_checkstring(L, 1), candidates, count));
    return 1;
}

static int l_digest(lua_State *L)
{
    size_t size;
    const char *text = luaL_checklstring(L, 1, &size);
    lua_pushinteger(L, (lua_Integer)mw_digest_bytes(0, text, size));
    return 1;
}

static int l_keys(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    mw_push_keys(L, 1);
    return 1;
}

static int l_is_duration(lua_State *L)
{
    mw_duration duration;
    lua_pushboolean(L, mw_read_duration(L, 1, &duration));
    return 1;
}

static int l_has_open_arguments(lua_State *L)
{
    return mw_push_boolean(L, mw_lua_has_open_arguments(L, (int)luaL_checkinteger(L, 1)));
}

static void push_native(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"wrap", l_wrap},
        {"call_and_finally", l_call_and_finally},
        {"isolate", mw_lua_isolate},
        {"new_graph", mw_lua_new_graph},
        {"digest", l_digest},
        {"keys", l_keys},
        {"suggest", l_suggest},
        {"is_duration", l_is_duration},
        {"has_open_arguments", l_has_open_arguments},
        {"warn", mw_lua_warn},
        {"review", mw_lua_review},
        {"list_assets", mw_lua_list_assets},
        {"host_functions", mw_lua_host_functions},
        {"read_script", mw_lua_read_script},
        {"read_sheet", mw_lua_read_sheet},
        {"describe_map", mw_lua_describe_map},
        {"lay_map", mw_lua_lay_map},
        {"load", mw_lua_load},
        {"cell", mw_lua_cell},
        {"copy_closure", mw_lua_copy_closure},
        {"code_id", mw_lua_code_id},
        {"gmatch_state", mw_lua_gmatch_state},
        {"inner_functions", mw_lua_inner_functions},
        {"statements", mw_lua_statements},
        {"registers", mw_lua_registers},
        {"pack_frames", mw_lua_pack_frames},
        {"unpack_frames", mw_lua_unpack_frames},
        {"getmetatable_with", mw_lua_getmetatable_with},
        {NULL, NULL},
    };
    luaL_newlib(L, functions);
    mw_push_rule_fields(L);
    lua_setfield(L, -2, "rule_fields");
    mw_push_action_kinds(L);
    lua_setfield(L, -2, "action_kinds");
    mw_push_library(L);
    lua_setfield(L, -2, "basic_functions");
    mw_push_ref(L, mw_script_of(L)->world);
    lua_setfield(L, -2, "world");
}

// The prelude's own `require`. Its upvalue holds the modules loaded so far.
static int l_require(lua_State *L)
{
    const char *name = luaL_checkstring(L, 1);
    if (lua_getfield(L, lua_upvalueindex(1), name) != LUA_TNIL)
        return 1;
    const char *path = lua_pushfstring(L, "%s.lua", luaL_gsub(L, name, ".", "/"));
    const mw_embedded_file *file = mw_embedded_find(mw_prelude_files, path);
    luaL_argcheck(L, file, 1, "no such module");
    const char *chunk_name = lua_pushfstring(L, "=%s", name);
    if (luaL_loadbufferx(L, (const char *)file->text, file->size, chunk_name, "t") != LUA_OK)
        return lua_error(L);
    lua_call(L, 0, 1);
    lua_pushvalue(L, -1);
    lua_setfield(L, lua_upvalueindex(1), name);
    return 1;
}

void mw_prelude_open(lua_State *L)
{
    // These are the prelude's globals. Scripts get a chosen few of them.
    static const luaL_Reg libraries[] = {
        {LUA_GNAME, luaopen_base},        {LUA_TABLIBNAME, luaopen_table},
        {LUA_STRLIBNAME, luaopen_string}, {LUA_MATHLIBNAME, luaopen_math},
        {LUA_UTF8LIBNAME, luaopen_utf8},  {LUA_DBLIBNAME, luaopen_debug},
    };
    mw_lua_number_functions(L, true);
    for (size_t i = 0; i < MW_COUNT(libraries); i++) {
        luaL_requiref(L, libraries[i].name, libraries[i].func, true);
        lua_pop(L, 1);
    }
    mw_bindings_open(L);

    lua_newtable(L);
    push_native(L);
    lua_setfield(L, -2, "prelude.native");
    lua_pushcclosure(L, l_require, 1);
    lua_pushvalue(L, -1);
    lua_setglobal(L, "require");
    lua_pushliteral(L, "prelude.host");
    lua_call(L, 1, 1);
    mw_lua_number_functions(L, false);
}
