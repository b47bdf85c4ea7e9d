/// The part of the world that is loaded, for a host that brings its terrain a chunk at a time.
/// These chunks are the host's, and have nothing to do with those that cells are stored in.
#ifndef MW_WORLD_REGION_H
#define MW_WORLD_REGION_H

#include "base/array.h"
#include "mobwright/terrain.h"
#include "world/body.h"

enum { MW_MAX_CHUNK_CELLS = 1 << 24 };

typedef struct mw_loaded_region {
    mw_chunk_layout layout;
    MW_ARRAY(uint64_t) chunks; ///< Their keys, rising.
} mw_loaded_region;

bool mw_region_layout_is_valid(const mw_chunk_layout *layout);

/// Finds the cells of a chunk. False if the layout has no such chunk within the world.
bool mw_region_cells(const mw_loaded_region *region, const mw_rules *rules, const int chunk[3],
                     mw_cell_box *cells);

/// Marks a chunk that mw_region_cells accepts. There must be room in `chunks` for one more.
void mw_region_add(mw_loaded_region *region, const int chunk[3]);

/// Returns whether the chunk was loaded.
bool mw_region_remove(mw_loaded_region *region, const int chunk[3]);

/// Whether all that a mob touches or stands on is loaded, and stays so as it moves by `delta`.
bool mw_region_holds(const mw_loaded_region *region, const mw_rules *rules, const mw_body *mob,
                     mw_vec3 delta);

/// The same for a body of some kind, with its feet anywhere in a box.
bool mw_region_holds_path(const mw_loaded_region *region, const mw_rules *rules,
                          const mw_kind *kind, mw_box path);

/// Zeroes the components of a move that would leave the region, and returns their MW_AXIS_ bits.
unsigned mw_region_confine(const mw_loaded_region *region, const mw_rules *rules,
                           const mw_body *mob, mw_vec3 *delta);

#endif
