// Building the module graph: a breadth-first walk over tables, definitions and upvalues.
#include "script/program/module_graph.h"

#include <string.h>

static mw_edge edge(int parent, mw_edge_kind kind, int step)
{
    return (mw_edge){parent, kind & 7U, (unsigned)step & ((1U << MW_STEP_BITS) - 1)};
}

static void check_memory(lua_State *L, bool worked)
{
    if (!worked)
        luaL_error(L, "not enough memory");
}

static bool is_object(lua_State *L, int index)
{
    int type = lua_type(L, index);
    return type == LUA_TTABLE || type == LUA_TFUNCTION;
}

static bool is_exempt(lua_State *L, int index)
{
    lua_pushvalue(L, index);
    bool found = lua_rawget(L, MW_GRAPH_EXEMPT) != LUA_TNIL;
    lua_pop(L, 1);
    return found;
}

static bool is_sealed(lua_State *L, int index)
{
    int type = luaL_getmetafield(L, index, "__metatable");
    if (type == LUA_TNIL)
        return false;
    bool sealed = type == LUA_TSTRING && strcmp(lua_tostring(L, -1), "sealed") == 0;
    lua_pop(L, 1);
    return sealed;
}

bool mw_is_globals(lua_State *L, const char *upvalue)
{
    return strcmp(upvalue, "_ENV") == 0 && is_sealed(L, -1);
}

// The address of the value on the top of the stack if it should have a node and has none, or NULL.
static const void *new_address(lua_State *L, const mw_module_graph *graph)
{
    int type = lua_type(L, -1);
    if (type != LUA_TFUNCTION && (type != LUA_TTABLE || is_exempt(L, -1)))
        return NULL;
    const void *address = lua_topointer(L, -1);
    return mw_module_graph_has(graph, address) ? NULL : address;
}

// Pops the node's object, and returns its number.
static int add_node(lua_State *L, mw_module_graph *graph, const void *address, mw_edge from)
{
    size_t count = graph->nodes.count + 1;
    check_memory(L, count < MW_MOST_NODES && MW_RESERVE(graph->memory, graph->nodes, count) &&
                        MW_RESERVE(graph->memory, graph->found.list, count));
    lua_rawseti(L, MW_GRAPH_OBJECTS, (lua_Integer)count);
    graph->nodes.items[graph->nodes.count++] = (mw_module_node){.from = from};
    graph->found.list.items[graph->found.list.count++] = (mw_address_entry){.address = address};
    check_memory(L, mw_address_set_index(&graph->found, graph->memory));
    return (int)count;
}

// Pops a value.
static void visit(lua_State *L, mw_module_graph *graph, mw_edge from)
{
    const void *address = new_address(L, graph);
    if (address)
        add_node(L, graph, address, from);
    else
        lua_pop(L, 1);
}

// Pops a value, whose key lies at an index.
static void visit_field(lua_State *L, mw_module_graph *graph, int parent, int key)
{
    const void *address = new_address(L, graph);
    if (!address) {
        lua_pop(L, 1);
        return;
    }
    lua_pushvalue(L, key);
    lua_rawseti(L, MW_GRAPH_KEYS, ++graph->key_count);
    add_node(L, graph, address, edge(parent, MW_EDGE_FIELD, graph->key_count));
}

// Sorts the keys of the entries that hold tables or functions.
static void sort_keys(lua_State *L, mw_module_graph *graph, int table)
{
    graph->sorting.count = 0;
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        if (!is_object(L, -1) && !is_object(L, -2))
            continue;
        mw_key key = mw_key_at(L, lua_gettop(L) - 1);
        key.place = (int)graph->sorting.count + 1;
        lua_pushvalue(L, -2);
        lua_rawseti(L, MW_GRAPH_SORTING, key.place);
        check_memory(L, MW_PUSH(graph->memory, graph->sorting, key));
    }
    mw_keys_sort(graph->sorting.items, graph->sorting.count);
}

static void visit_entries(lua_State *L, mw_module_graph *graph, int parent, int table)
{
    sort_keys(L, graph, table);
    for (size_t i = 0; i < graph->sorting.count; i++) {
        lua_rawgeti(L, MW_GRAPH_SORTING, graph->sorting.items[i].place);
        lua_pushvalue(L, -1);
        lua_rawget(L, table);
        visit_field(L, graph, parent, -2);
        visit(L, graph, edge(parent, MW_EDGE_KEY, 0));
    }
}

// Whether the keys of a table with so many entries count up from 1, and so need no sorting.
static bool is_list(lua_State *L, int table, size_t count)
{
    bool is_full = count < MW_MOST_NODES;
    for (size_t i = 1; is_full && i <= count; i++, lua_pop(L, 1))
        is_full = lua_rawgeti(L, table, (lua_Integer)i) != LUA_TNIL;
    return is_full;
}

void mw_digest_node(mw_digester *digester, lua_State *L, const mw_module_graph *graph, int number)
{
    mw_node_kind kind = mw_module_node_kind(graph, number);
    if (kind == MW_NODE_TABLE) {
        mw_digest_table(digester, graph->found.list.items[number - 1].address);
        return;
    }
    lua_rawgeti(L, MW_GRAPH_OBJECTS, number);
    if (kind == MW_NODE_UPVALUE) {
        lua_getupvalue(L, -1, (int)graph->nodes.items[number - 1].from.step);
        mw_digest_top(digester, L, 0);
    }
    for (int i = 1; kind == MW_NODE_ITERATOR && lua_getupvalue(L, -1, i); i++)
        mw_digest_top(digester, L, i);
    lua_pop(L, 1);
}

static void set_kind(mw_module_graph *graph, int number, mw_node_kind kind)
{
    graph->found.list.items[number - 1].kind = (int)kind;
}

static mw_digester watch(lua_State *L, mw_module_graph *graph, int number, mw_node_kind kind)
{
    mw_digester digester = {0};
    set_kind(graph, number, kind);
    mw_digest_node(&digester, L, graph, number);
    graph->nodes.items[number - 1].digest = digester.digest;
    graph->size += digester.count + 1;
    return digester;
}

// A definition cannot be changed, but what a script put in it can.
static void open_definition(lua_State *L, mw_module_graph *graph, int number, int table)
{
    set_kind(graph, number, MW_NODE_FIXED);
    lua_pushvalue(L, MW_GRAPH_PARTS_OF);
    lua_pushvalue(L, table);
    lua_call(L, 1, 1);
    int parts = lua_gettop(L);
    for (int i = 1; lua_rawgeti(L, parts, i) != LUA_TNIL; i += 2, lua_settop(L, parts)) {
        lua_rawgeti(L, parts, i + 1);
        visit_field(L, graph, number, parts + 1);
    }
}

static void open_table(lua_State *L, mw_module_graph *graph, int number, int table)
{
    mw_digester held = watch(L, graph, number, MW_NODE_TABLE);
    if (!held.has_objects)
        return;
    bool has_metatable = lua_getmetatable(L, table);
    size_t count = held.count - has_metatable;
    if (is_list(L, table, count)) {
        for (int i = 1; i <= (int)count; i++) {
            lua_rawgeti(L, table, i);
            visit(L, graph, edge(number, MW_EDGE_INDEX, i));
        }
    } else {
        visit_entries(L, graph, number, table);
    }
    if (has_metatable)
        visit(L, graph, edge(number, MW_EDGE_METATABLE, 0));
}

static mw_node_kind kind_of_function(lua_State *L, int function)
{
    if (!lua_upvalueid(L, function, 1) || is_exempt(L, function))
        return MW_NODE_FIXED;
    if (lua_iscfunction(L, function))
        return MW_NODE_ITERATOR;
    lua_Debug info;
    lua_pushvalue(L, function);
    lua_getinfo(L, ">S", &info);
    lua_pushlstring(L, info.source, info.srclen);
    return info.source[0] == '@' && !is_exempt(L, -1) ? MW_NODE_FUNCTION : MW_NODE_FIXED;
}

static void open_function(lua_State *L, mw_module_graph *graph, int number, int function)
{
    mw_node_kind kind = kind_of_function(L, function);
    set_kind(graph, number, kind);
    if (kind == MW_NODE_ITERATOR)
        watch(L, graph, number, kind);
    const char *name;
    for (int i = 1; kind != MW_NODE_FIXED && (name = lua_getupvalue(L, function, i)); i++) {
        mw_edge from = edge(number, MW_EDGE_UPVALUE, i);
        if (mw_is_globals(L, name))
            lua_pop(L, 1);
        else
            visit(L, graph, from);
        const void *upvalue = lua_upvalueid(L, function, i);
        if (kind == MW_NODE_FUNCTION && !mw_module_graph_has(graph, upvalue)) {
            lua_pushvalue(L, function);
            watch(L, graph, add_node(L, graph, upvalue, from), MW_NODE_UPVALUE);
        }
    }
}

int mw_module_graph_add(lua_State *L, mw_module_graph *graph)
{
    int object = lua_gettop(L), group = (int)graph->nodes.count + 1;
    lua_pushvalue(L, object);
    add_node(L, graph, lua_topointer(L, object), (mw_edge){.parent = group});
    set_kind(graph, group, MW_NODE_FIXED);
    visit_entries(L, graph, group, object);
    for (int number = group + 1; number <= (int)graph->nodes.count; number++) {
        lua_settop(L, object - 1);
        if (mw_module_node_kind(graph, number) != MW_NODE_NEW)
            continue;
        if (lua_rawgeti(L, MW_GRAPH_OBJECTS, number) == LUA_TFUNCTION)
            open_function(L, graph, number, object);
        else if (is_sealed(L, object))
            open_definition(L, graph, number, object);
        else
            open_table(L, graph, number, object);
    }
    lua_settop(L, object - 1);
    MW_RELEASE(graph->memory, graph->sorting);
    return group;
}
