/// Vectors and boxes.
#ifndef MW_BASE_VECTOR_H
#define MW_BASE_VECTOR_H

#include "base/compiler.h"
#include "base/maths.h"
#include "mobwright/base.h"

#include <math.h>
#include <string.h>

#define MW_RADIANS_PER_DEGREE (MW_PI / 180)

/// A vector on the ground. As a heading it has length 1, so that turning needs no trigonometry.
typedef struct mw_vec2 {
    double x, z;
} mw_vec2;

typedef struct mw_box {
    mw_vec3 min, max;
} mw_box;

// Unlike fmin, fmax and floor, these compile to one or two instructions on any processor.
MW_INLINE double mw_min(double a, double b)
{
    return a < b ? a : b;
}

MW_INLINE double mw_max(double a, double b)
{
    return a > b ? a : b;
}

MW_INLINE double mw_clamp(double value, double low, double high)
{
    return mw_min(mw_max(value, low), high);
}

MW_INLINE uint64_t mw_bits_of(double number)
{
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    return bits;
}

MW_INLINE double mw_number_of(uint64_t bits)
{
    double number;
    memcpy(&number, &bits, sizeof number);
    return number;
}

/// The result must fit. Adding the shift rounds to a whole number and leaves that in the low bits,
/// in half the time of a conversion there and back.
MW_INLINE int mw_floor(double value)
{
    const double shift = 0x1.8p52;
    double shifted = value + shift;
    return (int)((uint32_t)mw_bits_of(shifted) - (value < shifted - shift));
}

/// `keep ? value : 0`, for a condition that the processor cannot guess.
MW_INLINE double mw_keep_if(bool keep, double value)
{
    return mw_number_of(mw_bits_of(value) & -(uint64_t)keep);
}

MW_INLINE mw_vec3 mw_add(mw_vec3 a, mw_vec3 b)
{
    return (mw_vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

MW_INLINE mw_vec3 mw_subtract(mw_vec3 a, mw_vec3 b)
{
    return (mw_vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

MW_INLINE mw_vec3 mw_scale(mw_vec3 v, double factor)
{
    return (mw_vec3){v.x * factor, v.y * factor, v.z * factor};
}

MW_INLINE mw_vec3 mw_lowest(mw_vec3 a, mw_vec3 b)
{
    return (mw_vec3){mw_min(a.x, b.x), mw_min(a.y, b.y), mw_min(a.z, b.z)};
}

MW_INLINE mw_vec3 mw_highest(mw_vec3 a, mw_vec3 b)
{
    return (mw_vec3){mw_max(a.x, b.x), mw_max(a.y, b.y), mw_max(a.z, b.z)};
}

/// Keeps each component between -limit and limit.
MW_INLINE mw_vec3 mw_limit(mw_vec3 v, double limit)
{
    // A branch that is always guessed right holds up less than a clamp does.
    if (MW_LIKELY(fabs(v.x) < limit && fabs(v.y) < limit && fabs(v.z) < limit))
        return v;
    return mw_lowest(mw_highest(v, (mw_vec3){-limit, -limit, -limit}),
                     (mw_vec3){limit, limit, limit});
}

/// Axes are numbered 0, 1 and 2 for x, y and z.
MW_INLINE double mw_component(mw_vec3 v, int axis)
{
    if (axis == 0)
        return v.x;
    return axis == 1 ? v.y : v.z;
}

MW_INLINE mw_vec3 mw_along(int axis, double length)
{
    return (mw_vec3){axis == 0 ? length : 0, axis == 1 ? length : 0, axis == 2 ? length : 0};
}

MW_INLINE double mw_dot(mw_vec3 a, mw_vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

MW_INLINE double mw_length_squared(mw_vec3 v)
{
    return v.x * v.x + v.y * v.y + v.z * v.z;
}

MW_INLINE double mw_distance_squared(mw_vec3 a, mw_vec3 b)
{
    return mw_length_squared(mw_subtract(a, b));
}

/// The vector at length 1, or zero if it has next to no length.
MW_INLINE mw_vec3 mw_normalize(mw_vec3 v)
{
    double squared = mw_length_squared(v);
    return squared > 1e-24 ? mw_scale(v, 1 / sqrt(squared)) : (mw_vec3){0, 0, 0};
}

/// The heading of (x, z), or `fallback` if that has next to no length.
MW_INLINE mw_vec2 mw_heading(double x, double z, mw_vec2 fallback)
{
    double squared = x * x + z * z;
    if (squared < 1e-12)
        return fallback;
    double inverse = 1 / sqrt(squared);
    return (mw_vec2){x * inverse, z * inverse};
}

/// Yaw is in degrees: 0 faces +z, and -90 faces +x.
static inline mw_vec2 mw_heading_of_yaw(double yaw)
{
    return (mw_vec2){0 - mw_sin(yaw * MW_RADIANS_PER_DEGREE), mw_cos(yaw * MW_RADIANS_PER_DEGREE)};
}

static inline double mw_yaw_of_heading(mw_vec2 heading)
{
    return mw_atan2(0 - heading.x, heading.z) / MW_RADIANS_PER_DEGREE;
}

/// The most that a heading may turn at once.
typedef struct mw_arc {
    float cosine, sine;
} mw_arc;

static inline mw_arc mw_arc_of_degrees(double degrees)
{
    if (degrees >= 180)
        return (mw_arc){-2, 0}; // No two headings have a lower dot product, even by rounding.
    mw_vec2 heading = mw_heading_of_yaw(-degrees);
    return (mw_arc){(float)heading.z, (float)heading.x};
}

/// Turns one heading toward another, by the shorter way and at most `arc`.
MW_INLINE mw_vec2 mw_turn(mw_vec2 from, mw_vec2 to, mw_arc arc)
{
    if (from.x * to.x + from.z * to.z >= arc.cosine)
        return to;
    double sine = copysign(arc.sine, from.x * to.z - from.z * to.x);
    return mw_heading(from.x * arc.cosine - from.z * sine, from.z * arc.cosine + from.x * sine, to);
}

/// As mw_turn, for vectors of any length but zero. Most turns are within the arc, and those then
/// cost no root and no division.
MW_INLINE mw_vec2 mw_turn_any_length(mw_vec2 from, mw_vec2 to, mw_arc arc)
{
    double dot = from.x * to.x + from.z * to.z, cosine = arc.cosine;
    double lengths = (from.x * from.x + from.z * from.z) * (to.x * to.x + to.z * to.z);
    if (dot * fabs(dot) >= cosine * fabs(cosine) * lengths)
        return to;
    return mw_turn(mw_heading(from.x, from.z, from), mw_heading(to.x, to.z, to), arc);
}

/// The smallest box that holds two points.
MW_INLINE mw_box mw_box_between(mw_vec3 a, mw_vec3 b)
{
    return (mw_box){mw_lowest(a, b), mw_highest(a, b)};
}

/// The box of something that stands on a point.
MW_INLINE mw_box mw_box_standing(mw_vec3 feet, double half_width, double height)
{
    return (mw_box){{feet.x - half_width, feet.y, feet.z - half_width},
                    {feet.x + half_width, feet.y + height, feet.z + half_width}};
}

MW_INLINE mw_box mw_box_grow(mw_box box, double margin)
{
    mw_vec3 growth = {margin, margin, margin};
    return (mw_box){mw_subtract(box.min, growth), mw_add(box.max, growth)};
}

/// The point in a box that is nearest to another.
/// The least box that holds a box before and after a move.
MW_INLINE mw_box mw_box_swept(mw_box box, mw_vec3 move)
{
    return (mw_box){mw_lowest(box.min, mw_add(box.min, move)),
                    mw_highest(box.max, mw_add(box.max, move))};
}

MW_INLINE mw_vec3 mw_box_clamp(mw_box box, mw_vec3 point)
{
    return mw_lowest(mw_highest(point, box.min), box.max);
}

/// Boxes that only touch do not overlap.
MW_INLINE bool mw_box_overlaps(mw_box a, mw_box b)
{
    return a.min.x < b.max.x && b.min.x < a.max.x && a.min.z < b.max.z && b.min.z < a.max.z &&
           a.min.y < b.max.y && b.min.y < a.max.y;
}

#endif
