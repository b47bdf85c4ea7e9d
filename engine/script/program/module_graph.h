/// The graph of all that a program's modules hold: each table, function and upvalue that can be
/// reached from them, how it was first reached, and a digest of what it held then. It copies
/// nothing. The module fingerprint and the names in snapshots both come from it.
///
/// Nodes are numbered from 1, nearest first, in an order that every process shares. Names in old
/// saves depend on that order. prelude/native.lua lists the graph's methods.
#ifndef MW_SCRIPT_PROGRAM_MODULE_GRAPH_H
#define MW_SCRIPT_PROGRAM_MODULE_GRAPH_H

#include "script/lua/keys.h"
#include "script/lua/value_digest.h"

#include <lauxlib.h>

typedef enum mw_node_kind {
    MW_NODE_NEW,   ///< A table or function that has been found, but not looked into yet.
    MW_NODE_FIXED, ///< It cannot change: a definition, an engine's function, or a group of roots.
    MW_NODE_FUNCTION, ///< A script's. Only its upvalues can change, and they have nodes.
    // The rest have digests.
    MW_NODE_TABLE,
    MW_NODE_UPVALUE,  ///< Once for all the functions that share it.
    MW_NODE_ITERATOR, ///< A C function with upvalues, such as gmatch makes.
} mw_node_kind;

/// How a node is reached from its parent, and so what the edge's `step` means.
typedef enum mw_edge_kind {
    MW_EDGE_INDEX, ///< An integer key.
    MW_EDGE_FIELD, ///< The position of its key in MW_GRAPH_KEYS.
    MW_EDGE_KEY,   ///< It is itself a key.
    MW_EDGE_METATABLE,
    MW_EDGE_UPVALUE, ///< The upvalue's index.
} mw_edge_kind;

enum { MW_STEP_BITS = 29, MW_MOST_NODES = 1 << (MW_STEP_BITS - 1) };

typedef struct mw_edge {
    int parent; ///< A group of roots is its own. So these never fall from one node to the next.
    unsigned kind : 32 - MW_STEP_BITS;
    unsigned step : MW_STEP_BITS;
} mw_edge;

typedef struct mw_module_node {
    uint64_t digest;
    mw_edge from;
} mw_module_node;

typedef struct mw_module_graph {
    mw_memory *memory;
    mw_address_set found;           ///< Always indexed. Each entry's `kind` is an mw_node_kind.
    MW_ARRAY(mw_module_node) nodes; ///< In the same order.
    MW_ARRAY(mw_key) sorting;
    int key_count;
    size_t size; ///< How many values the digests cover.
} mw_module_graph;

/// In Lua a graph is a list of these. Its methods begin by putting them on the stack, at the same
/// indices, and then their argument.
enum {
    MW_GRAPH_STRUCT = 1, ///< The mw_module_graph, as a userdata.
    MW_GRAPH_OBJECTS,    ///< Each node's table or function, which this keeps alive.
    MW_GRAPH_KEYS,
    MW_GRAPH_SORTING,  ///< The keys of the table that is being looked into.
    MW_GRAPH_PARTS_OF, ///< The arguments of `new_graph`.
    MW_GRAPH_EXEMPT,
    MW_GRAPH_ARGUMENT,
};

/// The prelude's `new_graph`.
int mw_lua_new_graph(lua_State *L);

/// The struct of the graph at a stack index.
mw_module_graph *mw_module_graph_at(lua_State *L, int index);

/// Whether a table or a function is in the graph, by its address.
static inline bool mw_module_graph_has(const mw_module_graph *graph, const void *address)
{
    return mw_address_set_number(&graph->found, address) != 0;
}

// The rest is shared with module_walk.c.

static inline mw_node_kind mw_module_node_kind(const mw_module_graph *graph, int number)
{
    return (mw_node_kind)graph->found.list.items[number - 1].kind;
}

/// Adds the values of the table on the top of the stack as a group of roots, and all that they
/// lead to. Pops it, and returns the group's number. May raise.
int mw_module_graph_add(lua_State *L, mw_module_graph *graph);

/// Whether an upvalue, whose value is on the top of the stack, holds the usual globals. Those are a
/// root, and the walk does not go to them from functions.
bool mw_is_globals(lua_State *L, const char *upvalue);

/// Adds what a node that has a digest holds now.
void mw_digest_node(mw_digester *digester, lua_State *L, const mw_module_graph *graph, int number);

#endif
