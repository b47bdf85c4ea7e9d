/// Segments against boxes and terrain, and line of sight.
#ifndef MW_PHYSICS_RAY_H
#define MW_PHYSICS_RAY_H

#include "world/state.h"

/// No ray is traced farther than this many cells.
#define MW_MAX_RAY_CELLS 4096.0

/// A segment, made ready for testing against many boxes.
typedef struct mw_ray {
    mw_vec3 from, inverse;
} mw_ray;

typedef struct mw_ray_hit {
    double share;   ///< Of the segment that comes before the hit.
    int cell[3];    ///< That of the block.
    mw_vec3 normal; ///< Of the face that was hit, at length 1; zero if the segment began inside.
} mw_ray_hit;

MW_INLINE double mw_ray_inverse(double extent)
{
    // A huge finite number stands in for 1 / 0, so that 0 times it is 0 and not NaN.
    return 1 / (fabs(extent) < 1e-30 ? 1e-30 : extent);
}

MW_INLINE mw_ray mw_ray_make(mw_vec3 from, mw_vec3 delta)
{
    return (mw_ray){from,
                    {mw_ray_inverse(delta.x), mw_ray_inverse(delta.y), mw_ray_inverse(delta.z)}};
}

/// The shares of a segment at which it crosses a box's two planes on each axis, in order.
MW_INLINE mw_box mw_ray_crossings(const mw_ray *ray, mw_box box)
{
    mw_vec3 a = mw_subtract(box.min, ray->from), b = mw_subtract(box.max, ray->from);
    mw_vec3 inverse = ray->inverse;
    return mw_box_between((mw_vec3){a.x * inverse.x, a.y * inverse.y, a.z * inverse.z},
                          (mw_vec3){b.x * inverse.x, b.y * inverse.y, b.z * inverse.z});
}

/// The share of a segment before it enters a box: 0 if it begins inside, 1 or more if it misses.
MW_INLINE double mw_ray_entry(const mw_ray *ray, mw_box box)
{
    mw_box crossings = mw_ray_crossings(ray, box);
    double enter = mw_max(mw_max(crossings.min.x, crossings.min.y), mw_max(crossings.min.z, 0));
    double leave = mw_min(mw_min(crossings.max.x, crossings.max.y), crossings.max.z);
    return ((enter <= leave) & (leave > 0)) ? enter : 2;
}

/// Finds the first solid block on a segment in world units. Returns false if there is none.
bool mw_ray_cast(const mw_terrain *terrain, mw_vec3 from, mw_vec3 delta, mw_ray_hit *hit);

/// Whether nothing opaque stands between two points, and they are within the rules' range of sight.
bool mw_ray_is_clear(mw_state *state, mw_vec3 from, mw_vec3 to);

/// How far sight goes along a direction of length 1, up to `range`. Only blocks count.
double mw_ray_sight(const mw_state *state, mw_vec3 from, mw_vec3 direction, double range);

/// A line that comes nearer than this many cells to the side of a clearing is traced, so that
/// rounding never makes the two ways differ.
#define MW_CLEARING_MARGIN 1e-6

/// Whether a viewer's cached view holds a line. Fighters close in on each other, so most stay
/// within the cells that were last found empty. No line in a view is out of the range of sight.
MW_INLINE bool mw_view_holds(const mw_state *state, const mw_body *viewer, mw_vec3 from, mw_vec3 to)
{
    const mw_clearing *view = &viewer->cache.view;
    double scale = state->terrain.cells_per_unit;
    double floor = view->floor + MW_CLEARING_MARGIN, ceiling = view->ceiling - MW_CLEARING_MARGIN;
    double slack =
        mw_min(mw_min(mw_min(from.x, to.x) - view->min_x, view->max_x - mw_max(from.x, to.x)),
               mw_min(mw_min(from.z, to.z) - view->min_z, view->max_z - mw_max(from.z, to.z)));
    slack = mw_min(slack, mw_min(mw_min(from.y, to.y) * scale - floor,
                                 ceiling - mw_max(from.y, to.y) * scale));
    return slack > 0 && state->cached_version == state->terrain.version;
}

/// The part of mw_can_see that the view does not settle.
bool mw_look_afresh(mw_state *state, const mw_body *viewer, const mw_body *other);

/// Sight from eye to eye.
MW_INLINE bool mw_can_see(mw_state *state, const mw_body *viewer, const mw_body *other)
{
    return mw_view_holds(state, viewer, mw_body_eyes(viewer), mw_body_eyes(other)) ||
           mw_look_afresh(state, viewer, other);
}

#endif
