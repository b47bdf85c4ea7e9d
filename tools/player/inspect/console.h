/// A line of Lua to type, with the lines before it and what they gave.
#ifndef PLAYER_INSPECT_CONSOLE_H
#define PLAYER_INSPECT_CONSOLE_H

#include "player/draw/stage.h"

enum { CONSOLE_LINE_SIZE = 1024, CONSOLE_MEMORY = 64 };

typedef struct exchange {
    char *source, *result;
    bool failed;
} exchange;

/// All zeros is closed.
typedef struct console {
    bool open;
    char line[CONSOLE_LINE_SIZE];
    char draft[CONSOLE_LINE_SIZE]; ///< What was being typed when an earlier line was recalled.
    size_t cursor;                 ///< In bytes.
    exchange past[CONSOLE_MEMORY]; ///< Latest first.
    size_t past_count, recalled;   ///< How far back the line is from; 0 for a new one.
} console;

void console_free(console *self);

void console_toggle(console *self);

/// Edits the line by an event, if that is one of the keyboard's. Returns whether it asks to run it.
bool console_edit(console *self, const SDL_Event *event);

/// Runs the line between ticks, with `mob` (which may be 0) in scope.
void console_run(console *self, mw_world *world, mw_entity mob);

/// Draws it across the top of the stage, and returns the row below it.
int console_draw(const console *self, const stage *view, const mw_world *world, mw_entity mob);

#endif
