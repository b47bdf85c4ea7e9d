#include "combat/timeline.h"

enum { MOST_PEEKED = 64, FRONTIER = 512 };

static const mw_member members[] = {
    {MW_MEMBER(mw_timeline, now), mw_as_integer, .max = MW_END_OF_TIME},
    {MW_MEMBER(mw_timeline, limit), mw_as_integer, .max = MW_END_OF_TIME},
    {MW_MEMBER(mw_timeline, running), mw_as_bool},
    {MW_MEMBER(mw_timeline, turns), mw_as_record, .of = &mw_entity_heap_record},
};
const mw_record mw_timeline_record = MW_RECORD(mw_timeline, members);

static int64_t later(int64_t time, int64_t span)
{
    return span < MW_END_OF_TIME - time ? time + span : MW_END_OF_TIME;
}

mw_status mw_timeline_schedule(mw_timeline *timeline, mw_memory *memory, mw_entity mob,
                               int64_t delay)
{
    if (timeline->turns.entries.count >= MW_MAX_QUEUED)
        return MW_ERR_LIMIT;
    bool queued = mw_heap_push(memory, &timeline->turns, later(timeline->now, delay), mob);
    return queued ? MW_OK : MW_ERR_MEMORY;
}

void mw_timeline_advance(mw_timeline *timeline, int64_t span)
{
    timeline->limit = later(timeline->running ? timeline->limit : timeline->now, span);
    timeline->running = true;
}

mw_body *mw_timeline_next(mw_timeline *timeline, const mw_entities *entities)
{
    if (!timeline->running)
        return NULL;
    for (mw_timed turn; mw_heap_pop(&timeline->turns, timeline->limit, &turn);) {
        mw_body *mob = mw_entities_find_living(entities, turn.value);
        if (mob) {
            timeline->now = turn.time;
            return mob;
        }
    }
    if (timeline->limit != MW_END_OF_TIME)
        timeline->now = timeline->limit;
    timeline->running = false;
    return NULL;
}

void mw_timeline_clear(mw_timeline *timeline, int64_t now)
{
    timeline->now = now;
    timeline->turns.entries.count = 0;
    timeline->running = false;
}

size_t mw_timeline_peek(const mw_timeline *timeline, const mw_entities *entities,
                        mw_turn_view *turns, size_t capacity)
{
    // The next turn is always the child of one already seen, so only those need be compared.
    const mw_timed *heap = timeline->turns.entries.items;
    size_t size = timeline->turns.entries.count, frontier[FRONTIER] = {0};
    size_t open = size > 0, count = 0;
    while (open > 0 && open < FRONTIER && count < capacity && count < MOST_PEEKED) {
        size_t best = 0;
        for (size_t i = 1; i < open; i++)
            if (mw_timed_before(&heap[frontier[i]], &heap[frontier[best]]))
                best = i;
        size_t at = frontier[best];
        frontier[best] = frontier[--open];
        for (size_t child = 2 * at + 1; child <= 2 * at + 2 && child < size; child++)
            frontier[open++] = child;
        if (mw_entities_find_living(entities, heap[at].value))
            turns[count++] = (mw_turn_view){heap[at].value, heap[at].time};
    }
    return count;
}
