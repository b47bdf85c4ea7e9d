#include "ai/stepper.h"

#include "ai/action_kinds.h"

bool mw_lacks_target(const mw_stepper *s)
{
    return s->slot && s->slot->listing->needs_target &&
           !mw_body_target(&s->ai->state->entities, s->mob);
}

bool mw_node_evaluate(mw_stepper *s, int index, int number, mw_value *value)
{
    const mw_argument *argument = &mw_node_at(s, index)->arguments[number];
    *value = argument->constant;
    if (!argument->function)
        return true;
    const mw_ai_scripts *scripts = &s->ai->scripts;
    return !mw_lacks_target(s) &&
           scripts->call_action(scripts->user, s->mob, s->slot, argument, value) &&
           !s->run->replaced;
}

bool mw_node_evaluate_all(mw_stepper *s, int index, mw_value values[MW_ACTION_ARGUMENTS])
{
    for (int i = 0; i < MW_ACTION_ARGUMENTS; i++)
        if (!mw_node_evaluate(s, index, i, &values[i]))
            return false;
    return true;
}

mw_action_status mw_node_step(mw_stepper *s, int index)
{
    const mw_action_kind *kind = mw_node_at(s, index)->kind;
    mw_progress *progress = mw_progress_at(s, index);

    if (!progress->running) {
        *progress = (mw_progress){.begun = s->now, .length = -1, .child = 1};
        if (kind->begin && !kind->begin(s, index))
            return MW_BROKE;
    }
    mw_action_status status = kind->advance(s, index);
    progress->running = status == MW_RUNNING;
    return status;
}

mw_ending mw_node_ending(const mw_stepper *s, mw_action_status status)
{
    if (status == MW_SUCCEEDED)
        return (mw_ending){"succeeded", NULL};
    if (status == MW_DID_NOT_SUCCEED)
        return (mw_ending){"failed", s->why};
    if (s->run->replaced)
        return mw_cancelled(mw_why_replaced(s->run->next));
    return mw_cancelled(mw_lacks_target(s) ? "no_target" : "error");
}

static void cancel_children(mw_stepper *s, int index)
{
    int end = index + mw_node_at(s, index)->size;
    for (int child = index + 1; child < end; child += mw_node_at(s, child)->size)
        mw_node_cancel(s, child);
}

void mw_node_cancel(mw_stepper *s, int index)
{
    cancel_children(s, index);
    if (mw_progress_at(s, index)->running && mw_node_at(s, index)->kind->cancel)
        mw_node_at(s, index)->kind->cancel(s, index);
    mw_progress_at(s, index)->running = false;
}

void mw_run_stop_nodes(mw_stepper *s)
{
    if (s->run->animated && s->mob->flags & MW_ALIVE)
        s->mob->extras->clip = NULL;
    s->run->animated = false;
    mw_node_cancel(s, 0);
}

mw_action_status mw_node_abort(mw_stepper *s, int index, mw_action_status status, const char *why)
{
    const char *own = s->why;
    s->why = status == MW_BROKE ? mw_node_ending(s, status).why : why;
    cancel_children(s, index);
    s->why = own;
    return mw_unless_broken(s, status);
}
