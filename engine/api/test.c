// Lending a world to a spec: mobwright/test.h.
#include "script/testing/testing.h"
#include "sim/world.h"

mw_test_def mw_test_def_default(void)
{
    return (mw_test_def){.time_limit = 10};
}

static mw_status serve(void *world, mw_test_request request, uint64_t *answer)
{
    if (request == MW_TEST_STEP)
        return mw_world_step(world);
    if (request == MW_TEST_HASH || request == MW_TEST_CHECK_STATE) {
        *answer =
            request == MW_TEST_HASH ? mw_world_hash(world) : (uint64_t)mw_world_check_state(world);
        return MW_OK;
    }
    mw_status status = mw_world_enter(world, request == MW_TEST_SETTLE);
    if (status != MW_OK)
        return status;
    if (request == MW_TEST_START)
        status = mw_world_start(world);
    else
        mw_act_and_take_turns(world);
    return mw_world_leave(world, status);
}

mw_status mw_world_test(mw_world *world, const mw_test_def *def)
{
    if (!def->file || !def->report || !(def->time_limit > 0) || def->seed_count > INT64_MAX ||
        !world || world->history)
        return MW_ERR_ARG;
    mw_status status = mw_world_enter(world, false);
    if (status != MW_OK)
        return status;
    // Each test starts the world with a seed of its own, and answers for its scripts' failures.
    uint64_t seed = world->state.seed;
    bool observing = world->observer.on;
    mw_world_observe(world, true);
    status = mw_script_test(world->script, def, serve, world);
    mw_world_observe(world, observing);
    mw_state_set_seed(&world->state, seed);
    mw_world_leave(world, status);
    return status;
}

void mw_world_set_plain(mw_world *world, bool plain)
{
    mw_state_set_plain(&world->state, plain);
}

const char *mw_world_validate(mw_world *world)
{
    return mw_world_is_idle(world) ? mw_sim_find_fault(world) : NULL;
}
