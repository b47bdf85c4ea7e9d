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
    uint32_t slot;
} mw_boid;

typedef MW_ARRAY(mw_boid) mw_boids;

/// What a member's neighbours ask of it. Each is a mean, and zero if there are none.
typedef struct mw_flock_pull {
    mw_vec3 separation, alignment, cohesion;
    int count;
} mw_flock_pull;

typedef void mw_flock_visitor(void *context, const mw_boid *boid, const mw_flock_pull *pull);

/// Tells `visit` of each member's pull. `order` and `sorted` are scratch. False if memory ran out.
bool mw_flock_each(mw_memory *memory, const mw_boid *boids, size_t count, mw_keyed_array *order,
                   mw_boids *sorted, mw_flock_visitor *visit, void *context);

#endif
