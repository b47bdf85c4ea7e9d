#include "sim/world.h"

#include "ai/scene_task.h"
#include "world/rosters.h"

mw_status mw_sim_create(const mw_world_def *def, mw_world **out)
{
    mw_memory memory;
    mw_memory_init(&memory, def->alloc, def->alloc_user);
    mw_world *world = mw_allocate(&memory, sizeof *world);
    if (!world)
        return MW_ERR_MEMORY;
    world->memory = memory;
    mw_state_init(&world->state, &world->memory, &world->names, def->seed);
    world->ai.state = &world->state;
    mw_navigator_attach(&world->ai.navigator, &world->state);
    mw_script_world parts = {&world->ai, &world->timeline, &world->observer, &world->profiler};
    mw_status status = mw_script_create(def, parts, &world->script);
    if (status == MW_OK)
        *out = world;
    else
        mw_sim_destroy(world);
    return status;
}

void mw_world_empty(mw_world *world)
{
    mw_state *state = &world->state;
    mw_scene_task_cancel(&world->ai, NULL);
    world->ai.scene = (mw_scene_task){0};
    MW_EACH_ENTITY (body, &state->entities)
        mw_script_remove(world->script, body);
    for (size_t i = 0; i < state->queue.effects.count; i++)
        mw_script_drop_effect(world->script, &state->queue.effects.items[i]);
    mw_state_clear(state);
    MW_RELEASE(&world->memory, world->ai.markers);
    MW_RELEASE(&world->memory, world->ai.brains);
    mw_observer_clear(&world->observer, &world->memory);
    mw_navigator_clear(&world->memory, &world->ai.navigator);
    mw_navigator_attach(&world->ai.navigator, state);
    MW_RELEASE(&world->memory, world->timeline.turns.entries);
    world->timeline = (mw_timeline){0};
}

void mw_sim_destroy(mw_world *world)
{
    mw_world_empty(world);
    mw_script_destroy(world->script);
    MW_RELEASE(&world->memory, world->applying.effects);
    MW_RELEASE(&world->memory, world->applying.hits);
    MW_RELEASE(&world->memory, world->hit_order);
    MW_RELEASE(&world->memory, world->snapshot);
    mw_report_reset(&world->report, &world->memory);
    mw_profiler_reset(&world->profiler, &world->memory, false);
    mw_names_free(&world->memory, &world->names);
    mw_memory memory = world->memory;
    mw_memory_finish(&memory);
    mw_free(&memory, world, sizeof *world);
}

mw_status mw_world_enter(mw_world *world, bool needs_scene)
{
    if (!mw_world_is_idle(world) || (needs_scene && !mw_script_scene(world->script)))
        return MW_ERR_ARG;
    world->state.out_of_memory = false;
    world->turns_taken = 0;
    world->state.allowance = (mw_allowance){0};
    mw_state_age_rosters(&world->state);
    mw_script_enter(world->script);
    return MW_OK;
}

mw_status mw_world_leave(mw_world *world, mw_status status)
{
    if (world->state.allowance.passed)
        mw_script_complain(world->script, world->state.allowance.passed, MW_ERR_LIMIT);
    world->state.allowance.passed = NULL;
    mw_status scripts = mw_script_leave(world->script);
    if (status != MW_OK)
        return status;
    return world->state.out_of_memory ? MW_ERR_MEMORY : scripts;
}

mw_status mw_world_leave_done(mw_world *world, mw_status status)
{
    mw_status outcome = mw_world_leave(world, status);
    return status == MW_OK && outcome == MW_ERR_SCRIPT ? MW_OK : outcome;
}

mw_status mw_world_start(mw_world *world)
{
    mw_world_empty(world);
    mw_status status = mw_script_install(world->script);
    if (status == MW_OK) {
        mw_script_run_scene(world->script, MW_SCENE_SETUP);
        mw_act_and_take_turns(world);
        mw_scene_task_step(&world->ai);
        if (world->ai.scene.action)
            mw_act_and_take_turns(world);
    }
    return status;
}

mw_status mw_sim_load(mw_world *world, const char *scene, const mw_param *params,
                      size_t param_count)
{
    mw_status status = mw_world_enter(world, false);
    if (status != MW_OK)
        return status;
    status = mw_script_prepare(world->script, scene, params, param_count);
    if (status == MW_OK)
        status = mw_world_start(world);
    return mw_world_leave(world, status);
}

mw_status mw_sim_step(mw_world *world)
{
    mw_status status = mw_world_enter(world, true);
    if (status != MW_OK)
        return status;
    mw_tick(world);
    status = mw_world_leave(world, MW_OK);
    mw_profiler_lap(&world->profiler, MW_PHASE_COLLECT);
    const char *fault = MW_CHECKING && status != MW_ERR_MEMORY ? mw_sim_find_fault(world) : NULL;
    if (fault)
        mw_assert_fail(__FILE__, __LINE__, fault);
    return status;
}

mw_status mw_sim_reload(mw_world *world)
{
    mw_status status = mw_world_enter(world, true);
    if (status != MW_OK)
        return status;
    status = mw_script_reload(world->script);
    return mw_world_leave_done(world, status);
}

mw_status mw_sim_eval(mw_world *world, const char *source, const char **result)
{
    const char *text = "";
    mw_status status = source ? mw_world_enter(world, true) : MW_ERR_ARG;
    if (status == MW_OK) {
        status = mw_script_eval(world->script, source, &text);
        mw_act_and_take_turns(world);
        status = mw_world_leave(world, status);
    }
    if (result)
        *result = text;
    return status;
}
