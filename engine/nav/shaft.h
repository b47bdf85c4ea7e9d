/// What lies in a box of space, as it matters to one body. All is in cells.
#ifndef MW_NAV_SHAFT_H
#define MW_NAV_SHAFT_H

#include "nav/gait.h"
#include "physics/obstacle.h"

/// Heights closer than this are the same.
#define MW_LEVEL 1e-6

typedef struct mw_probe {
    double top;   ///< The highest that anything solid in the box reaches, or -INFINITY.
    double ledge; ///< The same for one-way floors whose tops are in the box.
    double slope; ///< How much the steepest ramp among those rises in a cell.
    float toll;   ///< Of the dearest block in it that is not solid, or fluid just under it.
    bool wet;
    bool shaped; ///< One of its cells holds a solid part that is no slab.
} mw_probe;

mw_probe mw_shaft_probe(const mw_gait *gait, const mw_extent *shaft);

/// Whether the body can pass through all of a box, for at most `toll`.
bool mw_shaft_is_open(const mw_gait *gait, const mw_extent *shaft, float toll);

/// The dearest of the solid blocks under feet at a height, in some columns of cells.
float mw_floor_toll(const mw_gait *gait, mw_cell_box columns, double y);

/// The space between two heights that a body of some half width sweeps from one point to another.
MW_INLINE mw_extent mw_shaft_between(mw_vec3 a, mw_vec3 b, double half_width, double low,
                                     double high)
{
    half_width = mw_max(half_width, 2 * MW_SKIN);
    return (mw_extent){{mw_min(a.x, b.x) - half_width, low, mw_min(a.z, b.z) - half_width},
                       {mw_max(a.x, b.x) + half_width, high, mw_max(a.z, b.z) + half_width}};
}

/// Shows `visit` the parts in a layer's odd cells. A door that the mob would open is shown open.
void mw_shaft_each_part(const mw_gait *gait, const mw_cell_layer *layer, mw_part_visitor *visit,
                        void *context);

/// The heights between which a part lies in a shaft, however tall. False if it lies outside.
bool mw_shaft_meets(const mw_extent *shaft, const mw_placed_part *placed, mw_interval *heights);

/// Whether a part is level, and as wide and deep as its cell.
MW_INLINE bool mw_part_is_slab(const mw_block_part *part)
{
    return part->min[0] == 0 && part->min[2] == 0 && part->max[0] == 1 && part->max[2] == 1 &&
           !mw_part_is_cut(part);
}

#endif
