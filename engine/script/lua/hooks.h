/// What patches.cmake makes Lua's own files call. It needs Lua's private headers, so only this
/// folder includes it.
#ifndef MW_SCRIPT_LUA_HOOKS_H
#define MW_SCRIPT_LUA_HOOKS_H

#include "base/compiler.h"

#include <lstate.h>

// Lua's macros use this, and it is defined only for Lua's own files.
#ifndef l_unlikely
#define l_unlikely(condition) MW_UNLIKELY(condition)
#endif

/// What work costs, in steps. A round of a loop, or a call of a Lua function, is one.
enum { MW_STEPS_PER_C_CALL = 16, MW_BYTES_PER_STEP = 16 };

/// A bit of a table's `flags`: as a metatable, it makes no table weak.
enum { MW_TABLE_IGNORES_MODE = 1 << 6 };

/// Counts steps, and is true if the checkpoint is due.
#define mw_lua_spend(L, count) MW_UNLIKELY((G(L)->steps_left -= (int64_t)(count)) < 0)

/// Counts work on some bytes, in a place where the checkpoint must wait for the next step.
#define mw_lua_spend_bytes(L, count) ((void)mw_lua_spend(L, (count) / MW_BYTES_PER_STEP))

/// Counts steps in a place where the collector may run and an error may be raised.
#define mw_lua_step(L, count) (mw_lua_spend(L, count) ? mw_lua_reach_checkpoint(L) : (void)0)

/// The same, before calling the function at `func`, which follows the stack if that moves.
#define mw_lua_step_call(L, count, func)      \
    if (mw_lua_spend(L, count)) {             \
        ptrdiff_t saved = savestack(L, func); \
        mw_lua_reach_checkpoint(L);           \
        (func) = restorestack(L, saved);      \
    }

void mw_lua_reach_checkpoint(lua_State *L);

#endif
