/// Mobs that open the doors in their way, and shut them behind them.
#ifndef MW_NAV_DOORS_H
#define MW_NAV_DOORS_H

#include "nav/navigator.h"

/// Queues the swings of this tick. The spatial index must be up to date.
void mw_doors_step(mw_state *state, mw_navigator *navigator);

#endif
