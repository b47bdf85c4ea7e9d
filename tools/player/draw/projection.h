/// How each camera flattens the world onto a plane of art pixels: x runs right and y down.
#ifndef PLAYER_DRAW_PROJECTION_H
#define PLAYER_DRAW_PROJECTION_H

#include "mobwright/mobwright.h"

#define PI 3.14159265358979323846

/// An isometric cell's floor is a diamond of twice these sizes; a cube rises above it.
enum { ISO_HALF_WIDTH = 24, ISO_HALF_DEPTH = 12, ISO_RISE = 24 };

typedef struct point {
    double x, y;
} point;

typedef struct pixel {
    int x, y;
} pixel;

typedef struct projection {
    mw_camera kind;
    double cell_size;
} projection;

point project(projection view, mw_vec3 position);

/// The position that is drawn at `at` and lies level with `through`: at its height or, in the side
/// view, at its depth.
mw_vec3 unproject(projection view, point at, mw_vec3 through);

/// Where a point of a figure is drawn. Figures stand upright even in the top view.
point project_figure(projection view, mw_vec3 position);

/// Pixels in one world unit of height.
double projection_scale(projection view);

/// Grows toward the viewer, and does not depend on height. Isometric depth counts cells.
double projection_depth(projection view, mw_vec3 position);

/// The half-axes of the ellipse that a circle on the ground is drawn as.
point projection_circle(projection view, double radius);

/// The cell, along any one axis, that holds a coordinate.
int projection_cell(projection view, double coordinate);

/// Rounds, within a range where two results can be subtracted without overflow.
int nearest_int(double value);

pixel nearest_pixel(point at);

#endif
