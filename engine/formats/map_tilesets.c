// Tilesets, inline or in files of their own, and the global ids that name their tiles.
#include "formats/map_reader.h"

#include <stdlib.h>

enum { MOST_TILES = 1 << 18, MOST_TILESETS = 1024 };

int mw_map_read_image(mw_map_reader *in, const mw_node *owner)
{
    mw_tree_reader *tree = &in->tree;
    const mw_node *node = mw_node_child(owner, "image");
    const char *source = mw_node_text(tree, node, "source", "");
    if (!*source && !mw_node_child(node, "data"))
        return -1;
    const char *key = mw_node_text(tree, node, "trans", "");
    mw_map_image image = {
        .path = *source ? mw_tree_path(tree, node, source) : "",
        .transparent = *key ? (int32_t)(strtoul(key + (*key == '#'), NULL, 16) & 0xffffff) : -1,
    };
    return MW_MAP_PUSH(in, in->map->images, image) ? (int)in->map->images.count - 1 : -1;
}

static int read_size(mw_tree_reader *tree, const mw_node *node, const char *name, int fallback)
{
    return mw_node_int(tree, node, name, fallback, 0, MW_MAP_LARGEST_PICTURE);
}

static mw_map_point read_anchor(mw_tree_reader *tree, const mw_node *tileset)
{
    static const char *const NAMES[3][3] = {{"topleft", "top", "topright"},
                                            {"left", "center", "right"},
                                            {"bottomleft", "bottom", "bottomright"}};
    const char *name = mw_node_text(tree, tileset, "objectalignment", "unspecified");
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            if (strcmp(name, NAMES[row][column]) == 0)
                return (mw_map_point){column / 2.0, row / 2.0};
    if (strcmp(name, "unspecified") != 0)
        mw_tree_fail(tree, tileset, "objectalignment '%.32s' is not supported", name);
    return (mw_map_point){0, 1};
}

// Adds gaps until the map has this many tiles.
static bool extend(mw_map_reader *in, const mw_node *at, double count)
{
    mw_tree_limit(&in->tree, at, count - 1, MOST_TILES, "tiles in all tilesets");
    while (mw_map_ok(in) && (double)in->facts.count < count)
        if (MW_MAP_PUSH(in, in->map->tiles, (mw_map_tile){.image = -1}))
            MW_MAP_PUSH(in, in->facts, (mw_tile_facts){0});
    return mw_map_ok(in);
}

// Adds the tiles of a tileset that is one image.
static void cut_image(mw_map_reader *in, const mw_node *tileset, mw_map_tile tile,
                      mw_tile_facts facts)
{
    mw_tree_reader *tree = &in->tree;
    const mw_node *image = mw_node_child(tileset, "image");
    tile.width = mw_node_int(tree, tileset, "tilewidth", 0, 1, MW_MAP_LARGEST_PICTURE);
    tile.height = mw_node_int(tree, tileset, "tileheight", 0, 1, MW_MAP_LARGEST_PICTURE);
    int margin = read_size(tree, tileset, "margin", 0),
        gap = read_size(tree, tileset, "spacing", 0);
    int across = (read_size(tree, image, "width", 0) - margin + gap) / (tile.width + gap);
    int down = (read_size(tree, image, "height", 0) - margin + gap) / (tile.height + gap);
    int columns = read_size(tree, tileset, "columns", 0);
    double count = mw_node_int(tree, tileset, "tilecount", 0, 0, INT32_MAX);
    columns = columns > 0 ? columns : across;
    count = count > 0 ? count : (double)across * down;
    size_t first = in->facts.count;
    if (columns <= 0 || count <= 0)
        mw_tree_fail(tree, tileset, "expected tilecount and columns, or the size of the image");
    else if (extend(in, tileset, (double)first + count))
        for (int64_t id = 0; id < (int64_t)count; id++) {
            int64_t x = margin + id % columns * (tile.width + gap);
            int64_t y = margin + id / columns * (tile.height + gap);
            tile.x = (int)(x < MW_MAP_LARGEST_PICTURE ? x : MW_MAP_LARGEST_PICTURE);
            tile.y = (int)(y < MW_MAP_LARGEST_PICTURE ? y : MW_MAP_LARGEST_PICTURE);
            in->map->tiles.items[first + id] = tile;
            in->facts.items[first + id] = facts;
        }
}

// A tile of a collection has an image to itself, or a part of one.
static mw_map_tile read_picture(mw_map_reader *in, const mw_node *node, mw_map_tile tile)
{
    mw_tree_reader *tree = &in->tree;
    const mw_node *image = mw_node_child(node, "image");
    tile.image = mw_map_read_image(in, node);
    tile.x = read_size(tree, node, "x", 0);
    tile.y = read_size(tree, node, "y", 0);
    tile.width = read_size(tree, node, "width", read_size(tree, image, "width", 0));
    tile.height = read_size(tree, node, "height", read_size(tree, image, "height", 0));
    return tile;
}

static void read_animation(mw_map_reader *in, const mw_node *node, size_t first, mw_map_tile *tile)
{
    const mw_node *start = mw_node_child(mw_node_child(node, "animation"), "frame");
    size_t count = 0;
    for (const mw_node *frame = start; frame; frame = frame->next)
        count++;
    mw_map_frame *frames =
        count ? mw_tree_allocate(&in->tree, in->tree.kept, count * sizeof *frames) : NULL;
    tile->frames = frames;
    tile->frame_count = frames ? count : 0;
    int last = (int)(in->facts.count - first) - 1;
    for (const mw_node *frame = start; frames && frame; frame = frame->next)
        *frames++ = (mw_map_frame){
            (uint32_t)first + (uint32_t)mw_node_int(&in->tree, frame, "tileid", -1, 0, last),
            mw_node_int(&in->tree, frame, "duration", -1, 0, INT32_MAX),
        };
}

static void read_tile(mw_map_reader *in, const mw_node *node, size_t first, mw_map_tile plain,
                      mw_tile_facts facts)
{
    size_t index = first + (size_t)mw_node_int(&in->tree, node, "id", -1, 0, INT32_MAX);
    if (!extend(in, node, (double)index + 1))
        return;
    facts.node = node;
    facts.class_name = mw_map_read_class(&in->tree, node, "");
    facts.properties = mw_map_read_properties(&in->tree, node);
    facts.footing = mw_map_read_footing(in, node, facts.footing);
    facts.has_shapes = mw_node_child(mw_node_child(node, "objectgroup"), "object");
    in->facts.items[index] = facts;
    if (mw_node_child(node, "image"))
        in->map->tiles.items[index] = read_picture(in, node, plain);
}

static mw_tile_range read_tileset(mw_map_reader *in, const mw_node *tileset)
{
    mw_tree_reader *tree = &in->tree;
    if (!tileset || !extend(in, tileset, 1)) // Tile 0 is the empty cell.
        return (mw_tile_range){0};
    size_t first = in->facts.count;
    const mw_node *offset = mw_node_child(tileset, "tileoffset");
    mw_map_tile plain = {
        .image = mw_map_read_image(in, tileset),
        .offset_x = (int)mw_node_pixels(tree, offset, "x", 0),
        .offset_y = (int)mw_node_pixels(tree, offset, "y", 0),
        .stretched = strcmp(mw_node_text(tree, tileset, "tilerendersize", ""), "grid") == 0,
    };
    mw_tile_facts facts = {
        .node = tileset,
        .class_name = "",
        .footing = mw_map_read_footing(in, tileset, (mw_footing){0}),
        .anchor = read_anchor(tree, tileset),
    };
    if (plain.image >= 0)
        cut_image(in, tileset, plain, facts);
    for (const mw_node *node = mw_node_child(tileset, "tile"); node && mw_map_ok(in);
         node = mw_node_find(node->next, "tile"))
        read_tile(in, node, first, plain, facts);
    for (size_t i = first; i < in->facts.count && mw_map_ok(in); i++)
        if (in->facts.items[i].node != tileset)
            read_animation(in, in->facts.items[i].node, first, &in->map->tiles.items[i]);
    return (mw_tile_range){.first_tile = (uint32_t)first,
                           .count = (uint32_t)(in->facts.count - first)};
}

static mw_tile_range read_external(mw_map_reader *in, const mw_node *node, const char *source)
{
    const char *path = mw_tree_path(&in->tree, node, source);
    for (size_t i = 0; i < in->files.count; i++)
        if (strcmp(in->files.items[i].path, path) == 0)
            return in->files.items[i];
    mw_tile_range range = read_tileset(in, mw_tree_open(&in->tree, node, path, "tileset"));
    range.path = path;
    MW_MAP_PUSH(in, in->files, range);
    return range;
}

void mw_map_read_tilesets(mw_map_reader *in, const mw_node *owner, mw_tile_ranges *ranges)
{
    mw_tree_reader *tree = &in->tree;
    for (const mw_node *node = mw_node_child(owner, "tileset");
         node && mw_tree_limit(tree, node, (double)ranges->count + 1, MOST_TILESETS, "tilesets");
         node = mw_node_find(node->next, "tileset")) {
        const char *source = mw_node_text(tree, node, "source", "");
        mw_tile_range range = *source ? read_external(in, node, source) : read_tileset(in, node);
        range.first_gid = (uint32_t)mw_node_int(tree, node, "firstgid", 0, 1, MW_CELL_TILE);
        if (!MW_MAP_PUSH(in, *ranges, range))
            return;
        size_t place = ranges->count - 1;
        for (; place > 0 && ranges->items[place - 1].first_gid > range.first_gid; place--)
            ranges->items[place] = ranges->items[place - 1];
        ranges->items[place] = range;
    }
}

uint32_t mw_map_cell(mw_map_reader *in, const mw_node *at, const mw_tile_ranges *ranges, double gid)
{
    if (!(gid >= 0 && gid <= UINT32_MAX && gid == (uint32_t)gid))
        return mw_tree_fail(&in->tree, at, "expected tile ids from 0 to %u", UINT32_MAX);
    // The fourth flag bit turns hexagons, and means nothing on other maps.
    uint32_t id = (uint32_t)gid & MW_CELL_TILE;
    uint32_t flips = (uint32_t)gid & (MW_CELL_FLIP_X | MW_CELL_FLIP_Y | MW_CELL_TRANSPOSE);
    if (id == 0)
        return 0;
    const mw_tile_range *range = ranges->items;
    for (size_t count = ranges->count; count > 1; count -= count / 2)
        range += range[count / 2].first_gid <= id ? count / 2 : 0;
    if (range && id - range->first_gid < range->count) {
        uint32_t tile = range->first_tile + id - range->first_gid;
        if (in->facts.items[tile].node)
            return tile | flips;
    }
    return mw_tree_fail(&in->tree, at, "no tileset has the tile with the global id %u", id);
}
