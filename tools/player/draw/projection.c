#include "player/draw/projection.h"

#include <math.h>

point project(projection view, mw_vec3 position)
{
    if (view.kind == MW_CAMERA_LANE)
        return (point){position.x, position.z - position.y};
    if (view.kind == MW_CAMERA_SIDE)
        return (point){position.x, -position.y};
    if (view.kind == MW_CAMERA_TOP)
        return (point){position.x, position.z};
    return (point){
        (position.x - position.z) * ISO_HALF_WIDTH / view.cell_size,
        ((position.x + position.z) * ISO_HALF_DEPTH - position.y * ISO_RISE) / view.cell_size,
    };
}

mw_vec3 unproject(projection view, point at, mw_vec3 through)
{
    if (view.kind == MW_CAMERA_LANE)
        return (mw_vec3){at.x, through.y, at.y + through.y};
    if (view.kind == MW_CAMERA_SIDE)
        return (mw_vec3){at.x, -at.y, through.z};
    if (view.kind == MW_CAMERA_TOP)
        return (mw_vec3){at.x, through.y, at.y};
    double difference = at.x * view.cell_size / ISO_HALF_WIDTH;
    double sum = (at.y * view.cell_size + through.y * ISO_RISE) / ISO_HALF_DEPTH;
    return (mw_vec3){(sum + difference) / 2, through.y, (sum - difference) / 2};
}

point project_figure(projection view, mw_vec3 position)
{
    view.kind = view.kind == MW_CAMERA_TOP ? MW_CAMERA_LANE : view.kind;
    return project(view, position);
}

double projection_scale(projection view)
{
    return view.kind == MW_CAMERA_ISOMETRIC ? ISO_RISE / view.cell_size : 1;
}

double projection_depth(projection view, mw_vec3 position)
{
    if (view.kind == MW_CAMERA_ISOMETRIC)
        return (position.x + position.z) / view.cell_size;
    return position.z;
}

point projection_circle(projection view, double radius)
{
    if (view.kind == MW_CAMERA_LANE || view.kind == MW_CAMERA_TOP)
        return (point){radius, radius};
    if (view.kind == MW_CAMERA_SIDE)
        return (point){radius, 2};
    double diagonal = sqrt(2) * radius / view.cell_size;
    return (point){diagonal * ISO_HALF_WIDTH, diagonal * ISO_HALF_DEPTH};
}

int projection_cell(projection view, double coordinate)
{
    return nearest_int(floor(coordinate / view.cell_size));
}

int nearest_int(double value)
{
    const double limit = 1e9;
    if (value > -limit && value < limit)
        return (int)floor(value + 0.5);
    return (int)copysign(limit, value);
}

pixel nearest_pixel(point at)
{
    return (pixel){nearest_int(at.x), nearest_int(at.y)};
}
