// Targets, sight and queries.
#include "physics/ray.h"
#include "script/bind/bindings.h"
#include "script/lua/steps.h"
#include "world/facing_box.h"

static int l_target(lua_State *L)
{
    return mw_push_body(L, mw_body_target(&mw_script_of(L)->state->entities, mw_arg_body(L, 1)));
}

static int l_set_target(lua_State *L)
{
    mw_body *body = mw_arg_body(L, 1);
    mw_body_set_target(body, lua_toboolean(L, 2) ? mw_arg_handle(L, 2) : 0);
    return 0;
}

static int l_can_see(lua_State *L)
{
    mw_state *state = mw_script_of(L)->state;
    const mw_body *body = mw_arg_body(L, 1), *other;
    int next = 2;
    mw_vec3 point = mw_arg_place(L, &next, &other);
    if (MW_UNLIKELY(lua_gettop(L) >= next) && !lua_isnil(L, next)) {
        mw_cone cone =
            mw_cone_of(&state->rules, body, mw_cone_cosine(mw_arg_range(L, next, 0, 360)));
        if (!mw_cone_meets(&cone, point, other ? other->kind->height : 0))
            return mw_push_boolean(L, false);
    }
    return mw_push_boolean(L, other ? mw_can_see(state, body, other)
                                    : mw_ray_is_clear(state, mw_body_eyes(body), point));
}

static int l_gaze(lua_State *L)
{
    return mw_push_vector(L, mw_body_gaze(&mw_script_of(L)->state->rules, mw_arg_body(L, 1)));
}

static int l_show_cone(lua_State *L)
{
    mw_body *mob = mw_arg_mob(L, 1);
    mw_shown_cone cone = {0};
    if (!lua_isnoneornil(L, 2)) {
        cone.degrees = (float)mw_arg_range(L, 2, 0, 360);
        cone.range = (float)mw_arg_range(L, 3, 0, MW_MAX_COORDINATE);
        cone.colour = mw_arg_colour(L, 4);
    }
    mw_check_status(L, mw_body_show_cone(mw_script_of(L)->state, mob, cone), NULL);
    return 0;
}

static int l_distance_to(lua_State *L)
{
    const mw_body *body = mw_arg_body(L, 1), *other;
    int next = 2;
    mw_vec3 point = mw_arg_place(L, &next, &other);
    return mw_push_number(L, sqrt(mw_distance_squared(body->position, point)));
}

static double arg_radius(lua_State *L, int index)
{
    return mw_arg_range(L, index, 0, INFINITY);
}

static int push_nearest(lua_State *L, mw_vec3 point, int index, const mw_body *asker)
{
    double radius = arg_radius(L, index);
    mw_filter filter = mw_arg_filter(L, index + 1, asker, NULL);
    uint64_t steps = mw_query_steps(L);
    const mw_body *nearest = mw_query_nearest(mw_script_of(L)->state, point, radius, &filter);
    mw_charge_queries(L, steps);
    return mw_push_body(L, nearest);
}

static int push_nearby(lua_State *L, mw_vec3 point, int index, const mw_body *asker)
{
    double radius = arg_radius(L, index);
    mw_filter filter = mw_arg_filter(L, index + 1, asker, NULL);
    uint64_t steps = mw_query_steps(L);
    mw_query_radius(mw_script_of(L)->state, point, radius, &filter);
    mw_charge_queries(L, steps);
    return mw_push_found(L);
}

static int push_in_box(lua_State *L, mw_box box, int index)
{
    mw_filter filter = mw_arg_filter(L, index, NULL, NULL);
    uint64_t steps = mw_query_steps(L);
    mw_query_box(mw_script_of(L)->state, box, &filter);
    mw_charge_queries(L, steps);
    return mw_push_found(L);
}

static int l_nearest(lua_State *L)
{
    const mw_body *body = mw_arg_body(L, 1);
    return push_nearest(L, body->position, 2, body);
}

static int l_nearby(lua_State *L)
{
    const mw_body *body = mw_arg_body(L, 1);
    return push_nearby(L, body->position, 2, body);
}

// What a box leaves out is as the mob's own box.
static mw_facing_box arg_facing_box(lua_State *L, int index, const mw_body *mob)
{
    static const char *const names[] = {"ahead", "behind", "side", "bottom", "top"};
    double half = mob->kind->half_width;
    int top = lua_gettop(L);
    lua_pushvalue(L, index);
    int first = mw_arg_options(L, top + 1, names, MW_COUNT(names));
    mw_facing_box box;
    box.ahead = mw_option_number(L, first, names[0], half);
    box.behind = mw_option_number(L, first + 1, names[1], half);
    box.side = mw_option_amount(L, first + 2, names[2], half);
    box.bottom = mw_option_number(L, first + 3, names[3], 0);
    box.top = mw_option_number(L, first + 4, names[4], mob->kind->height);
    lua_settop(L, top);
    return box;
}

static int l_in_box(lua_State *L)
{
    const mw_body *mob = mw_arg_mob(L, 1);
    luaL_checktype(L, 2, LUA_TTABLE);
    mw_facing_box box = arg_facing_box(L, 2, mob);
    mw_filter filter = mw_arg_filter(L, 3, mob, NULL);
    uint64_t steps = mw_query_steps(L);
    mw_query_facing_box(mw_script_of(L)->state, mob, &box, &filter);
    mw_charge_queries(L, steps);
    return mw_push_found(L);
}

static int l_touches(lua_State *L)
{
    const mw_body *mob = mw_arg_mob(L, 1), *other = mw_arg_body(L, 2);
    if (lua_gettop(L) < 3)
        return mw_push_boolean(L, mw_box_overlaps(mw_body_box(mob), mw_entity_box(other)));
    mw_facing_box box = arg_facing_box(L, 3, mob);
    return mw_push_boolean(L,
                           mw_facing_box_touches(&mw_script_of(L)->state->rules, mob, &box, other));
}

const luaL_Reg mw_sense_methods[] = {
    {"target", l_target},   {"set_target", l_set_target},
    {"can_see", l_can_see}, {"distance_to", l_distance_to},
    {"nearest", l_nearest}, {"nearby", l_nearby},
    {"in_box", l_in_box},   {"touches", l_touches},
    {"gaze", l_gaze},       {"show_cone", l_show_cone},
    {NULL, NULL},
};

static int l_world_nearest(lua_State *L)
{
    mw_arg_world(L);
    int next = 2;
    mw_vec3 point = mw_arg_point(L, &next);
    return push_nearest(L, point, next, NULL);
}

static int l_world_nearby(lua_State *L)
{
    mw_arg_world(L);
    int next = 2;
    mw_vec3 point = mw_arg_point(L, &next);
    return push_nearby(L, point, next, NULL);
}

static int l_world_in_box(lua_State *L)
{
    mw_arg_world(L);
    const mw_body *body;
    int next = 2;
    mw_vec3 corner = mw_arg_place(L, &next, &body);
    mw_box box = mw_box_between(corner, mw_arg_place(L, &next, &body));
    return push_in_box(L, box, next);
}

static int l_entities(lua_State *L)
{
    static const mw_vec3 far = {2 * MW_MAX_COORDINATE, 2 * MW_MAX_COORDINATE,
                                2 * MW_MAX_COORDINATE};
    mw_arg_world(L);
    return push_in_box(L, (mw_box){mw_scale(far, -1), far}, 2);
}

static int l_entity(lua_State *L)
{
    mw_state *state = mw_arg_world(L);
    uint64_t id = (uint64_t)luaL_checkinteger(L, 2);
    if (state->plain || state->entities.directory.count == 0)
        mw_lua_charge(L, (double)mw_entities_slots(&state->entities));
    return mw_push_body(L, mw_entities_find_id(&state->entities, state->memory, id, state->plain));
}

static int l_projectiles(lua_State *L)
{
    mw_state *state = mw_arg_world(L);
    state->found.count = 0;
    MW_EACH_PROJECTILE (shot, &state->entities)
        if (shot->flags & MW_ALIVE &&
            !mw_keyed_push(state->memory, &state->found, shot->handle, shot->handle))
            mw_check_status(L, MW_ERR_MEMORY, NULL);
    mw_sort(&state->found);
    return mw_push_found(L);
}

const luaL_Reg mw_world_query_methods[] = {
    {"nearest", l_world_nearest},
    {"nearby", l_world_nearby},
    {"in_box", l_world_in_box},
    {"entities", l_entities},
    {"projectiles", l_projectiles},
    {"entity", l_entity},
    {NULL, NULL},
};
