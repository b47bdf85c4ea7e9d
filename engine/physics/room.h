/// Changing a mob's size, and finding room for a box that is larger than the one that was there.
#ifndef MW_PHYSICS_ROOM_H
#define MW_PHYSICS_ROOM_H

#include "physics/collide.h"

/// Whether a mob's box, at some size and place, is clear of terrain and of other solid mobs.
bool mw_has_room(const mw_state *state, const mw_body *mob, mw_vec3 position, mw_size size);

/// Finds a place with room for a mob at some size, such that it covers the box `from`, which is
/// free.
bool mw_room_find(const mw_state *state, const mw_body *mob, const mw_mover *from, mw_size size,
                  mw_vec3 *position);

/// Gives a mob a size, or with zeros its kind's, and moves it off any wall or ceiling that it would
/// reach into. Returns false, and changes nothing, if it has no room.
bool mw_resize_now(mw_state *state, mw_body *mob, mw_size size);

/// The same, at once if that is allowed and otherwise at the next act. `*fits` is as things stand.
mw_status mw_order_resize(mw_state *state, mw_body *mob, mw_size size, bool *fits);

#endif
