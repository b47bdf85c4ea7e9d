/// Choosing and running a mob's goals.
#ifndef MW_AI_SELECTOR_H
#define MW_AI_SELECTOR_H

#include "ai/ai.h"

/// One mob's thinking for a tick: its goals, `on_tick`, and its own action or `on_idle`. The dead
/// only go on with their own action.
void mw_ai_think(mw_ai *ai, mw_body *mob);

/// Starts fetching what two mobs will need to think: the goals and target of one that is far down
/// the line, and the state of the first and the running goals of one that is near.
MW_INLINE void mw_ai_prefetch(const mw_ai *ai, const mw_body *far, const mw_body *near)
{
    const mw_entities *entities = &ai->state->entities;
    for (size_t line = 0; line < 3; line++)
        mw_prefetch(far->goals, line * MW_CACHE_LINE);
    uint32_t slot = mw_handle_slot(far->target);
    if (slot / MW_PAGE_SIZE < entities->pages.count)
        mw_prefetch(mw_entities_at(entities, slot), 0);
    MW_EACH_BIT (number, near->goals ? near->goals->running | 1 : 0) {
        const mw_slot *running = &near->goals->slots[number];
        mw_prefetch(*ai->scripts.refs, 16 * ((size_t)running->self - 1));
        mw_prefetch(near, (size_t)running->self_table * MW_HINT_STEP + MW_HINT_STEP);
        mw_prefetch(near, (size_t)running->self_fields * MW_HINT_STEP);
        mw_prefetch(near, (size_t)running->self_fields * MW_HINT_STEP + MW_CACHE_LINE);
    }
}

/// Whether a running goal gives up its flags to one that wants them.
MW_INLINE bool mw_listing_yields(const mw_listing *holder, const mw_listing *claimant)
{
    return holder->interruptible && holder->priority > claimant->priority;
}

/// Stops a goal if it runs: calls `stop`, frees its flags, and ends its action, orders and markers.
void mw_goal_stop(mw_ai *ai, mw_body *mob, int number);

/// Stops every goal that runs.
void mw_goals_stop(mw_ai *ai, mw_body *mob);

#endif
