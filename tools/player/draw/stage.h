/// Draws a session's world with any renderer, and remembers what that needs from tick to tick.
#ifndef PLAYER_DRAW_STAGE_H
#define PLAYER_DRAW_STAGE_H

#include "player/draw/effects.h"
#include "player/draw/ghosts.h"
#include "player/draw/pick.h"
#include "player/draw/scenery.h"

/// The size of a screenshot, and of the window where it fits: whole zooms of each kind of view.
enum { STAGE_WIDTH = 1440, STAGE_HEIGHT = 810 };

typedef struct stage {
    SDL_Renderer *renderer;
    assets files;
    font letters;
    art sheets;
    cast actors;
    camera eye;
    mw_entity subject; ///< Whom the camera follows in place of the hero, if it is there.
    scenery world;
    effects particles;
    ghosts old_run;
    SDL_Texture *canvas; ///< The world at one texel to an art pixel.
    int zoom;            ///< The renderer's pixels in one of the canvas's.
    int zoom_steps;      ///< How far the player has moved that from what suits the size.
    int text_zoom;       ///< Likewise for what is drawn over the world.
    int dock;            ///< Pixels at that zoom which are left free on the right, for a panel.
    pixel screen;        ///< The size of the rest of the renderer, at that zoom.
} stage;

/// Returns NULL after a message on failure. The session and the renderer must outlive the stage.
stage *stage_open(SDL_Renderer *renderer, const session *game);

/// NULL is allowed.
void stage_close(stage *self);

/// Forgets the past and reads the art afresh. Call it after the session starts or switches scene.
void stage_reset(stage *self);

/// Forgets the past, as the world has jumped in time.
void stage_forget(stage *self);

/// Reads the art afresh, as is needed when the renderer has lost its textures.
void stage_reload_art(stage *self);

/// Takes up sheets and images that have been saved. Returns whether there were any.
bool stage_poll_art(stage *self);

/// Takes in the tick that has just run.
void stage_observe(stage *self);

/// Draws the world `blend` of the way through its last tick, `seconds` of real time after the last
/// frame. Leaves the renderer scaled by `text_zoom`, for drawing more on top.
void stage_draw(stage *self, double blend, double seconds, mw_entity pointed_at);

/// What the last frame showed at a point, which is in the renderer's pixels.
pick stage_pick(const stage *self, point at, double blend);

/// Likewise, for choosing a mob rather than aiming.
mw_entity stage_pick_mob(const stage *self, point at, double blend);

#endif
