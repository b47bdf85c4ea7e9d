/// Running specs. The runner is Lua, in prelude/testing/, and is loaded only from here.
#ifndef MW_SCRIPT_TESTING_TESTING_H
#define MW_SCRIPT_TESTING_TESTING_H

#include "mobwright/test.h"
#include "script/script.h"

/// What a spec asks of whoever runs it. All else it does through the layers below.
typedef enum mw_test_request {
    MW_TEST_START,  ///< Start the prepared program in an emptied world.
    MW_TEST_SETTLE, ///< Apply what is queued, with no tick.
    MW_TEST_STEP,
    MW_TEST_HASH,
    MW_TEST_CHECK_STATE,
} mw_test_request;

/// Serves a request. It enters and leaves the script layer again, inside mw_script_test.
typedef mw_status mw_test_server(void *user, mw_test_request request, uint64_t *answer);

/// As mw_world_test.
mw_status mw_script_test(mw_script *script, const mw_test_def *def, mw_test_server *serve,
                         void *user);

#endif
