/// Images, shapes and sprites on whole pixels.
#ifndef PLAYER_DRAW_PAINT_H
#define PLAYER_DRAW_PAINT_H

#include <SDL.h>

#include "player/draw/projection.h"

/// The colours of everything that the window draws without art.
#define INK ((SDL_Color){22, 18, 34, 255})
#define SLATE ((SDL_Color){70, 66, 96, 255})
#define MIST ((SDL_Color){170, 172, 196, 255})
#define WHITE ((SDL_Color){255, 255, 255, 255})
#define GOLD ((SDL_Color){255, 208, 92, 255})
#define EMBER ((SDL_Color){255, 134, 48, 255})
#define RED ((SDL_Color){236, 72, 72, 255})
#define GREEN ((SDL_Color){112, 214, 92, 255})

/// A colour with its alpha scaled by an opacity, which is clamped to 0..1.
SDL_Color faded(SDL_Color colour, double opacity);

/// Reads an image as rows of SDL_Color. Returns NULL and sets SDL's error on failure.
SDL_Surface *image_load(const char *path);

/// A transparent image of that format.
SDL_Surface *image_new(int width, int height);

SDL_Color *image_pixel(const SDL_Surface *image, int x, int y);

/// The rows from `top` to just above `bottom`.
typedef struct band {
    int top, bottom;
} band;

/// Further than any row that is drawn on.
enum { FAR_ROW = 1 << 24 };

#define ALL_ROWS ((band){-FAR_ROW, FAR_ROW})

/// Where a frame of a texture goes.
typedef struct picture {
    SDL_Rect source, target;
    bool mirrored;
    double degrees;  ///< Clockwise.
    SDL_Point pivot; ///< From the target's top left.
} picture;

/// Places a frame with the bottom centre of its untrimmed shape at `anchor`.
picture picture_standing(const mw_frame *frame, pixel anchor, bool mirrored);

/// Places a frame with the centre of its untrimmed shape at `centre`.
picture picture_centred(const mw_frame *frame, pixel centre);

/// Draws the part of a picture that falls within some rows, multiplied by a colour.
void paint_picture(SDL_Renderer *renderer, SDL_Texture *texture, const picture *placed, band rows,
                   SDL_Color tint);

void paint_rect(SDL_Renderer *renderer, SDL_Rect rect, SDL_Color colour);

/// Draws a line over a faint shadow, which keeps it legible on any scenery.
void paint_line(SDL_Renderer *renderer, pixel from, pixel to, SDL_Color colour);

/// Fills a rectangle inside a border of one pixel that has its corners cut.
void paint_panel(SDL_Renderer *renderer, SDL_Rect rect, SDL_Color fill, SDL_Color border);

/// Draws a bordered bar: full up to `share` of its length, then white up to `recent_share`.
void paint_bar(SDL_Renderer *renderer, SDL_Rect rect, double share, double recent_share,
               SDL_Color colour);

/// Fills an ellipse with the given half-axes.
void paint_disc(SDL_Renderer *renderer, pixel centre, point radius, SDL_Color colour);

/// Outlines an ellipse with the given half-axes.
void paint_ring(SDL_Renderer *renderer, pixel centre, point radius, SDL_Color colour);

#endif
