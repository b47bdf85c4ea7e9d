// When to check the module fingerprint, which prelude/fingerprint.lua keeps.
#include "script/program/program.h"

static int check(lua_State *L)
{
    mw_push_host(L, "check_fingerprint");
    mw_push_ref(L, mw_script_of(L)->program->record);
    lua_call(L, 1, 1);
    *(int64_t *)mw_vm_context(L) = lua_tointeger(L, -1);
    return 0;
}

void mw_script_check_fingerprint(mw_script *script, bool now)
{
    int64_t tick = script->state->tick, size = 0;
    if (!now && tick < script->fingerprint_tick)
        return;
    script->own_calls++;
    if (!mw_vm_run(script, check, &size, MW_SETUP_BUDGET))
        mw_fault_report(script, (mw_site){0});
    // Often at first, and then at a cost of a few values a tick.
    script->fingerprint_tick = tick + (int64_t)mw_min((double)tick, mw_max((double)size / 8, 32));
}
