/// What lies behind everything: a sky, and in the 2D views the scene's parallax layers.
#ifndef MOBWRIGHT_TOOLS_BACKDROP_H
#define MOBWRIGHT_TOOLS_BACKDROP_H

#include "player/moment.h"

/// Covers the whole view.
void backdrop_draw(const moment *now);

#endif
