#include "script/vm.h"

#include "base/text.h"
#include "script/callbacks.h"
#include "script/prelude.h"
#include "script/program.h"

void mw_drop_ref(lua_State *L, mw_ref *ref)
{
    if (*ref)
        luaL_unref(L, LUA_REGISTRYINDEX, *ref);
    *ref = 0;
}

void mw_push_table_ref(lua_State *L, mw_ref *ref)
{
    if (!*ref) {
        lua_newtable(L);
        *ref = luaL_ref(L, LUA_REGISTRYINDEX);
    }
    mw_push_ref(L, *ref);
}

void mw_push_host(lua_State *L, const char *name)
{
    mw_push_ref(L, mw_script_of(L)->host);
    lua_getfield(L, -1, name);
    lua_remove(L, -2);
}

bool mw_takes_argument(lua_State *L, int index, int position)
{
    lua_Debug function;
    lua_pushvalue(L, index);
    lua_getinfo(L, ">u", &function);
    return function.isvararg || function.nparams >= position;
}

bool mw_vm_run(mw_script *script, lua_CFunction function, void *context, int budget)
{
    lua_pushcfunction(script->L, function);
    lua_pushlightuserdata(script->L, context);
    mw_guard_set_budget(&script->guard, budget);
    bool worked = mw_vm_call(script, 1, 0);
    mw_guard_set_budget(&script->guard, MW_CALLBACK_BUDGET);
    return worked;
}

bool mw_vm_run_modules(mw_script *script, lua_CFunction function, void *context)
{
    mw_state *state = script->state;
    mw_random worlds_own = state->random;
    state->random = mw_random_stream(state->seed, UINT64_MAX);
    bool worked = mw_vm_run(script, function, context, MW_LOAD_BUDGET);
    state->random = worlds_own;
    return worked;
}

static int open_prelude(lua_State *L)
{
    mw_prelude_open(L);
    mw_script_of(L)->host = luaL_ref(L, LUA_REGISTRYINDEX);
    return 0;
}

mw_status mw_script_create(const mw_world_def *def, mw_ai *ai, mw_timeline *timeline,
                           mw_script **out)
{
    mw_memory *memory = ai->state->memory;
    mw_script *script = *out = mw_allocate(memory, sizeof *script);
    if (!script)
        return MW_ERR_MEMORY;
    script->state = ai->state;
    script->ai = ai;
    script->timeline = timeline;
    script->faults.log = def->log;
    script->faults.log_user = def->log_user;
    script->sources.provider = def->source;
    script->sources.provider_user = def->source_user;
    script->last_arcs[0].degrees = script->last_arcs[1].degrees = NAN;
    ai->scripts = mw_callbacks_for_ai(script);
    script->L = mw_guard_open(&script->guard, memory, def);
    script->locale = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (!script->L || !script->locale ||
        !mw_text_set(memory, &script->sources.project_dir, def->project_dir) ||
        !mw_text_set(memory, &script->sources.stock_dir, def->stock_dir))
        return MW_ERR_MEMORY;
    *(mw_script **)lua_getextraspace(script->L) = script;
    lua_pushcfunction(script->L, mw_fault_capture);
    script->handler = lua_gettop(script->L);
    return mw_vm_run(script, open_prelude, NULL, MW_SETUP_BUDGET) ? MW_OK : MW_ERR_MEMORY;
}

void mw_script_destroy(mw_script *script)
{
    if (!script)
        return;
    mw_memory *memory = script->state->memory;
    mw_program_free(script, script->program);
    if (script->L)
        lua_close(script->L);
    if (script->locale)
        freelocale(script->locale);
    MW_RELEASE(memory, script->ages);
    mw_sources_free(&script->sources, memory);
    mw_text_set(memory, &script->result, NULL);
    mw_free(memory, script, sizeof *script);
}

bool mw_script_enter(mw_script *script)
{
    script->faults.any = false;
    script->cells_queued = 0;
    script->blasts_queued = 0;
    if (mw_watchdog_enter(&script->guard.watch, &script->outer.watch)) {
        script->outer.locale = uselocale(script->locale);
        return true;
    }
    mw_fault_log(&script->faults, "cannot run scripts: no timer or real-time signal is free");
    return false;
}

mw_status mw_script_leave(mw_script *script)
{
    uselocale(script->outer.locale);
    mw_watchdog_leave(script->outer.watch);
    mw_guard_collect(&script->guard);
    return script->faults.any ? MW_ERR_SCRIPT : MW_OK;
}

static int evaluate(lua_State *L)
{
    mw_script *script = mw_script_of(L);
    mw_push_host(L, "eval");
    mw_push_ref(L, script->program->record);
    lua_pushstring(L, *(const char **)mw_vm_context(L));
    lua_call(L, 2, 1);
    if (!mw_text_set(script->state->memory, &script->result, lua_tostring(L, -1)))
        return luaL_error(L, "not enough memory");
    return 0;
}

mw_status mw_script_eval(mw_script *script, const char *source, const char **result)
{
    script->immediate = true;
    bool worked = mw_vm_run(script, evaluate, (void *)&source, MW_LOAD_BUDGET);
    script->immediate = false;
    if (!worked && !mw_text_set(script->state->memory, &script->result, script->faults.message))
        return MW_ERR_MEMORY;
    *result = script->result;
    return worked ? MW_OK : MW_ERR_SCRIPT;
}

static int audit(lua_State *L)
{
    mw_push_host(L, "audit");
    mw_push_ref(L, mw_script_of(L)->program->record);
    lua_call(L, 1, 1);
    *(int64_t *)mw_vm_context(L) = lua_tointeger(L, -1);
    return 0;
}

void mw_script_audit(mw_script *script, bool now)
{
    int64_t tick = script->state->tick, size = 0;
    if (!now && tick < script->audit_tick)
        return;
    script->own_calls++;
    if (!mw_vm_run(script, audit, &size, MW_SETUP_BUDGET))
        mw_fault_report(script, (mw_site){0});
    // Often at first, and then at a cost of a few values a tick.
    script->audit_tick = tick + (int64_t)mw_min((double)tick, mw_max((double)size / 8, 32));
}

void mw_script_count(const mw_script *script, mw_stats *stats)
{
    stats->script_bytes = script->guard.used;
    stats->script_calls = script->guard.serial / 2 - script->own_calls;
}
