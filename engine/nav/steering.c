#include "nav/steering.h"

#include "nav/journey.h"
#include "physics/contact.h"
#include "physics/speed.h"

/// A mob takes on the velocity that it wants over about this share of its radius.
#define RESPONSE 0.25
/// The weight of the urge back into its area.
#define CONFINEMENT 0.6
/// In seconds: the farthest ahead that it guesses where another will be.
#define LONGEST_LEAD 1.0
/// A mob that cruises has hit something if it makes less than this share of a move,
#define BLOCKED 0.03
/// along an axis on which it was going at more than this share of its speed.
#define GLANCING 0.2

mw_steering *mw_steering_provide(mw_memory *memory, mw_navigator *navigator, const mw_body *mob)
{
    size_t slot = mw_handle_slot(mob->handle);
    if (!MW_EXTEND(memory, navigator->steerings, slot + 1))
        return NULL;
    mw_steering **steering = &navigator->steerings.items[slot];
    if (!*steering && (*steering = mw_allocate(memory, sizeof **steering)))
        navigator->steering_count++;
    return *steering;
}

void mw_steering_free(mw_memory *memory, mw_navigator *navigator, const mw_body *mob)
{
    if (mw_handle_slot(mob->handle) >= navigator->steerings.count ||
        !mw_steering_of(navigator, mob))
        return;
    mw_free(memory, mw_steering_of(navigator, mob), sizeof(mw_steering));
    navigator->steerings.items[mw_handle_slot(mob->handle)] = NULL;
    navigator->steering_count--;
}

MW_INLINE double speed_of(const mw_state *state, const mw_body *mob)
{
    return mw_motion_top_speed(state, mob, mob->move_modifier * mob->attributes[MW_SPEED]);
}

// A velocity as the mob can have it: along its free axes, and no more than its speed.
MW_INLINE mw_vec3 feasible(const mw_body *mob, mw_vec3 velocity)
{
    bool afloat = mob->flags & MW_IN_FLUID ? mob->kind->swims : mob->kind->flies;
    mw_lock_axes(&velocity, mob->kind->locked_axes | (afloat ? 0 : MW_AXIS_Y));
    double squared = mw_length_squared(velocity);
    return squared > 1 ? mw_scale(velocity, 1 / sqrt(squared)) : velocity;
}

mw_status mw_steering_start(mw_state *state, mw_navigator *navigator, mw_body *mob,
                            const mw_urges *urges, double modifier, const char *commander)
{
    if (!(mob->flags & MW_ALIVE))
        return MW_OK;
    mw_steering *steering = mw_steering_provide(state->memory, navigator, mob);
    if (!steering)
        return MW_ERR_MEMORY;
    mob->move_modifier = modifier;
    mob->mover = commander;
    if (mob->move_mode != MW_MOVE_STEER) {
        mw_journey_call_off(navigator, mob);
        *steering = (mw_steering){.has_moved = false};
        double speed = mw_max(speed_of(state, mob), MW_SKIN);
        mob->move_point = feasible(mob, mw_scale(mw_motion_of(state, mob), 1 / speed));
        mob->move_mode = MW_MOVE_STEER;
    }
    steering->urges = *urges;
    return MW_OK;
}

// The offset to where something will be by the time that the mob could be there. Also gives how far
// it is now, and the distance at which they touch. False if it is an entity that is gone.
static bool sight(const mw_state *state, const mw_body *mob, const mw_attraction *thing,
                  double speed, mw_vec3 *offset, double *gap, double *touching)
{
    const mw_body *other = mw_entities_find_living(&state->entities, thing->entity);
    *offset = mw_subtract(other ? other->position : thing->point, mob->position);
    mw_lock_axes(offset, mob->kind->locked_axes);
    *gap = sqrt(mw_length_squared(*offset));
    if (other) {
        double ticks = mw_min(*gap / mw_max(speed, MW_SKIN), LONGEST_LEAD * state->rules.tick_rate);
        mw_vec3 motion = other->kind->projectile ? other->velocity : mw_motion_of(state, other);
        // One that is coming is not guessed to be past already.
        double closing = -mw_dot(motion, *offset) / mw_max(*gap, MW_SKIN);
        *offset = mw_add(
            *offset,
            mw_scale(motion, closing > 0 ? mw_min(ticks, *gap / (speed + 2 * closing)) : ticks));
    }
    *touching = other ? MW_SQRT2 * (mob->kind->half_width + other->kind->half_width) : 0;
    return other || !thing->entity;
}

MW_APART static mw_vec3 chase_and_flight(const mw_state *state, const mw_body *mob,
                                         const mw_urges *urges, double speed)
{
    mw_vec3 sum = {0, 0, 0}, offset;
    double gap, touching;
    // It eases off as it comes near, so as not to overshoot.
    if (urges->pursuit.weight > 0 &&
        sight(state, mob, &urges->pursuit, speed, &offset, &gap, &touching)) {
        double ahead = mw_max(sqrt(mw_length_squared(offset)) - touching, 0);
        sum = mw_scale(mw_normalize(offset),
                       urges->pursuit.weight * mw_min(ahead / (2 * RESPONSE * urges->radius), 1));
    }
    if (urges->evasion.weight > 0 &&
        sight(state, mob, &urges->evasion, speed, &offset, &gap, &touching) &&
        gap < urges->evade_radius) {
        double fear = mw_min(2 - 2 * gap / urges->evade_radius, 1);
        sum = mw_subtract(sum, mw_scale(mw_normalize(offset), urges->evasion.weight * fear));
    }
    return sum;
}

MW_INLINE double inward(double at, double low, double high)
{
    return (at < low) - (at > high);
}

MW_INLINE double rebound(double velocity, double moved, double speed)
{
    return fabs(velocity) > GLANCING && fabs(moved) < BLOCKED * fabs(velocity) * speed ? -velocity
                                                                                       : velocity;
}

// Turns a cruising mob's velocity away from whatever has stopped it, and keeps a fish in its fluid.
MW_INLINE mw_vec3 bounce(const mw_state *state, const mw_body *mob, const mw_steering *steering,
                         double speed)
{
    mw_vec3 velocity = mob->move_point, moved = mw_subtract(mob->position, steering->place);
    if (steering->has_moved)
        velocity =
            (mw_vec3){rebound(velocity.x, moved.x, speed), rebound(velocity.y, moved.y, speed),
                      rebound(velocity.z, moved.z, speed)};
    if (MW_UNLIKELY(mob->flags & MW_IN_FLUID) && !mob->kind->flies && velocity.y > 0 &&
        !mw_block_at(state, mw_add(mob->position, (mw_vec3){0, mob->kind->height, 0}))->view.fluid)
        velocity.y = -velocity.y;
    return velocity;
}

static void choose_velocity(const mw_state *state, mw_body *mob, mw_steering *steering,
                            const mw_flock_pull *pull)
{
    const mw_urges *urges = &steering->urges;
    double speed = speed_of(state, mob);
    mw_vec3 velocity = mob->move_point, at = mob->position;
    mw_vec3 want = mw_add(mw_add(mw_scale(pull->separation, urges->separation),
                                 mw_scale(pull->alignment, urges->alignment)),
                          mw_scale(pull->cohesion, urges->cohesion));
    if (urges->cruise > 0) {
        velocity = bounce(state, mob, steering, speed);
        double length = sqrt(mw_length_squared(velocity));
        want = mw_add(want, length > MW_SKIN ? mw_scale(velocity, urges->cruise / length)
                                             : mw_scale((mw_vec3){mob->facing.x, 0, mob->facing.z},
                                                        urges->cruise));
    }
    if (urges->pursuit.weight + urges->evasion.weight > 0)
        want = mw_add(want, chase_and_flight(state, mob, urges, speed));
    if (urges->has_area) {
        mw_vec3 min = urges->area.min, max = urges->area.max;
        mw_vec3 back = {inward(at.x, min.x, max.x), inward(at.y, min.y, max.y),
                        inward(at.z, min.z, max.z)};
        want = mw_add(want, mw_scale(back, CONFINEMENT));
    }
    double rate = mw_min(speed / (RESPONSE * urges->radius), 1);
    mob->move_point = feasible(mob, mw_add(velocity, mw_scale(mw_subtract(want, velocity), rate)));
    steering->place = at;
    steering->has_moved = true;
    steering->flockmates = pull->count;
}

// Lists the mobs that steer, keyed by flock. Those that mind no flock are in one all the same.
static bool list_steerers(mw_state *state, mw_navigator *navigator)
{
    mw_keyed_array *found = &state->found;
    found->count = 0;
    if (!MW_RESERVE(state->memory, *found, 2 * navigator->steering_count))
        return false;
    bool is_sorted = true;
    for (size_t slot = 0; slot < navigator->steerings.count; slot++) {
        const mw_steering *steering = navigator->steerings.items[slot];
        const mw_body *mob = steering ? mw_entities_at(&state->entities, (uint32_t)slot) : NULL;
        if (!mob || mob->move_mode != MW_MOVE_STEER ||
            (mob->flags & (MW_ALIVE | MW_FROZEN)) != MW_ALIVE)
            continue;
        int flock =
            steering->urges.by_team ? MW_MAX_KINDS + mob->team : mw_handle_kind(mob->handle);
        is_sorted &= found->count == 0 || found->items[found->count - 1].key <= (uint64_t)flock;
        found->items[found->count++] = (mw_keyed){(uint64_t)flock, slot};
    }
    if (!is_sorted)
        mw_sort(found);
    return true;
}

// Steers the mobs of one flock. They are taken by slot, which is how they lie in memory.
static bool steer_flock(mw_state *state, mw_navigator *navigator, const mw_keyed *slots,
                        size_t count)
{
    mw_flock *flock = &navigator->flock;
    if (!MW_RESERVE(state->memory, flock->members, count))
        return false;
    flock->members.count = count;
    for (size_t i = 0; i < count; i++) {
        const mw_body *mob = mw_entities_at(&state->entities, (uint32_t)slots[i].value);
        flock->members.items[i] =
            (mw_boid){mob->position, mob->move_point, mw_steering_of(navigator, mob)->urges.radius};
    }
    if (!mw_flock_find_pulls(state->memory, flock))
        return false;
    for (size_t i = 0; i < count; i++) {
        mw_body *mob = mw_entities_at(&state->entities, (uint32_t)slots[i].value);
        choose_velocity(state, mob, mw_steering_of(navigator, mob), &flock->pulls.items[i]);
    }
    return true;
}

void mw_steering_step(mw_state *state, mw_navigator *navigator)
{
    const mw_keyed_array *found = &state->found;
    if (navigator->steering_count == 0 ||
        !mw_state_allocated(state, list_steerers(state, navigator)))
        return;
    for (size_t first = 0, end = 1; end <= found->count; end++) {
        if (end < found->count && found->items[end].key == found->items[first].key)
            continue;
        mw_state_allocated(state, steer_flock(state, navigator, &found->items[first], end - first));
        first = end;
    }
}
