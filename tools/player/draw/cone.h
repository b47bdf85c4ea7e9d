/// The cones of sight that scripts show, cut short by walls.
#ifndef PLAYER_DRAW_CONE_H
#define PLAYER_DRAW_CONE_H

#include "player/draw/moment.h"

/// Whether an actor shows a cone that may reach into the view.
bool cone_is_in_view(const moment *now, const actor *who);

/// Draws it level with the actor's feet, or in the side view upright from its eyes.
void cone_draw(const moment *now, const actor *who);

#endif
