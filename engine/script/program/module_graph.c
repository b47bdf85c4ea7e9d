// The methods of the module graph.
#include "script/program/module_graph.h"

#include "script/vm/vm.h"

#include <string.h>

mw_module_graph *mw_module_graph_at(lua_State *L, int index)
{
    lua_rawgeti(L, index, MW_GRAPH_STRUCT);
    mw_module_graph *graph = lua_touserdata(L, -1);
    lua_pop(L, 1);
    return graph;
}

static mw_module_graph *begin_method(lua_State *L)
{
    lua_settop(L, MW_GRAPH_ARGUMENT);
    lua_copy(L, 2, MW_GRAPH_ARGUMENT);
    for (int slot = MW_GRAPH_EXEMPT; slot >= MW_GRAPH_STRUCT; slot--) {
        lua_rawgeti(L, 1, slot);
        lua_replace(L, slot);
    }
    return lua_touserdata(L, MW_GRAPH_STRUCT);
}

static int node_count(const mw_module_graph *graph)
{
    return (int)graph->nodes.count;
}

static int check_number(lua_State *L, const mw_module_graph *graph)
{
    lua_Integer number = lua_tointeger(L, MW_GRAPH_ARGUMENT);
    luaL_argcheck(L, number >= 1 && number <= node_count(graph), 2, "no such node");
    return (int)number;
}

// Pushes nil for 0.
static int push_number(lua_State *L, int number)
{
    if (number)
        lua_pushinteger(L, number);
    else
        lua_pushnil(L);
    return 1;
}

// Appends to the list on the top of the stack.
static void append(lua_State *L, int *length, int number)
{
    lua_pushinteger(L, number);
    lua_rawseti(L, -2, ++*length);
}

static int l_add(lua_State *L)
{
    luaL_checktype(L, 2, LUA_TTABLE);
    return push_number(L, mw_module_graph_add(L, begin_method(L)));
}

static int l_size(lua_State *L)
{
    const mw_module_graph *graph = begin_method(L);
    lua_pushinteger(L, node_count(graph));
    lua_pushinteger(L, (lua_Integer)graph->size);
    return 2;
}

static int l_number_of(lua_State *L)
{
    const mw_module_graph *graph = mw_module_graph_at(L, 1);
    bool is_object = lua_istable(L, 2) || lua_isfunction(L, 2);
    return push_number(L,
                       is_object ? mw_address_set_number(&graph->found, lua_topointer(L, 2)) : 0);
}

static int l_node(lua_State *L)
{
    static const char *const names[] = {
        [MW_NODE_TABLE] = "table", [MW_NODE_UPVALUE] = "local", [MW_NODE_ITERATOR] = "iterator"};
    const mw_module_graph *graph = begin_method(L);
    int number = check_number(L, graph);
    lua_rawgeti(L, MW_GRAPH_OBJECTS, number);
    lua_pushstring(L, names[mw_module_node_kind(graph, number)]);
    return 2;
}

static int l_edge(lua_State *L)
{
    const mw_module_graph *graph = begin_method(L);
    int number = check_number(L, graph);
    mw_edge from = graph->nodes.items[number - 1].from;
    lua_rawgeti(L, MW_GRAPH_OBJECTS, from.parent);
    const char *name = from.kind == MW_EDGE_UPVALUE ? lua_getupvalue(L, -1, (int)from.step) : NULL;
    push_number(L, from.parent == number ? 0 : from.parent);
    if (name)
        lua_pushstring(L, name[0] ? name : "?");
    else if (from.kind == MW_EDGE_INDEX)
        lua_pushinteger(L, from.step);
    else if (from.kind == MW_EDGE_FIELD)
        lua_rawgeti(L, MW_GRAPH_KEYS, from.step);
    else
        lua_pushstring(L, from.kind == MW_EDGE_KEY ? "key" : "metatable");
    return 2 + push_number(L, name ? (int)from.step : 0);
}

// The first node whose parent comes after the one given.
static int first_beyond(const mw_module_graph *graph, int parent)
{
    int low = parent, high = node_count(graph);
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (graph->nodes.items[middle].from.parent <= parent)
            low = middle + 1;
        else
            high = middle;
    }
    return low + 1;
}

static int l_children(lua_State *L)
{
    const mw_module_graph *graph = begin_method(L);
    int parent = check_number(L, graph), first = first_beyond(graph, parent - 1);
    lua_pushinteger(L, first + (first == parent));
    lua_pushinteger(L, first_beyond(graph, parent) - 1);
    return 2;
}

static int l_functions(lua_State *L)
{
    const mw_module_graph *graph = begin_method(L);
    lua_newtable(L);
    for (int number = 1, length = 0; number <= node_count(graph); number++) {
        if (mw_module_node_kind(graph, number) >= MW_NODE_TABLE)
            continue;
        bool is_function = lua_rawgeti(L, MW_GRAPH_OBJECTS, number) == LUA_TFUNCTION;
        lua_pop(L, 1);
        if (is_function)
            append(L, &length, number);
    }
    return 1;
}

static int l_keyed_with(lua_State *L)
{
    char character = luaL_checkstring(L, 2)[0];
    const mw_module_graph *graph = begin_method(L);
    lua_newtable(L);
    for (int number = 1, length = 0; number <= node_count(graph); number++) {
        mw_edge from = graph->nodes.items[number - 1].from;
        if (from.kind != MW_EDGE_FIELD)
            continue;
        bool matches = lua_rawgeti(L, MW_GRAPH_KEYS, from.step) == LUA_TSTRING &&
                       memchr(lua_tostring(L, -1), character, lua_rawlen(L, -1));
        lua_pop(L, 1);
        if (matches)
            append(L, &length, number);
    }
    return 1;
}

static int l_changes(lua_State *L)
{
    bool accepts = lua_toboolean(L, 2);
    mw_module_graph *graph = begin_method(L);
    lua_newtable(L);
    for (int number = 1, length = 0; number <= node_count(graph); number++) {
        if (mw_module_node_kind(graph, number) < MW_NODE_TABLE)
            continue;
        mw_digester now = {0};
        mw_digest_node(&now, L, graph, number);
        if (now.digest == graph->nodes.items[number - 1].digest)
            continue;
        append(L, &length, number);
        if (accepts)
            graph->nodes.items[number - 1].digest = now.digest;
    }
    return 1;
}

/// One of two graphs that are being compared.
typedef struct side {
    const mw_module_graph *graph;
    int objects; ///< Where its MW_GRAPH_OBJECTS lie on the stack.
} side;

// A digest that holds for another load too: of a table, or else of one upvalue of a function.
static uint64_t shape_of(lua_State *L, side of, int number, int upvalue)
{
    mw_digester digester = {.numbers = &of.graph->found};
    lua_copy(L, of.objects, MW_GRAPH_OBJECTS);
    if (upvalue == 0) {
        mw_digest_node(&digester, L, of.graph, number);
        return digester.digest;
    }
    int top = lua_gettop(L);
    lua_rawgeti(L, MW_GRAPH_OBJECTS, number);
    const char *name = lua_getupvalue(L, -1, upvalue);
    if (name && !mw_is_globals(L, name))
        mw_digest_top(&digester, L, 0);
    lua_settop(L, top);
    return digester.digest;
}

// The node at fault if a node differs between the two, or 0.
static int compare_node(lua_State *L, side ours, side theirs, int number)
{
    mw_node_kind kind = mw_module_node_kind(ours.graph, number);
    if (number > node_count(theirs.graph) || kind != mw_module_node_kind(theirs.graph, number))
        return number;
    if (kind == MW_NODE_TABLE || kind == MW_NODE_ITERATOR)
        return shape_of(L, ours, number, 0) != shape_of(L, theirs, number, 0) ? number : 0;
    for (int i = 1; kind == MW_NODE_FUNCTION; i++) {
        lua_rawgeti(L, ours.objects, number);
        const void *upvalue = lua_upvalueid(L, -1, i);
        lua_pop(L, 1);
        if (!upvalue)
            break;
        if (shape_of(L, ours, number, i) != shape_of(L, theirs, number, i))
            return mw_address_set_number(&ours.graph->found, upvalue);
    }
    return 0;
}

// A difference shifts the numbers of all that is found after it. So this goes in the order of the
// walk, and only the first difference means anything.
static int l_first_difference(lua_State *L)
{
    luaL_checktype(L, 2, LUA_TTABLE);
    side ours = {begin_method(L), MW_GRAPH_ARGUMENT + 1};
    side theirs = {mw_module_graph_at(L, MW_GRAPH_ARGUMENT), MW_GRAPH_ARGUMENT + 2};
    lua_pushvalue(L, MW_GRAPH_OBJECTS);
    lua_rawgeti(L, MW_GRAPH_ARGUMENT, MW_GRAPH_OBJECTS);
    int found = 0;
    for (int number = 1; !found && number <= node_count(ours.graph); number++)
        found = compare_node(L, ours, theirs, number);
    return push_number(L, found);
}

static int free_struct(lua_State *L)
{
    mw_module_graph *graph = lua_touserdata(L, 1);
    mw_address_set_free(&graph->found, graph->memory);
    MW_RELEASE(graph->memory, graph->nodes);
    MW_RELEASE(graph->memory, graph->sorting);
    return 0;
}

// What a finalizer can reach lives for a further cycle, so the struct holds no Lua values.
static void push_struct(lua_State *L)
{
    mw_module_graph *graph = lua_newuserdatauv(L, sizeof *graph, 0);
    *graph = (mw_module_graph){.memory = mw_script_of(L)->state->memory};
    lua_newtable(L);
    lua_pushcfunction(L, free_struct);
    lua_setfield(L, -2, "__gc");
    lua_setmetatable(L, -2);
    if (!mw_address_set_index(&graph->found, graph->memory))
        luaL_error(L, "not enough memory");
}

int mw_lua_new_graph(lua_State *L)
{
    static const luaL_Reg methods[] = {
        {"add", l_add},
        {"changes", l_changes},
        {"children", l_children},
        {"edge", l_edge},
        {"first_difference", l_first_difference},
        {"functions", l_functions},
        {"keyed_with", l_keyed_with},
        {"node", l_node},
        {"number_of", l_number_of},
        {"size", l_size},
        {NULL, NULL},
    };
    luaL_newlib(L, methods);
    for (int slot = MW_GRAPH_STRUCT; slot <= MW_GRAPH_EXEMPT; slot++) {
        if (slot == MW_GRAPH_STRUCT)
            push_struct(L);
        else if (slot < MW_GRAPH_PARTS_OF)
            lua_newtable(L);
        else
            lua_pushvalue(L, 1 + slot - MW_GRAPH_PARTS_OF);
        lua_rawseti(L, -2, slot);
    }
    return 1;
}
