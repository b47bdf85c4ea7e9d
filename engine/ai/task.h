/// A task is a script's function that stands as a leaf of a tree. Each time it waits, it hands this
/// layer an action to run, and it is called again only when that has ended.
#ifndef MW_AI_TASK_H
#define MW_AI_TASK_H

#include "ai/stepper.h"

/// How many actions may be performed one inside another.
enum { MW_DEEPEST_PERFORMANCE = 8 };

/// The call that a task waits in. Saves know each by its position.
typedef enum mw_wait_type {
    MW_WAIT_TIME,
    MW_WAIT_UNTIL,
    MW_WAIT_JOURNEY,
    MW_WAIT_CLIP,
    MW_WAIT_SIGNAL,
    MW_WAIT_PERFORMANCE,
} mw_wait_type;

/// The `length` of a wait for a signal that has no limit.
#define MW_FOR_EVER (INT64_C(1) << 50)

typedef struct mw_task {
    mw_run *wait;  ///< NULL once that has ended.
    mw_ref frames; ///< The script layer's record of where it is.
    mw_wait_type type;
    bool succeeded; ///< The wait, once it has ended.
    bool is_lost;   ///< An edit has taken its place away, and all that is left is to cancel it.
    int depth;      ///< How many performances it lies in.

    mw_ref value;     ///< The test of a wait; or the value of a signal that it has heard.
    mw_entity other;  ///< Another mob whose journey or clip it waits for; or a signal's sender.
    const char *name; ///< The signal that it waits for or has heard; or why something failed.
} mw_task;

// The row of mw_action_kinds.
mw_action_status mw_advance_task(mw_stepper *s, int index);
void mw_cancel_task(mw_stepper *s, int index);

/// Gives a task its next wait, which takes over what the arguments hold: those of the action that
/// does such waiting, or NULL. `performed` is for a performance only.
mw_status mw_task_wait(mw_ai *ai, mw_task *task, mw_wait_type type, const mw_argument *arguments,
                       mw_action *performed);

/// Lets go of a task that no run holds. Calls no script.
void mw_task_free(mw_ai *ai, mw_task *task);

/// `function` is the one that the task's node has now.
typedef void mw_task_visitor(void *context, mw_task *task, mw_ref function);

/// Visits each task of a run, which may be NULL, and then those in what each performs.
void mw_run_visit_tasks(mw_run *run, mw_task_visitor *visit, void *context);

/// The same for all the runs of an entity.
void mw_visit_tasks(const mw_ai *ai, const mw_body *body, mw_task_visitor *visit, void *context);

bool mw_run_has_lost_task(mw_run *run);

/// Has what a run's tasks perform unwind too, once a script has replaced the run.
void mw_run_pass_on_replacement(mw_run *run);

/// Whether any goal or action of an entity has a task, running or not.
bool mw_has_tasks(const mw_ai *ai, const mw_body *body);

/// Whether a task waits for a signal of this name.
bool mw_task_awaits(const mw_task *task, const char *signal);

/// Ends such a wait. The task takes over `value`, and goes on when the mob next thinks.
void mw_task_hear(mw_ai *ai, const mw_body *mob, mw_task *task, const mw_effect *signal,
                  mw_ref value);

#endif
