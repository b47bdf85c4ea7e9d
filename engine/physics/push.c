#include "physics/push.h"

#include "physics/caution.h"

enum {
    MOST_PARTNERS = 24, ///< For one mob, in one strip, or on one floor of it.
    FLOOR_CELLS = 2,
};

/// Travellers push with full strength once they overlap by this share of their widths.
#define FIRM 0.7
/// They are face to face if their headings differ by more than the angle with this cosine.
#define PASSING_COSINE (-0.3)

typedef struct pusher {
    mw_state *state;
    /// The numbers of the index's entries, by strip and then by floor. Empty until it is needed.
    mw_keyed_array *by_floor;
    double tallest; ///< Known once that has been filled.
} pusher;

// How far apart two mobs' feet are, along the axis of the ground on which that is farther.
MW_INLINE double ground_gap(const mw_index_entry *a, const mw_index_entry *b)
{
    return mw_max(fabs(b->position.x - a->position.x), fabs(b->position.z - a->position.z));
}

// Solid mobs block instead, and riders would push their mounts for ever.
static bool is_exempt(const mw_state *state, const mw_index_entry *entry)
{
    const mw_body *mob = mw_entities_at(&state->entities, entry->slot);
    return mob->flags & MW_ATTACHED || mob->kind->solid;
}

// A mob that has a footing takes only as much of a push as leaves it safe.
MW_INLINE void nudge(const mw_state *state, mw_body *mob, mw_vec3 push)
{
    const mw_rules *rules = &state->rules;
    if (mob->flags & (MW_ON_GROUND | MW_IN_FLUID) || mob->kind->flies) {
        mw_grip grip = {1, rules->movement.drag * rules->movement.slipperiness};
        if (state->terrain.odd_count)
            grip.drag = mw_max(grip.drag, mw_motion_grip(state, mob, 0).drag);
        push = mw_caution_limit(state, mob, grip, push);
    }
    mob->velocity.x += push.x;
    mob->velocity.z += push.z;
}

// The push between a traveller and a mob that it has no quarrel with. It grows as they sink into
// each other, so that they do not bounce. If two travellers meet face to face it is only sideways,
// so that they can squeeze past where there is no room to step aside.
static mw_vec3 jostle(mw_vec3 push, double sunk, const mw_body *a, const mw_body *b)
{
    if (a->team != b->team && a->target | b->target)
        return push;
    push = mw_scale(push, mw_min(sunk / FIRM, 1));
    if (~(a->flags & b->flags) & (MW_TRAVELLING | MW_WALKING) ||
        a->facing.x * b->facing.x + a->facing.z * b->facing.z >= PASSING_COSINE)
        return push;
    mw_vec2 way = mw_heading(a->facing.x - b->facing.x, a->facing.z - b->facing.z, a->facing);
    double across = push.x * way.z - push.z * way.x;
    return (mw_vec3){way.z * across, 0, -way.x * across};
}

static void push_apart(mw_state *state, const mw_index_entry *a, const mw_index_entry *b)
{
    const mw_rules *rules = &state->rules;
    if (MW_UNLIKELY(state->attached_count | mw_has_solids(state)) &&
        (is_exempt(state, a) || is_exempt(state, b)))
        return;
    mw_body *first = mw_entities_at(&state->entities, a->slot);
    mw_body *second = mw_entities_at(&state->entities, b->slot);
    mw_vec3 away = {b->position.x - a->position.x, 0, b->position.z - a->position.z};
    double offset = ground_gap(a, b), least = mw_max(rules->push.min_offset, MW_MIN_BODY_SIZE);
    if (MW_UNLIKELY(offset < least)) {
        mw_vec2 heading = mw_random_heading(&first->random);
        offset = least;
        away = (mw_vec3){heading.x * least, 0, heading.z * least};
    }
    if ((first->flags | second->flags) & MW_TRAVELLING)
        away = jostle(away, 1 - offset / ((double)a->half_width + b->half_width), first, second);
    double strength = rules->push.passes * rules->push.strength / mw_max(sqrt(offset), offset);
    if (a->pushable & b->pushes)
        nudge(state, first, mw_scale(away, -strength));
    if (b->pushable & a->pushes)
        nudge(state, second, mw_scale(away, strength));
}

MW_INLINE bool are_level(const mw_index_entry *a, const mw_index_entry *b)
{
    double rise = b->position.y - a->position.y;
    return (rise < a->height) & (-rise < b->height);
}

MW_INLINE bool overlap(const mw_index_entry *a, const mw_index_entry *b)
{
    bool level = are_level(a, b);
    return (ground_gap(a, b) < (double)a->half_width + b->half_width) & level;
}

// Stands for the floor that holds a height, in the strip of some entry.
static uint64_t floor_key(const mw_state *state, const mw_index_entry *entry, double y)
{
    int64_t row = mw_index_row(&state->index, entry->position.z);
    int64_t floor = mw_floor(y * state->terrain.cells_per_unit / FLOOR_CELLS);
    return (uint64_t)(row - INT32_MIN) << 32 | (uint64_t)(floor - INT32_MIN);
}

static void sort_by_floor(pusher *self)
{
    mw_state *state = self->state;
    const mw_index_list *list = &state->index.tiers[0];
    for (size_t i = 0; i < list->entries.count; i++) {
        const mw_index_entry *entry = &list->entries.items[i];
        uint64_t key = floor_key(state, entry, entry->position.y);
        mw_state_allocated(state, mw_keyed_push(state->memory, self->by_floor, key, i));
        self->tallest = mw_max(self->tallest, entry->height);
    }
    mw_sort(self->by_floor);
}

// Call it when a mob has been tested against a full run. If most of those were on other floors, as
// in a tower, the rest of the strip is searched on the mob's own floors.
MW_APART static void meet_beyond(pusher *self, const mw_index_entry *mob, const mw_index_entry *run,
                                 int32_t last_column)
{
    int level = 0;
    for (int i = 0; i < MOST_PARTNERS; i++)
        level += are_level(mob, &run[i]);
    if (2 * level > MOST_PARTNERS)
        return;
    mw_state *state = self->state;
    const mw_keyed_array *floors = self->by_floor;
    const mw_index_entry *entries = state->index.tiers[0].entries.items;
    if (floors->count == 0)
        sort_by_floor(self);
    uint64_t last_key = floor_key(state, run, mob->position.y + mob->height);
    for (uint64_t key = floor_key(state, run, mob->position.y - self->tallest); key <= last_key;
         key++) {
        size_t first = mw_keyed_seek(floors, key, (uint64_t)(run + MOST_PARTNERS - entries));
        for (size_t i = first; i < floors->count && i < first + MOST_PARTNERS; i++) {
            const mw_index_entry *other = &entries[floors->items[i].value];
            if (floors->items[i].key != key || other->column > last_column)
                break;
            state->stats.push_pairs++;
            if (overlap(mob, other))
                push_apart(state, mob, other);
        }
    }
}

// Tests a mob against a run of a strip, and returns how many it tested.
MW_INLINE size_t meet(pusher *self, const mw_index_entry *mob, const mw_index_entry *first,
                      const mw_index_entry *end, int32_t last_column)
{
    if (end - first > MOST_PARTNERS)
        end = first + MOST_PARTNERS;
    const mw_index_entry *other = first;
    for (; other < end && other->column <= last_column; other++)
        if (overlap(mob, other))
            push_apart(self->state, mob, other);
    if (MW_UNLIKELY(other - first == MOST_PARTNERS))
        meet_beyond(self, mob, first, last_column);
    return (size_t)(other - first);
}

// Each pair is met once: from the mob that comes first in the index.
static void meet_neighbours(pusher *self, const mw_index_entry *mob)
{
    mw_state *state = self->state;
    const mw_index *index = &state->index;
    const mw_index_list *list = &index->tiers[0];
    const mw_strip *strip = mw_index_strip(list, mw_index_row(index, mob->position.z));
    double reach = mob->half_width + index->max_half_width;
    int32_t last_column = mw_index_column(index, mob->position.x + reach);
    int32_t last_row = mw_index_row(index, mob->position.z + reach);
    size_t pairs = meet(self, mob, mob + 1, mw_index_strip_end(list, strip), last_column);
    for (strip++; strip->row <= last_row; strip++) {
        int32_t first_column = mw_index_column(index, mob->position.x - reach);
        pairs += meet(self, mob, mw_index_seek(list, strip, first_column),
                      mw_index_strip_end(list, strip), last_column);
    }
    state->stats.push_pairs += pairs;
}

// The plain path: it reads every later entry, and takes only their order from the index.
MW_COLD static void meet_all_later(pusher *self, const mw_index_entry *mob,
                                   const mw_index_entry *end)
{
    mw_state *state = self->state;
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
        if (tested == MOST_PARTNERS)
            meet_beyond(self, mob, other + 1 - MOST_PARTNERS,
                        mw_index_column(index, mob->position.x + reach));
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
    pusher self = {state, &state->found, 0};
    self.by_floor->count = 0;
    if (state->plain) {
        for (size_t i = 0; i < count; i++)
            meet_all_later(&self, &mobs[i], mobs + count);
        return;
    }
    for (size_t first = 0; first < count; first += 64) {
        uint64_t suspects = 0;
        for (size_t i = count - first < 64 ? count - first : 64; i-- > 0;)
            suspects = suspects << 1 | may_have_neighbours(index, &mobs[first + i]);
        MW_EACH_BIT (i, suspects)
            meet_neighbours(&self, &mobs[first + i]);
    }
}
