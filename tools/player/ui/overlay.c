#include "player/ui/overlay.h"

#include <stdio.h>

#include "os/clock.h"
#include "player/inspect/probe.h"
#include "player/ui/hud.h"
#include "player/ui/menus.h"
#include "player/ui/scrub_bar.h"

/// Seconds for which a toast shows, a scene lists its controls when it starts, and a warning shows.
static const double TOAST_SECONDS = 2, INTRODUCTION_SECONDS = 10, WARNING_SECONDS = 15;

static const SDL_Color ERROR_FILL = {58, 16, 28, 255}, WARNING_FILL = {54, 38, 18, 255};

enum { HINT_ROW = LINE_HEIGHT + 3 };

/// Draws a key and what it does, on the row above if this one is full. Returns where the next goes.
static pixel draw_hint(const window *self, pixel at, const char *key, const char *action,
                       double opacity)
{
    const font *letters = &self->view->letters;
    int width = font_width(key) + font_width(action) + 10;
    if (at.x > HUD_MARGIN && at.x + width > self->view->screen.x)
        at = (pixel){HUD_MARGIN, at.y - HINT_ROW};
    SDL_Rect chip = {at.x - 3, at.y - 1, width, LINE_HEIGHT + 1};
    SDL_Color backing = faded(faded(INK, 0.6), opacity);
    paint_panel(self->renderer, chip, backing, backing);
    at.x = font_draw(letters, at, faded(GOLD, opacity), key) + 5;
    at.x = font_draw(letters, at, faded(WHITE, opacity), action) + 8;
    return at;
}

/// Lists the controls while the scene is new, and returns the topmost row that they take.
static int draw_introduction(const window *self, pixel at)
{
    const mw_world *world = session_world(self->game);
    double opacity = INTRODUCTION_SECONDS - scene_seconds(world, pacer_blend(&self->pace));
    size_t count = 0;
    const mw_control *named = mw_world_controls(world, &count);
    for (size_t i = 0; i < count && opacity > 0; i++) {
        char key[32];
        input_describe(self->bound.bindings[i][0], key, sizeof key);
        if (*key)
            at = draw_hint(self, at, key, named[i].name, opacity);
    }
    return at.y;
}

/// Draws the hints along the bottom, and returns the row above them.
static int draw_hints(const window *self)
{
    pixel start = {HUD_MARGIN, self->view->screen.y - HUD_MARGIN - GLYPH_HEIGHT};
    pixel at =
        draw_hint(self, start, controls_use_key(&self->bound, SDLK_h) ? "F1" : "H", "help", 1);
    at = draw_hint(self, at, controls_use_key(&self->bound, SDLK_i) ? "F2" : "I", "inspect", 1);
    at = draw_hint(self, at, "Tab", "scenes", 1);
    at = draw_hint(self, at, "Backspace", "rewind", 1);
    at = draw_hint(self, at, controls_use_key(&self->bound, SDLK_r) ? "F5" : "R", "restart", 1);
    return draw_introduction(self, (pixel){HUD_MARGIN, at.y - HINT_ROW}) - HUD_PADDING;
}

/// Writes a line against the right edge, and moves `*row` below it.
static void draw_status_line(const window *self, int *row, SDL_Color colour, const char *text)
{
    pixel at = {self->view->screen.x - HUD_MARGIN - font_width(text), *row};
    font_draw(&self->view->letters, at, colour, text);
    *row += LINE_HEIGHT;
}

/// Stacks the scene's title and whatever is out of the ordinary in the top right corner.
static void draw_status(const window *self)
{
    const mw_world *world = session_world(self->game);
    int row = HUD_MARGIN;
    char text[48];
    draw_status_line(self, &row, WHITE, mw_world_scene(world).title);
    if (self->pace.paused) {
        snprintf(text, sizeof text, "paused at tick %lld", (long long)mw_world_tick(world));
        draw_status_line(self, &row, GOLD, text);
    }
    if (pacer_divisor(&self->pace) > 1) {
        snprintf(text, sizeof text, "speed 1/%d", pacer_divisor(&self->pace));
        draw_status_line(self, &row, GOLD, text);
    }
    if (self->muted)
        draw_status_line(self, &row, MIST, "muted");
    size_t warnings = 0;
    mw_world_warnings(world, &warnings);
    if (warnings > 0) {
        snprintf(text, sizeof text, "%zu warning%s", warnings, warnings > 1 ? "s" : "");
        draw_status_line(self, &row, EMBER, text);
    }
}

/// Draws a wrapped message in a panel that ends on a row. Returns the row above it.
static int draw_message(const window *self, int bottom, bool is_error, const char *heading,
                        const char *text)
{
    pixel screen = self->view->screen;
    const int inset = HUD_MARGIN + HUD_PADDING, heading_height = LINE_HEIGHT + 3;
    SDL_Rect box = {inset, 0, screen.x - 2 * inset, font_measure(text, screen.x - 2 * inset).y};
    box.h = SDL_min(box.h, screen.y / 2 / LINE_HEIGHT * LINE_HEIGHT);
    box.y = bottom - HUD_PADDING - box.h;
    int top = box.y - heading_height - HUD_PADDING;
    paint_panel(self->renderer,
                (SDL_Rect){HUD_MARGIN, top, screen.x - 2 * HUD_MARGIN, bottom - top},
                is_error ? ERROR_FILL : WARNING_FILL, is_error ? RED : EMBER);
    font_draw(&self->view->letters, (pixel){box.x, box.y - heading_height}, GOLD, heading);
    font_draw_wrapped(&self->view->letters, box, WHITE, text);
    return top - HUD_PADDING;
}

static int draw_problem(const window *self, int bottom, const char *heading, const char *text)
{
    return draw_message(self, bottom, true, heading, text);
}

/// Shows the latest few for a while, and whenever the scene is paused.
static int draw_warnings(const window *self, int bottom)
{
    enum { MOST_SHOWN = 3 };
    size_t count = 0;
    const mw_warning *warnings = mw_world_warnings(session_world(self->game), &count);
    bool is_fresh = clock_now() - session_warned_at(self->game) < WARNING_SECONDS;
    if (count == 0 || !(is_fresh || self->pace.paused))
        return bottom;
    char text[2048] = "", heading[64] = "Very likely a slip. Save a fix to clear this.";
    for (size_t i = count > MOST_SHOWN ? count - MOST_SHOWN : 0; i < count; i++) {
        SDL_strlcat(text, *text ? "\n" : "", sizeof text);
        SDL_strlcat(text, warnings[i].text, sizeof text);
    }
    if (count > MOST_SHOWN)
        snprintf(heading, sizeof heading, "%zu likely slips. The terminal lists them all.", count);
    return draw_message(self, bottom, false, heading, text);
}

static int draw_problems(const window *self, int bottom)
{
    const char *error = session_error(self->game);
    if (error)
        return draw_problem(self, bottom,
                            session_started(self->game)
                                ? "Script error. The scene runs on; save a fix to clear this."
                                : "The scene could not start. Save a fix and it will.",
                            error);
    if (self->bound.problem)
        return draw_problem(self, bottom, "A binding is ignored. Save a fix to clear this.",
                            self->bound.problem);
    if (self->view->files.problem)
        return draw_problem(self, bottom, "An asset is unusable. Mend it and restart with F5.",
                            self->view->files.problem);
    return draw_warnings(self, bottom);
}

static void draw_toast(const window *self, int bottom)
{
    double opacity = 3 * (TOAST_SECONDS - (clock_now() - self->toast_at));
    if (!self->toast || opacity <= 0)
        return;
    pixel size = {font_width(self->toast) + 4 * HUD_PADDING, GLYPH_HEIGHT + 2 * HUD_PADDING};
    SDL_Rect panel = {(self->view->screen.x - size.x) / 2, bottom - size.y, size.x, size.y};
    SDL_Color colour = faded(self->toast_warns ? EMBER : GREEN, opacity);
    paint_panel(self->renderer, panel, faded(INK, opacity), colour);
    font_draw(&self->view->letters, (pixel){panel.x + 2 * HUD_PADDING, panel.y + HUD_PADDING},
              colour, self->toast);
}

static void draw_reticle(const window *self)
{
    int zoom = self->view->text_zoom;
    pixel at = {(int)self->mouse.x / zoom, (int)self->mouse.y / zoom};
    const int gap = self->aim.mob ? 2 : 3, arm = 4;
    const SDL_Rect arms[] = {
        {at.x - gap - arm + 1, at.y, arm, 1},
        {at.x + gap, at.y, arm, 1},
        {at.x, at.y - gap - arm + 1, 1, arm},
        {at.x, at.y + gap, 1, arm},
    };
    for (size_t i = 0; i < SDL_arraysize(arms); i++)
        paint_panel(self->renderer,
                    (SDL_Rect){arms[i].x - 1, arms[i].y - 1, arms[i].w + 2, arms[i].h + 2},
                    self->aim.mob ? GOLD : WHITE, INK);
}

void overlay_draw(window *self)
{
    draw_status(self);
    draw_toast(
        self, draw_problems(self, scrub_bar_shows(self) ? scrub_bar_draw(self) : draw_hints(self)));
    probe_draw_panels(self);
    menus_draw(self);
    bool reticle = self->aiming && self->open_menu == MENU_NONE && !self->past.active &&
                   !scrub_bar_has_mouse(self);
    SDL_ShowCursor(reticle ? SDL_DISABLE : SDL_ENABLE);
    if (reticle)
        draw_reticle(self);
}
