#include "cli/output/chart.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "cli/command.h"
#include "cli/output/xml.h"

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
enum { TITLE_LIMIT = 70, NAME_LIMIT = 40, LABEL_LIMIT = 50, MARK_LIMIT = 11 };

enum {
    MAX_INTERVALS = 10,
    MAX_DOTTED_POINTS = 60, ///< A line this short shows its points, which may be all it has.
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

typedef struct canvas {
    FILE *file;
    const chart *drawing;
    const char *right_label; ///< NULL if there is one axis.
    scale across, values[2];
    int margins[2];
} canvas;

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

static double x_of(const canvas *self, double x)
{
    return self->margins[LEFT] + FRAME_WIDTH * fraction(&self->across, x);
}

static double y_of(const canvas *self, side axis, double value)
{
    return FRAME_BOTTOM - FRAME_HEIGHT * fraction(&self->values[axis], value);
}

static side side_of(const canvas *self, const chart_line *line)
{
    return self->right_label && strcmp(line->axis, self->right_label) == 0 ? RIGHT : LEFT;
}

static const char *second_label(const chart *drawing)
{
    for (size_t i = 1; i < drawing->line_count; i++) {
        if (strcmp(drawing->lines[i].axis, drawing->lines[0].axis) != 0)
            return drawing->lines[i].axis;
    }
    return NULL;
}

/// Fits one side's scale to its lines, and its margin to that scale's numbers.
static void fit_axis(canvas *self, side axis)
{
    double low = INFINITY, high = -INFINITY;
    for (size_t i = 0; i < self->drawing->line_count; i++) {
        const chart_line *line = &self->drawing->lines[i];
        if (side_of(self, line) != axis)
            continue;
        for (size_t j = 0; j < line->point_count; j++) {
            low = fmin(low, fmin(line->points[j].y, line->points[j].low));
            high = fmax(high, fmax(line->points[j].y, line->points[j].high));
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

static void put_rule(const canvas *self, const char *class, double x, double y, int dx, int dy)
{
    fprintf(self->file, "<path class=\"%s\" d=\"M%.1f %.1f l%d %d\"/>\n", class, x, y, dx, dy);
}

static void begin_text(const canvas *self, const char *class, double x, double y)
{
    fprintf(self->file, "<text class=\"%s\" x=\"%.1f\" y=\"%.1f\">", class, x, y);
}

static void put_number(const canvas *self, const char *class, double x, double y, double number)
{
    begin_text(self, class, x, y);
    fprintf(self->file, NUMBER_FORMAT "</text>\n", number);
}

static void put_words(const canvas *self, const char *class, double x, double y, const char *text,
                      size_t limit)
{
    begin_text(self, class, x, y);
    xml_put_text(self->file, text, limit);
    fputs("</text>\n", self->file);
}

static void put_x_mark(const canvas *self, double value)
{
    const chart *drawing = self->drawing;
    if (drawing->x_names && (value < 0 || value > drawing->x_high))
        return;
    double x = x_of(self, value);
    put_rule(self, "grid", x, FRAME_TOP, 0, FRAME_HEIGHT);
    put_rule(self, "axis", x, FRAME_BOTTOM, 0, MARK_LENGTH);
    if (drawing->x_names)
        put_words(self, "middle", x, FRAME_BOTTOM + 20, drawing->x_names[(size_t)value],
                  MARK_LIMIT);
    else
        put_number(self, "middle", x, FRAME_BOTTOM + 20, value);
}

static void put_x_axis(const canvas *self)
{
    for (int64_t mark = self->across.first; mark <= self->across.last; mark++)
        put_x_mark(self, mark_value(&self->across, mark));
    put_rule(self, "axis", self->margins[LEFT], FRAME_BOTTOM, FRAME_WIDTH, 0);
    put_words(self, "middle", self->margins[LEFT] + FRAME_WIDTH / 2.0, FRAME_BOTTOM + 42,
              self->drawing->x_label, LABEL_LIMIT);
}

static bool is_first_with_its_label(const chart *drawing, size_t index)
{
    for (size_t i = 0; i < index; i++) {
        if (strcmp(drawing->lines[i].axis, drawing->lines[index].axis) == 0)
            return false;
    }
    return true;
}

/// Names everything that is measured on one side.
static void put_axis_label(const canvas *self, side axis, int x)
{
    fprintf(self->file, "<text class=\"middle\" transform=\"translate(%d %d) rotate(%d)\">", x,
            FRAME_TOP + FRAME_HEIGHT / 2, axis == LEFT ? -90 : 90);
    const char *separator = "";
    for (size_t i = 0; i < self->drawing->line_count; i++) {
        const chart_line *line = &self->drawing->lines[i];
        if (side_of(self, line) == axis && is_first_with_its_label(self->drawing, i)) {
            fputs(separator, self->file);
            xml_put_text(self->file, *line->axis ? line->axis : "value", LABEL_LIMIT);
            separator = "; ";
        }
    }
    fputs("</text>\n", self->file);
}

static void put_value_axis(const canvas *self, side axis)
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

static void put_line(const canvas *self, const chart_line *line)
{
    side axis = side_of(self, line);
    // Said here as well as in the style sheet, which some viewers ignore.
    fputs("<polyline fill=\"none\" stroke=\"currentColor\" points=\"", self->file);
    for (size_t i = 0; i < line->point_count; i++) {
        const chart_point *point = &line->points[i];
        fprintf(self->file, "%.1f,%.1f ", x_of(self, point->x), y_of(self, axis, point->y));
    }
    fputs("\"/>\n", self->file);
    for (size_t i = 0; i < line->point_count; i++) {
        const chart_point *point = &line->points[i];
        double x = x_of(self, point->x);
        if (line->point_count <= MAX_DOTTED_POINTS)
            fprintf(self->file, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"2.5\"/>\n", x,
                    y_of(self, axis, point->y));
        if (!isnan(point->low))
            fprintf(self->file, "<path class=\"bar\" d=\"M%.1f %.1f h8 h-4 V%.1f h-4 h8\"/>\n",
                    x - 4, y_of(self, axis, point->low), y_of(self, axis, point->high));
    }
}

/// Draws a line and its entry in the legend. Once the colours run out, they return dashed.
static void put_entry(const canvas *self, int index)
{
    const chart_line *line = &self->drawing->lines[index];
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

static void put_head(FILE *file, int width, int height)
{
    fprintf(file,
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
          ".bar { fill: none; stroke: currentColor }\n"
          "circle { fill: currentColor }\n"
          "</style>\n"
          "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n",
          file);
}

static canvas lay_out(FILE *file, const chart *drawing)
{
    double room = drawing->x_names ? 1 : 0;
    canvas self = {
        .file = file,
        .drawing = drawing,
        .right_label = second_label(drawing),
        .across =
            round_scale(drawing->x_low - room, drawing->x_high + room, fmax(drawing->x_step, room)),
        .margins[RIGHT] = LABEL_ROOM,
    };
    fit_axis(&self, LEFT);
    if (self.right_label)
        fit_axis(&self, RIGHT);
    return self;
}

static int height_of(const chart *drawing)
{
    int legend_rows = ((int)drawing->line_count + LEGEND_COLUMNS - 1) / LEGEND_COLUMNS;
    return LEGEND_TOP + legend_rows * LEGEND_ROW;
}

static void put_chart(const canvas *self, int top)
{
    fprintf(self->file, "<g transform=\"translate(0 %d)\">\n", top);
    put_words(self, "title", self->margins[LEFT], FRAME_TOP - 20, self->drawing->title,
              TITLE_LIMIT);
    put_x_axis(self);
    put_value_axis(self, LEFT);
    if (self->right_label)
        put_value_axis(self, RIGHT);
    for (int i = 0; i < (int)self->drawing->line_count; i++)
        put_entry(self, i);
    fputs("</g>\n", self->file);
}

void chart_write(FILE *file, const chart *charts, size_t count)
{
    int width = 0, height = 0;
    for (size_t i = 0; i < count; i++) {
        canvas self = lay_out(file, &charts[i]);
        int own_width = self.margins[LEFT] + FRAME_WIDTH + self.margins[RIGHT];
        width = own_width > width ? own_width : width;
        height += height_of(&charts[i]);
    }
    put_head(file, width, height);
    int top = 0;
    for (size_t i = 0; i < count; i++) {
        canvas self = lay_out(file, &charts[i]);
        put_chart(&self, top);
        top += height_of(&charts[i]);
    }
    fputs("</svg>\n", file);
}
