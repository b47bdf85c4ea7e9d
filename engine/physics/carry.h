/// Riders and carried things. An attached entity does not move itself: it is put in its place on
/// its carrier as soon as that has moved.
#ifndef MW_PHYSICS_CARRY_H
#define MW_PHYSICS_CARRY_H

#include "world/attachment.h"

/// Attaches a living body, or with a carrier of 0 detaches it. Does nothing if the carrier is not
/// alive, or is borne by the body.
void mw_attach_now(mw_state *state, mw_body *body, mw_attachment attachment);

/// The same, at once if that is allowed and otherwise at the next act.
mw_status mw_order_attach(mw_state *state, mw_body *body, mw_attachment attachment);

/// What an MW_EFFECT_ATTACH asks for.
mw_attachment mw_attachment_of(const mw_effect *effect);

/// Detaches a body, and all that are attached to it.
void mw_detach_all(mw_state *state, mw_body *body);

/// Puts all that a body carries, directly or not, in their places.
void mw_carry_along(mw_state *state, const mw_body *carrier);

/// The same for every mob, or every projectile, that is not attached itself.
void mw_carry_all(mw_state *state, bool by_projectiles);

#endif
