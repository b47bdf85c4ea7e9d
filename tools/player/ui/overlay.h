/// What the window itself says over a scene: hints, the state of time, toasts, errors, the reticle.
#ifndef PLAYER_UI_OVERLAY_H
#define PLAYER_UI_OVERLAY_H

#include "player/window.h"

void overlay_draw(window *self);

#endif
