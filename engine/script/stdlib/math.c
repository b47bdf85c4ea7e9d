// The functions of `math` whose results the C library does not pin down.
#include "base/maths.h"
#include "script/stdlib/library.h"
#include "script/vm/arguments.h"

// It keeps the sign of a zero, as C's does.
static double sine(double angle)
{
    return angle == 0 ? angle : mw_sin(angle);
}

static int l_sin(lua_State *L)
{
    return mw_push_number(L, sine(luaL_checknumber(L, 1)));
}

static int l_cos(lua_State *L)
{
    return mw_push_number(L, mw_cos(luaL_checknumber(L, 1)));
}

static int l_tan(lua_State *L)
{
    double angle = luaL_checknumber(L, 1);
    return mw_push_number(L, sine(angle) / mw_cos(angle));
}

static int l_asin(lua_State *L)
{
    double sine = luaL_checknumber(L, 1);
    return mw_push_number(L, mw_atan2(sine, sqrt((1 - sine) * (1 + sine))));
}

static int l_acos(lua_State *L)
{
    double cosine = luaL_checknumber(L, 1);
    return mw_push_number(L, mw_atan2(sqrt((1 - cosine) * (1 + cosine)), cosine));
}

static int l_atan(lua_State *L)
{
    double y = luaL_checknumber(L, 1);
    return mw_push_number(L, mw_atan2(y, luaL_optnumber(L, 2, 1)));
}

static int l_exp(lua_State *L)
{
    return mw_push_number(L, mw_exp(luaL_checknumber(L, 1)));
}

static int l_log(lua_State *L)
{
    double x = luaL_checknumber(L, 1), natural = mw_log(x);
    if (lua_isnoneornil(L, 2))
        return mw_push_number(L, natural);
    double base = luaL_checknumber(L, 2), result = natural / mw_log(base);
    // Scripts count on the logarithm of a whole power being whole. It is, if x is so near that
    // power that the true logarithm rounds to it.
    double whole = floor(result + 0.5);
    bool is_whole = fabs(result - whole) < 1e-12 &&
                    fabs(mw_pow(base, whole) / x - 1) <= fabs(natural) * 0x1p-54;
    return mw_push_number(L, is_whole ? whole : result);
}

static int l_random(lua_State *L)
{
    mw_random *random = &mw_script_of(L)->state->random;
    int count = lua_gettop(L);
    if (count > 2)
        return luaL_error(L, "wrong number of arguments");
    if (count != 1 || luaL_checkinteger(L, 1) != 0)
        return mw_push_random(L, 1, random);
    lua_pushinteger(L, (lua_Integer)mw_random_bits(random));
    return 1;
}

const luaL_Reg mw_math_functions[] = {
    {"sin", l_sin},   {"cos", l_cos}, {"tan", l_tan}, {"asin", l_asin},     {"acos", l_acos},
    {"atan", l_atan}, {"exp", l_exp}, {"log", l_log}, {"random", l_random}, {NULL, NULL},
};
