// What an entity is, where it is, and how it looks.

#include "physics/contact.h"
#include "physics/motion.h"
#include "script/bind/bindings.h"

enum { LONGEST_LABEL = 128 };

static int l_id(lua_State *L)
{
    lua_pushinteger(L, (lua_Integer)mw_handle_id(mw_arg_handle(L, 1)));
    return 1;
}

static int l_name(lua_State *L)
{
    lua_pushstring(L, mw_script_of(L)->state->kind_names[mw_handle_kind(mw_arg_handle(L, 1))]);
    return 1;
}

static int l_alive(lua_State *L)
{
    const mw_entities *entities = &mw_script_of(L)->state->entities;
    return mw_push_boolean(L, mw_entities_find_living(entities, mw_arg_handle(L, 1)));
}

static int l_exists(lua_State *L)
{
    const mw_entities *entities = &mw_script_of(L)->state->entities;
    return mw_push_boolean(L, mw_entities_find(entities, mw_arg_handle(L, 1)));
}

static int l_world(lua_State *L)
{
    mw_arg_body(L, 1);
    mw_push_ref(L, mw_script_of(L)->world);
    return 1;
}

static int l_remove(lua_State *L)
{
    mw_check_status(L, mw_state_dismiss(mw_script_of(L)->state, mw_arg_body(L, 1)), MW_QUEUE_LIMIT);
    return 0;
}

static int l_position(lua_State *L)
{
    return mw_push_vector(L, mw_arg_body(L, 1)->position);
}

static int l_eyes(lua_State *L)
{
    return mw_push_vector(L, mw_body_eyes(mw_arg_body(L, 1)));
}

static int l_center(lua_State *L)
{
    return mw_push_vector(L, mw_body_center(mw_arg_body(L, 1)));
}

static int l_size(lua_State *L)
{
    const mw_kind *kind = mw_arg_body(L, 1)->kind;
    lua_pushnumber(L, 2 * kind->half_width);
    lua_pushnumber(L, kind->height);
    return 2;
}

static int l_teleport(lua_State *L)
{
    mw_body *body = mw_arg_body(L, 1);
    int next = 2;
    mw_check_status(L, mw_motion_teleport(mw_script_of(L)->state, body, mw_arg_point(L, &next)),
                    MW_QUEUE_LIMIT);
    return 0;
}

static int l_velocity(lua_State *L)
{
    return mw_push_vector(L, mw_arg_body(L, 1)->velocity);
}

static int l_set_velocity(lua_State *L)
{
    mw_body *body = mw_arg_body(L, 1);
    mw_body_set_velocity(body, mw_arg_vector(L, 2));
    return 0;
}

static int l_add_velocity(lua_State *L)
{
    mw_body *body = mw_arg_body(L, 1);
    mw_body_set_velocity(body, mw_add(body->velocity, mw_arg_vector(L, 2)));
    return 0;
}

static int l_on_ground(lua_State *L)
{
    return mw_push_flag(L, MW_ON_GROUND);
}

static int l_at_wall(lua_State *L)
{
    return mw_push_flag(L, MW_AT_WALL);
}

static int l_fluid(lua_State *L)
{
    const mw_body *body = mw_arg_body(L, 1);
    mw_contact contact = {0};
    if (body->flags & MW_IN_FLUID)
        contact = mw_contact_find(mw_script_of(L)->state, body->kind, mw_body_box(body));
    lua_pushstring(L, contact.fluid ? contact.fluid->view.name : NULL);
    lua_pushnumber(L, contact.depth);
    return 2;
}

static int l_random(lua_State *L)
{
    return mw_push_random(L, 2, &mw_arg_body(L, 1)->random);
}

static int l_triangle(lua_State *L)
{
    mw_body *body = mw_arg_body(L, 1);
    double middle = mw_arg_number(L, 2);
    return mw_push_number(L, mw_random_triangle(&body->random, middle, mw_arg_number(L, 3)));
}

static int l_sound(lua_State *L)
{
    const mw_body *body = mw_arg_body(L, 1);
    const char *name = mw_arg_name(L, 2);
    mw_doubt_name(L, (mw_doubt){.sort = "sound", .word = name, .about = body});
    mw_body_make_sound(mw_script_of(L)->state, body, name);
    return 0;
}

static int l_silent(lua_State *L)
{
    return mw_push_flag(L, MW_SILENT);
}

static int l_set_silent(lua_State *L)
{
    return mw_set_flag(L, MW_SILENT);
}

static int l_lit(lua_State *L)
{
    return mw_push_flag(L, MW_LIT);
}

static int l_set_lit(lua_State *L)
{
    return mw_set_flag(L, MW_LIT);
}

static int l_set_label(lua_State *L)
{
    mw_body *body = mw_arg_body(L, 1);
    mw_check_status(
        L, mw_body_set_label(mw_script_of(L)->state, body, mw_arg_text(L, 2, LONGEST_LABEL)), NULL);
    return 0;
}

static int l_opacity(lua_State *L)
{
    const mw_body *body = mw_arg_body(L, 1);
    return mw_push_number(L, body->flags & MW_HIDDEN ? 0 : mw_extras_of(body)->opacity);
}

static int l_set_opacity(lua_State *L)
{
    mw_body *body = mw_arg_body(L, 1);
    mw_check_status(L, mw_body_set_opacity(mw_script_of(L)->state, body, mw_arg_range(L, 2, 0, 1)),
                    NULL);
    return 0;
}

static int l_rotation(lua_State *L)
{
    return mw_push_number(L, mw_extras_of(mw_arg_body(L, 1))->rotation);
}

static int l_clip(lua_State *L)
{
    lua_pushstring(L, mw_extras_of(mw_arg_body(L, 1))->clip);
    return 1;
}

static int l_animate(lua_State *L)
{
    mw_body *body = mw_arg_body(L, 1);
    const char *clip = lua_isnoneornil(L, 2) ? NULL : mw_arg_name(L, 2);
    mw_need_extras(L, body);
    if (clip)
        mw_doubt_name(L, (mw_doubt){.sort = "clip", .word = clip, .about = body});
    mw_body_show_clip(body, clip, lua_toboolean(L, 3), mw_script_of(L)->state->tick);
    return 0;
}

const luaL_Reg mw_entity_methods[] = {
    {"id", l_id},
    {"name", l_name},
    {"alive", l_alive},
    {"exists", l_exists},
    {"world", l_world},

    {"remove", l_remove},
    {"position", l_position},
    {"eyes", l_eyes},
    {"center", l_center},
    {"size", l_size},
    {"teleport", l_teleport},
    {"velocity", l_velocity},
    {"set_velocity", l_set_velocity},
    {"add_velocity", l_add_velocity},
    {"on_ground", l_on_ground},
    {"at_wall", l_at_wall},
    {"fluid", l_fluid},
    {"random", l_random},
    {"triangle", l_triangle},
    {"sound", l_sound},
    {"silent", l_silent},
    {"set_silent", l_set_silent},
    {"lit", l_lit},
    {"set_lit", l_set_lit},
    {"set_label", l_set_label},
    {"opacity", l_opacity},
    {"set_opacity", l_set_opacity},
    {"rotation", l_rotation},
    {"clip", l_clip},
    {"animate", l_animate},
    {NULL, NULL},
};
