/// What a box touches that it can pass through: fluids, ladders and blocks that harm.
#ifndef MW_PHYSICS_CONTACT_H
#define MW_PHYSICS_CONTACT_H

#include "world/state.h"

typedef struct mw_contact {
    const mw_block_type *fluid; ///< The one that stands highest, or NULL.
    double depth;               ///< From the feet to its surface, in world units.
    double damage;              ///< The most that any block deals to this kind.
    int damage_type;
    int64_t ignite_ticks;
    bool extinguishes, climbable;
    bool any; ///< Whether it touches a block at all.
} mw_contact;

mw_contact mw_contact_find(const mw_state *state, const mw_kind *kind, mw_box box);

/// The block type at a point in world units.
MW_INLINE const mw_block_type *mw_block_at(const mw_state *state, mw_vec3 point)
{
    mw_vec3 cell = mw_scale(point, state->terrain.cells_per_unit);
    return &state->rules.blocks[mw_terrain_get(&state->terrain, mw_floor(cell.x), mw_floor(cell.y),
                                               mw_floor(cell.z))];
}

#endif
