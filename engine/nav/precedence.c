#include "nav/precedence.h"

#include "nav/sidestep.h"
#include "world/query.h"

enum {
    MOST_NEAR = 64,
    MOST_RELAYS = 31, ///< A rank is handed on so many times, and is one less for each.
};

// As shares of the distance at which two mobs touch.
#define NEAR 2.5     // A claim lasts while a traveller is this near.
#define TOUCHING 1.2 // One can be made if it is this near.
#define CLEARED 1.0  // A mob has its way cleared so far ahead,
#define AWAITED 2.0  // and others wait rather than come into so much of it.
#define MARGIN 1.1   // The width of that way.

// In widths that a mob could have gone, while it has stayed within half a width of one place.
#define WEDGED 2.0
#define HOPELESS 12.0 // Its claim goes to the back of the queue.

// In its own widths.
#define STRIDE (1.0 / 3) // A heading needs so much room.
#define SIEGE 4.0        // This near to the entity that it is after, it takes no turns.

// What a heading costs one that makes room, if it leads straight into a traveller of less rank.
#define CROWDED 0.5
#define KEPT 0.3 // And how much less, if it has that heading already.

// A mob that the one who looks cannot squeeze past. All is in cells, on the ground.
typedef struct neighbour {
    mw_vec2 offset;
    double reach;              ///< They touch when both parts of the offset are this or less.
    const mw_journey *journey; ///< NULL unless it is a traveller that would make room.
    mw_entity handle;
} neighbour;

typedef struct huddle {
    mw_footwork *footwork;
    mw_journey *journey;
    double speed, width;
    int count;
    neighbour near[MOST_NEAR];
} huddle;

static mw_vec2 level(mw_vec3 v)
{
    return (mw_vec2){v.x, v.z};
}

static bool is_within(const neighbour *other, double share)
{
    return mw_max(fabs(other->offset.x), fabs(other->offset.z)) < share * other->reach;
}

static void find_neighbours(huddle *self, mw_state *state, const mw_navigator *navigator)
{
    const mw_body *mob = self->footwork->mob;
    double scale = state->terrain.cells_per_unit;
    double far = (NEAR - 1) * self->width * state->rules.cell_size;
    mw_box box = mw_body_box(mob);
    mw_vec3 sides = {far, -MW_HOLD * state->rules.cell_size, far};
    self->count = 0;
    if (!mw_query_few(state, (mw_box){mw_subtract(box.min, sides), mw_add(box.max, sides)},
                      &(mw_filter){.teams = UINT64_MAX, .asker = mob}, MOST_NEAR))
        return;
    for (size_t i = 0; i < state->found.count; i++) {
        const mw_body *other =
            mw_entities_at(&state->entities, mw_handle_slot(state->found.items[i].value));
        if (!(mob->kind->solid || other->kind->solid) || !mw_is_obstacle(state, mob, other))
            continue;
        bool is_free = !(other->flags & (MW_DRIVEN | MW_FROZEN));
        const mw_journey *its =
            other->flags & MW_TRAVELLING && is_free ? mw_journey_of(navigator, other) : NULL;
        self->near[self->count++] =
            (neighbour){level(mw_scale(mw_subtract(other->position, mob->position), scale)),
                        (mob->kind->half_width + other->kind->half_width) * scale,
                        its && its->order.avoids ? its : NULL, other->handle};
    }
}

// Whether a mob at an offset is in the way of one that goes along a heading, for `length` times
// their reach.
static bool is_in_way(mw_vec2 offset, double reach, mw_vec2 heading, double length)
{
    double wide = MARGIN * reach, breadth = fabs(heading.x) + fabs(heading.z);
    mw_vec2 half = {heading.x * length * reach / 2, heading.z * length * reach / 2};
    return mw_dot2(offset, heading) > -reach / 4 &&
           fabs(mw_cross(heading, offset)) < wide * breadth &&
           fabs(offset.x - half.x) < wide + fabs(half.x) &&
           fabs(offset.z - half.z) < wide + fabs(half.z);
}

// Whether a mob that goes along a heading meets a neighbour within some distance.
static bool meets(const neighbour *other, mw_vec2 heading, double distance)
{
    double touching = other->reach - MW_HOLD;
    return fabs(other->offset.x - heading.x * distance) < touching &&
           fabs(other->offset.z - heading.z * distance) < touching;
}

// Makes, keeps or gives up the mob's claim.
static void review_claim(huddle *self, int64_t tick)
{
    mw_turn_taking *turn = &self->journey->turn;
    const mw_body *mob = self->footwork->mob;
    bool is_among = false, touches = false;
    for (const neighbour *other = self->near; other < self->near + self->count; other++) {
        is_among |= other->journey != NULL;
        touches |= other->journey && is_within(other, TOUCHING);
    }
    if (!is_among) {
        *turn = (mw_turn_taking){0};
        return;
    }
    turn->delay = mw_min(turn->delay + MW_LOOK_TICKS * self->speed / self->width, HOPELESS);
    double half_width = mob->kind->half_width;
    if (mw_distance_squared(mob->position, turn->place) > half_width * half_width) {
        turn->place = mob->position;
        turn->delay = 0;
    }
    if (touches && turn->delay >= (turn->claim ? HOPELESS : WEDGED)) {
        uint64_t age = ~((uint64_t)tick << 24 ^ mw_handle_slot(mob->handle));
        turn->claim = age * (MOST_RELAYS + 1) + MOST_RELAYS;
        turn->delay = 0;
    }
}

// The neighbour of highest rank, above the mob's claim, whose way it is in; or NULL.
static const neighbour *find_senior(const huddle *self, double length)
{
    const neighbour *senior = NULL;
    uint64_t highest = self->journey->turn.claim | MOST_RELAYS;
    for (const neighbour *other = self->near; other < self->near + self->count; other++) {
        uint64_t rank = other->journey ? other->journey->turn.rank : 0;
        if (rank & MOST_RELAYS &&
            (rank > highest || (senior && rank == highest && other->handle < senior->handle)) &&
            is_in_way((mw_vec2){-other->offset.x, -other->offset.z}, other->reach,
                      level(other->journey->turn.heading), length)) {
            senior = other;
            highest = rank;
        }
    }
    return senior;
}

// What a heading is worth for getting out of a senior's way; or -INFINITY, if it leads into a mob
// that would not make room.
static double worth_of(const huddle *self, const neighbour *senior, mw_vec2 heading, double stride)
{
    const mw_turn_taking *turn = &self->journey->turn;
    bool is_crowded = false;
    for (const neighbour *other = self->near; other < self->near + self->count; other++) {
        if (!meets(other, heading, stride))
            continue;
        if (!other->journey || other->journey->turn.rank > turn->rank)
            return -INFINITY;
        is_crowded = true;
    }
    mw_vec2 way = level(senior->journey->turn.heading);
    double side = mw_cross(senior->offset, way) < 0 ? -1 : 1;
    return side * mw_cross(way, heading) + mw_dot2(way, heading) / 2 - CROWDED * is_crowded +
           KEPT * mw_dot2(heading, level(turn->heading));
}

// Takes the best of eight headings that the terrain has room for, if it has for any.
static void make_room(huddle *self, const neighbour *senior)
{
    static const mw_vec3 headings[] = {{1, 0, 0},  {MW_SQRT2 / 2, 0, MW_SQRT2 / 2},
                                       {0, 0, 1},  {-MW_SQRT2 / 2, 0, MW_SQRT2 / 2},
                                       {-1, 0, 0}, {-MW_SQRT2 / 2, 0, -MW_SQRT2 / 2},
                                       {0, 0, -1}, {MW_SQRT2 / 2, 0, -MW_SQRT2 / 2}};
    mw_journey *journey = self->journey;
    double stride = STRIDE * self->width, most = -INFINITY;
    mw_vec3 best = {0, 0, 0};
    for (size_t i = 0; i < MW_COUNT(headings); i++) {
        double worth = worth_of(self, senior, level(headings[i]), stride);
        if (worth > most &&
            mw_footwork_allows(self->footwork, (mw_vec3){0, 0, 0}, mw_scale(headings[i], stride))) {
            most = worth;
            best = headings[i];
        }
    }
    journey->turn.heading = journey->dodge.heading = best;
    journey->dodge.swerves = most > -INFINITY;
    journey->dodge.slowing = !journey->dodge.swerves;
}

// Has it make room for a senior; or if that is NULL, wait where it is.
static void give_way(huddle *self, const neighbour *senior, mw_vec3 at)
{
    mw_journey *journey = self->journey;
    journey->dodge =
        (mw_dodge){.place = at, .slowing = 1, .minds = true, .queues = true, .gives_way = true};
    journey->turn.rank = senior ? senior->journey->turn.rank - 1 : 0;
    if (journey->turn.claim)
        journey->turn.delay = 0;
    if (senior)
        make_room(self, senior);
}

// Has it keep to its leg. False if a mob that would not make room is in its way.
static bool go_first(huddle *self, const mw_bearing *bearing)
{
    mw_journey *journey = self->journey;
    mw_vec3 aim = mw_add(bearing->error, mw_scale(journey->leg.direction, self->width));
    mw_vec2 heading = mw_heading(aim.x, aim.z, self->footwork->mob->facing);
    bool queues = false;
    journey->turn.heading = (mw_vec3){heading.x, 0, heading.z};
    for (const neighbour *other = self->near; other < self->near + self->count; other++) {
        bool is_ahead = is_in_way(other->offset, other->reach, heading, CLEARED);
        if (is_ahead && !other->journey) {
            journey->turn.delay = 0; // It keeps its place until it has got round, or failed.
            return false;
        }
        queues |= is_ahead;
    }
    journey->dodge = (mw_dodge){.place = bearing->at, .minds = true, .queues = queues};
    return true;
}

// Whether making room has left it behind a corner, short of where its leg begins.
static bool is_cut_off(huddle *self, const mw_bearing *bearing)
{
    mw_vec3 back = mw_scale(self->journey->leg.direction, -bearing->along);
    return self->journey->leg.way == MW_WAY_STRAIGHT && bearing->along < 0 &&
           !mw_footwork_allows(self->footwork, (mw_vec3){0, 0, 0}, back);
}

// Whether it is closing in on an entity, round which mobs are meant to stand packed.
static bool besieges(const huddle *self)
{
    const mw_order *order = &self->journey->order;
    double near = order->within + SIEGE * 2 * self->footwork->mob->kind->half_width;
    return order->target && self->journey->leg.last &&
           mw_distance_squared(self->footwork->mob->position, order->point) < near * near;
}

bool mw_precedence_decide(mw_state *state, const mw_navigator *navigator, mw_footwork *footwork,
                          double speed)
{
    const mw_kind *kind = footwork->mob->kind;
    mw_journey *journey = footwork->journey;
    huddle self; // An initializer would clear its long list.
    self.footwork = footwork;
    self.journey = journey;
    self.speed = speed;
    self.width = 2 * kind->half_width * state->terrain.cells_per_unit;
    self.count = 0;
    if (!(kind->locked_axes & (MW_AXIS_X | MW_AXIS_Z)) && !besieges(&self))
        find_neighbours(&self, state, navigator);
    review_claim(&self, state->tick);
    journey->turn.rank = journey->turn.claim;
    mw_bearing bearing = mw_leg_bearing(state, footwork->mob, &journey->leg);
    const neighbour *senior = find_senior(&self, CLEARED);
    if (senior || find_senior(&self, AWAITED)) {
        give_way(&self, senior, bearing.at);
    } else if ((journey->turn.claim || journey->dodge.gives_way) && is_cut_off(&self, &bearing)) {
        journey->leg.way = MW_WAY_NONE;
        journey->review_tick = state->tick;
        journey->dodge = (mw_dodge){0};
    } else if (!journey->turn.claim || !go_first(&self, &bearing)) {
        return false;
    }
    if (journey->dodge.queues)
        journey->turn.waited += MW_LOOK_TICKS;
    return true;
}
