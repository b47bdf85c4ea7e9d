// The length of a table is its largest positive integer key. Stock Lua picks among the ends of a
// list with holes by how the table happens to be laid out, which a restore does not repeat.
#include "script/lua/hooks.h"

// The largest key of the hash part that is no more than `top`, or else the size of the array part.
static lua_Unsigned search_nodes(Table *table)
{
    // It is most often at the top, or just below.
    lua_Unsigned key = table->top;
    for (int tries = key == UINT32_MAX ? 0 : sizenode(table); tries > 0; tries--, key--)
        if (key == table->alimit || !isempty(luaH_getint(table, (lua_Integer)key)))
            return key;
    lua_Integer largest = table->alimit;
    for (int i = 0; i < sizenode(table); i++) {
        const Node *node = gnode(table, i);
        if (!isempty(gval(node)) && keyisinteger(node) && keyival(node) > largest)
            largest = keyival(node);
    }
    return (lua_Unsigned)largest;
}

MW_APART static lua_Unsigned search(Table *table)
{
    lua_Unsigned length = table->top > table->alimit ? search_nodes(table) : table->top;
    while (length - 1 < table->alimit && isempty(&table->array[length - 1]))
        length--;
    table->top = 0;
    mw_table_note_index(table, (lua_Integer)length);
    return length;
}

lua_Unsigned luaH_getn(Table *table)
{
    uint32_t top = table->top;
    bool is_exact = top - 1 < table->alimit ? !isempty(&table->array[top - 1]) : top == 0;
    return is_exact ? top : search(table);
}
