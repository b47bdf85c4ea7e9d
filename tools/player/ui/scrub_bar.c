#include "player/ui/scrub_bar.h"

#include <math.h>
#include <stdio.h>

#include "player/ui/hud.h"

enum { PANEL_HEIGHT = 50, INSET = 8, TRACK_TOP = 23, TRACK_HEIGHT = 5, LEAST_NOTCH_GAP = 12 };

typedef struct bar {
    const window *owner;
    SDL_Renderer *renderer;
    const font *letters;
    mw_history_view history;
    double tick_rate;
    SDL_Rect panel, track;
} bar;

static bar lay_out(const window *self)
{
    pixel screen = self->view->screen;
    SDL_Rect panel = {HUD_MARGIN, screen.y - HUD_MARGIN - PANEL_HEIGHT, screen.x - 2 * HUD_MARGIN,
                      PANEL_HEIGHT};
    return (bar){
        .owner = self,
        .renderer = self->renderer,
        .letters = &self->view->letters,
        .history = mw_history_describe(session_history(self->game)),
        .tick_rate = mw_world_scene(session_world(self->game)).tick_rate,
        .panel = panel,
        .track = {panel.x + INSET, panel.y + TRACK_TOP, panel.w - 2 * INSET, TRACK_HEIGHT},
    };
}

static double span(const bar *self)
{
    return fmax((double)(self->history.last - self->history.first), 1);
}

static int column_of(const bar *self, int64_t position)
{
    double share = (double)(position - self->history.first) / span(self);
    return self->track.x + nearest_int(SDL_clamp(share, 0, 1) * self->track.w);
}

bool scrub_bar_shows(const window *self)
{
    return session_started(self->game) && (self->past.active || self->pace.paused);
}

bool scrub_bar_has_mouse(const window *self)
{
    int zoom = self->view->text_zoom;
    SDL_Point at = {(int)self->mouse.x / zoom, (int)self->mouse.y / zoom};
    bar shown = lay_out(self);
    return scrub_bar_shows(self) && (self->past.dragging || SDL_PointInRect(&at, &shown.panel));
}

bool scrub_bar_handle(window *self, const SDL_Event *event)
{
    if (event->type == SDL_MOUSEBUTTONUP)
        self->past.dragging = false;
    bool grabs = event->type == SDL_MOUSEBUTTONDOWN && scrub_bar_has_mouse(self);
    if (!grabs && !(event->type == SDL_MOUSEMOTION && self->past.dragging))
        return false;
    bar shown = lay_out(self);
    double share = (self->mouse.x / self->view->text_zoom - shown.track.x) / shown.track.w;
    rewind_go_to(self, shown.history.first + llround(share * span(&shown)));
    self->past.dragging = true;
    return true;
}

static void paint_stretch(const bar *self, int64_t from, int64_t to, SDL_Color colour)
{
    SDL_Rect stretch = self->track;
    stretch.x = column_of(self, from);
    stretch.w = column_of(self, to) - stretch.x;
    if (stretch.w > 0)
        paint_rect(self->renderer, stretch, colour);
}

/// A notch for each second, or for as many as leave room between them.
static void draw_notches(const bar *self)
{
    double steps = self->tick_rate;
    for (int i = 0; steps / span(self) * self->track.w < LEAST_NOTCH_GAP; i++)
        steps *= i == 0 ? 5 : i == 2 ? 6 : 2;
    for (int i = 1; i * steps < span(self); i++) {
        int x = column_of(self, self->history.first + (int64_t)(i * steps));
        paint_rect(self->renderer, (SDL_Rect){x, self->track.y + 3, 1, 2}, faded(INK, 0.7));
    }
}

/// A triangle that points down at the track.
static void draw_flag(const bar *self, int64_t position, SDL_Color colour)
{
    int x = column_of(self, position);
    for (int row = 0; row < 3; row++)
        paint_rect(self->renderer, (SDL_Rect){x - row, self->track.y - 2 - row, 2 * row + 1, 1},
                   colour);
}

static SDL_Color accent(const bar *self)
{
    if (self->owner->past.tries > 0)
        return GREEN;
    return self->owner->past.active ? GOLD : MIST;
}

static void draw_track(const bar *self)
{
    const rewinder *past = &self->owner->past;
    const mw_history_view *history = &self->history;
    paint_stretch(self, history->first, history->last, SLATE);
    paint_stretch(self, history->first, history->position, MIST);
    if (past->active) {
        paint_stretch(self, past->pin, history->last, faded(accent(self), 0.3));
        paint_stretch(self, past->pin, history->position, accent(self));
    }
    draw_notches(self);

    size_t count;
    const mw_mark *marks = mw_history_marks(session_history(self->owner->game), &count);
    for (size_t i = 0; i < count; i++)
        if (marks[i].position > 0 || marks[i].type == MW_MARK_RELOAD)
            draw_flag(self, marks[i].position, marks[i].type == MW_MARK_RELOAD ? GREEN : EMBER);
    SDL_Rect knob = {column_of(self, history->position) - 3, self->track.y - 4, 7,
                     TRACK_HEIGHT + 8};
    paint_panel(self->renderer, knob, scrub_bar_has_mouse(self->owner) ? GOLD : WHITE, INK);
}

static void write_time(char *text, size_t size, double seconds)
{
    long tenths = lround(seconds * 10);
    snprintf(text, size, "%ld:%02ld.%ld", tenths / 600, tenths / 10 % 60, tenths % 10);
}

static void draw_heading(const bar *self)
{
    const rewinder *past = &self->owner->past;
    const char *advice = "Save a script, and this plays again with the new code";
    char state[24] = "PAUSED";
    if (past->tries > 0) {
        snprintf(state, sizeof state, "TRY %d", past->tries);
        advice = "Same input, new code.";
    } else if (past->live && !self->owner->pace.paused) {
        snprintf(state, sizeof state, "LIVE");
        advice = "Drag the bar to go back in time, and press End to catch up";
    } else if (past->active && self->history.position < self->history.last) {
        snprintf(state, sizeof state, "%s", self->owner->pace.paused ? "REWOUND" : "REPLAY");
    } else {
        advice = "Drag the bar to go back in time";
    }
    char now[32], last[32], times[72];
    write_time(now, sizeof now, (double)self->history.position / self->tick_rate);
    write_time(last, sizeof last, (double)self->history.last / self->tick_rate);
    snprintf(times, sizeof times, "%s / %s", now, last);

    pixel at = {self->track.x, self->panel.y + HUD_PADDING};
    int right = self->track.x + self->track.w - font_width(times);
    font_draw(self->letters, (pixel){right, at.y}, WHITE, times);
    at.x = font_draw(self->letters, at, accent(self), state) + INSET;
    const char *legend = past->tries > 0 ? " Ghosts are the old run" : "";
    if (at.x + font_width(advice) + font_width(legend) + INSET < right) {
        at.x = font_draw(self->letters, at, WHITE, advice);
        font_draw(self->letters, at, GHOST_COLOUR, legend);
    }
}

static void draw_keys(const bar *self)
{
    const window *owner = self->owner;
    const char *play = owner->pace.paused ? "play" : "pause";
    if (owner->past.tries > 0 && self->history.position == self->history.last)
        play = "watch again";
    const char *const keys[][2] = {
        {"Enter", owner->past.active ? "take the controls" : NULL},
        {"P", play},
        {"[ ]", "back, forward"},
        {"/ .", "by a tick"},
        {"Home End", "first, last"},
        {"F1", "help"},
    };
    pixel at = {self->track.x, self->panel.y + PANEL_HEIGHT - HUD_PADDING - GLYPH_HEIGHT};
    for (size_t i = 0; i < SDL_arraysize(keys); i++) {
        if (!keys[i][1] ||
            at.x + font_width(keys[i][0]) + font_width(keys[i][1]) > self->track.x + self->track.w)
            continue;
        at.x = font_draw(self->letters, at, GOLD, keys[i][0]) + HUD_PADDING;
        at.x = font_draw(self->letters, at, MIST, keys[i][1]) + 2 * INSET;
    }
}

/// A glow around the screen says at a glance that this is not the present.
static void draw_glow(const bar *self)
{
    const int depth = 5;
    pixel screen = self->owner->view->screen;
    for (int i = 0; i < depth; i++) {
        SDL_Color colour = faded(accent(self), i == 0 ? 1 : 0.4 * (depth - i) / depth);
        int width = screen.x - 2 * i, height = screen.y - 2 * i;
        const SDL_Rect sides[] = {
            {i, i, width, 1},
            {i, i + height - 1, width, 1},
            {i, i + 1, 1, height - 2},
            {i + width - 1, i + 1, 1, height - 2},
        };
        for (size_t side = 0; side < SDL_arraysize(sides); side++)
            paint_rect(self->renderer, sides[side], colour);
    }
}

int scrub_bar_draw(const window *self)
{
    bar shown = lay_out(self);
    if (self->past.active)
        draw_glow(&shown);
    paint_panel(shown.renderer, shown.panel, faded(INK, 0.88), SLATE);
    draw_heading(&shown);
    draw_track(&shown);
    draw_keys(&shown);
    return shown.panel.y - HUD_PADDING;
}
