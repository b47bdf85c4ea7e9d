/// Digests of what one table or upvalue holds, to tell later whether it has changed. They count
/// all that a script could notice, such as 1 against 1.0, and are valid only within one process.
#ifndef MW_SCRIPT_LUA_VALUE_DIGEST_H
#define MW_SCRIPT_LUA_VALUE_DIGEST_H

#include "base/address_set.h"

#include <lua.h>

typedef struct mw_digester {
    /// If NULL, a table or function counts by its address. Otherwise by its number in this set,
    /// which must be indexed, so that two loads of the same code give the same digests.
    const mw_address_set *numbers;
    uint64_t digest;
    size_t count;     ///< How many values it has covered.
    bool has_objects; ///< Whether any of them was a table or a function.
} mw_digester;

/// Adds the entries of a table, in any order, and its metatable, which counts as one more.
void mw_digest_table(mw_digester *digester, const void *table);

/// Adds the value on the top of the stack, and pops it. `position` tells it from the others.
void mw_digest_top(mw_digester *digester, lua_State *L, int position);

#endif
