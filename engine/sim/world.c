// The life of a world: mobwright/world.h and mobwright/input.h.
#include "sim/world.h"

#include "sim/history.h"

enum { SMALLEST_MEMORY_LIMIT = 4 << 20 };

mw_world_def mw_world_def_default(void)
{
    return (mw_world_def){.seed = 1, .time_limit = 0.5, .memory_limit = (size_t)2 << 30};
}

mw_status mw_world_create(const mw_world_def *def, mw_world **out)
{
    *out = NULL;
    if (!def || !(def->time_limit >= 0.001 && def->time_limit <= 1e6) ||
        def->memory_limit < SMALLEST_MEMORY_LIMIT)
        return MW_ERR_ARG;
    mw_memory memory;
    mw_memory_init(&memory, def->alloc, def->alloc_user);
    mw_world *world = mw_allocate(&memory, sizeof *world);
    if (!world)
        return MW_ERR_MEMORY;
    world->memory = memory;
    mw_state_init(&world->state, &world->memory, &world->names, def->seed);
    world->ai.state = &world->state;
    mw_status status = mw_script_create(def, &world->ai, &world->timeline, &world->script);
    if (status == MW_OK)
        *out = world;
    else
        mw_world_destroy(world);
    return status;
}

void mw_world_empty(mw_world *world)
{
    mw_state *state = &world->state;
    MW_EACH_ENTITY (body, &state->entities)
        mw_script_remove(world->script, body);
    for (size_t i = 0; i < state->queue.effects.count; i++)
        mw_script_drop_effect(world->script, &state->queue.effects.items[i]);
    mw_state_clear(state);
    MW_RELEASE(&world->memory, world->ai.markers);
    mw_observer_clear(&world->ai.observer, &world->memory);
    mw_navigator_clear(&world->memory, &world->ai.navigator);
    MW_RELEASE(&world->memory, world->timeline.turns.entries);
    world->timeline = (mw_timeline){0};
}

void mw_world_destroy(mw_world *world)
{
    if (!world)
        return;
    mw_world_empty(world);
    mw_script_destroy(world->script);
    mw_history_free(world->history);
    MW_RELEASE(&world->memory, world->applying.effects);
    MW_RELEASE(&world->memory, world->applying.hits);
    MW_RELEASE(&world->memory, world->hit_order);
    MW_RELEASE(&world->memory, world->snapshot);
    mw_report_reset(&world->report, &world->memory);
    mw_profiler_reset(&world->ai.profiler, &world->memory, false);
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
    return mw_script_enter(world->script) ? MW_OK : MW_ERR_LIMIT;
}

mw_status mw_world_leave(mw_world *world, mw_status status)
{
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
    }
    return status;
}

void mw_world_set_seed(mw_world *world, uint64_t seed)
{
    world->state.seed = seed;
}

mw_status mw_world_load(mw_world *world, const char *scene, const mw_param *params,
                        size_t param_count)
{
    for (size_t i = 0; i < param_count; i++)
        if (!params || !params[i].name || !params[i].value)
            return MW_ERR_ARG;
    if (mw_world_is_journalled(world) && scene)
        return mw_history_load(world->history, scene, params, param_count);
    mw_status status = scene ? mw_world_enter(world, false) : MW_ERR_ARG;
    if (status != MW_OK)
        return status;
    status = mw_script_prepare(world->script, scene, params, param_count);
    if (status == MW_OK)
        status = mw_world_start(world);
    return mw_world_leave(world, status);
}

mw_status mw_world_step(mw_world *world)
{
    if (mw_world_is_journalled(world))
        return mw_history_step(world->history);
    mw_status status = mw_world_enter(world, true);
    if (status != MW_OK)
        return status;
    mw_tick(world);
    status = mw_world_leave(world, MW_OK);
    mw_profiler_lap(&world->ai.profiler, MW_PHASE_COLLECT);
    return status;
}

mw_status mw_world_reload(mw_world *world)
{
    if (mw_world_is_journalled(world))
        return mw_history_reload(world->history);
    mw_status status = mw_world_enter(world, true);
    if (status != MW_OK)
        return status;
    status = mw_script_reload(world->script);
    return mw_world_leave_done(world, status);
}

mw_status mw_world_eval(mw_world *world, const char *source, const char **result)
{
    if (mw_world_is_journalled(world))
        return mw_history_eval(world->history, source, result);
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

uint64_t mw_world_source_changes(const mw_world *world)
{
    return mw_script_source_changes(world->script);
}

size_t mw_world_source_files(const mw_world *world, mw_source_file *out, size_t capacity)
{
    return mw_script_source_files(world->script, out, capacity);
}

const char *mw_world_error(const mw_world *world)
{
    return mw_script_error(world->script);
}

int64_t mw_world_tick(const mw_world *world)
{
    return world->state.tick;
}

bool mw_world_finished(const mw_world *world)
{
    return world->state.finished;
}

const mw_result *mw_world_results(const mw_world *world, size_t *count)
{
    *count = world->state.results.count;
    return world->state.results.items;
}

mw_stats mw_world_stats(const mw_world *world)
{
    mw_stats stats = world->state.stats;
    stats.mobs = world->state.entities.mob_count;
    stats.projectiles = world->state.entities.projectile_count;
    stats.allocations = world->memory.allocations;
    stats.bytes = world->memory.bytes;
    mw_script_count(world->script, &stats);
    return stats;
}

size_t mw_world_terrain_bytes(const mw_world *world)
{
    return mw_terrain_bytes(&world->state.terrain);
}

const mw_control *mw_world_controls(const mw_world *world, size_t *count)
{
    const mw_scene *scene = mw_script_scene(world->script);
    *count = scene ? scene->control_count : 0;
    return scene ? scene->controls : NULL;
}

mw_status mw_world_set_input(mw_world *world, const char *control, double value)
{
    for (size_t i = 0; control && value >= 0 && value <= 1 && i < world->state.input_count; i++) {
        mw_input *input = &world->state.inputs[i];
        if (strcmp(input->name, control) == 0) {
            input->tapped |= value >= MW_HELD && input->held < MW_HELD;
            input->peak = mw_max(input->peak, value);
            input->held = value;
            return MW_OK;
        }
    }
    return MW_ERR_ARG;
}

mw_status mw_world_set_aim(mw_world *world, const mw_vec3 *point)
{
    if (point && !isfinite(point->x + point->y + point->z))
        return MW_ERR_ARG;
    world->state.aiming = point;
    world->state.aim = point ? mw_limit(*point, MW_MAX_COORDINATE) : (mw_vec3){0, 0, 0};
    return MW_OK;
}
