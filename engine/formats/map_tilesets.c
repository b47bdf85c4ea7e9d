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
    while (mw_map_ok(in) && (double)in->map->facts.count < count)
        if (MW_MAP_PUSH(in, in->map->tiles, (mw_map_tile){.image = -1}) &&
            MW_MAP_PUSH(in, in->tile_nodes, (mw_tile_nodes){0}))
            MW_MAP_PUSH(in, in->map->facts, (mw_tile_facts){0});
    return mw_map_ok(in);
}

// Tiled once left an image's size out. A PNG has it in its first chunk.
static void measure_image(mw_map_reader *in, const mw_node *tileset, int image, int size[2])
{
    static const char START[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
    const size_t skipped = sizeof START - 1;
    size_t length = 0;
    const uint8_t *bytes = (const uint8_t *)mw_tree_read(
        &in->tree, tileset, in->map->images.items[image].path, "size of the image", &length);
    if (!bytes || length < skipped + 8 || memcmp(bytes, START, skipped) != 0)
        return;
    for (const uint8_t *at = bytes + skipped; at < bytes + skipped + 8; at += 4)
        *size++ = at[0] || at[1] ? 0 : at[2] << 8 | at[3];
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
    int size[] = {read_size(tree, image, "width", 0), read_size(tree, image, "height", 0)};
    int columns = read_size(tree, tileset, "columns", 0);
    double count = mw_node_int(tree, tileset, "tilecount", 0, 0, INT32_MAX);
    if ((!size[0] && (!columns || count == 0)) || (!size[1] && count == 0))
        measure_image(in, tileset, tile.image, size);
    int across = (size[0] - margin + gap) / (tile.width + gap);
    int down = (size[1] - margin + gap) / (tile.height + gap);
    columns = columns > 0 ? columns : across;
    count = count > 0 ? count : (double)across * down;
    size_t first = in->map->facts.count;
    if (columns <= 0 || count <= 0)
        mw_tree_fail(tree, tileset, "expected tilecount and columns, or the size of the image");
    else if (extend(in, tileset, (double)first + count))
        for (int64_t id = 0; id < (int64_t)count; id++) {
            int64_t x = margin + id % columns * (tile.width + gap);
            int64_t y = margin + id / columns * (tile.height + gap);
            tile.x = (int)(x < MW_MAP_LARGEST_PICTURE ? x : MW_MAP_LARGEST_PICTURE);
            tile.y = (int)(y < MW_MAP_LARGEST_PICTURE ? y : MW_MAP_LARGEST_PICTURE);
            in->map->tiles.items[first + id] = tile;
            in->map->facts.items[first + id] = facts;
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
    const mw_node *start = mw_node_child(node, "frame");
    size_t count = 0;
    for (const mw_node *frame = start; frame; frame = frame->next)
        count++;
    mw_map_frame *frames =
        count ? mw_tree_allocate(&in->tree, in->tree.kept, count * sizeof *frames) : NULL;
    tile->frames = frames;
    tile->frame_count = frames ? count : 0;
    int last = (int)(in->map->facts.count - first) - 1;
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
    mw_map_item *item = mw_tree_allocate(&in->tree, in->tree.kept, sizeof *item);
    if (!item)
        return;
    *item = mw_map_read_item(in, node, MW_USE_TILE);
    const mw_node *shapes = mw_node_child(node, "objectgroup");
    const mw_node *animation = mw_node_child(node, "animation");
    // Before Tiled 1.1, the layer of a tile's shapes could have properties, which are the tile's.
    item->properties[MW_FROM_TILE] = shapes ? mw_map_read_properties(in, shapes, NULL) : NULL;
    const mw_map_item *earlier = in->map->facts.items[index].item;
    if (earlier && !*item->class_name)
        item->class_name = earlier->class_name;
    for (int i = 0; earlier && i < MW_PROPERTY_SOURCES; i++)
        item->properties[i] = item->properties[i] ? item->properties[i] : earlier->properties[i];
    facts.item = item;
    in->map->facts.items[index] = facts;
    mw_tile_nodes *nodes = &in->tile_nodes.items[index];
    *nodes =
        (mw_tile_nodes){animation ? animation : nodes->animation, shapes ? shapes : nodes->shapes};
    if (mw_node_child(node, "image"))
        in->map->tiles.items[index] = read_picture(in, node, plain);
}

static mw_tile_range read_tileset(mw_map_reader *in, const mw_node *tileset)
{
    mw_tree_reader *tree = &in->tree;
    if (!tileset || !extend(in, tileset, 1)) // Tile 0 is the empty cell.
        return (mw_tile_range){0};
    size_t first = in->map->facts.count;
    const mw_node *offset = mw_node_child(tileset, "tileoffset");
    mw_map_tile plain = {
        .image = mw_map_read_image(in, tileset),
        .offset_x = (int)mw_node_pixels(tree, offset, "x", 0),
        .offset_y = (int)mw_node_pixels(tree, offset, "y", 0),
        .stretched = strcmp(mw_node_text(tree, tileset, "tilerendersize", ""), "grid") == 0,
    };
    mw_map_item *item = mw_tree_allocate(tree, tree->kept, sizeof *item);
    if (item)
        *item = mw_map_read_item(in, tileset, MW_USE_TILESET);
    mw_tile_facts facts = {.tileset = item, .anchor = read_anchor(tree, tileset)};
    if (plain.image >= 0)
        cut_image(in, tileset, plain, facts);
    for (const mw_node *node = mw_node_child(tileset, "tile"); node && mw_map_ok(in);
         node = mw_node_find(node->next, "tile"))
        read_tile(in, node, first, plain, facts);
    for (size_t i = first; i < in->map->facts.count && mw_map_ok(in); i++)
        read_animation(in, in->tile_nodes.items[i].animation, first, &in->map->tiles.items[i]);
    return (mw_tile_range){.first_tile = (uint32_t)first,
                           .count = (uint32_t)(in->map->facts.count - first)};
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
        if (in->map->facts.items[tile].tileset)
            return tile | flips;
    }
    // Tiled opens a map whose tileset has since lost some tiles.
    if (range && id >= range->first_gid)
        mw_tree_warn(&in->tree, at,
                     "no tileset has the tile with the global id %u, so it is left out", id);
    else
        mw_tree_fail(&in->tree, at, "no tileset has the tile with the global id %u", id);
    return 0;
}
