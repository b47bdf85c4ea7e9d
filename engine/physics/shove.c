// Each move here is along one axis, and goes no farther than all that is ahead of it has gone. So
// no box enters another, however fast it moves.
#include "physics/shove.h"

#include "physics/carry.h"
#include "physics/motion.h"
#include "physics/solid.h"
#include "world/query.h"

enum { X, Y, Z };

/// In a row or a stack that one solid mob moves, and in all that it moves in a step.
enum { MOST_IN_LINE = 64, MOST_IN_ALL = 4096 };

/// The share of its own pace at which a mob pushes a solid one.
#define LEAN 0.5

// A solid mob that is being moved, and those that are moving it.
typedef struct push {
    mw_state *state;
    const mw_body *solid;
    const struct push *cause;
    int axis, depth;
    int *moves_left;
} push;

// Some mobs, kept at the top of `state->shoved`.
typedef struct batch {
    size_t first, end;
} batch;

static mw_body *mob_in(const mw_state *state, size_t index)
{
    return mw_entities_find(&state->entities, state->shoved.items[index].value);
}

// Leaves the mobs in a box, corpses too, in `state->found`, by id.
static void find_mobs(mw_state *state, const mw_body *except, mw_box box)
{
    box = mw_box_grow(box, MW_HOLD * state->rules.cell_size);
    mw_query_box(state, box, &(mw_filter){.teams = UINT64_MAX, .except = except});
    for (size_t i = 0; i < state->departed.count; i++) {
        const mw_body *body = mw_entities_find(&state->entities, state->departed.items[i]);
        if (body && !body->kind->projectile &&
            (body->flags & (MW_JOINED | MW_DISMISSED)) == MW_JOINED &&
            mw_box_overlaps(mw_body_box(body), box))
            mw_state_allocated(
                state, mw_keyed_push(state->memory, &state->found, body->handle, body->handle));
    }
    mw_sort(&state->found);
}

// The mobs in a box that are not attached, from the least to the greatest along a direction.
static batch gather(mw_state *state, const mw_body *solid, mw_box box, mw_vec3 direction)
{
    find_mobs(state, solid, box);
    mw_keyed_array *found = &state->found;
    for (size_t i = 0; i < found->count; i++) {
        const mw_body *mob = mw_entities_find(&state->entities, found->items[i].value);
        found->items[i].key = mw_sort_key(mw_dot(mob->position, direction) + MW_MAX_COORDINATE);
    }
    mw_sort(found);
    size_t first = state->shoved.count;
    for (size_t i = 0; i < found->count; i++)
        if (!(mw_entities_find(&state->entities, found->items[i].value)->flags & MW_ATTACHED))
            mw_state_allocated(state, MW_PUSH(state->memory, state->shoved, found->items[i]));
    return (batch){first, state->shoved.count};
}

// One that has a foot on the bank stays there, unless its middle is on the raft.
static bool rides(const mw_state *state, const mw_body *mob, const mw_body *solid)
{
    if (mob->velocity.y > 0 || mob->kind->flies || mw_solid_under(state, mob) != solid)
        return false;
    mw_vec3 gap = mw_subtract(mob->position, solid->position);
    mw_mover mover = mw_mover_of(state, mob);
    return mw_max(fabs(gap.x), fabs(gap.z)) <= solid->kind->half_width ||
           !mw_is_supported(&state->terrain, &mover);
}

static batch gather_riders(mw_state *state, const mw_body *solid, mw_vec3 direction)
{
    mw_box top = mw_body_box(solid);
    top.min.y = top.max.y;
    batch riders = gather(state, solid, top, direction);
    size_t kept = riders.first;
    for (size_t i = riders.first; i < riders.end; i++)
        if (rides(state, mob_in(state, i), solid))
            state->shoved.items[kept++] = state->shoved.items[i];
    state->shoved.count = riders.end = kept;
    return riders;
}

// As much of `distance` as is within a limit, which has no sign.
static double at_most(double distance, double limit)
{
    return copysign(mw_clamp(limit, 0, fabs(distance)), distance);
}

// How much of a move a mob has room for, among all that it cannot push.
static double room_for(const push *self, const mw_body *mob, double distance)
{
    const mw_state *state = self->state;
    int axis = self->axis;
    mw_vec3 move = mw_along(axis, distance);
    mw_box bounds = state->bounded ? state->bounds : mw_box_grow((mw_box){0}, MW_MAX_COORDINATE);
    double limit = mw_component(distance > 0 ? bounds.max : bounds.min, axis);
    distance =
        at_most(distance, (limit - mw_component(mob->position, axis)) * copysign(1, distance));
    if (state->chunked && mw_region_confine(&state->region, &state->rules, mob, &move))
        distance = at_most(distance, fabs(mw_component(move, axis)));
    mw_mover mover = mw_mover_of(state, mob);
    mover.drops = mob == self->solid && !self->cause; // Its own step has minded one-way floors.
    return mw_collide_along(&state->terrain, &mover, axis, distance);
}

static double gap_to(const push *self, const mw_body *other, double distance)
{
    const mw_terrain *terrain = &self->state->terrain;
    mw_extent box = mw_extent_of_box(terrain, mw_body_box(self->solid));
    mw_extent ahead = mw_extent_of_box(terrain, mw_body_box(other));
    return mw_max(mw_gap_between(&box, &ahead, self->axis, distance), 0) *
           terrain->rules->cell_size;
}

static void put(mw_state *state, mw_body *mob, mw_vec3 position)
{
    double old_x = mob->position.x;
    mob->position = mw_limit(position, MW_MAX_COORDINATE);
    mw_body_forget(mob);
    if (mob->kind->solid)
        mw_solids_move(&state->solids, mob, old_x);
    mw_state_allocated(state, mw_index_update(&state->index, state->memory, mob));
}

static bool is_spent(const push *self, const mw_body *mob)
{
    for (const push *link = self; link; link = link->cause)
        if (link->solid == mob)
            return true;
    return self->depth >= MOST_IN_LINE || --*self->moves_left < 0;
}

static double advance(const push *self, mw_body *solid, double distance);

// Moves a mob for a solid one, and returns how far it went.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than MOST_IN_LINE.
static double shove(const push *self, mw_body *mob, double distance)
{
    mw_state *state = self->state;
    if (mw_body_is_solid(mob)) {
        push next = {state, mob, self, self->axis, self->depth + 1, self->moves_left};
        return is_spent(self, mob) ? 0 : advance(&next, mob, distance);
    }
    distance = room_for(self, mob, distance);
    put(state, mob, mw_add(mob->position, mw_along(self->axis, distance)));
    if (self->axis == Y && distance > 0 && mw_state_extend(state, mob))
        mob->extras->lift += distance;
    return distance;
}

// Pushes what is ahead of a solid mob, and returns how much of a move that has made room for.
// NOLINTNEXTLINE(misc-no-recursion)
static double clear_way(const push *self, double distance)
{
    mw_state *state = self->state;
    mw_box swept = mw_box_swept(mw_body_box(self->solid), mw_along(self->axis, distance));
    batch ahead = gather(state, self->solid, swept, mw_along(self->axis, copysign(1, distance)));
    // The first pass only measures, so that none is pushed farther than another lets the solid go.
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = ahead.first; i < ahead.end; i++) {
            mw_body *mob = mob_in(state, i);
            double gap = gap_to(self, mob, distance);
            if (gap >= fabs(distance))
                continue;
            double wanted = distance - copysign(gap, distance), given = 0;
            if (mw_gives_way(mob, self->axis, distance))
                given = pass ? shove(self, mob, wanted) : room_for(self, mob, wanted);
            if (given != wanted && (mob->flags & MW_ALIVE)) // A corpse holds nothing up.
                distance = at_most(distance, gap + fabs(given));
        }
    }
    state->shoved.count = ahead.first;
    return distance;
}

// NOLINTNEXTLINE(misc-no-recursion)
static double advance(const push *self, mw_body *solid, double distance)
{
    mw_state *state = self->state;
    int axis = self->axis;
    distance = room_for(self, solid, distance);
    if (distance == 0 || (distance = clear_way(self, distance)) == 0)
        return 0;
    // On the way up, its riders were ahead of it. The foremost go first, to make room for the rest.
    batch riders = {state->shoved.count, state->shoved.count};
    if (axis != Y || distance < 0)
        riders = gather_riders(state, solid, mw_along(axis, -copysign(1, distance)));
    put(state, solid, mw_add(solid->position, mw_along(axis, distance)));
    for (size_t i = riders.first; i < riders.end; i++)
        if (mw_can_be_moved(mob_in(state, i), axis))
            shove(self, mob_in(state, i), distance);
    state->shoved.count = riders.first;
    return distance;
}

unsigned mw_shove_to(mw_state *state, mw_body *solid, mw_vec3 point)
{
    // A slope or a step may allow the axes only in another order, so each gets a second try.
    static const int axes[] = {Y, X, Z, Y, X};
    int moves_left = MOST_IN_ALL;
    unsigned cut = MW_AXIS_X | MW_AXIS_Y | MW_AXIS_Z;
    for (size_t i = 0; i < MW_COUNT(axes); i++) {
        int axis = axes[i];
        double left = mw_component(mw_subtract(point, solid->position), axis);
        if (left != 0 && cut & 1U << axis)
            left -= advance(&(push){state, solid, NULL, axis, 0, &moves_left}, solid, left);
        if (fabs(left) <= MW_HOLD * state->rules.cell_size)
            cut &= ~(1U << axis);
    }
    return cut;
}

void mw_shove_lean(mw_state *state, const mw_body *mob, mw_vec3 delta, unsigned axes)
{
    mw_extent box = mw_extent_of_box(&state->terrain, mw_body_box(mob));
    for (int axis = X; axis <= Z; axis += Z - X) {
        double distance = mw_component(delta, axis);
        mw_obstacle met;
        mw_body *solid = axes & 1U << axis ? mw_solid_in_way(state, mob, &box, axis,
                                                             copysign(MW_HOLD, distance), &met)
                                           : NULL;
        if (!solid || !mw_gives_way(solid, axis, distance) || !mw_state_extend(state, solid))
            continue;
        mw_vec3 *slide = &solid->extras->slide;
        mw_lock_axes(slide, solid->flags & MW_SLIDING ? 1U << axis : ~0U);
        *slide = mw_add(*slide, mw_along(axis, distance * LEAN));
        solid->flags |= MW_SLIDING;
    }
}

void mw_shove_send_riders(mw_state *state, const mw_body *solid, mw_vec3 offset)
{
    // All are found before any moves. The batch grows by the riders of each solid mob in it.
    size_t first = gather_riders(state, solid, (mw_vec3){0}).first;
    for (size_t i = first; i < state->shoved.count; i++) {
        const mw_body *mob = mob_in(state, i);
        mw_box box = mw_body_box(mob);
        box = (mw_box){mw_add(box.min, offset), mw_add(box.max, offset)};
        if (mob->flags & (MW_DRIVEN | MW_FROZEN) || !mw_box_is_free(&state->terrain, box))
            state->shoved.items[i].value = 0;
        else if (mw_body_is_solid(mob))
            gather_riders(state, mob, (mw_vec3){0});
    }
    for (size_t i = first; i < state->shoved.count; i++) {
        mw_body *mob = mob_in(state, i);
        if (mob) {
            put(state, mob, mw_add(mob->position, offset));
            mw_carry_along(state, mob);
        }
    }
    state->shoved.count = first;
}
