/// Asking a mob why it does what it does. docs/inspector.md explains the reasons.
///
/// Nothing here runs a script, draws from a random stream or changes what the simulation does.
#ifndef MOBWRIGHT_INSPECT_H
#define MOBWRIGHT_INSPECT_H

#include "mobwright/world.h"

/// Starts or stops keeping what the state alone does not show: what `can_start` answered, which
/// goals ran lately, and scripts' notes and shapes. It is off in a new world, and then costs
/// nothing. What was kept is dropped when it is turned off, and when a scene starts.
MW_API void mw_world_observe(mw_world *world, bool on);

/// Why a goal is or is not running. Where several apply, it is the first of these.
typedef enum mw_reason {
    MW_REASON_RUNNING,
    MW_REASON_REMOVED, ///< By `mob:remove_goal`.
    MW_REASON_BENCHED, ///< It failed, and waits for a reload.
    MW_REASON_DEAD,
    MW_REASON_PHASE, ///< The mob is in none of the goal's phases.
    MW_REASON_NO_TARGET,
    MW_REASON_COOLDOWN,
    MW_REASON_HELD,      ///< A goal that will not yield has one of its flags.
    MW_REASON_CAN_START, ///< That returned false when last asked. Known only while observing.
    MW_REASON_CHANCE,    ///< Its `chance` has not come up.
    MW_REASON_READY,     ///< Nothing is known to stop it: the next choosing pass will try it.
} mw_reason;

/// A short static name, such as "no_target".
MW_API const char *mw_reason_name(mw_reason reason);

/// A name with its value written out. Long values are cut.
typedef struct mw_field {
    const char *name, *value;
} mw_field;

/// In order. Of a large table, only the first 32 keys are listed.
typedef struct mw_fields {
    const mw_field *items;
    size_t count, left_out;
} mw_fields;

/// What a script last gave to `mob:note`.
typedef struct mw_note {
    const char *text; ///< NULL if there is none.
    int64_t tick;
} mw_note;

typedef struct mw_goal_report {
    const char *id;
    double priority;
    uint64_t flags; ///< Bit i stands for the inspection's `flag_names[i]`.
    mw_reason reason;
    const char *why;    ///< Such as "move is held by blaze_attack (4)".
    const char *holder; ///< For MW_REASON_HELD, that goal's id. Else NULL.
    int64_t ticks;      ///< How long it has run, or what is left of its cooldown. Else 0.
    const char *action; ///< Such as "step 2 of 4: wait, 12 ticks left", or NULL.
    mw_note note;
    mw_fields state;  ///< Its `self`, once it has been called.
    mw_fields locals; ///< Those of its tasks, where they wait.
} mw_goal_report;

/// The ticks for which a goal held its flags. For one that runs, the end is the present tick.
typedef struct mw_goal_span {
    const char *id;
    uint64_t flags;
    int64_t start_tick, end_tick;
} mw_goal_span;

typedef enum mw_shape_type {
    MW_SHAPE_LINE,   ///< From `from` to `to`.
    MW_SHAPE_BOX,    ///< With those as opposite corners.
    MW_SHAPE_CIRCLE, ///< Level, about `from`.
    MW_SHAPE_TEXT,   ///< At `from`.
} mw_shape_type;

/// Something that a script has drawn.
typedef struct mw_shape {
    mw_shape_type type;
    uint32_t colour; ///< 0xRRGGBB.
    mw_vec3 from, to;
    double radius;
    char text[48];
} mw_shape;

typedef struct mw_inspection {
    mw_entity target; ///< Or 0.
    bool sees_target;
    mw_vec3 eyes, target_eyes;
    mw_vec3 gaze; ///< At length 1.
    double follow_range;
    const char *phase;   ///< Or NULL.
    const char *action;  ///< Its own, from `mob:run`; or NULL.
    const char *journey; ///< Such as "moving", "failed: stuck" or "steering"; or NULL.
    mw_note note;        ///< From outside any goal.
    mw_fields attributes, memory;

    const mw_goal_report *goals; ///< In the order in which they are chosen.
    size_t goal_count;
    const char *const *flag_names;
    const mw_goal_span *spans; ///< The last 128 that ended while observing, then those that run.
    size_t span_count;
    const mw_shape *shapes;
    size_t shape_count;
    const mw_vec3 *path; ///< The points that it has yet to pass.
    size_t path_count;
    const mw_warning *warnings; ///< Those that concern its kind or one of its goals.
    size_t warning_count;
    mw_fields locals; ///< Those of the tasks in its own action.
} mw_inspection;

/// Describes a mob between ticks. All that `*out` points to lasts until the next call that inspects
/// or runs scripts. Returns MW_ERR_STALE, MW_ERR_ARG for a projectile, or MW_ERR_MEMORY.
MW_API mw_status mw_entity_inspect(mw_world *world, mw_entity mob, mw_inspection *out);

/// The same as lines of text, each with its newline: what `mobwright run --explain` prints.
MW_API mw_status mw_entity_explain(mw_world *world, mw_entity mob, const char **text);

typedef struct mw_scene_report {
    const char *action; ///< Where its `run` waits. NULL if it has none, or that has ended.
    mw_fields locals;
} mw_scene_report;

/// Describes the scene's task between ticks. All that `*out` points to lasts until the next call
/// that inspects or runs scripts. Returns MW_ERR_MEMORY if it cannot.
MW_API mw_status mw_world_inspect(mw_world *world, mw_scene_report *out);

#endif
