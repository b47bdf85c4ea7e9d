/// Choosing and running a mob's goals.
#ifndef MW_AI_SELECTOR_H
#define MW_AI_SELECTOR_H

#include "ai/ai.h"

/// One mob's thinking for a tick: its goals, `on_tick`, and its own action or `on_idle`. The dead
/// only go on with their own action.
void mw_ai_think(mw_ai *ai, mw_body *mob);

/// Whether it is a mob's turn to choose its goals. Turns are staggered by slot, which spreads the
/// work evenly over ticks.
MW_INLINE bool mw_ai_has_turn(const mw_state *state, const mw_body *mob)
{
    uint32_t turn = (uint32_t)state->tick + mw_handle_slot(mob->handle);
    return turn % (uint32_t)state->rules.think_interval == 0;
}

/// Starts fetching a mob's goals and its target.
MW_INLINE void mw_ai_prefetch_goals(const mw_ai *ai, const mw_body *mob)
{
    const mw_entities *entities = &ai->state->entities;
    mw_prefetch_range(mw_brain_of(ai, mob)->goals, 0, (size_t)3 * MW_CACHE_LINE);
    uint32_t slot = mw_handle_slot(mob->target);
    if (slot / MW_PAGE_SIZE < entities->pages.count)
        mw_prefetch(mw_entities_at(entities, slot), 0);
}

/// The slots whose goals are likely to be called in this tick: those that run and are not quiet,
/// and the first if the mob chooses. It is never empty, as a branch for that would often be
/// mispredicted.
MW_INLINE uint64_t mw_ai_likely_slots(const mw_state *state, const mw_body *mob,
                                      const mw_goals *goals)
{
    uint64_t busy = goals->running & ~(uint64_t)goals->quiet;
    return busy | !busy | mw_ai_has_turn(state, mob);
}

/// Whether a running goal gives up its flags to one that wants them.
MW_INLINE bool mw_listing_yields(const mw_listing *holder, const mw_listing *claimant)
{
    return holder->interruptible && holder->priority > claimant->priority;
}

/// Stops a goal if it runs: calls `stop`, frees its flags, and ends its action, orders and markers.
/// `why` is the word that its action's clean-up is told.
void mw_goal_stop(mw_ai *ai, mw_body *mob, int number, const char *why);

/// Stops every goal that runs.
void mw_goals_stop(mw_ai *ai, mw_body *mob, const char *why);

#endif
