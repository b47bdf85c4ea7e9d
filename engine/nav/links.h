/// The moves that take a body from one stance to another. They alone say what can be reached.
#ifndef MW_NAV_LINKS_H
#define MW_NAV_LINKS_H

#include "nav/ground.h"

typedef enum mw_way {
    MW_WAY_NONE,
    MW_WAY_STRAIGHT, ///< Any distance over level ground.
    MW_WAY_WALK,     ///< To the next footprint: on the level, up a step, or over stairs or a ramp.
    MW_WAY_SOAR,     ///< Any distance through the mob's element.
    MW_WAY_GLIDE,    ///< To the next footprint or the next height in its element.
    MW_WAY_DROP,     ///< Off an edge, or through a one-way floor.
    MW_WAY_JUMP,     ///< Up the face of a block, or through a one-way floor.
    MW_WAY_CLIMB,    ///< Up a wall.
    MW_WAY_LEAP,     ///< Over a gap.
    MW_WAY_VAULT,    ///< Onto an overhang, which it must not get under.
    MW_WAY_LADDER,   ///< Onto, along or off one.
    MW_WAY_DIVE,     ///< Through a fluid, for one that cannot swim.
} mw_way;

/// Whether a move has to be finished once the body has left the ground.
MW_INLINE bool mw_way_is_airborne(mw_way way)
{
    return way >= MW_WAY_DROP && way <= MW_WAY_VAULT;
}

/// The move from one stance to another, which lies on the same footprint or in line with it along x
/// or z, and no more than the build's `reach` above or below.
mw_way mw_way_between(const mw_gait *gait, const mw_stance *from, const mw_stance *to);

/// Whether there is a part that is no slab in the footprints from one stance to another.
bool mw_is_shaped_between(const mw_gait *gait, const mw_stance *a, const mw_stance *b);

/// How a body with some mw_support moves on the level.
MW_INLINE mw_way mw_way_on_level(int support)
{
    return support == MW_IN_ELEMENT  ? MW_WAY_GLIDE
           : support == MW_SUBMERGED ? MW_WAY_DIVE
           : support == MW_ON_LADDER ? MW_WAY_LADDER
                                     : MW_WAY_WALK;
}

/// Whether two stances side by side are so alike, and the way between so plain, that the body may
/// cut across both. The move between them is then the same in each direction, and is returned.
MW_INLINE mw_way mw_way_if_level(const mw_gait *gait, const mw_stance *a, const mw_stance *b)
{
    if (a->spot.y != b->spot.y || a->support != b->support || isinf(a->toll + b->toll) ||
        a->support == MW_ON_LADDER ||
        (MW_UNLIKELY(a->rough | b->rough) && mw_is_shaped_between(gait, a, b)))
        return MW_WAY_NONE;
    return mw_way_on_level(a->support);
}

/// Whether a move between two points, which was once planned, can still be made.
bool mw_link_holds(const mw_gait *gait, mw_vec3 from, mw_vec3 to, mw_way way);

#endif
