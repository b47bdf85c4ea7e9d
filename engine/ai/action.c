#include "ai/action.h"

#include "ai/task.h"

enum { MOST_REPLACEMENTS = 8 };

// A pool lays blocks of one size end to end, so with these sizes the first two members of a run
// never lie on two cache lines.
static size_t run_bytes(int size)
{
    enum { GRAIN = 16 };
    return (sizeof(mw_run) + (size_t)size * sizeof(mw_progress) + GRAIN - 1) / GRAIN * GRAIN;
}

mw_run *mw_run_create(mw_ai *ai, mw_body *mob, mw_action *action)
{
    if (mob && !mw_state_extend(ai->state, mob))
        return NULL;
    mw_run *run = mw_allocate(ai->state->memory, run_bytes(action->nodes->size));
    if (mw_state_allocated(ai->state, run)) {
        run->action = action;
        run->size = action->nodes->size;
    }
    return run;
}

mw_action_status mw_run_step(mw_ai *ai, mw_body *mob, mw_slot *slot, mw_run *run, mw_ending *ending)
{
    if (run->action->benched) {
        *ending = mw_cancelled("error");
        return MW_BROKE;
    }
    if (ai->state->tick < run->wake_tick && !ai->state->plain)
        return MW_RUNNING;
    run->wake_tick = INT64_MAX;
    run->stepping = true;
    mw_stepper stepper = {ai, mob, slot, run, .now = ai->state->tick};
    mw_action_status status = mw_node_step(&stepper, 0);
    run->stepping = false;
    if (status != MW_RUNNING)
        *ending = mw_node_ending(&stepper, status);
    return status;
}

bool mw_run_cancel(mw_ai *ai, mw_body *mob, mw_slot *slot, mw_run *run, const char *why)
{
    MW_ASSERT(!run->stepping);
    // The goal of another mob may be the one that cancels it.
    mw_body *thinker = ai->thinker;
    mw_slot *thinking_slot = ai->slot;
    ai->thinker = mob;
    ai->slot = slot;
    run->stepping = true;
    mw_stepper stepper = {ai, mob, slot, run, .now = ai->state->tick, .why = why};
    mw_run_stop_nodes(&stepper);
    run->stepping = false;
    ai->thinker = thinker;
    ai->slot = thinking_slot;
    return !stepper.faulted;
}

void mw_run_free(mw_ai *ai, mw_body *mob, mw_run *run)
{
    MW_ASSERT(!run->stepping);
    mw_run_stop_nodes(&(mw_stepper){ai, mob, .run = run, .now = ai->state->tick});
    mw_run_discard(ai, run);
}

void mw_run_discard(mw_ai *ai, mw_run *run)
{
    mw_free(ai->state->memory, run, run_bytes(run->size));
}

mw_status mw_action_set(mw_ai *ai, mw_body *mob, mw_action *action)
{
    mw_run *run = mw_own_run(ai, mob);
    if (run)
        mw_run_free(ai, mob, run);
    run = action ? mw_run_create(ai, mob, action) : NULL;
    if (run)
        mw_brain_of(ai, mob)->run = run;
    mw_body_set_flag(mob, MW_ACTING, run);
    return action && !run ? MW_ERR_MEMORY : MW_OK;
}

// Ends a mob's own action, and goes on to `next`; or with none, to what the scripts that hear of
// the end ask for.
static mw_status end_own_action(mw_ai *ai, mw_body *mob, mw_ending ending, mw_action *next)
{
    mw_run *run = mw_own_run(ai, mob);
    run->replaced = true;
    run->next = next;
    mw_run_cancel(ai, mob, NULL, run, ending.why);
    if (mob->kind->hooks[MW_ON_ACTION_END]) {
        run->stepping = true;
        ai->scripts.call_action_end(ai->scripts.user, mob, run->action->name, ending);
        run->stepping = false;
    }
    return mw_action_set(ai, mob, next ? next : run->next);
}

mw_status mw_action_play(mw_ai *ai, mw_body *mob, mw_action *action, const char *why)
{
    mw_run *run = mw_own_run(ai, mob);
    if (!run)
        return mw_action_set(ai, mob, action);
    if (!run->stepping)
        return end_own_action(ai, mob, mw_cancelled(why), action);
    run->next = action;
    run->replaced = true;
    mw_run_pass_on_replacement(run);
    return MW_OK;
}

void mw_action_step_own(mw_ai *ai, mw_body *mob)
{
    for (int round = 0; mob->flags & MW_ACTING && round < MOST_REPLACEMENTS; round++) {
        mw_ending ending;
        if (mw_run_step(ai, mob, NULL, mw_own_run(ai, mob), &ending) == MW_RUNNING)
            return;
        end_own_action(ai, mob, ending, mw_own_run(ai, mob)->next);
    }
}

bool mw_is_acting(const mw_ai *ai, const mw_body *mob)
{
    MW_EACH_BIT (number, mw_running_goals(ai, mob))
        if (mw_goals_of(ai, mob)->slots[number].run)
            return true;
    return mw_action_current(ai, mob) != NULL;
}

const mw_action *mw_action_current(const mw_ai *ai, const mw_body *mob)
{
    const mw_run *run = mw_own_run(ai, mob);
    if (!run)
        return NULL;
    return run->replaced ? run->next : run->action;
}

mw_action *mw_action_find(const mw_kind *kind, const char *name)
{
    const mw_mind *mind = mw_mind_of(kind);
    for (int i = 0; i < mind->action_count; i++)
        if (mind->actions[i].name == name)
            return &mind->actions[i];
    return NULL;
}
