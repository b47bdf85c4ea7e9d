/// The spatial index of projectiles. Most scenes never ask for one, so it is made by the first
/// query after they have flown.
#ifndef MW_WORLD_SHOT_INDEX_H
#define MW_WORLD_SHOT_INDEX_H

#include "base/sort.h"
#include "world/entities.h"

typedef struct mw_shot_index {
    /// Handles, keyed by square of the ground and sorted; and after those, the ones that have
    /// appeared or moved since.
    mw_keyed_array shots;
    size_t sorted_count;
    double squares_per_unit; ///< Zero while there is no index.
    double max_half_width;
} mw_shot_index;

static inline void mw_shot_index_drop(mw_shot_index *index)
{
    index->squares_per_unit = 0;
    index->shots.count = 0;
}

/// Notes that a projectile has joined, or has been put somewhere else.
void mw_shot_index_update(mw_shot_index *index, mw_memory *memory, const mw_body *shot);

/// Makes the index if there is none. False if memory ran out.
bool mw_shot_index_prepare(mw_shot_index *index, mw_memory *memory, const mw_entities *entities,
                           double cell_size);

typedef void mw_shot_visitor(void *context, mw_body *shot);

/// Visits every living projectile whose box meets `area`, some more than once, and some others.
/// Returns how many steps that took.
size_t mw_shot_index_visit(const mw_shot_index *index, const mw_entities *entities, mw_box area,
                           mw_shot_visitor *visit, void *context);

#endif
