// Journeys, and asking where a mob can go.
#include "ai/controls.h"
#include "nav/plan.h"
#include "nav/spots.h"
#include "script/bind/bindings.h"

static mw_navigator *navigator_of(lua_State *L)
{
    return &mw_script_of(L)->ai->navigator;
}

static int push_status(lua_State *L, const mw_body *mob)
{
    mw_journey_status status = mw_journey_status_of(navigator_of(L), mob);
    lua_pushstring(L, mw_journey_status_names[status]);
    if (status != MW_JOURNEY_FAILED)
        return 1;
    lua_pushstring(L, mw_failure_names[mw_journey_of(navigator_of(L), mob)->failure]);
    return 2;
}

// A bare speed spares a caller from building a table every tick.
mw_order mw_arg_order(lua_State *L, const mw_body *mob)
{
    static const char *const names[] = {"speed", "within", "avoid"};
    const mw_body *target;
    int next = 2;
    mw_vec3 point = mw_arg_place(L, &next, &target);
    mw_order order = mw_order_default(mw_script_of(L)->state, mob, target, point);
    if (lua_type(L, next) == LUA_TNUMBER) {
        order.speed = mw_arg_amount(L, next);
    } else if (lua_gettop(L) >= next) {
        int first = mw_arg_options(L, next, names, MW_COUNT(names));
        order.speed = mw_option_amount(L, first, "speed", order.speed);
        order.within = mw_option_amount(L, first + 1, "within", order.within);
        order.avoids = lua_isnil(L, first + 2) || lua_toboolean(L, first + 2);
    }
    return order;
}

static int l_navigate_to(lua_State *L)
{
    mw_ai *ai = mw_script_of(L)->ai;
    mw_body *mob = mw_arg_mob(L, 1);
    mw_order order = mw_arg_order(L, mob);
    if (!mw_controls_obey(ai, mob, MW_ORDER_MOVE)) {
        lua_pushstring(L, mw_journey_status_names[MW_JOURNEY_FAILED]);
        lua_pushliteral(L, MW_HELD_BY_ANOTHER);
        return 2;
    }
    mw_check_status(
        L, mw_journey_start(ai->state, &ai->navigator, mob, order, mw_ai_commander(ai, mob)), NULL);
    return push_status(L, mob);
}

static int l_navigation(lua_State *L)
{
    return push_status(L, mw_arg_mob(L, 1));
}

static int l_path_complete(lua_State *L)
{
    const mw_body *mob = mw_arg_mob(L, 1);
    if (mw_journey_status_of(navigator_of(L), mob) != MW_JOURNEY_MOVING)
        return mw_push_body(L, NULL);
    return mw_push_boolean(L, !mw_journey_of(navigator_of(L), mob)->partial);
}

static void append_point(void *context, mw_vec3 point)
{
    lua_State *L = context;
    mw_push_place(L, point);
    lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
}

static int l_path(lua_State *L)
{
    mw_ai *ai = mw_script_of(L)->ai;
    const mw_body *mob = mw_arg_mob(L, 1);
    lua_newtable(L);
    if (mw_journey_status_of(navigator_of(L), mob) == MW_JOURNEY_MOVING)
        mw_plan_each_point(ai->state, &ai->navigator, mob, append_point, L);
    return 1;
}

static int l_can_reach(lua_State *L)
{
    mw_ai *ai = mw_script_of(L)->ai;
    const mw_body *mob = mw_arg_mob(L, 1);
    mw_order order = mw_arg_order(L, mob);
    return mw_push_boolean(L, mw_plan_can_reach(ai->state, &ai->navigator, mob, &order));
}

static int l_random_spot(lua_State *L)
{
    static const char *const names[] = {"vertical", "toward", "away", "block"};
    mw_ai *ai = mw_script_of(L)->ai;
    mw_body *mob = mw_arg_mob(L, 1);
    mw_spot_request request = {.radius = mw_arg_range(L, 2, 0, MW_MAX_COORDINATE)};
    int first = mw_arg_options(L, 3, names, MW_COUNT(names));
    mw_vec3 toward, away, point;
    request.vertical = mw_option_amount(L, first, "vertical", request.radius);
    request.toward = mw_option_place(L, first + 1, "toward", &toward);
    request.away = mw_option_place(L, first + 2, "away", &away);
    request.block = lua_isnil(L, first + 3) ? -1 : mw_arg_block(L, first + 3);
    if (!mw_spot_find(ai->state, &ai->navigator.search, mob, &request, &point))
        return mw_push_body(L, NULL);
    return mw_push_vector(L, point);
}

const luaL_Reg mw_navigation_methods[] = {
    {"navigate_to", l_navigate_to},
    {"navigation", l_navigation},
    {"path_complete", l_path_complete},
    {"path", l_path},
    {"can_reach", l_can_reach},
    {"random_spot", l_random_spot},
    {NULL, NULL},
};
