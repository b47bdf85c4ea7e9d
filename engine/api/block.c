// Shapes for the host: mobwright/block.h.
#include "world/part.h"

mw_block_part mw_block_ramp(mw_side toward, double from, double to, bool hangs)
{
    return mw_part_ramp(toward, from, to, hangs);
}

mw_block_shape mw_block_shape_default(void)
{
    static const mw_block_part cube = {.max = {1, 1, 1}};
    return (mw_block_shape){&cube, 1, .solid = true, .opaque = true};
}
