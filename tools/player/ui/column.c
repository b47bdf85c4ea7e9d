#include "player/ui/column.h"

#include <stdarg.h>
#include <stdio.h>

enum { LONGEST_LINE = 512 };

bool column_shows_line(const column *self)
{
    return self->y >= self->box.y && self->y + GLYPH_HEIGHT <= self->box.y + self->box.h;
}

static int put_text(const column *self, int indent, SDL_Color colour, const char *text)
{
    int room = self->box.w - indent;
    if (column_shows_line(self))
        font_draw_cut(self->letters, (pixel){self->box.x + indent, self->y}, room, colour, text);
    return indent + SDL_min(font_width(text), room);
}

int column_put(const column *self, int indent, SDL_Color colour, const char *format, ...)
{
    char text[LONGEST_LINE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return put_text(self, indent, colour, text);
}

int column_put_right(const column *self, SDL_Color colour, const char *format, ...)
{
    char text[LONGEST_LINE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    int indent = SDL_max(self->box.w - font_width(text), 0);
    put_text(self, indent, colour, text);
    return indent;
}

void column_write(column *self, int indent, SDL_Color colour, const char *text)
{
    for (; text && *text; self->y += LINE_HEIGHT) {
        int width;
        const char *rest = font_wrap(text, self->box.w - indent, &width);
        if (column_shows_line(self))
            font_draw_cut(self->letters, (pixel){self->box.x + indent, self->y}, width, colour,
                          text);
        text = rest;
    }
}

void column_heading(column *self, const char *title, const char *remark)
{
    int from = column_put(self, 0, GOLD, "%s", title) + 4;
    int to = *remark ? column_put_right(self, DUSK, "%s", remark) - 4 : self->box.w;
    if (column_shows_line(self))
        paint_rect(self->letters->renderer,
                   (SDL_Rect){self->box.x + from, self->y + GLYPH_HEIGHT / 2, to - from, 1}, SLATE);
    self->y += LINE_HEIGHT + 2;
}
