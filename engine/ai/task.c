#include "ai/task.h"

#include "ai/action_kinds.h"

/// After so many waits that took no time, a task goes on in the next tick. So a loop of them, such
/// as going to where the mob already is, does not hang.
enum { MOST_WAITS_AT_ONCE = 16 };

mw_status mw_task_wait(mw_ai *ai, mw_task *task, mw_wait_type type, const mw_argument *arguments,
                       mw_action *performed)
{
    static const mw_action_number kinds[MW_WAIT_TREES] = {
        [MW_WAIT_TIME] = MW_ACTION_WAIT,        [MW_WAIT_UNTIL] = MW_ACTION_WAIT_UNTIL,
        [MW_WAIT_JOURNEY] = MW_ACTION_NAVIGATE, [MW_WAIT_CLIP] = MW_ACTION_ANIMATE,
        [MW_WAIT_SIGNAL] = MW_ACTION_WAIT,
    };
    task->type = type;
    mw_action *action = performed;
    if (type != MW_WAIT_PERFORMANCE) {
        mw_wait_tree *tree = &ai->waits[type];
        tree->node.kind = &mw_action_kinds[kinds[type]];
        tree->node.size = 1;
        if (arguments)
            memcpy(tree->node.arguments, arguments, sizeof tree->node.arguments);
        tree->action.nodes = &tree->node;
        action = &tree->action;
    }
    task->wait = mw_run_create(ai, NULL, action);
    return task->wait ? MW_OK : MW_ERR_MEMORY;
}

// Steps the wait of a task as part of the step `s`. Its mob is NULL if that is another, and gone.
static mw_stepper stepper_of_wait(const mw_stepper *s, const mw_task *task)
{
    mw_stepper inner = *s;
    inner.run = task->wait;
    inner.depth = task->depth + 1;
    if (task->other)
        inner.mob = mw_entities_find(&s->ai->state->entities, task->other);
    // The functions of a mob's own action get its memory as `self`, whoever performs it.
    if (task->other || task->type == MW_WAIT_PERFORMANCE)
        inner.slot = NULL;
    return inner;
}

// Cancels what still runs of a wait, for the reason `why`, and frees it.
static void end_wait(mw_stepper *s, mw_task *task, const char *why)
{
    mw_stepper inner = stepper_of_wait(s, task);
    inner.why = s->run->action->clean_up_benched ? NULL : why;
    if (inner.mob || !task->other)
        mw_run_stop_nodes(&inner);
    s->faulted = inner.faulted;
    mw_run_discard(s->ai, task->wait);
    task->wait = NULL;
}

static mw_action_status step_wait(mw_stepper *s, mw_task *task)
{
    mw_run *wait = task->wait;
    mw_stepper inner = stepper_of_wait(s, task);
    if (wait->action->benched)
        return MW_BROKE;
    if (task->other && !inner.mob)
        return mw_node_fail(s, "called_off");
    if (task->type == MW_WAIT_UNTIL)
        s->ai->waits[MW_WAIT_UNTIL].node.arguments[0] =
            (mw_argument){MW_VALUE_CALLBACK, .function = task->value};
    wait->wake_tick = INT64_MAX;
    mw_action_status status = mw_node_step(&inner, 0);
    if (task->type == MW_WAIT_CLIP) { // It stays on show, as after any other leaf of the tree.
        s->run->animated |= wait->animated && !task->other;
        wait->animated = false;
    }
    s->repeats = inner.repeats;
    s->faulted = inner.faulted;
    s->why = inner.why;
    return status == MW_RUNNING ? mw_sleep_until(s, wait->wake_tick) : status;
}

// MW_SUCCEEDED if the wait is over, in whatever way.
static mw_action_status follow_wait(mw_stepper *s, mw_task *task)
{
    mw_action_status status = step_wait(s, task);
    if (status == MW_RUNNING || status == MW_BROKE || s->run->replaced)
        return status == MW_RUNNING && !s->run->replaced ? status : MW_BROKE;
    task->succeeded = status == MW_SUCCEEDED && task->type != MW_WAIT_SIGNAL;
    task->name = status == MW_SUCCEEDED ? NULL : s->why;
    end_wait(s, task, NULL);
    task->other = 0;
    return MW_SUCCEEDED;
}

static mw_action_status run_task(mw_stepper *s, mw_task *task, mw_ref function)
{
    const mw_ai_scripts *scripts = &s->ai->scripts;
    mw_state *state = s->ai->state;
    for (int waits = 0;; waits++) {
        mw_action_status status = task->wait ? follow_wait(s, task) : MW_SUCCEEDED;
        if (status != MW_SUCCEEDED)
            return status;
        if (waits == MOST_WAITS_AT_ONCE) {
            if (task->name) // It may now be saved.
                task->name = mw_names_intern(state->memory, state->names, task->name);
            return mw_sleep_until(s, s->now + 1);
        }
        if (task->is_lost || mw_lacks_target(s) ||
            !scripts->resume_task(scripts->user, s->mob, s->slot, function, task) ||
            s->run->replaced)
            return MW_BROKE;
        if (!task->wait)
            return task->succeeded ? MW_SUCCEEDED : mw_node_fail(s, task->name);
    }
}

static void end_task(mw_stepper *s, int index, const char *why)
{
    mw_task *task = mw_progress_at(s, index)->task;
    const mw_ai_scripts *scripts = &s->ai->scripts;
    if (task->wait)
        end_wait(s, task, why);
    if (why && task->frames && !s->run->action->clean_up_benched)
        s->faulted |= !scripts->close_task(scripts->user, s->mob, s->slot, task);
    mw_progress_at(s, index)->task = NULL;
    mw_task_free(s->ai, task);
}

mw_action_status mw_advance_task(mw_stepper *s, int index)
{
    mw_progress *progress = mw_progress_at(s, index);
    if (!progress->task) {
        progress->task = mw_allocate(s->ai->state->memory, sizeof *progress->task);
        if (!mw_state_allocated(s->ai->state, progress->task))
            return MW_BROKE;
        progress->task->depth = s->depth;
    }
    mw_action_status status =
        run_task(s, progress->task, mw_node_at(s, index)->arguments[0].function);
    if (status != MW_RUNNING)
        end_task(s, index, status == MW_BROKE ? mw_node_ending(s, status).why : NULL);
    return status;
}

void mw_cancel_task(mw_stepper *s, int index)
{
    if (mw_progress_at(s, index)->task)
        end_task(s, index, s->why);
}

void mw_task_free(mw_ai *ai, mw_task *task)
{
    ai->scripts.release_task(ai->scripts.user, task);
    mw_free(ai->state->memory, task, sizeof *task);
}

void mw_run_visit_tasks(mw_run *run, mw_task_visitor *visit, void *context)
{
    for (int i = 0; run && run->action->has_task && i < run->size; i++) {
        mw_task *task = run->progress[i].task;
        if (task) {
            visit(context, task, run->action->nodes[i].arguments[0].function);
            mw_run_visit_tasks(task->wait, visit, context);
        }
    }
}

void mw_visit_tasks(const mw_ai *ai, const mw_body *body, mw_task_visitor *visit, void *context)
{
    MW_EACH_BIT (number, mw_running_goals(ai, body))
        mw_run_visit_tasks(mw_goals_of(ai, body)->slots[number].run, visit, context);
    mw_run_visit_tasks(mw_own_run(ai, body), visit, context);
}

static void note_loss(void *has_lost, mw_task *task, mw_ref function)
{
    (void)function;
    *(bool *)has_lost |= task->is_lost;
}

bool mw_run_has_lost_task(mw_run *run)
{
    bool has_lost = false;
    mw_run_visit_tasks(run, note_loss, &has_lost);
    return has_lost;
}

static void replace_wait(void *next, mw_task *task, mw_ref function)
{
    (void)function;
    if (task->wait) {
        task->wait->replaced = true;
        task->wait->next = next;
    }
}

void mw_run_pass_on_replacement(mw_run *run)
{
    mw_run_visit_tasks(run, replace_wait, run->next);
}

bool mw_has_tasks(const mw_ai *ai, const mw_body *body)
{
    MW_EACH_SLOT (slot, mw_goals_of(ai, body))
        if (slot->listing->goal->action && slot->listing->goal->action->has_task)
            return true;
    const mw_mind *mind = mw_mind_of(body->kind);
    for (int i = 0; i < mind->action_count; i++)
        if (mind->actions[i].has_task)
            return true;
    return false;
}

bool mw_task_awaits(const mw_task *task, const char *signal)
{
    return task->wait && task->type == MW_WAIT_SIGNAL && (!task->name || task->name == signal);
}

static void wake(mw_run *run)
{
    if (run)
        run->wake_tick = 0;
}

void mw_task_hear(mw_ai *ai, const mw_body *mob, mw_task *task, const mw_effect *signal,
                  mw_ref value)
{
    mw_run_discard(ai, task->wait);
    task->wait = NULL;
    task->succeeded = true;
    task->name = signal->name;
    task->other = signal->other;
    task->value = value;
    MW_EACH_SLOT (slot, mw_goals_of(ai, mob))
        wake(slot->run);
    wake(mw_own_run(ai, mob));
}
