/// Giving a world the host's terrain, whole or a chunk at a time.
///
/// Blocks go by name: those of the scene's rules, the host's own, and "air". Every call takes
/// effect at once, changes nothing if it fails, and returns MW_ERR_ARG if no scene is loaded. A
/// load forgets all of it.
#ifndef MOBWRIGHT_TERRAIN_H
#define MOBWRIGHT_TERRAIN_H

#include "mobwright/view.h"

/// Sets a box of cells to one block. Returns MW_ERR_ARG for an unknown block, or a box that is
/// inside out or beyond the world's edge, and MW_ERR_LIMIT if the world cannot hold that much.
MW_API mw_status mw_world_fill(mw_world *world, const mw_cell_box *box, const char *block);

enum { MW_MAX_REPORTED_CELLS = 65536 };

/// Asks for an MW_EVENT_BLOCK for each cell that scripts, mobs or time change, or for no more. The
/// host's own changes have none. Unlike the other calls here it needs no scene, and outlasts a
/// load.
///
/// Once a step has set more than MW_MAX_REPORTED_CELLS, one MW_EVENT_TERRAIN stands for the rest:
/// read the blocks again with mw_world_block, as after a load, a restore or a seek.
MW_API void mw_world_report_blocks(mw_world *world, bool report);

/// Adds a type of block, or gives a new shape to one that the host has added. The shape is copied;
/// with no parts it is the whole cell. `opens_to` makes it a door, and may be NULL. The type is
/// saved with the world. Blocks that flow, harm or are slippery belong in the rules.
///
/// Returns MW_ERR_ARG if the rules define that name, if `opens_to` is unknown, or if a part is
/// empty or out of range; and MW_ERR_LIMIT past 32767 types.
MW_API mw_status mw_world_define_block(mw_world *world, const char *name,
                                       const mw_block_shape *shape, const char *opens_to);

/// The type of block with a name, or NULL. It lasts as the result of mw_world_block does.
MW_API const mw_block_view *mw_world_find_block(const mw_world *world, const char *name);

/// Opens or shuts the door at a cell, with the doors directly above and below it. `moved` is false
/// if no door there can go that way, or if it would shut on a mob.
MW_API mw_status mw_world_set_door(mw_world *world, int x, int y, int z, bool open, bool *moved);

/// How the host cuts its terrain up.
typedef struct mw_chunk_layout {
    int size[3];   ///< Cells along x, y and z: from 1 to 4096 each, and at most 2^24 in all.
    int origin[3]; ///< The lowest cell of the chunk 0, 0, 0.
    /// There is one layer of chunks, at y = 0. All that is above or below one counts as loaded.
    bool columns;
} mw_chunk_layout;

/// From now on only the chunks that have been set are loaded. A mob that touches or stands on any
/// other is frozen: it does not think, move, fall or burn. A mob that walks or falls towards one
/// stops at its edge. To projectiles and to sight it is air.
///
/// Returns MW_ERR_ARG if the layout is out of range, or if any chunk is loaded.
MW_API mw_status mw_world_use_chunks(mw_world *world, const mw_chunk_layout *layout);

/// The contents of a chunk.
typedef struct mw_chunk_data {
    const char *const *palette; ///< The names of up to 256 blocks.
    size_t palette_count;
    /// An index into the palette for each cell, as an array [y][z][x].
    const uint8_t *cells;
    size_t cell_count; ///< Must be the layout's.
} mw_chunk_data;

/// Loads a chunk, or replaces it. `data` is copied; NULL means all air. Blocks that are set this
/// way do not expire. Returns MW_ERR_ARG before mw_world_use_chunks, or if `data` does not fit
/// the layout or its palette; otherwise fails as mw_world_fill does.
MW_API mw_status mw_world_set_chunk(mw_world *world, int x, int y, int z,
                                    const mw_chunk_data *data);

/// Unloads a chunk, if it is loaded, and frees its cells for reuse. Its mobs stay, frozen.
MW_API mw_status mw_world_drop_chunk(mw_world *world, int x, int y, int z);

#endif
