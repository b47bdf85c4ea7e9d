/// The Tiled map that a scene has loaded, for a host that draws it. Pixels are the map's own: x
/// runs right and y down. Everything here lasts until the next load, reload or restore.
#ifndef MOBWRIGHT_MAP_H
#define MOBWRIGHT_MAP_H

#include "mobwright/base.h"

/// A cell of a layer is an index into the map's tiles, or 0 for none, with these bits.
#define MW_CELL_FLIP_X 0x80000000U
#define MW_CELL_FLIP_Y 0x40000000U
#define MW_CELL_TRANSPOSE 0x20000000U ///< Swaps x and y, before the other two flips.
#define MW_CELL_BLOCK 0x10000000U     ///< The tile put a block in the world.
#define MW_CELL_TILE 0x0fffffffU

typedef struct mw_map_image {
    /// From the project's folder, or else the stock one. The engine never opens it, and it may
    /// lead outside them. Empty for an image that is embedded in the map.
    const char *path;
    int32_t transparent; ///< A colour to leave out, as 0xRRGGBB, or -1.
    bool shown;          ///< Whether a visible layer uses it.
} mw_map_image;

typedef struct mw_map_frame {
    uint32_t tile;
    int milliseconds;
} mw_map_frame;

/// A tile is drawn with its bottom left corner at its cell's, plus its offset.
typedef struct mw_map_tile {
    int image;               ///< An index into the map's images, or -1.
    int x, y, width, height; ///< Its rectangle there.
    int offset_x, offset_y;
    bool stretched;             ///< It is drawn at the size of a cell, and not at its own.
    const mw_map_frame *frames; ///< Its animation, if it has one.
    size_t frame_count;
} mw_map_tile;

/// A tile object that is neither hidden nor a mob. Its tile is stretched over a rectangle, which is
/// then turned about its top left corner.
typedef struct mw_map_prop {
    uint32_t cell;
    double x, y, width, height; ///< In its layer, with the tile's offset worked in.
    double rotation;            ///< Degrees clockwise.
    double bottom;              ///< The y of its lowest point.
    double opacity;
} mw_map_prop;

/// A layer of tiles, of objects or of one image, with the settings of the groups around it worked
/// in.
typedef struct mw_map_layer {
    int column, row, columns, rows; ///< The rectangle that `cells` covers, row by row.
    const uint32_t *cells;
    int image; ///< An image layer's, or -1.
    bool repeat_x, repeat_y, visible;
    double offset_x, offset_y, opacity;
    /// The layer moves on by (1 - this) times the position of the view's centre.
    double parallax_x, parallax_y;
    const mw_map_prop *props; ///< An object layer's, from the back to the front.
    size_t prop_count;
    bool sorted; ///< Whether those are in order of y, and so may take mobs between them.
} mw_map_layer;

typedef struct mw_map_view {
    const char *path;
    uint64_t digest; ///< Of its files: what a host keeps for a map holds while this is the same.
    /// Columns run toward +x. Rows run toward +z in a floor plan, and toward -y in a side view.
    bool floor_plan;
    int first_cell[3];           ///< The world's cell at column 0 and row 0.
    int tile_width, tile_height; ///< Pixels in a cell.
    const mw_map_image *images;
    const mw_map_tile *tiles;
    const mw_map_layer *layers; ///< From the back to the front.
    size_t image_count, tile_count, layer_count;
    size_t mob_layer; ///< Mobs belong in front of this layer and behind the next. May be the count.
} mw_map_view;

/// Describes the world's map. Returns false if it has none.
MW_API bool mw_world_map(const mw_world *world, mw_map_view *view);

/// Whether a cell holds a block that the map put there.
MW_API bool mw_world_block_is_mapped(const mw_world *world, int x, int y, int z);

#endif
