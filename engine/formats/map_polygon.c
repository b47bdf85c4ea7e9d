// Cuts a polygon into the parts that blocks are made of: boxes, each with at most one slanted cut.
// Upright lines through its corners and along the grid part it into trapezoids, and the rows part
// those. Within a cell, u runs right and v down, from 0 to 1.
#include "formats/map_layout.h"
#include "world/part.h"

/// How often a sliver between two slanted sides is halved. What is left has only its upper side
/// cut.
enum { HALVINGS = 3 };

/// v = start + slope * u.
typedef struct line {
    double start, slope;
} line;

typedef struct site {
    mw_map_mason *mason;
    const mw_map_brush *brush;
    int column, row;
} site;

static double line_at(line side, double u)
{
    return side.start + side.slope * u;
}

static double edge_at(mw_map_edge edge, double x)
{
    return edge.from.y + (x - edge.from.x) * (edge.to.y - edge.from.y) / (edge.to.x - edge.from.x);
}

// The cell's corner is subtracted first, so that a tile gives the same bits wherever it lies.
static line line_in(const site *at, mw_map_edge edge)
{
    double across = at->mason->map->tile_width, down = at->mason->map->tile_height;
    mw_map_point corner = {at->column * across, at->row * down};
    mw_map_edge local = {{edge.from.x - corner.x, edge.from.y - corner.y},
                         {edge.to.x - corner.x, edge.to.y - corner.y}};
    return (line){edge_at(local, 0) / down,
                  (edge.to.y - edge.from.y) * across / ((edge.to.x - edge.from.x) * down)};
}

// Adds what lies in a rectangle and below `cut` if `side` is 1, or above it if -1. 0 is no cut.
static void add(const site *at, mw_map_extent box, line cut, int side)
{
    if (box.top >= box.bottom)
        return;
    side = cut.slope != 0 ? side : 0;
    double normal_u = side * cut.slope, normal_v = -side, offset = -side * cut.start;
    double scale = side ? 1 / sqrt(normal_u * normal_u + 1) : 0;
    mw_block_part part = {{box.left, 0, box.top}, {box.right, 1, box.bottom}, {0}, 0};
    if (!at->mason->options->floor_plan)
        part = (mw_block_part){{box.left, 1 - box.bottom, 0}, {box.right, 1 - box.top, 1}, {0}, 0};
    if (side) {
        bool plan = at->mason->options->floor_plan;
        part.normal[0] = normal_u * scale;
        part.normal[plan ? 2 : 1] = (plan ? normal_v : -normal_v) * scale;
        part.offset = (plan ? offset : offset - normal_v) * scale;
    }
    if (mw_part_is_valid(&part))
        mw_map_add_part(at->mason, at->brush, at->column, at->row, mw_part_trimmed(part));
}

static double within_cell(double v)
{
    return mw_min(mw_max(v, 0), 1);
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than HALVINGS.
static void add_trapezoid(const site *at, double left, double right, line top, line bottom,
                          int halvings)
{
    double top_a = within_cell(line_at(top, left)), top_b = within_cell(line_at(top, right));
    double bottom_a = within_cell(line_at(bottom, left)),
           bottom_b = within_cell(line_at(bottom, right));
    double lowest_top = mw_max(top_a, top_b), highest_bottom = mw_min(bottom_a, bottom_b);
    mw_map_extent box = {left, mw_min(top_a, top_b), right, mw_max(bottom_a, bottom_b)};
    if (top_a == top_b) {
        add(at, box, bottom, bottom_a == bottom_b ? 0 : -1);
    } else if (bottom_a == bottom_b || (lowest_top > highest_bottom && halvings == 0)) {
        add(at, box, top, 1);
    } else if (lowest_top <= highest_bottom) {
        add(at, (mw_map_extent){left, box.top, right, highest_bottom}, top, 1);
        add(at, (mw_map_extent){left, highest_bottom, right, box.bottom}, bottom, -1);
    } else {
        add_trapezoid(at, left, (left + right) / 2, top, bottom, halvings - 1);
        add_trapezoid(at, (left + right) / 2, right, top, bottom, halvings - 1);
    }
}

// Narrows a range of u to where a line is less than `v` if `sign` is -1, or more if it is 1.
static void narrow(double *left, double *right, line side, double v, int sign)
{
    if (side.slope * sign > 0)
        *left = mw_max(*left, (v - side.start) / side.slope);
    else if (side.slope * sign < 0)
        *right = mw_min(*right, (v - side.start) / side.slope);
}

static void draw_span(site at, double left, double right, mw_map_edge top, mw_map_edge bottom)
{
    const mw_map *map = at.mason->map;
    const mw_map_rectangle *grid = &at.mason->layout->grid;
    double highest = mw_min(edge_at(top, left), edge_at(top, right)) / map->tile_height;
    double lowest = mw_max(edge_at(bottom, left), edge_at(bottom, right)) / map->tile_height;
    int end = (int)mw_min(ceil(lowest), grid->row + grid->rows);
    double corner = (double)at.column * map->tile_width;
    for (at.row = (int)mw_max(floor(highest), grid->row); at.row < end && mw_map_spend(at.mason, 1);
         at.row++) {
        line upper = line_in(&at, top), lower = line_in(&at, bottom);
        double from = (left - corner) / map->tile_width, to = (right - corner) / map->tile_width;
        if (upper.slope != 0 && lower.slope != 0) {
            narrow(&from, &to, upper, 1, -1);
            narrow(&from, &to, lower, 0, 1);
        }
        if (from < to)
            add_trapezoid(&at, from, to, upper, lower, HALVINGS);
    }
}

// Lists the sides that cross an upright line, from the top down.
static void find_edges(mw_map_mason *self, double x)
{
    const mw_map_point *points = self->outline.items;
    size_t count = self->outline.count;
    self->edges.count = 0;
    for (size_t i = 0; i < count && self->tree.status == MW_OK; i++) {
        mw_map_point a = points[i], b = points[i + 1 < count ? i + 1 : 0];
        mw_map_edge edge = a.x < b.x ? (mw_map_edge){a, b} : (mw_map_edge){b, a};
        if (edge.from.x > x || edge.to.x <= x || !MW_MAP_PUSH(self, self->edges, edge))
            continue;
        size_t place = self->edges.count - 1;
        for (; place > 0 && edge_at(self->edges.items[place - 1], x) > edge_at(edge, x); place--)
            self->edges.items[place] = self->edges.items[place - 1];
        self->edges.items[place] = edge;
        mw_map_spend(self, (double)(self->edges.count - place));
    }
}

void mw_map_draw_outline(mw_map_mason *self, const mw_map_brush *brush)
{
    const mw_map_point *points = self->outline.items;
    double across = self->map->tile_width, left = INFINITY, end = -INFINITY;
    for (size_t i = 0; i < self->outline.count; i++) {
        left = mw_min(left, points[i].x);
        end = mw_max(end, points[i].x);
    }
    while (left < end && mw_map_spend(self, (double)self->outline.count)) {
        site at = {self, brush, (int)floor(left / across), 0};
        double right = (at.column + 1.0) * across;
        for (size_t i = 0; i < self->outline.count; i++)
            right = points[i].x > left ? mw_min(right, points[i].x) : right;
        find_edges(self, (left + right) / 2);
        for (size_t i = 0; i + 1 < self->edges.count; i += 2)
            draw_span(at, left, right, self->edges.items[i], self->edges.items[i + 1]);
        left = right;
    }
}
