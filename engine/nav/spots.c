#include "nav/spots.h"

#include "physics/motion.h"

enum {
    DRAWS = 16,
    SEARCHES = 4,
    NODES_PER_CELL = 8,    ///< Of the radius.
    LONGEST_STRAIGHT = 32, ///< In cells.
};

typedef struct seeker {
    mw_state *state;
    mw_router *router;
    const mw_spot_request *request;
    mw_gait gait;
    mw_stance start;
    mw_vec3 from; ///< The mob's position.
} seeker;

static mw_vec3 point_of(const seeker *s, mw_spot spot)
{
    return mw_scale(mw_spot_point(&s->gait, spot), s->state->rules.cell_size);
}

static bool is_in_range(const seeker *s, mw_vec3 point)
{
    mw_vec3 gap = mw_subtract(point, s->from);
    double rise = point.y - s->start.spot.y * s->state->rules.cell_size;
    return gap.x * gap.x + gap.z * gap.z <= s->request->radius * s->request->radius &&
           fabs(rise) <= s->request->vertical + MW_LEVEL;
}

static bool is_right_way(const seeker *s, mw_vec3 point)
{
    const mw_vec3 *toward = s->request->toward, *away = s->request->away;
    return (!toward ||
            mw_distance_squared(point, *toward) < mw_distance_squared(s->from, *toward)) &&
           (!away || mw_distance_squared(point, *away) > mw_distance_squared(s->from, *away));
}

static bool suits(const seeker *s, mw_spot spot, float toll)
{
    mw_vec3 point = point_of(s, spot);
    return !isinf(toll) && is_in_range(s, point) && is_right_way(s, point);
}

static bool find_block(seeker *s, mw_spot *found)
{
    mw_search *search = &s->router->search;
    mw_search_reset(search);
    mw_search_seed(s->state, search, &s->start, false);
    while (search->visited < s->state->rules.navigation.search_nodes) {
        int32_t number = mw_search_take(s->state, search);
        if (number == MW_NO_NODE)
            return false;
        const mw_node *node = &search->nodes.items[number];
        *found = node->spot;
        if (suits(s, *found, node->toll) && mw_ground_touches(&s->gait, *found, s->request->block))
            return true;
        if (number == 0 || is_in_range(s, point_of(s, *found)))
            mw_search_expand(s->state, search, &s->gait, number, NULL);
    }
    return false;
}

// Draws a point in range, on the side that is asked for, and finds a stance there if there is one.
static mw_stance draw(const seeker *s, mw_random *random)
{
    const mw_spot_request *request = s->request;
    mw_vec2 heading = mw_random_heading(random);
    double distance = request->radius * sqrt(mw_random_unit(random));
    mw_vec3 offset = {heading.x * distance, 0, heading.z * distance};
    if (s->start.support == MW_IN_ELEMENT)
        offset.y = request->vertical * (2 * mw_random_unit(random) - 1);
    mw_lock_axes(&offset, s->gait.locked_axes);
    if (!is_right_way(s, mw_add(s->from, offset)))
        offset = mw_scale(offset, -1);
    double scale = s->state->terrain.cells_per_unit;
    mw_vec3 point = mw_add(s->gait.at, mw_scale(offset, scale));
    point = mw_box_clamp(s->gait.bounds, point);
    mw_stance best = {mw_spot_near(&s->gait, point), .toll = INFINITY}, stances[MW_MAX_STANCES];
    double reach = mw_min(request->vertical * scale + 1, MW_MAX_STRIDE_CELLS), least = INFINITY;
    int count = mw_ground_column(&s->gait, best.spot.x, best.spot.z, point.y - reach,
                                 point.y + reach, 0, stances);
    for (int i = 0; i < count; i++) {
        double gap = fabs(stances[i].spot.y - point.y);
        if (gap < least) {
            least = gap;
            best = stances[i];
        }
    }
    return best;
}

static bool is_in_sight(const seeker *s, const mw_stance *stance)
{
    mw_vec3 from = mw_spot_point(&s->gait, s->start.spot),
            to = mw_spot_point(&s->gait, stance->spot);
    bool afloat = s->start.support == MW_IN_ELEMENT;
    return (afloat ? stance->support == MW_IN_ELEMENT : from.y == to.y) &&
           mw_distance_squared(from, to) <= LONGEST_STRAIGHT * LONGEST_STRAIGHT &&
           mw_ground_is_straight(&s->gait, from, to, afloat, 0, INFINITY);
}

// Moves a stance to the nearest that a short search reaches, so a mob in a pen still finds spots.
static bool approach(seeker *s, mw_stance *stance)
{
    double cells = s->request->radius * s->state->terrain.cells_per_unit;
    int limit = (int)mw_min(NODES_PER_CELL * (cells + 1), s->state->rules.navigation.search_nodes);
    mw_destination goal = {mw_spot_point(&s->gait, stance->spot), MW_LEVEL};
    mw_route route = mw_route_find(s->state, s->router, &s->gait, &s->start, &goal, limit);
    if (route.last == MW_NO_NODE)
        return false;
    stance->spot = s->router->search.nodes.items[route.last].spot;
    stance->toll = s->router->search.nodes.items[route.last].toll;
    return true;
}

static bool find_random(seeker *s, mw_random *random, mw_spot *found)
{
    float cheapest = INFINITY;
    for (int i = 0, searches = 0; i < DRAWS && searches < SEARCHES && cheapest > 0; i++) {
        mw_stance stance = draw(s, random);
        // Early draws can afford to be choosy.
        if (stance.toll > 0 && i < DRAWS - SEARCHES)
            continue;
        if (isinf(stance.toll) || !is_in_sight(s, &stance)) {
            searches++;
            if (!approach(s, &stance))
                return false;
        }
        if (stance.toll < cheapest && suits(s, stance.spot, stance.toll) &&
            !mw_spot_equals(stance.spot, s->start.spot)) {
            cheapest = stance.toll;
            *found = stance.spot;
        }
    }
    return !isinf(cheapest);
}

bool mw_spot_find(mw_state *state, mw_router *router, mw_body *mob, const mw_spot_request *request,
                  mw_vec3 *point)
{
    seeker s = {state, router, request, mw_gait_of(state, mob, 1), .from = mob->position};
    mw_spot spot = {0};
    if (!mw_ground_under_mob(&s.gait, &s.start) ||
        !(request->block >= 0 ? find_block(&s, &spot) : find_random(&s, &mob->random, &spot)))
        return false;
    *point = point_of(&s, spot);
    return true;
}
