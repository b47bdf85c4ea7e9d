/// State described once.
///
/// Each struct that holds simulation state has a table with a row for every member. Saving, reading
/// and hashing all walk that table. A row names the member, then how it is stored, then any limits:
///
///     {MW_MEMBER(mw_body, health), mw_as_number, .max = MW_ANY_SIZE},
///     {MW_MEMBER(mw_body, cache), mw_as_cache},
///
/// A member with no row fails the test `engine.members`. Rows are stored in order, so a new one
/// says `.since` which version of the format has it, and is zero after an older file is read.
#ifndef MW_WORLD_MEMBERS_H
#define MW_WORLD_MEMBERS_H

#include "base/archive.h"

typedef struct mw_state_archive mw_state_archive;
typedef struct mw_member mw_member;

/// Writes, hashes or reads one member of the struct at `holder`.
typedef void mw_codec(mw_state_archive *archive, const mw_member *member, void *holder);

/// The table of one struct.
typedef struct mw_record {
    size_t size;
    const mw_member *members;
    size_t member_count;
} mw_record;

struct mw_member {
    const char *name;
    size_t offset, size;
    mw_codec *codec;
    double min, max;     ///< A file with a value outside these is refused.
    const mw_record *of; ///< The table of a struct that it holds.
    /// Whether it has any meaning just now, by the rows before it. NULL if it always has.
    bool (*when)(const void *holder);
    int since;        ///< The first version of the format that stores it.
    int hashed_since; ///< The first whose hash covers it, if that is a later one.
};

/// For `hashed_since`: only a host or a reload reads it, and no tick does.
enum { MW_NEVER_HASHED = INT32_MAX };

#define MW_MEMBER(type, member)                        \
    .name = #member, .offset = offsetof(type, member), \
    .size = sizeof(((type *)0)->member) /* NOLINT(bugprone-sizeof-expression) */

/// For a member that has no size or no address, and so needs a codec of its own: a bit-field, or an
/// array of no fixed length.
#define MW_UNSIZED_MEMBER(type, member) .name = #member, .size = 0

#define MW_RECORD(type, members)                 \
    {                                            \
        sizeof(type), members, MW_COUNT(members) \
    }

/// For the table of a struct that is stored by hand, so that a new member cannot be forgotten
/// there.
#define MW_CHECK_ONLY(members) const mw_member *const mw_##members = (members)

MW_INLINE void *mw_member_in(const mw_member *member, void *holder)
{
    return (char *)holder + member->offset;
}

/// Writes, hashes or reads a struct by its table.
void mw_archive_record(mw_state_archive *archive, const mw_record *record, void *holder);

/// The same, but only the rows that are named, with spaces between, and in that order.
void mw_archive_named(mw_state_archive *archive, const mw_record *record, void *holder,
                      const char *names);

// What is not stored.

/// It is worked out from the rest, and no result may depend on whether it has been.
mw_codec mw_as_cache;
/// It means nothing to the simulation between ticks.
mw_codec mw_as_scratch;
/// It comes from the scripts' definitions or from the host, and is given again on a restore.
mw_codec mw_as_given;

/// It is stored, but with another member or by the table's caller. The row says where.
mw_codec mw_as_stored_elsewhere;

// What is.

mw_codec mw_as_bool;
/// An integer or an enum of any size, from `min` to `max`.
mw_codec mw_as_integer;
/// An array of ints.
mw_codec mw_as_integers;
/// An unsigned integer of any size and value.
mw_codec mw_as_bits;
/// A double or a float, from `min` to `max`.
mw_codec mw_as_number;
/// A vector or a box, with no component farther than `max` from zero.
mw_codec mw_as_vector;
/// A tick, stored as its distance from now, so that an entity's timers stand still while it is
/// away.
mw_codec mw_as_tick;
mw_codec mw_as_entity;
/// An interned name, or NULL.
mw_codec mw_as_name;
mw_codec mw_as_required_name;
/// Text from mw_text_set, or NULL.
mw_codec mw_as_text;
/// Text in an array of chars.
mw_codec mw_as_chars;
/// A struct, or an array of them.
mw_codec mw_as_record;
/// An MW_ARRAY of at most `max` structs.
mw_codec mw_as_list;

extern const mw_record mw_random_record, mw_arc_record;

/// Heaps whose values are entities, or plain numbers.
extern const mw_record mw_entity_heap_record, mw_number_heap_record;

#endif
