#include "script/stdlib/library.h"

#include "os/clock.h"
#include "script/lua/objects.h"
#include "script/stdlib/order.h"
#include "script/vm/arguments.h"

// What would surely pass the limits is refused before it begins.
enum { LONGEST_RANGE = 1 << 24, LONGEST_REPETITION = 1 << 26 };

static int call_original(lua_State *L)
{
    return lua_tocfunction(L, lua_upvalueindex(1))(L);
}

static void check_range(lua_State *L, int argument, double length)
{
    if (length > LONGEST_RANGE)
        luaL_argerror(L, argument, lua_pushfstring(L, "more than %d items", LONGEST_RANGE));
}

static int l_rep(lua_State *L)
{
    size_t length, separator_length;
    luaL_checklstring(L, 1, &length);
    luaL_optlstring(L, 3, "", &separator_length);
    double count = (double)luaL_checkinteger(L, 2);
    if (count * mw_max((double)(length + separator_length), 1) > LONGEST_REPETITION)
        return luaL_argerror(L, 2,
                             lua_pushfstring(L, "more than %d MiB", LONGEST_REPETITION >> 20));
    return call_original(L);
}

static int l_move(lua_State *L)
{
    check_range(L, 3, (double)luaL_checkinteger(L, 3) - (double)luaL_checkinteger(L, 2));
    return call_original(L);
}

// For those that walk a list to its length, which a sparse table or __len can make huge. A __len
// could also answer differently when the original asks again, so it is not honoured.
static int l_over_list(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    if (luaL_getmetafield(L, 1, "__len") != LUA_TNIL)
        return luaL_argerror(L, 1, "a table with __len cannot be used here");
    check_range(L, 1, (double)lua_rawlen(L, 1));
    return call_original(L);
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

static int l_setmetatable(lua_State *L)
{
    if (lua_istable(L, 2)) {
        lua_settop(L, 2);
        // A finalizer would run at a time of the collector's choosing, where nothing can stop it.
        lua_pushliteral(L, "__gc");
        if (lua_rawget(L, 2) != LUA_TNIL)
            return luaL_error(L, "scripts may not use __gc");
        lua_pushliteral(L, "__metatable");
        if (lua_rawget(L, 2) == LUA_TSTRING && strcmp(lua_tostring(L, -1), "sealed") == 0)
            return luaL_error(L, "the __metatable 'sealed' is the engine's");
        mw_note_metatable(L, 2);
    }
    return call_original(L);
}

// Whether Lua would show a value by its address.
static bool is_anonymous(lua_State *L, int index)
{
    if (!lua_istable(L, index) && !lua_isfunction(L, index))
        return false;
    if (luaL_getmetafield(L, index, "__tostring") == LUA_TNIL)
        return true;
    lua_pop(L, 1);
    return false;
}

// As luaL_tolstring, but a table or function is numbered when it is first shown.
static void push_text(lua_State *L, int index)
{
    mw_script *script = mw_script_of(L);
    if (!is_anonymous(L, index)) {
        luaL_tolstring(L, index, NULL);
        return;
    }
    push_weak_table(L, &script->labels);
    lua_pushvalue(L, index);
    if (lua_rawget(L, -2) == LUA_TNIL) {
        char digits[16];
        (void)snprintf(digits, sizeof digits, "%08x", ++script->last_label);
        lua_pop(L, 1);
        lua_pushfstring(L, "%s: 0x%s", luaL_typename(L, index), digits);
        lua_pushvalue(L, index);
        lua_pushvalue(L, -2);
        lua_rawset(L, -4);
    }
    lua_remove(L, -2);
}

static int l_tostring(lua_State *L)
{
    luaL_checkany(L, 1);
    push_text(L, 1);
    return 1;
}

static int l_format(lua_State *L)
{
    int index = 1;
    for (const char *rest = luaL_checkstring(L, 1); (rest = strchr(rest, '%')) && rest[1]; rest++) {
        rest += 1 + strspn(rest + 1, "-+ #.0123456789");
        if (!*rest)
            break;
        index += *rest != '%';
        luaL_argcheck(L, *rest != 'p', 1, "an address would differ from run to run; use %s");
        if (*rest == 's' && index <= lua_gettop(L) && is_anonymous(L, index)) {
            push_text(L, index);
            lua_replace(L, index);
        }
    }
    return call_original(L);
}

int mw_lua_print(lua_State *L)
{
    int count = lua_gettop(L);
    luaL_Buffer line;
    luaL_buffinit(L, &line);
    for (int i = 1; i <= count; i++) {
        if (i > 1)
            luaL_addchar(&line, '\t');
        push_text(L, i);
        luaL_addvalue(&line);
    }
    luaL_pushresult(&line);
    mw_script *script = mw_script_of(L);
    if (!script->faults.log)
        return 0;
    // A line is charged what a terminal takes, or an endless loop would print millions of them.
    double since = mw_clock_now() + 10e-6;
    script->faults.log(script->faults.log_user, MW_LOG_PRINT, lua_tostring(L, -1));
    mw_guard_excuse(&script->guard, since);
    return 0;
}

static void push_original(lua_State *L, const char *library, const char *name)
{
    lua_getglobal(L, library);
    lua_getfield(L, -1, name);
    lua_remove(L, -2);
}

void mw_push_library(lua_State *L)
{
    static const struct {
        const char *library, *name;
        lua_CFunction function;
    } replacements[] = {
        {"_G", "setmetatable", l_setmetatable},
        {"_G", "tostring", l_tostring},
        {"_G", "pairs", mw_lua_pairs},
        {"_G", "next", mw_lua_next},
        {"string", "format", l_format},
        {"string", "rep", l_rep},
        {"table", "move", l_move},
        {"table", "insert", l_over_list},
        {"table", "remove", l_over_list},
    };
    lua_newtable(L);
    lua_newtable(L);
    luaL_setfuncs(L, mw_math_functions, 0);
    lua_setfield(L, -2, "math");
    for (size_t i = 0; i < MW_COUNT(replacements); i++) {
        luaL_getsubtable(L, -1, replacements[i].library);
        push_original(L, replacements[i].library, replacements[i].name);
        lua_pushcclosure(L, replacements[i].function, 1);
        lua_setfield(L, -2, replacements[i].name);
        lua_pop(L, 1);
    }
}
