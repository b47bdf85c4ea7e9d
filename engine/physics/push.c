#include "physics/push.h"

enum { MOST_PARTNERS = 24 }; ///< For one mob, in one strip.

static void push_apart(const mw_rules *rules, const mw_index_entry *a, const mw_index_entry *b)
{
    double x = b->position.x - a->position.x, z = b->position.z - a->position.z;
    double offset = mw_max(fabs(x), fabs(z));
    if (offset < rules->push.min_offset || offset == 0)
        return;
    double strength = rules->push.passes * rules->push.strength / mw_max(sqrt(offset), offset);
    if (a->pushable) {
        a->body->velocity.x -= x * strength;
        a->body->velocity.z -= z * strength;
    }
    if (b->pushable) {
        b->body->velocity.x += x * strength;
        b->body->velocity.z += z * strength;
    }
}

// Tests a mob against a run of a strip, and returns how many it tested.
MW_INLINE size_t meet(const mw_rules *rules, const mw_index_entry *mob, const mw_index_entry *first,
                      const mw_index_entry *end, int32_t last_column)
{
    if (end - first > MOST_PARTNERS)
        end = first + MOST_PARTNERS;
    const mw_index_entry *other = first;
    for (; other < end && other->column <= last_column; other++) {
        mw_vec3 gap = mw_subtract(other->position, mob->position);
        double reach = (double)mob->half_width + other->half_width;
        if ((mw_max(fabs(gap.x), fabs(gap.z)) < reach) & (gap.y < mob->height) &
            (-gap.y < other->height))
            push_apart(rules, mob, other);
    }
    return (size_t)(other - first);
}

void mw_push_mobs(mw_state *state)
{
    const mw_rules *rules = &state->rules;
    const mw_index *index = &state->index;
    const mw_index_list *list = &index->all;
    if (rules->push.passes * rules->push.strength == 0 || list->entries.count == 0)
        return;
    // Each pair is met once: from the mob that comes first in the index.
    size_t pairs = 0;
    for (const mw_strip *strip = list->strips.items; strip->row != INT32_MAX; strip++) {
        const mw_index_entry *end = mw_index_strip_end(list, strip);
        for (const mw_index_entry *mob = &list->entries.items[strip->first]; mob < end; mob++) {
            double reach = mob->half_width + index->max_half_width;
            int32_t last_column = mw_index_column(index, mob->position.x + reach);
            int32_t last_row = mw_index_row(index, mob->position.z + reach);
            pairs += meet(rules, mob, mob + 1, end, last_column);
            for (const mw_strip *next = strip + 1; next->row <= last_row; next++) {
                int32_t first_column = mw_index_column(index, mob->position.x - reach);
                pairs += meet(rules, mob, mw_index_seek(list, next, first_column),
                              mw_index_strip_end(list, next), last_column);
            }
        }
    }
    state->stats.push_pairs += pairs;
}
