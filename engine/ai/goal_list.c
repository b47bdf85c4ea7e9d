#include "ai/goal_list.h"

#include "ai/action.h"
#include "ai/controls.h"
#include "ai/selector.h"
#include "nav/journey.h"
#include "nav/steering.h"

static void free_list(mw_ai *ai, mw_body *mob)
{
    mw_goals *goals = mw_goals_of(ai, mob);
    if (!goals)
        return;
    mw_free(ai->state->memory, goals, mw_goals_bytes(goals->count));
    mw_brain_of(ai, mob)->goals = NULL;
}

void mw_goals_arrange(mw_goals *goals, const mw_slot *slots, int count, uint64_t running)
{
    for (int i = 0; i < count; i++) {
        int at = 0;
        for (int other = 0; other < count; other++)
            at += other < i ? !mw_listing_precedes(slots[i].listing, slots[other].listing)
                            : mw_listing_precedes(slots[other].listing, slots[i].listing);
        goals->slots[at] = slots[i];
        goals->running |= (running >> i & 1) << at;
        goals->quiet |= (uint32_t)((uint64_t)mw_listing_is_quiet(slots[i].listing) << at);
        goals->target_count += slots[i].listing->targets;
        goals->count++;
    }
}

mw_status mw_goals_replace(mw_ai *ai, mw_body *mob, const mw_slot *slots, int count,
                           uint64_t running)
{
    mw_goals *goals = count ? mw_allocate(ai->state->memory, mw_goals_bytes(count)) : NULL;
    if (count && !goals)
        return MW_ERR_MEMORY;
    mw_goals_arrange(goals, slots, count, running);
    free_list(ai, mob);
    mw_brain_of(ai, mob)->goals = goals;
    return MW_OK;
}

mw_status mw_brain_create(mw_ai *ai, mw_body *mob)
{
    mw_memory *memory = ai->state->memory;
    if (!MW_EXTEND(memory, ai->brains, (size_t)mw_handle_slot(mob->handle) + 1))
        return MW_ERR_MEMORY;
    const mw_goals *first = mw_mind_of(mob->kind)->first_goals;
    if (first->count == 0)
        return MW_OK;
    mw_goals *goals = mw_resize(memory, NULL, 0, mw_goals_bytes(first->count));
    if (!goals)
        return MW_ERR_MEMORY;
    mw_brain_of(ai, mob)->goals = memcpy(goals, first, mw_goals_bytes(first->count));
    return MW_OK;
}

int mw_goals_find(const mw_ai *ai, const mw_body *mob, const char *id)
{
    const mw_goals *goals = mw_goals_of(ai, mob);
    for (int i = 0; goals && i < goals->count; i++)
        if (goals->slots[i].listing->id == id)
            return i;
    return -1;
}

// Takes out the slot `dropped` (which may be -1, and must not run) and puts in `added` (which may
// be NULL).
static mw_status edit_list(mw_ai *ai, mw_body *mob, int dropped, mw_listing *added)
{
    MW_ASSERT(dropped < 0 || !(mw_running_goals(ai, mob) & MW_BIT(dropped)));
    mw_slot slots[MW_MAX_GOALS + 1], old = {0};
    uint64_t running = 0;
    int count = 0;
    const mw_goals *goals = mw_goals_of(ai, mob);
    for (int i = 0; goals && i < goals->count; i++) {
        if (i == dropped) {
            old = goals->slots[i];
            continue;
        }
        running |= (goals->running >> i & 1) << count;
        slots[count++] = goals->slots[i];
    }
    if (added)
        slots[count++] = (mw_slot){.listing = added};
    mw_status status =
        count > MW_MAX_GOALS ? MW_ERR_LIMIT : mw_goals_replace(ai, mob, slots, count, running);
    if (status == MW_OK && old.listing)
        ai->scripts.release(ai->scripts.user, &old);
    return status;
}

mw_status mw_goals_add(mw_ai *ai, mw_body *mob, mw_listing *listing)
{
    int same = mw_goals_find(ai, mob, listing->id);
    if (same >= 0)
        mw_goal_stop(ai, mob, same, "interrupted");
    mw_status status = edit_list(ai, mob, same, listing);
    if (status != MW_OK)
        ai->scripts.release(ai->scripts.user, &(mw_slot){.listing = listing});
    return status;
}

void mw_goals_remove(mw_ai *ai, mw_body *mob, const char *id)
{
    int number = mw_goals_find(ai, mob, id);
    if (number < 0)
        return;
    mw_goal_stop(ai, mob, number, "interrupted");
    // A goal that the kind lists keeps a slot, or the next reload would bring it back.
    mw_goals_of(ai, mob)->slots[number].removed = true;
    if (!mw_mind_find(mw_mind_of(mob->kind), id))
        edit_list(ai, mob, number, NULL);
}

void mw_brain_free(mw_ai *ai, mw_body *mob)
{
    MW_EACH_SLOT (slot, mw_goals_of(ai, mob)) {
        if (slot->run)
            mw_run_free(ai, mob, slot->run);
        ai->scripts.release(ai->scripts.user, slot);
    }
    free_list(ai, mob);
    mw_action_set(ai, mob, NULL);
    if (!mob->kind->projectile)
        mw_controls_halt(ai, mob);
    mw_journey_free(ai->state->memory, &ai->navigator, mob);
    mw_steering_free(ai->state->memory, &ai->navigator, mob);
}
