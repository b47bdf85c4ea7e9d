// Choosing the best place to stand.
#include "nav/spots.h"
#include "physics/motion.h"
#include "physics/ray.h"
#include "script/bind/bindings.h"
#include "script/lua/steps.h"

enum { MOB = 1, RADIUS, SCORE, OPTIONS };

typedef struct candidate {
    mw_vec3 point;
    double cost;
} candidate;

typedef struct shortlist {
    mw_state *state;
    const mw_kind *kind;
    const mw_vec3 *hidden_from, *seen_from; ///< Either may be NULL.
    bool takes_first;
    luaL_Buffer candidates;
} shortlist;

// Whether a viewer sees, or does not see, the mob's eyes at a spot and both its sides at that
// height. So the spot is not on the very edge of a shadow.
static bool is_seen_throughout(const shortlist *list, mw_vec3 viewer, mw_vec3 spot, bool seen)
{
    mw_vec3 eyes = {spot.x, spot.y + list->kind->eye_height, spot.z};
    mw_vec3 side = {viewer.z - eyes.z, 0, eyes.x - viewer.x};
    mw_lock_axes(&side, list->state->rules.locked_axes);
    side = mw_scale(mw_normalize(side), list->kind->half_width);
    return mw_ray_is_clear(list->state, viewer, eyes) == seen &&
           mw_ray_is_clear(list->state, viewer, mw_add(eyes, side)) == seen &&
           mw_ray_is_clear(list->state, viewer, mw_subtract(eyes, side)) == seen;
}

static bool consider(void *context, mw_vec3 point, double cost)
{
    shortlist *list = context;
    if ((list->hidden_from && !is_seen_throughout(list, *list->hidden_from, point, false)) ||
        (list->seen_from && !is_seen_throughout(list, *list->seen_from, point, true)))
        return false;
    luaL_addlstring(&list->candidates, (const char *)&(candidate){point, cost}, sizeof(candidate));
    return list->takes_first;
}

// As mw_option_place, but an entity stands for its eyes.
static const mw_vec3 *option_viewpoint(lua_State *L, int index, const char *name, mw_vec3 *point)
{
    if (!mw_option_place(L, index, name, point))
        return NULL;
    *point = lua_islightuserdata(L, index) ? mw_body_eyes(mw_arg_body(L, index))
                                           : mw_limit(*point, MW_MAX_COORDINATE);
    return point;
}

// Pushes the spots that pass the options, as a string of candidates. They are all found before any
// is scored, since a score may start searches of its own.
static void push_candidates(lua_State *L, const mw_body *mob, bool takes_first)
{
    static const char *const names[] = {"vertical", "toward", "away", "hidden_from", "seen_from"};
    mw_ai *ai = mw_script_of(L)->ai;
    mw_spot_request request = {.radius = mw_arg_range(L, RADIUS, 0, MW_MAX_COORDINATE)};
    shortlist list = {ai->state, mob->kind, .takes_first = takes_first};
    mw_vec3 places[4];
    int first = mw_arg_options(L, OPTIONS, names, MW_COUNT(names));
    request.vertical = mw_option_amount(L, first, names[0], request.radius);
    request.toward = mw_option_place(L, first + 1, names[1], &places[0]);
    request.away = mw_option_place(L, first + 2, names[2], &places[1]);
    list.hidden_from = option_viewpoint(L, first + 3, names[3], &places[2]);
    list.seen_from = option_viewpoint(L, first + 4, names[4], &places[3]);

    uint64_t nodes = ai->state->stats.path_nodes;
    luaL_buffinit(L, &list.candidates);
    mw_spots_visit(ai->state, &ai->navigator.search, mob, &request, consider, &list);
    luaL_pushresult(&list.candidates);
    mw_lua_charge(L, (double)(ai->state->stats.path_nodes - nodes));
}

// False if the script rules the spot out.
static bool call_score(lua_State *L, const candidate *spot, double *score)
{
    lua_pushvalue(L, SCORE);
    mw_push_vector(L, spot->point);
    lua_pushnumber(L, spot->cost);
    lua_call(L, 4, 1);
    bool counts = lua_toboolean(L, -1);
    *score = lua_tonumber(L, -1);
    if (counts && (lua_type(L, -1) != LUA_TNUMBER || isnan(*score)))
        luaL_error(
            L, "best_spot: expected the score to be a number, or nil to rule the spot out; got %s",
            luaL_tolstring(L, -1, NULL));
    lua_pop(L, 1);
    return counts;
}

static int l_best_spot(lua_State *L)
{
    const mw_body *mob = mw_arg_mob(L, MOB);
    bool is_scored = !lua_isnoneornil(L, SCORE);
    luaL_argexpected(L, !is_scored || lua_isfunction(L, SCORE), SCORE, "function or nil");
    push_candidates(L, mob, !is_scored);
    size_t size;
    const char *bytes = lua_tolstring(L, -1, &size);
    mw_vec3 best = {0, 0, 0};
    double highest = NAN;
    for (size_t at = 0; at < size; at += sizeof(candidate)) {
        candidate spot;
        memcpy(&spot, bytes + at, sizeof spot);
        double score = 0 - spot.cost;
        if ((!is_scored || call_score(L, &spot, &score)) && (isnan(highest) || score > highest)) {
            best = spot.point;
            highest = score;
        }
    }
    if (isnan(highest))
        return mw_push_body(L, NULL);
    return mw_push_vector(L, best);
}

const luaL_Reg mw_spot_methods[] = {
    {"best_spot", l_best_spot},
    {NULL, NULL},
};
