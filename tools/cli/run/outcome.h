/// How a run ended: the ticks that it took, its results and its hash.
#ifndef CLI_RUN_OUTCOME_H
#define CLI_RUN_OUTCOME_H

#include "cli/output/json.h"
#include "mobwright/base.h"

/// `{ ticks, results, hash }`, for the caller to free.
cJSON *outcome_to_json(mw_world *world);

/// Prints a line of `name=value` for each result, and then the hash.
void outcome_print(mw_world *world);

#endif
