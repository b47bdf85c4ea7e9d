/// Archiving a world's state. Whatever is added to mw_state or mw_body must be added here too, or
/// it will be neither saved nor hashed.
#ifndef MW_WORLD_ARCHIVE_H
#define MW_WORLD_ARCHIVE_H

#include "base/archive.h"
#include "world/state.h"

/// From the numbers that an archive gives to a roster's names, to those that they have now.
typedef struct mw_renumbering {
    mw_roster *roster;
    int count;
    uint8_t numbers[MW_ROSTER_SIZE];
} mw_renumbering;

typedef struct mw_state_archive {
    mw_archive io;
    mw_state *state;
    mw_renumbering teams, phases, damage_types, goal_flags, attributes;
    int kind_count;
    uint16_t kinds[MW_MAX_KINDS];
    mw_entity old_self, new_self; ///< When one entity is read, its handle then and now.
} mw_state_archive;

/// The names behind the numbers. It comes first. Read into an empty state, each gets its old
/// number.
void mw_archive_rosters(mw_state_archive *archive);

/// The same for block types, which only a whole world needs.
void mw_archive_block_types(mw_state_archive *archive);

/// A roster's number, or a set of them as bits. Hashes go by the names.
int mw_archive_member(mw_archive *io, const mw_renumbering *sort, int number);
uint64_t mw_archive_members(mw_archive *io, const mw_renumbering *sort, uint64_t bits);

mw_entity mw_archive_handle(mw_state_archive *archive, mw_entity entity);

/// A tick, as its distance from now, so that an entity's timers stand still while it is away.
int64_t mw_archive_tick(mw_state_archive *archive, int64_t tick);

/// A box of cells that may be filled.
mw_cell_box mw_archive_cells(mw_archive *io, mw_cell_box cells);

/// A block type's number.
int mw_archive_block(mw_state_archive *archive, int type);

/// The values of a heap of entities, or else of plain numbers.
void mw_archive_heap(mw_state_archive *archive, mw_heap *heap, bool of_entities);

/// All of the state but its terrain, entities and queued effects.
void mw_archive_state(mw_state_archive *archive);

void mw_archive_terrain(mw_state_archive *archive);
void mw_archive_level(mw_state_archive *archive);

/// All of a body but its handle, its kind, and what the layers above keep in it.
/// `extras` are its own, or when writing a copy of them.
void mw_archive_body(mw_state_archive *archive, mw_body *body, mw_extras *extras);

#endif
