/// One order for the keys of any table, the same in every process: booleans, numbers, strings,
/// entities by id, and then tables and functions by age. Lua's own depends on addresses and on a
/// random seed.
#ifndef MW_SCRIPT_STDLIB_ORDER_H
#define MW_SCRIPT_STDLIB_ORDER_H

#include <lua.h>
#include <stdbool.h>
#include <stdint.h>

/// How many keys are sorted in place, with no allocation.
enum { MW_FEW_KEYS = 16 };

/// A key, as far as ordering it needs. It is valid while its table holds it.
typedef struct mw_key {
    int rank;  ///< By type; integers and floats share one.
    int place; ///< Free for the caller.
    int is_float;
    union {
        lua_Integer integer;
        double number;
        uint64_t serial;
        const char *text;
    };
    size_t length;
} mw_key;

mw_key mw_key_at(lua_State *L, int index);

bool mw_key_precedes(const mw_key *a, const mw_key *b);

bool mw_key_is_integer(const mw_key *key, lua_Integer integer);

void mw_keys_sort(mw_key *keys, size_t count);

/// Pushes an array of a table's keys in order, and returns how many there are.
int mw_push_keys(lua_State *L, int table);

/// `pairs` and `next`, in that order. `next` needs one upvalue.
int mw_lua_pairs(lua_State *L);
int mw_lua_next(lua_State *L);

#endif
