// Launching projectiles, and redirecting them.
#include "physics/ballistics.h"
#include "physics/motion.h"
#include "script/bind/bindings.h"
#include "script/lua/steps.h"
#include "script/program/program.h"

// The options that all take come first.
enum { SPEED, SPREAD, TURN, LEAD, ARC, SHOOTER, HEIGHT = SHOOTER, FORWARD };
static const char *const shoot_options[] = {"speed", "spread", "turn",   "lead",
                                            "arc",   "height", "forward"};
static const char *const launch_options[] = {"speed", "spread", "turn", "lead", "arc", "shooter"};

// Where a shot is to go, and how.
typedef struct course {
    mw_vec3 vector; ///< A direction, or else a place.
    bool is_place;
    const mw_body *target; ///< The entity that the place is, or NULL.
    int options;           ///< The first of those on the stack.
} course;

// Three numbers are a direction, and any other place is one to aim at.
static course arg_course(lua_State *L, int index, const char *const *options, size_t count)
{
    course way = {.is_place = !lua_isnumber(L, index)};
    way.vector = mw_arg_place(L, &index, &way.target);
    way.options = mw_arg_options(L, index, options, count);
    if (!way.is_place &&
        (lua_toboolean(L, way.options + LEAD) || lua_toboolean(L, way.options + ARC)))
        luaL_error(L, "`lead` and `arc` need a place to aim at: an entity or { x, y, z }");
    return way;
}

static double option_lead(lua_State *L, int index)
{
    return lua_isboolean(L, index) ? lua_toboolean(L, index)
                                   : mw_option_amount(L, index, "lead", 0);
}

static mw_arc_choice option_arc(lua_State *L, int index)
{
    static const char *const names[] = {
        [MW_LOW_ARC] = "low", [MW_HIGH_ARC] = "high", [MW_NO_ARC] = "none"};
    if (lua_isnil(L, index))
        return MW_LOW_ARC;
    if (lua_type(L, index) != LUA_TSTRING)
        luaL_error(L, "arc: expected \"low\", \"high\" or \"none\", got %s",
                   luaL_typename(L, index));
    return (mw_arc_choice)mw_arg_choice(L, index, "arc", names, MW_COUNT(names));
}

// Completes a launch that has its start, and its speed and spread by default. Returns false if the
// course is to a place that the shot will not reach.
static bool follow_course(lua_State *L, const mw_kind *kind, const course *way, mw_launch *launch)
{
    const mw_state *state = mw_script_of(L)->state;
    launch->speed = mw_option_amount(L, way->options + SPEED, "speed", launch->speed);
    launch->spread = mw_option_amount(L, way->options + SPREAD, "spread", launch->spread);
    if (!lua_isnil(L, way->options + TURN))
        launch->turn = mw_turn_of_degrees(mw_option_number(L, way->options + TURN, "turn", 0));
    launch->direction = way->vector;
    if (!way->is_place)
        return true;
    mw_aim aim = {.point = way->vector, .arc = option_arc(L, way->options + ARC)};
    double lead = option_lead(L, way->options + LEAD);
    if (way->target) {
        launch->target = way->target->handle;
        aim.point = mw_aim_point(state, launch->from, way->target);
        aim.pace = lead > 0 ? mw_scale(mw_motion_pace(state, way->target), lead) : aim.pace;
    }
    mw_trajectory trajectory = mw_aim_solve(state, kind, launch, &aim);
    mw_lua_charge(L, trajectory.steps);
    launch->direction = trajectory.direction;
    return trajectory.reaches;
}

static int push_launched(lua_State *L, const mw_kind *kind, const course *way, mw_launch launch)
{
    launch.speed = kind->flight.speed;
    launch.spread = kind->flight.spread;
    bool reaches = follow_course(L, kind, way, &launch);
    mw_body *shot;
    mw_check_status(L, mw_projectile_launch(mw_script_of(L)->state, kind, &launch, &shot),
                    MW_ENTITY_LIMIT);
    mw_push_body(L, shot);
    return way->is_place ? 1 + mw_push_boolean(L, reaches) : 1;
}

static const mw_body *option_shooter(lua_State *L)
{
    return lua_isnil(L, -1) ? NULL : mw_arg_mob(L, -1);
}

static int l_shoot(lua_State *L)
{
    const mw_state *state = mw_script_of(L)->state;
    const mw_body *mob = mw_arg_mob(L, 1);
    const mw_kind *kind = mw_arg_kind(L, 2, true);
    course way = arg_course(L, 3, shoot_options, MW_COUNT(shoot_options));
    double muzzle = mob->kind->eye_height - state->rules.projectile.muzzle_drop;
    double height = mw_option_number(L, way.options + HEIGHT, "height", muzzle);
    double forward = mw_option_number(L, way.options + FORWARD, "forward", 0);
    mw_vec3 from = mw_projectile_muzzle(state, mob, height, forward);
    return push_launched(L, kind, &way, (mw_launch){.from = from, .shooter = mob});
}

static int l_redirect(lua_State *L)
{
    mw_body *shot = mw_arg_body(L, 1);
    if (!shot->kind->projectile)
        luaL_error(L, "redirect: a %s is a mob, and this needs a projectile", shot->kind->name);
    course way = arg_course(L, 2, launch_options, MW_COUNT(launch_options));
    mw_launch launch = {.from = shot->position,
                        .speed = sqrt(mw_length_squared(shot->velocity)),
                        .shooter = option_shooter(L)};
    follow_course(L, shot->kind, &way, &launch);
    if (shot->flags & MW_ALIVE)
        mw_projectile_redirect(mw_script_of(L)->state, shot, &launch);
    return mw_push_flag(L, MW_ALIVE);
}

static int l_shooter(lua_State *L)
{
    const mw_body *body = mw_arg_body(L, 1);
    mw_push_entity(L, body->kind->projectile ? body->shooter : 0);
    return 1;
}

const luaL_Reg mw_shot_methods[] = {
    {"shoot", l_shoot},
    {"redirect", l_redirect},
    {"shooter", l_shooter},
    {NULL, NULL},
};

static int l_launch(lua_State *L)
{
    mw_arg_world(L);
    const mw_kind *kind = mw_arg_kind(L, 2, true);
    int next = 3;
    mw_vec3 from = mw_arg_viewpoint(L, &next);
    course way = arg_course(L, next, launch_options, MW_COUNT(launch_options));
    return push_launched(L, kind, &way, (mw_launch){.from = from, .shooter = option_shooter(L)});
}

const luaL_Reg mw_world_shot_methods[] = {
    {"launch", l_launch},
    {NULL, NULL},
};
