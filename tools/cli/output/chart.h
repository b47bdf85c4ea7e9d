/// Draws line charts, as SVG.
#ifndef CLI_OUTPUT_CHART_H
#define CLI_OUTPUT_CHART_H

#include <stdio.h>

enum { CHART_MAX_LINES = 16 };

typedef struct chart_point {
    double x, y;
    double low, high; ///< The ends of an error bar, or NAN for none.
} chart_point;

typedef struct chart_line {
    const char *name;
    /// The second distinct label of a chart gets an axis on the right; all others share the left.
    const char *axis;
    chart_point *points; ///< At least one.
    size_t point_count;
} chart_line;

typedef struct chart {
    const char *title, *x_label;
    double x_low, x_high;
    double x_step;              ///< The least distance between marks.
    const char *const *x_names; ///< If not NULL, words for each whole x from 0 to `x_high`.
    chart_line lines[CHART_MAX_LINES];
    size_t line_count; ///< At least one.
} chart;

/// Writes one picture, with the charts one below another.
void chart_write(FILE *file, const chart *charts, size_t count);

#endif
