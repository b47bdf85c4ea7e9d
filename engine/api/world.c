// The life of a world: mobwright/world.h and mobwright/input.h.
#include "history/history.h"
#include "world/input.h"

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
    return mw_sim_create(def, out);
}

void mw_world_destroy(mw_world *world)
{
    if (!world)
        return;
    mw_history_free(world->history);
    mw_sim_destroy(world);
}

void mw_world_set_seed(mw_world *world, uint64_t seed)
{
    if (mw_script_scene(world->script))
        mw_world_command(world, &(mw_command){MW_COMMAND_SET_SEED, .integer = seed});
    else // The load will note it.
        mw_state_set_seed(&world->state, seed);
}

mw_status mw_world_load(mw_world *world, const char *scene, const mw_param *params,
                        size_t param_count)
{
    for (size_t i = 0; i < param_count; i++)
        if (!params || !params[i].name || !params[i].value)
            return MW_ERR_ARG;
    if (!scene)
        return MW_ERR_ARG;
    return mw_world_is_journalled(world)
               ? mw_history_load(world->history, scene, params, param_count)
               : mw_sim_load(world, scene, params, param_count);
}

mw_status mw_world_step(mw_world *world)
{
    return mw_world_is_journalled(world) ? mw_history_step(world->history) : mw_sim_step(world);
}

mw_status mw_world_reload(mw_world *world)
{
    return mw_world_is_journalled(world) ? mw_history_reload(world->history) : mw_sim_reload(world);
}

mw_status mw_world_eval(mw_world *world, const char *source, const char **result)
{
    return mw_world_is_journalled(world) ? mw_history_eval(world->history, source, result)
                                         : mw_sim_eval(world, source, result);
}

mw_status mw_world_restore_into(mw_world *world, mw_bytes snapshot, const char *scene)
{
    return mw_world_is_journalled(world) ? mw_history_restore(world->history, snapshot, scene)
                                         : mw_sim_restore(world, snapshot, scene);
}

mw_status mw_world_restore(mw_world *world, mw_bytes snapshot)
{
    return mw_world_restore_into(world, snapshot, NULL);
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

const mw_warning *mw_world_warnings(const mw_world *world, size_t *count)
{
    return mw_script_warnings(world->script, count);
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
    return control && value >= 0 && value <= 1 && mw_input_set(&world->state, control, value)
               ? MW_OK
               : MW_ERR_ARG;
}

mw_status mw_world_set_aim(mw_world *world, const mw_vec3 *point)
{
    if (point && !isfinite(point->x + point->y + point->z))
        return MW_ERR_ARG;
    mw_input_aim(&world->state, point);
    return MW_OK;
}
