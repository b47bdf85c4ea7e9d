/// What lies behind everything: a sky, and in the 2D views the scene's parallax layers.
#ifndef PLAYER_DRAW_BACKDROP_H
#define PLAYER_DRAW_BACKDROP_H

#include "player/draw/moment.h"

/// Covers the whole view.
void backdrop_draw(const moment *now);

#endif
