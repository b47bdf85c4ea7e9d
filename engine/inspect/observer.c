#include "inspect/observer.h"

#include "base/report.h"
#include "base/text.h"

static void empty_dossier(mw_dossier *dossier, mw_memory *memory)
{
    for (size_t i = 0; i < dossier->remarks.count; i++) {
        mw_text_set(memory, &dossier->remarks.items[i].note, NULL);
        MW_RELEASE(memory, dossier->remarks.items[i].shapes);
    }
    MW_RELEASE(memory, dossier->remarks);
    MW_RELEASE(memory, dossier->spans);
}

void mw_observer_clear(mw_observer *observer, mw_memory *memory)
{
    for (size_t i = 0; i < observer->dossiers.count; i++)
        empty_dossier(&observer->dossiers.items[i], memory);
    MW_RELEASE(memory, observer->dossiers);
}

void mw_observer_trim(mw_observer *observer, mw_memory *memory, const mw_entities *entities)
{
    for (size_t i = 0; i < observer->dossiers.count; i++)
        if (!mw_entities_find(entities, observer->dossiers.items[i].mob))
            empty_dossier(&observer->dossiers.items[i], memory);
    MW_TRUNCATE(memory, observer->dossiers, mw_entities_slots(entities));
}

const mw_dossier *mw_observer_dossier(const mw_observer *observer, const mw_body *mob)
{
    static const mw_dossier empty = {0};
    uint32_t slot = mw_handle_slot(mob->handle);
    bool kept =
        slot < observer->dossiers.count && observer->dossiers.items[slot].mob == mob->handle;
    return kept ? &observer->dossiers.items[slot] : &empty;
}

static size_t find_remarks(const mw_dossier *dossier, const char *id)
{
    size_t i = 0;
    while (i < dossier->remarks.count && dossier->remarks.items[i].id != id)
        i++;
    return i;
}

const mw_remarks *mw_dossier_remarks(const mw_dossier *dossier, const char *id)
{
    static const mw_remarks empty = {0};
    size_t i = find_remarks(dossier, id);
    return i < dossier->remarks.count ? &dossier->remarks.items[i] : &empty;
}

void mw_observe_mishap(mw_observer *observer, mw_slot *slot, uint64_t location, const char *message)
{
    const char *goal = slot->listing->goal->name;
    mw_mishap *all = observer->mishaps, *chosen = all;
    for (mw_mishap *mishap = all; mishap < all + MW_MISHAPS; mishap++) {
        bool same = mishap->goal == goal && mishap->location == location;
        if (same || mishap->serial < chosen->serial)
            chosen = mishap;
        if (same)
            break;
    }
    *chosen = (mw_mishap){.goal = goal, .location = location, .serial = ++observer->mishap_serial};
    mw_append_cut(chosen->message, sizeof chosen->message, message);
    slot->mishap = (uint8_t)(chosen - all + 1);
}

const char *mw_observer_mishap(const mw_observer *observer, const mw_slot *slot)
{
    const mw_mishap *latest = NULL;
    for (int i = 0; i < MW_MISHAPS; i++) {
        const mw_mishap *mishap = &observer->mishaps[i];
        if (mishap->goal != slot->listing->goal->name)
            continue;
        if (slot->benched && slot->mishap == i + 1)
            return mishap->message;
        if (!latest || mishap->serial > latest->serial)
            latest = mishap;
    }
    return latest ? latest->message : NULL;
}

// NULL if memory ran out.
static mw_dossier *open_dossier(mw_observer *observer, mw_memory *memory, const mw_body *mob)
{
    uint32_t slot = mw_handle_slot(mob->handle);
    if (!MW_EXTEND(memory, observer->dossiers, (size_t)slot + 1))
        return NULL;
    mw_dossier *dossier = &observer->dossiers.items[slot];
    if (dossier->mob != mob->handle)
        empty_dossier(dossier, memory);
    dossier->mob = mob->handle;
    return dossier;
}

// NULL if memory ran out.
static mw_remarks *open_remarks(mw_observer *observer, mw_memory *memory, const mw_body *mob,
                                const char *id)
{
    mw_dossier *dossier = open_dossier(observer, memory, mob);
    if (!dossier)
        return NULL;
    size_t i = find_remarks(dossier, id);
    if (i == dossier->remarks.count && !MW_PUSH(memory, dossier->remarks, (mw_remarks){.id = id}))
        return NULL;
    return &dossier->remarks.items[i];
}

void mw_observe_answer(mw_observer *observer, mw_state *state, const mw_body *mob, const char *id,
                       bool can_start)
{
    mw_remarks *remarks = open_remarks(observer, state->memory, mob, id);
    if (!remarks)
        return;
    remarks->refused = !can_start;
    remarks->asked_tick = state->tick;
}

void mw_observe_stop(mw_observer *observer, mw_state *state, const mw_body *mob,
                     const mw_slot *slot)
{
    mw_dossier *dossier = open_dossier(observer, state->memory, mob);
    if (!dossier)
        return;
    if (dossier->spans.count == MW_MOST_SPANS)
        memmove(dossier->spans.items, dossier->spans.items + 1,
                --dossier->spans.count * sizeof(mw_goal_span));
    mw_goal_span span = {slot->listing->id, slot->listing->flags, slot->tick, state->tick};
    (void)MW_PUSH(state->memory, dossier->spans, span);
}

void mw_observe_note(mw_observer *observer, mw_state *state, const mw_body *mob, const char *id,
                     const char *text)
{
    mw_remarks *remarks = open_remarks(observer, state->memory, mob, id);
    if (remarks && mw_text_set(state->memory, &remarks->note, *text ? text : NULL))
        remarks->note_tick = state->tick;
}

void mw_observe_shape(mw_observer *observer, mw_state *state, const mw_body *mob, const char *id,
                      const mw_shape *shape)
{
    mw_remarks *remarks = open_remarks(observer, state->memory, mob, id);
    if (!remarks)
        return;
    if (remarks->drawn_tick != state->tick)
        remarks->shapes.count = 0;
    remarks->drawn_tick = state->tick;
    if (remarks->shapes.count < MW_MOST_SHAPES)
        (void)MW_PUSH(state->memory, remarks->shapes, *shape);
}

void mw_observer_mark_names(const mw_observer *observer, const mw_names *names)
{
    for (size_t slot = 0; slot < observer->dossiers.count; slot++) {
        const mw_dossier *dossier = &observer->dossiers.items[slot];
        for (size_t i = 0; i < dossier->remarks.count; i++)
            mw_names_mark(names, dossier->remarks.items[i].id);
        for (size_t i = 0; i < dossier->spans.count; i++)
            mw_names_mark(names, dossier->spans.items[i].id);
    }
    for (size_t i = 0; i < MW_MISHAPS; i++)
        mw_names_mark(names, observer->mishaps[i].goal);
}
