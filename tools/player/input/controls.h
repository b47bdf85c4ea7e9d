/// Feeds a scene's named controls from the keyboard, the mouse and game controllers.
#ifndef PLAYER_INPUT_CONTROLS_H
#define PLAYER_INPUT_CONTROLS_H

#include <SDL.h>

#include "mobwright/mobwright.h"

typedef enum input_kind {
    INPUT_NONE,
    INPUT_KEY,
    INPUT_MOUSE,
    INPUT_BUTTON,
    INPUT_AXIS_NEGATIVE,
    INPUT_AXIS_POSITIVE,
} input_kind;

/// One key, button or half of an axis, and how far it is held.
typedef struct input {
    input_kind kind;
    int code; ///< SDL's scancode, or its number for the button or axis.
    double value;
} input;

/// All zeros has no bindings.
typedef struct controls {
    input bindings[MW_MAX_CONTROLS][MW_MAX_BINDINGS]; ///< In the scene's order.
    char *problem; ///< What is wrong with the first unknown binding, or NULL.
} controls;

/// Reads the scene's bindings, and reports unknown ones. What is held stays held. Call it after
/// each load or reload.
void controls_bind(controls *self, mw_world *world);

void controls_free(controls *self);

/// Passes an event on to the controls that it is bound to. Returns whether there are any.
bool controls_handle(controls *self, mw_world *world, const SDL_Event *event);

/// Lets go of every control.
void controls_release(controls *self, mw_world *world);

/// Whether the scene has taken the key that types `key`.
bool controls_use_key(const controls *self, SDL_Keycode key);

/// Writes what a binding is called in the key help. A key is named as this keyboard labels it.
void input_describe(input binding, char *text, size_t size);

#endif
