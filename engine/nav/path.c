#include "nav/path.h"

#include "nav/straight.h"

enum { LONGEST_SHORTCUT = 64 }; ///< In moves.

/// A way round mobs is too long if it takes more visits than these to find.
enum { BYPASS_VISITS = 600, BYPASS_VISITS_PER_CELL = 10 };

/// Overrating the distance left makes paths a little longer, and searches far shorter.
#define GREED 1.25
#define GREED_IN_AIR 1.5

static bool trace(const mw_search *search, int32_t last, mw_waypoint end, mw_waypoints *steps)
{
    const mw_visit *visits = search->visits.items;
    size_t count = 0;
    for (int32_t number = last; number != MW_NO_VISIT; number = visits[number].parent)
        count++;
    if (!mw_state_allocated(search->state, MW_RESERVE(search->state->memory, *steps, count + 1)))
        return false;
    steps->count = count + 1;
    steps->items[count] = end;
    for (int32_t number = last; number != MW_NO_VISIT; number = visits[number].parent) {
        const mw_visit *visit = &visits[number];
        steps->items[--count] =
            (mw_waypoint){mw_spot_point(search->gait, mw_node_spot(visit->cluster, visit->index)),
                          visit->cluster->nodes[visit->index].toll, (mw_way)visit->way};
    }
    return true;
}

// Whether a mob stands in the way of the move that led to a visit.
static bool is_barred(const mw_search *search, const mw_visit *visit)
{
    const mw_gait *gait = search->gait;
    mw_vec3 from = gait->at; // In place of the first visit, which the mob is only near.
    if (visit->parent > 0) {
        const mw_visit *before = &search->visits.items[visit->parent];
        from = mw_spot_point(gait, mw_node_spot(before->cluster, before->index));
    }
    return mw_gait_is_barred(gait, from,
                             mw_spot_point(gait, mw_node_spot(visit->cluster, visit->index)));
}

bool mw_path_find(mw_state *state, mw_search *search, const mw_gait *gait, mw_spot start,
                  const mw_destination *goal, const mw_cell_box *places, mw_waypoints *steps)
{
    if (!mw_search_begin(state, search, gait, start, false))
        return false;
    mw_search_aim(search, goal->point, gait->kind->flies ? GREED_IN_AIR : GREED);
    double most_visits =
        BYPASS_VISITS + BYPASS_VISITS_PER_CELL * sqrt(mw_distance_squared(gait->at, goal->point));
    for (int32_t number; (number = mw_search_take(search)) != MW_NO_VISIT;) {
        const mw_visit *visit = &search->visits.items[number];
        mw_waypoint end;
        // A portal of the route is only an aim, so it does not matter who stands on it.
        bool barred = MW_UNLIKELY(gait->barred_count) && is_barred(search, visit);
        if ((!barred || goal->within == 0) &&
            mw_find_end(gait, visit->cluster, visit->index, goal, &end))
            return trace(search, number, end, steps);
        if (search->bulk > MW_ATLAS_BYTES ||
            (gait->barred_count && (double)search->visits.count > most_visits))
            break;
        if (!barred || number == 0)
            mw_search_spread(search, number, places);
    }
    return false;
}

static bool is_afloat(mw_way way)
{
    return way == MW_WAY_GLIDE || way == MW_WAY_SOAR;
}

// How many of the `left` moves after a waypoint are alike, so that one line might replace them.
static size_t count_alike(const mw_waypoint *from, size_t left)
{
    size_t count = 0;
    for (const mw_waypoint *next = from + 1; count < left && count < LONGEST_SHORTCUT; next++) {
        bool walks = next->way == MW_WAY_WALK || next->way == MW_WAY_STRAIGHT;
        if (is_afloat(from[1].way) ? !is_afloat(next->way)
                                   : !walks || next->point.y != from->point.y)
            break;
        count++;
    }
    return count;
}

static bool is_shortcut(const mw_gait *gait, mw_vec3 start, const mw_waypoint *from, size_t length)
{
    float toll = from->toll;
    for (size_t i = 1; toll > 0 && i <= length; i++)
        toll = fminf(toll, from[i].toll);
    // Keeping off corners leaves room for a mob that is not quite on the line.
    double margin = mw_min(gait->build.x.slack, gait->build.z.slack) / 2;
    return mw_is_straight(gait, start, from[length].point, is_afloat(from[1].way), margin, toll);
}

// How many moves a line from `start` can replace, of `most`. It tries them all, and else doubles
// and then halves its stride, so that a long line takes few tests.
static size_t longest_shortcut(const mw_gait *gait, mw_vec3 start, const mw_waypoint *from,
                               size_t most)
{
    if (most < 2 || is_shortcut(gait, start, from, most))
        return most < 2 ? 1 : most;
    size_t best = 1;
    bool growing = true;
    for (size_t stride = 2; stride > 0; stride = growing ? stride * 2 : stride / 2) {
        if (best + stride < most && is_shortcut(gait, start, from, best + stride))
            best += stride;
        else
            growing = false;
    }
    return best;
}

bool mw_path_smooth(mw_state *state, const mw_gait *gait, const mw_waypoints *steps, bool whole,
                    mw_waypoints *path)
{
    const mw_waypoint *step = steps->items;
    size_t last = steps->count - 1, stop = whole ? last : (last + 1) / 2;
    // The move before a drop has to know of it.
    stop += stop < last && step[stop + 1].way == MW_WAY_DROP;
    path->count = 0;
    bool kept = MW_PUSH(state->memory, *path, step[0]);
    for (size_t i = 0, length; kept && i < stop; i += length) {
        size_t most = count_alike(&step[i], last - i);
        bool afloat = is_afloat(step[i + 1].way);
        mw_vec3 start = step[i].point;
        length = 1;
        if (i == 0) {
            mw_vec3 at = {gait->at.x, afloat ? gait->at.y : start.y, gait->at.z};
            length = longest_shortcut(gait, at, step, most);
            path->items[0].point = start = length > 1 ? at : start;
        }
        if (length == 1)
            length = longest_shortcut(gait, start, &step[i], most);
        mw_waypoint next = step[i + length];
        if (length > 1)
            next.way = afloat ? MW_WAY_SOAR : MW_WAY_STRAIGHT;
        if (i + length > stop + 2) {
            double share = (double)(stop - i) / (double)length;
            next.point = mw_add(start, mw_scale(mw_subtract(next.point, start), share));
        }
        kept = MW_PUSH(state->memory, *path, next);
    }
    return mw_state_allocated(state, kept);
}
