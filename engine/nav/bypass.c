#include "nav/bypass.h"

#include "nav/outlook.h"
#include "nav/plan.h"
#include "world/query.h"

enum { MOST_NEAR = 48 }; ///< Among more mobs than this, it looks half as far.

// In cells.
#define NEAR 12.0      // It plans round the mobs within this distance,
#define LEAST_NEAR 3.0 // or in a throng within no less than this.
#define WARNING 2.5    // It checks a jump or a drop from this far off,
#define BRINK 0.8      // and waits this near to it,
#define SIEGE 6.0      // if it has no farther than this to go to an entity.
#define NUDGED 2.0     // It does not go round those that are this near to a point that it wants.

typedef struct traveller {
    mw_state *state;
    const mw_navigator *navigator;
    const mw_body *mob;
    const mw_journey *journey;
    mw_vec3 at;
    mw_box barred[MOST_NEAR]; ///< Where its feet cannot be.
    int count;
    bool has_rival; ///< See mw_is_rival.
} traveller;

// Whether a body is within so many cells of where the traveller would arrive.
static bool is_near_end(const traveller *self, const mw_body *body, double cells)
{
    const mw_order *order = &self->journey->order;
    double distance = order->within + cells * self->state->rules.cell_size;
    return mw_distance_squared(body->position, order->point) <= distance * distance;
}

static bool stands_in_the_way(const traveller *self, const mw_body *other)
{
    if (!mw_is_obstacle(self->state, self->mob, other))
        return false;
    mw_entity target = self->journey->order.target;
    if (!(other->flags & MW_TRAVELLING))
        return !(other->flags & MW_WALKING) &&
               (target ? other->handle != target : !is_near_end(self, other, NUDGED));
    // A traveller will soon move on, unless it is ahead in the queue for a place by the same
    // entity. In a side view it will take the only one.
    bool stays =
        self->mob->kind->locked_axes & (MW_AXIS_X | MW_AXIS_Z) ||
        (mw_journey_of(self->navigator, other)->dodge.queues && !(other->flags & MW_WALKING));
    return stays && is_near_end(self, other, SIEGE) &&
           mw_defers_to(self->navigator, self->mob, other);
}

// Where its feet would bring it too near another. If it is so already, it may come no nearer.
static mw_box barrier_of(const traveller *self, const mw_body *other)
{
    const mw_kind *own = self->mob->kind, *its = other->kind;
    double scale = self->state->terrain.cells_per_unit, across = own->half_width + its->half_width;
    mw_vec3 reach = mw_scale((mw_vec3){across, (own->height + its->height) / 2, across}, scale);
    mw_vec3 middle = mw_scale(other->position, scale);
    middle.y += scale * (its->height - own->height) / 2;
    mw_vec3 gap = mw_subtract(self->at, middle);
    double share = mw_max(fabs(gap.y) / reach.y, mw_max(fabs(gap.x), fabs(gap.z)) / reach.x);
    reach = mw_scale(reach, mw_min(share, 1) * (1 - MW_LEVEL));
    return (mw_box){mw_subtract(middle, reach), mw_add(middle, reach)};
}

// Lists the mobs that stand where its feet might be in a box of cells. False if there are too many.
static bool find_standing(traveller *self, mw_box cells)
{
    mw_state *state = self->state;
    double size = state->rules.cell_size;
    mw_box own =
        mw_box_standing((mw_vec3){0, 0, 0}, self->mob->kind->half_width, self->mob->kind->height);
    mw_box area = {mw_add(mw_scale(cells.min, size), own.min),
                   mw_add(mw_scale(cells.max, size), own.max)};
    self->count = 0;
    self->has_rival = false;
    if (!mw_query_few(state, area, &(mw_filter){.teams = UINT64_MAX, .asker = self->mob},
                      MOST_NEAR))
        return false;
    for (size_t i = 0; i < state->found.count; i++) {
        const mw_body *other =
            mw_entities_at(&state->entities, mw_handle_slot(state->found.items[i].value));
        if (!stands_in_the_way(self, other))
            continue;
        self->has_rival |= mw_is_rival(self->navigator, self->journey, other);
        self->barred[self->count++] = barrier_of(self, other);
    }
    return true;
}

// How far it is to a jump or a drop that a mob stands in the way of; or infinity.
static double distance_to_barred_move(traveller *self)
{
    const mw_journey *journey = self->journey;
    const mw_leg *leg = &journey->leg;
    mw_box move = mw_box_between(leg->from, leg->to);
    double distance = 0;
    if (!mw_way_is_airborne(leg->way)) {
        if (!journey->routed || (size_t)journey->next >= journey->path.count ||
            !mw_way_is_airborne(journey->path.items[journey->next].way))
            return INFINITY;
        distance = sqrt(mw_distance_squared(self->at, leg->to));
        move = mw_box_between(leg->to, journey->path.items[journey->next].point);
    }
    return distance <= WARNING && find_standing(self, move) && self->count > 0 ? distance
                                                                               : INFINITY;
}

static bool go_round(traveller *self, mw_navigator *navigator)
{
    double near = NEAR;
    while (near >= LEAST_NEAR &&
           !find_standing(self, mw_box_grow((mw_box){self->at, self->at}, near)))
        near /= 2;
    return self->count > 0 &&
           mw_plan_round(self->state, navigator, self->mob, self->barred, self->count);
}

void mw_bypass_consider(mw_state *state, mw_navigator *navigator, const mw_body *mob, bool balked)
{
    mw_journey *journey = mw_journey_of(navigator, mob);
    if (!journey->order.avoids || journey->waiting || journey->leg.way == MW_WAY_NONE ||
        mob->flags & (MW_DRIVEN | MW_FROZEN | MW_ATTACHED) ||
        mw_leg_is_committed(mob, &journey->leg))
        return;
    traveller self; // An initializer would clear its long list.
    self.state = state;
    self.navigator = navigator;
    self.mob = mob;
    self.journey = journey;
    self.count = 0;
    self.has_rival = false;
    self.at = mw_scale(mob->position, state->terrain.cells_per_unit);
    double distance = distance_to_barred_move(&self);
    bool must_wait = distance <= BRINK && self.has_rival && is_near_end(&self, mob, SIEGE);
    // Half of the budget is left for those that have no path at all.
    if ((balked || distance <= WARNING) && journey->bypass == MW_BYPASS_UNTRIED &&
        !journey->partial && navigator->spent <= state->rules.navigation.nodes_per_tick / 2) {
        journey->bypass = go_round(&self, navigator) ? MW_BYPASS_TAKEN : MW_BYPASS_IN_VAIN;
        if (journey->bypass == MW_BYPASS_TAKEN) {
            journey->dodge = (mw_dodge){0};
            return;
        }
    }
    if (must_wait) {
        journey->dodge = (mw_dodge){.slowing = 1, .queues = true};
        journey->course = (mw_vec3){0, 0, 0};
    }
}
