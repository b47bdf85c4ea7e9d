// `next` in the order of keys.h.
//
// A table's array part is in order already. Once it has been traversed, a table also remembers the
// order of the nodes of its hash part. That is a cache: whatever it holds, `next` gives the least
// key that is greater than its argument. Clearing a key leaves it alone, a new key joins it
// unsorted, and resizing the table drops it.
#include "script/lua/compare.h"

#include <lmem.h>

#define NONE UINT32_MAX

enum {
    LONG_GAP = 32, ///< So many empty slots at the start of an array part are worth remembering.
    SCAN_COST = 8, ///< Of a look at the unsorted nodes, beyond one for each.
};

typedef struct mw_node_order {
    uint32_t array_front; ///< No slot of the array part before this one has a value.
    /// `list` is sorted from `front` up to `sorted`, and unsorted from there up to `count`.
    uint32_t front, sorted, count;
    uint32_t waste;  ///< Work that tidying would have saved.
    uint32_t size;   ///< How many nodes the table has.
    bool has_floats; ///< Among its keys, now or earlier.
    uint32_t data[]; ///< The two arrays below.
} mw_node_order;

// For each node, its place in the list, or NONE.
MW_INLINE uint32_t *places_of(mw_node_order *order)
{
    return order->data;
}

// Every node that has a value. There may also be some that have lost theirs, and NONE.
MW_INLINE uint32_t *list_of(mw_node_order *order)
{
    return order->data + order->size;
}

static uint32_t capacity_for(uint32_t size)
{
    return size + size / 2 + 1;
}

static size_t bytes_for(uint32_t size)
{
    return sizeof(mw_node_order) + ((size_t)size + capacity_for(size)) * sizeof(uint32_t);
}

// Only such a node's key may be read: the collector frees those of the others.
MW_INLINE bool has_value(const Table *table, uint32_t node)
{
    return node != NONE && !isempty(gval(gnode(table, node)));
}

static mw_key key_of_node(lua_State *L, const Table *table, uint32_t node)
{
    TValue key;
    getnodekey(L, &key, gnode(table, node));
    return mw_key_of(L, &key);
}

static void put(mw_node_order *order, uint32_t place, uint32_t node)
{
    list_of(order)[place] = node;
    if (node != NONE)
        places_of(order)[node] = place;
}

static void append(const Table *table, uint32_t node)
{
    table->order->has_floats |= keytt(gnode(table, node)) == LUA_VNUMFLT;
    put(table->order, table->order->count++, node);
}

static void strike_off(mw_node_order *order, uint32_t node)
{
    if (node == NONE || places_of(order)[node] == NONE)
        return;
    list_of(order)[places_of(order)[node]] = NONE;
    places_of(order)[node] = NONE;
}

// Leaves in the list only the nodes that have a value.
static void compact(const Table *table)
{
    mw_node_order *order = table->order;
    uint32_t kept = 0, sorted = 0;
    for (uint32_t place = order->front; place < order->count; place++) {
        uint32_t node = list_of(order)[place];
        if (has_value(table, node)) {
            sorted += place < order->sorted;
            put(order, kept++, node);
        } else {
            strike_off(order, node);
        }
    }
    order->front = 0;
    order->sorted = sorted;
    order->count = kept;
}

// The place in the list before `end` at which the keys greater than one begin.
static uint32_t bisect(lua_State *L, const Table *table, const mw_key *key, uint32_t end)
{
    mw_node_order *order = table->order;
    uint32_t first = order->front;
    while (first < end) {
        uint32_t middle = first + (end - first) / 2, place = middle;
        while (place < end && !has_value(table, list_of(order)[place]))
            place++;
        order->waste += place - middle;
        mw_key found = place < end ? key_of_node(L, table, list_of(order)[place]) : *key;
        if (place == end || mw_key_precedes(key, &found))
            end = middle;
        else
            first = place + 1;
    }
    return first;
}

// Compacts the list, and merges the unsorted nodes into the sorted ones.
MW_APART static void tidy(lua_State *L, const Table *table)
{
    mw_node_order *order = table->order;
    uint32_t *list = list_of(order), room = order->count - order->sorted;
    mw_key few[MW_FEW_KEYS], *keys = room > MW_FEW_KEYS ? luaM_newvector(L, room, mw_key) : few;
    compact(table);
    uint32_t count = order->count - order->sorted, end = order->sorted;
    for (uint32_t i = 0; i < count; i++) {
        keys[i] = key_of_node(L, table, list[end + i]);
        keys[i].place = (int)list[end + i];
    }
    mw_keys_sort(keys, count);
    for (; count > 0; count--) {
        for (uint32_t place = bisect(L, table, &keys[count - 1], end); end > place; end--)
            put(order, end - 1 + count, list[end - 1]);
        put(order, end - 1 + count, (uint32_t)keys[count - 1].place);
    }
    order->sorted = order->count;
    order->waste = 0;
    if (keys != few)
        luaM_freearray(L, keys, room);
}

MW_APART static void make_order(lua_State *L, Table *table)
{
    uint32_t size = (uint32_t)allocsizenode(table);
    mw_node_order *order = table->order = luaM_malloc_(L, bytes_for(size), 0);
    *order = (mw_node_order){.size = size};
    for (uint32_t node = 0; node < size; node++) {
        places_of(order)[node] = NONE;
        if (has_value(table, node))
            append(table, node);
    }
}

void mw_node_order_free(lua_State *L, Table *table)
{
    luaM_freemem(L, table->order, bytes_for(table->order->size));
    table->order = NULL;
}

void mw_lua_forget_order(lua_State *L, const void *table)
{
    mw_table_drop_order(L, (Table *)table);
}

void mw_node_order_note_value(Table *table, const TValue *slot)
{
    mw_node_order *order = table->order;
    uintptr_t index = mw_table_index_of(table, slot);
    if (index < table->alimit) {
        order->array_front = index < order->array_front ? (uint32_t)index : order->array_front;
        return;
    }
    uint32_t node = (uint32_t)(nodefromval(slot) - table->node);
    if (places_of(order)[node] != NONE)
        return;
    if (order->count == capacity_for(order->size))
        compact(table);
    append(table, node);
}

void mw_node_order_note_key(Table *table, const Node *node)
{
    strike_off(table->order, (uint32_t)(node - table->node));
    mw_node_order_note_value(table, gval(node));
}

void mw_node_order_note_move(Table *table, const Node *from, const Node *to)
{
    uint32_t *place = &places_of(table->order)[from - table->node];
    put(table->order, *place, (uint32_t)(to - table->node));
    *place = NONE;
}

// For a key that is nil, or that has no place among the sorted nodes.
MW_APART static uint32_t search_place(lua_State *L, const Table *table, const TValue *after)
{
    mw_node_order *order = table->order;
    for (; order->front < order->sorted; order->front++) {
        uint32_t node = list_of(order)[order->front];
        if (!has_value(table, node)) {
            strike_off(order, node);
        } else if (ttisnil(after) || (ttisnumber(after) && keyisshrstr(gnode(table, node)))) {
            break;
        } else {
            mw_key key = mw_key_of(L, after);
            return bisect(L, table, &key, order->sorted);
        }
    }
    return order->front;
}

// The first of the sorted nodes that has a value and comes after a key, or NONE.
MW_INLINE uint32_t next_sorted(lua_State *L, Table *table, const TValue *after)
{
    mw_node_order *order = table->order;
    const TValue *slot =
        ttisshrstring(after) ? luaH_getshortstr(table, tsvalue(after)) : luaH_get(table, after);
    uintptr_t node = ((uintptr_t)slot - (uintptr_t)table->node) / sizeof(Node);
    uint32_t place = node < order->size ? places_of(order)[node] : NONE;
    place = place < order->sorted ? place + 1 : search_place(L, table, after);
    for (; place < order->sorted; place++, order->waste++)
        if (has_value(table, list_of(order)[place]))
            return list_of(order)[place];
    return NONE;
}

// The least of the unsorted nodes that come after a key, and of `best`, which may be NONE.
MW_APART static uint32_t scan_unsorted(lua_State *L, const Table *table, const TValue *after,
                                       uint32_t best)
{
    mw_node_order *order = table->order;
    mw_key bound = ttisnil(after) ? (mw_key){0} : mw_key_of(L, after);
    mw_key least = best == NONE ? bound : key_of_node(L, table, best);
    for (uint32_t place = order->count; place-- > order->sorted;) {
        uint32_t node = list_of(order)[place];
        if (!has_value(table, node)) {
            strike_off(order, node);
            put(order, place, list_of(order)[--order->count]);
            continue;
        }
        mw_key key = key_of_node(L, table, node);
        if ((ttisnil(after) || mw_key_precedes(&bound, &key)) &&
            (best == NONE || mw_key_precedes(&key, &least))) {
            best = node;
            least = key;
        }
    }
    return best;
}

// `next(t)` is most often a test for emptiness, so the first one does not sort a large table.
MW_APART static uint32_t first_node(lua_State *L, Table *table, const TValue *after)
{
    make_order(L, table);
    if (ttisnil(after) && table->order->count > MW_FEW_KEYS)
        return scan_unsorted(L, table, after, NONE);
    tidy(L, table);
    return next_sorted(L, table, after);
}

// Tidying takes time in proportion to the list, so it waits until as much has been wasted. A table
// that gains a key between every two calls is then not sorted at each.
MW_INLINE uint32_t next_node(lua_State *L, Table *table, const TValue *after)
{
    if (MW_UNLIKELY(!table->order))
        return first_node(L, table, after);
    mw_node_order *order = table->order;
    if (MW_UNLIKELY(order->count > order->sorted))
        order->waste += SCAN_COST * (order->count - order->sorted);
    if (MW_UNLIKELY(order->waste > order->count))
        tidy(L, table);
    uint32_t node = next_sorted(L, table, after);
    return MW_UNLIKELY(order->count > order->sorted) ? scan_unsorted(L, table, after, node) : node;
}

// How many slots of the array part come no later than a key.
MW_INLINE uint32_t slots_up_to(const Table *table, const TValue *key)
{
    uint32_t size = table->alimit;
    if (ttisinteger(key))
        return ivalue(key) < 0 ? 0 : ivalue(key) < size ? (uint32_t)ivalue(key) : size;
    if (ttisfloat(key))
        return fltvalue(key) < 0 ? 0 : fltvalue(key) < size ? (uint32_t)fltvalue(key) : size;
    return ttisnil(key) || ttisboolean(key) ? 0 : size;
}

// The first slot from an empty one on that has a value, or the size of the array part.
MW_APART static uint32_t skip_empty_slots(lua_State *L, Table *table, uint32_t index)
{
    uint32_t front = table->order ? table->order->array_front : 0, start = index;
    uint32_t end = table->alimit;
    for (index = index > front ? index : front; index < end && isempty(&table->array[index]);)
        index++;
    if (start <= front && index > front + LONG_GAP) {
        if (!table->order)
            make_order(L, table);
        table->order->array_front = index;
    }
    return index;
}

MW_APART static bool precedes_slot(lua_State *L, const Table *table, uint32_t node, uint32_t index)
{
    if (keyisinteger(gnode(table, node)))
        return keyival(gnode(table, node)) <= index;
    TValue slot;
    setivalue(&slot, (lua_Integer)index + 1);
    mw_key a = key_of_node(L, table, node), b = mw_key_of(L, &slot);
    return mw_key_precedes(&a, &b);
}

// Whether a node's key may lie between a key and a later slot of the array part.
MW_INLINE bool may_interpose(const Table *table, const TValue *after)
{
    return !ttisinteger(after) || ivalue(after) < 0 || !table->order || table->order->has_floats;
}

bool mw_table_next(lua_State *L, Table *table, const TValue *after, StkId entry)
{
    uint32_t index = table->alimit ? slots_up_to(table, after) : 0;
    if (index < table->alimit && isempty(&table->array[index]))
        index = skip_empty_slots(L, table, index);
    bool needs_node = !isdummy(table) && (index == table->alimit || may_interpose(table, after));
    uint32_t node = needs_node ? next_node(L, table, after) : NONE;
    if (node != NONE && (index == table->alimit || precedes_slot(L, table, node, index))) {
        getnodekey(L, s2v(entry), gnode(table, node));
        setobj2s(L, entry + 1, gval(gnode(table, node)));
        return true;
    }
    if (index == table->alimit)
        return false;
    setivalue(s2v(entry), (lua_Integer)index + 1);
    setobj2s(L, entry + 1, &table->array[index]);
    return true;
}

int mw_lua_next_in_order(lua_State *L, int table)
{
    StkId key = L->top.p - 1;
    bool found = mw_table_next(L, hvalue(mw_lua_value_at(L, table)), s2v(key), key);
    L->top.p += found ? 1 : -1;
    return found;
}
