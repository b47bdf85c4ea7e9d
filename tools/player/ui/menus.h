/// The key help and the scene picker.
#ifndef PLAYER_UI_MENUS_H
#define PLAYER_UI_MENUS_H

#include "player/window.h"

/// Draws the menu that is open, if any.
void menus_draw(const window *self);

/// Sets `*index` to the scene whose row of the picker is under the mouse. Returns false if none is.
bool menus_scene_under_mouse(const window *self, size_t *index);

#endif
