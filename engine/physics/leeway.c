#include "physics/leeway.h"

#include "physics/collide.h"

enum { REACH = 3 }; ///< It looks this many cells to each side, so that they fit one layer's mask.

#define LEAST_CELLS 0.25 // Less would be spent before it had paid for its measuring.

// The cells about a mob, as bits.
typedef struct surroundings {
    int x, floor, z; ///< The cell of bit 0.
    uint64_t plain_floor, occupied;
} surroundings;

MW_INLINE bool note_layer(void *context, const mw_cell_layer *layer)
{
    surroundings *around = context;
    bool is_floor = layer->y == around->floor;
    uint64_t bits = is_floor ? layer->solid & ~layer->odd : layer->solid | layer->odd;
    unsigned turn = (unsigned)((layer->z - around->z) * MW_BRICK + layer->x - around->x) % 64;
    bits = bits << turn | bits >> (-turn % 64);
    around->plain_floor |= is_floor ? bits : 0;
    around->occupied |= is_floor ? 0 : bits;
    return false;
}

// How many cells to each side of the middle one are all open. -1 if that one is not.
static int open_cells(const surroundings *around)
{
    uint64_t closed = around->occupied | ~around->plain_floor;
    int open = -1;
    for (int ring = 0; ring <= REACH; ring++)
        open += !(closed & mw_layer_mask(REACH - ring, REACH + ring, REACH - ring, REACH + ring));
    return open;
}

float mw_leeway_measure(const mw_terrain *terrain, const mw_body *mob)
{
    double scale = terrain->cells_per_unit, size = terrain->rules->cell_size;
    mw_vec3 at = mw_scale(mob->position, scale);
    int x = mw_floor(at.x), y = mw_floor(at.y), z = mw_floor(at.z);
    bool is_at_edge = mw_leeway_cost(mob->position) + (REACH + 1) * size > MW_MAX_COORDINATE;
    if (y != at.y || y * size != mob->position.y || is_at_edge || mob->kind->flies)
        return 0;
    surroundings around = {x - REACH, y - 1, z - REACH, 0, 0};
    int top = mw_floor(y + mob->kind->height * scale + MW_SKIN);
    mw_cell_box cells = {{x - REACH, y - 1, z - REACH}, {x + REACH, top, z + REACH}};
    mw_terrain_scan(terrain, cells, note_layer, &around);
    double off_centre = mw_max(fabs(at.x - x - 0.5), fabs(at.z - z - 0.5));
    double leeway = open_cells(&around) + 0.5 - off_centre - mob->kind->half_width * scale;
    return (float)mw_keep_if(leeway > LEAST_CELLS, (leeway - 1e-3) * size);
}
