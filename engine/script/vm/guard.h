/// The limits on a callback's time and memory, and the pacing of the collector.
#ifndef MW_SCRIPT_VM_GUARD_H
#define MW_SCRIPT_VM_GUARD_H

#include "base/compiler.h"
#include "base/memory.h"
#include "mobwright/world.h"
#include "script/vm/watchdog.h"

#include <lua.h>
#include <signal.h>

typedef enum mw_verdict {
    MW_VERDICT_NONE,
    MW_VERDICT_SUSPECT, ///< The heap has grown a lot, but that may be garbage.
    MW_VERDICT_MEMORY,
    MW_VERDICT_TIME,
    MW_VERDICT_SHARE, ///< No one call was long, but they add up to a tick that hangs the host.
} mw_verdict;

/// string.find, match and gsub, and gmatch's iterator.
enum { MW_MATCHERS = 4 };

typedef struct mw_guard {
    mw_watch watch; ///< First, so that a sample can find the rest.
    lua_State *L;
    mw_memory *memory;
    volatile uint64_t serial; ///< Odd during a call.
    volatile sig_atomic_t verdict;
    size_t used, ceiling; ///< Bytes now, and the most that this call may bring that to.
    size_t allowance, limit;
    size_t backstop; ///< Past this, collect at once rather than wait for the end of the tick.
    int budget;      ///< A multiplier on the limits of the present call.
    double time_limit;

    volatile uint64_t samples; ///< Taken so far.
    uint64_t sampled_serial;
    int call_samples, tick_samples, stuck_samples;
    volatile sig_atomic_t allocating;
    bool refused;
    lua_CFunction matchers[MW_MATCHERS];

    // Lua does not say where its tables lie, but its allocator knows. These serve only to prefetch.
    const void *newest;   ///< The block that Lua was given last.
    const void *registry; ///< The array of references.
    uint64_t last_serial;
    int metatables; ///< A reference to the weak set of those that scripts have used, or 0.
    size_t allocated, next_cycle;
    size_t pace; ///< What has lately been allocated between one step of the collector and the next.
    bool collecting, sweeping;
} mw_guard;

/// Makes the Lua state, with the collector in our hands. NULL if memory ran out.
lua_State *mw_guard_open(mw_guard *guard, mw_memory *memory, const mw_world_def *def);

/// The serial number of a table or a closure, from its address. Later ones have higher numbers.
MW_INLINE uint64_t *mw_guard_serial(const void *object)
{
    return (uint64_t *)object - 1;
}

MW_INLINE void mw_guard_begin(mw_guard *guard)
{
    guard->ceiling = guard->used + guard->allowance;
    guard->serial++;
}

MW_INLINE void mw_guard_end(mw_guard *guard)
{
    guard->serial++;
}

/// Sets the multiplier for the calls that follow.
void mw_guard_set_budget(mw_guard *guard, int budget);

/// The limits of a call that is waiting for others.
typedef struct mw_guard_pause {
    int budget;
    size_t ceiling;
} mw_guard_pause;

/// Stops guarding the present call, so that others can be made from inside it.
mw_guard_pause mw_guard_suspend(mw_guard *guard);

/// Guards that call again, and condemns it if its time has run out since `samples` was
/// `first_sample`.
void mw_guard_resume(mw_guard *guard, mw_guard_pause pause, uint64_t first_sample);

/// Stands the hook down after a call that tripped it.
void mw_guard_reset(mw_guard *guard);

/// Collects in proportion to what has been allocated, so that no tick pays for a whole cycle.
void mw_guard_collect(mw_guard *guard);

/// Whether so many bytes are only a small part of what the present call may still take.
static inline bool mw_guard_can_spare(const mw_guard *guard, size_t bytes)
{
    size_t total = guard->used + 4 * bytes;
    return total < guard->ceiling && total < guard->limit;
}

static inline bool mw_guard_has_condemned(const mw_guard *guard)
{
    return guard->verdict > MW_VERDICT_SUSPECT;
}

#endif
