/// Checking the spatial index against the bodies, for validation.
#ifndef MW_WORLD_INDEX_CHECK_H
#define MW_WORLD_INDEX_CHECK_H

#include "world/state.h"

/// What is wrong with the index, or NULL if it is sound. Mobs must not be in the middle of moving.
const char *mw_index_find_fault(const mw_state *state);

#endif
