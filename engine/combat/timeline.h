/// A queue of turns on its own clock, which counts whatever a scene likes and ignores ticks.
#ifndef MW_COMBAT_TIMELINE_H
#define MW_COMBAT_TIMELINE_H

#include "world/members.h"
#include "world/state.h"

/// The clock stops here, far enough from overflow for any delay to be added to it.
#define MW_END_OF_TIME (INT64_C(1) << 61)

typedef struct mw_timeline {
    mw_heap turns; ///< The values are entities.
    int64_t now;
    int64_t limit; ///< Turns up to this time are due; MW_END_OF_TIME means all that there are.
    bool running;
} mw_timeline;

extern const mw_record mw_timeline_record;

/// Queues a turn `delay` from now. Of turns at one time, the first queued goes first.
mw_status mw_timeline_schedule(mw_timeline *timeline, mw_memory *memory, mw_entity mob,
                               int64_t delay);

/// Makes the next `span` of time due, or with MW_END_OF_TIME every turn until none is left.
void mw_timeline_advance(mw_timeline *timeline, int64_t span);

/// Takes the next turn that is due and moves the clock to it, passing over the dead. If there is
/// none, moves the clock to the end of the span and returns NULL.
mw_body *mw_timeline_next(mw_timeline *timeline, const mw_entities *entities);

/// Drops every turn, and stops the clock at a time.
void mw_timeline_clear(mw_timeline *timeline, int64_t now);

/// As mw_world_turns.
size_t mw_timeline_peek(const mw_timeline *timeline, const mw_entities *entities,
                        mw_turn_view *turns, size_t capacity);

#endif
