// Terrain in an archive: each chunk's place, and then its cells as runs of one type.
#include "world/archive.h"

enum { CELLS = MW_BRICK * MW_CHUNK_SIDE * MW_CHUNK_SIDE };

static size_t run_from(const uint8_t *cells, size_t start, size_t limit)
{
    size_t end = start + 1;
    while (end + 8 <= limit && memcmp(cells + end - 1, cells + end, 8) == 0)
        end += 8;
    while (end < limit && cells[end] == cells[start])
        end++;
    return end - start;
}

// The type of the cell at an index of a chunk, and how many from there have it.
static int type_from(const mw_chunk *chunk, size_t start, size_t *run)
{
    const uint8_t *low = (const uint8_t *)chunk->types, *high = (const uint8_t *)chunk->high_types;
    *run = run_from(low, start, CELLS);
    if (high)
        *run = run_from(high, start, start + *run);
    return low[start] | (high ? high[start] << 8 : 0);
}

static void archive_cells(mw_state_archive *archive, mw_chunk *chunk)
{
    mw_archive *io = &archive->io;
    for (size_t start = 0, run = 0; start < CELLS && io->status == MW_OK; start += run) {
        int type = mw_archive_block(archive, mw_is_reading(io) ? 0 : type_from(chunk, start, &run));
        run = (size_t)mw_archive_integer(io, (int64_t)run, 1, (int64_t)(CELLS - start));
        if (!mw_is_reading(io))
            continue;
        memset((uint8_t *)chunk->types + start, (uint8_t)type, run);
        if (type > UINT8_MAX)
            mw_archive_allocated(io, mw_terrain_widen(&archive->state->terrain, io->memory, chunk));
        if (chunk->high_types)
            memset((uint8_t *)chunk->high_types + start, type >> 8, run);
    }
}

static void archive_place(mw_archive *io, int *x, int *y, int *z)
{
    int wide = (int)MW_MAX_COORDINATE / MW_CHUNK_SIDE + 1, high = MW_MAX_CELL_Y / MW_BRICK + 1;
    *x = mw_archive_int(io, *x, -wide, wide);
    *y = mw_archive_int(io, *y, -high, high);
    *z = mw_archive_int(io, *z, -wide, wide);
}

static void read_chunks(mw_state_archive *archive)
{
    mw_archive *io = &archive->io;
    mw_terrain *terrain = &archive->state->terrain;
    for (size_t left = mw_archive_count(io, 0, MW_MAX_CHUNKS); left > 0; left--) {
        int x = 0, y = 0, z = 0;
        archive_place(io, &x, &y, &z);
        if (!mw_archive_allocated(io, mw_terrain_make_chunk(terrain, io->memory, x, y, z) == MW_OK))
            break;
        mw_chunk *chunk = mw_terrain_slot(terrain, x, y, z)->chunk;
        if (chunk)
            archive_cells(archive, chunk);
    }
    mw_archive_expect(io, mw_terrain_finish_loading(terrain, io->memory));
}

static void write_chunks(mw_state_archive *archive)
{
    mw_archive *io = &archive->io;
    const mw_terrain *terrain = &archive->state->terrain;
    // By place, because the order of the table depends on its history.
    mw_keyed_array *order = &archive->state->found;
    order->count = 0;
    for (size_t i = 0; i <= terrain->mask; i++) {
        const mw_chunk *chunk = terrain->slots[i].chunk;
        if (!chunk)
            continue;
        size_t run = 0;
        if (!(io->mode == MW_HASHING && type_from(chunk, 0, &run) == MW_AIR && run == CELLS))
            mw_archive_allocated(io,
                                 mw_keyed_push(io->memory, order, terrain->slots[i].key >> 1, i));
    }
    mw_sort(order);
    mw_archive_count(io, order->count, MW_MAX_CHUNKS);
    for (size_t i = 0; i < order->count; i++) {
        mw_chunk *chunk = terrain->slots[order->items[i].value].chunk;
        archive_place(io, &chunk->x, &chunk->y, &chunk->z);
        archive_cells(archive, chunk);
    }
}

static void as_chunks(mw_state_archive *archive, const mw_member *member, void *holder)
{
    (void)member;
    (void)holder;
    if (mw_is_reading(&archive->io))
        read_chunks(archive);
    else
        write_chunks(archive);
}

void mw_as_cells(mw_state_archive *archive, const mw_member *member, void *holder)
{
    mw_cell_box *cells = mw_member_in(member, holder);
    for (int axis = 0; axis < 3; axis++) {
        int limit = axis == 1 ? MW_MAX_CELL_Y + 2 : (int)MW_MAX_COORDINATE + 1;
        cells->min[axis] = mw_archive_int(&archive->io, cells->min[axis], -limit, limit);
        cells->max[axis] = mw_archive_int(&archive->io, cells->max[axis], -limit, limit);
    }
}

static void as_cells_or_none(mw_state_archive *archive, const mw_member *member, void *holder)
{
    const mw_cell_box *cells = mw_member_in(member, holder);
    if (mw_archive_bool(&archive->io, cells->min[0] <= cells->max[0]))
        mw_as_cells(archive, member, holder);
}

static const mw_member terrain_members[] = {
    {MW_MEMBER(mw_terrain, bounds), as_cells_or_none, .hashed_since = MW_NEVER_HASHED},
    {MW_MEMBER(mw_terrain, slots), as_chunks},
    {MW_MEMBER(mw_terrain, rules), mw_as_given},
    {MW_MEMBER(mw_terrain, cells_per_unit), mw_as_cache},
    {MW_MEMBER(mw_terrain, mask), mw_as_cache},
    {MW_MEMBER(mw_terrain, chunk_count), mw_as_cache},
    {MW_MEMBER(mw_terrain, odd_count), mw_as_cache},
    {MW_MEMBER(mw_terrain, wide_count), mw_as_cache},
    {MW_MEMBER(mw_terrain, version), mw_as_cache},
    {MW_MEMBER(mw_terrain, on_change), mw_as_given},
    {MW_MEMBER(mw_terrain, listener), mw_as_given},
    {MW_MEMBER(mw_terrain, no_slot), mw_as_cache},
};
const mw_record mw_terrain_record = MW_RECORD(mw_terrain, terrain_members);

// Each axis's size and origin in turn.
static void as_layout_axes(mw_state_archive *archive, const mw_member *member, void *holder)
{
    (void)member;
    mw_archive *io = &archive->io;
    mw_chunk_layout *layout = holder;
    for (int axis = 0; axis < 3; axis++) {
        layout->size[axis] = mw_archive_int(io, layout->size[axis], 1, INT32_MAX);
        layout->origin[axis] = mw_archive_int(io, layout->origin[axis], INT32_MIN, INT32_MAX);
    }
    mw_archive_expect(io, mw_region_layout_is_valid(layout));
}

static const mw_member layout_members[] = {
    {MW_MEMBER(mw_chunk_layout, size), as_layout_axes},
    {MW_MEMBER(mw_chunk_layout, origin), mw_as_stored_elsewhere}, // With `size`.
    {MW_MEMBER(mw_chunk_layout, columns), mw_as_bool},
};
static const mw_record layout_record = MW_RECORD(mw_chunk_layout, layout_members);

static void as_rising_keys(mw_state_archive *archive, const mw_member *member, void *holder)
{
    (void)member;
    mw_archive *io = &archive->io;
    mw_loaded_region *region = holder;
    MW_ARCHIVE_LENGTH(io, region->chunks, INT32_MAX);
    uint64_t *keys = region->chunks.items;
    for (size_t i = 0; i < region->chunks.count; i++) {
        keys[i] = mw_archive_bits(io, keys[i]);
        mw_archive_expect(io, i == 0 || keys[i - 1] < keys[i]);
    }
}

static const mw_member region_members[] = {
    {MW_MEMBER(mw_loaded_region, layout), mw_as_record, .of = &layout_record},
    {MW_MEMBER(mw_loaded_region, chunks), as_rising_keys},
};
const mw_record mw_region_record = MW_RECORD(mw_loaded_region, region_members);
