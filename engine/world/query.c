// There are three ways to search, and they find the same: along a list's strips, which is the
// quickest for ordinary questions; down its tree, once strips have proved wasteful; and in plain
// mode, through every mob.
#include "world/query.h"

/// A search of the strips may take so many steps, and so many more for each mob that it finds,
/// before the rest count as waste. A search of a tree costs about as much.
enum { FAIR_STEPS = 96, FAIR_STEPS_FOR_A_FIND = 8 };

/// Far more than rounding can move anything within the world.
#define SLACK 1e-5

/// FEW_IN_BOX is IN_BOX, but it stops once it has found more than `most`.
typedef enum search_type { NEAREST, IN_RADIUS, IN_BOX, FEW_IN_BOX } search_type;

typedef struct mob_search {
    mw_state *state;
    const mw_filter *filter;
    mw_vec3 point;         ///< Unless it is IN_BOX.
    double reach_squared;  ///< From the point. For the NEAREST, it shrinks to the best so far.
    mw_box box;            ///< Unless it is for the NEAREST.
    const mw_sweep *sweep; ///< May narrow one that is IN_BOX.
    mw_body *best;
    size_t most;
    const mw_index_list *list;
    uint32_t wanted_flags; ///< Tells an entry that is current from one that has been superseded.
    size_t steps;          ///< Strips, nodes and entries looked at in this list.
} mob_search;

MW_INLINE bool has_too_many(const mob_search *search, search_type type)
{
    return type == FEW_IN_BOX && search->state->found.count > search->most;
}

// Judging one mob.

static bool lists_kind_between(const mw_filter *filter, int first, int last)
{
    for (int i = 0; i < filter->kind_count; i++)
        if (filter->kinds[i] >= first && filter->kinds[i] <= last)
            return true;
    return filter->kind_count == 0;
}

static bool passes_cones(const mw_rules *rules, const mw_filter *filter, const mw_body *mob)
{
    double height = mob->kind->projectile ? 0 : mob->kind->height;
    if (filter->in_cone && !mw_cone_meets(&filter->cone, mob->position, height))
        return false;
    if (!filter->watching)
        return true;
    mw_cone cone = mw_cone_of(rules, mob, filter->watching_cosine);
    return mw_cone_meets(&cone, filter->asker->position, filter->asker->kind->height);
}

// All of the filter but its teams.
MW_INLINE bool accepts(const mob_search *search, const mw_body *mob)
{
    const mw_filter *filter = search->filter;
    int kind = mw_handle_kind(mob->handle);
    return mob != filter->asker && mob != filter->except &&
           !(filter->vulnerable_only && mob->flags & MW_INVULNERABLE) &&
           lists_kind_between(filter, kind, kind) &&
           (!(filter->in_cone | filter->watching) ||
            passes_cones(&search->state->rules, filter, mob)) &&
           (!filter->sees || filter->sees(search->state, filter->asker, mob));
}

bool mw_filter_accepts(mw_state *state, const mw_filter *filter, const mw_body *mob)
{
    return filter->teams & MW_BIT(mob->team) &&
           accepts(&(mob_search){.state = state, .filter = filter}, mob);
}

MW_INLINE bool loses_tie(const mob_search *search, double squared, mw_entity handle)
{
    return search->best && squared == search->reach_squared && search->best->handle < handle;
}

// Takes a living mob of a wanted team, if it is wanted in every other way.
MW_INLINE void judge_body(mob_search *search, search_type type, mw_body *mob)
{
    mw_state *state = search->state;
    double squared = mw_distance_squared(mob->position, search->point);
    if (type >= IN_BOX ? !mw_box_overlaps(mw_body_box(mob), search->box)
                       : squared > search->reach_squared || loses_tie(search, squared, mob->handle))
        return;
    if (!accepts(search, mob))
        return;
    if (type == NEAREST) {
        search->best = mob;
        search->reach_squared = squared;
    } else {
        mw_state_allocated(state,
                           mw_keyed_push(state->memory, &state->found, mob->handle, mob->handle));
    }
}

// A line misses a box if it passes to one side of it, as seen along some axis.
static bool is_clear_of(const mw_sweep *sweep, mw_box box)
{
    box = mw_box_grow(box, sweep->margin + SLACK);
    mw_vec3 half = mw_scale(mw_subtract(box.max, box.min), 0.5), way = sweep->direction;
    mw_vec3 gap = mw_subtract(mw_add(box.min, half), sweep->origin);
    return fabs(gap.x * way.z - gap.z * way.x) > half.x * fabs(way.z) + half.z * fabs(way.x) ||
           fabs(gap.x * way.y - gap.y * way.x) > half.x * fabs(way.y) + half.y * fabs(way.x) ||
           fabs(gap.y * way.z - gap.z * way.y) > half.y * fabs(way.z) + half.z * fabs(way.y);
}

MW_INLINE bool meets_box(const mob_search *search, mw_box box)
{
    return mw_box_overlaps(box, search->box) && !(search->sweep && is_clear_of(search->sweep, box));
}

// An entry is judged before its body, which is likely not in the processor's cache. Returns false
// if it turns out to be out of date.
MW_INLINE bool judge_entry(mob_search *search, search_type type, const mw_index_entry *entry)
{
    bool is_there =
        type >= IN_BOX
            ? meets_box(search, mw_box_standing(entry->position, entry->half_width, entry->height))
            : mw_distance_squared(entry->position, search->point) <= search->reach_squared;
    if (!(is_there & (search->filter->teams >> entry->team)))
        return true;
    mw_body *mob = mw_entities_at(&search->state->entities, entry->slot);
    if ((mob->flags & (MW_ALIVE | MW_TIER)) != search->wanted_flags)
        return false;
    judge_body(search, type, mob);
    return true;
}

// Searching strips.

// Returns false if the entry is too far along x for any beyond it in the strip to be nearer.
MW_INLINE bool judge_in_strip(mob_search *search, const mw_index_entry *entry,
                              double row_gap_squared, double column_width)
{
    double gap = mw_max(fabs(entry->position.x - search->point.x) - column_width, 0);
    if (gap * gap + row_gap_squared > search->reach_squared)
        return false;
    judge_entry(search, NEAREST, entry);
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
    const mw_index_entry *right =
        mw_index_seek(search->list, strip, mw_index_column(index, search->point.x));
    const mw_index_entry *left = right;
    while (right < end && judge_in_strip(search, right, gap * gap, column_width))
        right++;
    while (left > first && judge_in_strip(search, left - 1, gap * gap, column_width))
        left--;
    search->steps += (size_t)(right - left) + 1;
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

MW_INLINE void collect_in_strips(mob_search *search, search_type type)
{
    const mw_index *index = &search->state->index;
    const mw_index_list *list = search->list;
    mw_box area = mw_box_grow(search->box, (type >= IN_BOX ? index->max_half_width : 0) + SLACK);
    int32_t last_row = mw_index_row(index, area.max.z);
    int32_t first_column = mw_index_column(index, area.min.x);
    int32_t last_column = mw_index_column(index, area.max.x);
    for (const mw_strip *strip = mw_index_strip(list, mw_index_row(index, area.min.z));
         strip->row <= last_row; strip++) {
        const mw_index_entry *first = mw_index_seek(list, strip, first_column), *entry = first;
        for (const mw_index_entry *end = mw_index_strip_end(list, strip);
             entry < end && entry->column <= last_column && !has_too_many(search, type); entry++)
            judge_entry(search, type, entry);
        search->steps += (size_t)(entry - first) + 1;
    }
}

// Searching a tree.

MW_INLINE bool may_match(const mw_filter *filter, const mw_summary *mobs)
{
    return filter->teams & (filter->vulnerable_only ? mobs->vulnerable_teams : mobs->teams) &&
           lists_kind_between(filter, mobs->first_kind, mobs->last_kind);
}

MW_INLINE double gap_squared(const mob_search *search, const mw_summary *mobs)
{
    return mw_distance_squared(mw_box_clamp(mobs->feet, search->point), search->point);
}

MW_INLINE bool is_within_reach(const mob_search *search, search_type type, const mw_summary *mobs)
{
    if (type >= IN_BOX)
        return meets_box(search, mw_summary_box(mobs));
    double squared = gap_squared(search, mobs);
    return squared <= search->reach_squared && !loses_tie(search, squared, mobs->eldest);
}

// Entries that are out of date are dropped, so that no later search pays for them.
static void search_leaf(mob_search *search, search_type type, mw_box_tree *tree,
                        const mw_box_node *leaf)
{
    search->steps += leaf->count;
    for (uint32_t item = leaf->first + leaf->count; item-- > leaf->first;)
        if (!judge_entry(search, type, &tree->entries[tree->items.items[item].entry]))
            mw_box_tree_drop(tree, item);
}

// Whether the second of two nodes is the likelier to hold the nearest.
MW_INLINE bool is_second_likelier(const mob_search *search, const mw_box_node *pair)
{
    double first = gap_squared(search, &pair[0].mobs), second = gap_squared(search, &pair[1].mobs);
    return first == second ? pair[1].mobs.eldest < pair[0].mobs.eldest : second < first;
}

// The node must be one that may match.
static void search_node(mob_search *search, search_type type, mw_box_tree *tree, uint32_t number)
{
    while (!has_too_many(search, type) &&
           is_within_reach(search, type, &tree->nodes.items[number].mobs)) {
        uint32_t child = mw_box_tree_open(tree, search->state->memory, number);
        if (!child) {
            search_leaf(search, type, tree, &tree->nodes.items[number]);
            return;
        }
        search->steps += 2;
        const mw_box_node *pair = &tree->nodes.items[child];
        bool first = may_match(search->filter, &pair[0].mobs);
        bool second = may_match(search->filter, &pair[1].mobs);
        if (!first && !second)
            return;
        number = child + second;
        if (first && second) {
            bool sooner = type == NEAREST && is_second_likelier(search, pair);
            search_node(search, type, tree, child + sooner);
            number = child + !sooner;
        }
    }
}

// Choosing the way.

MW_INLINE void search_list(mob_search *search, search_type type, mw_index_list *list)
{
    mw_state *state = search->state;
    mw_tree_order order = search->filter->kind_count ? MW_BY_KIND : MW_BY_PLACE;
    mw_box_tree *tree = &list->trees[order];
    search->list = list;
    search->steps = 0;
    if (MW_UNLIKELY(tree->nodes.count)) {
        if (may_match(search->filter, &tree->nodes.items->mobs))
            search_node(search, type, tree, 0);
    } else {
        if (type == NEAREST)
            find_nearest_in_strips(search);
        else
            collect_in_strips(search, type);
        size_t fair =
            FAIR_STEPS + (type == NEAREST ? 0 : FAIR_STEPS_FOR_A_FIND * state->found.count);
        if (MW_UNLIKELY(search->steps > fair))
            mw_index_note_waste(list, state->memory, &state->entities, order, search->steps - fair);
    }
    state->stats.query_steps += search->steps;
}

MW_COLD static void search_every_mob(mob_search *search, search_type type)
{
    MW_EACH_MOB (mob, &search->state->entities)
        if (mob->flags & MW_ALIVE && search->filter->teams & MW_BIT(mob->team))
            judge_body(search, type, mob);
    search->state->stats.query_steps += search->state->entities.mob_count;
}

// No mob that is farther than this from the search's point can be seen by the asker.
static double sight_radius(const mob_search *search)
{
    const mw_state *state = search->state;
    return sqrt(mw_distance_squared(mw_body_eyes(search->filter->asker), search->point)) +
           state->rules.look.sight_range + state->index.max_eye_height + SLACK;
}

// Sets `best`, or else adds to `found`, keyed by handle.
MW_INLINE void run_search(mob_search *search, search_type type, double radius)
{
    mw_state *state = search->state;
    mw_index *index = &state->index;
    search->reach_squared = radius * radius;
    if (MW_UNLIKELY(!search->filter->teams))
        return;
    if (MW_UNLIKELY(state->plain)) {
        search_every_mob(search, type);
        return;
    }
    if (index->is_stale)
        mw_state_allocated(
            state, mw_index_settle(index, state->memory, &state->entities, state->rules.cell_size));
    if (type < IN_BOX && search->filter->sees) {
        radius = mw_min(radius, sight_radius(search));
        search->reach_squared = radius * radius;
    }
    if (type == IN_RADIUS)
        search->box = mw_box_grow((mw_box){search->point, search->point}, radius);
    MW_EACH_BIT (tier, index->filled_tiers) {
        search->wanted_flags = MW_ALIVE | mw_index_tier_flags((int)tier);
        search_list(search, type, &index->tiers[tier]);
    }
}

// Searching for projectiles.

// To a filter, a shot is vulnerable if a blow can bat it back.
static bool wants_shot(const mob_search *search, const mw_body *shot)
{
    return search->filter->shot_teams & MW_BIT(shot->team) &&
           (shot->kind->flight.battable || !search->filter->vulnerable_only);
}

static void judge_shot_as_nearest(void *search, mw_body *shot)
{
    if (wants_shot(search, shot))
        judge_body(search, NEAREST, shot);
}

static void judge_shot_in_radius(void *search, mw_body *shot)
{
    if (wants_shot(search, shot))
        judge_body(search, IN_RADIUS, shot);
}

static void judge_shot_in_box(void *context, mw_body *shot)
{
    const mob_search *search = context;
    if (mw_box_overlaps(mw_entity_box(shot), search->box))
        judge_shot_in_radius(context, shot);
}

static void search_shots(mob_search *search, mw_box area, mw_shot_visitor *judge)
{
    mw_state *state = search->state;
    mw_shot_index *index = &state->shot_index;
    if (!state->plain &&
        mw_shot_index_prepare(index, state->memory, &state->entities, state->rules.cell_size)) {
        state->stats.query_steps +=
            mw_shot_index_visit(index, &state->entities, area, judge, search);
        return;
    }
    MW_EACH_PROJECTILE (shot, &state->entities)
        if (shot->flags & MW_ALIVE)
            judge(search, shot);
    state->stats.query_steps += state->entities.projectile_count;
}

static mw_box around(mw_vec3 point, double radius)
{
    return mw_box_grow((mw_box){point, point}, radius);
}

// Looks ever farther, until nothing beyond could be nearer than the best.
MW_APART static void find_nearest_shot(mob_search *search)
{
    double radius = search->state->rules.cell_size;
    do {
        radius *= 4;
        search_shots(search, around(search->point, mw_min(radius, sqrt(search->reach_squared))),
                     judge_shot_as_nearest);
    } while (radius * radius < search->reach_squared &&
             radius < MW_MAX_COORDINATE + sqrt(mw_length_squared(search->point)));
}

// Adds to `found`, each shot once.
MW_APART static void collect_shots(mob_search *search, mw_box area, mw_shot_visitor *judge)
{
    mw_keyed_array *found = &search->state->found;
    search_shots(search, area, judge);
    mw_sort(found);
    size_t kept = 0;
    for (size_t i = 0; i < found->count; i++)
        if (kept == 0 || found->items[i].value != found->items[kept - 1].value)
            found->items[kept++] = found->items[i];
    found->count = kept;
}

mw_body *mw_query_nearest(mw_state *state, mw_vec3 point, double radius, const mw_filter *filter)
{
    mob_search search = {.state = state, .filter = filter, .point = point};
    run_search(&search, NEAREST, radius);
    if (MW_UNLIKELY(filter->shot_teams))
        find_nearest_shot(&search);
    return search.best;
}

void mw_query_radius(mw_state *state, mw_vec3 point, double radius, const mw_filter *filter)
{
    mob_search search = {.state = state, .filter = filter, .point = point};
    state->found.count = 0;
    run_search(&search, IN_RADIUS, radius);
    if (MW_UNLIKELY(filter->shot_teams))
        collect_shots(&search, around(point, radius), judge_shot_in_radius);
    mw_sort(&state->found);
    for (size_t i = 0; i < state->found.count; i++) {
        mw_keyed *item = &state->found.items[i];
        const mw_body *mob = mw_entities_at(&state->entities, mw_handle_slot(item->value));
        item->key = mw_sort_key(mw_distance_squared(mob->position, point));
    }
    mw_sort(&state->found);
}

void mw_query_sweep(mw_state *state, mw_box box, const mw_sweep *sweep, const mw_filter *filter)
{
    mob_search search = {.state = state, .filter = filter, .box = box, .sweep = sweep};
    state->found.count = 0;
    run_search(&search, IN_BOX, 0);
    if (MW_UNLIKELY(filter->shot_teams)) {
        search.reach_squared = INFINITY;
        collect_shots(&search, box, judge_shot_in_box);
    }
    mw_sort(&state->found);
}

void mw_query_box(mw_state *state, mw_box box, const mw_filter *filter)
{
    mw_query_sweep(state, box, NULL, filter);
}

bool mw_query_few(mw_state *state, mw_box box, const mw_filter *filter, size_t most)
{
    mob_search search = {.state = state, .filter = filter, .box = box, .most = most};
    state->found.count = 0;
    run_search(&search, FEW_IN_BOX, 0);
    return state->found.count <= most;
}
