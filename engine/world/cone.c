#include "world/cone.h"

/// More than rounding can change a cosine, so that what is meant to be on the edge is inside.
#define ON_THE_EDGE 1e-12

mw_vec3 mw_body_gaze(const mw_rules *rules, const mw_body *body)
{
    static const mw_vec2 level = {0, 1};
    mw_vec2 head = body->head, pitch = body->pitch;
    if (body->kind->projectile) {
        mw_vec3 way = body->velocity;
        head = (mw_vec2){way.x, way.z};
        pitch = (mw_vec2){way.y, sqrt(way.x * way.x + way.z * way.z)};
    }
    if (rules->locked_axes & MW_AXIS_Z)
        head = (mw_vec2){head.x < 0 ? -1 : 1, 0};
    else if (rules->locked_axes & MW_AXIS_X)
        head = (mw_vec2){0, head.z < 0 ? -1 : 1};
    head = mw_heading(head.x, head.z, body->facing);
    pitch = rules->locked_axes & MW_AXIS_Y ? level : mw_heading(pitch.x, pitch.z, level);
    return (mw_vec3){head.x * pitch.z, pitch.x, head.z * pitch.z};
}

double mw_cone_cosine(double degrees)
{
    return mw_cos(degrees / 2 * MW_RADIANS_PER_DEGREE) - ON_THE_EDGE;
}

mw_cone mw_cone_of(const mw_rules *rules, const mw_body *body, double cosine)
{
    return (mw_cone){mw_body_eyes(body), mw_body_gaze(rules, body), cosine,
                     rules->locked_axes & MW_AXIS_Y};
}

// The offset is from the apex. Squares that keep their signs spare a root.
static bool holds(const mw_cone *cone, mw_vec3 offset, double y)
{
    offset.y = y;
    double along = mw_dot(cone->axis, offset);
    return along * fabs(along) >= cone->cosine * fabs(cone->cosine) * mw_length_squared(offset);
}

bool mw_cone_meets(const mw_cone *cone, mw_vec3 foot, double height)
{
    mw_vec3 offset = mw_subtract(foot, cone->apex), axis = cone->axis;
    if (cone->is_flat)
        return holds(cone, offset, 0);
    // The angle to an endless upright line has a least value only if that line lies ahead. If not,
    // an end is nearest, or the line runs through the apex.
    double low = offset.y, high = low + height, ahead = axis.x * offset.x + axis.z * offset.z;
    if (ahead <= 0)
        return holds(cone, offset, low) || holds(cone, offset, high) ||
               holds(cone, offset, mw_clamp(0, low, high));
    double nearest = axis.y * (offset.x * offset.x + offset.z * offset.z) / ahead;
    return holds(cone, offset, mw_clamp(nearest, low, high));
}
