#include "script/vm/guard.h"

#include "script/vm/vm.h"

enum {
    SAMPLES_PER_LIMIT = 8,
    LIMITS_PER_TICK = 20, ///< All of a tick's calls together get this many times the limit of one.
    MEMORY_SHARES = 16,   ///< One call may add one such share of the memory limit.
    SMALLEST_CYCLE = 256 << 10,
    TICKS_OF_GARBAGE = 16,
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
    guard->backstop = 3 * guard->used + SMALLEST_BACKSTOP;
}

// A weak table would lose its entries whenever the collector happened to run. So while it runs, the
// __mode of each of the scripts' metatables is kept in the set of those, and `true` stands in.
static void hide_weakness(const mw_guard *guard, bool hide)
{
    lua_State *L = guard->L;
    if (!guard->metatables)
        return;
    mw_push_ref(L, guard->metatables);
    int set = lua_gettop(L), meta = set + 1, kept = set + 2, mode = set + 3;
    for (lua_pushnil(L); lua_next(L, set); lua_settop(L, meta)) {
        lua_pushliteral(L, "__mode");
        lua_rawget(L, meta);
        if (lua_type(L, hide ? mode : kept) != LUA_TSTRING)
            continue;
        lua_pushliteral(L, "__mode");
        lua_pushvalue(L, kept);
        lua_rawset(L, meta);
        lua_pushvalue(L, meta);
        lua_pushvalue(L, mode);
        lua_rawset(L, set);
    }
    lua_pop(L, 1);
}

static int condemn(lua_State *L, const mw_guard *guard)
{
    if (guard->verdict == MW_VERDICT_MEMORY)
        lua_pushfstring(
            L, "stopped for using too much memory (over %d MiB in one call, or %d MiB in all)",
            (int)(guard->allowance >> 21), (int)(guard->limit >> 20));
    else if (guard->verdict == MW_VERDICT_TIME)
        lua_pushfstring(L, "stopped after %f s: an endless loop?",
                        guard->time_limit * guard->budget);
    else
        lua_pushfstring(L, "stopped because scripts have run for %f s in one tick",
                        guard->time_limit * LIMITS_PER_TICK);
    mw_fault_capture(L);
    return lua_error(L);
}

// Once a call is condemned this raises at every instruction, so no pcall can keep it going.
static void on_hook(lua_State *L, lua_Debug *unused)
{
    (void)unused;
    mw_guard *guard = &mw_script_of(L)->guard;
    if (guard->verdict == MW_VERDICT_SUSPECT) {
        guard->allocating = true;
        hide_weakness(guard, true);
        lua_gc(L, LUA_GCCOLLECT);
        hide_weakness(guard, false);
        guard->allocating = false;
        guard->call_samples = 0; // The collector's time is not the script's.
        plan_collection(guard);
        bool grew = guard->used + guard->allowance / 2 > guard->ceiling;
        if (!grew && guard->verdict == MW_VERDICT_SUSPECT)
            mw_guard_reset(guard);
        else if (grew)
            guard->verdict = MW_VERDICT_MEMORY;
    }
    if (mw_guard_has_condemned(guard)) {
        guard->stuck_samples = 0;
        condemn(L, guard);
    }
}

static void trip(mw_guard *guard, mw_verdict verdict)
{
    guard->verdict = verdict;
    lua_sethook(guard->L, on_hook, LUA_MASKCOUNT | LUA_MASKCALL, 1);
}

// A pattern can backtrack for years without running an instruction that the hook would see. The
// matcher only reads, so while it is not allocating it is safe to leave from wherever it is.
static bool is_stuck_matching(const mw_guard *guard)
{
    lua_Debug frame;
    if (guard->allocating || !lua_getstack(guard->L, 0, &frame) ||
        !lua_getinfo(guard->L, "f", &frame))
        return false;
    lua_CFunction running = lua_tocfunction(guard->L, -1);
    lua_pop(guard->L, 1);
    for (int i = 0; i < MW_MATCHERS; i++)
        if (running == guard->matchers[i])
            return true;
    return false;
}

static void take_sample(mw_watch *watch)
{
    mw_guard *guard = (mw_guard *)watch;
    uint64_t serial = guard->serial;
    guard->samples++;
    guard->call_samples = serial == guard->sampled_serial ? guard->call_samples + 1 : 0;
    guard->sampled_serial = serial;
    if (serial % 2 == 0)
        return;
    if (mw_guard_has_condemned(guard)) {
        if (++guard->stuck_samples >= SAMPLES_PER_LIMIT / 2 && is_stuck_matching(guard)) {
            guard->stuck_samples = 0;
            condemn(guard->L, guard);
        }
    } else if (guard->call_samples >= SAMPLES_PER_LIMIT * guard->budget) {
        trip(guard, MW_VERDICT_TIME);
    } else if (guard->budget == 1 && ++guard->tick_samples > SAMPLES_PER_LIMIT * LIMITS_PER_TICK) {
        // Most likely it is the culprit that a sample lands in. Others get a little time to finish.
        guard->tick_samples -= SAMPLES_PER_LIMIT;
        trip(guard, MW_VERDICT_SHARE);
    }
}

// Failing an allocation would give no traceback, so growth is first allowed and referred to the
// hook.
MW_COLD static bool may_grow(mw_guard *guard, size_t growth)
{
    if (growth > guard->limit || guard->used + growth > guard->limit)
        return false;
    if (guard->serial % 2 == 0)
        return true;
    if (guard->verdict == MW_VERDICT_NONE)
        trip(guard, MW_VERDICT_SUSPECT);
    return guard->used + growth <= guard->ceiling + 2 * guard->allowance;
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
    // After a refusal this stays set through Lua's emergency collection, until it asks again.
    guard->allocating = true;
    size_t growth = new_size - old_size, total = guard->used + growth;
    bool worrying = (total > guard->ceiling) | (total > guard->backstop) | (total > guard->limit);
    bool retrying = guard->refused;
    bool is_registry = block && block == guard->registry;
    block = MW_UNLIKELY(worrying) && !may_grow(guard, growth)
                ? NULL
                : resize_stamped(guard, block, old_size, new_size);
    if (block) {
        guard->newest = block;
        guard->registry = is_registry ? block : guard->registry;
        guard->used = total;
        guard->allocated += growth;
    }
    guard->refused = !block && !retrying;
    guard->allocating = guard->refused;
    return block;
}

lua_State *mw_guard_open(mw_guard *guard, mw_memory *memory, const mw_world_def *def)
{
    *guard = (mw_guard){
        .watch = {take_sample, def->time_limit / SAMPLES_PER_LIMIT},
        .memory = memory,
        .limit = def->memory_limit,
        .time_limit = def->time_limit,
    };
    mw_guard_set_budget(guard, 1);
    plan_collection(guard);
    guard->L = lua_newstate(allocate, guard);
    if (guard->L) {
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
    mw_guard_pause pause = {guard->budget, guard->ceiling};
    mw_guard_end(guard);
    mw_guard_set_budget(guard, 1);
    return pause;
}

void mw_guard_resume(mw_guard *guard, mw_guard_pause pause, uint64_t first_sample)
{
    mw_guard_set_budget(guard, pause.budget);
    guard->ceiling = pause.ceiling;
    guard->serial++;
    if (guard->samples - first_sample >= (uint64_t)SAMPLES_PER_LIMIT * pause.budget)
        trip(guard, MW_VERDICT_TIME);
}

void mw_guard_reset(mw_guard *guard)
{
    guard->verdict = MW_VERDICT_NONE;
    guard->stuck_samples = 0;
    guard->allocating = guard->refused = false;
    lua_sethook(guard->L, NULL, 0, 0);
}

void mw_guard_collect(mw_guard *guard)
{
    size_t allocated = guard->allocated;
    guard->allocated = 0;
    guard->pace = (7 * guard->pace + allocated) / 8;
    guard->tick_samples = 0;
    if (!guard->collecting && guard->used < guard->next_cycle)
        return;
    // A cycle that was under way frees little of a burst, such as a reload's. A second one does.
    int cycles = guard->collecting && allocated > guard->used / 2 ? 2 : 1;
    guard->collecting = true;
    hide_weakness(guard, true);
    for (size_t paid = 0; paid <= allocated && guard->collecting;) {
        size_t before = guard->used;
        bool has_ended = lua_gc(guard->L, LUA_GCSTEP, 0);
        guard->sweeping = !has_ended && (guard->sweeping || guard->used < before);
        if (has_ended && --cycles == 0)
            plan_collection(guard);
        paid += guard->sweeping ? BYTES_PER_SWEEP : BYTES_PER_STEP;
    }
    hide_weakness(guard, false);
}
