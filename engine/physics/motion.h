/// One tick of a mob's movement.
#ifndef MW_PHYSICS_MOTION_H
#define MW_PHYSICS_MOTION_H

#include "physics/collide.h"
#include "world/state.h"

#include <float.h>

/// What a mob does to move itself.
typedef struct mw_drive {
    mw_vec3 input; ///< In world axes. Its y counts only for those that fly or swim.
    double speed;
} mw_drive;

/// What an input does to a mob where it is: it adds `gain` times itself to the move, and `drag` of
/// that carries over to the next.
typedef struct mw_grip {
    double gain, drag;
} mw_grip;

/// The length of the input of a mob that moves itself. Its speed is also its input, so that counts
/// twice.
MW_INLINE double mw_mob_input(const mw_rules *rules, double speed)
{
    return mw_min(speed * rules->movement.input_scale, 1);
}

MW_INLINE double mw_ground_gain(const mw_rules *rules, double speed, double slip)
{
    return speed * rules->movement.ground_gain / (slip * slip * slip);
}

/// A velocity without the components that are too small to count. A zero loses its sign.
MW_INLINE mw_vec3 mw_motion_settled(const mw_rules *rules, mw_vec3 v)
{
    double least = mw_max(rules->movement.rest_speed, DBL_MIN);
    return (mw_vec3){mw_keep_if(fabs(v.x) >= least, v.x), mw_keep_if(fabs(v.y) >= least, v.y),
                     mw_keep_if(fabs(v.z) >= least, v.z)};
}

/// The velocity that a mob begins its next step with.
MW_INLINE mw_vec3 mw_motion_kept(const mw_rules *rules, const mw_body *mob)
{
    mw_vec3 settled = mw_motion_settled(rules, mob->velocity);
    // A stroke is so weak that one along a diagonal would count for nothing on either axis.
    if (MW_UNLIKELY(mob->flags & MW_IN_FLUID) && mob->flags & MW_WALKING) {
        mw_vec3 level = {mob->velocity.x, 0, mob->velocity.z};
        double least = rules->movement.rest_speed;
        if (mw_length_squared(level) >= least * least)
            settled = (mw_vec3){level.x, settled.y, level.z};
    }
    return settled;
}

MW_INLINE mw_mover mw_mover_of(const mw_state *state, const mw_body *mob)
{
    return (mw_mover){mob->position,
                      mob->kind->half_width,
                      mob->kind->height,
                      mob->attributes[MW_STEP_HEIGHT],
                      mob->flags & MW_ON_GROUND,
                      .plain = state->plain,
                      .among = mw_has_solids(state) ? state : NULL,
                      .mob = mob};
}

mw_grip mw_motion_grip(const mw_state *state, const mw_body *mob, double speed);

/// Zeroes the components named by MW_AXIS_ bits.
MW_INLINE void mw_lock_axes(mw_vec3 *v, unsigned axes)
{
    v->x = axes & MW_AXIS_X ? 0 : v->x;
    v->y = axes & MW_AXIS_Y ? 0 : v->y;
    v->z = axes & MW_AXIS_Z ? 0 : v->z;
}

/// How far a body is likely to go in each tick to come. A mob's velocity is less than that, being
/// what drag has left of its last move. Jumps and falls do not last, and are left out.
mw_vec3 mw_motion_pace(const mw_state *state, const mw_body *body);

/// Jumps, accelerates, collides, and applies gravity and drag. Queues the hits of falls and blocks.
/// The bodies' caches must have been renewed.
void mw_motion_step(mw_state *state, mw_body *mob, const mw_drive *drive);

/// The part of a step that is left for a mob which the host moves: blocks burn it or put it out.
void mw_motion_feel(mw_state *state, mw_body *mob);

/// Puts a mob at a point. If that is on the ground, it rests there as if it always had. It leaves
/// its carrier, and takes along what it carries.
void mw_motion_place(mw_state *state, mw_body *mob, mw_vec3 position);

/// The same for any entity: at once if that is allowed, and otherwise at the next act.
mw_status mw_motion_teleport(mw_state *state, mw_body *body, mw_vec3 position);

/// Sets a mob alight for at least so many ticks, unless it cannot burn.
void mw_motion_ignite(mw_state *state, mw_body *mob, int64_t ticks);

void mw_motion_extinguish(mw_body *mob);

#endif
