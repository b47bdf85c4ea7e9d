/// Types of block, and their shapes. Lengths are in cells, from the lowest corner of a block's
/// cell.
#ifndef MOBWRIGHT_BLOCK_H
#define MOBWRIGHT_BLOCK_H

#include "mobwright/base.h"

enum { MW_MAX_BLOCK_PARTS = 64 };

/// A box, or a box with one slanted cut: those of its points p for which `normal` . p <= `offset`.
typedef struct mw_block_part {
    double min[3], max[3]; ///< From 0 to 1 along x and z, and from 0 to 2 along y.
    double normal[3];      ///< Points out of the slanted face. All zero for a whole box.
    double offset;
} mw_block_part;

typedef enum mw_side { MW_PLUS_X, MW_MINUS_X, MW_PLUS_Z, MW_MINUS_Z } mw_side;

/// A ramp that is `to` high at one side of its cell and `from` high at the opposite one. What lies
/// above or below the cell is cut off. If it `hangs`, it is upside down: a sloping ceiling.
MW_API mw_block_part mw_block_ramp(mw_side toward, double from, double to, bool hangs);

/// The space that a block takes up, and what that space does.
typedef struct mw_block_shape {
    const mw_block_part *parts;
    size_t part_count;
    bool solid;     ///< It stops bodies, shots and blasts.
    bool opaque;    ///< It stops sight.
    bool one_way;   ///< It is solid only to what comes from above.
    bool climbable; ///< A mob that reaches into its cell can climb.
} mw_block_shape;

/// A solid, opaque cube.
MW_API mw_block_shape mw_block_shape_default(void);

typedef struct mw_block_view {
    const char *name;
    double height; ///< Of its highest solid point; 0 if things pass through.
    bool fluid;
    mw_block_shape shape; ///< It has at least one part.
    const char *base;     ///< The block that it is a rotation of, or else its own name.
    int yaw;              ///< Of that rotation: 0, 90, 180 or 270. The parts are already turned.
    const char *opens_to; ///< What a shut door becomes when it is opened, or NULL.
    const char *shuts_to; ///< What an open door becomes when it is shut, or NULL.
} mw_block_view;

#endif
