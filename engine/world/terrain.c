#include "world/terrain.h"

#include "base/bytes.h"

#include <string.h>

enum { SMALLEST_TABLE = 512 };

static int lesser(int a, int b)
{
    return a < b ? a : b;
}

static int greater(int a, int b)
{
    return a > b ? a : b;
}

// The chunks that a box of cells touches.
static mw_cell_box chunks_of(mw_cell_box box)
{
    return (mw_cell_box){{box.min[0] >> 5, (box.min[1] + MW_BRICK_DROP) >> 3, box.min[2] >> 5},
                         {box.max[0] >> 5, (box.max[1] + MW_BRICK_DROP) >> 3, box.max[2] >> 5}};
}

static mw_cell_box cells_of(const mw_chunk *chunk)
{
    int x = chunk->x * MW_CHUNK_SIDE, y = chunk->y * MW_BRICK - MW_BRICK_DROP;
    int z = chunk->z * MW_CHUNK_SIDE;
    return (mw_cell_box){{x, y, z},
                         {x + MW_CHUNK_SIDE - 1, y + MW_BRICK - 1, z + MW_CHUNK_SIDE - 1}};
}

static mw_cell_box intersection(mw_cell_box a, mw_cell_box b)
{
    for (int axis = 0; axis < 3; axis++) {
        a.min[axis] = greater(a.min[axis], b.min[axis]);
        a.max[axis] = lesser(a.max[axis], b.max[axis]);
    }
    return a;
}

static uint8_t *row_at(mw_cell_bytes *bytes, int y, int z)
{
    return (*bytes)[(y + MW_BRICK_DROP) & 7][z & 31];
}

// The types of eight cells along x, a byte of each word for each.
typedef struct eight_types {
    uint64_t low, high;
} eight_types;

// The chunk may be NULL.
MW_INLINE eight_types eight_at(mw_chunk *chunk, int x, int y, int z)
{
    if (!chunk)
        return (eight_types){0, 0};
    return (eight_types){mw_load_little(row_at(&chunk->types, y, z) + x),
                         chunk->high_types ? mw_load_little(row_at(chunk->high_types, y, z) + x)
                                           : 0};
}

MW_INLINE int type_among(eight_types types, int cell)
{
    return (uint8_t)(types.low >> 8 * cell) | (uint8_t)(types.high >> 8 * cell) << 8;
}

MW_INLINE bool are_alike(eight_types types)
{
    return types.low >> 8 == (types.low << 8) >> 8 && types.high >> 8 == (types.high << 8) >> 8;
}

// Sets the masks of one row of one brick, given its types and those below it. Returns the change in
// the number of odd cells.
MW_INLINE int mark_eight(const mw_rules *rules, eight_types types, eight_types below,
                         uint64_t *solids, uint64_t *odds, int shift)
{
    uint64_t solid = 0, odd = 0, mask = UINT64_C(0xff) << shift;
    // Most are all air, or all one block; else only the cells that are not air need a look.
    bool is_even = are_alike(types) && are_alike(below);
    for (uint64_t left = types.low | types.high | below.low | below.high; left;) {
        int cell = mw_lowest_bit(left) / 8, type = type_among(types, cell);
        const mw_block_type *block = &rules->blocks[type],
                            *lower = &rules->blocks[type_among(below, cell)];
        uint64_t bits = is_even ? mask : MW_BIT(shift + cell);
        solid |= block->obstructs || (lower->tall && lower->obstructs) ? bits : 0;
        odd |= (type == MW_AIR ? lower->tall : !block->plain) ? bits : 0;
        left = is_even ? 0 : left & ~(UINT64_C(0xff) << 8 * cell);
    }
    *solids = (*solids & ~mask) | solid;
    if (MW_LIKELY((*odds & mask) == odd))
        return 0;
    int change = mw_count_bits(odd) - mw_count_bits(*odds & mask);
    *odds = (*odds & ~mask) | odd;
    return change;
}

// Sets the masks of those cells of a box that lie in one chunk.
static void mark_cells(mw_terrain *terrain, mw_chunk_slot *slot, mw_cell_box box)
{
    mw_chunk *chunk = slot->chunk;
    box = intersection(box, cells_of(chunk));
    int odd_change = 0;
    for (int y = box.min[1]; y <= box.max[1]; y++) {
        mw_chunk *lower =
            mw_terrain_slot(terrain, chunk->x, (y - 1 + MW_BRICK_DROP) >> 3, chunk->z)->chunk;
        int level = (y + MW_BRICK_DROP) & 7;
        for (int z = box.min[2]; z <= box.max[2]; z++) {
            for (int x = box.min[0] & 24; x <= (box.max[0] & 31); x += MW_BRICK) {
                int brick = mw_chunk_brick(x, z);
                odd_change += mark_eight(terrain->rules, eight_at(chunk, x, y, z),
                                         eight_at(lower, x, y - 1, z), &chunk->solid[brick][level],
                                         &chunk->odd[brick][level], (z & 7) * 8);
            }
        }
    }
    slot->chunk->odd_count += odd_change;
    slot->key = (slot->key & ~UINT64_C(1)) | (slot->chunk->odd_count > 0);
    terrain->odd_count += odd_change;
}

// What a box is set to: `types[cells[y][z][x]]`, or with no cells `types[0]` throughout.
typedef struct pattern {
    const uint8_t *cells;
    const uint16_t *types;
    size_t type_count;
} pattern;

static bool is_wide(pattern blocks)
{
    for (size_t i = 0; i < blocks.type_count; i++)
        if (blocks.types[i] > UINT8_MAX)
            return true;
    return false;
}

// Writes one byte of each type: the one that `shift` brings down.
static void write_bytes(const mw_chunk *chunk, mw_cell_bytes *bytes, int shift, mw_cell_box box,
                        pattern blocks)
{
    mw_cell_box part = intersection(box, cells_of(chunk));
    size_t width = (size_t)box.max[0] - box.min[0] + 1, depth = (size_t)box.max[2] - box.min[2] + 1;
    size_t length = (size_t)part.max[0] - part.min[0] + 1;
    for (int y = part.min[1]; y <= part.max[1]; y++) {
        for (int z = part.min[2]; z <= part.max[2]; z++) {
            uint8_t *row = row_at(bytes, y, z) + (part.min[0] & 31);
            if (!blocks.cells) {
                memset(row, (uint8_t)(blocks.types[0] >> shift), length);
                continue;
            }
            size_t line = (y - box.min[1]) * depth + (z - box.min[2]);
            const uint8_t *cells = &blocks.cells[line * width + (part.min[0] - box.min[0])];
            for (size_t x = 0; x < length; x++)
                row[x] = (uint8_t)(blocks.types[cells[x]] >> shift);
        }
    }
}

static void write_cells(mw_chunk *chunk, mw_cell_box box, pattern blocks)
{
    write_bytes(chunk, &chunk->types, 0, box, blocks);
    if (chunk->high_types)
        write_bytes(chunk, chunk->high_types, 8, box, blocks);
}

static void free_table(mw_terrain *terrain, mw_memory *memory, mw_chunk_slot *slots, size_t count)
{
    if (slots != &terrain->no_slot)
        mw_free(memory, slots, count * sizeof *slots);
}

// Gives the table the fewest slots that leave it less than a third full.
static bool resize_table(mw_terrain *terrain, mw_memory *memory)
{
    mw_chunk_slot *old = terrain->slots;
    size_t old_count = (size_t)terrain->mask + 1, count = SMALLEST_TABLE;
    while (count <= 3 * (size_t)terrain->chunk_count)
        count *= 2;
    mw_chunk_slot *slots = mw_allocate(memory, count * sizeof *slots);
    if (!slots)
        return false;
    terrain->slots = slots;
    terrain->mask = (uint32_t)count - 1;
    for (size_t i = 0; i < old_count; i++)
        if (old[i].chunk)
            *mw_terrain_slot(terrain, old[i].chunk->x, old[i].chunk->y, old[i].chunk->z) = old[i];
    free_table(terrain, memory, old, old_count);
    return true;
}

mw_status mw_terrain_make_chunk(mw_terrain *terrain, mw_memory *memory, int x, int y, int z)
{
    if (mw_terrain_slot(terrain, x, y, z)->chunk)
        return MW_OK;
    if (terrain->chunk_count == MW_MAX_CHUNKS)
        return MW_ERR_LIMIT;
    if (terrain->chunk_count * 2 >= terrain->mask && !resize_table(terrain, memory))
        return MW_ERR_MEMORY;
    mw_chunk *chunk = mw_allocate(memory, sizeof *chunk);
    if (!chunk)
        return MW_ERR_MEMORY;
    chunk->x = x;
    chunk->y = y;
    chunk->z = z;
    *mw_terrain_slot(terrain, x, y, z) = (mw_chunk_slot){mw_chunk_key(x, y, z), chunk};
    terrain->chunk_count++;
    return MW_OK;
}

bool mw_terrain_widen(mw_terrain *terrain, mw_memory *memory, mw_chunk *chunk)
{
    if (!chunk->high_types) {
        chunk->high_types = mw_allocate(memory, sizeof *chunk->high_types);
        terrain->wide_count += chunk->high_types != NULL;
    }
    return chunk->high_types;
}

static void release(mw_terrain *terrain, mw_memory *memory, mw_chunk *chunk)
{
    if (chunk && chunk->high_types) {
        mw_free(memory, chunk->high_types, sizeof *chunk->high_types);
        terrain->wide_count--;
    }
    mw_free(memory, chunk, sizeof *chunk);
}

static mw_status make_chunks(mw_terrain *terrain, mw_memory *memory, mw_cell_box chunks, bool wide)
{
    for (int y = chunks.min[1]; y <= chunks.max[1]; y++) {
        for (int z = chunks.min[2]; z <= chunks.max[2]; z++) {
            for (int x = chunks.min[0]; x <= chunks.max[0]; x++) {
                mw_status status = mw_terrain_make_chunk(terrain, memory, x, y, z);
                if (status != MW_OK)
                    return status;
                if (wide &&
                    !mw_terrain_widen(terrain, memory, mw_terrain_slot(terrain, x, y, z)->chunk))
                    return MW_ERR_MEMORY;
            }
        }
    }
    return MW_OK;
}

static bool is_zero(const void *bytes, size_t size)
{
    return *(const char *)bytes == 0 && memcmp(bytes, (const char *)bytes + 1, size - 1) == 0;
}

// Whether a chunk holds only air, from one of its layers up.
static bool is_air_from(const mw_chunk *chunk, size_t level)
{
    size_t size = (MW_BRICK - level) * sizeof chunk->types[0];
    return is_zero(&chunk->types[level], size) &&
           (!chunk->high_types || is_zero(&(*chunk->high_types)[level], size));
}

// Any block in its top layer needs a chunk above, since a reload may make that block tall.
static bool needs_one_above(const mw_chunk *chunk)
{
    return chunk && !is_air_from(chunk, MW_BRICK - 1);
}

static bool lacks_one_above(const mw_terrain *terrain, const mw_chunk *chunk)
{
    return needs_one_above(chunk) &&
           !mw_terrain_slot(terrain, chunk->x, chunk->y + 1, chunk->z)->chunk;
}

static bool is_needless(const mw_terrain *terrain, const mw_chunk *chunk)
{
    return chunk && is_air_from(chunk, 0) &&
           !needs_one_above(mw_terrain_slot(terrain, chunk->x, chunk->y - 1, chunk->z)->chunk);
}

static void free_chunk(mw_terrain *terrain, mw_memory *memory, mw_chunk_slot *slot)
{
    release(terrain, memory, slot->chunk);
    *slot = (mw_chunk_slot){0};
    terrain->chunk_count--;
    // A search stops at a free slot, so those that follow are put in again.
    for (size_t place = (size_t)(slot - terrain->slots) + 1;; place++) {
        mw_chunk_slot *next = &terrain->slots[place & terrain->mask], moved = *next;
        if (!moved.chunk)
            return;
        *next = (mw_chunk_slot){0};
        *mw_terrain_slot(terrain, moved.chunk->x, moved.chunk->y, moved.chunk->z) = moved;
    }
}

static void free_needless_chunks(mw_terrain *terrain, mw_memory *memory, mw_cell_box chunks)
{
    for (int y = chunks.min[1]; y <= chunks.max[1]; y++) {
        for (int z = chunks.min[2]; z <= chunks.max[2]; z++) {
            for (int x = chunks.min[0]; x <= chunks.max[0]; x++) {
                mw_chunk_slot *slot = mw_terrain_slot(terrain, x, y, z);
                if (is_needless(terrain, slot->chunk))
                    free_chunk(terrain, memory, slot);
            }
        }
    }
    if (terrain->mask >= SMALLEST_TABLE && terrain->chunk_count < terrain->mask / 16)
        resize_table(terrain, memory); // If that fails, the old one still serves.
}

bool mw_terrain_finish_loading(mw_terrain *terrain, mw_memory *memory)
{
    bool is_whole = true;
    for (mw_chunk_slot *slot = terrain->slots; slot <= terrain->slots + terrain->mask; slot++) {
        while (is_needless(terrain, slot->chunk))
            free_chunk(terrain, memory, slot);
        is_whole &= !lacks_one_above(terrain, slot->chunk);
    }
    mw_terrain_refresh(terrain, true);
    return is_whole;
}

void mw_terrain_init(mw_terrain *terrain, const mw_rules *rules)
{
    *terrain = (mw_terrain){
        .rules = rules,
        .cells_per_unit = 1,
        .slots = &terrain->no_slot,
        .version = 1,
        .bounds = {{INT32_MAX, INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MIN, INT32_MIN}},
    };
}

void mw_terrain_clear(mw_terrain *terrain, mw_memory *memory)
{
    for (size_t i = 0; i <= terrain->mask; i++)
        release(terrain, memory, terrain->slots[i].chunk);
    free_table(terrain, memory, terrain->slots, (size_t)terrain->mask + 1);
    mw_terrain old = *terrain;
    mw_terrain_init(terrain, old.rules);
    terrain->version = old.version;
    terrain->on_change = old.on_change;
    terrain->listener = old.listener;
    mw_terrain_change_all(terrain);
}

// A tall block reaches into the cell above it, so that layer's masks change with a box's.
static mw_cell_box reach_of(mw_cell_box box)
{
    box.max[1]++;
    return box;
}

static void note_change(mw_terrain *terrain, mw_cell_box box)
{
    terrain->version++;
    if (terrain->on_change)
        terrain->on_change(terrain->listener, &box);
}

void mw_terrain_change_all(mw_terrain *terrain)
{
    note_change(terrain, (mw_cell_box){{-MW_EVERYWHERE, -MW_EVERYWHERE, -MW_EVERYWHERE},
                                       {MW_EVERYWHERE, MW_EVERYWHERE, MW_EVERYWHERE}});
}

static mw_status paint(mw_terrain *terrain, mw_memory *memory, mw_cell_box box, pattern blocks)
{
    mw_cell_box reach = reach_of(box), chunks = chunks_of(reach);
    if (mw_cell_count(chunks) > MW_MAX_CHUNKS)
        return MW_ERR_LIMIT;
    if (blocks.cells || blocks.types[0] != MW_AIR) {
        mw_status status = make_chunks(terrain, memory, chunks, is_wide(blocks));
        if (status != MW_OK) {
            free_needless_chunks(terrain, memory, chunks);
            return status;
        }
        for (int axis = 0; axis < 3; axis++) {
            terrain->bounds.min[axis] = lesser(terrain->bounds.min[axis], box.min[axis]);
            terrain->bounds.max[axis] = greater(terrain->bounds.max[axis], box.max[axis]);
        }
    }
    for (int y = chunks.min[1]; y <= chunks.max[1]; y++) {
        for (int z = chunks.min[2]; z <= chunks.max[2]; z++) {
            for (int x = chunks.min[0]; x <= chunks.max[0]; x++) {
                mw_chunk_slot *slot = mw_terrain_slot(terrain, x, y, z);
                if (slot->chunk) {
                    write_cells(slot->chunk, box, blocks);
                    mark_cells(terrain, slot, reach);
                }
            }
        }
    }
    if (blocks.cells || blocks.types[0] == MW_AIR)
        free_needless_chunks(terrain, memory, chunks);
    note_change(terrain, box);
    return MW_OK;
}

mw_status mw_terrain_fill(mw_terrain *terrain, mw_memory *memory, mw_cell_box box, int type)
{
    return paint(terrain, memory, box, (pattern){NULL, &(uint16_t){(uint16_t)type}, 1});
}

mw_status mw_terrain_paste(mw_terrain *terrain, mw_memory *memory, mw_cell_box box,
                           const uint8_t *cells, const uint16_t *types, size_t type_count)
{
    return paint(terrain, memory, box, (pattern){cells, types, type_count});
}

void mw_terrain_refresh(mw_terrain *terrain, bool reshaped)
{
    terrain->cells_per_unit = 1 / terrain->rules->cell_size;
    for (size_t i = 0; reshaped && i <= terrain->mask; i++)
        if (terrain->slots[i].chunk)
            mark_cells(terrain, &terrain->slots[i], cells_of(terrain->slots[i].chunk));
    if (terrain->on_change)
        terrain->on_change(terrain->listener, NULL);
    if (reshaped)
        mw_terrain_change_all(terrain);
}

// Compares a chunk with a copy whose masks are made afresh.
static bool has_right_masks(const mw_terrain *terrain, const mw_chunk *chunk, uint64_t key)
{
    mw_terrain scratch = *terrain;
    mw_chunk copy = {.x = chunk->x, .y = chunk->y, .z = chunk->z, .high_types = chunk->high_types};
    mw_chunk_slot slot = {mw_chunk_key(chunk->x, chunk->y, chunk->z), &copy};
    memcpy(copy.types, chunk->types, sizeof copy.types);
    mark_cells(&scratch, &slot, cells_of(&copy));
    return slot.key == key && copy.odd_count == chunk->odd_count &&
           memcmp(copy.solid, chunk->solid, sizeof copy.solid) == 0 &&
           memcmp(copy.odd, chunk->odd, sizeof copy.odd) == 0;
}

const char *mw_terrain_find_fault(const mw_terrain *terrain)
{
    int64_t chunks = 0, odd_cells = 0;
    for (mw_chunk_slot *slot = terrain->slots; slot <= terrain->slots + terrain->mask; slot++) {
        const mw_chunk *chunk = slot->chunk;
        if (!chunk)
            continue;
        if (mw_terrain_slot(terrain, chunk->x, chunk->y, chunk->z) != slot)
            return "a chunk cannot be found by its place";
        if (is_needless(terrain, chunk))
            return "an empty chunk has been kept";
        if (lacks_one_above(terrain, chunk))
            return "a block has no chunk above it to reach into";
        if (!has_right_masks(terrain, chunk, slot->key))
            return "a chunk's masks differ from its blocks";
        chunks++;
        odd_cells += chunk->odd_count;
    }
    if (chunks != terrain->chunk_count || odd_cells != terrain->odd_count)
        return "the terrain's totals differ from its chunks";
    return NULL;
}

size_t mw_terrain_bytes(const mw_terrain *terrain)
{
    size_t slots = terrain->slots == &terrain->no_slot ? 0 : (size_t)terrain->mask + 1;
    return terrain->chunk_count * mw_room_for(sizeof(mw_chunk)) +
           terrain->wide_count * mw_room_for(sizeof(mw_cell_bytes)) +
           mw_room_for(slots * sizeof(mw_chunk_slot));
}

int mw_terrain_get(const mw_terrain *terrain, int x, int y, int z)
{
    mw_chunk *chunk = mw_terrain_slot(terrain, x >> 5, (y + MW_BRICK_DROP) >> 3, z >> 5)->chunk;
    if (!chunk)
        return MW_AIR;
    int low = row_at(&chunk->types, y, z)[x & 31];
    return chunk->high_types ? low | row_at(chunk->high_types, y, z)[x & 31] << 8 : low;
}
