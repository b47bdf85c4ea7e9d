/// Runs a session with no window, and writes what was asked for.
#ifndef CLI_RUN_HEADLESS_H
#define CLI_RUN_HEADLESS_H

#include <stdio.h>

#include "cli/command.h"
#include "cli/run/insight.h"
#include "session/session.h"

/// Until the scene finishes or for 30 s of game time; when watching, until interrupted.
#define HEADLESS_DEFAULT_TICKS UINT64_MAX

enum { HEADLESS_TRACE, HEADLESS_PLOT, HEADLESS_SCREENSHOT, HEADLESS_SAVE, HEADLESS_OUTPUT_COUNT };

typedef struct headless_plan {
    uint64_t ticks;
    bool watch;                               ///< Keep real time, and reload on save.
    const char *paths[HEADLESS_OUTPUT_COUNT]; ///< NULL where one is not wanted.
    FILE *json; ///< Where the outcome goes as JSON, or NULL for text on stdout.
    insight report;
} headless_plan;

/// Runs the plan and prints its outcome. The scene must have started, unless the plan is to watch.
exit_code headless_run(session *game, const headless_plan *plan);

#endif
