// The outlines of Tiled's shapes. Corners go to the nearest pixel, since a shape that is drawn by
// hand seldom quite meets the edge of its tile.
#include "formats/map_layout.h"

enum { SIDES_OF_A_QUARTER = 4 };

static bool is_shaped(const mw_map_object *object, const char *shape)
{
    return strcmp(object->shape, shape) == 0;
}

static mw_map_point snap(mw_map_axes axes, mw_map_point at)
{
    at = mw_map_transform(axes, at);
    return (mw_map_point){floor(at.x + 0.5), floor(at.y + 0.5)};
}

static void add_corner(mw_map_mason *self, mw_map_point at)
{
    MW_MAP_PUSH(self, self->outline, at);
}

// From the nearest line of the grid to the nearest, but at least the cell in the middle.
static void round_out(double *low, double *high)
{
    double middle = floor((*low + *high) / 2);
    *low = mw_min(floor(*low + 0.5), middle);
    *high = mw_max(ceil(*high - 0.5), middle + 1);
}

// Water is often drawn over its banks, so it leaves them be.
static void fill_cells(mw_map_mason *self, const mw_map_brush *brush, mw_map_extent cells)
{
    if (!mw_map_spend(self, 8 * (cells.right - cells.left) * (cells.bottom - cells.top)))
        return;
    for (int row = (int)cells.top; row < (int)cells.bottom; row++) {
        for (int column = (int)cells.left; column < (int)cells.right; column++) {
            uint16_t *wall = mw_map_wall_at(self, column, row);
            if (!brush->fluid || !*wall)
                mw_map_fill_cell(self, brush, wall);
        }
    }
}

// Draws the outline and empties it. False if it has no area.
static bool draw(mw_map_mason *self, const mw_map_brush *brush)
{
    double across = self->map->tile_width, down = self->map->tile_height;
    mw_map_extent cells = MW_MAP_NO_EXTENT;
    for (size_t i = 0; i < self->outline.count; i++) {
        double x = self->outline.items[i].x / across, y = self->outline.items[i].y / down;
        mw_map_widen(&cells, (mw_map_extent){x, y, x, y});
    }
    bool has_area = cells.left < cells.right && cells.top < cells.bottom;
    if (has_area && mw_map_spend(self, (double)self->outline.count)) {
        if (brush->fills_cells) {
            round_out(&cells.left, &cells.right);
            round_out(&cells.top, &cells.bottom);
        }
        if (!self->layout->cells)
            mw_map_widen(&self->extent, cells);
        else if (brush->fills_cells)
            fill_cells(self, brush, cells);
        else
            mw_map_draw_outline(self, brush);
    }
    self->outline.count = 0;
    return has_area;
}

// A line is a wall one pixel thick, below it or to its right, so that its top is where it is drawn.
static bool draw_line(mw_map_mason *self, const mw_map_brush *brush, mw_map_point from,
                      mw_map_point to)
{
    bool steep = fabs(to.y - from.y) > fabs(to.x - from.x);
    add_corner(self, from);
    add_corner(self, to);
    add_corner(self, (mw_map_point){to.x + steep, to.y + !steep});
    add_corner(self, (mw_map_point){from.x + steep, from.y + !steep});
    return draw(self, brush);
}

// A rectangle whose corners are quarters of an ellipse with these radii, which may be 0.
static void add_rounded(mw_map_mason *self, const mw_map_object *shape, mw_map_axes axes,
                        mw_map_point radii)
{
    int sides = radii.x != 0 ? SIDES_OF_A_QUARTER : 0;
    for (int quarter = 0; quarter < 4; quarter++) {
        mw_map_point centre = {quarter == 0 || quarter == 3 ? shape->width - radii.x : radii.x,
                               quarter < 2 ? shape->height - radii.y : radii.y};
        for (int i = 0; i <= sides; i++) {
            double radians =
                90 * (quarter + (double)i / SIDES_OF_A_QUARTER) * MW_RADIANS_PER_DEGREE;
            mw_map_point at = centre;
            if (sides > 0)
                at = (mw_map_point){at.x + radii.x * mw_cos(radians),
                                    at.y + radii.y * mw_sin(radians)};
            add_corner(self, snap(axes, mw_map_transform(shape->axes, at)));
        }
    }
}

void mw_map_draw_shape(mw_map_mason *self, const mw_map_brush *brush, const mw_map_object *shape,
                       mw_map_axes axes)
{
    bool drawn = false;
    if (is_shaped(shape, "polyline")) {
        for (size_t i = 1; i < shape->point_count && self->tree.status == MW_OK; i++)
            drawn |= draw_line(self, brush, snap(axes, shape->points[i - 1]),
                               snap(axes, shape->points[i]));
    } else if (is_shaped(shape, "polygon")) {
        for (size_t i = 0; i < shape->point_count; i++)
            add_corner(self, snap(axes, shape->points[i]));
        drawn = draw(self, brush);
    } else if (!is_shaped(shape, "point") && !is_shaped(shape, "text")) {
        mw_map_point radii = {0, 0};
        if (is_shaped(shape, "ellipse"))
            radii = (mw_map_point){shape->width / 2, shape->height / 2};
        else if (is_shaped(shape, "capsule"))
            radii.x = radii.y = mw_min(shape->width, shape->height) / 2;
        add_rounded(self, shape, axes, radii);
        mw_map_point far =
            mw_map_transform(shape->axes, (mw_map_point){shape->width, shape->height});
        drawn = draw(self, brush) ||
                draw_line(self, brush, snap(axes, shape->axes.origin), snap(axes, far));
    }
    // Every placing of a tile comes here, so only the first pass speaks.
    if (!drawn && !self->layout->cells && mw_map_spend(self, 64))
        mw_tree_warn(&self->tree, MW_MAP_AT(brush->place),
                     "this %s has no area, so it makes no wall", shape->shape);
}

mw_map_axes mw_map_tile_axes(const mw_map *map, uint32_t cell, mw_map_axes onto, mw_map_point size)
{
    const mw_map_tile *tile = &map->tiles.items[cell & MW_CELL_TILE];
    bool flip_x = cell & MW_CELL_FLIP_X, flip_y = cell & MW_CELL_FLIP_Y;
    mw_map_axes turned = {{0, 0}, onto.right, onto.down};
    mw_map_point across = {flip_x ? -size.x : size.x, 0}, down = {0, flip_y ? -size.y : size.y};
    mw_map_point right = cell & MW_CELL_TRANSPOSE ? down : across;
    down = cell & MW_CELL_TRANSPOSE ? across : down;
    double width = tile->width ? tile->width : map->tile_width;
    double height = tile->height ? tile->height : map->tile_height;
    return (mw_map_axes){
        mw_map_transform(onto, (mw_map_point){flip_x ? size.x : 0, flip_y ? size.y : 0}),
        mw_map_transform(turned, (mw_map_point){right.x / width, right.y / width}),
        mw_map_transform(turned, (mw_map_point){down.x / height, down.y / height}),
    };
}
