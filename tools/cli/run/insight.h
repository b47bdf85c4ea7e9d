/// `run --explain` and `run --profile`: why mobs act as they do, and where the time went.
#ifndef CLI_RUN_INSIGHT_H
#define CLI_RUN_INSIGHT_H

#include <cJSON.h>

#include "mobwright/mobwright.h"

typedef struct insight {
    bool explain, profile;
    const char *mob; ///< The name or id of the only mobs to explain, or NULL. It implies `explain`.
} insight;

/// Has the world keep what will be reported. Call it before the first tick.
void insight_begin(const insight *self, mw_world *world);

/// Prints what was asked for, or if `json` is not NULL adds it to that. Returns false after a
/// message if no mob fits or memory ran out.
bool insight_report(const insight *self, mw_world *world, cJSON *json);

#endif
