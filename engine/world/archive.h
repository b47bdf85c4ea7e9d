/// An archive of a world's state, and the tables of this layer's structs. See world/members.h.
#ifndef MW_WORLD_ARCHIVE_H
#define MW_WORLD_ARCHIVE_H

#include "world/members.h"
#include "world/state.h"

#define MW_FARTHEST_TICK (INT64_C(1) << 50)

/// From the numbers that an archive gives to a roster's names, to those that they have now.
typedef struct mw_renumbering {
    const mw_roster *roster;
    int count;
    uint8_t numbers[MW_ROSTER_SIZE];
} mw_renumbering;

/// How an archive reaches what only the script layer understands. Any of these may leave by a Lua
/// error, so their callers hold no resource that the world does not own.
typedef struct mw_archive_scripts {
    /// A table of state, or none. `goal` is the id of the goal whose `self` it is, or NULL.
    void (*table)(void *user, mw_ref *table, const char *goal);
    /// A signal's value, or none.
    void (*value)(void *user, mw_ref *value);
    /// An mw_listing that was added at run time. One that is read belongs to the caller, and is
    /// NULL if its goal has been deleted.
    void *(*listing)(void *user, void *listing);
    /// Gives the `self` that has been read into an mw_slot its options and methods.
    void (*attach_self)(void *user, void *slot);
    /// The `frames` and `value` of an mw_task, whose node has `function`. With none, they are
    /// read and dropped.
    void (*task)(void *user, void *task, mw_ref function);
    void *user;
} mw_archive_scripts;

struct mw_state_archive {
    mw_archive io;
    mw_state *state;
    mw_archive_scripts scripts;
    bool code_has_changed; ///< It is being read under other code than it was written under.
    mw_body *body;         ///< The entity that is being archived, or NULL.
    bool is_one_entity;    ///< It holds only `body`, and not a world.
    mw_entity old_self;    ///< The handle that such an entity had, when it is read.

    mw_renumbering rosters[MW_ROSTERS];
    int kind_count;
    uint16_t kinds[MW_MAX_KINDS];
};

/// Whether what belongs to an entity belongs in the archive.
static inline bool mw_archive_covers(const mw_state_archive *archive, mw_entity entity)
{
    return !archive->is_one_entity || entity == archive->body->handle;
}

/// The names behind the numbers of kinds and of each roster. They come first. Read into an empty
/// state, each gets its old number.
void mw_archive_rosters(mw_state_archive *archive);

/// The same for block types, which only a whole world needs.
void mw_archive_block_types(mw_state_archive *archive);

/// A number in one of the state's rosters, or a set of them as bits. Hashes go by the names.
int mw_archive_enrolled(mw_state_archive *archive, const mw_roster *roster, int number);
uint64_t mw_archive_enrolled_set(mw_state_archive *archive, const mw_roster *roster, uint64_t bits);

mw_entity mw_archive_handle(mw_state_archive *archive, mw_entity entity);

/// A block type's number.
int mw_archive_block(mw_state_archive *archive, int type);

/// An mw_cell_box whose cells may be filled.
mw_codec mw_as_cells;

/// All of the state but its entities and queued effects.
extern const mw_record mw_state_record;
extern const mw_record mw_terrain_record, mw_region_record, mw_level_record;

/// All of `archive->body` but its handle, its kind, and what the layers above keep about it.
void mw_archive_body(mw_state_archive *archive);

#endif
