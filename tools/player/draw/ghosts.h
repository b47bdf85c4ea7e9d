/// An earlier run of the same seconds, drawn faintly over the one that has replaced it.
#ifndef PLAYER_DRAW_GHOSTS_H
#define PLAYER_DRAW_GHOSTS_H

#include "player/draw/moment.h"

#define GHOST_COLOUR ((SDL_Color){120, 226, 255, 255})

/// All zeros is none.
typedef struct ghosts {
    int64_t start; ///< The position in the history of the first step.
    actor *actors; ///< Those of each step in turn.
    size_t count, capacity;
    size_t *ends; ///< Where each step's end.
    size_t steps, end_capacity;
    char **names; ///< Those that the actors point to.
    size_t name_count, name_capacity;
} ghosts;

/// Frees them and leaves none.
void ghosts_clear(ghosts *self);

/// Plays a history from a position to its end, or until there is as much as can be kept, and
/// remembers it in place of any earlier run. The world is left wherever that stopped.
void ghosts_trace(ghosts *self, mw_history *history, const mw_world *world, int64_t start);

bool ghosts_cover(const ghosts *self, int64_t position);

/// Draws their paths around a position, and those that are not where their living selves are.
void ghosts_draw(const ghosts *self, const moment *now, int64_t position);

#endif
