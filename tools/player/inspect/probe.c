#include "player/inspect/probe.h"

#include "player/inspect/inspector_panel.h"
#include "player/inspect/sketch.h"
#include "player/ui/hud.h"

/// The profiler's top row leaves room for the hero's health.
enum { METER_ROW = 40, SCROLL_STEP = 3 * LINE_HEIGHT };

void probe_toggle_inspector(window *self)
{
    inspector_toggle(&self->lens, self->view, session_world(self->game));
}

void probe_next_mob(window *self)
{
    inspector_select_next(&self->lens, self->view, session_world(self->game));
}

void probe_toggle_profiler(window *self)
{
    self->gauge.open = !self->gauge.open;
    meter_attach(&self->gauge, session_world(self->game));
}

void probe_toggle_console(window *self)
{
    console_toggle(&self->prompt);
    controls_release(&self->bound, session_world(self->game));
}

void probe_begin_scene(window *self)
{
    inspector_attach(&self->lens, session_world(self->game));
    meter_attach(&self->gauge, session_world(self->game));
}

void probe_after_tick(window *self)
{
    const char *notice = inspector_check_breakpoints(&self->lens, session_world(self->game));
    if (!notice)
        return;
    self->pace.paused = true;
    self->pace.owed = 0;
    window_toast(self, notice);
}

static pixel mouse_on_screen(const window *self)
{
    int zoom = self->view->text_zoom;
    return (pixel){(int)self->mouse.x / zoom, (int)self->mouse.y / zoom};
}

bool probe_has_mouse(const window *self)
{
    return self->lens.open && mouse_on_screen(self).x >= self->view->screen.x;
}

void probe_select(window *self)
{
    mw_entity mob = stage_pick_mob(self->view, self->mouse, pacer_blend(&self->pace));
    if (mob)
        inspector_select(&self->lens, self->view, session_world(self->game), mob);
}

/// Function keys type nothing, and so keep their meanings.
static bool handle_typing(window *self, const SDL_Event *event)
{
    SDL_Keycode key = event->type == SDL_KEYDOWN ? event->key.keysym.sym : 0;
    if (key == SDLK_ESCAPE || key == SDLK_BACKQUOTE) {
        if (!event->key.repeat)
            probe_toggle_console(self);
    } else if (console_edit(&self->prompt, event)) {
        mw_world *world = session_world(self->game);
        console_run(&self->prompt, world, self->lens.selected);
        if (self->pace.paused) // No tick is coming to show what the line did.
            cast_observe(&self->view->actors, world);
    }
    return key != 0 && (key < SDLK_F1 || key > SDLK_F12);
}

bool probe_handle(window *self, const SDL_Event *event)
{
    if (self->prompt.open && handle_typing(self, event))
        return true;
    bool clicks = event->type == SDL_MOUSEBUTTONDOWN;
    if (probe_has_mouse(self) && clicks) {
        self->lens.clicked = true;
        self->lens.click = mouse_on_screen(self);
    } else if (probe_has_mouse(self) && event->type == SDL_MOUSEWHEEL) {
        self->lens.scroll -= SCROLL_STEP * event->wheel.y;
    } else if (clicks && self->holds_ctrl) {
        probe_select(self);
    } else {
        return false;
    }
    return true;
}

void probe_draw_world(window *self)
{
    bool follows = self->lens.open && inspector_shows(&self->lens, LAYER_FOLLOW);
    self->view->subject = follows ? self->lens.selected : 0;
    if (self->lens.open)
        sketch_draw(&self->lens, self->view, session_world(self->game), pacer_blend(&self->pace));
}

void probe_draw_panels(window *self)
{
    mw_world *world = session_world(self->game);
    pixel corner = {HUD_MARGIN, METER_ROW};
    if (self->prompt.open)
        corner.y = console_draw(&self->prompt, self->view, world, self->lens.selected) + HUD_MARGIN;
    if (self->gauge.open)
        meter_draw(&self->gauge, self->view, world, corner);
    if (self->lens.open)
        inspector_panel_draw(&self->lens, self->view, world, mouse_on_screen(self));
}

void probe_free(window *self)
{
    inspector_free(&self->lens);
    console_free(&self->prompt);
}
