// One tick, phase by phase.
#include "ai/scene_task.h"
#include "physics/projectile.h"
#include "sim/world.h"
#include "world/input.h"

enum { TRIM_TICKS = 128 };

static void freeze_unloaded(mw_state *state)
{
    MW_EACH_MOB (mob, &state->entities) {
        bool loaded = mw_region_holds(&state->region, &state->rules, mob, (mw_vec3){0, 0, 0});
        mw_body_set_flag(mob, MW_FROZEN, !loaded && !(mob->flags & MW_DRIVEN));
    }
}

void mw_tick(mw_world *world)
{
    mw_state *state = &world->state;
    mw_profiler *profiler = &world->profiler;
    mw_profiler_begin_tick(profiler);
    mw_world_note_queue(world, state->events.count);
    mw_state_renew_events(state);
    state->samples.count = 0;
    mw_sweep_names(world);
    if (++state->tick % TRIM_TICKS == 0)
        mw_trim(world);
    mw_input_begin_tick(state);
    mw_state_expire_blocks(state);
    if (state->chunked)
        freeze_unloaded(state);
    mw_think(world);
    mw_profiler_lap(profiler, MW_PHASE_THINK);
    mw_act(world);
    mw_profiler_lap(profiler, MW_PHASE_ACT);
    mw_navigator_step(state, &world->ai.navigator);
    mw_profiler_lap(profiler, MW_PHASE_NAVIGATE);
    mw_move(world);
    mw_profiler_lap(profiler, MW_PHASE_MOVE);
    mw_projectiles_fly(state);
    mw_profiler_lap(profiler, MW_PHASE_PROJECTILES);
    mw_act(world);
    mw_profiler_lap(profiler, MW_PHASE_ACT);
    mw_script_run_scene(world->script, MW_SCENE_TICK);
    mw_scene_task_step(&world->ai);
    mw_profiler_lap(profiler, MW_PHASE_SCENE);
    mw_act_and_take_turns(world);
    mw_remove_departed(world);
    mw_profiler_lap(profiler, MW_PHASE_ACT);
    mw_script_check_fingerprint(world->script, false);
}
