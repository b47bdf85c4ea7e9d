#include "player/window.h"

#include <stdlib.h>

#include "os/clock.h"
#include "player/inspect/probe.h"
#include "session/heap.h"

void window_begin_scene(window *self)
{
    stage_reset(self->view);
    probe_begin_scene(self);
    sound_reset(self->audio);
    controls_bind(&self->bound, session_world(self->game));
    self->pace.owed = 0;
    rewind_begin_scene(self);
    char *title = heap_format("Mobwright: %s",
                              session_scene_name(self->game, session_scene_index(self->game)));
    SDL_SetWindowTitle(self->handle, title);
    free(title);
}

void window_toast(window *self, const char *text)
{
    self->toast = text;
    self->toast_at = clock_now();
    self->toast_warns = false;
}

void window_warn(window *self, const char *text)
{
    window_toast(self, text);
    self->toast_warns = true;
}
