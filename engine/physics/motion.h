/// One tick of a mob's movement.
#ifndef MW_PHYSICS_MOTION_H
#define MW_PHYSICS_MOTION_H

#include "world/state.h"

/// What a mob does to move itself.
typedef struct mw_drive {
    mw_vec3 input; ///< In world axes. Its y counts only for those that fly or swim.
    double speed;
} mw_drive;

/// Zeroes the components named by MW_AXIS_ bits.
MW_INLINE void mw_lock_axes(mw_vec3 *v, unsigned axes)
{
    v->x = axes & MW_AXIS_X ? 0 : v->x;
    v->y = axes & MW_AXIS_Y ? 0 : v->y;
    v->z = axes & MW_AXIS_Z ? 0 : v->z;
}

/// Jumps, accelerates, collides, and applies gravity and drag. Queues the hits of falls and blocks.
void mw_motion_step(mw_state *state, mw_body *mob, mw_drive drive);

/// Puts a mob at a point. If that is on the ground, it rests there as if it always had.
void mw_motion_place(mw_state *state, mw_body *mob, mw_vec3 position);

/// Sets a mob alight for at least so many ticks, unless it cannot burn.
void mw_motion_ignite(mw_body *mob, int64_t ticks);

void mw_motion_extinguish(mw_body *mob);

#endif
