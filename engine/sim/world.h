/// The world behind the public handle.
#ifndef MW_SIM_WORLD_H
#define MW_SIM_WORLD_H

#include "base/archive.h"
#include "base/report.h"
#include "mobwright/history.h"
#include "mobwright/snapshot.h"
#include "script/script.h"
#include "world/commands.h"

struct mw_world {
    mw_state state;
    mw_ai ai;
    mw_timeline timeline;
    mw_observer observer;
    mw_profiler profiler;
    mw_script *script;
    mw_effect_queue applying; ///< The round of effects that an act is working through.
    mw_keyed_array hit_order;
    mw_buffer snapshot;     ///< The last one taken, or what was last hashed.
    size_t longest_queue;   ///< Of events, effects or hits, since memory was last trimmed.
    int turns_taken;        ///< Since the host's call began.
    uint64_t sound_terrain; ///< The version in which mw_sim_find_fault last found none.
    mw_report report;       ///< The last inspection.
    mw_history *history;    ///< Or NULL.
    mw_names names;
    mw_memory memory;
};

// These are as the public mw_world_ functions, but no history hears of them.
mw_status mw_sim_create(const mw_world_def *def, mw_world **out);
void mw_sim_destroy(mw_world *world);
mw_status mw_sim_load(mw_world *world, const char *scene, const mw_param *params,
                      size_t param_count);
mw_status mw_sim_step(mw_world *world);
mw_status mw_sim_reload(mw_world *world);
mw_status mw_sim_eval(mw_world *world, const char *source, const char **result);
mw_status mw_sim_restore(mw_world *world, mw_bytes snapshot, const char *scene);

/// The hash as a version of the format defines it.
uint64_t mw_sim_hash(mw_world *world, int version);

/// As mw_world_validate.
const char *mw_sim_find_fault(mw_world *world);

/// Begins a call that runs scripts. If it gives MW_OK, end the call with mw_world_leave.
mw_status mw_world_enter(mw_world *world, bool needs_scene);

/// Whether there is a world, and it is not waiting for one of the host's functions.
static inline bool mw_world_is_idle(const mw_world *world)
{
    return world && !mw_script_in_host(world->script);
}

/// Whether the host may change entities and terrain now.
static inline bool mw_world_may_change(const mw_world *world)
{
    return mw_world_is_idle(world) && mw_script_scene(world->script);
}

/// Gives `status`, or if that is MW_OK, whatever else went wrong since entering.
mw_status mw_world_leave(mw_world *world, mw_status status);

/// The same, for work that stands even if a script failed along the way, as an old `stop` may in a
/// reload. That failure has been logged, and is not passed on.
mw_status mw_world_leave_done(mw_world *world, mw_status status);

/// Removes every entity and all else that a scene has made.
void mw_world_empty(mw_world *world);

/// Empties the world, installs the program that was prepared and runs its scene's `setup`.
mw_status mw_world_start(mw_world *world);

/// Notes how much room a queue of events, effects or hits has needed.
static inline void mw_world_note_queue(mw_world *world, size_t length)
{
    if (length > world->longest_queue)
        world->longest_queue = length;
}

/// Runs each mob's goals, actions and `on_tick`, and then each projectile's `on_tick`.
void mw_think(mw_world *world);

/// Steers and moves each mob, indexes them again, and pushes apart those that overlap.
void mw_move(mw_world *world);

/// Applies what is queued and tells scripts of it, for up to eight rounds.
void mw_act(mw_world *world);

/// Acts, and then runs the turns that are due on the timeline, with an act after each.
void mw_act_and_take_turns(mw_world *world);

/// Frees the entities whose time has come.
void mw_remove_departed(mw_world *world);

/// Gives back the memory that a burst has left unused. Call it as a tick begins. It changes nothing
/// that is saved or hashed.
void mw_trim(mw_world *world);

/// Frees dead names, if there are many. The last tick's events must have been dropped.
void mw_sweep_names(mw_world *world);

void mw_tick(mw_world *world);

#endif
