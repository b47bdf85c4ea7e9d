/// A Tiled map as the engine knows it, whichever way it was saved. Positions are in its pixels.
#ifndef MW_FORMATS_MAP_H
#define MW_FORMATS_MAP_H

#include "base/array.h"
#include "mobwright/block.h"
#include "mobwright/map.h"
#include "mobwright/source.h"
#include "world/level.h"

enum {
    MW_MAP_FILE_MEBIBYTES = 16,
    MW_MAP_PATH_SIZE = 1024,
    MW_MAP_WARNINGS = 20,
    MW_MAP_LONGEST_SIDE = 1 << 20
};

typedef enum mw_property_type {
    MW_PROPERTY_TEXT,
    MW_PROPERTY_FILE, ///< Text that is a path from the project's folder.
    MW_PROPERTY_NUMBER,
    MW_PROPERTY_BOOLEAN,
    MW_PROPERTY_CLASS,
    MW_PROPERTY_LIST,
} mw_property_type;

typedef struct mw_property {
    const char *name, *text;
    mw_property_type type;
    double number;                      ///< A boolean is 0 or 1.
    const struct mw_property *members;  ///< Of a class, or the items of a list.
    const struct mw_property *defaults; ///< Of a class, from the project file.
    const struct mw_property *next;
} mw_property;

/// Where properties come from. Each overrides those before it.
enum { MW_FROM_CLASS, MW_FROM_TILE, MW_FROM_TEMPLATE, MW_FROM_ITSELF, MW_PROPERTY_SOURCES };

/// Anything that has properties: a map, a layer, a tileset, a tile or an object.
typedef struct mw_map_item {
    const char *name, *class_name; ///< Never NULL.
    const char *place;             ///< Its file and line, for messages.
    const mw_property *properties[MW_PROPERTY_SOURCES];
} mw_map_item;

typedef struct mw_map_point {
    double x, y;
} mw_map_point;

/// Takes a picture's own pixels elsewhere: where its origin lies, and a step right and a step down.
typedef struct mw_map_axes {
    mw_map_point origin, right, down;
} mw_map_axes;

static inline mw_map_point mw_map_transform(mw_map_axes axes, mw_map_point at)
{
    return (mw_map_point){axes.origin.x + at.x * axes.right.x + at.y * axes.down.x,
                          axes.origin.y + at.x * axes.right.y + at.y * axes.down.y};
}

typedef struct mw_map_object {
    mw_map_item item;
    int id;
    const char *layer, *shape; ///< Never NULL.
    const char *text;          ///< Of a text object, or NULL.
    uint32_t cell;             ///< Of a tile object, or 0.
    double width, height, rotation, opacity;
    mw_map_point held;     ///< The point that Tiled calls its position, with its layer's offset.
    mw_map_axes axes;      ///< Of its rectangle, once it is aligned, turned and offset.
    mw_map_point min, max; ///< The box around that, or around its points.
    const mw_map_point *points;
    size_t point_count;
    bool visible;
} mw_map_object;

/// What is known of a tile besides its picture.
typedef struct mw_tile_facts {
    const mw_map_item *tileset;  ///< NULL for a gap in the ids.
    const mw_map_item *item;     ///< NULL if its tileset says nothing of it.
    const mw_map_object *shapes; ///< For collisions, in the tile's own pixels.
    size_t shape_count;
    mw_map_point anchor; ///< Where an object of this tile is held, in shares of its size.
} mw_tile_facts;

/// A layer or a group, as Tiled lists them.
typedef struct mw_map_branch {
    mw_map_item item;
    int group;           ///< The branch that it is in, or -1.
    int layer;           ///< An index into the map's layers, or -1 for a group.
    mw_map_point offset; ///< With those of its groups.
    bool holds_objects;
    size_t first_object, object_count;
} mw_map_branch;

/// What loaded, but perhaps not as its author meant.
typedef struct mw_map_warnings {
    const char *items[MW_MAP_WARNINGS];
    int count;
    bool more; ///< Whether there were others.
} mw_map_warnings;

/// One of the rules' blocks, or a variant of it that the map needs.
typedef struct mw_map_block {
    const char *name;
    const char *place;          ///< Where it is first used, for messages.
    bool one_way, climbable;    ///< Whether the map makes it so.
    const mw_block_part *parts; ///< With none, it has the shape that the rules give it.
    size_t part_count;
    uint64_t digest; ///< Of all but its place.
} mw_map_block;

typedef struct mw_map_rectangle {
    int column, row, columns, rows;
} mw_map_rectangle;

/// What a map comes to under a scene's options.
typedef struct mw_map_layout {
    uint64_t digest; ///< Of those options, or 0 if there is no layout.
    mw_map_rectangle grid;
    uint16_t *cells; ///< Indices into `blocks`: the walls row by row, and then the floors.
    MW_ARRAY(mw_map_block) blocks; ///< The first stands for none.
    size_t mob_layer;
    mw_map_warnings warnings;
    mw_arena arena;
} mw_map_layout;

typedef struct mw_map {
    const char *path, *project; ///< As they were asked for.
    uint64_t digest;
    mw_map_item item;
    int columns, rows;     ///< As the file declares. An infinite map may have tiles anywhere.
    mw_map_rectangle used; ///< Around the tiles that lie on the world's cells.
    int tile_width, tile_height;
    bool infinite;
    MW_ARRAY(mw_map_image) images;
    MW_ARRAY(mw_map_tile) tiles;
    MW_ARRAY(mw_tile_facts) facts; ///< In step with the tiles.
    MW_ARRAY(mw_map_layer) layers;
    MW_ARRAY(mw_map_branch) branches; ///< Each group comes before what is in it.
    MW_ARRAY(mw_map_object) objects;
    mw_map_warnings warnings;
    mw_map_layout layout;
    mw_arena arena;
    struct mw_map *next; ///< For its owner to keep a list.
} mw_map;

/// Gives the bytes of a file, which must last until the next call. On failure returns NULL, with
/// the reason in `*cause`.
typedef const char *mw_map_open_fn(void *user, const char *path, size_t *size, const char **cause);

/// The rules' block of a name, or NULL.
typedef const mw_block_view *mw_map_block_fn(void *user, const char *name);

typedef struct mw_map_request {
    const char *path;
    const char *project; ///< Tiled's project file, or NULL to look for one.
    /// Never asked for a path that leads out of the folder. For one that ends in MW_PROJECT_FILES,
    /// it gives the names that match, a line each.
    mw_map_open_fn *open;
    mw_map_block_fn *find_block;
    void *user;
    char error[2 * MW_MAP_PATH_SIZE]; ///< The file, the place in it and what was expected.
} mw_map_request;

/// Reads a map with its tilesets, templates and project file. On failure `*out` is NULL.
mw_status mw_map_read(mw_memory *memory, mw_map_request *request, mw_map **out);

/// Works out a map's blocks and pictures, unless its layout is for these options already.
mw_status mw_map_lay_out(mw_memory *memory, mw_map_request *request, mw_map *map,
                         const mw_level_options *options);

/// NULL is allowed.
void mw_map_free(mw_memory *memory, mw_map *map);

#endif
