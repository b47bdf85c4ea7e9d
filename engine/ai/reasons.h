/// Saying why a goal is or is not running.
#ifndef MW_AI_REASONS_H
#define MW_AI_REASONS_H

#include "ai/ai.h"
#include "base/report.h"

/// Reports on the goal in one of a mob's slots: all but its action, note and state.
mw_goal_report mw_goal_explain(const mw_ai *ai, mw_report *report, const mw_body *mob, int number);

#endif
