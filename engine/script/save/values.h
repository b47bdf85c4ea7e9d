/// Lua values in an archive. Tables and closures keep their sharing and cycles, across all the
/// values that go through one mw_values; a module's tables and functions go by name. All of this
/// may raise.
#ifndef MW_SCRIPT_SAVE_VALUES_H
#define MW_SCRIPT_SAVE_VALUES_H

#include "script/program/module_graph.h"
#include "script/vm/vm.h"
#include "world/archive.h"

/// What is numbered as it is met. Its contents follow once those of all before it have.
typedef enum mw_met_kind {
    MW_MET_TABLE,
    MW_MET_MODULE_TABLE,
    MW_MET_CLOSURE,
    MW_MET_CELL
} mw_met_kind;

typedef struct mw_values {
    mw_state_archive *archive;
    lua_State *L;
    // Tables on the Lua stack.
    int texts;     ///< Those met so far: numbers by text, or when reading the reverse.
    int tables;    ///< All that has been met so far, in order. Writing leaves out some that it has
                   ///< done.
    int names;     ///< From a module's table or function to its name.
    int by_name;   ///< From a name to a module's table.
    int functions; ///< From a name to a function.
    int closures, tasks; ///< The prelude's objects for those, or nil.

    lua_Integer text_count;

    mw_module_graph *modules;        ///< What belongs to them, or NULL.
    mw_address_set met;              ///< Each `kind` is an mw_met_kind.
    lua_Integer held;                ///< The length of `tables`.
    size_t done;                     ///< How many of those met have been filled in.
    size_t unspent;                  ///< How many more entries the input could hold.
    const void *newest;              ///< The last value to be read, if it was a new table.
    const void *goal_metatables[16]; ///< Some that have been found to be those of a goal's `self`.
} mw_values;

/// Pushes what it needs. `values` is all zeros, or has been used before. `program` is the
/// prelude's, or 0 if no module's tables may appear. `expected` is a guess at how many tables there
/// are.
void mw_values_begin(mw_values *values, lua_State *L, mw_state_archive *archive, mw_ref program,
                     size_t expected);

/// Never raises, so that it can follow a call that did.
void mw_values_free(mw_values *values, mw_memory *memory);

/// Writes the value on the top of the stack and pops it, or reads one and pushes it. Returns false
/// if it holds something that cannot be saved, and leaves it on the stack.
bool mw_archive_value(mw_values *values);

/// Whether a value is a table that scripts may keep state in: neither a module's nor the world.
bool mw_values_is_state(const mw_values *values, int index);

/// Whether a value is the world, has been written, or can be written by its name.
bool mw_values_has_met(mw_values *values, int index);

/// Gives the tables that have been read the same order of age as they had.
void mw_values_end(mw_values *values);

// The rest is for closures.c and tasks.c.

/// One value, less the contents of what is new in it. False if it cannot be saved.
bool mw_values_write(mw_values *values, int index);

/// Pushes one, and returns whether it may be a key: neither nil nor NaN.
bool mw_values_read(mw_values *values);

/// The contents of all that has been met. False if something in them cannot be saved.
bool mw_values_catch_up(mw_values *values);

/// Gives the value at `index` the next number, unless memory runs out.
bool mw_values_meet(mw_values *values, int index, const void *address, mw_met_kind kind);

/// Reads the number of something that has been met, and pushes that.
bool mw_read_old(mw_values *values, bool is_cell);

/// A string that many values may share, and which is stored only once.
void mw_write_text(mw_values *values, int index);
void mw_read_text(mw_values *values);

#endif
