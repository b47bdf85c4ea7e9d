// A layout's cells, and the distinct blocks that they hold.
#include "base/digest.h"
#include "formats/map_layout.h"
#include "world/part.h"

enum { MOST_GRID_CELLS = 1 << 22, MOST_DRAFTS = UINT16_MAX, SLOTS = 1 << 17 };

mw_map_rectangle mw_map_check_extent(mw_tree_reader *tree, const mw_node *at, mw_map_extent extent)
{
    if (extent.left > extent.right)
        return (mw_map_rectangle){0};
    double left = floor(extent.left), top = floor(extent.top);
    double columns = ceil(extent.right) - left, rows = ceil(extent.bottom) - top;
    double farthest = mw_max(mw_max(-left, -top), mw_max(left + columns, top + rows));
    if (!mw_tree_limit(tree, at, farthest, MW_MAP_LONGEST_SIDE, "tiles from the origin") ||
        !mw_tree_limit(tree, at, columns * rows, MOST_GRID_CELLS,
                       "cells in the rectangle around all tiles and walls"))
        return (mw_map_rectangle){0};
    return (mw_map_rectangle){(int)left, (int)top, (int)columns, (int)rows};
}

static size_t grid_size(const mw_map_layout *layout)
{
    return 2 * (size_t)layout->grid.columns * (size_t)layout->grid.rows;
}

void mw_map_make_grid(mw_map_mason *self)
{
    mw_tree_reader *tree = &self->tree;
    mw_map_layout *layout = self->layout;
    layout->grid = mw_map_check_extent(tree, MW_MAP_AT(self->map->path), self->extent);
    MW_MAP_PUSH(self, layout->blocks, (mw_map_block){0});
    if (grid_size(layout) == 0)
        return;
    self->slots = mw_tree_allocate(tree, &tree->scratch, SLOTS * sizeof *self->slots);
    layout->cells = mw_tree_allocate(tree, tree->kept, grid_size(layout) * sizeof *layout->cells);
}

uint16_t *mw_map_wall_at(const mw_map_mason *self, int column, int row)
{
    const mw_map_rectangle *grid = &self->layout->grid;
    return &self->layout->cells[(row - grid->row) * grid->columns + column - grid->column];
}

uint16_t mw_map_block_index(mw_map_mason *self, mw_map_block block)
{
    mw_tree_reader *tree = &self->tree;
    size_t size = block.part_count * sizeof *block.parts;
    block.digest =
        mw_digest_text((uint64_t)block.one_way + 2 * (uint64_t)block.climbable, block.name);
    block.digest = size ? mw_digest_bytes(block.digest, block.parts, size) : block.digest;
    size_t slot = block.digest % SLOTS;
    for (; self->slots[slot] && mw_map_spend(self, 1); slot = (slot + 1) % SLOTS)
        if (self->layout->blocks.items[self->slots[slot]].digest == block.digest)
            return self->slots[slot];
    size_t index = self->layout->blocks.count;
    if (!mw_tree_limit(tree, MW_MAP_AT(block.place), (double)index, MOST_DRAFTS,
                       "shapes of cell while walls are drawn; snap the walls to a grid"))
        return 0;
    mw_block_part *parts = size ? mw_tree_allocate(tree, tree->kept, size) : NULL;
    block.parts = parts ? memcpy(parts, block.parts, size) : NULL;
    if (tree->status != MW_OK || !MW_MAP_PUSH(self, self->layout->blocks, block))
        return 0;
    return self->slots[slot] = (uint16_t)index;
}

static mw_block_part box_around(const mw_block_part *a, const mw_block_part *b)
{
    mw_block_part box = {0};
    for (int axis = 0; axis < 3; axis++) {
        box.min[axis] = mw_min(a->min[axis], b->min[axis]);
        box.max[axis] = mw_max(a->max[axis], b->max[axis]);
    }
    return box;
}

// Whether the box around two parts holds nothing but them.
static bool make_a_box(const mw_block_part *a, const mw_block_part *b)
{
    bool a_holds = !mw_part_is_cut(a), b_holds = !mw_part_is_cut(b), meet = a_holds && b_holds;
    int differences = 0;
    for (int axis = 0; axis < 3; axis++) {
        a_holds &= a->min[axis] <= b->min[axis] && a->max[axis] >= b->max[axis];
        b_holds &= b->min[axis] <= a->min[axis] && b->max[axis] >= a->max[axis];
        meet &= a->min[axis] <= b->max[axis] && b->min[axis] <= a->max[axis];
        differences += a->min[axis] != b->min[axis] || a->max[axis] != b->max[axis];
    }
    return a_holds || b_holds || (meet && differences == 1);
}

static bool is_cube(const mw_block_part *part)
{
    bool whole = !mw_part_is_cut(part);
    for (int axis = 0; axis < 3; axis++)
        whole &= part->min[axis] == 0 && part->max[axis] == 1;
    return whole;
}

// Takes out of `parts` those that make a box with `part`, which grows. Gives how many are left.
static size_t absorb(mw_block_part *parts, size_t count, mw_block_part *part)
{
    for (size_t i = 0; i < count;) {
        if (make_a_box(&parts[i], part)) {
            *part = box_around(&parts[i], part);
            parts[i] = parts[--count];
            i = 0;
        } else {
            i++;
        }
    }
    return count;
}

// A ladder that passes through a floor leaves it there to stand on, and to climb through.
void mw_map_fill_cell(mw_map_mason *self, const mw_map_brush *brush, uint16_t *wall)
{
    mw_map_block old = self->layout->blocks.items[*wall], block = brush->block;
    if (*wall && !self->options->floor_plan) {
        mw_map_brush under = mw_map_brush_of(self, old, brush->place);
        if (brush->ladder && under.solid) {
            block.one_way = true;
            block.parts = old.parts;
            block.part_count = old.part_count;
        }
        block.climbable |= block.one_way && (brush->ladder || under.ladder);
    }
    *wall = mw_map_block_index(self, block);
}

// Settles what a cell is made of when `block` is drawn on part of it. False if it stays as it is.
static bool blend(mw_map_mason *self, const mw_map_brush *under, mw_map_block *block,
                  const char *place)
{
    if (under->ladder && !block->one_way) {
        mw_tree_warn(&self->tree, MW_MAP_AT(place),
                     "a cell cannot hold both a ladder and a wall, so it keeps the ladder");
        return false;
    }
    if (under->solid && under->block.part_count == 0 &&
        (under->fills_cells || !under->block.one_way))
        return false;
    if (under->solid && under->block.one_way != block->one_way) {
        mw_tree_warn(&self->tree, MW_MAP_AT(place),
                     "a cell cannot hold both a wall and a one-way floor, so all of it is wall");
        block->one_way = false;
    }
    return true;
}

void mw_map_add_part(mw_map_mason *self, const mw_map_brush *brush, int column, int row,
                     mw_block_part part)
{
    uint16_t *wall = mw_map_wall_at(self, column, row);
    mw_map_block old = self->layout->blocks.items[*wall], block = brush->block;
    mw_block_part parts[MW_MAX_BLOCK_PARTS + 1];
    size_t count = 0;
    if (*wall && !is_cube(&part)) {
        mw_map_brush under = mw_map_brush_of(self, old, brush->place);
        if (!blend(self, &under, &block, brush->place))
            return;
        for (; count < old.part_count; count++)
            parts[count] = old.parts[count];
        if (under.solid && count == 0)
            parts[count++] = mw_part_slab(1);
    }
    mw_map_spend(self, (double)(8 + count * count));
    count = absorb(parts, count, &part);
    if (count == MW_MAX_BLOCK_PARTS) {
        mw_tree_warn(
            &self->tree, MW_MAP_AT(brush->place),
            "a cell cannot hold more than %d parts of shapes, so the box around them is used",
            MW_MAX_BLOCK_PARTS);
        while (count > 0)
            part = box_around(&part, &parts[--count]);
    }
    parts[count++] = part;
    block.parts = parts;
    block.part_count = count == 1 && is_cube(parts) ? 0 : count;
    block.climbable |= *wall && block.one_way && mw_map_brush_of(self, old, brush->place).ladder;
    *wall = mw_map_block_index(self, block);
}

void mw_map_finish_grid(mw_map_mason *self)
{
    mw_map_layout *layout = self->layout;
    if (!layout->cells || self->tree.status != MW_OK)
        return;
    uint16_t *numbers = memset(self->slots, 0, SLOTS * sizeof *self->slots);
    for (size_t i = 0; i < grid_size(layout); i++)
        numbers[layout->cells[i]] = layout->cells[i] > 0;
    size_t kept = 1;
    for (size_t i = 1; i < layout->blocks.count; i++) {
        if (numbers[i]) {
            numbers[i] = (uint16_t)kept;
            layout->blocks.items[kept++] = layout->blocks.items[i];
        }
    }
    layout->blocks.count = kept;
    for (size_t i = 0; i < grid_size(layout); i++)
        layout->cells[i] = numbers[layout->cells[i]];
    mw_tree_limit(&self->tree, MW_MAP_AT(self->map->path), (double)kept, MW_LEVEL_BLOCKS,
                  "kinds and shapes of block; snap the walls to a grid");
}

mw_map_brush mw_map_brush_of(const mw_map_mason *self, mw_map_block block, const char *place)
{
    const mw_map_request *request = self->tree.request;
    const mw_block_view *view = request->find_block(request->user, block.name);
    bool cuttable = !view || (view->shape.solid && view->shape.part_count == 1 &&
                              is_cube(view->shape.parts) && !view->opens_to);
    return (mw_map_brush){
        .block = block,
        .place = place,
        .fills_cells = block.climbable || !cuttable,
        .fluid = view && view->fluid,
        .solid = block.climbable ? block.one_way : !view || view->shape.solid,
        .ladder = block.climbable || (view && view->shape.climbable),
    };
}
