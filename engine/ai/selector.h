/// Choosing and running a mob's goals.
#ifndef MW_AI_SELECTOR_H
#define MW_AI_SELECTOR_H

#include "ai/ai.h"

/// One mob's thinking for a tick: its goals, `on_tick`, and its own action or `on_idle`. The dead
/// only go on with their own action. Call it under the scripts' `shelter`.
void mw_ai_think(mw_ai *ai, mw_body *mob);

/// Benches the goal whose failure abandoned mw_ai_think, and does the rest of that mob's thinking.
/// It too needs the shelter.
void mw_ai_think_on(mw_ai *ai);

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

/// Starts fetching a goal's state table.
MW_INLINE void mw_ai_prefetch_self(const mw_ai *ai, const mw_slot *slot)
{
    if (slot->run)
        mw_prefetch(slot->run, 0);
    if (!slot->self)
        return;
    size_t ref = MW_VALUE_BYTES * ((size_t)slot->self - 1);
    size_t fields = (size_t)slot->fields_high << 32 | slot->fields_low;
    size_t bytes = slot->listing->goal->state_bytes;
    mw_prefetch(*ai->scripts.refs, ref);
    mw_prefetch(*ai->scripts.refs, ref + 8); // One in four lies across two cache lines.
    mw_prefetch(NULL, fields + slot->to_table);
    mw_prefetch(NULL, fields);
    mw_prefetch(NULL, fields + bytes / 2);
    mw_prefetch(NULL, fields + bytes - 1);
}

/// Once its goals have come, starts fetching the state of those that are likely to be called: the
/// first if it chooses, and those that run and are not quiet.
MW_INLINE void mw_ai_prefetch_state(const mw_ai *ai, const mw_body *mob)
{
    const mw_goals *goals = mw_brain_of(ai, mob)->goals;
    if (!goals)
        return;
    if (mw_ai_has_turn(ai->state, mob))
        mw_ai_prefetch_self(ai, goals->slots);
    // With none it takes the first again, since a branch for that would often be guessed wrong.
    uint64_t busy = goals->running & ~(uint64_t)goals->quiet;
    MW_EACH_BIT (number, busy | !busy)
        mw_ai_prefetch_self(ai, &goals->slots[number]);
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
