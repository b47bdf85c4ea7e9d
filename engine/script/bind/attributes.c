// A mob's attributes and team.
#include "script/bind/bindings.h"

static int arg_attribute(lua_State *L, int index)
{
    const mw_roster *roster = &mw_script_of(L)->state->attributes.roster;
    return mw_arg_choice(L, index, "attribute", roster->names, (size_t)roster->count);
}

static int l_attribute(lua_State *L)
{
    const mw_body *mob = mw_arg_mob(L, 1);
    return mw_push_amount(L, mob->attributes[arg_attribute(L, 2)]);
}

static int l_base_attribute(lua_State *L)
{
    const mw_body *mob = mw_arg_mob(L, 1);
    return mw_push_amount(L, mw_attribute_base(mob, arg_attribute(L, 2)));
}

static int l_set_attribute(lua_State *L)
{
    mw_state *state = mw_script_of(L)->state;
    mw_body *mob = mw_arg_mob(L, 1);
    int attribute = arg_attribute(L, 2);
    double base = mw_arg_number(L, 3);
    mw_check_status(
        L, mw_attribute_set_base(&state->attributes, state->memory, mob, attribute, base), NULL);
    return 0;
}

static int l_add_modifier(lua_State *L)
{
    static const char *const names[] = {"add", "multiply_base", "multiply", "duration"};
    mw_state *state = mw_script_of(L)->state;
    mw_body *mob = mw_arg_mob(L, 1);
    mw_modifier modifier = {.attribute = arg_attribute(L, 2), .name = mw_arg_name(L, 3)};
    luaL_checktype(L, 4, LUA_TTABLE);
    int first = mw_arg_options(L, 4, names, MW_COUNT(names));
    modifier.add = mw_option_number(L, first, names[0], 0);
    modifier.multiply_base = mw_option_number(L, first + 1, names[1], 0);
    modifier.multiply = mw_option_number(L, first + 2, names[2], 0);
    if (!lua_isnil(L, -1))
        modifier.end_tick = (int64_t)mw_max((double)(state->tick + mw_arg_ticks(L, -1)), 1);
    mw_check_status(L, mw_attribute_add_modifier(&state->attributes, state->memory, mob, modifier),
                    "64 modifiers on one mob");
    return 0;
}

static int l_remove_modifier(lua_State *L)
{
    mw_body *mob = mw_arg_mob(L, 1);
    int attribute = arg_attribute(L, 2);
    return mw_push_boolean(L, mw_attribute_remove_modifier(&mw_script_of(L)->state->attributes, mob,
                                                           attribute, mw_arg_name(L, 3)));
}

static int l_team(lua_State *L)
{
    int team = mw_arg_body(L, 1)->team;
    lua_pushstring(L, team == MW_NO_TEAM ? NULL : mw_script_of(L)->state->teams.roster.names[team]);
    return 1;
}

static int l_set_team(lua_State *L)
{
    mw_state *state = mw_script_of(L)->state;
    mw_body *body = mw_arg_body(L, 1);
    int team =
        lua_isnoneornil(L, 2) ? MW_NO_TEAM : mw_arg_enrol(L, 2, &state->teams.roster, "teams");
    mw_body_set_team(state, body, team);
    return 0;
}

static int l_relation(lua_State *L)
{
    int team = mw_arg_body(L, 1)->team, other = mw_arg_body(L, 2)->team;
    lua_pushstring(
        L, mw_relation_names[mw_teams_relation(&mw_script_of(L)->state->teams, team, other)]);
    return 1;
}

const luaL_Reg mw_attribute_methods[] = {
    {"attribute", l_attribute},
    {"base_attribute", l_base_attribute},
    {"set_attribute", l_set_attribute},
    {"add_modifier", l_add_modifier},
    {"remove_modifier", l_remove_modifier},
    {"team", l_team},
    {"set_team", l_set_team},
    {"relation", l_relation},
    {NULL, NULL},
};
