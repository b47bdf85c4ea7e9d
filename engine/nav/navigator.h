/// Shares out each tick's budget of nodes among those who wait for a path.
#ifndef MW_NAV_NAVIGATOR_H
#define MW_NAV_NAVIGATOR_H

#include "nav/crowd.h"

/// Each has an equal claim on the budget, so that no number of hopeless searches holds up an easy
/// one. A mob's search is a quick one first, and joins the long ones if that was not enough.
typedef enum mw_lane { MW_QUICK_LANE, MW_LONG_LANE, MW_CROWD_LANE, MW_LANES } mw_lane;

typedef struct mw_ticket {
    mw_entity mob;
    uint64_t serial; ///< The journey's `ticket` at the time. If that has changed, this is void.
} mw_ticket;

typedef struct mw_ticket_queue {
    MW_ARRAY(mw_ticket) tickets;
    size_t served; ///< The first so many are done with.
} mw_ticket_queue;

typedef struct mw_navigator {
    mw_ticket_queue queues[MW_CROWD_LANE];
    int debts[MW_LANES]; ///< Nodes spent beyond a lane's share.
    int next_crowd;
    MW_ARRAY(struct mw_journey *) journeys; ///< By the mob's slot.
    mw_crowds crowds;
    mw_router router;
} mw_navigator;

/// Queues a travelling mob for a search of its own, unless it is queued already.
void mw_navigator_enqueue(mw_state *state, mw_navigator *navigator, mw_body *mob, mw_lane lane);

/// Runs this tick's searches.
void mw_navigator_step(mw_state *state, mw_navigator *navigator);

/// Gives back the room that it no longer needs. Every mob's slot is below `slots`.
void mw_navigator_trim(mw_memory *memory, mw_navigator *navigator, size_t slots);

/// Frees everything, and leaves it empty.
void mw_navigator_clear(mw_memory *memory, mw_navigator *navigator);

#endif
