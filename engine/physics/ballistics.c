// Flight is linear. So at any time a shot is some distance along its aim, less some fall, and
// neither of those depends on the aim. It can be at a point just when that distance is the one to
// the point raised by the fall, and that raised point is where to aim.
#include "physics/ballistics.h"

#include "physics/motion.h"
#include "physics/ray.h"

enum { LONGEST_FLIGHT = 4096, HALVINGS = 24 };

// The start of a tick of flight, and what that tick adds.
typedef struct moment {
    mw_vec3 gap, drift; ///< From the muzzle to the raised point.
    double reach, speed;
} moment;

static mw_vec3 gap_at(const moment *now, double share)
{
    return mw_add(now->gap, mw_scale(now->drift, share));
}

static bool is_in_reach(const moment *now, double share)
{
    return now->reach + now->speed * share >= sqrt(mw_length_squared(gap_at(now, share)));
}

// The gap at the instant of a tick when the point comes into reach, or goes out of it.
static mw_vec3 gap_at_crossing(const moment *now, bool comes)
{
    double before = 0, after = 1;
    for (int i = 0; i < HALVINGS; i++) {
        double middle = (before + after) / 2;
        *(is_in_reach(now, middle) == comes ? &after : &before) = middle;
    }
    return gap_at(now, after);
}

mw_vec3 mw_aim_point(const mw_state *state, mw_vec3 from, const mw_body *target)
{
    mw_vec3 center = mw_body_center(target);
    mw_vec3 line = mw_limit(mw_subtract(center, from), MW_MAX_SPEED_CELLS * state->rules.cell_size);
    mw_ray_hit hit;
    return mw_ray_cast(&state->terrain, mw_subtract(center, line), line, &hit)
               ? mw_body_eyes(target)
               : center;
}

mw_trajectory mw_aim_solve(const mw_state *state, const mw_kind *kind, const mw_launch *launch,
                           const mw_aim *aim)
{
    const mw_flight *flight = &kind->flight;
    double gravity = aim->arc == MW_NO_ARC ? 0 : flight->gravity, fall = 0, best = 0;
    double fastest = MW_MAX_SPEED_CELLS * state->rules.cell_size;
    int64_t lifetime = mw_ticks(&state->rules, flight->lifetime);
    moment now = {mw_subtract(aim->point, launch->from), .speed = mw_min(launch->speed, fastest)};
    mw_lock_axes(&now.gap, kind->locked_axes);
    mw_trajectory found = {.direction = now.gap};
    for (; found.steps < lifetime && found.steps < LONGEST_FLIGHT; found.steps++) {
        now.drift = mw_add(aim->pace, (mw_vec3){0, fall, 0});
        mw_lock_axes(&now.drift, kind->locked_axes);
        if (is_in_reach(&now, 1) != found.reaches) {
            bool is_low = !found.reaches;
            found.direction = gap_at_crossing(&now, is_low);
            found.reaches = true;
            if (!is_low || aim->arc != MW_HIGH_ARC || gravity == 0)
                break;
        }
        now.gap = gap_at(&now, 1);
        now.reach += now.speed;
        now.speed = mw_clamp((now.speed + flight->acceleration) * flight->drag, -fastest, fastest);
        fall = mw_clamp(fall * flight->drag + gravity, -fastest, fastest);
        if (found.reaches)
            continue;
        double share = now.reach / sqrt(mw_length_squared(now.gap));
        if (share > best) {
            best = share;
            found.direction = now.gap;
        } else if (share < best / 2) {
            break; // It is falling ever farther behind.
        }
    }
    return found;
}
