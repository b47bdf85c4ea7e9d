/// From a rules table to mw_rules.
#ifndef MW_SCRIPT_PROGRAM_RULES_H
#define MW_SCRIPT_PROGRAM_RULES_H

#include "world/rules.h"

#include <lua.h>

/// Pushes the list of plain fields and their ranges, for the prelude to check against.
void mw_push_rule_fields(lua_State *L);

/// Reads a checked table into zeroed rules.
void mw_read_rules(lua_State *L, int table, mw_rules *rules);

#endif
