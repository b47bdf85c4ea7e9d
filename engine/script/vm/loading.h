/// While modules load, they are kept apart from the world's history. So one that is first required
/// in mid-game is the same as after a restore, which loads it before all state.
#ifndef MW_SCRIPT_VM_LOADING_H
#define MW_SCRIPT_VM_LOADING_H

#include "base/random.h"
#include "script/script.h"

#include <lua.h>

/// This bit is set in the serial number of all that is made while no module loads. So a module's
/// tables and functions count as older than any state, whenever it was loaded.
#define MW_MADE_IN_PLAY (UINT64_C(1) << 62)

/// Its `random` and `log` are put back when loading ends.
typedef struct mw_loading {
    bool has_begun;
    mw_random random;
    mw_log_fn *log;
    uint64_t place; ///< Of the next call to the host: see mw_question.
} mw_loading;

/// The prelude's `isolate`.
int mw_lua_isolate(lua_State *L);

/// Ends loading, if it has begun. A call that is stopped may get no chance to do so itself.
void mw_loading_end(mw_script *script);

#endif
