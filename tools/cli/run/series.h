/// Collects the values that scripts record, in bounded memory. A long series is thinned to the
/// lowest and highest point of each stretch of ticks, so no spike is lost.
#ifndef CLI_RUN_SERIES_H
#define CLI_RUN_SERIES_H

#include "cli/output/chart.h"
#include "mobwright/base.h"

enum { SERIES_MAX = CHART_MAX_LINES, SERIES_MAX_POINTS = 4096 };

typedef struct series_point {
    int64_t tick;
    double value;
} series_point;

typedef struct series {
    char *name, *axis;
    series_point *points; ///< In order of tick; at least one.
    size_t point_count;
} series;

/// Starts zeroed.
typedef struct series_set {
    series items[SERIES_MAX];
    size_t count;
    bool overflowed; ///< Later series were left out.
    int64_t last_tick;
} series_set;

/// Adds the values of the world's last tick.
void series_record(series_set *self, const mw_world *world);

/// Draws at least one series against ticks.
void series_plot(const series_set *self, FILE *file, const char *title);

void series_free(series_set *self);

#endif
