/// Draws a sweep's summary: a chart for each result, against the parameter with the most values.
#ifndef CLI_SWEEP_PLOT_H
#define CLI_SWEEP_PLOT_H

#include "cli/sweep/summary.h"

/// Returns false, having written nothing, if there is nothing to draw.
bool plot_write(FILE *file, const summary *totals, const char *title);

#endif
