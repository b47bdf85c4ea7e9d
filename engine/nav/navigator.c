#include "nav/navigator.h"

#include "nav/plan.h"

#include <string.h>

/// A crowd outlasts the longest wait after a failure by this many ticks.
enum { CROWD_PATIENCE = 200 };

void mw_navigator_enqueue(mw_state *state, mw_navigator *navigator, mw_body *mob, mw_lane lane)
{
    mw_journey *journey = mw_journey_of(navigator, mob);
    if (journey->waiting)
        return;
    mw_ticket ticket = {mob->handle, ++journey->ticket};
    journey->waiting =
        mw_state_allocated(state, MW_PUSH(state->memory, navigator->queues[lane].tickets, ticket));
}

static void serve_queue(mw_state *state, mw_navigator *navigator, mw_lane lane)
{
    mw_ticket_queue *queue = &navigator->queues[lane];
    while (navigator->debts[lane] < 0 && queue->served < queue->tickets.count) {
        mw_ticket ticket = queue->tickets.items[queue->served++];
        mw_body *mob = mw_entities_find(&state->entities, ticket.mob);
        const mw_journey *journey =
            mob && mob->flags & MW_TRAVELLING ? mw_journey_of(navigator, mob) : NULL;
        if (!journey || !journey->waiting || journey->ticket != ticket.serial)
            continue;
        uint64_t before = state->stats.path_nodes;
        mw_plan_route(state, navigator, mob, lane);
        navigator->debts[lane] += (int)(state->stats.path_nodes - before);
    }
    if (2 * queue->served >= queue->tickets.count && queue->served) {
        queue->tickets.count -= queue->served;
        memmove(queue->tickets.items, queue->tickets.items + queue->served,
                queue->tickets.count * sizeof *queue->tickets.items);
        queue->served = 0;
    }
}

// Crowds take turns to go first, and the first may use all there is.
static void serve_crowds(mw_state *state, mw_navigator *navigator)
{
    mw_crowds *crowds = &navigator->crowds;
    int *debt = &navigator->debts[MW_CROWD_LANE];
    for (int i = 0; i < crowds->count && *debt < 0; i++) {
        navigator->next_crowd = (navigator->next_crowd + 1) % crowds->count;
        mw_crowd *crowd = &crowds->items[navigator->next_crowd];
        const mw_body *member = mw_entities_find(&state->entities, crowd->member);
        if (!mw_crowd_is_active(crowd, state->tick) || !member ||
            mw_journey_of(navigator, member)->key != crowd->key)
            continue;
        const mw_order *order = &mw_journey_of(navigator, member)->order;
        mw_gait gait = mw_gait_of(state, member, order->speed);
        *debt += mw_crowd_advance(state, crowd, &gait, mw_plan_goal(&gait, order).point, -*debt);
    }
}

void mw_navigator_step(mw_state *state, mw_navigator *navigator)
{
    const mw_rules *rules = &state->rules;
    mw_crowds_prune(state->memory, &navigator->crowds,
                    state->tick - rules->navigation.max_retry_ticks - CROWD_PATIENCE);
    bool busy[MW_LANES] = {navigator->queues[MW_QUICK_LANE].tickets.count,
                           navigator->queues[MW_LONG_LANE].tickets.count, navigator->crowds.count};
    int left = rules->navigation.nodes_per_tick;
    for (mw_lane lane = 0; lane < MW_LANES; lane++) {
        int rivals = 0;
        for (mw_lane later = lane + 1; later < MW_LANES; later++)
            rivals += busy[later];
        int share = left / (rivals + 1), *debt = &navigator->debts[lane];
        *debt -= share;
        if (lane == MW_CROWD_LANE)
            serve_crowds(state, navigator);
        else
            serve_queue(state, navigator, lane);
        // What a lane has no use for passes to the next, and is never saved up.
        int unused = *debt < 0 ? -*debt : 0;
        *debt += unused;
        left -= share - unused;
    }
}

void mw_navigator_trim(mw_memory *memory, mw_navigator *navigator, size_t slots)
{
    for (mw_lane lane = 0; lane < MW_CROWD_LANE; lane++)
        MW_TRIM(memory, navigator->queues[lane].tickets, navigator->queues[lane].tickets.count);
    MW_TRUNCATE(memory, navigator->journeys, slots);
    mw_router *router = &navigator->router;
    MW_TRIM_SCRATCH(memory, router->search.nodes);
    MW_TRIM_SCRATCH(memory, router->search.table);
    MW_TRIM_SCRATCH(memory, router->search.open.entries);
    MW_TRIM_SCRATCH(memory, router->path);
}

void mw_navigator_clear(mw_memory *memory, mw_navigator *navigator)
{
    for (mw_lane lane = 0; lane < MW_CROWD_LANE; lane++)
        MW_RELEASE(memory, navigator->queues[lane].tickets);
    MW_RELEASE(memory, navigator->journeys);
    mw_crowds_prune(memory, &navigator->crowds, INT64_MAX);
    mw_search_free(memory, &navigator->router.search);
    MW_RELEASE(memory, navigator->router.path);
    memset(navigator, 0, sizeof *navigator);
}
