/// What patches.cmake makes Lua's own files call. It needs Lua's private headers, so only this
/// folder includes it.
#ifndef MW_SCRIPT_LUA_HOOKS_H
#define MW_SCRIPT_LUA_HOOKS_H

#include "base/compiler.h"

#include <lstate.h>
#include <ltable.h>
#include <stdbool.h>

// Lua's macros use this, and it is defined only for Lua's own files.
#ifndef l_unlikely
#define l_unlikely(condition) MW_UNLIKELY(condition)
#endif

/// What work costs, in steps. A round of a loop, or a call of a Lua function, is one.
enum { MW_STEPS_PER_C_CALL = 16, MW_BYTES_PER_STEP = 16 };

/// A bit of a table's `flags`: as a metatable, it makes no table weak.
enum { MW_TABLE_IGNORES_MODE = 1 << 6 };

/// Counts steps, and is true if the checkpoint is due.
#define mw_lua_spend(L, count) MW_UNLIKELY((G(L)->steps_left -= (int64_t)(count)) < 0)

/// Counts work on some bytes, in a place where the checkpoint must wait for the next step.
#define mw_lua_spend_bytes(L, count) ((void)mw_lua_spend(L, (count) / MW_BYTES_PER_STEP))

/// Counts steps in a place where the collector may run and an error may be raised.
#define mw_lua_step(L, count) (mw_lua_spend(L, count) ? mw_lua_reach_checkpoint(L) : (void)0)

/// The same, before calling the function at `func`, which follows the stack if that moves.
#define mw_lua_step_call(L, count, func)      \
    if (mw_lua_spend(L, count)) {             \
        ptrdiff_t saved = savestack(L, func); \
        mw_lua_reach_checkpoint(L);           \
        (func) = restorestack(L, saved);      \
    }

void mw_lua_reach_checkpoint(lua_State *L);

/// The value at an index of the stack. It must not be a pseudo-index.
MW_INLINE TValue *mw_lua_value_at(lua_State *L, int index)
{
    return s2v((index > 0 ? L->ci->func.p : L->top.p) + index);
}

/// See mw_lua_number_functions.
void mw_lua_note_function(lua_State *L, const TValue *function);

/// The base library's `next`, and the iterator of its `ipairs`.
int mw_lua_next(lua_State *L);
int mw_lua_next_item(lua_State *L);

/// Writes the key that follows `after` at `entry`, and its value above that. False if there is
/// none.
bool mw_table_next(lua_State *L, Table *table, const TValue *after, StkId entry);

/// These keep a table's `order` true, if it has one. See traversal.c.
void mw_node_order_note_value(Table *table, const TValue *slot);
void mw_node_order_note_key(Table *table, const Node *node);
void mw_node_order_note_move(Table *table, const Node *from, const Node *to);
void mw_node_order_free(lua_State *L, Table *table);

MW_INLINE void mw_table_drop_order(lua_State *L, Table *table)
{
    if (table->order)
        mw_node_order_free(L, table);
}

/// What mw_table_length does when the table may have grown. See length.c.
lua_Unsigned mw_table_count_on(lua_State *L, Table *table);

/// What `#` gives.
MW_INLINE lua_Unsigned mw_table_length(lua_State *L, Table *table)
{
    uint32_t filled = table->filled;
    bool is_exact = filled < table->alimit ? isempty(&table->array[filled]) : isdummy(table);
    return is_exact ? filled : mw_table_count_on(L, table);
}

/// Where `table.unpack` ends by default: as `#`, but it goes on past a few nils, such as those
/// among a call's arguments. The index must be positive.
lua_Integer mw_lua_count_values(lua_State *L, int index);

/// A slot that has a key is about to be cleared.
void mw_table_note_nil(Table *table, const TValue *slot);

/// The value in a slot is about to be replaced.
MW_INLINE void mw_table_note_change(Table *table, const TValue *slot, const TValue *value)
{
    if (MW_UNLIKELY(ttisnil(value)))
        mw_table_note_nil(table, slot);
}

/// Where a slot lies in the array part. It is past the end if the slot is a node's.
MW_INLINE uintptr_t mw_table_index_of(const Table *table, const TValue *slot)
{
    return ((uintptr_t)slot - (uintptr_t)table->array) / sizeof *slot;
}

/// A slot that has a key already, and may be empty, is about to be set.
MW_INLINE void mw_table_note_value(Table *table, const TValue *slot, const TValue *value)
{
    mw_table_note_change(table, slot, value);
    if (MW_UNLIKELY(table->order))
        mw_node_order_note_value(table, slot);
}

/// Counts the work of comparing a key that is about to be looked up.
MW_INLINE void mw_lua_spend_key(lua_State *L, const TValue *key)
{
    if (MW_UNLIKELY(ttislngstring(key)))
        mw_lua_spend_bytes(L, tsvalue(key)->u.lnglen);
}

/// What a search of a table gives for a key that is not there.
extern const TValue mw_lua_absent_key;

/// Lua's luaH_getshortstr, to be inlined. Each use then has branches of its own to be guessed.
MW_INLINE const TValue *mw_table_find_field(const Table *table, const TString *name)
{
    for (const Node *node = gnode(table, lmod(name->hash, sizenode(table)));; node += gnext(node)) {
        if (MW_LIKELY(keyisshrstr(node) && keystrval(node) == name))
            return gval(node);
        if (gnext(node) == 0)
            return &mw_lua_absent_key;
    }
}

/// A method of light userdata, if their `__index` is a table that holds it; or else NULL.
MW_INLINE const TValue *mw_lua_find_method(lua_State *L, TString *name)
{
    Table *meta = G(L)->mt[LUA_TLIGHTUSERDATA];
    if (!meta || name->tt != LUA_VSHRSTR)
        return NULL;
    const TValue *methods = mw_table_find_field(meta, G(L)->tmname[TM_INDEX]);
    if (!ttistable(methods))
        return NULL;
    const TValue *method = mw_table_find_field(hvalue(methods), name);
    return isempty(method) ? NULL : method;
}

/// Does a round of `for ... in` with no call, if its iterator is that of `pairs` or `ipairs`. The
/// loop's iterator, table and key lie at `loop`, and its variables four above that.
MW_INLINE bool mw_lua_iterate(lua_State *L, StkId loop, int variables)
{
    if (!ttislcf(s2v(loop)) || !ttistable(s2v(loop + 1)) || variables > 2)
        return false;
    Table *table = hvalue(s2v(loop + 1));
    const TValue *key = s2v(loop + 2);
    if (fvalue(s2v(loop)) == mw_lua_next) {
        if (!mw_table_next(L, table, key, loop + 4))
            setnilvalue(s2v(loop + 4));
        return true;
    }
    if (fvalue(s2v(loop)) != mw_lua_next_item || !ttisinteger(key) ||
        (lua_Unsigned)ivalue(key) >= table->alimit || isempty(&table->array[ivalue(key)]))
        return false;
    setivalue(s2v(loop + 4), ivalue(key) + 1);
    setobj2s(L, loop + 5, &table->array[ivalue(key)]);
    return true;
}

#endif
