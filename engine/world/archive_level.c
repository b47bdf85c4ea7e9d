// The level in an archive.
#include "world/archive.h"

enum { FARTHEST = (int)MW_MAX_COORDINATE, MOST_CELLS = 1 << 22 };

static const mw_member option_members[] = {
    {MW_MEMBER(mw_level_options, floor_plan), mw_as_bool},
    {MW_MEMBER(mw_level_options, origin), mw_as_integers, .min = -FARTHEST, .max = FARTHEST},
    {MW_MEMBER(mw_level_options, wall_height), mw_as_integer, .min = 1, .max = MW_HIGHEST_WALL},
    {MW_MEMBER(mw_level_options, solid), mw_as_name},
    {MW_MEMBER(mw_level_options, floor), mw_as_name},
};
static const mw_record options_record = MW_RECORD(mw_level_options, option_members);

// As runs of one block.
static void archive_runs(mw_archive *io, uint8_t *cells, size_t count)
{
    for (size_t start = 0, end; start < count && io->status == MW_OK; start = end) {
        for (end = start + 1; !mw_is_reading(io) && end < count && cells[end] == cells[start];)
            end++;
        int block = mw_archive_int(io, cells[start], 0, MW_LEVEL_BLOCKS - 1);
        end = start + mw_archive_integer(io, (int64_t)(end - start), 1, (int64_t)(count - start));
        memset(cells + start, block, end - start);
    }
}

static void as_cells(mw_state_archive *archive, const mw_member *member, void *holder)
{
    (void)member;
    mw_archive *io = &archive->io;
    mw_level *level = holder;
    if (!mw_archive_expect(io, (int64_t)level->columns * level->rows <= MOST_CELLS &&
                                   mw_level_fits(level, MW_MAX_COORDINATE)))
        return;
    size_t size = mw_level_size(level);
    if (mw_is_reading(io) && size > 0)
        level->cells = mw_allocate(io->memory, size);
    if (size > 0 && mw_archive_allocated(io, level->cells))
        archive_runs(io, level->cells, size);
}

// Each name, and after it the height of that block's walls.
static void as_blocks(mw_state_archive *archive, const mw_member *member, void *holder)
{
    (void)member;
    mw_archive *io = &archive->io;
    mw_level *level = holder;
    for (int i = 0; i < MW_LEVEL_BLOCKS; i++) {
        level->blocks[i] = mw_archive_name(io, level->blocks[i]);
        if (level->blocks[i])
            level->heights[i] = (uint8_t)mw_archive_int(io, level->heights[i], 1, MW_HIGHEST_WALL);
    }
}

static bool has_map(const void *level)
{
    return ((const mw_level *)level)->path;
}

static const mw_member level_members[] = {
    {MW_MEMBER(mw_level, path), mw_as_text, .hashed_since = MW_NEVER_HASHED},
    {MW_MEMBER(mw_level, options), mw_as_record, .of = &options_record, .when = has_map},
    {MW_MEMBER(mw_level, first), mw_as_integers, .min = -FARTHEST, .max = FARTHEST,
     .when = has_map},
    {MW_MEMBER(mw_level, columns), mw_as_integer, .max = MOST_CELLS, .when = has_map},
    {MW_MEMBER(mw_level, rows), mw_as_integer, .max = MOST_CELLS, .when = has_map},
    {MW_MEMBER(mw_level, cells), as_cells, .when = has_map},
    {MW_MEMBER(mw_level, blocks), as_blocks, .when = has_map},
    {MW_MEMBER(mw_level, heights), mw_as_stored_elsewhere}, // With `blocks`.
};
const mw_record mw_level_record = MW_RECORD(mw_level, level_members);
