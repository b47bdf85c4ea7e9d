#include "player/draw/font.h"

#include <stdlib.h>

#include "session/heap.h"

enum { GRID = 16, CELL_WIDTH = GLYPH_WIDTH + 2, CELL_HEIGHT = GLYPH_HEIGHT + 2 };

static SDL_Rect grid_cell(int glyph, int width, int height)
{
    return (SDL_Rect){glyph % GRID * width, glyph / GRID * height, width, height};
}

static void stamp_glyph(const font *self, SDL_Surface *image, int glyph, pixel at, SDL_Color colour)
{
    SDL_Rect source = grid_cell(glyph, GLYPH_WIDTH, GLYPH_HEIGHT), target = {at.x, at.y, 0, 0};
    SDL_SetSurfaceColorMod(self->glyphs, colour.r, colour.g, colour.b);
    SDL_BlitSurface(self->glyphs, &source, image, &target);
}

/// An outline keeps text readable on any scenery. Baking it in makes each glyph one draw.
static SDL_Texture *outline_glyphs(const font *self)
{
    SDL_Surface *image = image_new(GRID * CELL_WIDTH, GRID * CELL_HEIGHT);
    for (int glyph = 0; glyph < GRID * GRID; glyph++) {
        SDL_Rect cell = grid_cell(glyph, CELL_WIDTH, CELL_HEIGHT);
        for (int i = 0; i < 9; i++)
            stamp_glyph(self, image, glyph, (pixel){cell.x + i % 3, cell.y + i / 3}, INK);
        stamp_glyph(self, image, glyph, (pixel){cell.x + 1, cell.y + 1}, WHITE);
    }
    SDL_Texture *texture = SDL_CreateTextureFromSurface(self->renderer, image);
    SDL_FreeSurface(image);
    return texture;
}

bool font_open(font *self, SDL_Renderer *renderer, assets *files)
{
    *self = (font){.renderer = renderer};
    char *path = assets_find(files, "", "font", "png");
    if (!path) {
        assets_complain(
            files, heap_format("%s/assets/font.png is missing", session_stock_dir(files->game)));
        return false;
    }
    self->glyphs = image_load(path);
    if (self->glyphs) {
        if (self->glyphs->w == GRID * GLYPH_WIDTH && self->glyphs->h == GRID * GLYPH_HEIGHT)
            self->outlined = outline_glyphs(self);
        else
            SDL_SetError("expected %dx%d pixels", GRID * GLYPH_WIDTH, GRID * GLYPH_HEIGHT);
    }
    if (!self->outlined)
        assets_complain(files, heap_format("%s: %s", path, SDL_GetError()));
    free(path);
    return self->outlined != NULL;
}

void font_close(font *self)
{
    SDL_FreeSurface(self->glyphs);
    if (self->outlined)
        SDL_DestroyTexture(self->outlined);
    *self = (font){0};
}

/// Reads one character and moves past it.
static int next_glyph(const char **text)
{
    const unsigned char *bytes = (const unsigned char *)*text;
    size_t length = 1;
    while (bytes[0] >= 0xc0 && (bytes[length] & 0xc0) == 0x80)
        length++;
    *text += length;
    if (bytes[0] < 0x80)
        return bytes[0] < ' ' ? ' ' : bytes[0];
    if (length == 2 && (bytes[0] == 0xc2 || bytes[0] == 0xc3))
        return (bytes[0] & 0x03) << 6 | (bytes[1] & 0x3f);
    return '?';
}

typedef struct text_line {
    int length;       ///< In glyphs.
    const char *rest; ///< Where the next line starts.
} text_line;

static text_line first_line(const char *text, int width)
{
    int columns = SDL_max(width / GLYPH_WIDTH, 1);
    text_line line = {0, text}, at_space = {0};
    while (*line.rest && *line.rest != '\n') {
        if (*line.rest == ' ' && line.length > 0)
            at_space = (text_line){line.length, line.rest + 1};
        if (line.length == columns)
            return at_space.rest ? at_space : line;
        next_glyph(&line.rest);
        line.length++;
    }
    line.rest += *line.rest == '\n';
    return line;
}

int font_width(const char *text)
{
    return first_line(text, FAR_ROW).length * GLYPH_WIDTH;
}

static int draw_glyphs(const font *self, pixel at, SDL_Color colour, const char *text, int length)
{
    for (int i = 0; i < length; i++, at.x += GLYPH_WIDTH) {
        picture glyph = {
            .source = grid_cell(next_glyph(&text), CELL_WIDTH, CELL_HEIGHT),
            .target = {at.x - 1, at.y - 1, CELL_WIDTH, CELL_HEIGHT},
        };
        paint_picture(self->renderer, self->outlined, &glyph, ALL_ROWS, colour);
    }
    return at.x;
}

int font_draw(const font *self, pixel at, SDL_Color colour, const char *text)
{
    return draw_glyphs(self, at, colour, text, font_width(text) / GLYPH_WIDTH);
}

void font_draw_cut(const font *self, pixel at, int width, SDL_Color colour, const char *text)
{
    draw_glyphs(self, at, colour, text, SDL_min(font_width(text), width) / GLYPH_WIDTH);
}

const char *font_wrap(const char *text, int room, int *width)
{
    text_line line = first_line(text, room);
    *width = line.length * GLYPH_WIDTH;
    return line.rest;
}

void font_draw_centred(const font *self, pixel at, SDL_Color colour, const char *text)
{
    font_draw(self, (pixel){at.x - font_width(text) / 2, at.y}, colour, text);
}

pixel font_measure(const char *text, int width)
{
    pixel size = {0};
    while (*text && size.y < FAR_ROW) {
        text_line line = first_line(text, width);
        size = (pixel){SDL_max(size.x, line.length * GLYPH_WIDTH), size.y + LINE_HEIGHT};
        text = line.rest;
    }
    return size;
}

void font_draw_wrapped(const font *self, SDL_Rect box, SDL_Color colour, const char *text)
{
    for (int y = box.y; *text && y + GLYPH_HEIGHT <= box.y + box.h; y += LINE_HEIGHT) {
        text_line line = first_line(text, box.w);
        draw_glyphs(self, (pixel){box.x, y}, colour, text, line.length);
        text = line.rest;
    }
}

void font_stamp(const font *self, SDL_Surface *image, int row, const char *text)
{
    int length = SDL_min(font_width(text), image->w - 4) / GLYPH_WIDTH;
    pixel at = {(image->w - length * GLYPH_WIDTH + 1) / 2, row - GLYPH_HEIGHT / 2};
    for (int i = 0; i < length; i++, at.x += GLYPH_WIDTH)
        stamp_glyph(self, image, next_glyph(&text), at, INK);
}
