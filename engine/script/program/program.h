/// One version of the code, as C sees it: the prelude's records turned into the engine's structs.
#ifndef MW_SCRIPT_PROGRAM_PROGRAM_H
#define MW_SCRIPT_PROGRAM_PROGRAM_H

#include "script/program/bench.h"
#include "world/archive.h"

typedef struct mw_program {
    mw_ref record;     ///< The prelude's Program.
    mw_ref params;     ///< The scene's, with the host's overrides.
    mw_ref kind_cache; ///< From what scripts have passed to `spawn` and `shoot`, to its mw_kind.
    mw_ref goal_cache; ///< From the record of a goal to its mw_goal.
    mw_ref hooks[MW_SCENE_HOOKS];
    const char *source; ///< The scene's path or module name, which `record` holds.
    mw_scene scene;
    mw_action task;               ///< The scene's `run`. It has no nodes if there is none.
    mw_kind *kinds[MW_MAX_KINDS]; ///< By number; NULL for one that this version lacks.
    mw_goal *goals;               ///< Those that have been compiled, as a list.
    MW_ARRAY(mw_bench) benches;
    double defaults[MW_MAX_ATTRIBUTES], min[MW_MAX_ATTRIBUTES], max[MW_MAX_ATTRIBUTES];
    mw_rules rules;      ///< Its blocks move to the state's rules when it is committed.
    struct mw_map *maps; ///< Those that have been read, as a list.
    bool is_twin;        ///< It is the last program over again, for a restore.
    mw_arena arena;
    MW_ARRAY(mw_ref) refs; ///< All that it must let go of.
} mw_program;

/// How scripts give a type of value to an action.
typedef struct mw_value_info {
    const char *name;
    int count;           ///< Of the results that a function gives for it.
    const char *problem; ///< What to say if those will not do.
} mw_value_info;

/// By mw_value_type.
extern const mw_value_info mw_value_types[];

/// Compiles what was prepared and throws it away, to find any limit that it passes while the world
/// is still whole. `archive` is one whose preface has been read, for the names it adds; or NULL.
mw_status mw_script_rehearse(mw_script *script, const mw_state_archive *archive);

// All of these but the last two may raise.

/// Compiles the prelude's Program at `record`. `*out` is set as soon as there is anything to free.
void mw_program_compile(lua_State *L, int record, mw_program **out);

/// Zeroed memory that lives as long as the program.
void *mw_program_allocate(lua_State *L, mw_program *program, size_t size);

/// Pops a value, and keeps it for as long as the program lives. Gives 0 for nil.
mw_ref mw_program_keep(lua_State *L, mw_program *program);

/// The kind for the prelude's record at `record`, which is compiled if it has not been.
mw_kind *mw_compile_kind(lua_State *L, mw_program *program, int record);

/// Pushes a list of the rows of mw_action_kinds, for the prelude to make its builders from.
void mw_push_action_kinds(lua_State *L);

/// The prelude's tree at `record`.
mw_action mw_compile_action(lua_State *L, mw_program *program, int record, const char *name);

/// A kind's goals and actions.
void mw_compile_mind(lua_State *L, mw_program *program, int record, mw_mind *mind);

/// The prelude's listing at `record`, but for its own `record` field.
mw_listing mw_compile_listing(lua_State *L, mw_program *program, int record);

/// Pops the prelude's listing, and gives one for a single slot to own; or NULL for nil.
mw_listing *mw_own_listing(lua_State *L);

/// Pushes a list of the names of the kinds that have entities, or of one entity's.
void mw_push_living_kinds(lua_State *L, const mw_body *only);

/// The kind that a script's argument stands for: a definition, or the name of its module.
const mw_kind *mw_arg_kind(lua_State *L, int index, bool projectile);

/// The interned name of the goal or the kind at `index`, or of the one that a loaded module of that
/// name returns; or NULL.
const char *mw_defined_name(lua_State *L, int index);

/// Reads what an action's argument is, or what its function gave. A vector is three numbers.
bool mw_read_value(lua_State *L, int index, mw_value_type type, mw_value *value);

/// Queues a turn after the delay at `index`.
void mw_schedule_turn(lua_State *L, const mw_body *mob, int index);

/// Makes a program the running one, with its rules and controls, and frees the one before.
void mw_program_commit(mw_script *script, mw_program *program);

/// NULL is allowed.
void mw_program_free(mw_script *script, mw_program *program);

/// As scripts write them, by mw_camera.
extern const char *const mw_camera_names[];

#endif
