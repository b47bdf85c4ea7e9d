/// The part of this layer that is written in Lua: the sandbox, `require`, and the checking of
/// definitions. Its files in prelude/ are built into the library.
#ifndef MW_SCRIPT_PRELUDE_H
#define MW_SCRIPT_PRELUDE_H

#include <lua.h>

/// Opens the libraries and the bindings, runs the prelude, and pushes its "host" module. May raise.
void mw_prelude_open(lua_State *L);

#endif
