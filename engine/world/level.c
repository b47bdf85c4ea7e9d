#include "world/level.h"

#include "base/text.h"

#include <string.h>

mw_cell_box mw_level_box(const mw_level *level)
{
    const int *first = level->first;
    int right = first[0] + level->columns - 1;
    if (!level->options.floor_plan)
        return (mw_cell_box){{first[0], first[1] - level->rows + 1, first[2]},
                             {right, first[1], first[2]}};
    return (mw_cell_box){
        {first[0], first[1] - 1, first[2]},
        {right, first[1] + level->options.wall_height - 1, first[2] + level->rows - 1}};
}

bool mw_level_fits(const mw_level *level, double farthest)
{
    mw_cell_box box = mw_level_box(level);
    for (int axis = 0; axis < 3; axis++) {
        double most = axis == 1 ? mw_min(farthest, MW_MAX_CELL_Y) : farthest;
        if (box.min[axis] < -most || box.max[axis] > most)
            return false;
    }
    return true;
}

const char *mw_level_block(const mw_level *level, int x, int y, int z)
{
    int64_t column = (int64_t)x - level->first[0], up = (int64_t)y - level->first[1];
    int64_t ahead = (int64_t)z - level->first[2], row = level->options.floor_plan ? ahead : -up;
    if (column < 0 || column >= level->columns || row < 0 || row >= level->rows)
        return NULL;
    const uint16_t *cell = &level->cells[row * level->columns + column];
    const mw_level_stack *wall = &level->stacks[*cell];
    if (!level->options.floor_plan)
        return ahead == 0 ? wall->block : NULL;
    if (up == -1)
        return level->stacks[cell[mw_level_size(level) / 2]].block;
    return up >= 0 && up < wall->height ? wall->block : NULL;
}

static const char *own_block(const mw_level *level, const mw_level *other, int x, int y, int z)
{
    const char *block = mw_level_block(level, x, y, z);
    return block && other && mw_level_block(other, x, y, z) == block ? NULL : block;
}

mw_status mw_level_each_run(const mw_level *level, const mw_level *other, mw_level_visitor *visit,
                            void *context)
{
    mw_cell_box box = mw_level_box(level);
    mw_status status = MW_OK;
    for (int y = box.min[1]; y <= box.max[1]; y++) {
        for (int z = box.min[2]; z <= box.max[2]; z++) {
            for (int x = box.min[0]; x <= box.max[0] && status == MW_OK; x++) {
                const char *block = own_block(level, other, x, y, z);
                int start = x;
                while (block && own_block(level, other, x + 1, y, z) == block)
                    x++;
                if (block)
                    status = visit(context, (mw_cell_box){{start, y, z}, {x, y, z}}, block);
            }
        }
    }
    return status;
}

static void *copy(mw_memory *memory, const void *items, size_t size, bool *worked)
{
    void *twin = size ? mw_allocate(memory, size) : NULL;
    *worked &= twin || !size;
    return twin ? memcpy(twin, items, size) : NULL;
}

bool mw_level_own(mw_level *level, mw_memory *memory)
{
    mw_level_options *options = &level->options;
    const char *path = level->path;
    level->path = NULL;
    bool worked = mw_text_set(memory, &level->path, path);
    options->choices = copy(memory, options->choices,
                            (size_t)options->choice_count * sizeof *options->choices, &worked);
    level->cells = copy(memory, level->cells, mw_level_size(level) * sizeof *level->cells, &worked);
    level->stacks =
        copy(memory, level->stacks, (size_t)level->stack_count * sizeof *level->stacks, &worked);
    if (!worked)
        mw_level_free(level, memory);
    return worked;
}

void mw_level_free(mw_level *level, mw_memory *memory)
{
    const mw_level_options *options = &level->options;
    mw_text_set(memory, &level->path, NULL);
    mw_free(memory, options->choices, (size_t)options->choice_count * sizeof *options->choices);
    mw_free(memory, level->cells, mw_level_size(level) * sizeof *level->cells);
    mw_free(memory, level->stacks, (size_t)level->stack_count * sizeof *level->stacks);
    *level = (mw_level){0};
}
