/// Plans a path round mobs that stand, where a traveller cannot simply step round them.
#ifndef MW_NAV_BYPASS_H
#define MW_NAV_BYPASS_H

#include "nav/navigator.h"

/// Plans again, round those that stand near, if the mob is `balked` by one, or one is in the way of
/// a jump or a drop that it is coming to. It tries once for each path. Failing that, one
/// that is closing in on an entity waits, rather than land on those that are there before it.
void mw_bypass_consider(mw_state *state, mw_navigator *navigator, const mw_body *mob, bool balked);

#endif
