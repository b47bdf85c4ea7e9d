// The filters that queries take.
#include "physics/ray.h"
#include "script/bind/bindings.h"
#include "script/program/program.h"
#include "script/vm/fields.h"

enum { TEAM, RELATION, NAME, VISIBLE, VULNERABLE, EXCEPT, CONE, WATCHING, PROJECTILES, RADIUS };

// A team that does not exist yet has no members, which is no error.
static uint64_t team_bit(lua_State *L, int index)
{
    if (lua_type(L, index) != LUA_TSTRING)
        luaL_error(L, "team: expected a name or a list of names, got %s", luaL_typename(L, index));
    const mw_roster *teams = &mw_script_of(L)->state->teams.roster;
    int team = mw_roster_find(teams, lua_tostring(L, index));
    if (MW_LIKELY(team >= 0))
        return MW_BIT(team);
    mw_doubt_name(L, (mw_doubt){"team", lua_tostring(L, index), NULL, teams->names, teams->count});
    return 0;
}

static uint64_t read_teams(lua_State *L, int index)
{
    if (!lua_istable(L, index))
        return team_bit(L, index);
    uint64_t teams = 0;
    for (int i = 1; i <= MW_ROSTER_SIZE && lua_rawgeti(L, index, i) != LUA_TNIL; i++) {
        teams |= team_bit(L, -1);
        lua_pop(L, 1);
    }
    return teams;
}

// Takes a kind on the top of the stack, by its name, its module's or itself. One that no entity has
// now adds nothing.
static void add_kind(lua_State *L, mw_filter *filter)
{
    const mw_state *state = mw_script_of(L)->state;
    const char *name = lua_istable(L, -1) ? mw_defined_name(L, -1) : NULL;
    name = name ? name : mw_arg_name(L, -1);
    int kind = mw_state_find_kind(state, name);
    const char *defined = kind < 0 && strchr(name, '.') ? mw_defined_name(L, -1) : NULL;
    if (defined)
        kind = mw_state_find_kind(state, defined);
    else if (kind < 0)
        mw_doubt_name(L,
                      (mw_doubt){.sort = "kind", .word = name, .known_count = state->kind_count});
    if (kind >= 0 && state->entities.counts[kind] > 0)
        filter->kinds[filter->kind_count++] = (uint16_t)kind;
}

static void read_names(lua_State *L, int index, mw_filter *filter)
{
    lua_pushvalue(L, index);
    if (!lua_istable(L, index) || (lua_rawlen(L, index) == 0 && mw_defined_name(L, index))) {
        add_kind(L, filter);
    } else {
        for (int list = lua_gettop(L), i = 0; mw_list_item(L, list, i); i++) {
            if (i == MW_MAX_FILTER_NAMES)
                mw_check_status(L, MW_ERR_LIMIT, "16 names in a filter");
            add_kind(L, filter);
        }
    }
    if (filter->kind_count == 0)
        filter->teams = 0;
}

static bool names_a_projectile(lua_State *L, const mw_filter *filter)
{
    for (int i = 0; i < filter->kind_count; i++) {
        const mw_kind *kind = mw_script_of(L)->program->kinds[filter->kinds[i]];
        if (kind && kind->projectile)
            return true;
    }
    return false;
}

// Gives whether there is an angle at `index`, and if so the cosine for its cone.
static bool read_angle(lua_State *L, int index, const char *name, const mw_body *asker,
                       double *cosine)
{
    if (!lua_toboolean(L, index))
        return false;
    double degrees = lua_tonumber(L, index);
    if (!lua_isnumber(L, index) || !(degrees >= 0 && degrees <= 360))
        luaL_error(L, "%s: expected an angle from 0 to 360 degrees", name);
    if (!asker)
        luaL_error(L, "`%s` needs a mob to ask: call the mob's method", name);
    *cosine = mw_cone_cosine(degrees);
    return true;
}

mw_filter mw_arg_filter(lua_State *L, int index, const mw_body *asker, double *radius)
{
    static const char *const names[] = {"team",        "relation", "name", "visible",
                                        "vulnerable",  "except",   "cone", "watching",
                                        "projectiles", "radius"};
    mw_filter filter = {.teams = UINT64_MAX, .asker = asker};
    if (lua_type(L, index) == LUA_TSTRING)
        filter.teams = team_bit(L, index);
    if (lua_type(L, index) == LUA_TSTRING || lua_isnoneornil(L, index))
        return filter;

    mw_state *state = mw_script_of(L)->state;
    int first = mw_arg_options(L, index, names, RADIUS + (radius != NULL));
    bool visible = lua_toboolean(L, first + VISIBLE), related = lua_toboolean(L, first + RELATION);
    if (!asker && (visible || related))
        luaL_error(L, "`visible` and `relation` need a mob to ask: call the mob's method");
    if (lua_toboolean(L, first + TEAM))
        filter.teams = read_teams(L, first + TEAM);
    if (related && asker) {
        lua_pushvalue(L, first + RELATION);
        int relation = mw_arg_choice(L, -1, "relation", mw_relation_names, MW_RELATIONS);
        filter.teams &= mw_teams_related(&state->teams, asker->team, (mw_relation)relation);
    }
    if (lua_toboolean(L, first + NAME))
        read_names(L, first + NAME, &filter);
    if (lua_toboolean(L, first + PROJECTILES)) {
        filter.shot_teams = filter.teams;
        filter.teams = 0;
    } else if (names_a_projectile(L, &filter)) {
        filter.shot_teams = filter.teams;
    }
    if (lua_toboolean(L, first + EXCEPT)) {
        lua_pushvalue(L, first + EXCEPT);
        filter.except = mw_entities_find(&state->entities, mw_arg_handle(L, -1));
    }
    filter.in_cone = read_angle(L, first + CONE, "cone", asker, &filter.cone.cosine);
    if (filter.in_cone)
        filter.cone = mw_cone_of(&state->rules, asker, filter.cone.cosine);
    filter.watching = read_angle(L, first + WATCHING, "watching", asker, &filter.watching_cosine);
    filter.vulnerable_only = lua_toboolean(L, first + VULNERABLE);
    filter.sees = visible ? mw_can_see : NULL;
    if (radius)
        *radius = mw_option_amount(L, first + RADIUS, "radius", *radius);
    return filter;
}
