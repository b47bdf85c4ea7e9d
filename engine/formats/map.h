/// A Tiled map as the engine knows it, whichever way it was saved. Positions are in its pixels.
#ifndef MW_FORMATS_MAP_H
#define MW_FORMATS_MAP_H

#include "base/array.h"
#include "mobwright/map.h"

enum { MW_MAP_FILE_MEBIBYTES = 16, MW_MAP_PATH_SIZE = 1024, MW_MAP_BLOCK_NAMES = 256 };

/// The first of a map's block names: none, then the scene's choice for walls, and for floors.
enum { MW_MAP_NOTHING, MW_MAP_SOLID, MW_MAP_FLOOR, MW_MAP_NAMED };

typedef enum mw_property_type {
    MW_PROPERTY_TEXT,
    MW_PROPERTY_NUMBER,
    MW_PROPERTY_BOOLEAN,
    MW_PROPERTY_CLASS,
} mw_property_type;

typedef struct mw_property {
    const char *name, *text;
    mw_property_type type;
    double number; ///< A boolean is 0 or 1.
    const struct mw_property *members, *next;
} mw_property;

/// Where an object's properties come from. Each overrides those before it.
enum { MW_FROM_TILE, MW_FROM_TEMPLATE, MW_FROM_OBJECT, MW_PROPERTY_SOURCES };

typedef struct mw_map_point {
    double x, y;
} mw_map_point;

typedef struct mw_map_object {
    int id;
    const char *name, *class_name, *layer, *shape; ///< Never NULL.
    const char *text;                              ///< Of a text object, or NULL.
    const char *place;                             ///< Its file and line, for messages.
    const mw_property *properties[MW_PROPERTY_SOURCES];
    uint32_t cell; ///< Of a tile object, or 0.
    double width, height, rotation;
    mw_map_point min, max; ///< The box around it, once it is aligned, turned and offset.
    const mw_map_point *points;
    size_t point_count;
    bool visible;
} mw_map_object;

typedef struct mw_map_block {
    const char *name;
    const char *place; ///< Where it is first named, for messages.
} mw_map_block;

/// What the layers add up to: for each cell, an index into the map's blocks.
typedef struct mw_map_grid {
    int column, row, columns, rows;
    uint8_t *cells; ///< All the walls row by row, and then all the floors.
} mw_map_grid;

typedef struct mw_map {
    const char *path;
    uint64_t digest;
    int columns, rows; ///< As the file declares. An infinite map may have tiles anywhere.
    int tile_width, tile_height;
    bool infinite;
    const mw_property *properties;
    MW_ARRAY(mw_map_image) images;
    MW_ARRAY(mw_map_tile) tiles;
    MW_ARRAY(mw_map_layer) layers;
    MW_ARRAY(mw_map_object) objects;
    mw_map_block blocks[MW_MAP_BLOCK_NAMES];
    int block_count;
    mw_map_grid grid;
    mw_arena arena;
    struct mw_map *next; ///< For its owner to keep a list.
} mw_map;

/// Gives the bytes of a file, which must last until the next call. On failure returns NULL, with
/// the reason in `*cause`.
typedef const char *mw_map_open_fn(void *user, const char *path, size_t *size, const char **cause);

typedef struct mw_map_request {
    const char *path;
    mw_map_open_fn *open; ///< Never asked for a path that leads out of the folder.
    void *user;
    char error[2 * MW_MAP_PATH_SIZE]; ///< The file, the place in it and what was expected.
} mw_map_request;

/// Reads a map with its tilesets and templates. On failure `*out` is NULL.
mw_status mw_map_read(mw_memory *memory, mw_map_request *request, mw_map **out);

/// NULL is allowed.
void mw_map_free(mw_memory *memory, mw_map *map);

#endif
