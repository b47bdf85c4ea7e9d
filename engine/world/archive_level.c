// The level in an archive. A hash leaves it out: what it means to a run is in the terrain.
#include "world/archive.h"

enum { FARTHEST = (int)MW_MAX_COORDINATE, MOST_CELLS = 1 << 22 };

static void archive_options(mw_archive *io, mw_level_options *options)
{
    options->floor_plan = mw_archive_bool(io, options->floor_plan);
    for (int axis = 0; axis < 3; axis++)
        options->origin[axis] = mw_archive_int(io, options->origin[axis], -FARTHEST, FARTHEST);
    options->wall_height = mw_archive_int(io, options->wall_height, 1, MW_HIGHEST_WALL);
    options->solid = mw_archive_name(io, options->solid);
    options->floor = mw_archive_name(io, options->floor);
}

// As runs of one block.
static void archive_cells(mw_archive *io, uint8_t *cells, size_t count)
{
    for (size_t start = 0, end; start < count && io->status == MW_OK; start = end) {
        for (end = start + 1; !mw_is_reading(io) && end < count && cells[end] == cells[start];)
            end++;
        int block = mw_archive_int(io, cells[start], 0, MW_LEVEL_BLOCKS - 1);
        end = start + mw_archive_integer(io, (int64_t)(end - start), 1, (int64_t)(count - start));
        memset(cells + start, block, end - start);
    }
}

void mw_archive_level(mw_state_archive *archive)
{
    mw_archive *io = &archive->io;
    mw_level *level = &archive->state->level;
    if (io->mode == MW_HASHING)
        return;
    mw_archive_text(io, &level->path);
    if (!level->path)
        return;
    archive_options(io, &level->options);
    for (int axis = 0; axis < 3; axis++)
        level->first[axis] = mw_archive_int(io, level->first[axis], -FARTHEST, FARTHEST);
    int columns = mw_archive_int(io, level->columns, 0, MOST_CELLS);
    int rows = mw_archive_int(io, level->rows, 0, columns ? MOST_CELLS / columns : 0);
    size_t size = 2 * (size_t)columns * (size_t)rows;
    if (mw_is_reading(io) && size > 0) {
        level->cells = mw_allocate(io->memory, size);
        if (!mw_archive_allocated(io, level->cells))
            return;
    }
    level->columns = columns;
    level->rows = rows;
    mw_archive_expect(io, mw_level_fits(level, MW_MAX_COORDINATE));
    archive_cells(io, level->cells, size);
    for (int i = 0; i < MW_LEVEL_BLOCKS; i++) {
        level->blocks[i] = mw_archive_name(io, level->blocks[i]);
        if (level->blocks[i])
            level->heights[i] = (uint8_t)mw_archive_int(io, level->heights[i], 1, MW_HIGHEST_WALL);
    }
}
