/// Outlined monospaced text. It is UTF-8; what Latin-1 lacks is drawn as a question mark.
#ifndef PLAYER_DRAW_FONT_H
#define PLAYER_DRAW_FONT_H

#include "player/draw/assets.h"
#include "player/draw/paint.h"

enum { GLYPH_WIDTH = 6, GLYPH_HEIGHT = 10, LINE_HEIGHT = 11 };

typedef struct font {
    SDL_Renderer *renderer;
    SDL_Surface *glyphs;
    SDL_Texture *outlined;
} font;

/// Loads assets/font.png. Returns false after a complaint if that cannot be done.
bool font_open(font *self, SDL_Renderer *renderer, assets *files);

/// Frees a font, even one that is all zeros.
void font_close(font *self);

/// The width in pixels of the first line of a text.
int font_width(const char *text);

/// Draws the first line of a text from its top left. Returns the x at which it ends.
int font_draw(const font *self, pixel at, SDL_Color colour, const char *text);

/// Draws as much of the first line of a text as fits in a width.
void font_draw_cut(const font *self, pixel at, int width, SDL_Color colour, const char *text);

/// Finds how wide a text's first line is when it is wrapped to `room`, and returns the rest.
const char *font_wrap(const char *text, int room, int *width);

/// Draws the first line of a text from its top centre.
void font_draw_centred(const font *self, pixel at, SDL_Color colour, const char *text);

/// The size of a text when it is wrapped to a width.
pixel font_measure(const char *text, int width);

/// Draws as much of a text as fits in a box, wrapping it between words where it can.
void font_draw_wrapped(const font *self, SDL_Rect box, SDL_Color colour, const char *text);

/// Writes as much of a text as fits across an image, centred on a row.
void font_stamp(const font *self, SDL_Surface *image, int row, const char *text);

#endif
