/// One order for the keys of any table, the same in every process: booleans, numbers, strings,
/// entities by id, the library's functions, and then tables and other functions by age. Lua's own
/// depends on addresses.
#ifndef MW_SCRIPT_LUA_KEYS_H
#define MW_SCRIPT_LUA_KEYS_H

#include <lua.h>
#include <stdbool.h>
#include <stdint.h>

/// So many keys are best sorted on the stack.
enum { MW_FEW_KEYS = 16 };

/// A key, as far as ordering it needs. It is valid while its table holds it.
typedef struct mw_key {
    uint64_t
        head; ///< Orders the keys of a rank, but for ties between long strings or huge numbers.
    union {
        lua_Integer integer;
        const struct TString *text;
    };
    int place;    ///< Free for the caller.
    uint8_t rank; ///< By type; integers and floats share one.
    bool is_float;
} mw_key;

mw_key mw_key_at(lua_State *L, int index);

bool mw_key_is_integer(const mw_key *key, lua_Integer integer);

void mw_keys_sort(mw_key *keys, size_t count);

/// As lua_next, in that order, as `next` and `pairs` are. The key need not be in the table. It may
/// raise a memory error.
int mw_lua_next_in_order(lua_State *L, int table);

/// Pushes an array of the keys of the table at a positive index, in order, and returns how many.
int mw_push_keys(lua_State *L, int table);

/// Call this on a table, by its address, when the ages of its keys have changed.
void mw_lua_forget_order(lua_State *L, const void *table);

/// A C function with no upvalues is a bare address, with no age. Those that are pushed while this
/// is on are numbered in turn. May raise.
void mw_lua_number_functions(lua_State *L, bool on);

#endif
