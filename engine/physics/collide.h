/// Moving a box through terrain and among solid mobs.
#ifndef MW_PHYSICS_COLLIDE_H
#define MW_PHYSICS_COLLIDE_H

#include "physics/obstacle.h"
#include "world/state.h"

typedef struct mw_mover {
    mw_vec3 position; ///< Of the feet, in world units.
    double half_width, height;
    double step_height;
    bool on_ground;
    bool drops; ///< It falls through one-way floors.
    bool plain; ///< Takes no shortcut.
    /// If solid mobs may be in the way, the state that has them; or else NULL.
    const mw_state *among;
    const mw_body *mob; ///< The one that moves.
} mw_mover;

/// Moves by `delta`: y first, then the longer of x and z, then the other, and up a step if that
/// gets farther. Sideways it goes up any ramp, and down one if it is on the ground, and slides
/// along a slanted wall. Returns the axes that were cut short, as MW_AXIS_ bits, and sets
/// `on_ground`. What the box is already inside does not hold it, except that a ramp lifts it out.
unsigned mw_collide(const mw_terrain *terrain, mw_mover *mover, mw_vec3 delta);

/// How much of a move along one axis, from 0 to 2, is free. It follows no slope and takes no step.
double mw_collide_along(const mw_terrain *terrain, const mw_mover *mover, int axis,
                        double distance);

/// Whether a solid block, or a one-way floor unless it drops, lies just under a mover's feet.
bool mw_is_supported(const mw_terrain *terrain, const mw_mover *mover);

/// Whether a box, in world units, is clear of all that is solid. One-way floors do not count.
bool mw_box_is_free(const mw_terrain *terrain, mw_box box);

/// The cells that a box in world units reaches into.
MW_INLINE mw_cell_box mw_cells_of_box(const mw_terrain *terrain, mw_box box)
{
    mw_extent cells = mw_extent_of_box(terrain, box);
    return mw_cells_of_extent(&cells, MW_SKIN);
}

#endif
