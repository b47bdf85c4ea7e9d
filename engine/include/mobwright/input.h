/// The player's input: named controls that a scene binds, and a point to aim at.
#ifndef MOBWRIGHT_INPUT_H
#define MOBWRIGHT_INPUT_H

#include "mobwright/base.h"

enum { MW_MAX_CONTROLS = 32, MW_MAX_BINDINGS = 6 };

/// One entry of a scene's `controls`.
typedef struct mw_control {
    const char *name;
    const char *help; ///< For a key help; the name if the scene gave none.
    /// A key as SDL names it, in any case ("w", "space", "left shift"); "mouse:left",
    /// "mouse:right" or "mouse:middle"; or "pad:" and a button ("pad:a", "pad:dpleft") or half an
    /// axis ("pad:leftx-", "pad:righttrigger+").
    const char *bindings[MW_MAX_BINDINGS];
    size_t binding_count;
} mw_control;

/// The scene's controls, in its order. Valid until the next load or reload.
MW_API const mw_control *mw_world_controls(const mw_world *world, size_t *count);

/// Sets how far a control is held, from 0 to 1, until it is set again. A press that is released
/// before the next tick still counts for that tick. Returns MW_ERR_ARG for an unknown name or a
/// value out of range.
MW_API mw_status mw_world_set_input(mw_world *world, const char *control, double value);

/// Sets the point that the player aims at, or with NULL says that there is none (as with a game
/// controller). Returns MW_ERR_ARG if it is not finite.
MW_API mw_status mw_world_set_aim(mw_world *world, const mw_vec3 *point);

#endif
