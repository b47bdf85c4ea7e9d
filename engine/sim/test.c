// Lending a world to a spec: mobwright/test.h.
#include "script/testing.h"
#include "sim/world.h"

mw_test_def mw_test_def_default(void)
{
    return (mw_test_def){.time_limit = 10};
}

static mw_status start(mw_world *world)
{
    mw_status status = mw_world_enter(world, false);
    return status == MW_OK ? mw_world_leave(world, mw_world_start(world)) : status;
}

static mw_status settle(mw_world *world)
{
    mw_status status = mw_world_enter(world, true);
    if (status != MW_OK)
        return status;
    mw_act_and_take_turns(world);
    return mw_world_leave(world, MW_OK);
}

mw_status mw_world_test(mw_world *world, const mw_test_def *def)
{
    if (!def->file || !def->report || !(def->time_limit > 0) || def->seed_count > INT64_MAX)
        return MW_ERR_ARG;
    mw_status status = mw_world_enter(world, false);
    if (status != MW_OK)
        return status;
    const mw_test_driver driver = {
        .world = world,
        .start = start,
        .settle = settle,
        .step = mw_world_step,
        .set_input = mw_world_set_input,
        .set_aim = mw_world_set_aim,
        .hash = mw_world_hash,
        .inspect = mw_entity_inspect,
    };
    // Each test starts the world with a seed of its own, and answers for its scripts' failures.
    uint64_t seed = world->state.seed;
    bool observing = world->ai.observer.on;
    mw_world_observe(world, true);
    status = mw_script_test(world->script, def, &driver);
    mw_world_observe(world, observing);
    world->state.seed = seed;
    mw_world_leave(world, status);
    return status;
}
