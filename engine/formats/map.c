// A map's own fields, and its layers.
#include "formats/map_layout.h"
#include "formats/map_reader.h"

enum { MOST_LAYERS = 4096, MOST_CELLS = 1 << 24, MOST_PARALLAX = 1000 };

// Of a chunk, or of a whole layer.
static mw_map_rectangle read_rectangle(mw_tree_reader *tree, const mw_node *node)
{
    const int most = MW_MAP_LONGEST_SIDE;
    return (mw_map_rectangle){
        mw_node_int(tree, node, "x", 0, -most, most),
        mw_node_int(tree, node, "y", 0, -most, most),
        mw_node_int(tree, node, "width", 0, 1, most),
        mw_node_int(tree, node, "height", 0, 1, most),
    };
}

static void widen(int *start, int *length, int other_start, int other_length)
{
    int end = *start + *length, other_end = other_start + other_length;
    *start = *length > 0 && *start < other_start ? *start : other_start;
    *length = (*length > 0 && end > other_end ? end : other_end) - *start;
}

static void read_tiles(mw_map_reader *in, const mw_node *node, mw_map_layer *layer)
{
    mw_tree_reader *tree = &in->tree;
    const mw_node *data = mw_node_child(node, "data"), *chunks = mw_node_child(data, "chunk");
    if (!data) {
        mw_tree_fail(tree, node, "expected the layer's data");
        return;
    }
    bool blank = !data->first && !data->number_count &&
                 (!data->text || !data->text[strspn(data->text, " \t\r\n")]);
    if (blank)
        return;

    // Chunks may overlap, so they count toward the limit as well as the rectangle around them.
    mw_map_rectangle all = chunks ? (mw_map_rectangle){0} : read_rectangle(tree, node);
    double chunked = 0;
    for (const mw_node *chunk = chunks; chunk; chunk = mw_node_find(chunk->next, "chunk")) {
        mw_map_rectangle part = read_rectangle(tree, chunk);
        widen(&all.column, &all.columns, part.column, part.columns);
        widen(&all.row, &all.rows, part.row, part.rows);
        chunked += (double)part.columns * part.rows;
    }
    double count = (double)all.columns * all.rows;
    in->cell_count += count > chunked ? count : chunked;
    if (!mw_tree_limit(tree, node, in->cell_count, MOST_CELLS, "cells in all layers"))
        return;
    uint32_t *cells = mw_tree_allocate(tree, tree->kept, (size_t)count * sizeof *cells);
    if (!cells)
        return;
    if (!chunks)
        mw_map_read_cells(in, data, data, all.columns, all.rows, cells, (size_t)all.columns);
    for (const mw_node *chunk = chunks; chunk && mw_map_ok(in);
         chunk = mw_node_find(chunk->next, "chunk")) {
        mw_map_rectangle part = read_rectangle(tree, chunk);
        int first = (part.row - all.row) * all.columns + part.column - all.column;
        mw_map_read_cells(in, data, chunk, part.columns, part.rows, cells + first,
                          (size_t)all.columns);
    }
    layer->column = all.column;
    layer->row = all.row;
    layer->columns = all.columns;
    layer->rows = all.rows;
    layer->cells = cells;
}

static void read_backdrop(mw_map_reader *in, const mw_node *node, mw_map_layer *look)
{
    look->image = mw_map_read_image(in, node);
    look->repeat_x = mw_node_flag(&in->tree, node, "repeatx", false);
    look->repeat_y = mw_node_flag(&in->tree, node, "repeaty", false);
    if (!mw_node_get(node, "offsetx")) { // Tiled once kept an image's offset as its position.
        look->offset_x += mw_node_pixels(&in->tree, node, "x", 0);
        look->offset_y += mw_node_pixels(&in->tree, node, "y", 0);
    }
    if (look->image >= 0)
        in->map->images.items[look->image].shown = look->visible;
}

// Works a layer's or a group's settings into those of the groups around it.
static void read_look(mw_tree_reader *tree, const mw_node *node, mw_map_layer *look)
{
    look->visible &= mw_node_flag(tree, node, "visible", true);
    look->opacity *= mw_node_number(tree, node, "opacity", 1, 0, 1);
    look->offset_x += mw_node_pixels(tree, node, "offsetx", 0);
    look->offset_y += mw_node_pixels(tree, node, "offsety", 0);
    look->parallax_x *= mw_node_number(tree, node, "parallaxx", 1, -MOST_PARALLAX, MOST_PARALLAX);
    look->parallax_y *= mw_node_number(tree, node, "parallaxy", 1, -MOST_PARALLAX, MOST_PARALLAX);
}

static void add_layer(mw_map_reader *in, const mw_node *node, mw_map_layer look,
                      mw_map_branch *branch)
{
    branch->layer = (int)in->map->layers.count;
    branch->holds_objects = mw_node_is(node, "objectgroup");
    branch->first_object = in->map->objects.count;
    if (branch->holds_objects) {
        look.sorted = strcmp(mw_node_text(&in->tree, node, "draworder", ""), "index") != 0;
        mw_map_read_objects(in, node, &look);
    } else if (mw_node_is(node, "layer")) {
        read_tiles(in, node, &look);
    } else {
        read_backdrop(in, node, &look);
    }
    branch->object_count = in->map->objects.count - branch->first_object;
    branch->offset = (mw_map_point){look.offset_x, look.offset_y};
    look.offset_x -= (1 - look.parallax_x) * in->parallax_origin.x;
    look.offset_y -= (1 - look.parallax_y) * in->parallax_origin.y;
    MW_MAP_PUSH(in, in->map->layers, look);
}

// NOLINTNEXTLINE(misc-no-recursion): a tree's depth is limited.
static void read_layers(mw_map_reader *in, const mw_node *group, int index, mw_map_layer around)
{
    mw_tree_reader *tree = &in->tree;
    for (const mw_node *node = group->first; node && mw_map_ok(in); node = node->next) {
        bool is_group = mw_node_is(node, "group");
        if (!is_group && !mw_node_is(node, "objectgroup") && !mw_node_is(node, "layer") &&
            !mw_node_is(node, "imagelayer")) {
            if (mw_node_get(node, "id") ||
                (mw_node_get(node, "name") && !mw_node_is(node, "tileset")))
                mw_tree_fail(tree, node, "this kind of layer is not supported");
            continue;
        }
        if (!mw_tree_limit(tree, node, (double)in->map->branches.count + 1, MOST_LAYERS, "layers"))
            return;
        mw_map_layer look = around;
        read_look(tree, node, &look);
        mw_map_branch branch = {
            .item = mw_map_read_item(in, node, MW_USE_LAYER), .group = index, .layer = -1};
        if (!is_group)
            add_layer(in, node, look, &branch);
        if (MW_MAP_PUSH(in, in->map->branches, branch) && is_group)
            read_layers(in, node, (int)in->map->branches.count - 1, look);
    }
}

static void measure_tiles(mw_map_reader *in, const mw_node *root)
{
    mw_map *map = in->map;
    mw_map_extent used = MW_MAP_NO_EXTENT;
    for (size_t i = 0; i < map->layers.count; i++) {
        const mw_map_layer *layer = &map->layers.items[i];
        const uint32_t *cell = mw_map_is_aligned(map, layer) ? layer->cells : NULL;
        double left = layer->column + layer->offset_x / map->tile_width;
        double top = layer->row + layer->offset_y / map->tile_height;
        for (int row = 0; cell && row < layer->rows; row++)
            for (int column = 0; column < layer->columns; column++)
                if (*cell++)
                    mw_map_widen(&used, (mw_map_extent){left + column, top + row, left + column + 1,
                                                        top + row + 1});
    }
    map->used = mw_map_check_extent(&in->tree, root, used);
}

static void read_map(mw_map_reader *in, const mw_node *root)
{
    mw_tree_reader *tree = &in->tree;
    mw_map *map = in->map;
    const char *orientation = mw_node_text(tree, root, "orientation", "");
    if (!*orientation)
        mw_tree_fail(tree, root, "expected a Tiled map, which has an orientation");
    else if (strcmp(orientation, "orthogonal") != 0)
        mw_tree_fail(tree, root, "%.32s maps are not supported; expected an orthogonal one",
                     orientation);
    map->infinite = mw_node_flag(tree, root, "infinite", false);
    map->columns = mw_node_int(tree, root, "width", -1, 0, MW_MAP_LONGEST_SIDE);
    map->rows = mw_node_int(tree, root, "height", -1, 0, MW_MAP_LONGEST_SIDE);
    map->tile_width = mw_node_int(tree, root, "tilewidth", 0, 1, MW_MAP_LARGEST_PICTURE);
    map->tile_height = mw_node_int(tree, root, "tileheight", 0, 1, MW_MAP_LARGEST_PICTURE);
    if (mw_map_ok(in))
        mw_map_read_project(in, root);
    map->item = mw_map_read_item(in, root, MW_USE_MAP);
    mw_map_count_properties(in, root, &map->item);
    in->parallax_origin = (mw_map_point){mw_node_pixels(tree, root, "parallaxoriginx", 0),
                                         mw_node_pixels(tree, root, "parallaxoriginy", 0)};
    mw_map_read_tilesets(in, root, &in->ranges);
    mw_map_layer plain = {
        .image = -1, .visible = true, .opacity = 1, .parallax_x = 1, .parallax_y = 1};
    read_layers(in, root, -1, plain);
    mw_map_read_shapes(in);
    if (mw_map_ok(in))
        measure_tiles(in, root);
}

mw_status mw_map_read(mw_memory *memory, mw_map_request *request, mw_map **out)
{
    mw_map *map = mw_allocate(memory, sizeof *map);
    mw_map_reader in = {.tree = {.memory = memory, .request = request}, .map = map};
    if (mw_tree_allocated(&in.tree, map)) {
        in.tree.kept = &map->arena;
        in.tree.warnings = &map->warnings;
        map->project = request->project;
        map->path = mw_tree_keep(&in.tree, request->path);
        mw_node caller = {.file = request->path};
        const char *path = mw_tree_path(&in.tree, &caller, request->path);
        const mw_node *root = mw_tree_open(&in.tree, &caller, path, "map");
        if (root)
            read_map(&in, root);
        map->digest = in.tree.digest;
        map->layout.mob_layer = map->layers.count;
    }
    mw_arena_free(memory, &in.tree.scratch);
    MW_RELEASE(memory, in.tile_nodes);
    MW_RELEASE(memory, in.ranges);
    MW_RELEASE(memory, in.files);
    MW_RELEASE(memory, in.templates);
    MW_RELEASE(memory, in.classes);
    *out = mw_map_ok(&in) ? map : NULL;
    if (!*out)
        mw_map_free(memory, map);
    return in.tree.status;
}

void mw_map_free(mw_memory *memory, mw_map *map)
{
    if (!map)
        return;
    MW_RELEASE(memory, map->images);
    MW_RELEASE(memory, map->tiles);
    MW_RELEASE(memory, map->facts);
    MW_RELEASE(memory, map->branches);
    MW_RELEASE(memory, map->layers);
    MW_RELEASE(memory, map->objects);
    mw_map_free_layout(memory, &map->layout);
    mw_arena_free(memory, &map->arena);
    mw_free(memory, map, sizeof *map);
}
