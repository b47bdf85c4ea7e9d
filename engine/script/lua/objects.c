#include "script/lua/objects.h"

#include "script/lua/hooks.h"

#include <lopcodes.h>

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

void mw_lua_push_table(lua_State *L, const void *table)
{
    sethvalue2s(L, L->top.p, (Table *)table);
    L->top.p++;
}

void mw_lua_prefetch_table(const void *table)
{
    mw_prefetch(table, 0);
    mw_prefetch(table, offsetof(Table, metatable));
}

void mw_lua_prefetch_fields(const void *table)
{
    const Table *fetched = table;
    if (!fetched)
        return;
    size_t bytes = sizeof(Node) << fetched->lsizenode;
    mw_prefetch(fetched->node, 0);
    mw_prefetch(fetched->node, bytes / 2);
    mw_prefetch(fetched->node, bytes - 1);
}

void mw_lua_ignore_mode(lua_State *L, int index)
{
    ((Table *)lua_topointer(L, index))->flags |= MW_TABLE_IGNORES_MODE;
}

bool mw_lua_has_open_arguments(lua_State *L, int level)
{
    lua_Debug caller;
    if (!lua_getstack(L, level + 1, &caller) || !isLua(caller.i_ci))
        return false;
    Instruction call = caller.i_ci->u.l.savedpc[-1];
    return (GET_OPCODE(call) == OP_CALL || GET_OPCODE(call) == OP_TAILCALL) && GETARG_B(call) == 0;
}
