/// Mobs that overlap push one another apart.
#ifndef MW_PHYSICS_PUSH_H
#define MW_PHYSICS_PUSH_H

#include "world/state.h"

/// Call it on a freshly built index. Each mob is tested against a bounded number of others, so that
/// a heap of mobs on one spot costs no more for each than a crowd does.
void mw_push_mobs(mw_state *state);

#endif
