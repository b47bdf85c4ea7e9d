/// Going back in a scene's history, trying new code there, and taking the controls again.
#ifndef PLAYER_REWIND_H
#define PLAYER_REWIND_H

#include <SDL.h>

#include "session/session.h"

typedef struct window window;

/// All zeros is the present.
typedef struct rewinder {
    bool active;   ///< The history gives the input, and not the player.
    int64_t pin;   ///< Where the player last went, from which a saved script is tried.
    int tries;     ///< How many have been.
    int direction; ///< Of the key that is held: -1, 0 or 1.
    double held;   ///< For how many seconds.
    double owed;   ///< The part of a step that it has yet to move.
    bool dragging; ///< The mouse holds the bar.
    bool sought;   ///< The next frame is to go to the pin.
    bool live;     ///< It keeps up with the end of a recording that is being followed.
} rewinder;

/// Call it whenever the session has started a scene.
void rewind_begin_scene(window *self);

/// Pauses at a position, or the nearest that there is. The world follows in `rewind_update`, so
/// many calls in a frame cost one seek.
void rewind_go_to(window *self, int64_t position);

/// Drops the future and plays on from here, with today's scripts.
void rewind_take_over(window *self);

/// Call it for every event, and say whether the scene's controls took it.
void rewind_notice(window *self, const SDL_Event *event, bool is_control);

/// Call it once a frame, after the events.
void rewind_update(window *self, double seconds);

/// Takes up a saved script. While rewound, plays it from the pin, with the old run as ghosts.
session_change rewind_take_save(window *self);

/// Call these around each tick. If the first gives false, the tick must wait.
bool rewind_before_tick(window *self);
void rewind_after_tick(window *self);

// The commands.
void rewind_back(window *self);
void rewind_forward(window *self);
void rewind_one_tick(window *self);
void rewind_to_first(window *self);
void rewind_to_last(window *self);
void rewind_quick_save(window *self);
void rewind_quick_load(window *self);

#endif
