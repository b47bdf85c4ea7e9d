/// What the parts of the map reader share.
#ifndef MW_FORMATS_MAP_READER_H
#define MW_FORMATS_MAP_READER_H

#include "formats/map_tree.h"

enum { MW_MAP_LONGEST_SIDE = 1 << 20, MW_MAP_LARGEST_PICTURE = 1 << 16 };

/// What the properties of a tile, a tileset, a layer or a group say about terrain.
typedef struct mw_footing {
    bool said, solid;     ///< Whether there is a `solid` or a `block`, and what that implies.
    uint8_t block, floor; ///< Indices into the map's blocks, or 0.
} mw_footing;

/// What is known of a tile besides its picture.
typedef struct mw_tile_facts {
    const mw_node *node; ///< Its own element if it has one, or else its tileset's. NULL for a gap.
    const char *class_name;
    const mw_property *properties;
    mw_footing footing;
    bool has_shapes, shown;
    mw_map_point anchor; ///< Where an object of this tile is held, in shares of its size.
} mw_tile_facts;

/// A tileset, as one file numbers its tiles.
typedef struct mw_tile_range {
    const char *path; ///< NULL if it is inline.
    uint32_t first_gid, first_tile, count;
} mw_tile_range;

typedef MW_ARRAY(mw_tile_range) mw_tile_ranges;

typedef struct mw_map_template {
    const char *path;
    mw_map_object object;
} mw_map_template;

/// What a layer has from the groups around it, and then with its own settings.
typedef struct mw_layer_setting {
    mw_map_layer look;
    mw_footing footing;
} mw_layer_setting;

typedef struct mw_map_reader {
    mw_tree_reader tree;
    mw_map *map;
    MW_ARRAY(mw_tile_facts) facts; ///< In step with the map's tiles.
    mw_tile_ranges ranges;         ///< The map's own.
    mw_tile_ranges files;          ///< Every external tileset that has been read.
    MW_ARRAY(mw_map_template) templates;
    mw_map_point parallax_origin;
    MW_ARRAY(mw_footing) footings; ///< In step with the map's layers.
    double cell_count, point_count, property_count;
} mw_map_reader;

/// Appends an item to an array, or fails.
#define MW_MAP_PUSH(in, array, ...) \
    mw_tree_allocated(&(in)->tree, MW_PUSH((in)->tree.memory, array, __VA_ARGS__))

static inline bool mw_map_ok(const mw_map_reader *in)
{
    return in->tree.status == MW_OK;
}

/// The properties of an element, which live as long as the map.
const mw_property *mw_map_read_properties(mw_tree_reader *in, const mw_node *owner);

/// The `class` or `type` of a tile or an object, as long-lived.
const char *mw_map_read_class(mw_tree_reader *in, const mw_node *node, const char *fallback);

/// What an element's properties say about terrain, over what it has inherited.
mw_footing mw_map_read_footing(mw_map_reader *in, const mw_node *owner, mw_footing inherited);

/// Adds the image of an element to the map's. Gives its index, or -1 if it has none.
int mw_map_read_image(mw_map_reader *in, const mw_node *owner);

/// Reads the tilesets that a map or a template lists.
void mw_map_read_tilesets(mw_map_reader *in, const mw_node *owner, mw_tile_ranges *ranges);

/// Turns a global tile id with its flip bits into a cell.
uint32_t mw_map_cell(mw_map_reader *in, const mw_node *at, const mw_tile_ranges *ranges,
                     double gid);

/// Fills `cells`, whose rows are `stride` apart, from a `data` element or one of its chunks.
void mw_map_read_cells(mw_map_reader *in, const mw_node *data, const mw_node *part, int columns,
                       int rows, uint32_t *cells, size_t stride);

void mw_map_read_objects(mw_map_reader *in, const mw_node *layer, const mw_map_layer *look);

/// Marks the cells of a layer that make blocks, and the images that it shows.
void mw_map_mark_cells(mw_map_reader *in, const mw_node *node, const mw_layer_setting *layer,
                       uint32_t *cells);

/// Adds the layers up into the map's grid.
void mw_map_make_grid(mw_map_reader *in, const mw_node *root);

#endif
