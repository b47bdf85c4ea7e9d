#include "physics/carry.h"

#include "physics/motion.h"
#include "physics/ray.h"
#include "physics/room.h"
#include "world/commands.h"
#include "world/facing_box.h"

static mw_vec3 place_on(const mw_state *state, const mw_body *body, const mw_body *carrier)
{
    const mw_attachment *attachment = &body->extras->attachment;
    mw_vec2 way = mw_box_heading(&state->rules, carrier);
    mw_vec3 given = attachment->offset;
    mw_vec3 offset = {given.z * way.x + given.x * way.z, given.y,
                      given.z * way.z - given.x * way.x};
    if (attachment->flags & MW_ATTACH_AT_USUAL_HEIGHT && !carrier->kind->projectile)
        offset.y = carrier->kind->height / (body->kind->projectile ? 2 : 1);
    mw_lock_axes(&offset, state->rules.locked_axes & ~(unsigned)MW_AXIS_Y);
    return mw_limit(mw_add(carrier->position, offset), MW_MAX_COORDINATE);
}

// It takes its carrier's velocity too, so that it keeps going when it is let go.
static void follow(mw_state *state, mw_body *body)
{
    const mw_body *carrier = mw_carrier_of(state, body);
    bool on_ground = carrier->flags & MW_ON_GROUND;
    body->position = place_on(state, body, carrier);
    body->velocity = carrier->velocity;
    body->velocity.y = on_ground ? 0 : body->velocity.y;
    mw_body_set_flag(body, MW_ON_GROUND, on_ground);
    if (body->extras->attachment.flags & MW_ATTACH_TURNS)
        body->facing = mw_body_heading(carrier);
    mw_body_forget(body);
    mw_state_reindex(state, body);
    if (body->kind->projectile)
        return;
    if (!(body->flags & MW_HEAD_TURNED))
        body->head = body->facing;
    body->fall_distance = 0;
}

void mw_carry_along(mw_state *state, const mw_body *carrier)
{
    for (mw_body *body = mw_first_attached(state, carrier); body;
         body = mw_next_carried(state, carrier, body))
        follow(state, body);
}

void mw_carry_all(mw_state *state, bool by_projectiles)
{
    if (state->attached_count == 0)
        return;
    MW_EACH_ENTITY (body, &state->entities)
        if (body->kind->projectile == by_projectiles && !(body->flags & MW_ATTACHED))
            mw_carry_along(state, body);
}

static mw_vec3 release_shot(const mw_state *state, const mw_body *shot, const mw_body *root)
{
    mw_vec3 from = mw_body_center(root), span = mw_subtract(shot->position, from);
    mw_ray_hit hit;
    span = mw_limit(span, MW_MAX_SPEED_CELLS * state->rules.cell_size);
    return mw_ray_cast(&state->terrain, from, span, &hit)
               ? mw_add(from, mw_scale(span, hit.share * 0.999))
               : shot->position;
}

// One that is inside something goes as near there as it can get from the bottom of its chain.
static mw_vec3 release_mob(const mw_state *state, const mw_body *mob, const mw_body *root)
{
    mw_size size = mw_kind_size(mob->kind);
    mw_vec3 goal = mob->position;
    if (state->rules.locked_axes & MW_AXIS_Y && !root->kind->projectile)
        goal.y = root->position.y;
    if (mw_has_room(state, mob, goal, size))
        return goal;
    mw_mover mover = mw_mover_of(state, mob), from = mover;
    from.position = root->position;
    from.half_width = root->kind->projectile ? 0 : root->kind->half_width;
    from.height = root->kind->projectile ? 0 : root->kind->height;
    if (root->kind->projectile) { // It may have stopped at the very face of a wall.
        from.half_width = from.height = MW_HOLD * state->rules.cell_size;
        from.position =
            mw_subtract(from.position, mw_scale(mw_normalize(root->velocity), 100 * from.height));
    }
    if (!mw_room_find(state, mob, &from, size, &mover.position))
        return root->position;
    mover.step_height = 0;
    mw_collide(
        &state->terrain, &mover,
        mw_limit(mw_subtract(goal, mover.position), MW_MAX_SPEED_CELLS * state->rules.cell_size));
    return mover.position;
}

static void detach(mw_state *state, mw_body *body)
{
    if (!(body->flags & MW_ATTACHED))
        return;
    const mw_body *root = mw_root_carrier(state, body);
    mw_motion_place(state, body,
                    body->kind->projectile ? release_shot(state, body, root)
                                           : release_mob(state, body, root));
}

// By id, since a solid one takes up room that the next might have had.
void mw_detach_all(mw_state *state, mw_body *body)
{
    mw_keyed_array *order = &state->found;
    order->count = 0;
    for (mw_body *rider = mw_first_attached(state, body); rider;
         rider = mw_next_attached(state, rider))
        mw_state_allocated(state,
                           mw_keyed_push(state->memory, order, rider->handle, rider->handle));
    mw_sort(order);
    for (size_t i = 0; i < order->count; i++)
        detach(state, mw_entities_find(&state->entities, order->items[i].value));
    for (mw_body *rider; (rider = mw_first_attached(state, body));) // If memory ran out.
        detach(state, rider);
    detach(state, body);
}

// The work of an attachment grows with the chain below it and with all that it brings along.
static bool can_afford(mw_state *state, const mw_body *body, const mw_body *carrier)
{
    int64_t steps = 0;
    if (!mw_allowance_spend(&state->allowance, 1))
        return false;
    for (; carrier; carrier = mw_carrier_of(state, carrier))
        steps++;
    for (const mw_body *next = body; next; next = mw_next_carried(state, body, next))
        steps++;
    return mw_allowance_spend(&state->allowance, steps);
}

void mw_attach_now(mw_state *state, mw_body *body, mw_attachment attachment)
{
    const mw_body *carrier = mw_entities_find_living(&state->entities, attachment.carrier);
    if (!attachment.carrier)
        detach(state, body);
    if (!carrier || !(body->flags & MW_ALIVE) || !can_afford(state, body, carrier) ||
        mw_is_borne_by(state, carrier, body))
        return;
    mw_attachment_break(state, body);
    if (mw_attachment_make(state, body, attachment) != MW_OK)
        return;
    follow(state, body);
    mw_carry_along(state, body);
}

mw_status mw_order_attach(mw_state *state, mw_body *body, mw_attachment attachment)
{
    if (!mw_may_change_at_once(state, body))
        return mw_state_queue(state, (mw_effect){MW_EFFECT_ATTACH, .entity = body->handle,
                                                 .other = attachment.carrier,
                                                 .amount = (double)attachment.flags,
                                                 .point = attachment.offset});
    mw_attach_now(state, body, attachment);
    return MW_OK;
}

mw_attachment mw_attachment_of(const mw_effect *effect)
{
    return (mw_attachment){effect->other, effect->point,
                           (uint64_t)effect->amount & MW_ATTACH_FLAGS};
}
