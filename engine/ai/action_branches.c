#include "ai/action_branches.h"

/// When its loops have repeated this many nodes in a tick, a tree waits for the next.
enum { MOST_REPEATS = 100000 };

static mw_action_status advance_in_turn(mw_stepper *s, int index, mw_action_status go_on)
{
    int *child = &mw_progress_at(s, index)->child;
    for (; *child < mw_node_at(s, index)->size; *child += mw_node_at(s, index + *child)->size) {
        mw_action_status status = mw_node_step(s, index + *child);
        if (status != go_on)
            return status;
    }
    return go_on;
}

mw_action_status mw_advance_sequence(mw_stepper *s, int index)
{
    return advance_in_turn(s, index, MW_SUCCEEDED);
}

mw_action_status mw_advance_fallback(mw_stepper *s, int index)
{
    s->why = "condition"; // For one with no children.
    return advance_in_turn(s, index, MW_DID_NOT_SUCCEED);
}

static mw_action_status advance_together(mw_stepper *s, int index, bool racing)
{
    mw_action_status result = MW_SUCCEEDED;
    int end = index + mw_node_at(s, index)->size;
    for (int child = index + 1; child < end; child += mw_node_at(s, child)->size) {
        if (mw_progress_at(s, index)->running && !mw_progress_at(s, child)->running)
            continue;
        mw_action_status status = mw_node_step(s, child);
        if (status == MW_RUNNING)
            result = MW_RUNNING;
        else if (racing || status != MW_SUCCEEDED)
            return mw_node_abort(s, index, status, racing ? "race" : "parallel");
    }
    return result;
}

mw_action_status mw_advance_parallel(mw_stepper *s, int index)
{
    return advance_together(s, index, false);
}

mw_action_status mw_advance_race(mw_stepper *s, int index)
{
    return advance_together(s, index, true);
}

mw_action_status mw_advance_guard(mw_stepper *s, int index)
{
    mw_value test;
    if (!mw_node_evaluate(s, index, 0, &test))
        return mw_node_abort(s, index, MW_BROKE, NULL);
    if (!test.truth)
        return mw_node_abort(s, index, mw_node_fail(s, "guard"), "guard");
    mw_action_status status = mw_node_step(s, index + 1);
    return status == MW_RUNNING ? mw_sleep_until(s, s->now + 1) : status;
}

mw_action_status mw_advance_invert(mw_stepper *s, int index)
{
    mw_action_status status = mw_node_step(s, index + 1);
    if (status == MW_SUCCEEDED)
        return mw_node_fail(s, "invert");
    return status == MW_DID_NOT_SUCCEED ? MW_SUCCEEDED : status;
}

mw_action_status mw_advance_optional(mw_stepper *s, int index)
{
    mw_action_status status = mw_node_step(s, index + 1);
    return status == MW_DID_NOT_SUCCEED ? MW_SUCCEEDED : status;
}

// A loop's `begun` is when its round began, and its `length` the rounds left.
bool mw_begin_loop(mw_stepper *s, int index)
{
    mw_value times;
    if (!mw_node_evaluate(s, index, 0, &times))
        return false;
    if (mw_node_has_argument(s, index, 0))
        mw_progress_at(s, index)->length = (int64_t)mw_max(times.number, 0);
    return true;
}

static bool may_repeat(mw_stepper *s, int index)
{
    s->repeats += mw_node_at(s, index)->size - 1;
    return s->repeats <= MOST_REPEATS &&
           mw_allowance_spend(&s->ai->state->allowance, mw_node_at(s, index)->size);
}

mw_action_status mw_advance_loop(mw_stepper *s, int index)
{
    mw_progress *loop = mw_progress_at(s, index);
    while (loop->length != 0) {
        if (!mw_progress_at(s, index + 1)->running)
            loop->begun = s->now;
        mw_action_status status = mw_node_step(s, index + 1);
        if (status != MW_SUCCEEDED)
            return status;
        bool endless = loop->length < 0;
        loop->length -= !endless;
        // An endless loop whose round took no time goes round once a tick.
        if (loop->length != 0 && loop->begun == s->now && (endless || !may_repeat(s, index)))
            return mw_sleep_until(s, s->now + 1);
    }
    return MW_SUCCEEDED;
}

bool mw_begin_random(mw_stepper *s, int index)
{
    const mw_action_node *node = mw_node_at(s, index);
    double total = 0;
    for (int child = 1; child < node->size; child += node[child].size)
        total += node[child].weight;
    double left = total * mw_random_unit(&s->mob->random);
    for (int child = 1; child < node->size && left >= 0; child += node[child].size) {
        if (node[child].weight > 0)
            mw_progress_at(s, index)->child = child;
        left -= node[child].weight;
    }
    return true;
}

mw_action_status mw_advance_random(mw_stepper *s, int index)
{
    int child = mw_progress_at(s, index)->child; // Only a forged save has none.
    return child < mw_node_at(s, index)->size ? mw_node_step(s, index + child) : MW_SUCCEEDED;
}

static void clean_up(mw_stepper *s, int index, mw_ending ending)
{
    const mw_ai_scripts *scripts = &s->ai->scripts;
    mw_ref function = mw_node_at(s, index)->arguments[0].function;
    if (!s->run->action->clean_up_benched)
        s->faulted |= !scripts->call_clean_up(scripts->user, s->mob, s->slot, function, ending);
}

mw_action_status mw_advance_finally(mw_stepper *s, int index)
{
    mw_action_status status = mw_node_step(s, index + 1);
    if (status == MW_RUNNING)
        return status;
    clean_up(s, index, mw_node_ending(s, status));
    return mw_unless_broken(s, status);
}

void mw_cancel_finally(mw_stepper *s, int index)
{
    if (s->why)
        clean_up(s, index, mw_cancelled(s->why));
}
