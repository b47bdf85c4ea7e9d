#include "script/stdlib/library.h"

#include "os/clock.h"
#include "script/lua/objects.h"
#include "script/vm/arguments.h"

static int call_original(lua_State *L)
{
    return lua_tocfunction(L, lua_upvalueindex(1))(L);
}

static void push_weak_table(lua_State *L, mw_ref *ref)
{
    bool is_new = !*ref;
    mw_push_table_ref(L, ref);
    if (!is_new)
        return;
    lua_newtable(L);
    lua_pushliteral(L, "k");
    lua_setfield(L, -2, "__mode");
    lua_setmetatable(L, -2);
}

void mw_note_metatable(lua_State *L, int index)
{
    mw_lua_ignore_mode(L, index);
}

static bool is_seal(lua_State *L, int index)
{
    return lua_type(L, index) == LUA_TSTRING && strcmp(lua_tostring(L, index), "sealed") == 0;
}

bool mw_is_sealing(lua_State *L, int metatable)
{
    lua_pushliteral(L, "__metatable");
    lua_rawget(L, metatable);
    bool is_sealing = is_seal(L, -1);
    lua_pop(L, 1);
    return is_sealing;
}

static int l_rawset(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    luaL_checkany(L, 2);
    luaL_checkany(L, 3);
    if (luaL_getmetafield(L, 1, "__metatable") != LUA_TNIL && is_seal(L, -1))
        return luaL_error(L, "this table cannot be changed");
    lua_settop(L, 3);
    lua_rawset(L, 1);
    return 1;
}

static int l_setmetatable(lua_State *L)
{
    if (lua_istable(L, 2)) {
        lua_settop(L, 2);
        // A finalizer would run at a time of the collector's choosing, where nothing can stop it.
        lua_pushliteral(L, "__gc");
        if (lua_rawget(L, 2) != LUA_TNIL)
            return luaL_error(L, "scripts may not use __gc");
        if (mw_is_sealing(L, 2))
            return luaL_error(L, "the __metatable 'sealed' is the engine's");
        mw_note_metatable(L, 2);
    }
    return call_original(L);
}

// Its upvalues are the original and the metatable of strings.
static int l_getmetatable(lua_State *L)
{
    if (lua_type(L, 1) != LUA_TSTRING)
        return call_original(L);
    lua_pushvalue(L, lua_upvalueindex(2));
    return 1;
}

int mw_lua_getmetatable_with(lua_State *L)
{
    lua_getglobal(L, "getmetatable");
    lua_pushvalue(L, 1);
    lua_pushcclosure(L, l_getmetatable, 2);
    return 1;
}

int mw_lua_load(lua_State *L)
{
    enum { TEXT = 1, NAME, ENVIRONMENT, STRINGS, STOCK_STRINGS };
    size_t size;
    const char *text = luaL_checklstring(L, TEXT, &size), *name = luaL_checkstring(L, NAME);
    luaL_checktype(L, STRINGS, LUA_TTABLE);
    lua_getmetatable(L, TEXT);
    lua_pushvalue(L, STRINGS);
    lua_setmetatable(L, TEXT);
    int status = luaL_loadbufferx(L, text, size, name, "t"); // Never raises.
    lua_pushvalue(L, STOCK_STRINGS);
    lua_setmetatable(L, TEXT);
    if (status != LUA_OK) {
        lua_pushnil(L);
        lua_insert(L, -2);
        return 2;
    }
    lua_pushvalue(L, ENVIRONMENT);
    lua_setupvalue(L, -2, 1);
    return 1;
}

void mw_push_labels(lua_State *L)
{
    push_weak_table(L, &mw_script_of(L)->labels);
}

// Pushes a table of labels, and then a value's label in it or nil.
static bool find_label(lua_State *L, mw_ref *labels, int index)
{
    push_weak_table(L, labels);
    lua_pushvalue(L, index);
    return lua_rawget(L, -2) != LUA_TNIL;
}

const char *mw_label_of(lua_State *L, int index)
{
    mw_script *script = mw_script_of(L);
    luaL_checkstack(L, 8, NULL);
    int top = lua_gettop(L);
    index = lua_absindex(L, index);
    bool is_loading = script->loading.has_begun;
    if (!find_label(L, is_loading ? &script->labels : &script->code_labels, index) &&
        !find_label(L, is_loading ? &script->code_labels : &script->labels, index)) {
        // A module's own random stream gives the same label on every load.
        uint64_t number =
            is_loading ? mw_random_bits(&script->state->random) : ++script->last_label;
        char label[24];
        (void)snprintf(label, sizeof label, "0x%08llx", (unsigned long long)number);
        lua_pop(L, 1);
        lua_pushstring(L, label);
        lua_pushvalue(L, index);
        lua_pushvalue(L, -2);
        lua_rawset(L, -4);
    }
    const char *label = lua_tostring(L, -1);
    lua_settop(L, top);
    return label;
}

static int l_print(lua_State *L)
{
    int count = lua_gettop(L);
    luaL_Buffer line;
    luaL_buffinit(L, &line);
    for (int i = 1; i <= count; i++) {
        if (i > 1)
            luaL_addchar(&line, '\t');
        luaL_tolstring(L, i, NULL);
        luaL_addvalue(&line);
    }
    // The log takes a C string, which a zero would end.
    for (size_t i = 0; i < luaL_bufflen(&line); i++)
        if (luaL_buffaddr(&line)[i] == '\0')
            luaL_buffaddr(&line)[i] = ' ';
    luaL_pushresult(&line);
    mw_script *script = mw_script_of(L);
    if (!script->faults.log)
        return 0;
    double since = mw_clock_now();
    script->faults.log(script->faults.log_user, MW_LOG_PRINT, lua_tostring(L, -1));
    mw_guard_excuse(&script->guard, since);
    return 0;
}

void mw_push_library(lua_State *L)
{
    static const char *const unchanged[] = {
        "assert", "error",  "ipairs",   "next",     "pairs", "pcall",  "rawequal", "rawget",
        "rawlen", "select", "tonumber", "tostring", "type",  "xpcall", "_VERSION",
    };
    static const luaL_Reg replacements[] = {
        {"print", l_print},
        {"rawset", l_rawset},
        {NULL, NULL},
    };
    lua_getglobal(L, "math");
    luaL_setfuncs(L, mw_math_functions, 0);
    lua_getglobal(L, "table");
    lua_pushcfunction(L, mw_lua_sort);
    lua_setfield(L, -2, "sort");
    lua_pop(L, 2);

    luaL_newlib(L, replacements);
    for (size_t i = 0; i < MW_COUNT(unchanged); i++) {
        lua_getglobal(L, unchanged[i]);
        lua_setfield(L, -2, unchanged[i]);
    }
    lua_getglobal(L, "setmetatable");
    lua_pushcclosure(L, l_setmetatable, 1);
    lua_setfield(L, -2, "setmetatable");

    // An error looks here for the name of a function that `pcall` has called.
    lua_getfield(L, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    lua_pushvalue(L, -2);
    lua_setfield(L, -2, LUA_GNAME);
    lua_pop(L, 1);
}
