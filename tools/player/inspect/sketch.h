/// The inspector's lines over the world: boxes, sight lines, ranges, paths and scripts' shapes.
#ifndef PLAYER_INSPECT_SKETCH_H
#define PLAYER_INSPECT_SKETCH_H

#include "player/inspect/inspector.h"

/// Draws over the stage's last frame, which was `blend` of the way through its tick.
void sketch_draw(const inspector *lens, const stage *view, mw_world *world, double blend);

#endif
