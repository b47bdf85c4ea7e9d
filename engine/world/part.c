#include "world/part.h"

#define LARGEST_TERM 1e6 // Of a cut's equation.

static const mw_extent everywhere = {{0, 0, 0}, {1, 2, 1}};

bool mw_part_reach(const mw_block_part *part, const mw_extent *box, int axis, mw_interval *reach)
{
    // The cut leaves most room at the shaft's corner that lies deepest behind it.
    double room = part->offset;
    for (int other = 0; other < 3; other++) {
        if (other == axis)
            continue;
        double low = mw_max(part->min[other], box->min[other]);
        double high = mw_min(part->max[other], box->max[other]);
        if (box->max[other] <= part->min[other] || box->min[other] >= part->max[other])
            return false;
        room -= part->normal[other] * (part->normal[other] > 0 ? low : high);
    }
    double normal = part->normal[axis];
    *reach = (mw_interval){part->min[axis], part->max[axis]};
    if (normal > 0)
        reach->high = mw_min(reach->high, room / normal);
    else if (normal < 0)
        reach->low = mw_max(reach->low, room / normal);
    else if (room <= 0 && mw_part_is_cut(part))
        return false;
    return reach->low < reach->high;
}

bool mw_part_overlaps(const mw_block_part *part, const mw_extent *box)
{
    mw_interval reach;
    return mw_part_reach(part, box, 1, &reach) && reach.low < box->max[1] &&
           reach.high > box->min[1];
}

bool mw_part_is_valid(const mw_block_part *part)
{
    for (int axis = 0; axis < 3; axis++)
        if (!(part->min[axis] >= 0 && part->min[axis] < part->max[axis] &&
              part->max[axis] <= everywhere.max[axis] && fabs(part->normal[axis]) <= LARGEST_TERM))
            return false;
    return fabs(part->offset) <= LARGEST_TERM && mw_part_overlaps(part, &everywhere);
}

mw_block_part mw_part_trimmed(mw_block_part part)
{
    mw_block_part trimmed = part;
    double farthest = 0;
    int slanted_axes = 0;
    for (int axis = 0; axis < 3; axis++) {
        mw_interval reach;
        if (mw_part_reach(&part, &everywhere, axis, &reach)) {
            trimmed.min[axis] = reach.low;
            trimmed.max[axis] = reach.high;
        }
        farthest += part.normal[axis] * (part.normal[axis] > 0 ? part.max : part.min)[axis];
        slanted_axes += part.normal[axis] != 0;
    }
    if (farthest <= part.offset || slanted_axes < 2)
        trimmed.normal[0] = trimmed.normal[1] = trimmed.normal[2] = trimmed.offset = 0;
    return trimmed;
}

mw_block_part mw_part_turned(mw_block_part part)
{
    return (mw_block_part){{1 - part.max[2], part.min[1], part.min[0]},
                           {1 - part.min[2], part.max[1], part.max[0]},
                           {0 - part.normal[2], part.normal[1], part.normal[0]},
                           part.offset - part.normal[2]};
}

mw_block_part mw_part_ramp(mw_side toward, double from, double to, bool hangs)
{
    bool backward = toward == MW_MINUS_X || toward == MW_MINUS_Z;
    double first = backward ? to : from, last = backward ? from : to;
    mw_block_part part = mw_part_slab(1);
    part.normal[toward == MW_PLUS_X || toward == MW_MINUS_X ? 0 : 2] = first - last;
    part.normal[1] = hangs ? -1 : 1;
    part.offset = hangs ? first - 1 : first;
    return part;
}
