#include "world/attachment.h"

const mw_body *mw_root_carrier(const mw_state *state, const mw_body *body)
{
    while (body->flags & MW_ATTACHED)
        body = mw_carrier_of(state, body);
    return body;
}

mw_body *mw_next_carried(const mw_state *state, const mw_body *carrier, const mw_body *after)
{
    mw_body *next = mw_first_attached(state, after);
    for (; !next && after != carrier; after = mw_carrier_of(state, after))
        next = mw_next_attached(state, after);
    return next;
}

bool mw_is_borne_by(const mw_state *state, const mw_body *rider, const mw_body *base)
{
    if (!mw_first_attached(state, base)) // So that a long chain is quick to build.
        return rider == base;
    while (rider && rider != base)
        rider = mw_carrier_of(state, rider);
    return rider;
}

// The carrier must have extras.
static void link_up(mw_state *state, mw_body *body, mw_body *carrier)
{
    mw_body *next = mw_first_attached(state, carrier);
    if (next)
        next->extras->previous_attached = body->handle;
    body->extras->next_attached = carrier->extras->first_attached;
    carrier->extras->first_attached = body->handle;
    body->flags |= MW_ATTACHED;
    state->attached_count++;
}

mw_status mw_attachment_make(mw_state *state, mw_body *body, mw_attachment attachment)
{
    mw_body *carrier = mw_entities_find(&state->entities, attachment.carrier);
    if (!mw_state_extend(state, body) || !mw_state_extend(state, carrier))
        return MW_ERR_MEMORY;
    body->extras->attachment = attachment;
    link_up(state, body, carrier);
    return MW_OK;
}

void mw_attachment_break(mw_state *state, mw_body *body)
{
    if (!(body->flags & MW_ATTACHED))
        return;
    mw_extras *extras = body->extras;
    mw_body *next = mw_next_attached(state, body);
    mw_body *previous = mw_entities_find(&state->entities, extras->previous_attached);
    if (next)
        next->extras->previous_attached = extras->previous_attached;
    if (previous)
        previous->extras->next_attached = extras->next_attached;
    else
        mw_carrier_of(state, body)->extras->first_attached = extras->next_attached;
    extras->attachment = (mw_attachment){0};
    extras->next_attached = extras->previous_attached = 0;
    body->flags &= ~MW_ATTACHED;
    state->attached_count--;
}

mw_status mw_attachments_restore(mw_state *state)
{
    MW_EACH_ENTITY (body, &state->entities) {
        if (!mw_extras_of(body)->attachment.carrier)
            continue;
        mw_body *carrier = mw_carrier_of(state, body);
        if (!carrier || !(carrier->flags & body->flags & MW_ALIVE))
            return MW_ERR_FILE;
        if (!mw_body_extend(state->memory, carrier))
            return MW_ERR_MEMORY;
        link_up(state, body, carrier);
    }
    // Those in a ring cannot be reached from any carrier that is free.
    size_t reached = 0;
    MW_EACH_ENTITY (top, &state->entities)
        for (const mw_body *body = top;
             !(top->flags & MW_ATTACHED) && (body = mw_next_carried(state, top, body));)
            reached++;
    return reached == state->attached_count ? MW_OK : MW_ERR_FILE;
}
