// Moving by weighted urges.
#include "nav/steering.h"

#include "ai/controls.h"
#include "script/bind/bindings.h"

#define FASTEST 1e6
#define RADIUS_CELLS 4.0
#define EVADE_RADII 3.0

enum {
    SEPARATION,
    ALIGNMENT,
    COHESION,
    CRUISE,
    PURSUIT,
    EVASION,
    PURSUE,
    EVADE,
    RADIUS,
    EVADE_RADIUS,
    AREA,
    FLOCK,
    SPEED
};

static const char *const names[] = {"separation", "alignment", "cohesion", "cruise", "pursuit",
                                    "evasion",    "pursue",    "evade",    "radius", "evade_radius",
                                    "area",       "flock",     "speed"};

static double read_amount(lua_State *L, int first, int field, double fallback, double least,
                          double most)
{
    double amount = mw_option_amount(L, first + field, names[field], fallback);
    if (amount < least || amount > most)
        luaL_error(L, "%s: expected a number from %f to %f", names[field], least, most);
    return amount;
}

static double read_weight(lua_State *L, int first, int field, double fallback)
{
    return read_amount(L, first, field, fallback, 0, MW_HEAVIEST_URGE);
}

static mw_attraction read_attraction(lua_State *L, int first, int place, int weight)
{
    mw_attraction thing = {.weight = read_weight(L, first, weight, 1)};
    if (lua_islightuserdata(L, first + place))
        thing.entity = mw_arg_handle(L, first + place);
    else if (!lua_toboolean(L, first + place))
        thing.weight = 0;
    else
        mw_option_place(L, first + place, names[place], &thing.point);
    return thing;
}

static mw_box read_area(lua_State *L, int index)
{
    mw_vec3 corners[2] = {{0, 0, 0}, {0, 0, 0}};
    for (int i = 0; i < 2; i++)
        if (!lua_istable(L, index) || lua_rawgeti(L, index, i + 1) != LUA_TTABLE ||
            !mw_read_place_table(L, lua_gettop(L), &corners[i]))
            luaL_error(L, "area: expected two corners, as { { x, y, z }, { x, y, z } }");
    return mw_box_between(corners[0], corners[1]);
}

static int l_steer(lua_State *L)
{
    static const char *const flocks[] = {"kind", "team"};
    mw_ai *ai = mw_script_of(L)->ai;
    mw_body *mob = mw_arg_mob(L, 1);
    luaL_checktype(L, 2, LUA_TTABLE);
    luaL_checkstack(L, MW_COUNT(names) + LUA_MINSTACK, NULL);
    int first = mw_arg_options(L, 2, names, MW_COUNT(names));
    mw_urges urges = {0};
    urges.separation = read_weight(L, first, SEPARATION, 0);
    urges.alignment = read_weight(L, first, ALIGNMENT, 0);
    urges.cohesion = read_weight(L, first, COHESION, 0);
    urges.cruise = read_weight(L, first, CRUISE, 0);
    urges.pursuit = read_attraction(L, first, PURSUE, PURSUIT);
    urges.evasion = read_attraction(L, first, EVADE, EVASION);
    urges.radius = read_amount(L, first, RADIUS, RADIUS_CELLS * ai->state->rules.cell_size,
                               MW_MIN_BODY_SIZE, MW_LARGEST_NUMBER);
    urges.evade_radius =
        mw_option_amount(L, first + EVADE_RADIUS, names[EVADE_RADIUS], EVADE_RADII * urges.radius);
    urges.has_area = !lua_isnil(L, first + AREA);
    if (urges.has_area)
        urges.area = read_area(L, first + AREA);
    if (!lua_isnil(L, first + FLOCK)) {
        lua_pushvalue(L, first + FLOCK);
        urges.by_team = mw_arg_choice(L, -1, "flock", flocks, MW_COUNT(flocks));
    }
    double speed = read_amount(L, first, SPEED, 1, 0, FASTEST);
    if (!mw_controls_obey(ai, mob, MW_ORDER_MOVE))
        return 0;
    mw_check_status(
        L,
        mw_steering_start(ai->state, &ai->navigator, mob, &urges, speed, mw_ai_commander(ai, mob)),
        NULL);
    return 0;
}

static int l_flockmates(lua_State *L)
{
    const mw_body *mob = mw_arg_mob(L, 1);
    if (mob->move_mode == MW_MOVE_STEER)
        lua_pushinteger(L, mw_steering_of(&mw_script_of(L)->ai->navigator, mob)->flockmates);
    else
        lua_pushnil(L);
    return 1;
}

const luaL_Reg mw_steering_methods[] = {
    {"steer", l_steer},
    {"flockmates", l_flockmates},
    {NULL, NULL},
};
