/// A box against the parts of odd blocks: slabs, stairs, ramps and the like. All is in cells.
#ifndef MW_PHYSICS_OBSTACLE_H
#define MW_PHYSICS_OBSTACLE_H

#include "world/shapes.h"

/// Boxes may overlap terrain by this many cells, which is rounding, and still only touch it.
#define MW_SKIN 1e-7
/// A part still holds a box that is this deep in it. A slope turns a skin along one axis into more
/// along another.
#define MW_HOLD 1e-5
/// The most that a ramp rises in a cell. A steeper cut is a wall.
#define MW_STEEPEST 16.0

typedef struct mw_obstacle {
    double face; ///< Where the box's leading face stops.
    double top;  ///< The part's highest point.
    /// The part, if the box has met the slope of a ramp; or else NULL.
    const mw_block_part *ramp;
    /// The part, if the box has gone sideways toward a wall that slants across x and z; or NULL.
    const mw_block_part *slant;
} mw_obstacle;

/// How much a ramp rises or falls in a cell along an axis. Zero for NULL.
MW_INLINE double mw_ramp_gradient(const mw_block_part *ramp, int axis)
{
    return ramp ? fabs(ramp->normal[axis]) / ramp->normal[1] : 0;
}

/// Finds the first part that stops a box as it moves along an axis. Parts that the box is already
/// inside do not, nor do one-way floors if it `drops`.
bool mw_obstacle_find(const mw_terrain *terrain, const mw_extent *box, int axis, double distance,
                      bool drops, mw_obstacle *found);

/// Whether a box is inside a part, by more than rounding.
bool mw_is_inside_part(const mw_placed_part *placed, const mw_extent *box);

/// Whether a box is inside any part that is solid from every side.
bool mw_is_inside_obstacle(const mw_terrain *terrain, const mw_extent *box);

/// Whether any of the cells that a box reaches into, or stands on, holds a ramp.
bool mw_is_near_ramp(const mw_terrain *terrain, const mw_extent *box);

/// The height that a box must stand at to be on the ramps that it is inside; or else its own.
double mw_height_out_of_ramps(const mw_terrain *terrain, const mw_extent *box);

#endif
