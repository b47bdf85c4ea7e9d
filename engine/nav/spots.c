#include "nav/spots.h"

#include "nav/locate.h"
#include "nav/route.h"
#include "nav/straight.h"
#include "physics/motion.h"

enum {
    DRAWS = 16,
    SEARCHES = 4,
    FEWEST_PORTALS = 4,    ///< A search for a spot goes through so many, and one more
    CELLS_PER_PORTAL = 2,  ///< for so much of the radius.
    LONGEST_STRAIGHT = 32, ///< In cells.
};

#define LEAST_TRIP 0.9 // In cells.

typedef struct seeker {
    mw_state *state;
    mw_search *search;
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

// Gives the next visit that suits, of a search that spreads from the mob; or NULL.
static const mw_visit *take_suitable(seeker *s, int *nodes_left)
{
    static const mw_cell_box anywhere = {{INT32_MIN, INT32_MIN, INT32_MIN},
                                         {INT32_MAX, INT32_MAX, INT32_MAX}};
    mw_search *search = s->search;
    while ((*nodes_left)-- > 0 && search->bulk <= MW_ATLAS_BYTES) {
        int32_t number = mw_search_take(search);
        if (number == MW_NO_VISIT)
            break;
        mw_visit visit = search->visits.items[number];
        mw_spot spot = mw_node_spot(visit.cluster, visit.index);
        if (number == 0 || is_in_range(s, point_of(s, spot)))
            mw_search_spread(search, number, &anywhere);
        if (suits(s, spot, visit.cluster->nodes[visit.index].toll))
            return &search->visits.items[number];
    }
    return NULL;
}

static bool find_block(seeker *s, mw_spot *found)
{
    if (!mw_search_begin(s->state, s->search, &s->gait, s->start.spot, false))
        return false;
    int left = s->state->rules.navigation.search_nodes;
    for (const mw_visit *visit; (visit = take_suitable(s, &left));) {
        *found = mw_node_spot(visit->cluster, visit->index);
        if (mw_ground_touches(&s->gait, *found, s->request->block))
            return true;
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
                                 point.y + reach, stances);
    for (int i = 0; i < count; i++) {
        double gap = fabs(stances[i].spot.y - point.y);
        if (gap < least && stances[i].support != MW_SUBMERGED &&
            stances[i].support != MW_ON_LADDER) {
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
           mw_is_straight(&s->gait, from, to, afloat, 0, INFINITY);
}

// Moves a stance to the nearest that a short search reaches, so a mob in a pen still finds spots.
static void approach(seeker *s, mw_stance *stance)
{
    double cells = s->request->radius * s->state->terrain.cells_per_unit;
    int limit = (int)mw_min(FEWEST_PORTALS + cells / CELLS_PER_PORTAL,
                            s->state->rules.navigation.search_nodes);
    mw_destination goal = {mw_spot_point(&s->gait, stance->spot), 0};
    mw_route route = mw_route_find(s->state, s->search, &s->gait, s->start.spot, &goal, limit);
    if (route.result != MW_ROUTE_FOUND) {
        stance->spot = route.nearest;
        stance->toll = route.toll;
    }
}

// To set out for a spot that it has all but reached, a mob would only twitch.
static bool is_elsewhere(const seeker *s, mw_spot spot)
{
    double least = mw_min(LEAST_TRIP * s->state->rules.cell_size, s->request->radius / 2);
    return !mw_spot_equals(spot, s->start.spot) &&
           mw_distance_squared(point_of(s, spot), s->from) >= least * least;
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
            approach(s, &stance);
        }
        if (stance.toll < cheapest && suits(s, stance.spot, stance.toll) &&
            is_elsewhere(s, stance.spot)) {
            cheapest = stance.toll;
            *found = stance.spot;
        }
    }
    return !isinf(cheapest);
}

bool mw_spot_find(mw_state *state, mw_search *search, mw_body *mob, const mw_spot_request *request,
                  mw_vec3 *point)
{
    seeker s = {state, search, request, mw_gait_of(state, mob, 1), .from = mob->position};
    mw_spot spot = {0};
    if (!mw_locate_mob(&s.gait, &s.start) ||
        !(request->block >= 0 ? find_block(&s, &spot) : find_random(&s, &mob->random, &spot)))
        return false;
    *point = point_of(&s, spot);
    return true;
}

void mw_spots_visit(mw_state *state, mw_search *search, const mw_body *mob,
                    const mw_spot_request *request, mw_spot_visitor *visit, void *context)
{
    seeker s = {state, search, request, mw_gait_of(state, mob, 1), .from = mob->position};
    if (!mw_locate_mob(&s.gait, &s.start) ||
        !mw_search_begin(state, search, &s.gait, s.start.spot, false))
        return;
    int left = state->rules.navigation.search_nodes;
    for (const mw_visit *next; (next = take_suitable(&s, &left));) {
        int support = next->cluster->nodes[next->index].support;
        if (support != MW_SUBMERGED && support != MW_ON_LADDER &&
            visit(context, point_of(&s, mw_node_spot(next->cluster, next->index)),
                  next->cost * state->rules.cell_size / MW_COST_OF_CELL))
            return;
    }
}
