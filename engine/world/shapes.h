/// The shapes that stand in terrain. A plain cube is known from the masks alone; every other block
/// is odd, and is a list of parts. All is in cells.
#ifndef MW_WORLD_SHAPES_H
#define MW_WORLD_SHAPES_H

#include "world/part.h"
#include "world/terrain.h"

typedef struct mw_placed_part {
    const mw_block_type *block;
    const mw_block_part *part;
    int cell[3]; ///< The block's, from which the part is measured.
} mw_placed_part;

typedef void mw_part_visitor(void *context, const mw_placed_part *placed);

/// Shows `visit` the parts of the blocks in some of a layer's cells, and of tall blocks below them,
/// whether or not they are solid. A tall part may be shown twice.
void mw_layer_each_part(const mw_terrain *terrain, const mw_cell_layer *layer, uint64_t cells,
                        mw_part_visitor *visit, void *context);

/// The same for the odd cells of a box.
void mw_terrain_each_part(const mw_terrain *terrain, mw_cell_box cells, mw_part_visitor *visit,
                          void *context);

/// Whether a part holds up what comes from above. Of a ladder that is one-way, only the top does.
bool mw_part_is_floor(const mw_terrain *terrain, const mw_placed_part *placed);

/// A box in world units, in cells.
MW_INLINE mw_extent mw_extent_of_box(const mw_terrain *terrain, mw_box box)
{
    mw_vec3 min = mw_scale(box.min, terrain->cells_per_unit);
    mw_vec3 max = mw_scale(box.max, terrain->cells_per_unit);
    return (mw_extent){{min.x, min.y, min.z}, {max.x, max.y, max.z}};
}

/// A box as it is measured from a cell, and drawn in by a margin on every side.
MW_INLINE mw_extent mw_extent_from(const int cell[3], const mw_extent *box, double margin)
{
    mw_extent local;
    for (int axis = 0; axis < 3; axis++) {
        local.min[axis] = box->min[axis] - cell[axis] + margin;
        local.max[axis] = box->max[axis] - cell[axis] - margin;
    }
    return local;
}

/// The cells that a box reaches into, once it is drawn in by a margin.
MW_INLINE mw_cell_box mw_cells_of_extent(const mw_extent *box, double margin)
{
    return (mw_cell_box){{mw_floor(box->min[0] + margin), mw_floor(box->min[1] + margin),
                          mw_floor(box->min[2] + margin)},
                         {mw_floor(box->max[0] - margin), mw_floor(box->max[1] - margin),
                          mw_floor(box->max[2] - margin)}};
}

#endif
