/// The inspector's panel, which fills the stage's dock.
#ifndef PLAYER_INSPECT_INSPECTOR_PANEL_H
#define PLAYER_INSPECT_INSPECTOR_PANEL_H

#include "player/inspect/inspector.h"

/// Draws it, and acts on any click that waits. `mouse` is in the screen's pixels.
void inspector_panel_draw(inspector *self, const stage *view, mw_world *world, pixel mouse);

#endif
