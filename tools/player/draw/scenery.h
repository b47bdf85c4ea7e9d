/// Paints blocks, figures, shadows and ground markers, each hiding what lies behind it.
#ifndef PLAYER_DRAW_SCENERY_H
#define PLAYER_DRAW_SCENERY_H

#include "player/draw/figure.h"
#include "player/draw/layers.h"
#include "player/draw/tiles.h"

typedef struct piece piece;

/// Room for one frame's lists, kept for the next. All zeros is empty.
typedef struct scenery {
    tiles terrain;
    layers map;
    figure *figures;
    size_t figure_count, figure_capacity;
    mw_marker_view *markers;
    size_t marker_capacity;
    piece *pieces;
    size_t piece_count, piece_capacity;
} scenery;

/// Frees everything and leaves it empty. Do so whenever the art is cleared.
void scenery_clear(scenery *self);

/// Draws the world. The mob `pointed_at`, if not 0, is ringed and shows its health.
void scenery_draw(scenery *self, const moment *now, mw_entity pointed_at);

#endif
