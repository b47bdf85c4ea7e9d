// What the properties `solid`, `block` and `floor` make of a map's tiles.
#include "base/text.h"
#include "formats/map_reader.h"

#include <math.h>
#include <string.h>

enum { MOST_GRID_CELLS = 1 << 22 };

static uint8_t read_block(mw_map_reader *in, const mw_node *property)
{
    mw_map *map = in->map;
    const char *name = mw_node_text(&in->tree, property, "value", "");
    if (!*name)
        return MW_MAP_NOTHING;
    for (int i = MW_MAP_NAMED; i < map->block_count; i++)
        if (strcmp(map->blocks[i].name, name) == 0)
            return (uint8_t)i;
    if (!mw_tree_limit(&in->tree, property, map->block_count + 1 - MW_MAP_NAMED,
                       MW_MAP_BLOCK_NAMES - MW_MAP_NAMED, "kinds of block"))
        return MW_MAP_NOTHING;
    map->blocks[map->block_count] =
        (mw_map_block){mw_tree_keep(&in->tree, name), mw_tree_place(&in->tree, property)};
    return (uint8_t)map->block_count++;
}

mw_footing mw_map_read_footing(mw_map_reader *in, const mw_node *owner, mw_footing inherited)
{
    mw_footing own = {0};
    for (const mw_node *node = mw_node_child(mw_node_child(owner, "properties"), "property"); node;
         node = mw_node_find(node->next, "property")) {
        const char *name = mw_node_text(&in->tree, node, "name", NULL);
        if (mw_text_is_any_case(name, "solid")) {
            own.said = true;
            own.solid = mw_node_flag(&in->tree, node, "value", false);
        } else if (mw_text_is_any_case(name, "block")) {
            own.block = read_block(in, node);
        } else if (mw_text_is_any_case(name, "floor")) {
            own.floor = read_block(in, node);
        }
    }
    return (mw_footing){
        .said = own.said || own.block || inherited.said,
        .solid = own.said ? own.solid : own.block || inherited.solid,
        .block = own.block ? own.block : inherited.block,
        .floor = own.floor ? own.floor : inherited.floor,
    };
}

static bool is_scenery(mw_footing footing)
{
    return footing.said && !footing.solid;
}

static uint8_t block_of(mw_footing tile, mw_footing layer)
{
    if (is_scenery(tile) || is_scenery(layer) || !(tile.solid || layer.solid))
        return MW_MAP_NOTHING;
    uint8_t named = tile.block ? tile.block : layer.block;
    return named ? named : MW_MAP_SOLID;
}

// Whether a layer's tiles lie on the cells of the world.
static bool is_aligned(const mw_map *map, const mw_map_layer *layer)
{
    return layer->parallax_x == 1 && layer->parallax_y == 1 &&
           fmod(layer->offset_x, map->tile_width) == 0 &&
           fmod(layer->offset_y, map->tile_height) == 0;
}

static void show(mw_map_reader *in, uint32_t index)
{
    const mw_map_tile *tile = &in->map->tiles.items[index];
    for (size_t i = 0; !in->facts.items[index].shown && i <= tile->frame_count; i++) {
        int image =
            in->map->tiles.items[i < tile->frame_count ? tile->frames[i].tile : index].image;
        if (image >= 0)
            in->map->images.items[image].shown = true;
    }
    in->facts.items[index].shown = true;
}

void mw_map_mark_cells(mw_map_reader *in, const mw_node *node, const mw_layer_setting *layer,
                       uint32_t *cells)
{
    bool aligned = is_aligned(in->map, &layer->look);
    size_t count = (size_t)layer->look.columns * (size_t)layer->look.rows;
    for (size_t i = 0; i < count && mw_map_ok(in); i++) {
        if (!cells[i])
            continue;
        const mw_tile_facts *facts = &in->facts.items[cells[i] & MW_CELL_TILE];
        if (layer->look.visible)
            show(in, cells[i] & MW_CELL_TILE);
        if (facts->has_shapes && !facts->footing.said && !layer->footing.said)
            mw_tree_fail(&in->tree, facts->node,
                         "collision shapes are not supported; give the tile, its tileset or its "
                         "layer the property `solid`, true or false");
        if (block_of(facts->footing, layer->footing))
            cells[i] |= MW_CELL_BLOCK;
        if (!aligned &&
            (cells[i] & MW_CELL_BLOCK || facts->footing.floor || layer->footing.floor) &&
            !is_scenery(layer->footing))
            mw_tree_fail(&in->tree, node,
                         "blocks on a layer with parallax, or with an offset of part of a tile, "
                         "are not supported; if it is scenery, give it the property solid = false");
    }
}

/// A rectangle of cells, from its first column and row to just past its last.
typedef struct extent {
    double left, top, right, bottom;
} extent;

static void add_cell(const mw_map_reader *in, int column, int row, uint32_t cell, mw_footing layer)
{
    const mw_map_grid *grid = &in->map->grid;
    mw_footing tile = in->facts.items[cell & MW_CELL_TILE].footing;
    uint8_t *wall = &grid->cells[(row - grid->row) * grid->columns + column - grid->column];
    uint8_t *floor = wall + (ptrdiff_t)grid->columns * grid->rows;
    uint8_t named = tile.floor ? tile.floor : layer.floor;
    if (cell & MW_CELL_BLOCK)
        *wall = block_of(tile, layer);
    if (named || !*floor)
        *floor = named ? named : MW_MAP_FLOOR;
}

// With no grid yet, only widens the extent around the layer's tiles.
static void add_layer(mw_map_reader *in, size_t number, extent *used)
{
    const mw_map_layer *layer = &in->map->layers.items[number];
    double left = layer->column + layer->offset_x / in->map->tile_width;
    double top = layer->row + layer->offset_y / in->map->tile_height;
    const uint32_t *cell = layer->cells;
    for (int row = 0; row < layer->rows; row++) {
        for (int column = 0; column < layer->columns; column++, cell++) {
            double x = left + column, y = top + row;
            if (*cell && in->map->grid.cells)
                add_cell(in, (int)x, (int)y, *cell, in->footings.items[number]);
            else if (*cell)
                *used = (extent){fmin(used->left, x), fmin(used->top, y), fmax(used->right, x + 1),
                                 fmax(used->bottom, y + 1)};
        }
    }
}

static void add_layers(mw_map_reader *in, extent *used)
{
    for (size_t i = 0; i < in->map->layers.count; i++)
        if (is_aligned(in->map, &in->map->layers.items[i]))
            add_layer(in, i, used);
}

void mw_map_make_grid(mw_map_reader *in, const mw_node *root)
{
    extent used = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    add_layers(in, &used);
    if (used.left > used.right)
        return;
    double columns = used.right - used.left, rows = used.bottom - used.top;
    double farthest = fmax(fmax(-used.left, -used.top), fmax(used.right, used.bottom));
    if (mw_tree_limit(&in->tree, root, farthest, MW_MAP_LONGEST_SIDE, "tiles from the origin") &&
        mw_tree_limit(&in->tree, root, columns * rows, MOST_GRID_CELLS,
                      "cells in the rectangle around all tiles"))
        in->map->grid = (mw_map_grid){
            (int)used.left,
            (int)used.top,
            (int)columns,
            (int)rows,
            mw_tree_allocate(&in->tree, in->tree.kept, (size_t)(2 * columns * rows)),
        };
    if (mw_map_ok(in))
        add_layers(in, &used);
}
