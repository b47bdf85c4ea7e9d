#include "script/lua/objects.h"

#include "script/lua/hooks.h"

void mw_lua_ignore_mode(lua_State *L, int index)
{
    ((Table *)lua_topointer(L, index))->flags |= MW_TABLE_IGNORES_MODE;
}
