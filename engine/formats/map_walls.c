// Which tiles and objects make blocks. One pass finds how far they reach, and a second draws them.
#include "formats/map_layout.h"

static const mw_map_axes PLAIN_AXES = {{0, 0}, {1, 0}, {0, 1}};

/// The footings of a map's parts, each worked out once.
typedef struct survey {
    mw_map_mason *mason;
    mw_footing *branches;
    const mw_footing **tiles; ///< NULL until it is needed. A tile's is followed by its shapes'.
} survey;

static bool is_scenery(mw_footing footing)
{
    return footing.said && !footing.solid;
}

// What a tile or an object comes to in its layer. Unless the scene names its walls, having
// collision shapes is enough to make one.
static mw_footing combine(const mw_map_mason *self, mw_footing own, mw_footing layer, bool shaped)
{
    mw_footing both = own.block ? own : layer;
    both.said = own.solid || layer.solid;
    both.solid = !is_scenery(own) && !is_scenery(layer) &&
                 (both.said || (shaped && !self->options->names_walls));
    both.one_way = own.one_way || layer.one_way;
    both.climbable = own.climbable || layer.climbable;
    both.floor = own.floor ? own.floor : layer.floor;
    both.floor_place = own.floor ? own.floor_place : layer.floor_place;
    return both;
}

static mw_map_brush brush_for(mw_map_mason *self, mw_footing footing, const char *place)
{
    mw_map_block block = {
        .name = footing.block ? footing.block : self->options->solid,
        .place = footing.block ? footing.block_place : self->map->path,
        .one_way = footing.one_way,
        .climbable = footing.climbable,
    };
    if (block.name)
        return mw_map_brush_of(self, block, place);
    mw_tree_fail(&self->tree, MW_MAP_AT(place),
                 "it makes a wall, but the rules have no full block");
    return (mw_map_brush){.block.name = "", .place = place};
}

// NULL on failure.
static const mw_footing *footing_of_tile(survey *self, uint32_t cell)
{
    mw_map_mason *mason = self->mason;
    const mw_tile_facts *facts = &mason->map->facts.items[cell & MW_CELL_TILE];
    const mw_footing **known = &self->tiles[cell & MW_CELL_TILE];
    if (*known)
        return *known;
    mw_footing *made = mw_tree_allocate(&mason->tree, &mason->tree.scratch,
                                        (1 + facts->shape_count) * sizeof *made);
    if (made)
        *made = mw_map_footing(mason, facts->item,
                               mw_map_footing(mason, facts->tileset, (mw_footing){0}));
    for (size_t i = 0; made && i < facts->shape_count; i++)
        made[1 + i] = mw_map_footing(mason, &facts->shapes[i].item, (mw_footing){0});
    return *known = made;
}

// Draws a tile's collision shapes over a rectangle. `own` is the tile's footing, or its object's.
static bool draw_shapes(survey *self, uint32_t cell, mw_footing own, mw_footing layer, bool shaped,
                        mw_map_axes onto, mw_map_point size)
{
    mw_map_mason *mason = self->mason;
    const mw_tile_facts *facts = &mason->map->facts.items[cell & MW_CELL_TILE];
    const mw_footing *shapes = self->tiles[cell & MW_CELL_TILE] + 1;
    mw_map_axes axes = mw_map_tile_axes(mason->map, cell, onto, size);
    mw_footing tile = combine(mason, own, layer, shaped);
    tile.said = tile.solid || is_scenery(own) || is_scenery(layer);
    bool drawn = false;
    for (size_t i = 0; i < facts->shape_count && mw_map_spend(mason, 1); i++) {
        mw_footing footing = combine(mason, shapes[i], tile, false);
        if (!footing.solid)
            continue;
        mw_map_brush brush = brush_for(mason, footing, facts->shapes[i].item.place);
        mw_map_draw_shape(mason, &brush, &facts->shapes[i], axes);
        drawn = true;
    }
    return drawn;
}

// Draws a tile of a layer whose cell has this top left corner. Gives whether it made a block.
static bool draw_tile(survey *self, const mw_map_branch *branch, uint32_t cell, mw_map_point corner)
{
    mw_map_mason *mason = self->mason;
    const mw_map *map = mason->map;
    const mw_map_tile *tile = &map->tiles.items[cell & MW_CELL_TILE];
    mw_footing own = *self->tiles[cell & MW_CELL_TILE],
               layer = self->branches[branch - map->branches.items];
    mw_footing footing = combine(mason, own, layer, false);
    mw_map_brush brush =
        footing.solid ? brush_for(mason, footing, branch->item.place) : (mw_map_brush){0};
    mw_map_point size = {map->tile_width, map->tile_height};
    mw_map_axes axes = {corner, PLAIN_AXES.right, PLAIN_AXES.down};
    if (map->facts.items[cell & MW_CELL_TILE].shape_count > 0 && !brush.fills_cells) {
        if (!tile->stretched && tile->width && tile->height)
            size = cell & MW_CELL_TRANSPOSE ? (mw_map_point){tile->height, tile->width}
                                            : (mw_map_point){tile->width, tile->height};
        axes.origin = (mw_map_point){corner.x + tile->offset_x,
                                     corner.y + map->tile_height - size.y + tile->offset_y};
        return draw_shapes(self, cell, own, layer, true, axes, size);
    }
    if (!footing.solid)
        return false;
    if (!mw_map_is_aligned(map, &map->layers.items[branch->layer])) {
        mw_map_object square = {.shape = "tile", .width = size.x, .height = size.y, .axes = axes};
        mw_map_draw_shape(mason, &brush, &square, PLAIN_AXES);
    } else if (mason->layout->cells) {
        mw_map_fill_cell(mason, &brush,
                         mw_map_wall_at(mason, (int)(corner.x / size.x), (int)(corner.y / size.y)));
    }
    return true;
}

// A floor that is named replaces any other. The scene's own fills what is left.
static void draw_floor(mw_map_mason *self, uint16_t *wall, mw_footing footing)
{
    uint16_t *floor = wall + (ptrdiff_t)self->layout->grid.columns * self->layout->grid.rows;
    mw_map_block block = {.name = footing.floor, .place = footing.floor_place};
    if (!block.name && !*floor)
        block = (mw_map_block){.name = self->options->floor, .place = self->map->path};
    if (block.name && self->options->floor_plan)
        *floor = mw_map_block_index(self, block);
}

static bool refuse_parallax(mw_map_mason *self, const mw_map_branch *branch, mw_footing footing)
{
    const mw_map_layer *layer = &self->map->layers.items[branch->layer];
    if (layer->parallax_x == 1 && layer->parallax_y == 1)
        return false;
    if (footing.solid)
        mw_tree_fail(&self->tree, MW_MAP_AT(branch->item.place),
                     "blocks on a layer with parallax are not supported; if it is scenery, give it "
                     "the property solid = false, or false in the option `walls`");
    return true;
}

static void draw_tiles(survey *self, const mw_map_branch *branch, mw_footing around)
{
    mw_map_mason *mason = self->mason;
    const mw_map *map = mason->map;
    const mw_map_layer *layer = &map->layers.items[branch->layer];
    bool aligned = mw_map_is_aligned(map, layer), on_grid = aligned && mason->layout->cells;
    uint32_t *cell = (uint32_t *)layer->cells;
    for (int row = layer->row; row < layer->row + layer->rows; row++) {
        for (int column = layer->column; column < layer->column + layer->columns;
             column++, cell++) {
            const mw_footing *own = *cell ? footing_of_tile(self, *cell) : NULL;
            if (!own || mason->tree.status != MW_OK)
                continue;
            if (aligned && !on_grid && map->facts.items[*cell & MW_CELL_TILE].shape_count == 0)
                continue; // The first pass has its cell already.
            mw_footing footing = combine(mason, *own, around, false);
            mw_map_point corner = {layer->offset_x + (double)column * map->tile_width,
                                   layer->offset_y + (double)row * map->tile_height};
            bool drawn =
                !refuse_parallax(mason, branch, footing) && draw_tile(self, branch, *cell, corner);
            *cell &= ~MW_CELL_BLOCK;
            if (!on_grid)
                continue;
            uint16_t *wall = mw_map_wall_at(mason, (int)(corner.x / map->tile_width),
                                            (int)(corner.y / map->tile_height));
            *cell |= drawn && *wall ? MW_CELL_BLOCK : 0;
            draw_floor(mason, wall, footing);
        }
    }
}

// A tile object with a class is a thing of the game's, so its shapes alone do not make it a wall.
static void draw_object(survey *self, const mw_map_branch *branch, const mw_map_object *object,
                        mw_footing layer)
{
    mw_map_mason *mason = self->mason;
    const mw_footing *tile = object->cell ? footing_of_tile(self, object->cell) : NULL;
    if (mw_map_is_mob(mason, object))
        return;
    mw_footing own = mw_map_footing(mason, &object->item, tile ? *tile : (mw_footing){0});
    mw_footing footing = combine(mason, own, layer, false);
    if (refuse_parallax(mason, branch, footing))
        return;
    if (tile && mason->map->facts.items[object->cell & MW_CELL_TILE].shape_count > 0) {
        draw_shapes(self, object->cell, own, layer, !*object->item.class_name, object->axes,
                    (mw_map_point){object->width, object->height});
    } else if (footing.solid) {
        mw_map_brush brush = brush_for(mason, footing, object->item.place);
        mw_map_draw_shape(mason, &brush, object, PLAIN_AXES);
    }
}

static void draw_layers(survey *self)
{
    const mw_map *map = self->mason->map;
    for (size_t i = 0; i < map->branches.count && self->mason->tree.status == MW_OK; i++) {
        const mw_map_branch *branch = &map->branches.items[i];
        if (branch->layer >= 0)
            draw_tiles(self, branch, self->branches[i]);
        for (size_t n = 0; n < branch->object_count && self->mason->tree.status == MW_OK; n++)
            draw_object(self, branch, &map->objects.items[branch->first_object + n],
                        self->branches[i]);
    }
}

void mw_map_lay_walls(mw_map_mason *self)
{
    const mw_map *map = self->map;
    mw_tree_reader *tree = &self->tree;
    survey all = {
        self,
        mw_tree_allocate(tree, &tree->scratch, (map->branches.count + 1) * sizeof(mw_footing)),
        (const mw_footing **)mw_tree_allocate(tree, &tree->scratch,
                                              (map->tiles.count + 1) * sizeof(mw_footing *)),
    };
    for (size_t i = 0; i < map->branches.count && tree->status == MW_OK; i++) {
        const mw_map_branch *branch = &map->branches.items[i];
        all.branches[i] = mw_map_footing(
            self, &branch->item, branch->group < 0 ? (mw_footing){0} : all.branches[branch->group]);
    }
    mw_map_rectangle used = map->used;
    self->extent = used.columns == 0
                       ? MW_MAP_NO_EXTENT
                       : (mw_map_extent){used.column, used.row, used.column + used.columns,
                                         used.row + used.rows};
    draw_layers(&all);
    mw_map_make_grid(self);
    if (self->layout->cells)
        draw_layers(&all);
    mw_map_finish_grid(self);
}
