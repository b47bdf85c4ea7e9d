// The notes and shapes that scripts leave for the inspector. A script must not be able to tell
// whether anyone is looking, so arguments are checked either way and nothing is returned.
#include "script/bind/bindings.h"
#include "script/stdlib/show.h"

// Appends the arguments from `first` on, with spaces between.
static void show_arguments(lua_State *L, int first, char *buffer, size_t size)
{
    for (int i = first; i <= lua_gettop(L); i++) {
        mw_append_cut(buffer, size, i > first ? " " : "");
        mw_show_plainly(L, i, buffer, size);
    }
}

static int l_note(lua_State *L)
{
    mw_script *script = mw_script_of(L);
    const mw_body *mob = mw_arg_mob(L, 1);
    if (script->observer->on) {
        char text[MW_NOTE_SIZE] = "";
        show_arguments(L, 2, text, sizeof text);
        mw_observe_note(script->observer, script->state, mob, mw_ai_commander(script->ai, mob),
                        text);
    }
    return 0;
}

static mw_vec3 arg_place(lua_State *L, int *next)
{
    const mw_body *body;
    return mw_arg_place(L, next, &body);
}

// Finishes a shape with the colour at `index`.
static int draw(lua_State *L, const mw_body *mob, mw_shape *shape, int index)
{
    mw_script *script = mw_script_of(L);
    shape->colour = mw_arg_colour(L, index);
    if (script->observer->on)
        mw_observe_shape(script->observer, script->state, mob, mw_ai_commander(script->ai, mob),
                         shape);
    return 0;
}

static int draw_between(lua_State *L, mw_shape_type type)
{
    const mw_body *mob = mw_arg_mob(L, 1);
    int next = 2;
    mw_shape shape = {.type = type, .from = arg_place(L, &next)};
    shape.to = arg_place(L, &next);
    return draw(L, mob, &shape, next);
}

static int l_draw_line(lua_State *L)
{
    return draw_between(L, MW_SHAPE_LINE);
}

static int l_draw_box(lua_State *L)
{
    return draw_between(L, MW_SHAPE_BOX);
}

static int l_draw_circle(lua_State *L)
{
    const mw_body *mob = mw_arg_mob(L, 1);
    int next = 2;
    mw_shape shape = {.type = MW_SHAPE_CIRCLE, .from = arg_place(L, &next)};
    shape.radius = mw_arg_amount(L, next);
    return draw(L, mob, &shape, next + 1);
}

static int l_draw_text(lua_State *L)
{
    const mw_body *mob = mw_arg_mob(L, 1);
    int next = 2;
    mw_shape shape = {.type = MW_SHAPE_TEXT, .from = arg_place(L, &next)};
    luaL_checkany(L, next);
    if (mw_script_of(L)->observer->on)
        mw_show_plainly(L, next, shape.text, sizeof shape.text);
    return draw(L, mob, &shape, next + 1);
}

const luaL_Reg mw_note_methods[] = {
    {"note", l_note},           {"draw_line", l_draw_line},
    {"draw_box", l_draw_box},   {"draw_circle", l_draw_circle},
    {"draw_text", l_draw_text}, {NULL, NULL},
};
