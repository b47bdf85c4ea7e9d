#include "plugin.h"

#include <mobwright/mobwright.h>

mw_status plugin_evaluate(const char *source)
{
    mw_world_def def = mw_world_def_default();
    def.time_limit = 0.04;
    mw_world *world;
    mw_status status = mw_world_create(&def, &world);
    if (status == MW_OK)
        status = mw_world_load(world, "lib.blank_scene", NULL, 0);
    if (status == MW_OK)
        status = mw_world_eval(world, source, NULL);
    mw_world_destroy(world);
    return status;
}
