#include "script/lua/objects.h"

#include "script/lua/hooks.h"

void mw_lua_push_handle(lua_State *L, uint64_t handle)
{
    TValue *value = s2v(L->top.p++);
    val_(value).p = handle;
    settt_(value, LUA_VLIGHTUSERDATA);
}

uint64_t mw_lua_to_handle(lua_State *L, int index)
{
    StkId place = (index > 0 ? L->ci->func.p : L->top.p) + index;
    return place < L->top.p && ttislightuserdata(s2v(place)) ? pvalue(s2v(place)) : 0;
}

void mw_lua_ignore_mode(lua_State *L, int index)
{
    ((Table *)lua_topointer(L, index))->flags |= MW_TABLE_IGNORES_MODE;
}
