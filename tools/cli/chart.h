/// Draws recorded series against ticks, as SVG.
#ifndef MOBWRIGHT_TOOLS_CHART_H
#define MOBWRIGHT_TOOLS_CHART_H

#include <stdio.h>

#include "cli/series.h"

/// Writes a chart of at least one series. The second distinct axis label gets an axis on the right;
/// all others share the left one.
void chart_write(FILE *file, const series_set *set, const char *title);

#endif
