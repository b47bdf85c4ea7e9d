/// What lies under the mouse.
#ifndef PLAYER_DRAW_PICK_H
#define PLAYER_DRAW_PICK_H

#include "player/draw/camera.h"

/// Isometric terrain is drawn and picked within this many layers of the camera's focus.
enum { VISIBLE_LAYERS = 128 };

typedef struct pick {
    mw_vec3 position; ///< The point to aim at.
    mw_entity mob;    ///< Whose centre that is, or 0.
} pick;

/// Finds the aim for a point of the plane. In isometric views it is the centre of the nearest
/// living mob drawn there, other than the hero, unless a block hides it; else a point just outside
/// the surface of the block drawn there. Failing those, and in the 2D views, it is the point level
/// with the camera's focus. Mobs count where they are drawn: `blend` of the way through the tick.
pick pick_at(const mw_world *world, const cast *actors, const camera *eye, double blend, point at);

/// The nearest mob drawn at a point in any view, even the hero or one behind a block; or 0.
mw_entity pick_mob_at(const cast *actors, const camera *eye, double blend, point at);

#endif
