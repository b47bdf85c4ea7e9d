/// What every kind of action is written with. `index` is always that of a node in its tree.
#ifndef MW_AI_STEPPER_H
#define MW_AI_STEPPER_H

#include "ai/action.h"

/// One step of one run.
typedef struct mw_stepper {
    mw_ai *ai;
    mw_body *mob;  ///< NULL in the scene's task.
    mw_slot *slot; ///< NULL in a mob's own action.
    mw_run *run;
    int64_t now;
    int repeats;
    int depth; ///< How many actions that tasks perform the run lies in.
    /// Why the last node failed, or why nodes are being cancelled. If they are cancelled with no
    /// reason, no script may be called.
    const char *why;
    bool faulted; ///< A clean-up has raised an error.
} mw_stepper;

static inline const mw_action_node *mw_node_at(const mw_stepper *s, int index)
{
    return &s->run->action->nodes[index];
}

static inline mw_progress *mw_progress_at(const mw_stepper *s, int index)
{
    return &s->run->progress[index];
}

static inline bool mw_node_has_argument(const mw_stepper *s, int index, int number)
{
    return mw_node_at(s, index)->arguments[number].type != MW_VALUE_NONE;
}

/// What a node returns to be stepped again by that tick.
static inline mw_action_status mw_sleep_until(mw_stepper *s, int64_t tick)
{
    if (tick < s->run->wake_tick)
        s->run->wake_tick = tick;
    return MW_RUNNING;
}

/// What a node returns to fail. `why` is the word that scripts are told.
static inline mw_action_status mw_node_fail(mw_stepper *s, const char *why)
{
    s->why = why;
    return MW_DID_NOT_SUCCEED;
}

/// Whether the goal needs a target and has none, so that no script of its may be called.
bool mw_lacks_target(const mw_stepper *s);

/// Reads an argument, or calls its function. False if the step must unwind: the goal has lost its
/// target, or the function failed or replaced this very action.
bool mw_node_evaluate(mw_stepper *s, int index, int number, mw_value *value);
bool mw_node_evaluate_all(mw_stepper *s, int index, mw_value values[MW_ACTION_ARGUMENTS]);

/// Begins a node if it does not run, and advances it.
mw_action_status mw_node_step(mw_stepper *s, int index);

/// How a node has ended that has just returned this status.
mw_ending mw_node_ending(const mw_stepper *s, mw_action_status status);

/// Stops a node and all below it, the innermost first, for the reason in `s->why`.
void mw_node_cancel(mw_stepper *s, int index);

/// The same for the whole run. A clip that it has shown on a living mob is cleared.
void mw_run_stop_nodes(mw_stepper *s);

/// What a node returns that ends with `status` while children of its own run. It cancels them for
/// the reason `why`.
mw_action_status mw_node_abort(mw_stepper *s, int index, mw_action_status status, const char *why);

/// `status`, unless a clean-up has failed or replaced the action, so that the step must unwind.
static inline mw_action_status mw_unless_broken(const mw_stepper *s, mw_action_status status)
{
    return s->faulted || s->run->replaced ? MW_BROKE : status;
}

#endif
