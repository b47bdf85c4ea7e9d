/// Sparse terrain. Cells lie in chunks, found by a hash, and each chunk keeps bit masks beside its
/// block types, so that most questions about a box of cells are answered by a few ANDs.
///
/// A chunk exists only while it holds a block or lies on one, whatever edits came before.
#ifndef MW_WORLD_TERRAIN_H
#define MW_WORLD_TERRAIN_H

#include "base/memory.h"
#include "world/rules.h"

enum {
    MW_BRICK = 8,       ///< A brick is this many cells along each edge: a layer is 64 bits.
    MW_CHUNK_SIDE = 32, ///< A chunk is this wide and deep, and one brick high.
    MW_CHUNK_BRICKS = (MW_CHUNK_SIDE / MW_BRICK) * (MW_CHUNK_SIDE / MW_BRICK),
    /// Bricks begin this far below y = 0, so that the usual floor shares them with what is on it.
    MW_BRICK_DROP = 3,
    MW_MAX_CHUNKS = 1 << 17,
    MW_EVERYWHERE = 1 << 29, ///< Farther than any cell.
    MW_MAX_CELL_Y = 32000,   ///< No block lies higher or lower than this many cells.
};

#define MW_MAX_FILL_CELLS 134217728.0
#define MW_TERRAIN_LIMIT "131072 chunks of 32 x 8 x 32 cells, and 2097152 blocks with a lifetime"

/// One byte for each cell of a chunk, by y, z and x.
typedef uint8_t mw_cell_bytes[MW_BRICK][MW_CHUNK_SIDE][MW_CHUNK_SIDE];

typedef struct mw_chunk {
    /// Cells that a solid or opaque block reaches into: by brick and y, and then bit z * 8 + x.
    uint64_t solid[MW_CHUNK_BRICKS][MW_BRICK];
    /// Cells that are neither empty nor a plain block, so that their type must be looked up.
    uint64_t odd[MW_CHUNK_BRICKS][MW_BRICK];
    mw_cell_bytes types;       ///< The low byte of each cell's type.
    mw_cell_bytes *high_types; ///< The high byte. NULL until some type needs one.
    int x, y, z;               ///< In chunks.
    int odd_count;
} mw_chunk;

/// Small, so that the table of a large world stays in the cache.
typedef struct mw_chunk_slot {
    uint64_t key;    ///< From mw_chunk_key, plus 1 if the chunk has any odd cell.
    mw_chunk *chunk; ///< NULL if the slot is free.
} mw_chunk_slot;

/// Hears that the blocks in a box have changed; or with NULL, that the rules have been replaced.
typedef void mw_terrain_listener(void *listener, const mw_cell_box *cells);

typedef struct mw_terrain {
    const mw_rules *rules;
    double cells_per_unit;
    mw_chunk_slot *slots; ///< Open addressing; `mask` + 1 of them.
    uint32_t mask, chunk_count;
    uint32_t wide_count; ///< Chunks with `high_types`.
    int64_t odd_count;
    uint64_t version; ///< Rises with every change.
    mw_cell_box bounds;
    mw_terrain_listener *on_change; ///< Or NULL.
    void *listener;
    mw_chunk_slot no_slot; ///< Stands in for the table while there are no chunks.
} mw_terrain;

static inline double mw_cell_count(mw_cell_box box)
{
    double cells = 1;
    for (int axis = 0; axis < 3; axis++)
        cells *= (double)box.max[axis] - box.min[axis] + 1;
    return cells;
}

/// No cell's coordinate along an axis lies farther than this from zero.
static inline double mw_farthest_cell(const mw_rules *rules, int axis)
{
    double farthest = floor(MW_MAX_COORDINATE / rules->cell_size);
    return axis == 1 ? mw_min(MW_MAX_CELL_Y, farthest) : farthest;
}

void mw_terrain_init(mw_terrain *terrain, const mw_rules *rules);

/// Frees every chunk. The terrain stays usable.
void mw_terrain_clear(mw_terrain *terrain, mw_memory *memory);

/// Sets a box of cells to one block type. On failure no cell has changed.
mw_status mw_terrain_fill(mw_terrain *terrain, mw_memory *memory, mw_cell_box box, int type);

/// Sets each cell of a box to `types[cells[y][z][x]]`. On failure no cell has changed.
mw_status mw_terrain_paste(mw_terrain *terrain, mw_memory *memory, mw_cell_box box,
                           const uint8_t *cells, const uint16_t *types, size_t type_count);

/// Takes note of new rules. `reshaped` says that the cell size or some block's shape differs.
/// Only then does the version change, so that a reload sends no mob to look for a new path.
void mw_terrain_refresh(mw_terrain *terrain, bool reshaped);

/// Takes note of a change that bears on every cell.
void mw_terrain_change_all(mw_terrain *terrain);

/// What is wrong with the chunks or their masks, or NULL if they are sound.
const char *mw_terrain_find_fault(const mw_terrain *terrain);

size_t mw_terrain_bytes(const mw_terrain *terrain);

int mw_terrain_get(const mw_terrain *terrain, int x, int y, int z);

/// Makes a chunk of air, unless there is one at that place, which counts in chunks.
mw_status mw_terrain_make_chunk(mw_terrain *terrain, mw_memory *memory, int x, int y, int z);

/// Call it once the chunks of a save have their types. It frees the empty ones and makes the masks.
/// False if a chunk that lies on a block is missing.
bool mw_terrain_finish_loading(mw_terrain *terrain, mw_memory *memory);

/// Lets a chunk hold types above 255. False if memory ran out.
bool mw_terrain_widen(mw_terrain *terrain, mw_memory *memory, mw_chunk *chunk);

/// Where the search for a chunk begins. The hash is linear, which spreads a block of neighbouring
/// chunks more evenly than chance would.
MW_INLINE uint32_t mw_terrain_place(const mw_terrain *terrain, int x, int y, int z)
{
    uint32_t hash =
        (uint32_t)x * 0xc13fa9a9U + (uint32_t)z * 0x91e10da5U + (uint32_t)y * 0x6a09e667U;
    return (uint32_t)((uint64_t)hash * (terrain->mask + 1) >> 32);
}

/// Unique for every chunk within twice MW_MAX_COORDINATE of the origin.
MW_INLINE uint64_t mw_chunk_key(int x, int y, int z)
{
    return ((uint64_t)y << 42) + ((uint64_t)z << 21) + ((uint64_t)x << 1);
}

/// The slot that holds a chunk, or the free one where it would go.
MW_INLINE mw_chunk_slot *mw_terrain_slot(const mw_terrain *terrain, int x, int y, int z)
{
    uint64_t key = mw_chunk_key(x, y, z);
    for (uint32_t place = mw_terrain_place(terrain, x, y, z);; place++) {
        mw_chunk_slot *slot = &terrain->slots[place & terrain->mask];
        if (MW_LIKELY((slot->key ^ key) <= 1) || !slot->chunk)
            return slot;
    }
}

MW_INLINE int mw_chunk_brick(int x, int z)
{
    return (z >> 1 & 12) | (x >> 3 & 3);
}

/// Whether its masks are unlikely to stay in the processor's cache.
MW_INLINE bool mw_terrain_is_large(const mw_terrain *terrain)
{
    return terrain->chunk_count > 128;
}

/// Starts fetching the masks at a point in world units.
MW_INLINE void mw_terrain_prefetch(const mw_terrain *terrain, mw_vec3 point)
{
    mw_vec3 cell = mw_scale(point, terrain->cells_per_unit);
    int x = (int)cell.x, y = ((int)cell.y + MW_BRICK_DROP) >> 3, z = (int)cell.z;
    const mw_chunk_slot *slot = &terrain->slots[mw_terrain_place(terrain, x >> 5, y, z >> 5)];
    mw_prefetch(slot->chunk, mw_chunk_brick(x, z) * sizeof slot->chunk->solid[0]);
}

/// Whether a cell holds a whole solid block, as far as the masks alone can tell.
MW_INLINE bool mw_terrain_is_plain(const mw_terrain *terrain, int x, int y, int z)
{
    int level = y + MW_BRICK_DROP, brick = mw_chunk_brick(x, z);
    const mw_chunk_slot *slot = mw_terrain_slot(terrain, x >> 5, level >> 3, z >> 5);
    if (!slot->chunk)
        return false;
    uint64_t plain = slot->chunk->solid[brick][level & 7];
    if (slot->key & 1)
        plain &= ~slot->chunk->odd[brick][level & 7];
    return plain >> ((z & 7) * 8 + (x & 7)) & 1;
}

/// The cells of one layer of one brick that a scan has found.
typedef struct mw_cell_layer {
    int x, y, z; ///< The cell of bit 0.
    uint64_t solid, odd;
} mw_cell_layer;

/// Returns true to end the scan.
typedef bool mw_layer_visitor(void *context, const mw_cell_layer *layer);

/// `cells < 0 ? 0 : cells`, with no branch.
MW_INLINE int mw_cells_left_out(int cells)
{
    return cells & -(cells > 0);
}

/// The bits of a brick's layer from one x or z to another, which may lie beyond it.
MW_INLINE uint64_t mw_layer_mask(int x0, int x1, int z0, int z1)
{
    unsigned row = (0xffU << mw_cells_left_out(x0)) & (0xffU >> mw_cells_left_out(7 - x1));
    return (row * UINT64_C(0x0101010101010101)) & (UINT64_MAX << 8 * mw_cells_left_out(z0)) &
           (UINT64_MAX >> 8 * mw_cells_left_out(7 - z1));
}

/// The part of mw_terrain_scan for one brick, whose corner is at x and z. The levels are y plus
/// MW_BRICK_DROP.
MW_INLINE bool mw_terrain_scan_brick(const mw_terrain *terrain, const mw_cell_box *box, int x,
                                     int z, int level, int last_level, mw_layer_visitor *visit,
                                     void *context)
{
    const mw_chunk_slot *slot = mw_terrain_slot(terrain, x >> 5, level >> 3, z >> 5);
    if (!slot->chunk)
        return false;
    int brick = mw_chunk_brick(x, z);
    uint64_t mask =
        mw_layer_mask(box->min[0] - x, box->max[0] - x, box->min[2] - z, box->max[2] - z);
    for (; level <= last_level; level++) {
        mw_cell_layer layer = {x, level - MW_BRICK_DROP, z,
                               slot->chunk->solid[brick][level & 7] & mask, 0};
        if (slot->key & 1)
            layer.odd = slot->chunk->odd[brick][level & 7] & mask;
        if (visit(context, &layer))
            return true;
    }
    return false;
}

/// Shows `visit` each layer of the box that may hold marked cells. Inlined, so that the visitor is
/// too. Returns true if the visitor ended it.
MW_INLINE bool mw_terrain_scan(const mw_terrain *terrain, mw_cell_box box, mw_layer_visitor *visit,
                               void *context)
{
    int low = box.min[1] + MW_BRICK_DROP, high = box.max[1] + MW_BRICK_DROP;
    for (int level = low; level <= high; level = (level | 7) + 1) {
        int last = (level | 7) < high ? (level | 7) : high;
        for (int z = box.min[2] & ~7; z <= box.max[2]; z += MW_BRICK)
            for (int x = box.min[0] & ~7; x <= box.max[0]; x += MW_BRICK)
                if (mw_terrain_scan_brick(terrain, &box, x, z, level, last, visit, context))
                    return true;
    }
    return false;
}

#endif
