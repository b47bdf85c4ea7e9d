#include "world/query.h"

/// A tree costs about as much to build as this many searches of a throng do without one.
enum { SEARCHES_BEFORE_TREE = 32 };

typedef struct mob_search {
    mw_state *state;
    const mw_filter *filter;
    mw_index_list *list;
    uint32_t wanted_flags; ///< Tells an entry that is current from one that has been superseded.
    mw_vec3 point;
    double reach_squared;
    mw_box box;
    mw_body *best;
} mob_search;

typedef void list_searcher(mob_search *search);
typedef bool entry_test(const mob_search *search, const mw_index_entry *entry);

MW_INLINE mw_body *body_of(const mob_search *search, const mw_index_entry *entry)
{
    return mw_entities_at(&search->state->entities, entry->slot);
}

static bool is_of_listed_kind(const mw_filter *filter, const mw_body *mob)
{
    for (int i = 0; i < filter->kind_count; i++)
        if (filter->kinds[i] == mw_handle_kind(mob->handle))
            return true;
    return filter->kind_count == 0;
}

// The tests that need the body, which is likely not in the cache: they come last.
static bool accepts(const mob_search *search, const mw_body *mob)
{
    const mw_filter *filter = search->filter;
    return mob != filter->asker && mob != filter->except &&
           (mob->flags & (MW_ALIVE | MW_JOINED | MW_TIER)) == search->wanted_flags &&
           !(filter->vulnerable_only && mob->flags & MW_INVULNERABLE) &&
           is_of_listed_kind(filter, mob) &&
           (!filter->test || filter->test(search->state, filter->asker, mob));
}

MW_INLINE void search_lists(mob_search *search, list_searcher *search_list)
{
    mw_state *state = search->state;
    mw_index *index = &state->index;
    if (index->is_stale)
        mw_state_allocated(
            state, mw_index_settle(index, state->memory, &state->entities, state->rules.cell_size));
    for (int tier = 0; tier < MW_TIERS; tier++) {
        bool is_rare = tier == 0 && !(search->filter->teams & index->common_teams);
        search->list = is_rare ? &index->rare : &index->tiers[tier];
        search->wanted_flags = MW_ALIVE | MW_JOINED | mw_index_tier_flags(tier);
        if (search->list->entries.count)
            search_list(search);
    }
}

MW_INLINE bool loses_tie(const mob_search *search, double squared, const mw_entity *handle)
{
    return search->best && squared == search->reach_squared && search->best->handle < *handle;
}

// Weighs an entry against the nearest so far.
MW_INLINE void weigh(mob_search *search, const mw_index_entry *entry)
{
    double squared = mw_distance_squared(entry->position, search->point);
    if (!((squared <= search->reach_squared) & (search->filter->teams >> entry->team)))
        return;
    mw_body *mob = body_of(search, entry);
    if (!loses_tie(search, squared, &mob->handle) && accepts(search, mob)) {
        search->best = mob;
        search->reach_squared = squared;
    }
}

// Returns false if the entry is too far along x for any beyond it in the strip to be nearer.
MW_INLINE bool weigh_in_strip(mob_search *search, const mw_index_entry *entry,
                              double row_gap_squared, double column_width)
{
    double gap = mw_max(fabs(entry->position.x - search->point.x) - column_width, 0);
    if (gap * gap + row_gap_squared > search->reach_squared)
        return false;
    weigh(search, entry);
    return true;
}

// Returns false if the strip, and so every one beyond it, is too far.
static bool find_nearest_in_strip(mob_search *search, const mw_strip *strip)
{
    const mw_index *index = &search->state->index;
    double row_width = 1 / index->rows_per_unit, column_width = 1 / index->columns_per_unit;
    double gap =
        mw_max(fabs((strip->row + 0.5) * row_width - search->point.z) - row_width * 0.501, 0);
    if (gap * gap > search->reach_squared)
        return false;
    const mw_index_entry *first = &search->list->entries.items[strip->first];
    const mw_index_entry *end = mw_index_strip_end(search->list, strip);
    const mw_index_entry *middle =
        mw_index_seek(search->list, strip, mw_index_column(index, search->point.x));
    for (const mw_index_entry *entry = middle; entry < end; entry++)
        if (!weigh_in_strip(search, entry, gap * gap, column_width))
            break;
    for (const mw_index_entry *entry = middle; entry > first; entry--)
        if (!weigh_in_strip(search, entry - 1, gap * gap, column_width))
            break;
    return true;
}

// Works outward from the point, so that an early find rules out most of the rest.
static void find_nearest_in_strips(mob_search *search)
{
    const mw_strip *first = search->list->strips.items;
    const mw_strip *end = first + search->list->strips.count - 1;
    const mw_strip *above =
        mw_index_strip(search->list, mw_index_row(&search->state->index, search->point.z));
    const mw_strip *below = above;
    while (above < end || below > first) {
        if (above < end)
            above = find_nearest_in_strip(search, above) ? above + 1 : end;
        if (below > first)
            below = find_nearest_in_strip(search, below - 1) ? below - 1 : first;
    }
}

MW_INLINE double gap_squared(const mob_search *search, const mw_box_node *node)
{
    return mw_distance_squared(mw_box_clamp(node->feet, search->point), search->point);
}

// `squared` is the node's distance, squared.
static void find_nearest_in_node(mob_search *search, size_t number, double squared)
{
    const mw_box_tree *tree = &search->list->tree;
    const mw_box_node *nodes = tree->nodes.items;
    if (squared > search->reach_squared || !(nodes[number].teams & search->filter->teams) ||
        loses_tie(search, squared, &nodes[number].eldest))
        return;
    size_t leaves = tree->nodes.count / 2;
    if (number >= leaves) {
        size_t first = (number - leaves) * MW_LEAF_SIZE;
        for (size_t i = first; i < first + MW_LEAF_SIZE && i < tree->order.count; i++)
            weigh(search, &search->list->entries.items[tree->order.items[i].value]);
        return;
    }
    const mw_box_node *children = &nodes[2 * number];
    double gaps[2] = {gap_squared(search, &children[0]), gap_squared(search, &children[1])};
    size_t likelier =
        gaps[0] == gaps[1] ? children[1].eldest < children[0].eldest : gaps[1] < gaps[0];
    find_nearest_in_node(search, 2 * number + likelier, gaps[likelier]);
    find_nearest_in_node(search, 2 * number + !likelier, gaps[!likelier]);
}

static void find_nearest(mob_search *search)
{
    mw_index_list *list = search->list;
    if (MW_UNLIKELY(++list->searches == SEARCHES_BEFORE_TREE))
        mw_index_plant_tree(list, search->state->memory, &search->state->entities);
    if (MW_UNLIKELY(list->tree.nodes.count))
        find_nearest_in_node(search, 1, 0);
    else
        find_nearest_in_strips(search);
}

mw_body *mw_query_nearest(mw_state *state, mw_vec3 point, double radius, const mw_filter *filter)
{
    mob_search search = {
        .state = state, .filter = filter, .point = point, .reach_squared = radius * radius};
    search_lists(&search, find_nearest);
    return search.best;
}

// Adds to `found`, keyed by handle, the mobs with their feet over `area` that pass a test.
MW_INLINE void collect(mob_search *search, mw_box area, entry_test *test)
{
    mw_state *state = search->state;
    const mw_index *index = &state->index;
    int32_t last_row = mw_index_row(index, area.max.z);
    int32_t first_column = mw_index_column(index, area.min.x);
    int32_t last_column = mw_index_column(index, area.max.x);
    for (const mw_strip *strip = mw_index_strip(search->list, mw_index_row(index, area.min.z));
         strip->row <= last_row; strip++) {
        const mw_index_entry *end = mw_index_strip_end(search->list, strip);
        for (const mw_index_entry *entry = mw_index_seek(search->list, strip, first_column);
             entry < end && entry->column <= last_column; entry++) {
            if (search->filter->teams & MW_BIT(entry->team) && test(search, entry) &&
                accepts(search, body_of(search, entry))) {
                mw_entity handle = body_of(search, entry)->handle;
                mw_state_allocated(state,
                                   mw_keyed_push(state->memory, &state->found, handle, handle));
            }
        }
    }
}

static bool is_in_radius(const mob_search *search, const mw_index_entry *entry)
{
    return mw_distance_squared(entry->position, search->point) <= search->reach_squared;
}

static void collect_in_radius(mob_search *search)
{
    collect(search, search->box, is_in_radius);
}

static bool is_in_box(const mob_search *search, const mw_index_entry *entry)
{
    return mw_box_overlaps(mw_box_standing(entry->position, entry->half_width, entry->height),
                           search->box) &&
           body_of(search, entry)->flags & MW_ALIVE &&
           mw_box_overlaps(mw_body_box(body_of(search, entry)), search->box);
}

static void collect_in_box(mob_search *search)
{
    collect(search, mw_box_grow(search->box, search->state->index.max_half_width), is_in_box);
}

void mw_query_radius(mw_state *state, mw_vec3 point, double radius, const mw_filter *filter)
{
    mob_search search = {.state = state,
                         .filter = filter,
                         .point = point,
                         .reach_squared = radius * radius,
                         .box = mw_box_grow((mw_box){point, point}, radius)};
    state->found.count = 0;
    search_lists(&search, collect_in_radius);
    mw_sort(&state->found);
    for (size_t i = 0; i < state->found.count; i++) {
        mw_keyed *item = &state->found.items[i];
        const mw_body *mob = mw_entities_at(&state->entities, mw_handle_slot(item->value));
        item->key = mw_sort_key(mw_distance_squared(mob->position, point));
    }
    mw_sort(&state->found);
}

void mw_query_box(mw_state *state, mw_box box, const mw_filter *filter)
{
    mob_search search = {.state = state, .filter = filter, .box = box};
    state->found.count = 0;
    search_lists(&search, collect_in_box);
    mw_sort(&state->found);
}
