/// Shaded boxes for the things that have no art, each in a colour that follows from its name.
#ifndef PLAYER_DRAW_STANDIN_H
#define PLAYER_DRAW_STANDIN_H

#include "player/draw/paint.h"

/// A box's shape in pixels.
typedef struct standin {
    int width;  ///< Across the screen.
    int height; ///< Of its upright edges.
    bool isometric;
    bool fluid; ///< It is translucent.
    bool eyes;  ///< They show which way it faces.
} standin;

/// An image of the box. An isometric one is higher by its top face, which is half its width.
SDL_Surface *standin_draw(standin shape, const char *name);

#endif
