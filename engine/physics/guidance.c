#include "physics/guidance.h"

#include "physics/motion.h"
#include "physics/strike.h"

enum { SEEK_TICKS = 4, SEEK_STEPS = 8 };

// The nearest that it would hit, but not its shooter; and no ally, unless it hits nothing else.
static const mw_body *seek(mw_state *state, mw_body *shot)
{
    const mw_flight *flight = &shot->kind->flight;
    if (flight->seek == 0 || shot->age % SEEK_TICKS != 0 ||
        !mw_allowance_spend(&state->allowance, SEEK_STEPS))
        return NULL;
    mw_filter filter = mw_strike_filter(state, shot);
    uint64_t strangers = filter.teams & ~mw_teams_related(&state->teams, shot->team, MW_ALLY);
    filter.teams = strangers ? strangers : filter.teams;
    filter.except = mw_entities_find(&state->entities, shot->shooter);
    filter.vulnerable_only = true;
    const mw_body *nearest = mw_query_nearest(state, shot->position, flight->seek, &filter);
    shot->target = nearest ? nearest->handle : 0;
    return nearest;
}

// Turns one direction toward another by at most an angle. Both have length 1, or `from` has none.
static mw_vec3 turn_toward(mw_vec3 from, mw_vec3 to, mw_vec2 most, unsigned locked_axes)
{
    double cosine = mw_dot(from, to);
    if (cosine >= most.x || mw_length_squared(from) == 0)
        return to;
    mw_vec3 aside = mw_subtract(to, mw_scale(from, cosine));
    if (mw_length_squared(aside) < 1e-12) { // It is flying straight away, so either side will do.
        aside = mw_guide_rotate(from, (mw_vec2){0, 1}, locked_axes);
        aside = fabs(mw_dot(aside, from)) > 0.5 ? (mw_vec3){1, 0, 0} : aside;
        aside = mw_subtract(aside, mw_scale(from, mw_dot(aside, from)));
    }
    return mw_add(mw_scale(from, most.x), mw_scale(mw_normalize(aside), most.z));
}

void mw_guide_home(mw_state *state, mw_body *shot)
{
    const mw_body *target = mw_body_target(&state->entities, shot);
    target = target ? target : seek(state, shot);
    if (!target)
        return;
    const mw_kind *kind = shot->kind;
    mw_vec3 way = mw_subtract(mw_body_center(target), shot->position);
    mw_lock_axes(&way, kind->locked_axes);
    way = mw_normalize(way);
    if (mw_length_squared(way) == 0)
        return;
    mw_vec3 heading =
        turn_toward(mw_normalize(shot->velocity), way, kind->flight.homing, kind->locked_axes);
    shot->velocity = mw_scale(heading, sqrt(mw_length_squared(shot->velocity)));
    shot->aim = heading;
}
