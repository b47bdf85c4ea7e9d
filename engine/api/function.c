// The host's functions: mobwright/function.h.
#include "sim/world.h"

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
