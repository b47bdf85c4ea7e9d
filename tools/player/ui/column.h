/// Writing down a column of a panel. What falls outside its box is measured but not drawn.
#ifndef PLAYER_UI_COLUMN_H
#define PLAYER_UI_COLUMN_H

#include "os/compiler.h"
#include "player/draw/font.h"

/// For text that matters less than what is written in MIST.
#define DUSK ((SDL_Color){126, 126, 156, 255})

typedef struct column {
    const font *letters;
    SDL_Rect box;
    int y; ///< Of the next line.
} column;

/// Whether the next line lies inside the box.
bool column_shows_line(const column *self);

/// Writes on the next line and stays on it, cutting what does not fit. Returns the indent at which
/// the text ends.
int column_put(const column *self, int indent, SDL_Color colour, const char *format, ...)
    LIKE_PRINTF(4, 5);

/// The same, against the right edge. Returns the indent at which the text begins.
int column_put_right(const column *self, SDL_Color colour, const char *format, ...)
    LIKE_PRINTF(3, 4);

/// Writes wrapped lines and moves below them. NULL is allowed.
void column_write(column *self, int indent, SDL_Color colour, const char *text);

/// Writes a title and a remark with a rule between them, and moves below.
void column_heading(column *self, const char *title, const char *remark);

#endif
