#include "nav/shaft.h"

typedef struct door_opener {
    const mw_rules *rules;
    mw_part_visitor *visit;
    void *context;
} door_opener;

static void show_open(void *context, const mw_placed_part *placed)
{
    const door_opener *opener = context;
    const mw_block_view *door = &placed->block->view;
    int type = door->opens_to ? mw_blocks_find(opener->rules, door->opens_to) : -1;
    if (type < 0) {
        opener->visit(opener->context, placed);
    } else if (type != MW_AIR && placed->part == door->shape.parts) {
        mw_placed_part open = *placed;
        open.block = &opener->rules->blocks[type];
        for (size_t i = 0; i < open.block->view.shape.part_count; i++) {
            open.part = &open.block->view.shape.parts[i];
            opener->visit(opener->context, &open);
        }
    }
}

void mw_shaft_each_part(const mw_gait *gait, const mw_cell_layer *layer, mw_part_visitor *visit,
                        void *context)
{
    const mw_state *state = gait->state;
    if (gait->kind->opens_doors)
        mw_layer_each_part(&state->terrain, layer, layer->odd, show_open,
                           &(door_opener){&state->rules, visit, context});
    else
        mw_layer_each_part(&state->terrain, layer, layer->odd, visit, context);
}

bool mw_shaft_meets(const mw_extent *shaft, const mw_placed_part *placed, mw_interval *heights)
{
    // On a slope the height is that of the very edge, as it is in collision.
    mw_extent core = mw_extent_from(placed->cell, shaft, MW_SKIN);
    mw_extent whole = mw_extent_from(placed->cell, shaft, 0);
    if (!mw_part_reach(placed->part, &core, 1, heights))
        return false;
    if (mw_part_is_cut(placed->part))
        mw_part_reach(placed->part, &whole, 1, heights);
    heights->low += placed->cell[1];
    heights->high += placed->cell[1];
    return true;
}

typedef struct prober {
    const mw_gait *gait;
    const mw_extent *shaft;
    int feet; ///< The lowest layer that is in the shaft.
    int layer;
    mw_probe probe;
} prober;

static void probe_loose_part(prober *p, const mw_placed_part *placed)
{
    const mw_block_type *block = placed->block;
    bool is_under = p->layer < p->feet;
    if (is_under && !block->view.fluid)
        return;
    p->probe.toll = fmaxf(p->probe.toll, mw_block_cost(block, p->gait->kind));
    p->probe.wet |= block->view.fluid && !is_under;
}

static void probe_part(void *context, const mw_placed_part *placed)
{
    prober *p = context;
    const mw_block_shape *shape = &placed->block->view.shape;
    if (!shape->solid) {
        probe_loose_part(p, placed);
        return;
    }
    p->probe.shaped |= !mw_part_is_slab(placed->part);
    mw_interval heights;
    if (!mw_shaft_meets(p->shaft, placed, &heights) || heights.high <= p->shaft->min[1] + MW_SKIN ||
        heights.low >= p->shaft->max[1] - MW_SKIN)
        return;
    if (!shape->one_way)
        p->probe.top = mw_max(p->probe.top, heights.high);
    else if (heights.high <= p->shaft->max[1] && mw_part_is_floor(&p->gait->state->terrain, placed))
        p->probe.ledge = mw_max(p->probe.ledge, heights.high);
    else
        return;
    const double *normal = placed->part->normal;
    double steepest = mw_max(fabs(normal[0]), fabs(normal[2]));
    if (normal[1] > 0 && steepest <= MW_STEEPEST * normal[1])
        p->probe.slope = mw_max(p->probe.slope, steepest / normal[1]);
}

MW_INLINE bool probe_layer(void *context, const mw_cell_layer *layer)
{
    prober *p = context;
    if (layer->solid & ~layer->odd && layer->y >= p->feet)
        p->probe.top = mw_max(p->probe.top, layer->y + 1);
    if (MW_UNLIKELY(layer->odd)) {
        p->layer = layer->y;
        mw_shaft_each_part(p->gait, layer, probe_part, p);
    }
    return false;
}

mw_probe mw_shaft_probe(const mw_gait *gait, const mw_extent *shaft)
{
    const mw_terrain *terrain = &gait->state->terrain;
    mw_cell_box cells = mw_cells_of_extent(shaft, MW_SKIN);
    prober p = {gait, shaft, cells.min[1], .probe = {.top = -INFINITY, .ledge = -INFINITY}};
    if (terrain->odd_count)
        cells.min[1] = mw_floor(shaft->min[1] - MW_LEVEL);
    mw_terrain_scan(terrain, cells, probe_layer, &p);
    return p.probe;
}

bool mw_shaft_is_open(const mw_gait *gait, const mw_extent *shaft, float toll)
{
    mw_probe probe = mw_shaft_probe(gait, shaft);
    return probe.top == -INFINITY && probe.toll <= toll && !isinf(probe.toll) &&
           (!probe.wet || gait->kind->swims);
}

float mw_floor_toll(const mw_gait *gait, mw_cell_box columns, double y)
{
    const mw_state *state = gait->state;
    float toll = 0;
    for (int z = columns.min[2]; z <= columns.max[2]; z++) {
        for (int x = columns.min[0]; x <= columns.max[0]; x++) {
            int type = mw_terrain_get(&state->terrain, x, mw_floor(y - MW_LEVEL), z);
            if (state->rules.blocks[type].view.height > 0)
                toll = fmaxf(toll, mw_block_cost(&state->rules.blocks[type], gait->kind));
        }
    }
    return toll;
}
