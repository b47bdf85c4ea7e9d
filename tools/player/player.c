#include "player/player.h"

#include <stdio.h>
#include <string.h>

#include "os/clock.h"
#include "os/interrupt.h"
#include "player/input/commands.h"
#include "player/input/keyboard.h"
#include "player/inspect/probe.h"
#include "player/ui/overlay.h"
#include "session/message.h"

enum { SMALLEST_WIDTH = 480, SMALLEST_HEIGHT = 270 };

/// Seconds of ticks after which a frame is drawn, however many more are due.
static const double TICK_BUDGET = 0.03;

static bool knows_wayland(void)
{
    for (int i = 0; i < SDL_GetNumVideoDrivers(); i++)
        if (strcmp(SDL_GetVideoDriver(i), "wayland") == 0)
            return true;
    return false;
}

bool player_has_display(void)
{
    // Asked to connect with nowhere to look for its socket, Wayland's library complains on stderr.
    if (knows_wayland() && !SDL_getenv("XDG_RUNTIME_DIR") && !SDL_getenv("WAYLAND_DISPLAY"))
        SDL_SetHint("SDL_VIDEODRIVER", "x11,kmsdrm");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return false;
    // With no display SDL falls back on a driver that draws nowhere.
    const char *driver = SDL_GetCurrentVideoDriver();
    bool visible = strcmp(driver, "offscreen") != 0 && strcmp(driver, "dummy") != 0 &&
                   strcmp(driver, "evdev") != 0;
    SDL_Quit();
    return visible;
}

static pixel first_size(void)
{
    SDL_Rect room = {0, 0, STAGE_WIDTH, STAGE_HEIGHT};
    SDL_GetDisplayUsableBounds(0, &room);
    return (pixel){SDL_min(room.w, STAGE_WIDTH), SDL_min(room.h, STAGE_HEIGHT)};
}

static bool open_window(window *self)
{
    // The player comes back from the editor with a click, which should count.
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    if (SDL_Init(SDL_INIT_VIDEO) == 0) {
        pixel size = first_size();
        self->handle =
            SDL_CreateWindow("Mobwright", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x,
                             size.y, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    }
    if (self->handle)
        self->renderer = SDL_CreateRenderer(self->handle, -1,
                                            SDL_RENDERER_PRESENTVSYNC | SDL_RENDERER_TARGETTEXTURE);
    if (!self->renderer) {
        message("cannot open a window: %s", SDL_GetError());
        return false;
    }
    SDL_SetWindowMinimumSize(self->handle, SMALLEST_WIDTH, SMALLEST_HEIGHT);
    keyboard_stop_typing();
    // Like sound, controllers are welcome but not needed.
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    self->view = stage_open(self->renderer, self->game);
    if (self->view)
        self->audio = sound_open(&self->view->files);
    return self->view != NULL;
}

static void close_window(window *self)
{
    controls_free(&self->bound);
    probe_free(self);
    if (self->audio)
        sound_close(self->audio);
    stage_close(self->view);
    if (self->renderer)
        SDL_DestroyRenderer(self->renderer);
    if (self->handle)
        SDL_DestroyWindow(self->handle);
    SDL_Quit();
}

static void take_saves(window *self)
{
    if (stage_poll_art(self->view)) {
        message("pictures reloaded");
        window_toast(self, "Pictures reloaded");
    }
    session_change change =
        session_has_save(self->game) ? rewind_take_save(self) : SESSION_UNCHANGED;
    if (change == SESSION_STARTED) {
        window_begin_scene(self);
        window_toast(self, "Started");
    } else if (change == SESSION_RELOADED) {
        controls_bind(&self->bound, session_world(self->game));
        window_toast(self, "Scripts reloaded");
    }
}

static void take_aim(window *self)
{
    bool aiming = self->aiming && self->view->eye.placed;
    self->aim = aiming ? stage_pick(self->view, self->mouse, pacer_blend(&self->pace)) : (pick){0};
    mw_world_set_aim(session_world(self->game), aiming ? &self->aim.position : NULL);
}

static void run_ticks(window *self, double seconds)
{
    mw_world *world = session_world(self->game);
    pacer_advance(&self->pace, seconds, mw_world_scene(world).tick_rate);
    double deadline = clock_now() + TICK_BUDGET;
    while (clock_now() < deadline && pacer_take_tick(&self->pace) && rewind_before_tick(self)) {
        mw_world_step(world);
        stage_observe(self->view);
        rewind_after_tick(self);
        if (!self->muted)
            sound_observe(self->audio, world, &self->view->eye);
        probe_after_tick(self);
    }
    pacer_forgive(&self->pace);
    // Whoever reads the scripts' prints through a pipe is watching along.
    fflush(stdout);
}

/// Waiting for the display paces the loop, but not every display makes it wait. The floor is a
/// little under one refresh, so that it never costs a frame where the display does.
static void limit_frame_rate(const window *self, double frame_start)
{
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(self->handle), &mode);
    double rest = frame_start + 0.8 / SDL_max(mode.refresh_rate, 60) - clock_now();
    if (rest > 0)
        SDL_Delay((Uint32)(rest * 1000));
}

static void run_frame(window *self, double seconds)
{
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        if (!self->prompt.open)
            keyboard_translate(&event);
        commands_handle(self, &event);
    }
    rewind_update(self, seconds);
    take_saves(self);
    take_aim(self);
    if (session_started(self->game) && self->open_menu == MENU_NONE)
        run_ticks(self, seconds);
    stage_draw(self->view, pacer_blend(&self->pace), seconds, self->aim.mob);
    probe_draw_world(self);
    overlay_draw(self);
    SDL_RenderPresent(self->renderer);
}

int player_run(session *game)
{
    window self = {.game = game};
    interrupt_defer();
    bool opened = open_window(&self);
    if (opened)
        window_begin_scene(&self);
    double last_frame = clock_now();
    while (opened && !self.closing && !interrupt_wait(0)) {
        double now = clock_now();
        run_frame(&self, now - last_frame);
        limit_frame_rate(&self, now);
        last_frame = now;
    }
    close_window(&self);
    bool recorded = session_end_recording(game);
    interrupt_accept();
    return recorded && opened && !session_error(game) ? 0 : 1;
}
