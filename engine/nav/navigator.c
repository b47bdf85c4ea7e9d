#include "nav/navigator.h"

#include "nav/avoidance.h"
#include "nav/doors.h"
#include "nav/plan.h"
#include "nav/steering.h"

/// A cluster that no search has entered for this many ticks is dropped.
enum { CLUSTER_TICKS = 6000 };

static mw_cell_box union_of(mw_cell_box a, mw_cell_box b)
{
    for (int axis = 0; axis < 3; axis++) {
        a.min[axis] = b.min[axis] < a.min[axis] ? b.min[axis] : a.min[axis];
        a.max[axis] = b.max[axis] > a.max[axis] ? b.max[axis] : a.max[axis];
    }
    return a;
}

static void list_change(mw_navigator *navigator, mw_cell_box cells)
{
    mw_cell_box *changes = navigator->changes, *best = changes;
    if (navigator->change_count < MW_MAX_CHANGES) {
        changes[navigator->change_count++] = cells;
        return;
    }
    double least = INFINITY;
    for (mw_cell_box *change = changes; change < changes + MW_MAX_CHANGES; change++) {
        double growth = mw_cell_count(union_of(*change, cells)) - mw_cell_count(*change);
        if (growth < least) {
            least = growth;
            best = change;
        }
    }
    *best = union_of(*best, cells);
}

static void note_change(void *listener, const mw_cell_box *cells)
{
    mw_navigator *navigator = listener;
    if (!cells) {
        mw_atlas_clear(navigator->memory, &navigator->search.atlas);
        return;
    }
    mw_atlas_forget(navigator->memory, &navigator->search.atlas, *cells);
    if (navigator->journey_count > 0)
        list_change(navigator, *cells);
}

void mw_navigator_attach(mw_navigator *navigator, mw_state *state)
{
    navigator->memory = state->memory;
    state->terrain.on_change = note_change;
    state->terrain.listener = navigator;
}

static void announce_changes(mw_navigator *navigator)
{
    mw_box boxes[MW_MAX_CHANGES];
    int count = navigator->change_count;
    for (int i = 0; i < count; i++) {
        const int *min = navigator->changes[i].min, *max = navigator->changes[i].max;
        boxes[i] = (mw_box){{min[0], min[1], min[2]}, {max[0] + 1, max[1] + 1, max[2] + 1}};
    }
    for (size_t slot = 0; slot < navigator->journeys.count; slot++) {
        mw_journey *journey = navigator->journeys.items[slot];
        for (int i = 0; journey && i < count; i++)
            journey->outdated |= mw_box_overlaps(journey->watched, boxes[i]);
    }
    navigator->change_count = 0;
}

// Those who wait take turns, from the slot after the last to be served.
static void serve_waiting(mw_state *state, mw_navigator *navigator)
{
    size_t count = navigator->journeys.count;
    size_t slot = (size_t)navigator->next_slot < count ? (size_t)navigator->next_slot : 0;
    navigator->has_waiting = false;
    for (size_t left = count; left > 0; left--, slot = slot + 1 < count ? slot + 1 : 0) {
        const mw_journey *journey = navigator->journeys.items[slot];
        if (!journey || !journey->waiting)
            continue;
        if (navigator->spent >= state->rules.navigation.nodes_per_tick) {
            navigator->has_waiting = true;
            return;
        }
        navigator->next_slot = (int)slot + 1;
        mw_plan_in_turn(state, navigator, mw_entities_at(&state->entities, (uint32_t)slot));
    }
}

void mw_navigator_step(mw_state *state, mw_navigator *navigator)
{
    int budget = state->rules.navigation.nodes_per_tick;
    navigator->spent = navigator->spent > budget ? navigator->spent - budget : 0;
    if (state->plain)
        mw_atlas_clear(state->memory, &navigator->search.atlas);
    if (navigator->change_count > 0)
        announce_changes(navigator);
    if (navigator->has_waiting)
        serve_waiting(state, navigator);
    mw_doors_step(state, navigator);
    mw_avoidance_step(state, navigator);
    mw_steering_step(state, navigator);
}

void mw_navigator_trim(const mw_state *state, mw_navigator *navigator, size_t slots)
{
    MW_TRUNCATE(state->memory, navigator->journeys, slots);
    MW_TRUNCATE(state->memory, navigator->steerings, slots);
    mw_flock_trim(state->memory, &navigator->flock, navigator->steering_count);
    MW_TRIM_SCRATCH(state->memory, navigator->steps);
    mw_search_trim(state->memory, &navigator->search, state->tick - CLUSTER_TICKS);
}

void mw_navigator_clear(mw_memory *memory, mw_navigator *navigator)
{
    MW_RELEASE(memory, navigator->journeys);
    MW_RELEASE(memory, navigator->steerings);
    mw_flock_release(memory, &navigator->flock);
    MW_RELEASE(memory, navigator->steps);
    mw_search_free(memory, &navigator->search);
    memset(navigator, 0, sizeof *navigator);
}
