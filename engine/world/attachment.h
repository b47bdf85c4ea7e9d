/// Which entities are attached to which. Each has at most one carrier, so together they make trees.
/// physics/carry.h moves them.
#ifndef MW_WORLD_ATTACHMENT_H
#define MW_WORLD_ATTACHMENT_H

#include "world/state.h"

/// What a body is attached to, or NULL.
MW_INLINE mw_body *mw_carrier_of(const mw_state *state, const mw_body *body)
{
    return mw_entities_find(&state->entities, mw_extras_of(body)->attachment.carrier);
}

/// The first of those that are attached to a body, or NULL. Their order means nothing.
MW_INLINE mw_body *mw_first_attached(const mw_state *state, const mw_body *carrier)
{
    return mw_entities_find(&state->entities, mw_extras_of(carrier)->first_attached);
}

/// The next that is attached to the same carrier, or NULL.
MW_INLINE mw_body *mw_next_attached(const mw_state *state, const mw_body *body)
{
    return mw_entities_find(&state->entities, body->extras->next_attached);
}

/// The carrier at the bottom of a body's chain, which is the body itself if it has none.
const mw_body *mw_root_carrier(const mw_state *state, const mw_body *body);

/// Walks all that `carrier` carries, directly or not, each after its own carrier. Begin with
/// `after` as `carrier`. NULL follows the last.
mw_body *mw_next_carried(const mw_state *state, const mw_body *carrier, const mw_body *after);

/// Whether `rider` is `base`, or is carried by it, directly or not.
bool mw_is_borne_by(const mw_state *state, const mw_body *rider, const mw_body *base);

/// Attaches a body that has no carrier to a living one that it does not bear.
mw_status mw_attachment_make(mw_state *state, mw_body *body, mw_attachment attachment);

/// Takes a body from its carrier, if it has one.
void mw_attachment_break(mw_state *state, mw_body *body);

/// Links up the attachments that have just been read. MW_ERR_FILE if they make no sense.
mw_status mw_attachments_restore(mw_state *state);

#endif
