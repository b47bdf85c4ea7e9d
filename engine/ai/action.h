/// Running trees of actions. All progress is plain data, and a run that only waits is not visited.
#ifndef MW_AI_ACTION_H
#define MW_AI_ACTION_H

#include "ai/ai.h"

typedef enum mw_action_status {
    MW_RUNNING,
    MW_SUCCEEDED,
    MW_DID_NOT_SUCCEED,
    MW_BROKE
} mw_action_status;

/// How far one node has got. ai/action_kinds.c says where a kind gives these another meaning.
typedef struct mw_progress {
    int64_t begun, length; ///< In ticks.
    mw_vec3 amount;        ///< What it does in that time.
    int child;             ///< The running child's distance from this node.
    bool running;
    struct mw_task *task; ///< While a task runs.
} mw_progress;

typedef struct mw_run {
    mw_action *action;
    int64_t wake_tick; ///< It and `action` are all that a waiting run is asked, so they come first.
    mw_action *next;   ///< What a script has asked for in its place, while it was being stepped.
    int size;
    bool stepping, replaced, animated;
    mw_progress progress[];
} mw_run;

/// A run that has not begun, or NULL if memory ran out.
/// The mob, if there is one, is given extras, which actions write to.
mw_run *mw_run_create(mw_ai *ai, mw_body *mob, mw_action *action);

/// Runs as far as it can in this tick, and sets `*ending` if it ends. `slot` is NULL for a mob's
/// own action.
mw_action_status mw_run_step(mw_ai *ai, mw_body *mob, mw_slot *slot, mw_run *run,
                             mw_ending *ending);

/// Cancels what still runs: a living mob's clip is cleared, tweens jump to their ends, and clean-up
/// is called. False if that failed.
bool mw_run_cancel(mw_ai *ai, mw_body *mob, mw_slot *slot, mw_run *run, const char *why);

/// Frees a run, after the same but with no call to any script.
void mw_run_free(mw_ai *ai, mw_body *mob, mw_run *run);

/// Frees a run in which nothing is left to cancel.
void mw_run_discard(mw_ai *ai, mw_run *run);

/// Why an action is cancelled when a script asks for `next`, or for none, in its place.
static inline const char *mw_why_replaced(const mw_action *next)
{
    return next ? "replaced" : "cancel";
}

/// Cancels a mob's own action for the reason `why`, and gives it another, or none.
mw_status mw_action_play(mw_ai *ai, mw_body *mob, mw_action *action, const char *why);

/// The same, but calls no script.
mw_status mw_action_set(mw_ai *ai, mw_body *mob, mw_action *action);

/// Steps a mob's own action, which it must have, and any that take its place at once.
void mw_action_step_own(mw_ai *ai, mw_body *mob);

/// Whether any action runs: the mob's own, or a goal's.
bool mw_is_acting(const mw_ai *ai, const mw_body *mob);

/// The mob's own action, or NULL.
const mw_action *mw_action_current(const mw_ai *ai, const mw_body *mob);

/// One of the actions that a kind lists, by interned name; or NULL.
mw_action *mw_action_find(const mw_kind *kind, const char *name);

#endif
