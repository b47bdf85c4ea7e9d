#include "cli/sweep/plot.h"

#include <math.h>
#include <stdlib.h>

#include "cli/output/chart.h"
#include "session/heap.h"
#include "session/message.h"

/// How cells lie along the x axis. Each combination of the other parameters is a line.
typedef struct layout {
    const plan *grid;
    const plan_axis *axis; ///< NULL if no parameter is set.
    size_t count, stride;  ///< Of the cells in a line.
    bool numeric;          ///< The axis's values are rising numbers, and so are drawn to scale.
} layout;

static layout lay_out(const plan *grid)
{
    layout self = {.grid = grid, .count = 1, .stride = 1};
    size_t stride = grid->cell_count;
    for (const plan_axis *axis = grid->axes; axis < grid->axes + grid->axis_count; axis++) {
        stride /= axis->count;
        if (!self.axis || axis->count > self.count)
            self = (layout){grid, axis, axis->count, stride, axis->count > 1};
    }
    double last = -INFINITY;
    for (size_t i = 0; self.numeric && i < self.count; i++) {
        double value = strtod(self.axis->values[i], NULL);
        self.numeric = plan_is_number(self.axis->values[i]) && value > last && fabs(value) < 1e15;
        last = value;
    }
    return self;
}

static double x_of(const layout *self, size_t index)
{
    return self->numeric ? strtod(self->axis->values[index], NULL) : (double)index;
}

static char *name_line(const layout *self, const measure *result, size_t figure_index, size_t cell)
{
    const char *text = result->figures[figure_index].text;
    bool is_alone = self->grid->cell_count == self->count;
    char *name = heap_format("%s", text ? text : is_alone ? result->name : "");
    for (size_t i = 0; i < self->grid->axis_count; i++) {
        const plan_axis *axis = &self->grid->axes[i];
        if (axis == self->axis || axis->count == 1)
            continue;
        char *longer = heap_format("%s%s%s=%s", name, *name ? ", " : "", axis->name,
                                   plan_value(self->grid, cell, i));
        free(name);
        name = longer;
    }
    return name;
}

static chart_line make_line(const layout *self, const measure *result, size_t figure_index,
                            size_t rank)
{
    size_t first = rank / self->stride * self->stride * self->count + rank % self->stride;
    chart_line line = {.name = name_line(self, result, figure_index, first),
                       .axis = result->type == MW_RESULT_NUMBER ? "mean" : "% of runs",
                       .points = heap_new(self->count, sizeof(chart_point))};
    double unit = result->type == MW_RESULT_NUMBER ? 1 : 100;
    for (size_t i = 0; i < self->count; i++) {
        estimate y = measure_estimate(result, figure_index, first + i * self->stride);
        if (!isnan(y.value))
            line.points[line.point_count++] =
                (chart_point){x_of(self, i), unit * y.value, unit * y.low, unit * y.high};
    }
    return line;
}

static chart make_chart(const layout *self, const measure *result, const char *title)
{
    static const char *const ONE_CELL[] = {"all runs"};
    chart drawing = {
        .title = heap_format("%s: %s, with 95%% intervals", title, result->name),
        .x_label = self->axis ? self->axis->name : "",
        .x_low = x_of(self, 0),
        .x_high = x_of(self, self->count - 1),
    };
    if (!self->numeric)
        drawing.x_names = self->axis ? (const char *const *)self->axis->values : ONE_CELL;
    else if (drawing.x_high - drawing.x_low >= (double)self->count - 1)
        drawing.x_step = 1;

    size_t figures = result->figure_count, lines = self->grid->cell_count / self->count * figures;
    size_t next = 0;
    for (; next < lines && drawing.line_count < CHART_MAX_LINES; next++) {
        chart_line line = make_line(self, result, next % figures, next / figures);
        if (line.point_count > 0) {
            drawing.lines[drawing.line_count++] = line;
        } else {
            free((void *)line.name);
            free(line.points);
        }
    }
    if (next < lines)
        message("the plot of '%s' shows only the first %d of its %zu lines", result->name,
                CHART_MAX_LINES, lines);
    return drawing;
}

bool plot_write(FILE *file, const summary *totals, const char *title)
{
    layout shape = lay_out(totals->plan);
    chart *charts = heap_new(totals->measure_count, sizeof *charts);
    size_t count = 0;
    for (size_t i = 0; i < totals->measure_count; i++) {
        if (measure_figure_count(&totals->measures[i]) > 0)
            charts[count++] = make_chart(&shape, &totals->measures[i], title);
    }
    if (count > 0)
        chart_write(file, charts, count);
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < charts[i].line_count; j++) {
            free((void *)charts[i].lines[j].name);
            free(charts[i].lines[j].points);
        }
        free((void *)charts[i].title);
    }
    free(charts);
    return count > 0;
}
