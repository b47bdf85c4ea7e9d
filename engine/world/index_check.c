#include "world/index_check.h"

#include "base/digest.h"

// Two sets of mobs are compared by the sums of their marks, which needs no memory.
static uint64_t mark_of(const mw_body *mob)
{
    return mw_digest_bytes(0, &mob->handle, sizeof mob->handle);
}

// An entry's mob, or NULL if the entry is out of date.
static const mw_body *current_mob(const mw_state *state, int tier, const mw_index_entry *entry)
{
    const mw_body *mob = mw_entities_at(&state->entities, entry->slot);
    return (mob->flags & (MW_ALIVE | MW_TIER)) == (MW_ALIVE | mw_index_tier_flags(tier)) ? mob
                                                                                         : NULL;
}

static const char *find_order_fault(const mw_index *index, const mw_index_list *list)
{
    const mw_strip *strip = list->strips.items, *end = strip + list->strips.count - 1;
    if (strip->first != 0 || end->first != list->entries.count || end->row != INT32_MAX)
        return "the index's strips do not cover its entries";
    for (; strip < end; strip++) {
        if (strip[0].row >= strip[1].row || strip[0].first >= strip[1].first ||
            mw_index_strip(list, strip->row) != strip)
            return "the index's strips are out of order";
        for (uint32_t i = strip[0].first; i < strip[1].first; i++) {
            const mw_index_entry *entry = &list->entries.items[i];
            int32_t before = i > strip->first ? entry[-1].column : INT32_MIN;
            if (mw_index_row(index, entry->position.z) != strip->row ||
                mw_index_column(index, entry->position.x) != entry->column ||
                entry->column < before)
                return "an entry of the index is out of place";
            if (entry->column > before && mw_index_seek(list, strip, entry->column) != entry)
                return "the index's buckets miss an entry";
        }
    }
    return NULL;
}

static const char *find_entry_fault(const mw_index *index, const mw_index_entry *entry,
                                    const mw_body *mob)
{
    const mw_kind *kind = mob->kind;
    if (mw_distance_squared(entry->position, mob->position) != 0)
        return "the index has a mob where it is not";
    if (entry->team != mob->team)
        return "the index has a mob in the wrong team";
    if (entry->half_width != mw_index_size(kind->half_width) ||
        entry->height != mw_index_size(kind->height) || entry->pushable != kind->pushable ||
        entry->pushes != kind->pushes)
        return "the index has a mob in the wrong shape";
    if (kind->half_width > index->max_half_width || kind->eye_height > index->max_eye_height)
        return "a mob is larger than the index allows for";
    return NULL;
}

// `marks` is the sum for the mobs that it must hold.
static const char *find_tree_fault(const mw_state *state, int tier, const mw_box_tree *tree,
                                   uint64_t marks)
{
    if (tree->nodes.count == 0)
        return NULL;
    for (size_t i = 0; i < tree->nodes.count; i++) {
        const mw_box_node *node = &tree->nodes.items[i];
        for (uint32_t k = 0; !node->children && k < node->count; k++) {
            const mw_tree_item *item = &tree->items.items[node->first + k];
            const mw_body *mob = current_mob(state, tier, &tree->entries[item->entry]);
            if (!mob)
                continue;
            if (item->handle != mob->handle || item->vulnerable != !(mob->flags & MW_INVULNERABLE))
                return "a tree of the index is wrong about a mob";
            marks -= mark_of(mob);
        }
    }
    if (marks != 0)
        return "a tree of the index lacks a mob, or has one twice";
    return mw_box_tree_is_sound(tree) ? NULL : "a node of the index is wrong about its mobs";
}

static const char *find_list_fault(const mw_state *state, int tier, uint64_t marks)
{
    const mw_index *index = &state->index;
    const mw_index_list *list = &index->tiers[tier];
    if ((list->entries.count > 0) != (index->filled_tiers >> tier & 1))
        return "the index is wrong about which tiers are empty";
    const char *fault = list->entries.count ? find_order_fault(index, list) : NULL;
    for (int order = 0; order < MW_TREE_ORDERS && !fault; order++)
        fault = find_tree_fault(state, tier, &list->trees[order], marks);
    for (size_t i = 0; i < list->entries.count && !fault; i++) {
        const mw_body *mob = current_mob(state, tier, &list->entries.items[i]);
        if (mob) {
            fault = find_entry_fault(index, &list->entries.items[i], mob);
            marks -= mark_of(mob);
        }
    }
    return fault || marks == 0 ? fault : "the index lacks a mob, or has one twice";
}

static uint64_t marks_of_last_latecomers(const mw_state *state)
{
    const mw_index *index = &state->index;
    uint64_t marks = 0;
    for (size_t i = index->first_latecomer[MW_LAST_TIER]; i < index->latecomers.count; i++) {
        const mw_body *mob = mw_entities_find_living(&state->entities, index->latecomers.items[i]);
        marks += mob ? mark_of(mob) : 0;
    }
    return marks;
}

const char *mw_index_find_fault(const mw_state *state)
{
    if (state->out_of_memory)
        return NULL; // It may lack mobs until it is next built.
    uint64_t marks[MW_TIERS] = {0};
    MW_EACH_MOB (mob, &state->entities) {
        int tier = (int)((mob->flags & MW_TIER) / MW_TIER_STEP) - 1;
        if (tier < 0 || tier >= MW_TIERS)
            return "a mob is in no tier of the index";
        marks[tier] += mob->flags & MW_ALIVE ? mark_of(mob) : 0;
    }
    if (marks[MW_LAST_TIER] != marks_of_last_latecomers(state))
        return "the index has lost track of a change";
    const char *fault = NULL;
    // A last tier that is stale is made afresh before it is read.
    for (int tier = 0; tier < MW_TIERS - state->index.is_stale && !fault; tier++)
        fault = find_list_fault(state, tier, marks[tier]);
    return fault;
}
