// The level in an archive.
#include "world/archive.h"

enum { FARTHEST = (int)MW_MAX_COORDINATE, MOST_CELLS = 1 << 22, VERSION_1_STACKS = 256 };

// When reading, gives zeros for some items, or NULL if there are none or that fails.
static void *room_for(mw_archive *io, void *items, size_t size)
{
    if (!mw_is_reading(io) || size == 0)
        return items;
    items = mw_allocate(io->memory, size);
    mw_archive_allocated(io, items);
    return items;
}

static const mw_member choice_members[] = {
    {MW_MEMBER(mw_level_choice, role), mw_as_integer, .max = MW_ROLE_FRONT},
    {MW_MEMBER(mw_level_choice, name), mw_as_required_name},
    {MW_MEMBER(mw_level_choice, block), mw_as_name},
};
static const mw_record choice_record = MW_RECORD(mw_level_choice, choice_members);

static void as_choices(mw_state_archive *archive, const mw_member *member, void *holder)
{
    (void)member;
    mw_level_options *options = holder;
    options->choices = room_for(&archive->io, options->choices,
                                (size_t)options->choice_count * sizeof *options->choices);
    for (int i = 0; options->choices && i < options->choice_count; i++)
        mw_archive_record(archive, &choice_record, &options->choices[i]);
}

static const mw_member option_members[] = {
    {MW_MEMBER(mw_level_options, floor_plan), mw_as_bool},
    {MW_MEMBER(mw_level_options, origin), mw_as_integers, .min = -FARTHEST, .max = FARTHEST},
    {MW_MEMBER(mw_level_options, wall_height), mw_as_integer, .min = 1, .max = MW_HIGHEST_WALL},
    {MW_MEMBER(mw_level_options, solid), mw_as_name},
    {MW_MEMBER(mw_level_options, floor), mw_as_name},
    {MW_MEMBER(mw_level_options, project), mw_as_name, .since = 2},
    {MW_MEMBER(mw_level_options, names_walls), mw_as_bool, .since = 2},
    {MW_MEMBER(mw_level_options, choice_count), mw_as_integer, .max = MW_LEVEL_CHOICES, .since = 2},
    {MW_MEMBER(mw_level_options, choices), as_choices, .since = 2},
};
static const mw_record options_record = MW_RECORD(mw_level_options, option_members);

// As runs of one block.
static void archive_runs(mw_archive *io, uint16_t *cells, size_t count, int stacks)
{
    for (size_t start = 0, end; start < count && io->status == MW_OK; start = end) {
        for (end = start + 1; !mw_is_reading(io) && end < count && cells[end] == cells[start];)
            end++;
        int block = mw_archive_int(io, cells[start], 0, stacks - 1);
        end = start + mw_archive_integer(io, (int64_t)(end - start), 1, (int64_t)(count - start));
        for (size_t i = start; mw_is_reading(io) && i < end; i++)
            cells[i] = (uint16_t)block;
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
    if (io->version == 1 && mw_is_reading(io))
        level->stack_count = VERSION_1_STACKS;
    level->cells = room_for(io, level->cells, size * sizeof *level->cells);
    if (level->cells)
        archive_runs(io, level->cells, size, level->stack_count);
}

static bool has_block(const void *stack)
{
    return ((const mw_level_stack *)stack)->block;
}

static const mw_member stack_members[] = {
    {MW_MEMBER(mw_level_stack, block), mw_as_name},
    {MW_MEMBER(mw_level_stack, height), mw_as_integer, .min = 1, .max = MW_HIGHEST_WALL,
     .when = has_block},
};
static const mw_record stack_record = MW_RECORD(mw_level_stack, stack_members);

static void as_stacks(mw_state_archive *archive, const mw_member *member, void *holder)
{
    (void)member;
    mw_level *level = holder;
    level->stacks =
        room_for(&archive->io, level->stacks, (size_t)level->stack_count * sizeof *level->stacks);
    for (int i = 0; level->stacks && i < level->stack_count; i++)
        mw_archive_record(archive, &stack_record, &level->stacks[i]);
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
    {MW_MEMBER(mw_level, stack_count), mw_as_integer, .min = 1, .max = MW_LEVEL_BLOCKS,
     .when = has_map, .since = 2},
    {MW_MEMBER(mw_level, cells), as_cells, .when = has_map},
    {MW_MEMBER(mw_level, stacks), as_stacks, .when = has_map},
};
const mw_record mw_level_record = MW_RECORD(mw_level, level_members);
