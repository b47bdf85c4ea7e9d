/// The state of an open window, shared by its loop, its commands and its overlay.
#ifndef PLAYER_WINDOW_H
#define PLAYER_WINDOW_H

#include "player/draw/stage.h"
#include "player/input/controls.h"
#include "player/inspect/console.h"
#include "player/inspect/inspector.h"
#include "player/inspect/meter.h"
#include "player/pacer.h"
#include "player/rewind.h"
#include "player/sound.h"

typedef enum menu { MENU_NONE, MENU_HELP, MENU_SCENES } menu;

typedef struct window {
    session *game;
    SDL_Window *handle;
    SDL_Renderer *renderer;
    stage *view;
    sound *audio;
    controls bound;
    pacer pace;
    rewinder past;
    bool muted, closing;

    menu open_menu;     ///< The scene waits while one is open.
    size_t highlighted; ///< The scene that the picker would start.

    point mouse;     ///< In the renderer's pixels.
    bool holds_ctrl; ///< As of the event in hand. SDL knows only the state after the last.
    bool aiming;     ///< The mouse is over the window, and was used since any game controller.
    pick aim;

    inspector lens;
    console prompt;
    meter gauge;

    const char *toast; ///< A passing message, which the window does not own.
    double toast_at;   ///< By `clock_now`.
    bool toast_warns;
} window;

/// Forgets the last run. Call it whenever the session has started a scene.
void window_begin_scene(window *self);

void window_toast(window *self, const char *text);

/// A toast for something that did not work.
void window_warn(window *self, const char *text);

#endif
