/// Draws the layers of the world's map.
#ifndef PLAYER_DRAW_LAYERS_H
#define PLAYER_DRAW_LAYERS_H

#include "player/draw/moment.h"

/// All zeros is ready for use.
typedef struct layers {
    mw_map_view map;
    uint64_t digest; ///< Of the map that the next three are for.
    sheet **images;  ///< In step with the map's. NULL for one that is not shown or not usable.
    bool complete;   ///< Whether it has images, and every one that is shown is there.
    int overhang;    ///< Cells by which a tile may reach out of its own.
    bool shown;      ///< Whether there is a map, and the camera can show it.
} layers;

/// Frees everything and leaves it empty. Do so whenever the art changes.
void layers_clear(layers *self);

/// Looks at the world's map. Call it before each frame's other calls.
void layers_update(layers *self, const moment *now);

/// When to paint the layers behind the mobs, or those in front. In a 2D view that is before or
/// after everything else, and in an isometric one all lie on the floor.
draw_order layers_order(const layers *self, const moment *now, bool front);

void layers_draw(const layers *self, const moment *now, bool front);

/// How many tile objects stand among the mobs of a floor plan, and so are painted one by one.
size_t layers_standing_props(const layers *self, const moment *now);

draw_order layers_prop_order(const layers *self, const moment *now, size_t index);
void layers_draw_prop(const layers *self, const moment *now, size_t index);

#endif
