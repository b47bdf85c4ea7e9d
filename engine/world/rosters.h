/// Numbers for the teams, phases and types of damage that scripts make up as they run. When a
/// roster is full, a number that nothing has any longer is given out again.
#ifndef MW_WORLD_ROSTERS_H
#define MW_WORLD_ROSTERS_H

#include "world/state.h"

/// The number of an interned name in one of the state's rosters, or -1 if all are in use.
int mw_state_enrol(mw_state *state, mw_roster *roster, const char *name);

/// The numbers of a roster that must keep their names, as bits.
uint64_t mw_state_numbers_in_use(const mw_state *state, const mw_roster *roster);

/// Call it as the host's call begins. No number is given out twice within one.
void mw_state_age_rosters(mw_state *state);

#endif
