/// Finds which blocks show in an area of the plane, and how each looks among its neighbours.
#ifndef PLAYER_DRAW_SURVEY_H
#define PLAYER_DRAW_SURVEY_H

#include "player/draw/tiles.h"

/// Appends to the list, in no order, the tiles of its area. The cost follows the area and the
/// terrain's height, never its breadth.
void survey_terrain(tiles *list, const moment *now);

#endif
