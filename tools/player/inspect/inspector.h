/// The window's inspector: which mob is selected, what is drawn over it, and where to pause.
#ifndef PLAYER_INSPECT_INSPECTOR_H
#define PLAYER_INSPECT_INSPECTOR_H

#include "player/draw/stage.h"

/// The panel's width, and the most goals that can be marked to pause on.
enum { INSPECTOR_WIDTH = 274, MOST_BREAKPOINTS = 64 };

/// What can be drawn over the world, and then two more switches, which start out off.
typedef enum layer {
    LAYER_BOX,
    LAYER_SIGHT,
    LAYER_RANGE,
    LAYER_PATH,
    LAYER_SHAPES,
    LAYER_EVERYONE, ///< The layers above are drawn for all mobs, not just the selected one.
    LAYER_FOLLOW,   ///< The camera is on the selected mob.
    LAYER_COUNT,
} layer;

/// All zeros is closed.
typedef struct inspector {
    bool open;
    mw_entity selected; ///< It may be gone. A restart or a rewind gives it back.
    unsigned toggled;   ///< The layers that are not as they start out, as bits.
    int scroll;         ///< Pixels of the panel's list that lie above its top.
    int most_scroll;
    char *breakpoints[MOST_BREAKPOINTS]; ///< The ids of goals, or NULL.
    char notice[160];
    bool clicked; ///< The panel has been clicked, and takes that up when it is next drawn.
    pixel click;
} inspector;

void inspector_free(inspector *self);

/// Opens or closes it. With no mob selected, opening selects the one nearest the camera.
void inspector_toggle(inspector *self, stage *view, mw_world *world);

/// Opens it on a mob.
void inspector_select(inspector *self, stage *view, mw_world *world, mw_entity mob);

/// Opens it on the mob with the next id, going round, and follows that.
void inspector_select_next(inspector *self, stage *view, mw_world *world);

/// Has the world keep what the inspector shows, if that is open. Call it for each new world.
void inspector_attach(const inspector *self, mw_world *world);

bool inspector_shows(const inspector *self, layer which);

bool inspector_breaks_on(const inspector *self, const char *goal);
void inspector_toggle_breakpoint(inspector *self, const char *goal);

/// If a marked goal of the selected mob started in the last tick, says so. Else NULL.
const char *inspector_check_breakpoints(inspector *self, const mw_world *world);

/// The colour that stands for a goal in the list and on the strip.
SDL_Color inspector_goal_colour(const mw_inspection *facts, const char *goal);

#endif
