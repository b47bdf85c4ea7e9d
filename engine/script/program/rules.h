/// From a rules table to mw_rules.
#ifndef MW_SCRIPT_PROGRAM_RULES_H
#define MW_SCRIPT_PROGRAM_RULES_H

#include "world/rules.h"

#include <lua.h>

/// Pushes the list of plain fields and their ranges, for the prelude to check against.
void mw_push_rule_fields(lua_State *L);

/// Reads a checked table. Block types that `rules` holds already keep their numbers, and stay as
/// they are if the table has dropped them, since terrain may still use them.
void mw_read_rules(lua_State *L, int table, mw_rules *rules);

/// The number of the block type with an interned name, or -1.
int mw_find_block(const mw_rules *rules, const char *name);

#endif
