/// Advice on the slips that newcomers make, where the error gives only the symptom.
#ifndef MW_SCRIPT_VM_HINTS_H
#define MW_SCRIPT_VM_HINTS_H

#include <lua.h>

enum { MW_HINT_TEXT = 320 };

/// The likely cause of the error that a message handler has in hand, or NULL. It may be written in
/// `buffer`. Allocates nothing in Lua.
const char *mw_hint_for(lua_State *L, const char *message, char buffer[MW_HINT_TEXT]);

#endif
