#include "cli/run/series.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "mobwright/view.h"
#include "mobwright/world.h"
#include "session/heap.h"

/// Each stretch keeps up to two points, so thinning frees about half of a series.
enum { STRETCHES = SERIES_MAX_POINTS / 4 };

static void thin(series *line)
{
    series_point *points = line->points;
    int64_t origin = points[0].tick;
    int64_t stretch = (points[line->point_count - 1].tick - origin) / STRETCHES + 1;
    size_t kept = 1;
    for (size_t next = 1; next < line->point_count;) {
        series_point low = points[next], high = low;
        int64_t end = low.tick - (low.tick - origin) % stretch + stretch;
        for (; next < line->point_count && points[next].tick < end; next++) {
            if (points[next].value < low.value)
                low = points[next];
            if (points[next].value >= high.value)
                high = points[next];
        }
        points[kept++] = low.tick < high.tick ? low : high;
        if (low.tick != high.tick)
            points[kept++] = low.tick < high.tick ? high : low;
    }
    line->point_count = kept;
}

/// The series that a sample belongs to, new if need be, or NULL if there is no room for it.
static series *series_of(series_set *self, const mw_sample *sample)
{
    for (size_t i = 0; i < self->count; i++) {
        if (strcmp(self->items[i].name, sample->name) == 0)
            return &self->items[i];
    }
    if (self->count == SERIES_MAX) {
        self->overflowed = true;
        return NULL;
    }
    series *line = &self->items[self->count++];
    *line = (series){.name = heap_format("%s", sample->name),
                     .axis = heap_format("%s", sample->axis),
                     .points = heap_new(SERIES_MAX_POINTS, sizeof(series_point))};
    return line;
}

void series_record(series_set *self, const mw_world *world)
{
    self->last_tick = mw_world_tick(world);
    size_t count = 0;
    const mw_sample *samples = mw_world_samples(world, &count);
    for (size_t i = 0; i < count; i++) {
        series *line = series_of(self, &samples[i]);
        if (!line)
            continue;
        if (line->point_count == SERIES_MAX_POINTS)
            thin(line);
        line->points[line->point_count++] = (series_point){self->last_tick, samples[i].value};
    }
}

void series_plot(const series_set *self, FILE *file, const char *title)
{
    chart drawing = {.title = title,
                     .x_label = "tick",
                     .x_high = fmax((double)self->last_tick, 1),
                     .x_step = 1,
                     .line_count = self->count};
    for (size_t i = 0; i < self->count; i++) {
        const series *line = &self->items[i];
        chart_point *points = heap_new(line->point_count, sizeof *points);
        for (size_t j = 0; j < line->point_count; j++)
            points[j] =
                (chart_point){(double)line->points[j].tick, line->points[j].value, NAN, NAN};
        drawing.lines[i] = (chart_line){line->name, line->axis, points, line->point_count};
    }
    chart_write(file, &drawing, 1);
    for (size_t i = 0; i < self->count; i++)
        free(drawing.lines[i].points);
}

void series_free(series_set *self)
{
    for (size_t i = 0; i < self->count; i++) {
        free(self->items[i].name);
        free(self->items[i].axis);
        free(self->items[i].points);
    }
}
