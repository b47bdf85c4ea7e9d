#include "physics/room.h"

#include "physics/carry.h"
#include "physics/motion.h"
#include "physics/solid.h"
#include "world/commands.h"
#include "world/query.h"

enum { X, Y, Z };
enum { SHIFTS = 4 };

bool mw_has_room(const mw_state *state, const mw_body *mob, mw_vec3 position, mw_size size)
{
    mw_box box = mw_box_standing(position, size.width / 2, size.height);
    return mw_box_is_free(&state->terrain, box) && !mw_is_inside_solid(state, box, mob);
}

// The moves along an axis that are worth trying for a box that grows by so much on its low and its
// high side: none, the least that clears what lies straight ahead and behind, and the two largest.
static void list_shifts(const mw_state *state, const mw_mover *from, int axis, double low,
                        double high, double *shifts)
{
    double below = -mw_collide_along(&state->terrain, from, axis, -low - high);
    double above = mw_collide_along(&state->terrain, from, axis, low + high);
    shifts[0] = 0;
    shifts[1] = mw_clamp(mw_min(mw_max(low - below, 0), above - high), -high, low);
    shifts[2] = low;
    shifts[3] = -high;
}

static bool leaves_bounds(const mw_state *state, mw_vec3 from, mw_vec3 to)
{
    return state->bounded && mw_distance_squared(to, mw_box_clamp(state->bounds, to)) >
                                 mw_distance_squared(from, mw_box_clamp(state->bounds, from));
}

bool mw_room_find(const mw_state *state, const mw_body *mob, const mw_mover *from, mw_size size,
                  mw_vec3 *position)
{
    double wider = mw_max(size.width / 2 - from->half_width, 0), shifts[3][SHIFTS];
    list_shifts(state, from, X, wider, wider, shifts[X]);
    list_shifts(state, from, Y, 0, mw_max(size.height - from->height, 0), shifts[Y]);
    list_shifts(state, from, Z, wider, wider, shifts[Z]);
    double least = INFINITY;
    for (int i = 0; i < SHIFTS * SHIFTS * SHIFTS && least > 0; i++) {
        mw_vec3 shift = {shifts[X][i % SHIFTS], shifts[Y][i / SHIFTS / SHIFTS],
                         shifts[Z][i / SHIFTS % SHIFTS]};
        mw_lock_axes(&shift, mob->kind->locked_axes);
        mw_vec3 place = mw_limit(mw_add(from->position, shift), MW_MAX_COORDINATE);
        if (mw_length_squared(shift) < least && !leaves_bounds(state, from->position, place) &&
            mw_has_room(state, mob, place, size)) {
            least = mw_length_squared(shift);
            *position = place;
        }
    }
    return least < INFINITY;
}

// Whether a solid mob, given a new box, would take in a mob that is outside it now.
static bool would_engulf(mw_state *state, const mw_body *solid, mw_box box)
{
    double skin = MW_SKIN * state->rules.cell_size;
    mw_query_box(state, mw_box_grow(box, -skin),
                 &(mw_filter){.teams = UINT64_MAX, .except = solid});
    for (size_t i = 0; i < state->found.count; i++) {
        const mw_body *mob = mw_entities_find(&state->entities, state->found.items[i].value);
        if (!(mob->flags & MW_ATTACHED) &&
            !mw_box_overlaps(mw_box_grow(mw_body_box(solid), -skin), mw_body_box(mob)))
            return true;
    }
    return false;
}

// One that is attached, or is already inside something, takes any size where it is.
static bool find_place(mw_state *state, const mw_body *mob, mw_size size, mw_vec3 *position)
{
    size = size.width > 0 ? size : mw_kind_size(mob->kind->shared);
    mw_mover from = mw_mover_of(state, mob);
    *position = mob->position;
    if (!(mob->flags & MW_ATTACHED) &&
        mw_has_room(state, mob, mob->position, mw_kind_size(mob->kind)) &&
        !mw_room_find(state, mob, &from, size, position))
        return false;
    return !mw_body_is_solid(mob) ||
           !would_engulf(state, mob, mw_box_standing(*position, size.width / 2, size.height));
}

bool mw_resize_now(mw_state *state, mw_body *mob, mw_size size)
{
    mw_vec3 position;
    if (!find_place(state, mob, size, &position) || !mw_state_extend(state, mob))
        return false;
    mw_size old = mob->extras->size;
    mob->extras->size = size;
    if (!mw_state_set_kind(state, mob, mob->kind->shared)) {
        mob->extras->size = old;
        return false;
    }
    mob->position = position;
    mw_body_forget(mob);
    mw_state_reindex(state, mob);
    mw_carry_along(state, mob);
    return true;
}

mw_status mw_order_resize(mw_state *state, mw_body *mob, mw_size size, bool *fits)
{
    if (mw_may_change_at_once(state, mob)) {
        *fits = mob->flags & MW_ALIVE && mw_resize_now(state, mob, size);
        return MW_OK;
    }
    mw_vec3 position;
    *fits = mob->flags & MW_ALIVE && find_place(state, mob, size, &position);
    mw_effect effect = {MW_EFFECT_RESIZE, .entity = mob->handle,
                        .point = {size.width, size.height, 0}};
    return *fits ? mw_state_queue(state, effect) : MW_OK;
}
