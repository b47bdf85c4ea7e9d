/// Lua values in an archive. Tables keep their sharing and cycles, across all the values that go
/// through one mw_values; those that belong to a module go by name. All of this may raise.
#ifndef MW_SCRIPT_VALUES_H
#define MW_SCRIPT_VALUES_H

#include "script/vm.h"
#include "world/archive.h"

typedef struct mw_values {
    mw_state_archive *archive;
    lua_State *L;
    // Tables on the Lua stack.
    int tables;                ///< Those met so far, in order.
    int numbers;               ///< Each one's place in that list.
    int by_name, names;        ///< The modules' tables.
    int count, done;           ///< How many have been met, and how many of those filled in.
    size_t unspent;            ///< How many more entries the input could hold.
    const void *newest_fields; ///< Where the fields of the last value to be read may lie.
} mw_values;

/// Pushes what it needs. `program` is the prelude's, or 0 if no module's tables may appear.
mw_values mw_values_begin(lua_State *L, mw_state_archive *archive, mw_ref program);

/// Writes the value on the top of the stack and pops it, or reads one and pushes it. Returns false
/// if it holds something that cannot be saved, and leaves it on the stack.
bool mw_archive_value(mw_values *values);

/// Whether a value is a table that scripts may keep state in: neither a module's nor the world.
bool mw_values_is_state(const mw_values *values, int index);

/// Gives the tables that have been read the same order of age as they had.
void mw_values_end(mw_values *values);

#endif
