/// What the parts of the map reader share.
#ifndef MW_FORMATS_MAP_READER_H
#define MW_FORMATS_MAP_READER_H

#include "formats/map_tree.h"

enum { MW_MAP_LARGEST_PICTURE = 1 << 16 };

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

/// What a class may be given to, as bits.
typedef enum mw_class_use {
    MW_USE_PROPERTY = 1,
    MW_USE_MAP = 2,
    MW_USE_LAYER = 4,
    MW_USE_OBJECT = 8,
    MW_USE_TILE = 16,
    MW_USE_TILESET = 32,
} mw_class_use;

/// A class in Tiled's project file. Its members are read when they are first needed.
typedef struct mw_map_class {
    const char *name;
    const mw_node *node;
    size_t order;
    unsigned uses;
    bool begun;
    const mw_property *members;
} mw_map_class;

/// Where a tile's parts are, which before Tiled 1.2 may be in two elements. Either may be NULL.
typedef struct mw_tile_nodes {
    const mw_node *animation, *shapes;
} mw_tile_nodes;

typedef struct mw_map_reader {
    mw_tree_reader tree;
    mw_map *map;
    MW_ARRAY(mw_tile_nodes) tile_nodes; ///< In step with the map's tiles.
    mw_tile_ranges ranges;              ///< The map's own.
    mw_tile_ranges files;               ///< Every external tileset that has been read.
    MW_ARRAY(mw_map_template) templates;
    MW_ARRAY(mw_map_class) classes; ///< In order of name.
    mw_map_point parallax_origin;
    double cell_count, point_count, property_count, shape_count;
    int property_depth;
} mw_map_reader;

static inline bool mw_map_ok(const mw_map_reader *in)
{
    return in->tree.status == MW_OK;
}

/// Reads the classes of the project file that was asked for, or else of those nearest to the map.
void mw_map_read_project(mw_map_reader *in, const mw_node *root);

/// The default values of a class's members, or NULL.
const mw_property *mw_map_class_defaults(mw_map_reader *in, const char *name, mw_class_use use);

/// The properties of an element, which live as long as the map. `models` are those of its class,
/// which tell the types that JSON leaves out.
const mw_property *mw_map_read_properties(mw_map_reader *in, const mw_node *owner,
                                          const mw_property *models);

/// The `class` or `type` of a tile or an object, as long-lived.
const char *mw_map_read_class(mw_tree_reader *in, const mw_node *node, const char *fallback);

/// Reads any element that has properties, but for an object.
mw_map_item mw_map_read_item(mw_map_reader *in, const mw_node *node, mw_class_use use);

/// Fails if the items that scripts will get copies of have too many properties by now.
void mw_map_count_properties(mw_map_reader *in, const mw_node *at, const mw_map_item *item);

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

/// Reads the collision shapes of all tiles. These may use templates, which may use tilesets.
void mw_map_read_shapes(mw_map_reader *in);

#endif
