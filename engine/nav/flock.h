/// Separation, alignment and cohesion, for a whole flock in one pass.
///
/// The members are copied out and sorted into rows, so that each one's neighbours lie in three
/// short runs, and those runs only move forward from one member to the next.
#ifndef MW_NAV_FLOCK_H
#define MW_NAV_FLOCK_H

#include "base/sort.h"

/// Of the members that are near one in a row, it looks at no more than this many.
enum { MW_FLOCK_RUN = 96 };

typedef struct mw_boid {
    mw_vec3 position;
    mw_vec3 velocity; ///< As a share of its speed.
    double radius;
} mw_boid;

/// What a member's neighbours ask of it. Each is a mean, and zero if there are none.
typedef struct mw_flock_pull {
    mw_vec3 separation, alignment, cohesion;
    int count;
} mw_flock_pull;

/// The members of one flock, and the room to work on them.
typedef struct mw_flock {
    MW_ARRAY(mw_boid) members, sorted;
    MW_ARRAY(mw_flock_pull) pulls; ///< In the order of `members`.
    mw_keyed_array order;
} mw_flock;

/// Finds the pull on each member, of which there must be some. False if memory ran out.
bool mw_flock_find_pulls(mw_memory *memory, mw_flock *flock);

/// Empties it, and gives back room that is far more than `most` members need.
void mw_flock_trim(mw_memory *memory, mw_flock *flock, size_t most);

void mw_flock_release(mw_memory *memory, mw_flock *flock);

#endif
