/// Opening and shutting doors. A door is a block that opens to another, together with the doors
/// that stand directly above and below it.
#ifndef MW_PHYSICS_DOOR_H
#define MW_PHYSICS_DOOR_H

#include "world/state.h"

enum { MW_MAX_DOOR_CELLS = 32 };

/// What opening or shutting a door does to its column of cells.
typedef struct mw_door_swing {
    int x, bottom, z;
    int count;
    int types[MW_MAX_DOOR_CELLS]; ///< What each cell becomes, from the bottom up.
} mw_door_swing;

/// The block of a door at a cell, open or shut; or NULL. A tall one below the cell counts.
const mw_block_view *mw_door_at(const mw_state *state, const int cell[3]);

/// Works out a swing. False if no door at the cell can go that way, or it would shut on a mob.
bool mw_door_plan(mw_state *state, const int cell[3], bool open, mw_door_swing *swing);

/// One of a swing's cells.
MW_INLINE mw_cell_box mw_door_cell(const mw_door_swing *swing, int index)
{
    int y = swing->bottom + index;
    return (mw_cell_box){{swing->x, y, swing->z}, {swing->x, y, swing->z}};
}

#endif
