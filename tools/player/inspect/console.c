#include "player/inspect/console.h"

#include <stdlib.h>
#include <string.h>

#include "player/input/keyboard.h"
#include "player/ui/column.h"
#include "player/ui/hud.h"
#include "session/heap.h"

enum { FEWEST_ROWS = 2, MOST_ROWS = 9, INDENT = 2 * GLYPH_WIDTH, LONGEST_RESULT = 4096 };

static void forget_oldest(console *self)
{
    self->past_count--;
    free(self->past[self->past_count].source);
    free(self->past[self->past_count].result);
}

void console_free(console *self)
{
    while (self->past_count > 0)
        forget_oldest(self);
}

void console_toggle(console *self)
{
    self->open = !self->open;
    if (self->open)
        SDL_StartTextInput();
    else
        keyboard_stop_typing();
}

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

/// Where the character before or after the cursor begins.
static size_t beside_cursor(const console *self, int direction)
{
    size_t at = self->cursor;
    if (direction < 0 ? at == 0 : self->line[at] == '\0')
        return at;
    do
        at += (size_t)direction;
    while (at > 0 && continues_character(self->line[at]));
    return at;
}

/// Puts text in place of some of the line, unless the line would be too long.
static void replace(console *self, size_t from, size_t to, const char *text)
{
    size_t added = strlen(text), kept = strlen(self->line + to) + 1;
    if (from + added + kept > sizeof self->line)
        return;
    memmove(self->line + from + added, self->line + to, kept);
    for (self->cursor = from; *text; text++)
        self->line[self->cursor++] = (char)((unsigned char)*text < ' ' ? ' ' : *text);
}

static void recall(console *self, size_t back)
{
    if (back > self->past_count)
        return;
    if (self->recalled == 0)
        memcpy(self->draft, self->line, sizeof self->draft);
    self->recalled = back;
    replace(self, 0, strlen(self->line), back ? self->past[back - 1].source : self->draft);
}

static void paste(console *self)
{
    char *text = SDL_GetClipboardText();
    replace(self, self->cursor, self->cursor, text ? text : "");
    SDL_free(text);
}

static void press(console *self, SDL_Keycode key, bool control)
{
    if (key == SDLK_LEFT || key == SDLK_RIGHT)
        self->cursor = beside_cursor(self, key == SDLK_LEFT ? -1 : 1);
    else if (key == SDLK_HOME || key == SDLK_END)
        self->cursor = key == SDLK_HOME ? 0 : strlen(self->line);
    else if (key == SDLK_UP || key == SDLK_DOWN)
        recall(self, key == SDLK_UP ? self->recalled + 1 : self->recalled - 1);
    else if (key == SDLK_BACKSPACE)
        replace(self, beside_cursor(self, -1), self->cursor, "");
    else if (key == SDLK_DELETE)
        replace(self, self->cursor, beside_cursor(self, 1), "");
    else if (control && key == SDLK_u)
        replace(self, 0, self->cursor, "");
    else if (control && key == SDLK_v)
        paste(self);
}

bool console_edit(console *self, const SDL_Event *event)
{
    if (event->type == SDL_TEXTINPUT)
        replace(self, self->cursor, self->cursor, event->text.text);
    if (event->type != SDL_KEYDOWN)
        return false;
    SDL_Keycode key = event->key.keysym.sym;
    press(self, key, event->key.keysym.mod & (KMOD_CTRL | KMOD_GUI));
    return (key == SDLK_RETURN || key == SDLK_KP_ENTER) && self->line[0];
}

void console_run(console *self, mw_world *world, mw_entity mob)
{
    mw_entity_view view = {0};
    mw_entity_describe(world, mob, &view);
    char *source = heap_format("@%llu %s", (unsigned long long)view.id, self->line);
    const char *result = "";
    mw_status status = mw_world_eval(world, source, &result);
    free(source);
    if (status != MW_OK && !*result)
        result = status == MW_ERR_ARG ? "no scene is running" : mw_status_text(status);

    if (self->past_count == CONSOLE_MEMORY)
        forget_oldest(self);
    memmove(self->past + 1, self->past, self->past_count++ * sizeof *self->past);
    self->past[0] = (exchange){heap_format("%s", self->line),
                               heap_format("%.*s", LONGEST_RESULT, result), status != MW_OK};
    self->line[0] = '\0';
    self->cursor = self->recalled = 0;
}

static int height_of(const exchange *past, int width)
{
    return font_measure(past->source, width - INDENT).y +
           font_measure(past->result, width - INDENT).y;
}

/// Writes upward from the bottom of the column's box.
static void write_past(const console *self, column *text)
{
    int top = text->box.y + text->box.h;
    for (size_t i = 0; i < self->past_count && top > text->box.y; i++) {
        const exchange *past = &self->past[i];
        top -= height_of(past, text->box.w);
        text->y = top;
        column_put(text, 0, DUSK, ">");
        column_write(text, INDENT, MIST, past->source);
        column_write(text, INDENT, past->failed ? RED : GREEN, past->result);
    }
    text->y = text->box.y;
    if (self->past_count == 0)
        column_write(text, 0, DUSK,
                     "Lua, with mob, world and mw in scope. Try mob:memory(), mob:hurt(5) or "
                     "mob:interrupt(). Up recalls a line, and Esc closes.");
}

/// Scrolls a long line sideways to keep the cursor in view.
static void write_line(const console *self, column *text, int indent)
{
    const char *first = self->line;
    int after_cursor = font_width(self->line + self->cursor);
    int cursor = indent + font_width(first) - after_cursor;
    for (; cursor > text->box.w - GLYPH_WIDTH && *first; cursor -= GLYPH_WIDTH)
        while (continues_character(*++first)) {
        }
    column_put(text, indent, WHITE, "%s", first);
    paint_rect(text->letters->renderer, (SDL_Rect){text->box.x + cursor, text->y, 1, GLYPH_HEIGHT},
               GOLD);
}

int console_draw(const console *self, const stage *view, const mw_world *world, mw_entity mob)
{
    SDL_Rect box = {HUD_MARGIN, HUD_MARGIN, view->screen.x - 2 * HUD_MARGIN, 0};
    for (size_t i = 0; i < self->past_count && i < MOST_ROWS; i++)
        box.h += height_of(&self->past[i], box.w);
    box.h = SDL_clamp(box.h, FEWEST_ROWS * LINE_HEIGHT, MOST_ROWS * LINE_HEIGHT);
    SDL_Rect entry = {0, box.y + box.h + 2, view->screen.x, LINE_HEIGHT + 6};
    paint_rect(view->renderer, (SDL_Rect){0, 0, entry.w, entry.y}, faded(INK, 0.94));
    paint_rect(view->renderer, entry, INK);
    paint_rect(view->renderer, (SDL_Rect){0, entry.y, entry.w, 1}, SLATE);
    paint_rect(view->renderer, (SDL_Rect){0, entry.y + entry.h, entry.w, 1}, GOLD);
    column text = {&view->letters, box, box.y};
    write_past(self, &text);

    text.box.y = text.y = entry.y + 4;
    mw_entity_view who;
    int indent =
        mw_entity_describe(world, mob, &who) == MW_OK
            ? column_put(&text, 0, GOLD, "%.16s #%llu> ", who.name, (unsigned long long)who.id)
            : column_put(&text, 0, GOLD, "> ");
    write_line(self, &text, indent);
    return entry.y + entry.h + 1;
}
