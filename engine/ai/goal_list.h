/// Making, editing and freeing a mob's list of goals. None of this may happen while it thinks.
#ifndef MW_AI_GOAL_LIST_H
#define MW_AI_GOAL_LIST_H

#include "ai/ai.h"

static inline size_t mw_goals_bytes(int count)
{
    return sizeof(mw_goals) + (size_t)count * sizeof(mw_slot);
}

/// Fills a zeroed list with slots, in the order of choosing. `running` has a bit for each as given.
void mw_goals_arrange(mw_goals *goals, const mw_slot *slots, int count, uint64_t running);

/// Gives a new mob a brain, with the goals of its kind.
mw_status mw_brain_create(mw_ai *ai, mw_body *mob);

/// The slot of the goal with an interned id, or -1. It may be one that the mob has dropped.
int mw_goals_find(const mw_ai *ai, const mw_body *mob, const char *id);

/// Adds a goal, after stopping and dropping any with the same id. The mob takes the listing over,
/// and releases it if this fails.
mw_status mw_goals_add(mw_ai *ai, mw_body *mob, mw_listing *listing);

/// Stops and drops a goal, if the mob has it.
void mw_goals_remove(mw_ai *ai, mw_body *mob, const char *id);

/// Replaces the list with these slots, which are put in order; `running` says which of them run.
/// Releases nothing. On failure the old list stays.
mw_status mw_goals_replace(mw_ai *ai, mw_body *mob, const mw_slot *slots, int count,
                           uint64_t running);

/// Frees all that this layer keeps for a mob, and calls no script.
void mw_brain_free(mw_ai *ai, mw_body *mob);

#endif
