// Making the script layer, and entering and leaving it.
#include "base/text.h"
#include "script/prelude.h"
#include "script/program/callbacks.h"
#include "script/program/program.h"
#include "script/program/tasks.h"

static int open_prelude(lua_State *L)
{
    mw_tasks_open(L);
    mw_prelude_open(L);
    mw_script_of(L)->host = luaL_ref(L, LUA_REGISTRYINDEX);
    return 0;
}

mw_status mw_script_create(const mw_world_def *def, mw_script_world world, mw_script **out)
{
    mw_ai *ai = world.ai;
    mw_memory *memory = ai->state->memory;
    mw_script *script = *out = mw_allocate(memory, sizeof *script);
    if (!script)
        return MW_ERR_MEMORY;
    script->state = ai->state;
    script->ai = ai;
    script->timeline = world.timeline;
    script->observer = world.observer;
    script->profiler = world.profiler;
    script->faults.log = def->log;
    script->faults.log_user = def->log_user;
    script->sources.provider = def->source;
    script->sources.provider_user = def->source_user;
    script->last_arcs[0].degrees = script->last_arcs[1].degrees = NAN;
    ai->scripts = mw_callbacks_for_ai(script);
    script->L = mw_guard_open(&script->guard, memory, def);
    if (!script->L || !mw_text_set(memory, &script->sources.project_dir, def->project_dir) ||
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
    MW_RELEASE(memory, script->ages);
    mw_warnings_forget(script);
    mw_sources_free(&script->sources, memory);
    mw_text_set(memory, &script->result, NULL);
    for (size_t i = 0; i < MW_COUNT(script->call_texts); i++)
        mw_text_set(memory, &script->call_texts[i], NULL);
    mw_free(memory, script, sizeof *script);
}

void mw_script_enter(mw_script *script)
{
    script->faults.any = false;
}

mw_status mw_script_leave(mw_script *script)
{
    mw_guard_collect(&script->guard);
    return script->faults.any ? MW_ERR_SCRIPT : MW_OK;
}

void mw_script_hurry_collector(mw_script *script)
{
    // A cycle that is under way may have marked the garbage already.
    script->guard.owed_cycles = script->guard.collecting ? 2 : 1;
}

void mw_script_trim(mw_script *script)
{
    MW_TRIM_SCRATCH(script->state->memory, script->ages);
}

void mw_script_prefetch_table(const void *table)
{
    mw_lua_prefetch_table(table);
}

void mw_script_prefetch_fields(const void *table)
{
    mw_lua_prefetch_fields(table);
}

void mw_script_count(const mw_script *script, mw_stats *stats)
{
    stats->script_bytes = script->guard.used;
    stats->script_calls = script->guard.serial / 2 - script->own_calls;
}
