/// Pictures of shaped blocks, such as stairs and ramps, cut out of the picture of a whole one.
#ifndef PLAYER_DRAW_CARVE_H
#define PLAYER_DRAW_CARVE_H

#include "player/draw/sheet.h"

/// Whether a block is other than one box that covers its cell's floor. NULL is allowed.
bool is_shaped(const mw_block_view *block);

/// The smallest box that holds a block's shape.
mw_block_part shape_bounds(const mw_block_view *block);

/// The highest point of a block over a place in its cell, at or below a height; or else -1.
double shape_surface(const mw_block_view *block, mw_vec3 at);

/// A number that differs for different shapes.
uint32_t shape_digest(const mw_block_view *block);

/// An isometric image of a shape, whose faces are those of the cube that `material` shows. Its
/// anchor is at its bottom centre.
SDL_Surface *carve_isometric(const mw_block_view *block, const sheet *material);

/// The same from the side, with the top of a tile along the top of the shape.
SDL_Surface *carve_flat(const mw_block_view *block, const sheet *material);

#endif
