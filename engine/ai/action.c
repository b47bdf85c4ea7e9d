#include "ai/action.h"

#include "ai/action_kinds.h"

enum { MOST_REPLACEMENTS = 8 };

static size_t run_bytes(int size)
{
    return sizeof(mw_run) + (size_t)size * sizeof(mw_progress);
}

mw_run *mw_run_create(mw_ai *ai, mw_body *mob, mw_action *action)
{
    if (!mw_state_extend(ai->state, mob))
        return NULL;
    mw_run *run = mw_allocate(ai->state->memory, run_bytes(action->nodes->size));
    if (mw_state_allocated(ai->state, run)) {
        run->action = action;
        run->size = action->nodes->size;
    }
    return run;
}

mw_action_status mw_run_step(mw_ai *ai, mw_body *mob, mw_slot *slot, mw_run *run)
{
    if (run->action->benched)
        return MW_BROKE;
    if (ai->state->tick < run->wake_tick && !ai->state->plain)
        return MW_RUNNING;
    run->wake_tick = INT64_MAX;
    run->stepping = true;
    mw_action_status status =
        mw_node_step(&(mw_stepper){ai, mob, slot, run, ai->state->tick, 0}, 0);
    run->stepping = false;
    return status;
}

void mw_run_end(mw_ai *ai, mw_body *mob, mw_run *run)
{
    MW_ASSERT(!run->stepping);
    mw_node_cancel(&(mw_stepper){ai, mob, .run = run, .now = ai->state->tick}, 0);
    if (run->animated && mob->flags & MW_ALIVE)
        mob->extras->clip = NULL;
    mw_free(ai->state->memory, run, run_bytes(run->size));
}

mw_status mw_action_play(mw_ai *ai, mw_body *mob, mw_action *action)
{
    mw_run *run = mw_own_run(ai, mob);
    if (run && run->stepping) {
        run->next = action;
        run->replaced = true;
        return MW_OK;
    }
    if (run)
        mw_run_end(ai, mob, run);
    run = action ? mw_run_create(ai, mob, action) : NULL;
    if (run)
        mw_brain_of(ai, mob)->run = run;
    mw_body_set_flag(mob, MW_ACTING, run);
    return action && !run ? MW_ERR_MEMORY : MW_OK;
}

void mw_action_step_own(mw_ai *ai, mw_body *mob)
{
    for (int round = 0; mob->flags & MW_ACTING && round < MOST_REPLACEMENTS; round++) {
        if (mw_run_step(ai, mob, NULL, mw_own_run(ai, mob)) == MW_RUNNING)
            return;
        mw_action_play(ai, mob, mw_own_run(ai, mob)->next);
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
