/// The Lua state, and the one way in which C calls into it.
#ifndef MW_SCRIPT_VM_VM_H
#define MW_SCRIPT_VM_VM_H

#include "script/lua/objects.h"
#include "script/script.h"
#include "script/vm/fault.h"
#include "script/vm/guard.h"
#include "script/vm/loading.h"
#include "script/vm/sources.h"
#include "script/vm/warnings.h"

#include <lauxlib.h>
#include <lua.h>

/// How many times the usual limits of time and memory a call gets.
enum { MW_CALLBACK_BUDGET = 1, MW_LOAD_BUDGET = 4, MW_SETUP_BUDGET = 40 };

struct mw_script {
    lua_State *L;
    mw_state *state;
    mw_ai *ai;
    int handler; ///< Where the message handler lies on the stack.
    mw_guard guard;
    struct mw_program *program;
    mw_timeline *timeline;
    mw_observer *observer;
    mw_profiler *profiler;

    mw_ref host;  ///< The prelude's functions.
    mw_ref world; ///< The `world` that scripts see.
    const void *world_address;
    mw_ref world_memory; ///< What `world:memory()` gives.
    mw_ref prepared;     ///< The prelude's program, between preparing and installing.
    bool in_host;        ///< One of the host's functions is running.
    struct {
        double degrees;
        mw_arc arc;
    } last_arcs[2]; ///< The limits of the last look, in yaw and pitch.

    struct {
        lua_State *thread;    ///< Every task runs on it.
        struct mw_task *task; ///< The one that is running, or NULL.
        mw_body *mob;
    } worker;

    mw_keyed_array ages; ///< The tables that are being restored, keyed by their old serials.
    mw_ref labels;       ///< What `tostring` has called tables and functions in play,
    mw_ref code_labels;  ///< and while modules loaded.
    unsigned last_label;
    mw_loading loading;
    int64_t fingerprint_tick; ///< When modules are next checked for hidden state.
    uint64_t own_calls;       ///< Those that ran no script, which the statistics leave out.

    mw_sources sources;
    mw_faults faults;
    mw_warnings warnings;
    char *result;                         ///< Of the last eval.
    char *call_texts[MW_MAX_CALL_VALUES]; ///< Those among the results of the host's last calls.
};

MW_INLINE mw_script *mw_script_of(lua_State *L)
{
    return *(mw_script **)lua_getextraspace(L);
}

MW_INLINE void mw_push_ref(lua_State *L, mw_ref ref)
{
    lua_rawgeti(L, LUA_REGISTRYINDEX, ref);
}

static inline void mw_push_ref_or_nil(lua_State *L, mw_ref ref)
{
    if (ref)
        mw_push_ref(L, ref);
    else
        lua_pushnil(L);
}

/// Lets go of a value, if there is one, and zeroes the reference.
void mw_drop_ref(lua_State *L, mw_ref *ref);

/// Pushes the table that `*ref` names, after making it if there is none. May raise.
void mw_push_table_ref(lua_State *L, mw_ref *ref);

/// Pushes one of the prelude's functions.
void mw_push_host(lua_State *L, const char *name);

/// Whether the function at `index` can read its argument at a position, which counts from 1.
bool mw_takes_argument(lua_State *L, int index, int position);

/// lua_pcall under guard. On failure nothing is left on the stack, and the fault is ready for
/// mw_fault_report.
MW_INLINE bool mw_vm_call(mw_script *script, int arguments, int results)
{
    mw_guard_begin(&script->guard);
    int status = lua_pcall(script->L, arguments, results, script->handler);
    mw_guard_end(&script->guard);
    if (MW_LIKELY((status | (int)script->guard.verdict) == 0))
        return true;
    return mw_fault_settle(script, status, results);
}

/// Runs C that may raise Lua errors, as mw_vm_call runs a function. It finds `context` with
/// mw_vm_context, and returns nothing. Unlike mw_vm_call, it may be used while a script runs.
bool mw_vm_run(mw_script *script, lua_CFunction function, void *context, int budget);

MW_INLINE void *mw_vm_context(lua_State *L)
{
    return lua_touserdata(L, 1);
}

#endif
