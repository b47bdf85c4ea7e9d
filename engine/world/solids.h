/// The solid mobs, in order along x. Unlike the spatial index, this can be read in the middle of a
/// move or of a query.
#ifndef MW_WORLD_SOLIDS_H
#define MW_WORLD_SOLIDS_H

#include "base/sort.h"
#include "world/entities.h"

typedef struct mw_solids {
    mw_keyed_array list; ///< Handles, by their x. Some may have died since.
    double reach;        ///< The largest half width.
    bool is_sorted;      ///< If not, the keys and the reach mean nothing.
} mw_solids;

/// Whether a body blocks others just now.
MW_INLINE bool mw_body_is_solid(const mw_body *body)
{
    uint32_t flags = body->flags & (MW_ALIVE | MW_JOINED | MW_ATTACHED);
    return body->kind->solid && flags == (MW_ALIVE | MW_JOINED);
}

/// Lists and sorts them afresh. False if memory ran out.
bool mw_solids_build(mw_solids *solids, mw_memory *memory, const mw_entities *entities);

/// Keeps the order after one of them has moved from `old_x`.
void mw_solids_move(mw_solids *solids, const mw_body *mob, double old_x);

/// Call it when one of them may have joined, grown or been put somewhere else.
void mw_solids_note_change(mw_solids *solids, const mw_body *mob);

typedef struct mw_solid_search {
    const mw_entities *entities;
    const mw_keyed *next, *end;
    mw_box box;
} mw_solid_search;

/// Begins a search for those that overlap a box. With `plain` it looks at every one.
mw_solid_search mw_solids_search(const mw_solids *solids, const mw_entities *entities, mw_box box,
                                 bool plain);

/// The next that is found, in no order that a result may depend on; or NULL.
mw_body *mw_solids_next(mw_solid_search *search);

#endif
