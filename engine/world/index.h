/// The spatial index of living mobs.
///
/// The ground is cut into strips along x, and mobs are sorted by strip and then by x. That needs no
/// bounds and no tuning, and is quick to build, as it is after each tick's movement. Mobs that
/// appear or change in between go in smaller lists, so that a query after each change seldom sorts
/// more than a few.
///
/// Strips know nothing of height, size or filters. Once searches have wasted as many steps on those
/// as a tree would cost, the list gets a tree (box_tree.h), which lasts until it is next sorted.
#ifndef MW_WORLD_INDEX_H
#define MW_WORLD_INDEX_H

#include "base/sort.h"
#include "world/box_tree.h"

enum {
    MW_TIERS = 6,
    MW_LAST_TIER = MW_TIERS - 1,
    MW_INDEX_PADDING = 4, ///< So many entries past the last may be read.
};

/// Enough of a mob to reject it without reading its body.
typedef struct mw_index_entry {
    mw_vec3 position;
    float half_width, height; ///< Rounded up.
    int32_t column;           ///< x, in the steps that it is sorted by.
    uint32_t slot : MW_SLOT_BITS, pushable : 1, pushes : 1, : 1, team : 8;
} mw_index_entry;

typedef struct mw_strip {
    int32_t row;
    uint32_t first; ///< Its first entry. It ends where the next strip begins.
} mw_strip;

typedef struct mw_index_list {
    MW_ARRAY(mw_index_entry) entries;
    MW_ARRAY(mw_strip) strips; ///< Those that hold anyone, and then one that marks the end.
    /// Each strip is cut into as many buckets of equal width, about one for each mob. These are
    /// their first entries, strip by strip, and then the end.
    MW_ARRAY(uint32_t) buckets;
    int32_t first_column, last_column;
    int width_log2, per_strip_log2; ///< Of a bucket in columns, and of the buckets.
    mw_box_tree trees[MW_TREE_ORDERS];
} mw_index_list;

typedef struct mw_index {
    /// The first has every mob as it was when the index was built. A latecomer goes in the last,
    /// and a tier that is full is merged into the one before. Only the entry in the tier that a
    /// mob's MW_TIER flags name is current.
    mw_index_list tiers[MW_TIERS];
    uint64_t filled_tiers;          ///< Those that have entries, as bits.
    MW_ARRAY(mw_entity) latecomers; ///< Those of the second tier, then the third, and so on.
    size_t first_latecomer[MW_TIERS];
    bool is_stale; ///< The last tier has yet to take in a change.
    double rows_per_unit, columns_per_unit, max_half_width, max_eye_height;
} mw_index;

/// Indexes every living mob that has joined. False if memory ran out, which leaves it empty.
bool mw_index_build(mw_index *index, mw_memory *memory, const mw_entities *entities,
                    double cell_size);

/// Notes that a mob has joined, or has changed its place, team or vulnerability. False if memory
/// ran out.
bool mw_index_update(mw_index *index, mw_memory *memory, mw_body *mob);

/// Takes in what mw_index_update has noted. While it is stale, call this before reading the lists.
bool mw_index_settle(mw_index *index, mw_memory *memory, const mw_entities *entities,
                     double cell_size);

/// Notes that a search of a list's strips took steps that a tree would have spared it, and makes
/// that tree when they have added up to its cost.
void mw_index_note_waste(mw_index_list *list, mw_memory *memory, const mw_entities *entities,
                         mw_tree_order order, size_t steps);

/// Gives back the room that it no longer needs.
void mw_index_trim(mw_index *index, mw_memory *memory);

void mw_index_free(mw_index *index, mw_memory *memory);

/// The MW_TIER flags of a tier's mobs. What is in no tier, as a projectile is, has none.
MW_INLINE uint32_t mw_index_tier_flags(int tier)
{
    return (uint32_t)(tier + 1) * MW_TIER_STEP;
}

/// A half width or a height, as an entry has it.
MW_INLINE float mw_index_size(double size)
{
    return (float)(size * (1 + 1e-6));
}

MW_INLINE int32_t mw_index_row(const mw_index *index, double z)
{
    return mw_floor(mw_clamp(z, -MW_MAX_COORDINATE, MW_MAX_COORDINATE) * index->rows_per_unit);
}

MW_INLINE int32_t mw_index_column(const mw_index *index, double x)
{
    return mw_floor(mw_clamp(x, -MW_MAX_COORDINATE, MW_MAX_COORDINATE) * index->columns_per_unit);
}

/// The first strip at or after a row, which may be the end marker. The list must not be empty.
MW_INLINE const mw_strip *mw_index_strip(const mw_index_list *list, int32_t row)
{
    const mw_strip *strip = list->strips.items;
    // In a well-filled world no row is empty, and a strip lies where its row says.
    size_t guess = (size_t)((int64_t)row - strip->row);
    if (guess < list->strips.count && strip[guess].row == row)
        return &strip[guess];
    for (size_t count = list->strips.count; count > 1; count -= count / 2)
        strip += count / 2 & -(size_t)(strip[count / 2 - 1].row < row);
    return strip;
}

/// `column` must lie within the list's.
MW_INLINE size_t mw_index_bucket(const mw_index_list *list, const mw_strip *strip, int32_t column)
{
    return ((size_t)(strip - list->strips.items) << list->per_strip_log2) +
           ((uint32_t)(column - list->first_column) >> list->width_log2);
}

/// The first entry of a strip at or after a column, which may be the strip's end.
MW_INLINE const mw_index_entry *mw_index_seek(const mw_index_list *list, const mw_strip *strip,
                                              int32_t column)
{
    int32_t within = column < list->first_column ? list->first_column : column;
    within = within > list->last_column ? list->last_column : within;
    const uint32_t *bucket = &list->buckets.items[mw_index_bucket(list, strip, within)];
    const mw_index_entry *entry = &list->entries.items[bucket[0]];
    size_t count = bucket[1] - bucket[0] + 1, before = 0;
    for (; MW_UNLIKELY(count > MW_INDEX_PADDING + 1); count -= count / 2)
        entry += count / 2 & -(size_t)(entry[count / 2 - 1].column < column);
    // The last few are compared all at once, with no branch to guess.
    for (size_t i = 0; i < MW_INDEX_PADDING; i++)
        before += (i + 1 < count) & (entry[i].column < column);
    return entry + before;
}

MW_INLINE const mw_index_entry *mw_index_strip_end(const mw_index_list *list, const mw_strip *strip)
{
    return &list->entries.items[strip[1].first];
}

#endif
