/// The bar along the bottom that shows the scene's history, and by which the mouse moves in it.
#ifndef PLAYER_UI_SCRUB_BAR_H
#define PLAYER_UI_SCRUB_BAR_H

#include "player/window.h"

/// It shows while the scene is paused or rewound.
bool scrub_bar_shows(const window *self);

/// Whether it shows, and the mouse is on it or holds it.
bool scrub_bar_has_mouse(const window *self);

/// Returns whether it has used the event.
bool scrub_bar_handle(window *self, const SDL_Event *event);

/// Draws it, and returns the row above it.
int scrub_bar_draw(const window *self);

#endif
