#include "world/solids.h"

static uint64_t key_of(double x)
{
    return mw_sort_key(mw_max(x + 2 * MW_MAX_COORDINATE, 0));
}

bool mw_solids_build(mw_solids *solids, mw_memory *memory, const mw_entities *entities)
{
    bool worked = true;
    solids->list.count = 0;
    solids->reach = 0;
    for (size_t number = 0; number < entities->pages.count; number++) {
        const mw_page *page = &entities->pages.items[number];
        if (!page->mobs || !page->bodies[mw_lowest_bit(page->mobs)].kind->solid)
            continue;
        MW_EACH_BIT (i, page->mobs) {
            const mw_body *mob = &page->bodies[i];
            worked &= mw_keyed_push(memory, &solids->list, key_of(mob->position.x), mob->handle);
            solids->reach = mw_max(solids->reach, mob->kind->half_width);
        }
    }
    mw_sort(&solids->list);
    solids->is_sorted = true;
    return worked;
}

void mw_solids_move(mw_solids *solids, const mw_body *mob, double old_x)
{
    mw_keyed *items = solids->list.items, moved = {key_of(mob->position.x), mob->handle};
    if (!solids->is_sorted || moved.key == key_of(old_x))
        return;
    size_t count = solids->list.count, at = mw_keyed_seek(&solids->list, key_of(old_x), 0);
    while (at < count && items[at].value != mob->handle)
        at++;
    if (at == count) // Memory ran out before it was listed.
        return;
    for (; at > 0 && items[at - 1].key > moved.key; at--)
        items[at] = items[at - 1];
    for (; at + 1 < count && items[at + 1].key < moved.key; at++)
        items[at] = items[at + 1];
    items[at] = moved;
}

void mw_solids_note_change(mw_solids *solids, const mw_body *mob)
{
    const mw_keyed_array *list = &solids->list;
    uint64_t key = key_of(mob->position.x);
    size_t at = solids->is_sorted ? mw_keyed_seek(list, key, 0) : list->count;
    while (at < list->count && list->items[at].key == key && list->items[at].value != mob->handle)
        at++;
    solids->is_sorted = at < list->count && list->items[at].key == key;
    solids->reach = mw_max(solids->reach, mob->kind->half_width);
}

mw_solid_search mw_solids_search(const mw_solids *solids, const mw_entities *entities, mw_box box,
                                 bool plain)
{
    const mw_keyed_array *list = &solids->list;
    if (list->count == 0)
        return (mw_solid_search){0};
    if (plain || !solids->is_sorted)
        return (mw_solid_search){entities, list->items, list->items + list->count, box};
    double reach = solids->reach + 1e-6; // Far more than rounding.
    return (mw_solid_search){entities,
                             list->items + mw_keyed_seek(list, key_of(box.min.x - reach), 0),
                             list->items + mw_keyed_seek(list, key_of(box.max.x + reach), 0), box};
}

mw_body *mw_solids_next(mw_solid_search *search)
{
    while (search->next != search->end) {
        mw_body *mob = mw_entities_find(search->entities, (search->next++)->value);
        if (mob && mw_body_is_solid(mob) && mw_box_overlaps(mw_body_box(mob), search->box))
            return mob;
    }
    return NULL;
}
