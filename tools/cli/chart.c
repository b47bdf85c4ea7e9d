#include "cli/chart.h"

#include <math.h>
#include <string.h>

#include "cli/command.h"
#include "cli/xml.h"

// The layout, in pixels. The frame is the box that the lines are drawn in.
enum {
    FRAME_WIDTH = 760,
    FRAME_HEIGHT = 380,
    FRAME_TOP = 52,
    FRAME_BOTTOM = FRAME_TOP + FRAME_HEIGHT,
    MARK_LENGTH = 5,
    DIGIT_WIDTH = 8,
    LABEL_ROOM = 44,
    LEGEND_TOP = FRAME_BOTTOM + 72,
    LEGEND_ROW = 22,
    LEGEND_COLUMNS = 2,
    SWATCH_WIDTH = 28,
};

// Lengths of text, in characters.
enum { TITLE_LIMIT = 70, NAME_LIMIT = 40, LABEL_LIMIT = 50 };

enum {
    MAX_INTERVALS = 10,
    MAX_DOTTED_POINTS = 60, ///< A series this short shows its points; a lone one has no line.
};

#define NUMBER_FORMAT "%.12g"

static const char *const COLOURS[] = {"#1668b8", "#d9590b", "#178a55", "#b8368f",
                                      "#6b4fc4", "#a07c00", "#0c96ab", "#4a4a4a"};

/// Runs from `first * step` to `last * step`, with a mark at each step.
typedef struct scale {
    double step;
    int64_t first, last;
} scale;

typedef enum side { LEFT, RIGHT } side;

typedef struct chart {
    FILE *file;
    const series_set *set;
    const char *right_label; ///< NULL if there is one axis.
    scale ticks, values[2];
    int margins[2];
} chart;

/// The finest scale with steps of 1, 2 or 5 times a power of ten that covers a range.
static scale round_scale(double low, double high, double min_step)
{
    double size = fmax(fabs(low), fabs(high));
    if (high - low <= fmax(size * 1e-9, 1e-300)) {
        double room = fmax(size / 10, 1);
        low -= room;
        high += room;
    }
    double rough = fmax((high - low) / MAX_INTERVALS, min_step);
    double power = pow(10, floor(log10(rough))), ratio = rough / power;
    double step = power * (ratio <= 1 ? 1 : ratio <= 2 ? 2 : ratio <= 5 ? 5 : 10);
    return (scale){step, (int64_t)floor(low / step), (int64_t)ceil(high / step)};
}

static double mark_value(const scale *axis, int64_t mark)
{
    return (double)mark * axis->step;
}

/// How far along a scale a value lies, from 0 to 1.
static double fraction(const scale *axis, double value)
{
    return (value / axis->step - (double)axis->first) / (double)(axis->last - axis->first);
}

static double x_of(const chart *self, double tick)
{
    return self->margins[LEFT] + FRAME_WIDTH * fraction(&self->ticks, tick);
}

static double y_of(const chart *self, side axis, double value)
{
    return FRAME_BOTTOM - FRAME_HEIGHT * fraction(&self->values[axis], value);
}

static side side_of(const chart *self, const series *line)
{
    return self->right_label && strcmp(line->axis, self->right_label) == 0 ? RIGHT : LEFT;
}

static const char *second_label(const series_set *set)
{
    for (size_t i = 1; i < set->count; i++) {
        if (strcmp(set->items[i].axis, set->items[0].axis) != 0)
            return set->items[i].axis;
    }
    return NULL;
}

/// Fits one side's scale to its series, and its margin to that scale's numbers.
static void fit_axis(chart *self, side axis)
{
    double low = INFINITY, high = -INFINITY;
    for (size_t i = 0; i < self->set->count; i++) {
        const series *line = &self->set->items[i];
        if (side_of(self, line) != axis)
            continue;
        for (size_t j = 0; j < line->point_count; j++) {
            low = fmin(low, line->points[j].value);
            high = fmax(high, line->points[j].value);
        }
    }
    scale values = round_scale(low, high, 0);
    int digits = 0;
    for (int64_t mark = values.first; mark <= values.last; mark++) {
        int length = snprintf(NULL, 0, NUMBER_FORMAT, mark_value(&values, mark));
        digits = length > digits ? length : digits;
    }
    self->values[axis] = values;
    self->margins[axis] = LABEL_ROOM + digits * DIGIT_WIDTH;
}

static void put_rule(const chart *self, const char *class, double x, double y, int dx, int dy)
{
    fprintf(self->file, "<path class=\"%s\" d=\"M%.1f %.1f l%d %d\"/>\n", class, x, y, dx, dy);
}

static void begin_text(const chart *self, const char *class, double x, double y)
{
    fprintf(self->file, "<text class=\"%s\" x=\"%.1f\" y=\"%.1f\">", class, x, y);
}

static void put_number(const chart *self, const char *class, double x, double y, double number)
{
    begin_text(self, class, x, y);
    fprintf(self->file, NUMBER_FORMAT "</text>\n", number);
}

static void put_tick_axis(const chart *self)
{
    for (int64_t mark = self->ticks.first; mark <= self->ticks.last; mark++) {
        double tick = mark_value(&self->ticks, mark), x = x_of(self, tick);
        put_rule(self, "grid", x, FRAME_TOP, 0, FRAME_HEIGHT);
        put_rule(self, "axis", x, FRAME_BOTTOM, 0, MARK_LENGTH);
        put_number(self, "middle", x, FRAME_BOTTOM + 20, tick);
    }
    put_rule(self, "axis", self->margins[LEFT], FRAME_BOTTOM, FRAME_WIDTH, 0);
    begin_text(self, "middle", self->margins[LEFT] + FRAME_WIDTH / 2.0, FRAME_BOTTOM + 42);
    fputs("tick</text>\n", self->file);
}

static bool is_first_with_its_label(const series_set *set, size_t index)
{
    for (size_t i = 0; i < index; i++) {
        if (strcmp(set->items[i].axis, set->items[index].axis) == 0)
            return false;
    }
    return true;
}

/// Names everything that is measured on one side.
static void put_axis_label(const chart *self, side axis, int x)
{
    fprintf(self->file, "<text class=\"middle\" transform=\"translate(%d %d) rotate(%d)\">", x,
            FRAME_TOP + FRAME_HEIGHT / 2, axis == LEFT ? -90 : 90);
    const char *separator = "";
    for (size_t i = 0; i < self->set->count; i++) {
        const series *line = &self->set->items[i];
        if (side_of(self, line) == axis && is_first_with_its_label(self->set, i)) {
            fputs(separator, self->file);
            xml_put_text(self->file, *line->axis ? line->axis : "value", LABEL_LIMIT);
            separator = "; ";
        }
    }
    fputs("</text>\n", self->file);
}

static void put_value_axis(const chart *self, side axis)
{
    const scale *values = &self->values[axis];
    int x = self->margins[LEFT] + (axis == LEFT ? 0 : FRAME_WIDTH);
    int outward = axis == LEFT ? -1 : 1;
    for (int64_t mark = values->first; mark <= values->last; mark++) {
        double value = mark_value(values, mark), y = y_of(self, axis, value);
        if (axis == LEFT && mark > values->first)
            put_rule(self, "grid", x, y, FRAME_WIDTH, 0);
        put_rule(self, "axis", x, y, outward * MARK_LENGTH, 0);
        put_number(self, axis == LEFT ? "end" : "start", x + outward * (MARK_LENGTH + 4), y + 4,
                   value);
    }
    put_rule(self, "axis", x, FRAME_TOP, 0, FRAME_HEIGHT);
    put_axis_label(self, axis, x + outward * (self->margins[axis] - LABEL_ROOM / 2));
}

static void put_line(const chart *self, const series *line)
{
    side axis = side_of(self, line);
    fputs("<polyline points=\"", self->file);
    for (size_t i = 0; i < line->point_count; i++) {
        const series_point *point = &line->points[i];
        fprintf(self->file, "%.1f,%.1f ", x_of(self, (double)point->tick),
                y_of(self, axis, point->value));
    }
    fputs("\"/>\n", self->file);
    for (size_t i = 0; i < line->point_count && line->point_count <= MAX_DOTTED_POINTS; i++) {
        const series_point *point = &line->points[i];
        fprintf(self->file, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"2.5\"/>\n",
                x_of(self, (double)point->tick), y_of(self, axis, point->value));
    }
}

/// Draws a series and its entry in the legend. Once the colours run out, they return dashed.
static void put_series(const chart *self, int index)
{
    const series *line = &self->set->items[index];
    fprintf(self->file, "<g color=\"%s\"%s>\n", COLOURS[index % COUNT_OF(COLOURS)],
            index < (int)COUNT_OF(COLOURS) ? "" : " stroke-dasharray=\"6 4\"");
    put_line(self, line);

    int x = self->margins[LEFT] + index % LEGEND_COLUMNS * (FRAME_WIDTH / LEGEND_COLUMNS);
    int y = LEGEND_TOP + index / LEGEND_COLUMNS * LEGEND_ROW;
    put_rule(self, "swatch", x, y - 4, SWATCH_WIDTH, 0);
    begin_text(self, "start", x + SWATCH_WIDTH + 8, y);
    xml_put_text(self->file, line->name, NAME_LIMIT);
    fprintf(self->file, "%s</text>\n</g>\n", side_of(self, line) == RIGHT ? " (right axis)" : "");
}

static void put_head(const chart *self, const char *title)
{
    int width = self->margins[LEFT] + FRAME_WIDTH + self->margins[RIGHT];
    int legend_rows = ((int)self->set->count + LEGEND_COLUMNS - 1) / LEGEND_COLUMNS;
    int height = LEGEND_TOP + legend_rows * LEGEND_ROW;
    fprintf(self->file,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
            "viewBox=\"0 0 %d %d\">\n",
            width, height, width, height);
    fputs("<style>\n"
          "text { font-family: sans-serif; font-size: 13px; fill: #222 }\n"
          ".title { font-size: 17px; font-weight: bold }\n"
          ".middle { text-anchor: middle }\n"
          ".end { text-anchor: end }\n"
          ".axis { stroke: #222 }\n"
          ".grid { stroke: #e6e6e6 }\n"
          "polyline, .swatch { fill: none; stroke: currentColor; stroke-width: 2; "
          "stroke-linejoin: round }\n"
          "circle { fill: currentColor }\n"
          "</style>\n"
          "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n",
          self->file);
    begin_text(self, "title", self->margins[LEFT], FRAME_TOP - 20);
    xml_put_text(self->file, title, TITLE_LIMIT);
    fputs("</text>\n", self->file);
}

void chart_write(FILE *file, const series_set *set, const char *title)
{
    chart self = {
        .file = file,
        .set = set,
        .right_label = second_label(set),
        .ticks = round_scale(0, fmax((double)set->last_tick, 1), 1),
        .margins[RIGHT] = LABEL_ROOM,
    };
    fit_axis(&self, LEFT);
    if (self.right_label)
        fit_axis(&self, RIGHT);

    put_head(&self, title);
    put_tick_axis(&self);
    put_value_axis(&self, LEFT);
    if (self.right_label)
        put_value_axis(&self, RIGHT);
    for (int i = 0; i < (int)set->count; i++)
        put_series(&self, i);
    fputs("</svg>\n", file);
}
