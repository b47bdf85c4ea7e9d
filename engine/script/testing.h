/// Running specs. The runner is Lua, in prelude/testing/, and is loaded only from here.
#ifndef MW_SCRIPT_TESTING_H
#define MW_SCRIPT_TESTING_H

#include "mobwright/inspect.h"
#include "mobwright/test.h"
#include "script/script.h"

/// What a test does to its world that only the layer above can do.
typedef struct mw_test_driver {
    mw_world *world;
    mw_status (*start)(mw_world *world);  ///< Starts the prepared program in an emptied world.
    mw_status (*settle)(mw_world *world); ///< Applies what is queued, with no tick.
    mw_status (*step)(mw_world *world);
    mw_status (*set_input)(mw_world *world, const char *control, double value);
    mw_status (*set_aim)(mw_world *world, const mw_vec3 *point);
    uint64_t (*hash)(mw_world *world);
    mw_status (*inspect)(mw_world *world, mw_entity mob, mw_inspection *out);
} mw_test_driver;

/// As mw_world_test. The driver's functions enter and leave the script layer again, inside this.
mw_status mw_script_test(mw_script *script, const mw_test_def *def, const mw_test_driver *driver);

#endif
