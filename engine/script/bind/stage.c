// What passes between a scene and its host: input, the hero, captions, sounds, events and recorded
// values.

#include "script/bind/bindings.h"
#include "script/program/program.h"

enum { LONGEST_CAPTION = 4096 };

// A control that the scene has not bound is never held, so one mob can serve many scenes.
static const mw_input *arg_input(lua_State *L)
{
    static const mw_input released = {0};
    const mw_state *state = mw_arg_world(L);
    const char *name = luaL_checkstring(L, 2);
    for (size_t i = 0; i < state->input_count; i++)
        if (strcmp(state->inputs[i].name, name) == 0)
            return &state->inputs[i];
    const char *known[MW_MAX_CONTROLS];
    for (size_t i = 0; i < state->input_count; i++)
        known[i] = state->inputs[i].name;
    mw_doubt_name(L, (mw_doubt){"control", name, NULL, known, (int)state->input_count});
    return &released;
}

static int l_input(lua_State *L)
{
    return mw_push_amount(L, arg_input(L)->value);
}

static int l_held(lua_State *L)
{
    return mw_push_boolean(L, arg_input(L)->value >= MW_HELD);
}

static int l_pressed(lua_State *L)
{
    return mw_push_boolean(L, arg_input(L)->pressed);
}

static int l_aim(lua_State *L)
{
    const mw_state *state = mw_arg_world(L);
    return state->aiming ? mw_push_vector(L, state->aim) : mw_push_body(L, NULL);
}

static int l_camera(lua_State *L)
{
    mw_arg_world(L);
    lua_pushstring(L, mw_camera_names[mw_script_of(L)->program->scene.camera]);
    return 1;
}

static int l_hero(lua_State *L)
{
    const mw_state *state = mw_arg_world(L);
    return mw_push_body(L, mw_entities_find(&state->entities, state->hero));
}

static int l_set_hero(lua_State *L)
{
    mw_state *state = mw_arg_world(L);
    mw_state_set_hero(state, lua_isnoneornil(L, 2) ? 0 : mw_arg_body(L, 2)->handle);
    return 0;
}

static int l_caption(lua_State *L)
{
    mw_state *state = mw_arg_world(L);
    mw_check_status(L, mw_state_set_caption(state, mw_arg_text(L, 2, LONGEST_CAPTION)), NULL);
    return 0;
}

static int l_sound(lua_State *L)
{
    mw_state *state = mw_arg_world(L);
    mw_event event = {.type = MW_EVENT_SOUND, .name = mw_arg_name(L, 2)};
    int next = 3;
    event.position = mw_arg_point(L, &next);
    mw_doubt_name(L, (mw_doubt){.sort = "sound", .word = event.name});
    mw_state_report(state, event);
    return 0;
}

static mw_entity option_entity(lua_State *L, int index, const char *name)
{
    if (!lua_isnil(L, index) && !lua_islightuserdata(L, index))
        luaL_error(L, "%s: expected an entity, got %s", name, luaL_typename(L, index));
    return lua_isnil(L, index) ? 0 : mw_arg_handle(L, index);
}

static int l_emit(lua_State *L)
{
    static const char *const names[] = {"entity", "other", "amount", "at"};
    mw_state *state = mw_arg_world(L);
    mw_event event = {.type = MW_EVENT_EMIT, .name = mw_arg_name(L, 2)};
    int first = mw_arg_options(L, 3, names, MW_COUNT(names));
    event.entity = option_entity(L, first, names[0]);
    event.other = option_entity(L, first + 1, names[1]);
    event.amount = mw_option_number(L, first + 2, names[2], 0);
    const mw_body *body = mw_entities_find(&state->entities, event.entity);
    if (!mw_option_place(L, first + 3, names[3], &event.position) && body)
        event.position = body->position;
    mw_state_report(state, event);
    return 0;
}

static int l_record(lua_State *L)
{
    mw_state *state = mw_arg_world(L);
    mw_sample sample = {.name = mw_arg_name(L, 2)};
    sample.value = mw_arg_number(L, 3);
    sample.axis = lua_isnoneornil(L, 4) ? "" : mw_arg_name(L, 4);
    mw_check_status(L, mw_state_add_sample(state, sample), "256 series in a tick");
    return 0;
}

const luaL_Reg mw_world_stage_methods[] = {
    {"input", l_input},   {"held", l_held}, {"pressed", l_pressed},   {"aim", l_aim},
    {"camera", l_camera}, {"hero", l_hero}, {"set_hero", l_set_hero}, {"caption", l_caption},
    {"sound", l_sound},   {"emit", l_emit}, {"record", l_record},     {NULL, NULL},
};
