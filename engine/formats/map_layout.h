/// What the parts of a map's layout share.
#ifndef MW_FORMATS_MAP_LAYOUT_H
#define MW_FORMATS_MAP_LAYOUT_H

#include "base/vector.h"
#include "formats/map_tree.h"

/// A rectangle in cells.
typedef struct mw_map_extent {
    double left, top, right, bottom;
} mw_map_extent;

#define MW_MAP_NO_EXTENT ((mw_map_extent){INFINITY, INFINITY, -INFINITY, -INFINITY})

/// What properties and the scene's options say about the terrain that something makes.
typedef struct mw_footing {
    bool said, solid; ///< Whether anything says if it makes a block, and what that is.
    bool one_way, climbable;
    const char *block, *floor;             ///< Or NULL.
    const char *block_place, *floor_place; ///< Where those are named.
} mw_footing;

/// A side of a polygon, from left to right.
typedef struct mw_map_edge {
    mw_map_point from, to;
} mw_map_edge;

typedef struct mw_map_mason {
    mw_tree_reader tree; ///< For its messages and its memory.
    mw_map *map;
    const mw_level_options *options;
    mw_map_layout *layout;
    mw_map_extent extent;           ///< Of all that has been drawn. The first pass only finds this.
    uint16_t *slots;                ///< A hash table of the layout's blocks.
    MW_ARRAY(mw_map_point) outline; ///< The polygon being drawn.
    MW_ARRAY(mw_map_edge) edges;    ///< Those of its sides that cross one strip.
    bool *matched;                  ///< In step with the scene's choices.
    double work;
} mw_map_mason;

/// What a shape is drawn with.
typedef struct mw_map_brush {
    mw_map_block block; ///< With no parts.
    const char *place;  ///< Of the shape.
    bool fills_cells;   ///< It cannot be cut to a shape: a fluid, a door, a ladder or a stair.
    bool fluid, solid, ladder;
} mw_map_brush;

static inline void mw_map_widen(mw_map_extent *extent, mw_map_extent other)
{
    *extent =
        (mw_map_extent){mw_min(extent->left, other.left), mw_min(extent->top, other.top),
                        mw_max(extent->right, other.right), mw_max(extent->bottom, other.bottom)};
}

/// Whether a layer's tiles lie on the cells of the world.
static inline bool mw_map_is_aligned(const mw_map *map, const mw_map_layer *layer)
{
    return layer->parallax_x == 1 && layer->parallax_y == 1 &&
           fmod(layer->offset_x, map->tile_width) == 0 &&
           fmod(layer->offset_y, map->tile_height) == 0;
}

/// Stands for a place where a node is wanted.
#define MW_MAP_AT(place) (&(const mw_node){.file = (place)})

void mw_map_free_layout(mw_memory *memory, mw_map_layout *layout);

// map_footing.c

/// Counts work toward a limit. Returns whether the layout can go on.
bool mw_map_spend(mw_map_mason *self, double work);

/// What an item says, over what it has inherited. `item` may be NULL.
mw_footing mw_map_footing(mw_map_mason *self, const mw_map_item *item, mw_footing inherited);

/// Whether an object stands for a mob, and so is neither drawn nor a wall.
bool mw_map_is_mob(mw_map_mason *self, const mw_map_object *object);

// map_grid.c

/// The cells that an extent touches, or a failure if they are too many or too far away.
mw_map_rectangle mw_map_check_extent(mw_tree_reader *tree, const mw_node *at, mw_map_extent extent);

/// Ends the first pass, and makes an empty grid for the second.
void mw_map_make_grid(mw_map_mason *self);

/// The index of a block in the layout, to which it is added if it is new. 0 on failure.
uint16_t mw_map_block_index(mw_map_mason *self, mw_map_block block);

/// A cell's wall. Its floor is a grid's worth further on.
uint16_t *mw_map_wall_at(const mw_map_mason *self, int column, int row);

/// How a block draws the shape at some place.
mw_map_brush mw_map_brush_of(const mw_map_mason *self, mw_map_block block, const char *place);

/// Gives a cell the whole of a block, in place of what it holds.
void mw_map_fill_cell(mw_map_mason *self, const mw_map_brush *brush, uint16_t *wall);

/// Adds a part to what a cell holds.
void mw_map_add_part(mw_map_mason *self, const mw_map_brush *brush, int column, int row,
                     mw_block_part part);

/// Drops the blocks that no cell has ended up with.
void mw_map_finish_grid(mw_map_mason *self);

// map_polygon.c

/// Cuts the mason's outline, which is in whole pixels, into parts of cells.
void mw_map_draw_outline(mw_map_mason *self, const mw_map_brush *brush);

// map_shapes.c

/// Draws an object's shape. `axes` take it to the map's pixels.
void mw_map_draw_shape(mw_map_mason *self, const mw_map_brush *brush, const mw_map_object *shape,
                       mw_map_axes axes);

/// Takes a tile's pixels to a rectangle of some size on other axes, as a cell flips them.
mw_map_axes mw_map_tile_axes(const mw_map *map, uint32_t cell, mw_map_axes onto, mw_map_point size);

// map_walls.c

/// Fills the layout's grid.
void mw_map_lay_walls(mw_map_mason *self);

#endif
