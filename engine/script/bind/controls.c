// Moving, looking and jumping.
#include "ai/controls.h"
#include "physics/ladder.h"
#include "physics/safety.h"
#include "script/bind/bindings.h"

#define FASTEST 1e6

MW_INLINE double opt_modifier(lua_State *L, int index, double fallback)
{
    return lua_gettop(L) < index || lua_isnil(L, index) ? fallback
                                                        : mw_arg_range(L, index, 0, FASTEST);
}

static int l_move_toward(lua_State *L)
{
    mw_body *mob = mw_arg_mob(L, 1);
    const mw_body *other;
    int next = 2;
    mw_vec3 point = mw_arg_place(L, &next, &other);
    mw_controls_move(mw_script_of(L)->ai, mob, MW_MOVE_TOWARD, point, opt_modifier(L, next, 1));
    return 0;
}

static int l_strafe(lua_State *L)
{
    mw_script *script = mw_script_of(L);
    mw_body *mob = mw_arg_mob(L, 1);
    double forward = mw_arg_number(L, 2), left = mw_arg_number(L, 3);
    mw_controls_move(script->ai, mob, MW_MOVE_STRAFE, (mw_vec3){left, 0, forward},
                     opt_modifier(L, 4, script->state->rules.movement.strafe_modifier));
    return 0;
}

static int l_walk(lua_State *L)
{
    mw_body *mob = mw_arg_mob(L, 1);
    double x = mw_arg_number(L, 2), z = mw_arg_number(L, 3);
    mw_controls_walk(mw_script_of(L)->ai, mob, (mw_vec2){x, z}, lua_toboolean(L, 4));
    return 0;
}

static bool obeys(lua_State *L, const mw_body *mob)
{
    return mw_controls_obey(mw_script_of(L)->ai, mob, MW_ORDER_MOVE);
}

static int l_halt(lua_State *L)
{
    mw_body *mob = mw_arg_mob(L, 1);
    if (obeys(L, mob))
        mw_controls_halt(mw_script_of(L)->ai, mob);
    return 0;
}

static int l_jump(lua_State *L)
{
    mw_controls_jump(mw_arg_mob(L, 1));
    return 0;
}

static int l_climb(lua_State *L)
{
    mw_body *mob = mw_arg_mob(L, 1);
    double rate = mw_arg_number(L, 2);
    if (obeys(L, mob))
        mw_ladder_climb(mw_script_of(L)->state, mob, rate);
    return 0;
}

static int l_drop(lua_State *L)
{
    mw_body *mob = mw_arg_mob(L, 1);
    return mw_push_boolean(L, obeys(L, mob) && mw_ladder_drop(mw_script_of(L)->state, mob));
}

static int l_on_ladder(lua_State *L)
{
    return mw_push_boolean(L, mw_ladder_is_held(mw_arg_mob(L, 1)));
}

static int l_in_hazard(lua_State *L)
{
    return mw_push_boolean(L, mw_is_in_hazard(mw_script_of(L)->state, mw_arg_mob(L, 1)));
}

static int l_is_safe_at(lua_State *L)
{
    const mw_body *mob = mw_arg_mob(L, 1), *other;
    int next = 2;
    mw_vec3 point = mw_arg_place(L, &next, &other);
    return mw_push_boolean(L, mw_is_safe_at(mw_script_of(L)->state, mob, point));
}

static int l_lands_safely(lua_State *L)
{
    const mw_body *mob = mw_arg_mob(L, 1);
    return mw_push_boolean(L, mw_lands_safely(mw_script_of(L)->state, mob, mw_arg_vector(L, 2)));
}

// Goals pass the same limits tick after tick, so the last is kept to save a sine and a cosine.
MW_INLINE mw_arc opt_arc(lua_State *L, int index, int which, mw_arc fallback)
{
    mw_script *script = mw_script_of(L);
    int is_number;
    double degrees = lua_tonumberx(L, index, &is_number);
    if (!is_number && lua_isnoneornil(L, index))
        return fallback;
    if (MW_UNLIKELY(!is_number || degrees != script->last_arcs[which].degrees)) {
        script->last_arcs[which].arc = mw_arc_of_degrees(mw_arg_amount(L, index));
        script->last_arcs[which].degrees = degrees;
    }
    return script->last_arcs[which].arc;
}

static int l_look_at(lua_State *L)
{
    mw_script *script = mw_script_of(L);
    mw_body *mob = mw_arg_mob(L, 1);
    const mw_body *other;
    int next = 2;
    mw_vec3 point = mw_arg_place(L, &next, &other);
    mw_arc yaw = script->state->rules.look_yaw, pitch = script->state->rules.look_pitch;
    if (lua_gettop(L) >= next) {
        yaw = opt_arc(L, next, 0, yaw);
        pitch = opt_arc(L, next + 1, 1, pitch);
    }
    mw_controls_look(script->ai, mob, other ? mw_body_eyes(other) : point, yaw, pitch);
    return 0;
}

static int l_face(lua_State *L)
{
    mw_body *body = mw_arg_body(L, 1);
    const mw_body *other;
    int next = 2;
    mw_vec3 point = mw_arg_place(L, &next, &other);
    mw_controls_face_point(mw_script_of(L)->ai, body, other ? mw_body_eyes(other) : point);
    return 0;
}

static int l_facing(lua_State *L)
{
    mw_vec2 facing = mw_arg_body(L, 1)->facing;
    lua_pushnumber(L, facing.x);
    lua_pushnumber(L, facing.z);
    return 2;
}

static int l_set_facing(lua_State *L)
{
    mw_body *body = mw_arg_body(L, 1);
    double x = mw_arg_number(L, 2);
    mw_controls_turn(mw_script_of(L)->ai, body, mw_heading(x, mw_arg_number(L, 3), body->facing));
    return 0;
}

static int l_yaw(lua_State *L)
{
    return mw_push_number(L, mw_yaw_of_heading(mw_arg_body(L, 1)->facing));
}

static int l_set_yaw(lua_State *L)
{
    mw_body *body = mw_arg_body(L, 1);
    mw_controls_turn(mw_script_of(L)->ai, body, mw_heading_of_yaw(fmod(mw_arg_number(L, 2), 360)));
    return 0;
}

static int l_head(lua_State *L)
{
    const mw_body *mob = mw_arg_mob(L, 1);
    lua_pushnumber(L, mw_yaw_of_heading(mob->head));
    lua_pushnumber(L, mw_yaw_of_heading(mob->pitch));
    return 2;
}

const luaL_Reg mw_control_methods[] = {
    {"move_toward", l_move_toward},
    {"strafe", l_strafe},
    {"walk", l_walk},
    {"halt", l_halt},
    {"jump", l_jump},
    {"climb", l_climb},
    {"drop", l_drop},
    {"on_ladder", l_on_ladder},
    {"in_hazard", l_in_hazard},
    {"is_safe_at", l_is_safe_at},
    {"lands_safely", l_lands_safely},
    {"look_at", l_look_at},
    {"face", l_face},
    {"facing", l_facing},
    {"set_facing", l_set_facing},
    {"yaw", l_yaw},
    {"set_yaw", l_set_yaw},
    {"head", l_head},
    {NULL, NULL},
};
