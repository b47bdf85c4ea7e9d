// Calls between the host and scripts: mobwright/function.h.
#include "history/history.h"

mw_status mw_world_register(mw_world *world, const char *module, const char *name,
                            mw_host_fn *function, void *user)
{
    if (!module || !module[0] || strcmp(module, "mobwright") == 0 || !name || !name[0] || !function)
        return MW_ERR_ARG;
    mw_status status = mw_world_enter(world, false);
    if (status != MW_OK)
        return status;
    mw_host_function host = {module, name, function, user};
    return mw_world_leave(world, mw_script_register(world->script, host) ? MW_OK : MW_ERR_MEMORY);
}

mw_status mw_world_call(mw_world *world, const char *module, const char *name, mw_call *call)
{
    if (!call)
        return MW_ERR_ARG;
    mw_command command = {MW_COMMAND_CALL, .name = module, .other_name = name, .call = call};
    bool fits = call->argument_count >= 0 && call->argument_count <= MW_MAX_CALL_VALUES;
    mw_status status = fits ? mw_world_command(world, &command) : MW_ERR_ARG;
    if (status != MW_OK)
        call->result_count = 0;
    for (int i = call->result_count; i < MW_MAX_CALL_VALUES; i++)
        call->results[i] = (mw_datum){.type = MW_DATUM_NIL};
    return status;
}
