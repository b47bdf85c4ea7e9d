#include "physics/push.h"

enum { MOST_PARTNERS = 24 }; ///< For one mob, in one strip.

// How far apart two mobs' feet are, along the axis of the ground on which that is farther.
MW_INLINE double ground_gap(const mw_index_entry *a, const mw_index_entry *b)
{
    return mw_max(fabs(b->position.x - a->position.x), fabs(b->position.z - a->position.z));
}

static void push_apart(mw_state *state, const mw_index_entry *a, const mw_index_entry *b)
{
    const mw_rules *rules = &state->rules;
    double x = b->position.x - a->position.x, z = b->position.z - a->position.z;
    double offset = ground_gap(a, b);
    if (offset < rules->push.min_offset || offset == 0)
        return;
    double strength = rules->push.passes * rules->push.strength / mw_max(sqrt(offset), offset);
    if (a->pushable) {
        mw_vec3 *velocity = &mw_entities_at(&state->entities, a->slot)->velocity;
        velocity->x -= x * strength;
        velocity->z -= z * strength;
    }
    if (b->pushable) {
        mw_vec3 *velocity = &mw_entities_at(&state->entities, b->slot)->velocity;
        velocity->x += x * strength;
        velocity->z += z * strength;
    }
}

MW_INLINE bool overlap(const mw_index_entry *a, const mw_index_entry *b)
{
    double rise = b->position.y - a->position.y, reach = (double)a->half_width + b->half_width;
    return (ground_gap(a, b) < reach) & (rise < a->height) & (-rise < b->height);
}

// Tests a mob against a run of a strip, and returns how many it tested.
MW_INLINE size_t meet(mw_state *state, const mw_index_entry *mob, const mw_index_entry *first,
                      const mw_index_entry *end, int32_t last_column)
{
    if (end - first > MOST_PARTNERS)
        end = first + MOST_PARTNERS;
    const mw_index_entry *other = first;
    for (; other < end && other->column <= last_column; other++)
        if (overlap(mob, other))
            push_apart(state, mob, other);
    return (size_t)(other - first);
}

// Each pair is met once: from the mob that comes first in the index.
static void meet_neighbours(mw_state *state, const mw_index_entry *mob)
{
    const mw_index *index = &state->index;
    const mw_index_list *list = &index->tiers[0];
    const mw_strip *strip = mw_index_strip(list, mw_index_row(index, mob->position.z));
    double reach = mob->half_width + index->max_half_width;
    int32_t last_column = mw_index_column(index, mob->position.x + reach);
    int32_t last_row = mw_index_row(index, mob->position.z + reach);
    size_t pairs = meet(state, mob, mob + 1, mw_index_strip_end(list, strip), last_column);
    for (strip++; strip->row <= last_row; strip++) {
        int32_t first_column = mw_index_column(index, mob->position.x - reach);
        pairs += meet(state, mob, mw_index_seek(list, strip, first_column),
                      mw_index_strip_end(list, strip), last_column);
    }
    state->stats.push_pairs += pairs;
}

// The plain path: it reads every later entry, and takes only their order from the index.
MW_COLD static void meet_all_later(mw_state *state, const mw_index_entry *mob,
                                   const mw_index_entry *end)
{
    const mw_index *index = &state->index;
    double reach = mob->half_width + index->max_half_width;
    int32_t row = mw_index_row(index, mob->position.z), tested = 0;
    for (const mw_index_entry *other = mob + 1; other < end; other++) {
        if (mw_index_row(index, other->position.z) != row) {
            row = mw_index_row(index, other->position.z);
            tested = 0;
        }
        if (row > mw_index_row(index, mob->position.z + reach))
            return;
        if (other->column < mw_index_column(index, mob->position.x - reach) ||
            other->column > mw_index_column(index, mob->position.x + reach) ||
            ++tested > MOST_PARTNERS)
            continue;
        state->stats.push_pairs++;
        if (overlap(mob, other))
            push_apart(state, mob, other);
    }
}

// Rules most mobs out with no branch: the next two entries are too far, the one after them ends
// the search of this strip, and the next strip is out of reach.
MW_INLINE bool may_have_neighbours(const mw_index *index, const mw_index_entry *mob)
{
    _Static_assert(MW_INDEX_PADDING >= 3, "it reads three entries ahead");
    double reach = mob->half_width + index->max_half_width * 1.001, z = mob->position.z;
    double columns = (fabs(mob[3].position.x - mob->position.x) - reach) * index->columns_per_unit;
    bool is_near = mw_min(ground_gap(mob, &mob[1]), ground_gap(mob, &mob[2])) < reach;
    bool is_at_edge = mw_floor((z + reach) * index->rows_per_unit) > z * index->rows_per_unit;
    return is_near | is_at_edge | (columns < 1.001);
}

void mw_push_mobs(mw_state *state)
{
    const mw_index *index = &state->index;
    const mw_index_entry *mobs = index->tiers[0].entries.items;
    size_t count = index->tiers[0].entries.count;
    if (state->rules.push.passes * state->rules.push.strength == 0)
        return;
    if (state->plain) {
        for (size_t i = 0; i < count; i++)
            meet_all_later(state, &mobs[i], mobs + count);
        return;
    }
    for (size_t first = 0; first < count; first += 64) {
        uint64_t suspects = 0;
        for (size_t i = count - first < 64 ? count - first : 64; i-- > 0;)
            suspects = suspects << 1 | may_have_neighbours(index, &mobs[first + i]);
        MW_EACH_BIT (i, suspects)
            meet_neighbours(state, &mobs[first + i]);
    }
}
