/// Writing Lua values out for people. This runs no Lua and makes no Lua object, so it cannot raise,
/// and no script can tell that it happened.
#ifndef MW_SCRIPT_STDLIB_SHOW_H
#define MW_SCRIPT_STDLIB_SHOW_H

#include "base/report.h"
#include "mobwright/inspect.h"

#include <lua.h>

/// Appends a value as far as it fits: text with no quotes, and a table with no contents.
void mw_show_plainly(lua_State *L, int index, char *buffer, size_t size);

/// The value on the top of the stack, as a field shows it. It needs LUA_MINSTACK / 2 free slots.
const char *mw_show_value(lua_State *L, mw_report *report);

/// Lists the fields of the table on the top of the stack.
mw_fields mw_show_fields(lua_State *L, mw_report *report);

#endif
