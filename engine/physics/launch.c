#include "physics/launch.h"

#include "physics/ballistics.h"
#include "physics/motion.h"
#include "physics/ray.h"

mw_vec3 mw_projectile_muzzle(const mw_state *state, const mw_body *mob, double height,
                             double forward)
{
    mw_vec3 middle = mw_add(mob->position, (mw_vec3){0, mob->kind->height / 2, 0});
    mw_vec3 reach = {mob->facing.x * forward, height - mob->kind->height / 2,
                     mob->facing.z * forward};
    mw_lock_axes(&reach, state->rules.locked_axes & ~(unsigned)MW_AXIS_Y);
    reach = mw_limit(reach, MW_MAX_SPEED_CELLS * state->rules.cell_size);
    mw_ray_hit hit;
    if (mw_ray_cast(&state->terrain, middle, reach, &hit))
        reach = mw_scale(reach, hit.share * 0.999);
    return mw_add(middle, reach);
}

static void set_course(const mw_state *state, mw_body *shot, const mw_launch *launch)
{
    shot->aim = launch->direction;
    mw_lock_axes(&shot->aim, shot->kind->locked_axes);
    shot->aim = mw_normalize(shot->aim);
    if (launch->spread > 0) {
        double half_width = launch->spread * state->rules.projectile.spread;
        shot->aim.x = mw_random_triangle(&shot->random, shot->aim.x, half_width);
        shot->aim.y = mw_random_triangle(&shot->random, shot->aim.y, half_width);
        shot->aim.z = mw_random_triangle(&shot->random, shot->aim.z, half_width);
        mw_lock_axes(&shot->aim, shot->kind->locked_axes);
    }
    shot->velocity = mw_scale(shot->aim, launch->speed);
    shot->facing = mw_heading(shot->aim.x, shot->aim.z, shot->facing);
    shot->target = launch->target;
    if (mw_is_turn(launch->turn))
        shot->turn = launch->turn;
    if (launch->shooter) {
        shot->shooter = launch->shooter->handle;
        shot->team = launch->shooter->team;
    }
}

mw_status mw_projectile_launch(mw_state *state, const mw_kind *kind, const mw_launch *launch,
                               mw_body **out)
{
    mw_status status = mw_state_spawn(state, kind, launch->from, out);
    if (status != MW_OK)
        return status;
    set_course(state, *out, launch);
    state->stats.shots++;
    if (state->immediate)
        mw_state_join(state, *out);
    return MW_OK;
}

void mw_projectile_redirect(mw_state *state, mw_body *shot, const mw_launch *launch)
{
    // One that stopped at a block may lie a hair inside it.
    if (shot->flags & MW_DISMISSED && !shot->struck) {
        mw_vec3 back = mw_scale(mw_normalize(shot->velocity), -MW_SKIN * state->rules.cell_size);
        shot->position = mw_limit(mw_add(shot->position, back), MW_MAX_COORDINATE);
        mw_body_forget(shot);
        mw_state_reindex(state, shot);
    }
    shot->flags &= ~(uint32_t)(MW_DISMISSED | (launch->shooter ? MW_LEFT_SHOOTER : 0));
    shot->age = 0;
    shot->pierced_count = 0;
    set_course(state, shot, launch);
}

void mw_projectile_bat(mw_state *state, mw_body *shot, const mw_body *batter)
{
    if (!mw_projectile_is_battable(shot, batter))
        return;
    mw_launch launch = {
        .from = shot->position,
        .direction = mw_scale(shot->velocity, -1),
        .speed = mw_max(sqrt(mw_length_squared(shot->velocity)), shot->kind->flight.speed),
        .shooter = batter,
    };
    const mw_body *shooter = mw_entities_find_living(&state->entities, shot->shooter);
    if (shooter) {
        mw_aim aim = {.point = mw_aim_point(state, shot->position, shooter), .arc = MW_LOW_ARC};
        mw_trajectory trajectory = mw_aim_solve(state, shot->kind, &launch, &aim);
        mw_allowance_spend(&state->allowance, trajectory.steps);
        launch.direction = trajectory.direction;
        launch.target = shooter->handle;
    }
    mw_projectile_redirect(state, shot, &launch);
}
