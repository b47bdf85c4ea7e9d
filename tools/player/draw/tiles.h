/// The pictures of the blocks that show in and just around the view, in the painter's order.
#ifndef PLAYER_DRAW_TILES_H
#define PLAYER_DRAW_TILES_H

#include "player/draw/moment.h"

/// An isometric block's faces that can be seen.
enum { FACE_TOP = 1, FACE_LEFT = 2, FACE_RIGHT = 4, FACE_ALL = 7 };

/// Marks on a top face that make heights readable.
enum {
    MARK_SHADE_X = 1, ///< From a higher neighbour toward -x.
    MARK_SHADE_Z = 2,
    MARK_RIM_X = 4, ///< The ground falls away toward -x.
    MARK_RIM_Z = 8,
    MARK_PALE = 16, ///< Every other layer is paler, like the bands of a contour map.
    MARK_COMBINATIONS = 32,
};

/// In the top view, marks are the sides of a wall that have no wall beside them.
enum { MARK_LEFT = 1, MARK_RIGHT = 2, MARK_FAR = 4, MARK_NEAR = 8 };

typedef struct tile {
    draw_order order;
    pixel anchor; ///< On the plane.
    sheet *source;
    const mw_clip *flow;   ///< Its animation, or NULL.
    const mw_frame *frame; ///< What it shows if it has none.
    band rows;             ///< The part to draw, counted from the anchor.
    SDL_Rect footprint;    ///< In the top view, what it covers, counted from the anchor.
    uint8_t faces, marks;
    bool sheltered; ///< Something above keeps the sun off it.
} tile;

/// All zeros is an empty list.
typedef struct tiles {
    tile *items;
    size_t count, capacity;
    SDL_Rect area; ///< The part of the plane that the list covers.
    uint64_t terrain_version;
    projection view;
    bool map_drawn;
    SDL_Texture *marks;
} tiles;

/// Frees the list and leaves it empty. Do so whenever the art is cleared.
void tiles_clear(tiles *self);

/// Gathers the list again if the terrain has changed or the view has left it.
/// `map_drawn` says that in a 2D view a map's own tiles stand for the blocks that it has laid.
void tiles_update(tiles *self, const moment *now, bool map_drawn);

void tiles_draw(const tiles *self, const moment *now, const tile *item);

#endif
