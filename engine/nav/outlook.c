#include "nav/outlook.h"

#include "physics/speed.h"
#include "world/query.h"

// It looks as far as the greater of these, and no farther than the last.
#define RANGE_TICKS 16
#define RANGE_WIDTHS 4
#define RANGE_CELLS 16.0
#define SQUINT 0.75 // Each step of a squint leaves this share of the range.
#define SIDES 0.4   // It sees this share of its range to each side.

/// It keeps others this many times as far off as would touch.
#define BERTH 1.1
/// It keeps only this share of that from those that go its way, so that a crowd can close ranks.
#define CLOSE_ORDER 0.75
/// Those whose ways differ by more than the angle with this cosine are oncoming.
#define ONCOMING_COSINE (-0.3)
#define ALONG_COSINE 0.5 // And those that differ by less than this go along together.
/// Ways that cross within so many ranges are a jam to come.
#define FORESIGHT 12
/// It nudges those that stand within so many times the touching distance of where it is going.
#define NUDGED 1.5
#define LEAST_RANGE 0.25 // The share of its range that it keeps, however near its destination.
/// In cells. Legs that end this near to each other are making for the same gap.
#define SAME_GAP 1.2
#define STEEP 0.9 // The sine of a way that is dodged on an upright plane.

typedef struct lookout {
    const mw_state *state;
    const mw_navigator *navigator;
    const mw_body *mob;
    const mw_journey *journey;
    mw_outlook *outlook;
} lookout;

// Whether two travellers are making for the same place, and if so how much nearer the other is.
static bool merges_with(const lookout *self, const mw_body *other, const mw_journey *its,
                        double *lead)
{
    const mw_journey *own = self->journey;
    mw_vec3 place = own->order.point;
    if (!own->leg.last || !its->leg.last || !own->order.target ||
        own->order.target != its->order.target) {
        place = mw_scale(mw_add(own->leg.to, its->leg.to), self->state->rules.cell_size / 2);
        if (mw_distance_squared(own->leg.to, its->leg.to) > SAME_GAP * SAME_GAP ||
            mw_dot(mw_subtract(own->order.point, place), mw_subtract(its->order.point, place)) < 0)
            return false;
    }
    *lead = mw_distance_squared(self->mob->position, place) -
            mw_distance_squared(other->position, place);
    return true;
}

// Whether the line of another's leg crosses the mob's own ahead of them both, and well short of its
// end.
static bool crosses_way(const mw_outlook *outlook, mw_vec2 offset, mw_vec2 way)
{
    double sine = mw_cross(outlook->ahead, way), sign = copysign(1, sine);
    double own = sign * mw_cross(offset, way), its = sign * mw_cross(offset, outlook->ahead);
    double farthest =
        mw_min(FORESIGHT * outlook->full_range, outlook->to_go - 2 * outlook->full_range);
    return own > 0 && its > 0 && own < farthest * fabs(sine);
}

bool mw_is_rival(const mw_navigator *navigator, const mw_journey *journey, const mw_body *other)
{
    mw_entity target = journey->order.target;
    if (!target)
        return false;
    const mw_journey *its = mw_journey_find(navigator, other);
    double within = journey->order.within;
    return other->target == target || (its && its->order.target == target) ||
           mw_distance_squared(other->position, journey->order.point) <= within * within;
}

bool mw_defers_to(const mw_navigator *navigator, const mw_body *traveller, const mw_body *other)
{
    const mw_order *own = &mw_journey_of(navigator, traveller)->order;
    const mw_order *its = &mw_journey_of(navigator, other)->order;
    if (!own->target || own->target != its->target)
        return false;
    // One point serves for both, since theirs may be a tick apart.
    mw_vec3 point = traveller->handle < other->handle ? own->point : its->point;
    double lag = mw_distance_squared(traveller->position, point) -
                 mw_distance_squared(other->position, point);
    return lag != 0 ? lag > 0 : traveller->handle > other->handle;
}

// Fills in how another mob moves. False if it is for that one to give way: of two that go the same
// way, the one behind does.
static bool judge_traffic(const lookout *self, const mw_body *other, mw_seen *seen)
{
    mw_outlook *outlook = self->outlook;
    const mw_journey *its =
        other->flags & MW_TRAVELLING ? mw_journey_of(self->navigator, other) : NULL;
    seen->pace = its ? 1 - its->dodge.slowing : 1;
    seen->course = mw_flatten(outlook, its ? its->course
                                           : mw_scale(mw_motion_of(self->state, other),
                                                      self->state->terrain.cells_per_unit));
    seen->traffic = MW_STANDING;
    seen->gives_way = its && its->dodge.gives_way;
    seen->backs = its && seen->blocks && mw_dodge_backs(&its->dodge, &its->leg);
    seen->defers = seen->is_rival = false;
    if (seen->course.x == 0 && seen->course.z == 0) {
        seen->is_rival = mw_is_rival(self->navigator, self->journey, other);
        seen->defers = its && !outlook->in_file && mw_defers_to(self->navigator, other, self->mob);
        return true;
    }
    mw_vec2 ahead = outlook->ahead,
            way = its && !seen->backs ? mw_flatten(outlook, its->leg.direction) : seen->course;
    way = mw_heading(way.x, way.z, ahead);
    double lead = mw_dot2(seen->offset, way) + mw_dot2(seen->offset, ahead);
    bool merges = its && !seen->backs && merges_with(self, other, its, &lead);
    if (!merges && mw_dot2(way, ahead) < ONCOMING_COSINE) {
        seen->traffic = MW_ONCOMING;
        outlook->crossings++;
        return true;
    }
    seen->traffic = merges || mw_dot2(way, ahead) > ALONG_COSINE ? MW_GOING_ALONG : MW_CROSSING;
    bool leads = fabs(lead) > MW_LEVEL ? lead > 0 : other->handle < self->mob->handle;
    if (its && !merges) {
        outlook->crossings += crosses_way(outlook, seen->offset, way);
        outlook->lead_veer = mw_max(outlook->lead_veer, mw_keep_if(leads, its->dodge.veer));
    }
    if (seen->traffic == MW_GOING_ALONG && !outlook->besieges &&
        2 * mw_dot2(seen->course, seen->course) > outlook->speed * outlook->speed)
        seen->reach = (mw_vec2){CLOSE_ORDER * seen->reach.x, CLOSE_ORDER * seen->reach.z};
    return leads;
}

// Whether a mob stands so near the point that this one is going to that it has to be nudged.
static bool is_on_destination(const lookout *self, const mw_body *other)
{
    const mw_order *order = &self->journey->order;
    mw_vec3 gap = mw_subtract(order->point, other->position);
    double touching = self->mob->kind->half_width + other->kind->half_width;
    return !order->target && !other->kind->solid &&
           mw_max(fabs(gap.x), fabs(gap.z)) < NUDGED * touching + order->within;
}

// Whether another is after the same entity from the same side, and has to be as near to it.
static bool is_in_same_file(const lookout *self, const mw_body *other)
{
    const mw_order *own = &self->journey->order;
    const mw_journey *its = mw_journey_find(self->navigator, other);
    if (!its || its->order.target != own->target || its->order.within > own->within)
        return false;
    if (other->flags & MW_TRAVELLING)
        return mw_dot(its->leg.direction, self->journey->leg.direction) > 0;
    bool will_retry =
        its->outcome == MW_JOURNEY_FAILED &&
        self->state->tick - its->failed_tick <= self->state->rules.navigation.max_retry_ticks;
    return will_retry ||
           mw_distance_squared(other->position, own->point) <= own->within * own->within;
}

bool mw_is_obstacle(const mw_state *state, const mw_body *mob, const mw_body *other)
{
    const mw_kind *its = other->kind;
    double top = other->position.y - mob->position.y + its->height;
    bool is_a_step =
        its->solid && mob->flags & MW_ON_GROUND && top <= mob->attributes[MW_STEP_HEIGHT] + MW_SKIN;
    // Such as a coin: nothing comes of walking through it.
    bool is_scenery = !its->solid && !its->pushable &&
                      (!its->pushes || state->rules.push.passes * state->rules.push.strength == 0);
    return !is_scenery && !is_a_step && !(other->flags & MW_ATTACHED);
}

static void note_mob(const lookout *self, const mw_body *other)
{
    const mw_kind *own = self->mob->kind, *its = other->kind;
    if (other->handle == self->journey->order.target ||
        !mw_is_obstacle(self->state, self->mob, other) ||
        (self->outlook->in_file && !is_in_same_file(self, other)))
        return;
    mw_vec3 offset = mw_subtract(other->position, self->mob->position);
    double scale = self->state->terrain.cells_per_unit, across = own->half_width + its->half_width;
    offset.y += (its->height - own->height) / 2;
    mw_vec3 reach = {across, (own->height + its->height) / 2, across};
    mw_seen *seen = &self->outlook->seen[self->outlook->count];
    seen->offset = mw_flatten(self->outlook, mw_scale(offset, scale));
    seen->reach = mw_flatten(self->outlook, mw_scale(reach, scale * BERTH));
    seen->handle = other->handle;
    seen->blocks = own->solid || its->solid;
    seen->yields = its->pushable && !its->solid;
    self->outlook->count += judge_traffic(self, other, seen) &&
                            (seen->traffic != MW_STANDING || !is_on_destination(self, other));
}

static mw_box field_of_view(const mw_state *state, const mw_body *mob, const mw_outlook *outlook)
{
    double far = outlook->range * state->rules.cell_size;
    mw_box box = mw_box_swept(mw_body_box(mob), mw_scale(outlook->way, far));
    mw_vec3 sides = mw_unflatten(outlook, (mw_vec2){SIDES * far, SIDES * far});
    return (mw_box){mw_subtract(box.min, sides), mw_add(box.max, sides)};
}

// Finds the mobs in view, and shortens the range until they are few enough.
static bool find_mobs(mw_state *state, const mw_body *mob, int *squint, mw_outlook *outlook)
{
    mw_filter anyone = {.teams = UINT64_MAX, .asker = mob};
    outlook->range = outlook->full_range;
    for (int i = 0; i < *squint; i++)
        outlook->range *= SQUINT;
    while (!mw_query_few(state, field_of_view(state, mob, outlook), &anyone, MW_MOST_SEEN)) {
        if (*squint == MW_MOST_SQUINT)
            return false;
        ++*squint;
        outlook->range *= SQUINT;
    }
    *squint -= *squint > 0 && state->found.count < MW_MOST_SEEN / 2;
    return state->found.count > 0;
}

// False if it has no use for an outlook.
static bool choose_plane(const mw_body *mob, const mw_journey *journey, mw_outlook *outlook)
{
    const mw_leg *leg = &journey->leg;
    unsigned locked = mob->kind->locked_axes;
    bool afloat = leg->way == MW_WAY_SOAR || leg->way == MW_WAY_GLIDE;
    outlook->normal = locked & MW_AXIS_X ? MW_AXIS_X : locked & MW_AXIS_Z ? MW_AXIS_Z : MW_AXIS_Y;
    outlook->in_file = outlook->normal != MW_AXIS_Y && (!afloat || locked != outlook->normal);
    if (!locked && fabs(leg->direction.y) > STEEP)
        outlook->normal = fabs(leg->direction.x) < fabs(leg->direction.z) ? MW_AXIS_X : MW_AXIS_Z;
    return (afloat || fabs(leg->direction.y) <= STEEP) &&
           (!outlook->in_file || journey->order.target);
}

bool mw_outlook_take(mw_state *state, const mw_navigator *navigator, const mw_body *mob,
                     double speed, mw_outlook *outlook)
{
    mw_journey *journey = mw_journey_of(navigator, mob);
    const mw_leg *leg = &journey->leg;
    if (!choose_plane(mob, journey, outlook))
        return false;
    double scale = state->terrain.cells_per_unit, width = 2 * mob->kind->half_width * scale;
    mw_vec2 way = mw_flatten(outlook, leg->direction);
    outlook->way = leg->direction;
    outlook->full_range = mw_min(mw_max(RANGE_TICKS * speed, RANGE_WIDTHS * width), RANGE_CELLS);
    if (mw_dot2(way, way) < 0.1 || !find_mobs(state, mob, &journey->dodge.squint, outlook))
        return false;
    outlook->ahead = mw_heading(way.x, way.z, way);
    outlook->speed = speed;
    outlook->to_go = mw_dot(mw_subtract(leg->to, mw_scale(mob->position, scale)), leg->direction);
    outlook->besieges = outlook->in_file || (leg->last && journey->order.target &&
                                             outlook->to_go < 2 * outlook->full_range);
    // What lies beyond its destination is no concern of its.
    if (leg->last)
        outlook->range = mw_clamp(outlook->to_go - journey->order.within * scale / 2,
                                  outlook->range * LEAST_RANGE, outlook->range);
    outlook->lead_veer = outlook->crossings = outlook->count = 0;
    lookout self = {state, navigator, mob, journey, outlook};
    for (size_t i = 0; i < state->found.count; i++)
        note_mob(&self,
                 mw_entities_at(&state->entities, mw_handle_slot(state->found.items[i].value)));
    return outlook->count + outlook->crossings > 0;
}
