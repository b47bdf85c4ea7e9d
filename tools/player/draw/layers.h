/// Draws the tile and image layers of the world's map.
#ifndef PLAYER_DRAW_LAYERS_H
#define PLAYER_DRAW_LAYERS_H

#include "player/draw/moment.h"

/// All zeros is ready for use.
typedef struct layers {
    mw_map_view map;
    uint64_t digest; ///< Of the map that the next three are for.
    sheet **images;  ///< In step with the map's. NULL for one that is not shown or not usable.
    bool complete;   ///< Whether every image that is shown is there.
    int overhang;    ///< Cells by which a tile may reach out of its own.
    bool shown;      ///< Whether there is a map, and the camera can show it.
} layers;

/// Frees everything and leaves it empty. Do so whenever the art changes.
void layers_clear(layers *self);

/// Looks at the world's map. Call it before each frame's other calls.
void layers_update(layers *self, const moment *now);

/// When to paint the map: behind everything in a 2D view, and on the floor in an isometric one.
draw_order layers_order(const layers *self, const moment *now);

void layers_draw(const layers *self, const moment *now);

#endif
