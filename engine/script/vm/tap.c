#include "script/vm/tap.h"

#include "script/vm/vm.h"

void mw_script_set_tap(mw_script *script, const mw_source_tap *tap)
{
    script->sources.tap = tap;
}

mw_log_sink mw_script_swap_log(mw_script *script, mw_log_sink sink)
{
    mw_log_sink former = {script->faults.log, script->faults.log_user};
    script->faults.log = sink.log;
    script->faults.log_user = sink.user;
    return former;
}

uint64_t mw_script_versions(const mw_script *script)
{
    return script->sources.versions;
}

uint64_t mw_script_overruns(const mw_script *script)
{
    return script->faults.overruns;
}

const char *mw_script_last_overrun(const mw_script *script)
{
    return script->faults.last_overrun;
}
