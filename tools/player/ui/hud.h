/// What a scene shows over its world: the hero's health and pursuers, the turn order and the
/// caption.
#ifndef PLAYER_UI_HUD_H
#define PLAYER_UI_HUD_H

#include "player/draw/moment.h"

/// Pixels between the screen's edge and what is drawn along it, and inside a panel's border.
enum { HUD_MARGIN = 6, HUD_PADDING = 5 };

/// Draws on a screen of that size.
void hud_draw(const moment *now, pixel screen);

#endif
