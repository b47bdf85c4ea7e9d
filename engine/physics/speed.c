#include "physics/speed.h"

#include "physics/caution.h"

double mw_motion_top_speed(const mw_state *state, const mw_body *mob, double speed)
{
    if (state->rules.movement.direct)
        return speed;
    mw_grip grip = mw_motion_grip(state, mob, speed);
    return mw_mob_input(&state->rules, speed) * grip.gain * mw_caution_coast(grip);
}

mw_vec3 mw_motion_of(const mw_state *state, const mw_body *mob)
{
    const mw_rules *rules = &state->rules;
    if (!(mob->flags & MW_WALKING))
        return (mw_vec3){0, 0, 0};
    if (mob->flags & MW_DRIVEN)
        return mob->velocity;
    // Walking is no part of `velocity` under direct rules. Under others, drag has had its share.
    if (rules->movement.direct && mob->move_mode == MW_MOVE_STEER)
        return mw_scale(mob->move_point, mob->move_modifier * mob->attributes[MW_SPEED]);
    if (rules->movement.direct)
        return mw_scale((mw_vec3){mob->facing.x, 0, mob->facing.z}, mob->attributes[MW_SPEED]);
    return mw_scale(mob->velocity,
                    1 / mw_max(rules->movement.drag * rules->movement.slipperiness, 0.25));
}
