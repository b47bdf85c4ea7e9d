/// What every part of one frame's drawing needs.
#ifndef PLAYER_DRAW_MOMENT_H
#define PLAYER_DRAW_MOMENT_H

#include "player/draw/art.h"
#include "player/draw/camera.h"
#include "player/draw/carve.h"

typedef struct moment {
    SDL_Renderer *renderer;
    art *sheets;
    const font *letters;
    const camera *eye;
    const mw_world *world;
    const cast *actors;
    mw_scene_view scene;
    double blend;   ///< How far through the last tick it is.
    double seconds; ///< The scene's time, which stops and slows with the simulation.
} moment;

/// A place in the painter's order: layer by layer upward, and in each from back to front.
///
/// No single depth can order a tall figure against the blocks around it, so in isometric views it
/// is cut into one slice for each layer of cells that it reaches through. Blocks then have whole
/// depths, those of their centres, and slices fall between them. The 2D views have one layer.
typedef struct draw_order {
    int layer;
    double depth;
} draw_order;

/// A slab is painted this much ahead of its depth, which leaves room for whatever stands on it to
/// follow it and yet precede the cubes beside it.
#define LOW_BLOCK_LEAD 0.002

/// Negative if `a` is painted first, positive if `b` is.
static inline int compare_order(draw_order a, draw_order b)
{
    if (a.layer != b.layer)
        return a.layer < b.layer ? -1 : 1;
    return (a.depth > b.depth) - (a.depth < b.depth);
}

/// Whether feet can stand on it within its own layer, as on a slab, stairs or a ramp.
static inline bool is_low_block(const mw_block_view *block)
{
    if (!block || block->height == 0 || block->height > 1)
        return false;
    if (!is_shaped(block))
        return block->height < 1;
    mw_block_part bounds = shape_bounds(block);
    return bounds.min[1] == 0 && bounds.max[0] - bounds.min[0] > 0.5 &&
           bounds.max[2] - bounds.min[2] > 0.5;
}

/// A well-mixed number for varying the look of cells and particles.
static inline uint32_t scramble(uint32_t value)
{
    value = (value ^ value >> 16) * 0x7feb352dU;
    value = (value ^ value >> 15) * 0x846ca68bU;
    return value ^ value >> 16;
}

#endif
