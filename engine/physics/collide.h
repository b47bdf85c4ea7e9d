/// Moving a box through terrain.
#ifndef MW_PHYSICS_COLLIDE_H
#define MW_PHYSICS_COLLIDE_H

#include "world/terrain.h"

/// Boxes may overlap terrain by this many cells, which is rounding, and still only touch it.
#define MW_SKIN 1e-7

typedef struct mw_mover {
    mw_vec3 position; ///< Of the feet, in world units.
    double half_width, height;
    double step_height;
    bool on_ground;
} mw_mover;

/// Moves by `delta`: y first, then the longer of x and z, then the other, and up a step if that
/// gets farther. Returns the axes that were cut short, as MW_AXIS_ bits, and sets `on_ground`.
/// Cells that the box already overlaps do not hold it.
unsigned mw_collide(const mw_terrain *terrain, mw_mover *mover, mw_vec3 delta);

/// Whether a box, in world units, is clear of every collision box.
bool mw_box_is_free(const mw_terrain *terrain, mw_box box);

/// The cells that a box in world units reaches into.
MW_INLINE mw_cell_box mw_cells_of_box(const mw_terrain *terrain, mw_box box)
{
    double scale = terrain->cells_per_unit;
    return (mw_cell_box){
        {mw_floor(box.min.x * scale + MW_SKIN), mw_floor(box.min.y * scale + MW_SKIN),
         mw_floor(box.min.z * scale + MW_SKIN)},
        {mw_floor(box.max.x * scale - MW_SKIN), mw_floor(box.max.y * scale - MW_SKIN),
         mw_floor(box.max.z * scale - MW_SKIN)},
    };
}

#endif
