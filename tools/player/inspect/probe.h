/// Joins the inspector, the console and the profiler to the window.
#ifndef PLAYER_INSPECT_PROBE_H
#define PLAYER_INSPECT_PROBE_H

#include "player/window.h"

// Commands.
void probe_toggle_inspector(window *self);
void probe_next_mob(window *self);
void probe_toggle_profiler(window *self);
void probe_toggle_console(window *self);

/// Call it whenever the session has started a scene.
void probe_begin_scene(window *self);

/// Call it after each tick. It pauses if a marked goal has started.
void probe_after_tick(window *self);

/// Takes what must not reach the scene: typing, Ctrl-clicks, and the mouse on the panel. Returns
/// whether it has used the event.
bool probe_handle(window *self, const SDL_Event *event);

/// Selects the mob under the mouse, if there is one.
void probe_select(window *self);

/// Whether the mouse is on the inspector's panel.
bool probe_has_mouse(const window *self);

/// Draws what belongs to the world, under the window's text, and points the camera.
void probe_draw_world(window *self);

/// Draws the panels.
void probe_draw_panels(window *self);

void probe_free(window *self);

#endif
