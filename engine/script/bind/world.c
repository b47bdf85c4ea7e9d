// The world's clock, memory and chance, spawning, teams and bounds.
#include "script/bind/bindings.h"
#include "script/program/program.h"

static int l_tick(lua_State *L)
{
    lua_pushinteger(L, mw_arg_world(L)->tick);
    return 1;
}

static int l_ticks(lua_State *L)
{
    mw_arg_world(L);
    lua_pushinteger(L, mw_arg_ticks(L, 2));
    return 1;
}

static int l_tick_rate(lua_State *L)
{
    return mw_push_amount(L, mw_arg_world(L)->rules.tick_rate);
}

static int l_memory(lua_State *L)
{
    mw_arg_world(L);
    mw_push_table_ref(L, &mw_script_of(L)->world_memory);
    return 1;
}

static int l_params(lua_State *L)
{
    mw_arg_world(L);
    mw_push_ref(L, mw_script_of(L)->program->params);
    return 1;
}

static int l_random(lua_State *L)
{
    return mw_push_random(L, 2, &mw_arg_world(L)->random);
}

static int l_spawn(lua_State *L)
{
    mw_arg_world(L);
    const mw_kind *kind = mw_arg_kind(L, 2, false);
    mw_body *mob;
    int next = 3;
    mw_check_status(L, mw_script_spawn(mw_script_of(L), kind, mw_arg_point(L, &next), &mob),
                    MW_ENTITY_LIMIT);
    return mw_push_body(L, mob);
}

static int l_set_relation(lua_State *L)
{
    mw_teams *teams = &mw_arg_world(L)->teams;
    int team = mw_arg_enrol(L, 2, &teams->roster, "teams");
    int other = mw_arg_enrol(L, 3, &teams->roster, "teams");
    int relation = mw_arg_choice(L, 4, "relation", mw_relation_names, MW_RELATIONS);
    mw_teams_set_relation(teams, team, other, (mw_relation)relation);
    return 0;
}

static int l_set_bounds(lua_State *L)
{
    mw_state *state = mw_arg_world(L);
    if (lua_gettop(L) == 1) {
        mw_state_set_bounds(state, NULL);
        return 0;
    }
    int next = 2;
    mw_vec3 corner = mw_arg_point(L, &next);
    mw_box bounds = mw_box_between(corner, mw_arg_point(L, &next));
    mw_state_set_bounds(state, &bounds);
    return 0;
}

static int l_bounds(lua_State *L)
{
    const mw_state *state = mw_arg_world(L);
    if (!state->bounded)
        return 0;
    mw_push_vector(L, state->bounds.min);
    return 3 + mw_push_vector(L, state->bounds.max);
}

const luaL_Reg mw_world_methods[] = {
    {"tick", l_tick},
    {"ticks", l_ticks},
    {"tick_rate", l_tick_rate},
    {"memory", l_memory},
    {"params", l_params},
    {"random", l_random},
    {"spawn", l_spawn},
    {"set_relation", l_set_relation},
    {"set_bounds", l_set_bounds},
    {"bounds", l_bounds},
    {NULL, NULL},
};
