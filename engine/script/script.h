/// The script layer as the simulation sees it: no Lua shows through.
///
/// Calls that run scripts go between mw_script_enter and mw_script_leave. A script that fails is
/// logged and benched here, and noted for mw_script_leave.
#ifndef MW_SCRIPT_SCRIPT_H
#define MW_SCRIPT_SCRIPT_H

#include "ai/ai.h"
#include "combat/timeline.h"
#include "inspect/observer.h"
#include "inspect/profiler.h"
#include "mobwright/function.h"
#include "mobwright/map.h"

typedef struct mw_script mw_script;

typedef enum mw_scene_hook {
    MW_SCENE_SETUP,
    MW_SCENE_TICK,
    MW_SCENE_ON_HURT,
    MW_SCENE_ON_DEATH,
    MW_SCENE_HOOKS,
} mw_scene_hook;

/// What a scene says about showing and playing it.
typedef struct mw_scene {
    const char *title, *background;
    mw_camera camera;
    mw_control controls[MW_MAX_CONTROLS];
    size_t control_count;
} mw_scene;

/// The parts of a world that scripts work on. They must outlive the script layer.
typedef struct mw_script_world {
    mw_ai *ai;
    mw_timeline *timeline;
    mw_observer *observer;
    mw_profiler *profiler;
} mw_script_world;

/// Also fills in `world.ai->scripts`.
mw_status mw_script_create(const mw_world_def *def, mw_script_world world, mw_script **out);
void mw_script_destroy(mw_script *script);

/// Start fetching a Lua table, from its address or NULL; and, once that has come, its fields.
void mw_script_prefetch_table(const void *table);
void mw_script_prefetch_fields(const void *table);

/// Begins a run of calls into scripts.
void mw_script_enter(mw_script *script);

/// Gives the collector its share of work. Returns MW_ERR_SCRIPT if anything failed since entering.
mw_status mw_script_leave(mw_script *script);

/// Loads a scene's modules and checks them against the limits, and touches nothing of the world.
mw_status mw_script_prepare(mw_script *script, const char *scene, const mw_param *params,
                            size_t param_count);

/// Makes what was prepared the running code. The world must be empty.
mw_status mw_script_install(mw_script *script);

/// Leaves the script layer with no scene. The world must be empty.
void mw_script_unload(mw_script *script);

/// Loads every module afresh, and moves the living world over to the new code.
mw_status mw_script_reload(mw_script *script);

/// As mw_world_eval.
mw_status mw_script_eval(mw_script *script, const char *source, const char **result);

/// As mw_world_call, with arguments that are sound.
mw_status mw_script_call(mw_script *script, const char *module, const char *name, mw_call *call);

/// Call it after turning the observer or the profiler on or off.
void mw_script_fit_probes(mw_script *script);

/// The arguments of mw_world_register.
typedef struct mw_host_function {
    const char *module, *name;
    mw_host_fn *function; ///< NULL for one that only a history can answer for.
    void *user;
} mw_host_function;

/// False if memory ran out.
bool mw_script_register(mw_script *script, mw_host_function function);

/// Whether one of the host's functions is running, with a script waiting for it.
bool mw_script_in_host(const mw_script *script);

// In these three the values are sound. They call no script.

/// Keeps a value for an effect. `*ref` is left alone if it is nil.
mw_status mw_script_keep_value(mw_script *script, const mw_datum *value, mw_ref *ref);

mw_status mw_script_set_memory(mw_script *script, mw_body *mob, const char *name,
                               const mw_datum *value);

/// Gives MW_ERR_ARG for a value that the host has no type for.
mw_status mw_script_get_memory(mw_script *script, mw_body *mob, const char *name, mw_datum *value);

/// The kind of mob that a module returns, or NULL with the cause logged.
const mw_kind *mw_script_find_mob(mw_script *script, const char *module);

/// Makes a mob with its goals, which joins the world at the next act. Calls no script.
mw_status mw_script_spawn(mw_script *script, const mw_kind *kind, mw_vec3 point, mw_body **out);

/// NULL if none is loaded.
const mw_scene *mw_script_scene(const mw_script *script);

/// As mw_world_map.
bool mw_script_map(const mw_script *script, mw_map_view *view);

/// Runs the scene's `setup` or `tick`.
void mw_script_run_scene(mw_script *script, mw_scene_hook hook);

/// Runs an entity's callback that takes no more arguments, if it has that callback.
void mw_script_run_hook(mw_script *script, mw_body *body, mw_hook hook);

/// Lets the victim's `before_hurt` change a hit. False if it cancels it.
bool mw_script_before_hurt(mw_script *script, mw_body *victim, mw_hit *hit);

/// Runs `on_hurt`, the attacker's `on_hit`, and the scene's `on_hurt`.
void mw_script_on_hurt(mw_script *script, mw_body *victim, const mw_hit *hit);

/// Runs the victim's `on_death`, and the scene's.
void mw_script_on_death(mw_script *script, mw_body *victim, const mw_hit *hit);

/// Runs the callback for a projectile's strike or a signal.
void mw_script_on_effect(mw_script *script, mw_body *body, const mw_effect *effect);

/// Runs `on_turn`, and queues the mob's next turn if it asks for one.
void mw_script_on_turn(mw_script *script, mw_body *mob);

/// Runs `on_action_end`.
void mw_script_on_action_end(mw_script *script, mw_body *mob, const char *action, mw_ending ending);

/// Lets go of what an effect holds, when it has been applied or never will be.
void mw_script_drop_effect(mw_script *script, const mw_effect *effect);

/// Clears the keys of a mob's memory whose time is up.
void mw_script_forget(mw_script *script, mw_body *mob);

/// Frees an entity, with its goals, actions and memory. Calls no script.
void mw_script_remove(mw_script *script, mw_body *body);

/// Reports hidden state: a change to what modules hold. Unless it must look `now`, it seldom does.
void mw_script_check_fingerprint(mw_script *script, bool now);

/// Logs why something that the host asked for cannot be done.
void mw_script_refuse(mw_script *script, const char *what, const char *cause);

/// Logs a failure of something that a script asked for earlier.
void mw_script_complain(mw_script *script, const char *what, mw_status status);

const char *mw_script_error(const mw_script *script);
const mw_warning *mw_script_warnings(const mw_script *script, size_t *count);
uint64_t mw_script_source_changes(const mw_script *script);
size_t mw_script_source_files(const mw_script *script, mw_source_file *out, size_t capacity);

/// Has the collector free, over the next ticks, all that is garbage now. Otherwise it works only as
/// fast as scripts allocate.
void mw_script_hurry_collector(mw_script *script);

/// Gives back the room that it no longer needs.
void mw_script_trim(mw_script *script);

/// Fills in the counts that this layer keeps.
void mw_script_count(const mw_script *script, mw_stats *stats);

#endif
