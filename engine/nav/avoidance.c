#include "nav/avoidance.h"

#include "nav/bypass.h"
#include "nav/footwork.h"
#include "nav/precedence.h"
#include "nav/sidestep.h"
#include "physics/speed.h"

enum {
    FAR_LOOK_TICKS = 32, ///< Between tries at a straight way to the destination.
    MOST_PROBES = 6,     ///< Headings that it tests against the terrain in one look.
};

/// A mob stands rather than go at less than this share of its speed.
#define LEAST_PACE 0.15
/// It grows impatient while it gains less than this share of its speed,
#define FAIR_PACE 0.6
/// and is fed up once it has lost so many times its range.
#define PATIENCE 2
#define IDLER_PATIENCE 0.4 // The same, behind one that stands and could be shoved.
#define TIGHT 0.92         // Two can pass with this share of the room that they would like.
#define BALKED 0.25        // So impatient, it plans a way round one that stands, or backs off.

// Where many ways cross in the open, everyone bears right, and the jam becomes a roundabout.
#define JAM_CROSSINGS 4  // So many more than one are a jam.
#define EARLY_VEER 0.4   // For a jam that has yet to slow the mob.
#define COPIED_VEER 0.75 // The share of a leader's veer that a follower takes up, at least.
#define LEAST_VEER 0.22
#define MOST_VEER 0.7

// One mob's look ahead. All is in cells and ticks.
typedef struct decision {
    const mw_body *mob;
    mw_journey *journey;
    mw_dodge *dodge;
    mw_footwork footwork;
    mw_outlook outlook;
} decision;

// Whether the terrain lets it go some way along a heading from an offset.
static bool has_room(decision *self, mw_vec2 offset, mw_vec2 heading, double length)
{
    mw_vec3 from = mw_unflatten(&self->outlook, offset);
    return mw_footwork_allows(
        &self->footwork, from,
        mw_add(from, mw_scale(mw_unflatten(&self->outlook, heading), length)));
}

// Has it take a heading, if the terrain has room until next time. It leaves the plane as its leg
// does.
static bool swerve(decision *self, mw_vec2 heading)
{
    const mw_outlook *outlook = &self->outlook;
    mw_vec3 rise = outlook->way;
    mw_lock_axes(&rise, ~outlook->normal);
    mw_vec3 direction = mw_add(rise, mw_scale(mw_unflatten(outlook, heading),
                                              sqrt(mw_max(1 - mw_length_squared(rise), 0))));
    self->dodge->heading = direction;
    self->dodge->swerves =
        mw_footwork_allows(&self->footwork, (mw_vec3){0, 0, 0},
                           mw_scale(direction, (MW_LOOK_TICKS + 1) * self->outlook.speed));
    return self->dodge->swerves;
}

static void keep_temper(decision *self, const mw_seen *obstacle)
{
    mw_dodge *dodge = self->dodge;
    const mw_outlook *outlook = &self->outlook;
    mw_vec3 at = mw_scale(self->mob->position, self->footwork.state->terrain.cells_per_unit);
    if (dodge->minds) {
        bool is_idler = obstacle && obstacle->traffic == MW_STANDING && obstacle->yields &&
                        !(outlook->besieges && obstacle->is_rival);
        double patience = (is_idler ? IDLER_PATIENCE : PATIENCE) * outlook->full_range;
        double gained = mw_dot(mw_subtract(at, dodge->place), outlook->way);
        double lost = FAIR_PACE * MW_LOOK_TICKS * outlook->speed - gained;
        dodge->impatience = mw_clamp(dodge->impatience + lost / patience, 0, 1);
    }
    dodge->fed_up = dodge->impatience == 1 || (dodge->fed_up && dodge->impatience > 0.5);
    dodge->place = at;
    dodge->minds = true;
}

// The heading that it would like: straight ahead, unless it bears right to go round a jam.
static mw_vec2 choose_wish(decision *self)
{
    const mw_outlook *outlook = &self->outlook;
    double slowing = self->dodge->slowing, far = 2 * outlook->full_range;
    double jam = mw_clamp((outlook->crossings - 1.0) / JAM_CROSSINGS, 0, 1);
    double veer = mw_max(jam * mw_min(EARLY_VEER + 2 * slowing, 1),
                         outlook->lead_veer * (COPIED_VEER + (1 - COPIED_VEER) * slowing));
    self->dodge->veer = 0;
    if (veer < LEAST_VEER || outlook->to_go < far)
        return outlook->ahead;
    veer = mw_min(veer, MOST_VEER);
    mw_vec2 wish = mw_bear_right(outlook->ahead, sqrt(1 - veer * veer), veer);
    if (!has_room(self, (mw_vec2){0, 0}, wish, far))
        return outlook->ahead;
    self->dodge->veer = veer;
    return wish;
}

// Takes the best heading that the terrain has room for. Straight ahead is the leg's own affair.
static mw_vec2 choose_heading(decision *self, const mw_seen *obstacle, mw_vec2 wish)
{
    mw_vec2 ahead = self->outlook.ahead, present = mw_flatten(&self->outlook, self->dodge->heading);
    bool swerved = self->dodge->swerves;
    mw_fan fan;
    mw_sidestep_weigh(&self->outlook, obstacle,
                      swerved ? mw_heading(present.x, present.z, ahead) : ahead, wish, &fan);
    for (int probe = 0; probe < MOST_PROBES; probe++) {
        int best = 0;
        for (int i = 1; i < MW_HEADINGS - !swerved; i++)
            best = fan.cost[i] < fan.cost[best] ? i : best;
        if (best == 0)
            break;
        mw_vec2 heading = mw_heading(fan.x[best], fan.z[best], ahead);
        if (swerve(self, heading))
            return heading;
        fan.cost[best] = INFINITY;
    }
    self->dodge->swerves = false;
    return ahead;
}

// Whether there is too little room at an offset for two mobs to pass, which need `width` between
// their middles. `right` is across their way.
static bool is_narrow(decision *self, mw_vec2 offset, mw_vec2 right, double width)
{
    for (int halves = 0; halves <= 2; halves++) {
        double shift = width * halves / 2;
        if (has_room(self, (mw_vec2){offset.x - shift * right.x, offset.z - shift * right.z}, right,
                     width))
            return false;
    }
    return true;
}

static bool is_close(const mw_seen *other)
{
    return fabs(other->offset.x) < 2 * other->reach.x && fabs(other->offset.z) < 2 * other->reach.z;
}

// Of two that meet and can neither step aside nor squeeze past, one backs off, to its right if it
// can. It goes by which way they face, so that all of a file agree.
static bool back_off(decision *self, const mw_seen *other)
{
    static const mw_vec2 turns[] = {
        {-0.8, 0.6}, {-0.98, 0.2}, {-1, 0}, {-0.98, -0.2}, {-0.8, -0.6}};
    mw_vec2 ahead = self->outlook.ahead, its = mw_heading(other->course.x, other->course.z, ahead);
    mw_vec2 against = {ahead.x - its.x, ahead.z - its.z};
    if (!other->blocks || (!other->backs && against.x + 0.4 * against.z > 0))
        return false;
    self->dodge->slowing = 0;
    for (size_t i = 0; i < MW_COUNT(turns); i++)
        if (swerve(self, mw_bear_right(ahead, turns[i].x, turns[i].z)))
            return true;
    return false;
}

// Stands aside if it would meet an oncoming mob in a narrow place that it has yet to enter.
static bool give_way(decision *self, const mw_seen *other)
{
    mw_vec2 offset = other->offset, halfway = {offset.x / 2, offset.z / 2};
    mw_vec2 right = mw_bear_right(mw_heading(other->course.x, other->course.z, offset), 0, -1);
    double width = mw_max(other->reach.x, other->reach.z), tight = TIGHT * width;
    // If neither is in it yet, the elder goes first.
    bool must = is_narrow(self, offset, right, tight) ||
                (other->handle < self->mob->handle && is_narrow(self, halfway, right, tight));
    // Once it has stood aside, it lets the other go right by.
    if (!must && !(self->dodge->gives_way && !other->gives_way && is_close(other)))
        return false;
    if (is_narrow(self, (mw_vec2){0, 0}, right, tight))
        return must && (other->backs || self->dodge->impatience >= BALKED) && back_off(self, other);
    double aside = -mw_dot2(offset, right), side = aside < -width / 4 ? -1 : 1;
    self->dodge->swerves = false;
    self->dodge->slowing =
        fabs(aside) < width && (swerve(self, (mw_vec2){side * right.x, side * right.z}) ||
                                swerve(self, (mw_vec2){-side * right.x, -side * right.z}))
            ? 0
            : 1;
    return true;
}

// The nearest oncoming mob that has yet to go by, or NULL.
static const mw_seen *nearest_oncoming(const mw_outlook *outlook)
{
    const mw_seen *nearest = NULL;
    double least = INFINITY;
    for (const mw_seen *other = outlook->seen; other < outlook->seen + outlook->count; other++) {
        double squared = mw_dot2(other->offset, other->offset);
        if (other->traffic == MW_ONCOMING && mw_dot2(other->offset, other->course) < 0 &&
            (squared < least || (nearest && squared == least && other->handle < nearest->handle))) {
            nearest = other;
            least = squared;
        }
    }
    return nearest;
}

static void choose_pace(decision *self, mw_vec2 heading)
{
    mw_dodge *dodge = self->dodge;
    unsigned by = 0;
    double pace = mw_sidestep_pace(&self->outlook, heading, &by);
    dodge->queues = self->outlook.besieges ? by : by & (1U << MW_GOING_ALONG | 1U << MW_CROSSING);
    // One that is fed up shoves, unless it has a turn to wait for.
    if (dodge->fed_up && !dodge->queues)
        pace = 1;
    // It keeps to a heading until it looks again, which must not carry it past its point.
    if (dodge->swerves && self->journey->leg.last && !self->journey->order.target)
        pace = mw_min(
            pace, mw_max(self->outlook.to_go / (MW_LOOK_TICKS * self->outlook.speed), LEAST_PACE));
    dodge->slowing = pace < LEAST_PACE ? 1 : 1 - pace;
}

// A path round solid mobs may go through a gap that it would not pick by sight. Once stepping aside
// has failed, it keeps to that path.
static bool threads_gap(const decision *self, const mw_seen *obstacle)
{
    return self->journey->bypass == MW_BYPASS_TAKEN && self->journey->setbacks > 0 &&
           obstacle->blocks && obstacle->traffic == MW_STANDING && !self->outlook.besieges &&
           !(self->mob->flags & MW_AT_WALL);
}

// Returns whether one that stands is keeping it from getting on.
static bool decide(decision *self)
{
    mw_dodge *dodge = self->dodge;
    const mw_seen *obstacle = mw_sidestep_obstacle(&self->outlook);
    keep_temper(self, obstacle);
    if (self->outlook.in_file) {
        choose_pace(self, self->outlook.ahead);
        return false;
    }
    const mw_seen *oncoming = dodge->gives_way ? nearest_oncoming(&self->outlook) : obstacle;
    dodge->gives_way = oncoming && oncoming->traffic == MW_ONCOMING &&
                       (oncoming->blocks || !dodge->fed_up) && give_way(self, oncoming);
    if (!dodge->gives_way && obstacle && obstacle->traffic == MW_ONCOMING &&
        (dodge->fed_up || self->journey->stalls > 0 || obstacle->backs) && is_close(obstacle))
        dodge->gives_way = back_off(self, obstacle);
    if (dodge->gives_way) {
        dodge->queues = true;
        return false;
    }
    if (obstacle && threads_gap(self, obstacle)) {
        dodge->swerves = dodge->queues = false;
        dodge->slowing = 0;
        return false;
    }
    mw_vec2 heading = choose_wish(self);
    if (dodge->veer > 0 || (obstacle && !dodge->fed_up))
        heading = choose_heading(self, obstacle, heading);
    else
        dodge->swerves = false;
    choose_pace(self, heading);
    return obstacle && obstacle->traffic == MW_STANDING &&
           (self->outlook.besieges ? dodge->fed_up : dodge->impatience >= BALKED);
}

static bool can_dodge(const mw_body *mob, const mw_journey *journey)
{
    return journey->order.avoids && mw_leg_is_free(&journey->leg) &&
           !(mob->flags & (MW_DRIVEN | MW_FROZEN | MW_ATTACHED));
}

// Returns whether it is balked by a mob that stands.
static bool look_ahead(mw_state *state, const mw_navigator *navigator, const mw_body *mob,
                       mw_journey *journey)
{
    double scale = state->terrain.cells_per_unit;
    double speed = mw_min(
        scale * mw_motion_top_speed(state, mob, journey->order.speed * mob->attributes[MW_SPEED]),
        MW_MAX_SPEED_CELLS);
    bool dodges = speed > MW_LEVEL && can_dodge(mob, journey), balked = false;
    mw_dodge *dodge = &journey->dodge;
    decision self; // An initializer would clear its long lists.
    self.mob = mob;
    self.journey = journey;
    self.dodge = dodge;
    mw_footwork_begin(&self.footwork, state, mob, journey);
    if (dodges && dodge->minds && journey->bypass != MW_BYPASS_TAKEN)
        mw_footwork_rejoin(&self.footwork, state->tick % FAR_LOOK_TICKS < MW_LOOK_TICKS);
    bool takes_turns = dodges && MW_UNLIKELY(mw_has_solids(state));
    journey->turn.rank = 0;
    if (takes_turns && mw_precedence_decide(state, navigator, &self.footwork, speed)) {
        speed *= 1 - dodge->slowing;
    } else if (dodges && mw_outlook_take(state, navigator, mob, speed, &self.outlook)) {
        balked = decide(&self);
        // Others go round one that may wait for long, but queue behind the rest.
        if (dodge->slowing == 1 && (dodge->gives_way || self.outlook.besieges))
            speed = 0;
    } else {
        *dodge = (mw_dodge){.squint = dodge->squint};
    }
    journey->course = mw_scale(dodge->swerves ? dodge->heading : journey->leg.direction,
                               journey->leg.way == MW_WAY_NONE ? 0 : speed);
    return balked;
}

void mw_avoidance_step(mw_state *state, mw_navigator *navigator)
{
    size_t count = navigator->journey_count ? navigator->journeys.count : 0;
    for (size_t slot = (size_t)(state->tick % MW_LOOK_TICKS); slot < count; slot += MW_LOOK_TICKS) {
        mw_journey *journey = navigator->journeys.items[slot];
        mw_body *mob = journey ? mw_entities_at(&state->entities, (uint32_t)slot) : NULL;
        if (!mob || !(mob->flags & MW_TRAVELLING))
            continue;
        bool balked = look_ahead(state, navigator, mob, journey);
        if (balked || journey->routed)
            mw_bypass_consider(state, navigator, mob, balked);
        journey->has_queued |= journey->dodge.queues;
    }
}

mw_drive mw_avoidance_drive(const mw_rules *rules, mw_body *mob, const mw_dodge *dodge,
                            double speed)
{
    mw_vec3 heading = dodge->heading;
    mob->facing =
        mw_turn(mob->facing, mw_heading(heading.x, heading.z, mob->facing), rules->max_turn);
    double most = rules->movement.direct ? 1 : mw_mob_input(rules, speed);
    return (mw_drive){mw_scale(heading, most * (1 - dodge->slowing)), speed};
}

const char *mw_avoidance_state(const mw_dodge *dodge)
{
    if (dodge->gives_way)
        return "giving way";
    if (dodge->swerves)
        return "stepping aside";
    if (dodge->queues)
        return "waiting its turn";
    return dodge->fed_up ? "shoving" : NULL;
}
