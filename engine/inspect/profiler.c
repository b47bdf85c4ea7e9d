#include "inspect/profiler.h"

#include <stdlib.h>

void mw_profiler_reset(mw_profiler *profiler, mw_memory *memory, bool on)
{
    MW_RELEASE(memory, profiler->costs);
    *profiler = (mw_profiler){.on = on};
}

static bool is_at(const mw_profiler *profiler, size_t index, mw_goal_cost call)
{
    return index < profiler->costs.count && profiler->costs.items[index].mob == call.mob &&
           profiler->costs.items[index].goal == call.goal;
}

void mw_profiler_charge(mw_profiler *profiler, mw_memory *memory, mw_goal_cost call)
{
    uint32_t *hint =
        &profiler->hints[((uintptr_t)call.mob * 31 + (uintptr_t)call.goal) % MW_PROFILER_HINTS];
    if (!is_at(profiler, *hint, call)) {
        *hint = 0;
        while (*hint < profiler->costs.count && !is_at(profiler, *hint, call))
            ++*hint;
    }
    if (*hint == profiler->costs.count) {
        (void)MW_PUSH(memory, profiler->costs, call);
        return;
    }
    profiler->costs.items[*hint].calls += call.calls;
    profiler->costs.items[*hint].seconds += call.seconds;
}

static int costliest_first(const void *a, const void *b)
{
    double first = ((const mw_goal_cost *)a)->seconds, second = ((const mw_goal_cost *)b)->seconds;
    return (first < second) - (first > second);
}

mw_profile mw_profiler_totals(mw_profiler *profiler)
{
    mw_profile totals = {.ticks = profiler->ticks,
                         .goals = profiler->costs.items,
                         .goal_count = profiler->costs.count};
    if (profiler->costs.count > 0)
        qsort(profiler->costs.items, profiler->costs.count, sizeof(mw_goal_cost), costliest_first);
    for (int phase = 0; phase < MW_TICK_PHASES; phase++) {
        totals.phase_seconds[phase] = profiler->phase_seconds[phase];
        totals.seconds += profiler->phase_seconds[phase];
    }
    return totals;
}

const char *mw_tick_phase_name(mw_tick_phase phase)
{
    static const char *const names[MW_TICK_PHASES] = {
        [MW_PHASE_THINK] = "think",
        [MW_PHASE_ACT] = "act",
        [MW_PHASE_NAVIGATE] = "navigate",
        [MW_PHASE_MOVE] = "move",
        [MW_PHASE_PROJECTILES] = "projectiles",
        [MW_PHASE_SCENE] = "scene",
        [MW_PHASE_COLLECT] = "collect",
    };
    return (size_t)phase < MW_COUNT(names) ? names[phase] : "unknown";
}
