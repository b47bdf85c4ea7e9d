/// Moving solid mobs, which push what is ahead of them and carry what stands on them. One that
/// cannot push a mob any farther stops, so nothing is ever crushed.
#ifndef MW_PHYSICS_SHOVE_H
#define MW_PHYSICS_SHOVE_H

#include "world/state.h"

/// Moves a solid mob as near to a point as other mobs allow. Returns the axes that were cut short.
/// The spatial index must be up to date, and is kept so.
unsigned mw_shove_to(mw_state *state, mw_body *solid, mw_vec3 point);

/// Has a mob that was stopped along some axes, in a move by `delta`, lean on any pushable solid mob
/// that is there. That one slides in its next step.
void mw_shove_lean(mw_state *state, const mw_body *mob, mw_vec3 delta, unsigned axes);

/// Call this just before a solid mob is teleported by `offset`. Those that stand on it go too, if
/// the terrain there has room for them.
void mw_shove_send_riders(mw_state *state, const mw_body *solid, mw_vec3 offset);

#endif
