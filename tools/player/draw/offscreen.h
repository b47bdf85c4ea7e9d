/// Draws a session's world to a picture in memory. Needs no display, and changes nothing.
#ifndef PLAYER_DRAW_OFFSCREEN_H
#define PLAYER_DRAW_OFFSCREEN_H

#include "session/session.h"

typedef struct offscreen offscreen;

/// Returns NULL after a message on failure. The session must outlive the result.
offscreen *offscreen_open(const session *game);

/// Draws the world as it is now.
void offscreen_draw(offscreen *self);

/// NULL is allowed.
void offscreen_close(offscreen *self);

#endif
