/// An actor as one frame draws it.
#ifndef PLAYER_DRAW_FIGURE_H
#define PLAYER_DRAW_FIGURE_H

#include "player/draw/moment.h"

typedef struct figure {
    const actor *who;
    sheet *source;
    mw_vec3 position;
    pixel anchor; ///< Where `position` is in the view.
    picture placed;
    double opacity;
} figure;

/// Poses an actor. Returns false if none of it, its shadow or its label could show.
bool figure_pose(figure *self, const moment *now, const actor *who);

/// Draws those rows of it, with its hit flash and its flames.
void figure_draw(const figure *self, const moment *now, band rows, double opacity);

/// Draws it again, faintly. That changes nothing where it already shows, and is a silhouette
/// wherever something has covered it.
void figure_draw_ghost(const figure *self, const moment *now);

/// Draws its shadow on the ground at that height.
void figure_draw_shadow(const figure *self, const moment *now, double ground);

/// Draws its label and, if it is hurt or `always`, its health.
void figure_draw_status(const figure *self, const moment *now, bool always);

/// Green for the hero and its allies, red for its enemies, and gold for the neutral.
SDL_Color team_colour(const moment *now, const mw_entity_view *entity);

#endif
