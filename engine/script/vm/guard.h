/// The limits on a callback's time and memory, and the pacing of the collector.
#ifndef MW_SCRIPT_VM_GUARD_H
#define MW_SCRIPT_VM_GUARD_H

#include "base/compiler.h"
#include "base/memory.h"
#include "mobwright/world.h"
#include "script/vm/stopwatch.h"

#include <lua.h>

typedef enum mw_verdict {
    MW_VERDICT_NONE,
    MW_VERDICT_NEAR_CEILING, ///< The heap has been weighed, and may need it again as the call ends.
    MW_VERDICT_SUSPECT,      ///< The heap has grown a lot, but that may be garbage.
    MW_VERDICT_MEMORY,
    MW_VERDICT_TIME,
    MW_VERDICT_SHARE, ///< No one call was long, but they add up to a tick that hangs the host.
} mw_verdict;

typedef struct mw_guard {
    lua_State *L;
    mw_memory *memory;
    uint64_t serial; ///< Odd during a call.
    mw_verdict verdict;
    int budget; ///< A multiplier on the limits of the present call.

    size_t used, limit; ///< Bytes.
    uint64_t allowance; ///< What one call may add.
    uint64_t ceiling;   ///< The most that the present call may keep.
    uint64_t alarm;     ///< Past this, see how much of it is garbage.
    uint64_t backstop;  ///< Past this, collect at once rather than wait for the end of the tick.

    double time_limit, call_time, tick_time; ///< Seconds.
    mw_stopwatch stopwatch;
    uint64_t timed_serial; ///< The call that the last lap ended in.
    int stride;            ///< Steps between checkpoints.

    uint64_t last_serial;
    size_t allocated, next_cycle;
    size_t pace; ///< What has lately been allocated between one step of the collector and the next.
    int owed_cycles; ///< So many must end soon, however little is allocated.
    bool collecting, sweeping;
} mw_guard;

/// Makes the Lua state, with the collector in our hands. NULL if memory ran out.
lua_State *mw_guard_open(mw_guard *guard, mw_memory *memory, const mw_world_def *def);

MW_INLINE void mw_guard_begin(mw_guard *guard)
{
    guard->alarm = guard->ceiling = guard->used + guard->allowance;
    guard->serial++;
}

MW_INLINE void mw_guard_end(mw_guard *guard)
{
    guard->serial++;
}

MW_INLINE bool mw_guard_is_in_call(const mw_guard *guard)
{
    return guard->serial % 2;
}

/// Sets the multiplier for the calls that follow.
void mw_guard_set_budget(mw_guard *guard, int budget);

/// The limits of a call that is waiting for others.
typedef struct mw_guard_pause {
    int budget;
    uint64_t ceiling, alarm;
} mw_guard_pause;

/// Stops guarding the present call, so that others can be made from inside it.
mw_guard_pause mw_guard_suspend(mw_guard *guard);

/// Guards that call again, and condemns it if it has had too many seconds.
void mw_guard_resume(mw_guard *guard, mw_guard_pause pause, double seconds);

/// Blames the script for only the start of the time since mw_clock_now gave `since`, which was the
/// host's. So a slow call is harmless, and an endless loop of calls is still stopped.
static inline void mw_guard_excuse(mw_guard *guard, double since)
{
    mw_stopwatch_excuse(&guard->stopwatch, since + 50e-6);
}

/// Settles the verdict on a call that has ended. The caller clears it.
void mw_guard_judge(mw_guard *guard);

/// Says why the present call was condemned, or was refused memory.
void mw_guard_explain(const mw_guard *guard, char *text, size_t size);

/// Collects in proportion to what has been allocated, so that no tick pays for a whole cycle.
void mw_guard_collect(mw_guard *guard);

static inline bool mw_guard_has_condemned(const mw_guard *guard)
{
    return guard->verdict > MW_VERDICT_SUSPECT;
}

#endif
