/// The geometry of one part of a block. All is in cells, from the corner of the block's cell.
#ifndef MW_WORLD_PART_H
#define MW_WORLD_PART_H

#include "base/vector.h"
#include "mobwright/block.h"

/// A box whose corners can be indexed by axis.
typedef struct mw_extent {
    double min[3], max[3];
} mw_extent;

typedef struct mw_interval {
    double low, high;
} mw_interval;

/// A box that fills its cell's width and stands on its floor.
MW_INLINE mw_block_part mw_part_slab(double height)
{
    return (mw_block_part){.max = {1, height, 1}};
}

MW_INLINE bool mw_part_is_cut(const mw_block_part *part)
{
    return part->normal[0] != 0 || part->normal[1] != 0 || part->normal[2] != 0;
}

/// How far, along an axis, a part reaches within the shaft that a box sweeps out along that axis.
/// False if the part lies outside the shaft, or only touches it.
bool mw_part_reach(const mw_block_part *part, const mw_extent *box, int axis, mw_interval *reach);

/// Whether a part and a box overlap. Those that only touch do not.
bool mw_part_overlaps(const mw_block_part *part, const mw_extent *box);

/// Whether a part lies within the space that a block may take, and has some volume.
bool mw_part_is_valid(const mw_block_part *part);

/// The same valid part, in the smallest box that holds it, and with no cut that takes nothing off.
mw_block_part mw_part_trimmed(mw_block_part part);

/// A part turned about the middle of its cell by a yaw of 90 degrees, which takes +z to -x.
mw_block_part mw_part_turned(mw_block_part part);

/// As mw_block_ramp.
mw_block_part mw_part_ramp(mw_side toward, double from, double to, bool hangs);

#endif
