/// What all journeys share: the atlas, the tick's budget, and the news of changed blocks.
#ifndef MW_NAV_NAVIGATOR_H
#define MW_NAV_NAVIGATOR_H

#include "nav/destination.h"
#include "nav/flock.h"
#include "nav/search.h"

enum { MW_MAX_CHANGES = 16 };

typedef struct mw_navigator {
    int spent;     ///< Nodes that count against the present budget.
    int next_slot; ///< Where the turns of those who wait for a search go on from.
    bool has_waiting;
    /// Boxes that hold every block which has changed since the last step, if any mob has a journey.
    mw_cell_box changes[MW_MAX_CHANGES];
    int change_count;
    MW_ARRAY(struct mw_journey *) journeys; ///< By the mob's slot.
    size_t journey_count;
    MW_ARRAY(struct mw_steering *) steerings; ///< Likewise. Each is kept until its mob is gone.
    size_t steering_count;
    mw_flock flock;
    mw_search search;
    mw_waypoints steps;
    mw_memory *memory;
} mw_navigator;

/// Has an empty navigator hear of changes to a state's terrain.
void mw_navigator_attach(mw_navigator *navigator, mw_state *state);

/// Tells journeys of the changes that touch them, runs the searches that have had to wait, works
/// doors, and has mobs avoid each other and steer.
void mw_navigator_step(mw_state *state, mw_navigator *navigator);

/// Gives back the room that it no longer needs. Every mob's slot is below `slots`.
void mw_navigator_trim(const mw_state *state, mw_navigator *navigator, size_t slots);

/// Frees everything, and leaves it empty.
void mw_navigator_clear(mw_memory *memory, mw_navigator *navigator);

#endif
