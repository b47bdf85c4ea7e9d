// The length of a table is the count of its keys from 1 up to the first hole. Stock Lua picks among
// the holes by how the table happens to be laid out, which a restore does not repeat.
//
// A table remembers two runs of keys that all have values: from 1 to `filled`, and from `filled` +
// 2 to `refilled`. With the second, a list is not counted again when one item is cleared and set.
#include "script/lua/hooks.h"

#include <lauxlib.h>

enum { LONGEST_GAP = 4 }; ///< So many nils in a row do not end what `table.unpack` gives.

MW_INLINE bool has_item_after(Table *table, uint32_t key)
{
    if (key < table->alimit)
        return !isempty(&table->array[key]);
    return !isdummy(table) && !isempty(luaH_getint(table, (lua_Integer)key + 1));
}

lua_Unsigned mw_table_count_on(lua_State *L, Table *table)
{
    if (!has_item_after(table, table->filled))
        return table->filled;
    uint32_t known = table->refilled > table->filled ? table->refilled : table->filled + 1;
    uint32_t length = known;
    while (has_item_after(table, length))
        length++;
    (void)mw_lua_spend(L, length - known);
    return table->filled = length;
}

void mw_table_note_nil(Table *table, const TValue *slot)
{
    lua_Unsigned before = mw_table_index_of(table, slot);
    if (before >= table->alimit) {
        if (!keyisinteger(nodefromval(slot)))
            return;
        before = (lua_Unsigned)keyival(nodefromval(slot)) - 1;
    }
    if (before < table->filled) {
        table->refilled = table->filled;
        table->filled = (uint32_t)before;
    } else if (before > table->filled && before < table->refilled) {
        table->refilled = (uint32_t)before;
    }
}

lua_Integer mw_lua_count_values(lua_State *L, int index)
{
    const TValue *list = mw_lua_value_at(L, index);
    if (lua_gettop(L) < index || !ttistable(list) || fasttm(L, hvalue(list)->metatable, TM_LEN))
        return luaL_len(L, index);
    Table *table = hvalue(list);
    uint32_t count = (uint32_t)mw_table_length(L, table);
    if (count == table->alimit && isdummy(table))
        return count;
    for (uint32_t key = count + 1; key <= count + LONGEST_GAP; key++)
        if (has_item_after(table, key))
            count = key + 1;
    return count;
}
