/// The moves that take a body from one stance to another.
#ifndef MW_NAV_LINKS_H
#define MW_NAV_LINKS_H

#include "nav/ground.h"

typedef enum mw_way {
    MW_WAY_NONE,
    MW_WAY_STRAIGHT, ///< Any distance over level ground.
    MW_WAY_WALK,     ///< To the next footprint, on the level or up a step.
    MW_WAY_SOAR,     ///< Any distance through the mob's element.
    MW_WAY_GLIDE,    ///< To the next footprint or the next height in its element.
    MW_WAY_DROP,     ///< This and those below cannot be broken off half way.
    MW_WAY_JUMP,     ///< Up the face of a block.
    MW_WAY_CLIMB,
    MW_WAY_LEAP,  ///< Over a gap.
    MW_WAY_VAULT, ///< Onto an overhang, which it must not get under.
} mw_way;

enum { MW_MAX_LINKS = 64 };

typedef struct mw_link {
    mw_spot spot;
    float toll; ///< Of that spot.
    float cost; ///< Of the move.
    mw_way way;
} mw_link;

typedef struct mw_links {
    int count;
    mw_link items[MW_MAX_LINKS];
} mw_links;

/// Lists the moves that leave a spot or, if `backward`, that lead to it.
void mw_links_find(const mw_gait *gait, mw_spot spot, bool backward, mw_links *links);

/// Whether a move between two points, which was once planned, can still be made.
bool mw_link_holds(const mw_gait *gait, mw_vec3 from, mw_vec3 to, mw_way way);

#endif
