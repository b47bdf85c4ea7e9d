/// The player's controls and aim: set between ticks, and read by scripts during one.
#ifndef MW_WORLD_INPUT_H
#define MW_WORLD_INPUT_H

#include "world/state.h"

/// Holds a control down by a value from 0 to 1. False if the scene has no such control.
bool mw_input_set(mw_state *state, const char *control, double value);

/// Aims at a point, or with NULL at none.
void mw_input_aim(mw_state *state, const mw_vec3 *point);

/// Turns what has been set since the last tick into what scripts read in this one.
void mw_input_begin_tick(mw_state *state);

#endif
