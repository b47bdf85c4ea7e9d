/// Where the terrain lets a mob step off its path, and how it goes on from there. All is in cells.
#ifndef MW_NAV_FOOTWORK_H
#define MW_NAV_FOOTWORK_H

#include "nav/journey.h"

/// What it takes to test straight lines from where a traveller is. It is worked out on demand.
typedef struct mw_footwork {
    const mw_state *state;
    const mw_body *mob;
    mw_journey *journey;
    bool is_prepared, has_stance;
    // The rest is set if it has a stance.
    mw_gait gait;
    mw_vec3 from;
    float toll;
    bool afloat;
} mw_footwork;

MW_INLINE void mw_footwork_begin(mw_footwork *footwork, const mw_state *state, const mw_body *mob,
                                 mw_journey *journey)
{
    footwork->state = state;
    footwork->mob = mob;
    footwork->journey = journey;
    footwork->is_prepared = false;
}

/// Whether it can go straight from one offset from where it is to another.
bool mw_footwork_allows(mw_footwork *footwork, mw_vec3 from, mw_vec3 to);

/// Gives a mob that is among others a new leg from where it is, so that it need not go back to the
/// old one's line, or touch the very corner that they all turn at. Its leg must be free. If it
/// `looks_far`, it first tries to go straight to its destination.
void mw_footwork_rejoin(mw_footwork *footwork, bool looks_far);

#endif
