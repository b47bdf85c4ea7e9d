/// Reading the fields of the prelude's records. The prelude has checked them, so these trust them.
#ifndef MW_SCRIPT_VM_FIELDS_H
#define MW_SCRIPT_VM_FIELDS_H

#include "script/vm/arguments.h"

double mw_field_number(lua_State *L, int table, const char *key, double fallback);
bool mw_field_boolean(lua_State *L, int table, const char *key);

/// Interned; NULL if the field is missing.
const char *mw_field_name(lua_State *L, int table, const char *key);

/// Zero if the field is missing.
mw_duration mw_field_duration(lua_State *L, int table, const char *key);

/// Pushes a field, and returns its index on the stack.
int mw_field_push(lua_State *L, int table, const char *key);

/// Walks the list at `list`: drops what lies above it on the stack, and pushes item `number`, which
/// counts from 0. False past the end.
bool mw_list_item(lua_State *L, int list, int number);

/// The names in a list as bits of a roster, to which they are added. `sort` is a plural.
uint64_t mw_field_bits(lua_State *L, int table, const char *key, mw_roster *roster,
                       const char *sort);

/// A list of "x", "y" and "z" as MW_AXIS_ bits.
unsigned mw_field_axes(lua_State *L, int table, const char *key);

#endif
