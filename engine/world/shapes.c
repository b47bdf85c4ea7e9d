#include "world/shapes.h"

static const mw_block_type *block_in(const mw_terrain *terrain, int x, int y, int z)
{
    return &terrain->rules->blocks[mw_terrain_get(terrain, x, y, z)];
}

void mw_layer_each_part(const mw_terrain *terrain, const mw_cell_layer *layer, uint64_t cells,
                        mw_part_visitor *visit, void *context)
{
    MW_EACH_BIT (bit, cells) {
        int x = layer->x + (int)(bit & 7), z = layer->z + (int)(bit >> 3);
        for (int y = layer->y - 1; y <= layer->y; y++) {
            mw_placed_part placed = {block_in(terrain, x, y, z), NULL, {x, y, z}};
            if (y < layer->y ? !placed.block->tall
                             : placed.block == &terrain->rules->blocks[MW_AIR])
                continue;
            const mw_block_shape *shape = &placed.block->view.shape;
            for (size_t i = 0; i < shape->part_count; i++) {
                placed.part = &shape->parts[i];
                visit(context, &placed);
            }
        }
    }
}

typedef struct part_scan {
    const mw_terrain *terrain;
    mw_part_visitor *visit;
    void *context;
} part_scan;

MW_INLINE bool visit_layer(void *context, const mw_cell_layer *layer)
{
    const part_scan *scan = context;
    if (layer->odd)
        mw_layer_each_part(scan->terrain, layer, layer->odd, scan->visit, scan->context);
    return false;
}

void mw_terrain_each_part(const mw_terrain *terrain, mw_cell_box cells, mw_part_visitor *visit,
                          void *context)
{
    mw_terrain_scan(terrain, cells, visit_layer, &(part_scan){terrain, visit, context});
}

bool mw_part_is_floor(const mw_terrain *terrain, const mw_placed_part *placed)
{
    const mw_block_shape *shape = &placed->block->view.shape;
    const int *cell = placed->cell;
    if (shape->one_way && shape->climbable)
        return !block_in(terrain, cell[0], cell[1] + 1, cell[2])->view.shape.climbable;
    return shape->solid;
}
