/// Types of block, from what scripts say of them.
#ifndef MW_SCRIPT_PROGRAM_BLOCKS_H
#define MW_SCRIPT_PROGRAM_BLOCKS_H

#include "script/program/program.h"
#include "world/blocks.h"

/// Fills an empty table from the blocks of a checked rules table, and makes room for them in the
/// state's.
void mw_read_blocks(lua_State *L, int table, mw_rules *rules);

/// Reads a mob's `hurt_by` and `costs`.
void mw_read_block_traits(lua_State *L, mw_program *program, int record, mw_kind *kind);

/// The block with a name in a program's rules, or failing that in the state's; or NULL.
const mw_block_type *mw_program_block(lua_State *L, const mw_rules *rules, const char *name);

/// Pushes the names of a table's types as a userdata, which is an array of `block_count`.
const char **mw_push_block_names(lua_State *L, const mw_rules *rules);

#endif
