#include "physics/door.h"

#include "physics/obstacle.h"
#include "world/query.h"

static const mw_block_type *block_at(const mw_state *state, const int cell[3], int y)
{
    return &state->rules.blocks[mw_terrain_get(&state->terrain, cell[0], y, cell[2])];
}

static bool is_door(const mw_block_type *block)
{
    return block->view.opens_to || block->view.shuts_to;
}

// The y of the block that a cell belongs to.
static int level_of(const mw_state *state, const int cell[3])
{
    bool is_upper_half =
        !is_door(block_at(state, cell, cell[1])) && block_at(state, cell, cell[1] - 1)->tall;
    return cell[1] - is_upper_half;
}

const mw_block_view *mw_door_at(const mw_state *state, const int cell[3])
{
    const mw_block_type *block = block_at(state, cell, level_of(state, cell));
    return is_door(block) ? &block->view : NULL;
}

// The type that a cell of the column would become, or -1.
static int swung(const mw_state *state, const int cell[3], int y, bool open)
{
    const mw_block_view *block = &block_at(state, cell, y)->view;
    return mw_blocks_find(&state->rules, open ? block->opens_to : block->shuts_to);
}

static bool would_trap_a_mob(mw_state *state, const mw_door_swing *swing)
{
    double size = state->rules.cell_size;
    mw_vec3 corner = mw_scale((mw_vec3){swing->x, swing->bottom, swing->z}, size);
    mw_box column = {corner, mw_add(corner, mw_scale((mw_vec3){1, swing->count + 1, 1}, size))};
    mw_query_box(state, column, &(mw_filter){.teams = UINT64_MAX});
    for (size_t i = 0; i < state->found.count; i++) {
        const mw_body *mob = mw_entities_find(&state->entities, state->found.items[i].value);
        mw_extent box = mw_extent_of_box(&state->terrain, mw_body_box(mob));
        for (int index = 0; index < swing->count; index++) {
            const mw_block_type *block = &state->rules.blocks[swing->types[index]];
            const mw_block_shape *shape = &block->view.shape;
            mw_placed_part placed = {block, NULL, {swing->x, swing->bottom + index, swing->z}};
            for (size_t part = 0; shape->solid && !shape->one_way && part < shape->part_count;
                 part++) {
                placed.part = &shape->parts[part];
                if (mw_is_inside_part(&placed, &box))
                    return true;
            }
        }
    }
    return false;
}

bool mw_door_plan(mw_state *state, const int cell[3], bool open, mw_door_swing *swing)
{
    int level = level_of(state, cell), bottom = level;
    if (swung(state, cell, level, open) < 0)
        return false;
    while (level - bottom + 1 < MW_MAX_DOOR_CELLS && swung(state, cell, bottom - 1, open) >= 0)
        bottom--;
    *swing = (mw_door_swing){.x = cell[0], .bottom = bottom, .z = cell[2]};
    for (; swing->count < MW_MAX_DOOR_CELLS; swing->count++) {
        swing->types[swing->count] = swung(state, cell, bottom + swing->count, open);
        if (swing->types[swing->count] < 0)
            break;
    }
    return open || !would_trap_a_mob(state, swing);
}
