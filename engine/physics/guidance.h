/// Projectiles that turn, and that home on a target. Both keep the shot's speed.
#ifndef MW_PHYSICS_GUIDANCE_H
#define MW_PHYSICS_GUIDANCE_H

#include "world/state.h"

/// Turns a vector as yaw does; or in a world that is seen from the side, from ahead toward up.
MW_INLINE mw_vec3 mw_guide_rotate(mw_vec3 v, mw_vec2 turn, unsigned locked_axes)
{
    double cosine = turn.x, sine = turn.z;
    if (MW_UNLIKELY(locked_axes & MW_AXIS_Z))
        return (mw_vec3){v.x * cosine - v.y * sine, v.x * sine + v.y * cosine, v.z};
    if (MW_UNLIKELY(locked_axes & MW_AXIS_X))
        return (mw_vec3){v.x, v.z * sine + v.y * cosine, v.z * cosine - v.y * sine};
    return (mw_vec3){v.x * cosine - v.z * sine, v.y, v.x * sine + v.z * cosine};
}

/// Turns a shot toward its target. If it has none, it may look for one.
void mw_guide_home(mw_state *state, mw_body *shot);

#endif
