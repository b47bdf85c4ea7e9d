#include "script/lua/closures.h"

#include "script/lua/hooks.h"
#include "script/lua/objects.h"

#include <lauxlib.h>
#include <lfunc.h>

// Its address is the registry's key for the code of cells.
static const char cell_key = 0;

void mw_lua_open_cells(lua_State *L)
{
    // An empty chunk has one upvalue.
    if (luaL_loadbufferx(L, "", 0, "=prelude cell", "t") != LUA_OK)
        lua_error(L);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &cell_key);
}

static Proto *code_of_cells(lua_State *L)
{
    lua_rawgetp(L, LUA_REGISTRYINDEX, &cell_key);
    return clLvalue(s2v(--L->top.p))->p;
}

static LClosure *push_bare_closure(lua_State *L, Proto *code)
{
    LClosure *closure = luaF_newLclosure(L, code->sizeupvalues);
    closure->p = code;
    setclLvalue2s(L, L->top.p, closure);
    L->top.p++;
    return closure;
}

void mw_lua_push_closure(lua_State *L, Proto *code)
{
    luaF_initupvals(L, push_bare_closure(L, code));
}

void mw_lua_push_cell(lua_State *L)
{
    mw_lua_push_closure(L, code_of_cells(L));
}

void mw_lua_push_cell_of(lua_State *L, UpVal *variable)
{
    push_bare_closure(L, code_of_cells(L))->upvals[0] = variable;
}

int mw_lua_cell(lua_State *L)
{
    mw_lua_push_cell_of(L, clLvalue(mw_lua_value_at(L, 1))->upvals[lua_tointeger(L, 2) - 1]);
    return 1;
}

int mw_lua_copy_closure(lua_State *L)
{
    bool has_elder = !lua_isnoneornil(L, 2);
    mw_lua_push_closure(L, clLvalue(mw_lua_value_at(L, 1))->p);
    if (has_elder)
        *mw_lua_age(lua_topointer(L, -1)) = *mw_lua_age(lua_topointer(L, 2));
    return 1;
}

int mw_lua_code_id(lua_State *L)
{
    const TValue *function = mw_lua_value_at(L, 1);
    lua_pushinteger(L, ttisLclosure(function) ? (lua_Integer)(uintptr_t)clLvalue(function)->p : 0);
    return 1;
}
