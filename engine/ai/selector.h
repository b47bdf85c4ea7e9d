/// Choosing and running a mob's goals.
#ifndef MW_AI_SELECTOR_H
#define MW_AI_SELECTOR_H

#include "ai/ai.h"

/// One mob's thinking for a tick: its goals, `on_tick`, and its own action or `on_idle`. The dead
/// only go on with their own action.
void mw_ai_think(mw_ai *ai, mw_body *mob);

/// Stops a goal if it runs: calls `stop`, frees its flags, and ends its action, orders and markers.
void mw_goal_stop(mw_ai *ai, mw_body *mob, int slot);

/// Stops every goal that runs.
void mw_goals_stop(mw_ai *ai, mw_body *mob);

#endif
