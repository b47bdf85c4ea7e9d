#include "script/vm/guard.h"

#include "base/decimal.h"
#include "script/lua/steps.h"
#include "script/vm/vm.h"

#include <math.h>
#include <stdio.h>

enum {
    MOST_STEPS = 4096, ///< Between readings of the clock: some microseconds.
    LAPS_PER_LIMIT = 32,
    FEWEST_LAPS = 4,      ///< However long a lap takes, so many are needed to pass the limit.
    LIMITS_PER_TICK = 20, ///< All of a tick's calls together get this many times the limit of one.
    MEMORY_SHARES = 16,   ///< One call may add one such share of the memory limit.
    MOST_OVERDRAFT = 3,   ///< Shares more that one step may take, as a table or a buffer grows.
    SMALLEST_CYCLE = 256 << 10,
    TICKS_OF_GARBAGE = 16,
    HURRIED_TICKS = 32, ///< A cycle that is owed takes about so long.
    SMALLEST_BACKSTOP = 64 << 20,
    BYTES_PER_STEP = 1024, ///< With the sizes below, a cycle ends well before the heap doubles.
    BYTES_PER_SWEEP = 3 * BYTES_PER_STEP, ///< A step of the sweep takes that much longer.
    STEP_MULTIPLIER = 16,
    STEP_SIZE_LOG2 = 10,
};

static void plan_collection(mw_guard *guard)
{
    // Garbage may pile up for a while, within bounds. So scripts that make little keep
    // the heap small, and those that make much do not spend their time collecting.
    size_t least = guard->used / 16, most = guard->used / 3, slack = guard->pace * TICKS_OF_GARBAGE;
    slack = slack < least ? least : slack > most ? most : slack;
    guard->collecting = guard->sweeping = false;
    guard->next_cycle = guard->used + slack + SMALLEST_CYCLE;
    guard->backstop = 3 * (uint64_t)guard->used + SMALLEST_BACKSTOP;
}

static void trip(mw_guard *guard, mw_verdict verdict)
{
    guard->verdict = verdict;
    mw_lua_allow_steps(guard->L, 0);
}

// Only what is left after a collection counts against a call.
static void weigh_heap(mw_guard *guard)
{
    lua_gc(guard->L, LUA_GCCOLLECT);
    plan_collection(guard);
    guard->verdict = guard->used > guard->ceiling ? MW_VERDICT_MEMORY : MW_VERDICT_NEAR_CEILING;
    // A call that stays just under its ceiling must not be collected at every step.
    guard->alarm = guard->used + guard->allowance / 4;
    guard->alarm = guard->alarm > guard->ceiling ? guard->alarm : guard->ceiling;
}

static void check_time(mw_guard *guard)
{
    double lap;
    bool has_lapped = mw_stopwatch_read(&guard->stopwatch, &lap);
    // Steps may be slow ones, such as large queries. The clock is then read after each.
    guard->stride = guard->stopwatch.is_late ? 1 : guard->stride * 2;
    guard->stride = guard->stride < MOST_STEPS ? guard->stride : MOST_STEPS;
    if (!has_lapped)
        return;
    // One long lap may be a full collection, or a pause on the web, which has no processor clock.
    lap = fmin(lap, guard->time_limit / FEWEST_LAPS);
    guard->call_time = guard->serial == guard->timed_serial ? guard->call_time + lap : 0;
    guard->timed_serial = guard->serial;
    if (guard->call_time >= guard->time_limit * guard->budget) {
        guard->verdict = MW_VERDICT_TIME;
    } else if (guard->budget == 1 &&
               (guard->tick_time += lap) > guard->time_limit * LIMITS_PER_TICK) {
        // Most likely it is the culprit that a lap ends in. Others get a little time to finish.
        guard->tick_time -= guard->time_limit;
        guard->verdict = MW_VERDICT_SHARE;
    }
}

void mw_guard_explain(const mw_guard *guard, char *text, size_t size)
{
    if (guard->verdict == MW_VERDICT_TIME)
        (void)snprintf(text, size, "stopped after %s s: an endless loop?",
                       mw_decimal("%g", guard->time_limit * guard->budget).text);
    else if (guard->verdict == MW_VERDICT_SHARE)
        (void)snprintf(text, size, "stopped because scripts have run for %s s in one tick",
                       mw_decimal("%g", guard->time_limit * LIMITS_PER_TICK).text);
    else
        (void)snprintf(
            text, size,
            "stopped for using too much memory (over %s MiB in one call, or %s MiB in all)",
            mw_decimal("%g", (double)guard->allowance / (1 << 20)).text,
            mw_decimal("%g", (double)guard->limit / (1 << 20)).text);
}

// Once a call is condemned this raises at every step, so no pcall can keep it going.
static void checkpoint(lua_State *L)
{
    mw_guard *guard = &mw_script_of(L)->guard;
    bool in_call = mw_guard_is_in_call(guard);
    if (in_call && guard->verdict == MW_VERDICT_SUSPECT)
        weigh_heap(guard);
    if (in_call && !mw_guard_has_condemned(guard))
        check_time(guard);
    if (!in_call || !mw_guard_has_condemned(guard)) {
        mw_lua_allow_steps(L, guard->stride);
        return;
    }
    char text[128];
    mw_guard_explain(guard, text, sizeof text);
    lua_pushstring(L, text);
    mw_fault_capture(L);
    mw_lua_abandon(L);
}

// Failing an allocation would give no traceback, so growth is first allowed and referred to the
// checkpoint.
MW_COLD static bool may_grow(mw_guard *guard, uint64_t total)
{
    if (total > guard->limit)
        return false;
    if (mw_guard_is_in_call(guard) == 0)
        return true;
    if (!mw_guard_has_condemned(guard))
        trip(guard, MW_VERDICT_SUSPECT);
    return total <= guard->ceiling + MOST_OVERDRAFT * guard->allowance;
}

// Each of Lua's blocks lies just after its serial number.
static void *resize_stamped(mw_guard *guard, uint64_t *block, size_t old_size, size_t new_size)
{
    uint64_t *stamp = mw_resize(guard->memory, block ? block - 1 : NULL, old_size + sizeof *stamp,
                                new_size ? new_size + sizeof *stamp : 0);
    if (stamp && !block)
        *stamp = ++guard->last_serial;
    return stamp ? stamp + 1 : NULL;
}

static void *allocate(void *user, void *block, size_t old_size, size_t new_size)
{
    mw_guard *guard = user;
    if (!block)
        old_size = 0;
    if (new_size <= old_size) {
        void *shrunk = resize_stamped(guard, block, old_size, new_size);
        if (shrunk || new_size == 0)
            guard->used -= old_size - new_size;
        return shrunk;
    }
    size_t growth = new_size - old_size;
    uint64_t total = (uint64_t)guard->used + growth;
    bool worrying = (total > guard->alarm) | (total > guard->backstop) | (total > guard->limit);
    block = MW_UNLIKELY(worrying) && !may_grow(guard, total)
                ? NULL
                : resize_stamped(guard, block, old_size, new_size);
    if (block) {
        guard->used += growth;
        guard->allocated += growth;
    }
    return block;
}

lua_State *mw_guard_open(mw_guard *guard, mw_memory *memory, const mw_world_def *def)
{
    *guard = (mw_guard){
        .stopwatch.period = def->time_limit / LAPS_PER_LIMIT,
        .stride = 1,
        .memory = memory,
        .limit = def->memory_limit,
        .time_limit = def->time_limit,
    };
    mw_guard_set_budget(guard, 1);
    plan_collection(guard);
    guard->L = lua_newstate(allocate, guard);
    if (guard->L) {
        mw_lua_set_checkpoint(guard->L, checkpoint);
        lua_gc(guard->L, LUA_GCINC, 0, STEP_MULTIPLIER, STEP_SIZE_LOG2);
        lua_gc(guard->L, LUA_GCSTOP);
    }
    return guard->L;
}

void mw_guard_set_budget(mw_guard *guard, int budget)
{
    guard->budget = budget;
    guard->allowance = guard->limit / MEMORY_SHARES * (budget < 8 ? budget : 8);
}

mw_guard_pause mw_guard_suspend(mw_guard *guard)
{
    mw_guard_pause pause = {guard->budget, guard->ceiling, guard->alarm};
    mw_guard_end(guard);
    mw_guard_set_budget(guard, 1);
    return pause;
}

void mw_guard_resume(mw_guard *guard, mw_guard_pause pause, double seconds)
{
    mw_guard_set_budget(guard, pause.budget);
    guard->ceiling = pause.ceiling;
    guard->alarm = pause.alarm;
    guard->serial++;
    if (seconds >= guard->time_limit * pause.budget)
        trip(guard, MW_VERDICT_TIME);
}

void mw_guard_judge(mw_guard *guard)
{
    if (!mw_guard_has_condemned(guard) && guard->used > guard->ceiling)
        weigh_heap(guard);
}

void mw_guard_collect(mw_guard *guard)
{
    size_t allocated = guard->allocated;
    guard->allocated = 0;
    guard->pace = (7 * guard->pace + allocated) / 8;
    guard->tick_time = 0;
    if (guard->owed_cycles > 0)
        allocated += guard->used / HURRIED_TICKS;
    else if (!guard->collecting && guard->used < guard->next_cycle)
        return;
    // A cycle that was under way frees little of a burst, such as a reload's. A second one does.
    int cycles = guard->collecting && allocated > guard->used / 2 ? 2 : 1;
    guard->collecting = true;
    for (size_t paid = 0; paid <= allocated && guard->collecting;) {
        size_t before = guard->used;
        bool has_ended = lua_gc(guard->L, LUA_GCSTEP, 0);
        guard->sweeping = !has_ended && (guard->sweeping || guard->used < before);
        guard->owed_cycles -= has_ended && guard->owed_cycles > 0;
        if (has_ended && --cycles == 0)
            plan_collection(guard);
        paid += guard->sweeping ? BYTES_PER_SWEEP : BYTES_PER_STEP;
    }
}
