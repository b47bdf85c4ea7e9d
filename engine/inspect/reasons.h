/// Saying why a goal is or is not running.
#ifndef MW_INSPECT_REASONS_H
#define MW_INSPECT_REASONS_H

#include "ai/ai.h"
#include "base/report.h"
#include "inspect/observer.h"

/// Reports on the goal in one of a mob's slots: all but its action, note and state.
mw_goal_report mw_goal_explain(const mw_ai *ai, const mw_observer *observer, mw_report *report,
                               const mw_body *mob, int number);

#endif
