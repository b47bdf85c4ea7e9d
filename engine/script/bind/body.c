// Changing an entity's size and sprite, and what carries it.
#include "physics/carry.h"
#include "physics/room.h"
#include "physics/solid.h"
#include "script/bind/bindings.h"
#include "world/commands.h"

static int l_set_size(lua_State *L)
{
    mw_state *state = mw_script_of(L)->state;
    mw_body *mob = mw_arg_mob(L, 1);
    double largest = MW_MAX_BODY_CELLS * state->rules.cell_size;
    mw_size size = {0};
    if (!lua_isnoneornil(L, 2)) {
        size.width = mw_arg_range(L, 2, MW_MIN_BODY_SIZE, largest);
        size.height = mw_arg_range(L, 3, MW_MIN_BODY_SIZE, largest);
    }
    bool fits;
    mw_check_status(L, mw_order_resize(state, mob, size, &fits), MW_QUEUE_LIMIT);
    return mw_push_boolean(L, fits);
}

static int l_sprite(lua_State *L)
{
    lua_pushstring(L, mw_body_sprite(mw_arg_body(L, 1)));
    return 1;
}

static int l_set_sprite(lua_State *L)
{
    mw_body *body = mw_arg_body(L, 1);
    const char *name = lua_isnoneornil(L, 2) ? NULL : mw_arg_name(L, 2);
    if (name)
        mw_doubt_name(L, (mw_doubt){.sort = "sprite", .word = name});
    mw_check_status(L, mw_body_set_sprite(mw_script_of(L)->state, body, name), NULL);
    return 0;
}

static int l_attach(lua_State *L)
{
    static const char *const names[] = {"left", "up", "ahead", "turns"};
    mw_state *state = mw_script_of(L)->state;
    mw_body *body = mw_arg_body(L, 1);
    const mw_body *carrier = mw_arg_body(L, 2);
    luaL_argcheck(L, !mw_is_borne_by(state, carrier, body), 2, "an entity cannot carry itself");
    int first = mw_arg_options(L, 3, names, MW_COUNT(names));
    mw_attachment attachment = {.carrier = carrier->handle};
    attachment.offset.x = mw_option_number(L, first, names[0], 0);
    attachment.offset.y = mw_option_number(L, first + 1, names[1], 0);
    attachment.offset.z = mw_option_number(L, first + 2, names[2], 0);
    attachment.offset = mw_limit(attachment.offset, MW_MAX_COORDINATE);
    if (!lua_isnil(L, first + 3) && !lua_isboolean(L, first + 3))
        return luaL_error(L, "turns: expected true or false");
    attachment.flags =
        (lua_isnil(L, first + 1) ? MW_ATTACH_AT_USUAL_HEIGHT : 0) |
        (lua_isnil(L, first + 3) || lua_toboolean(L, first + 3) ? MW_ATTACH_TURNS : 0);
    mw_check_status(L, mw_order_attach(state, body, attachment), MW_QUEUE_LIMIT);
    return 0;
}

static int l_detach(lua_State *L)
{
    mw_body *body = mw_arg_body(L, 1);
    mw_check_status(L, mw_order_attach(mw_script_of(L)->state, body, (mw_attachment){0}),
                    MW_QUEUE_LIMIT);
    return 0;
}

static int l_carrier(lua_State *L)
{
    return mw_push_body(L, mw_carrier_of(mw_script_of(L)->state, mw_arg_body(L, 1)));
}

static int l_attached(lua_State *L)
{
    mw_state *state = mw_script_of(L)->state;
    const mw_body *body = mw_first_attached(state, mw_arg_body(L, 1));
    state->found.count = 0;
    for (; body; body = mw_next_attached(state, body))
        if (!mw_keyed_push(state->memory, &state->found, body->handle, body->handle))
            mw_check_status(L, MW_ERR_MEMORY, NULL);
    mw_sort(&state->found);
    return mw_push_found(L);
}

static int l_standing_on(lua_State *L)
{
    const mw_body *mob = mw_arg_mob(L, 1);
    bool stands = (mob->flags & (MW_ON_GROUND | MW_ATTACHED)) == MW_ON_GROUND;
    return mw_push_body(L, stands ? mw_solid_under(mw_script_of(L)->state, mob) : NULL);
}

const luaL_Reg mw_body_methods[] = {
    {"set_size", l_set_size}, {"sprite", l_sprite},           {"set_sprite", l_set_sprite},
    {"attach", l_attach},     {"detach", l_detach},           {"carrier", l_carrier},
    {"attached", l_attached}, {"standing_on", l_standing_on}, {NULL, NULL},
};
