/// Totals of time for each phase of a tick and each goal. The simulation never reads them.
#ifndef MW_INSPECT_PROFILER_H
#define MW_INSPECT_PROFILER_H

#include "base/array.h"
#include "base/compiler.h"
#include "mobwright/profile.h"
#include "os/clock.h"

enum { MW_PROFILER_HINTS = 509 };

typedef struct mw_profiler {
    bool on;
    uint64_t ticks;
    double lap_start, phase_seconds[MW_TICK_PHASES];
    MW_ARRAY(mw_goal_cost) costs;
    uint32_t hints[MW_PROFILER_HINTS]; ///< By a hash of its names, where a cost was last found.
} mw_profiler;

/// Frees the totals, and turns it on or off.
void mw_profiler_reset(mw_profiler *profiler, mw_memory *memory, bool on);

/// Adds one call. The names are compared by address, and must last.
void mw_profiler_charge(mw_profiler *profiler, mw_memory *memory, mw_goal_cost call);

/// Sorts the costs, and adds the phases up.
mw_profile mw_profiler_totals(mw_profiler *profiler);

MW_INLINE void mw_profiler_begin_tick(mw_profiler *profiler)
{
    if (MW_UNLIKELY(profiler->on)) {
        profiler->ticks++;
        profiler->lap_start = mw_clock_now();
    }
}

/// Gives a phase the time since the last lap, or since the tick began.
MW_INLINE void mw_profiler_lap(mw_profiler *profiler, mw_tick_phase phase)
{
    if (MW_UNLIKELY(profiler->on)) {
        double now = mw_clock_now();
        profiler->phase_seconds[phase] += now - profiler->lap_start;
        profiler->lap_start = now;
    }
}

#endif
