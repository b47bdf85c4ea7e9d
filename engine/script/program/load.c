// Loading a scene into an empty world.
#include "script/program/maps.h"
#include "script/vm/fields.h"

typedef struct load_request {
    const char *scene;
    const mw_param *params;
    size_t param_count;
    mw_status status;
} load_request;

static int prepare(lua_State *L)
{
    mw_script *script = mw_script_of(L);
    load_request *request = mw_vm_context(L);
    mw_push_host(L, "load");
    lua_pushstring(L, request->scene);
    lua_newtable(L);
    for (size_t i = 0; i < request->param_count; i++) {
        lua_newtable(L);
        lua_pushstring(L, request->params[i].name);
        lua_setfield(L, -2, "name");
        lua_pushstring(L, request->params[i].value);
        lua_setfield(L, -2, "value");
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    lua_call(L, 2, 2);
    if (!lua_isnil(L, -1)) {
        request->status = lua_isnil(L, -2) ? MW_ERR_FILE : MW_ERR_ARG;
        mw_fault_log(&script->faults, lua_tostring(L, -1));
        return 0;
    }
    lua_pop(L, 1);
    script->prepared = luaL_ref(L, LUA_REGISTRYINDEX);
    return 0;
}

static int compile_prepared(lua_State *L)
{
    mw_push_ref(L, mw_script_of(L)->prepared);
    int record = lua_gettop(L);
    mw_program **program = mw_vm_context(L);
    mw_program_compile(L, record, program);
    (*program)->is_twin = mw_field_boolean(L, record, "is_twin");
    return 0;
}

// Compiling numbers names in the state, so a trial needs a state of its own.
mw_status mw_script_rehearse(mw_script *script, const mw_state_archive *archive)
{
    mw_state *living = script->state, *trial = mw_allocate(living->memory, sizeof *trial);
    if (!trial)
        return MW_ERR_MEMORY;
    mw_state_init(trial, living->memory, living->names, living->seed);
    mw_status status = MW_OK;
    if (archive) {
        mw_state_archive ahead = {.io = archive->io, .state = trial};
        mw_archive_rosters(&ahead);
        mw_archive_block_types(&ahead);
        status = ahead.io.status;
    }
    if (status == MW_OK) {
        mw_program *program = NULL;
        script->state = trial;
        bool compiled = mw_vm_run(script, compile_prepared, &program, MW_LOAD_BUDGET);
        script->state = living;
        script->own_calls++;
        if (!compiled) {
            mw_fault_report(script, (mw_site){0});
            status = MW_ERR_SCRIPT;
        }
        mw_program_free(script, program);
    }
    mw_state_clear(trial);
    mw_free(living->memory, trial, sizeof *trial);
    return status;
}

mw_status mw_script_prepare(mw_script *script, const char *scene, const mw_param *params,
                            size_t param_count)
{
    load_request request = {scene, params, param_count, MW_OK};
    mw_faults_forget(&script->faults);
    mw_warnings_forget(script);
    mw_sources_begin(&script->sources);
    mw_drop_ref(script->L, &script->prepared);
    if (mw_vm_run(script, prepare, &request, MW_LOAD_BUDGET))
        return request.status == MW_OK ? mw_script_rehearse(script, NULL) : request.status;
    mw_fault_report(script, (mw_site){0});
    return MW_ERR_SCRIPT;
}

void mw_script_unload(mw_script *script)
{
    mw_program_free(script, script->program);
    script->program = NULL;
    mw_warnings_follow(&script->warnings, 0);
    mw_drop_ref(script->L, &script->world_memory);
    mw_drop_ref(script->L, &script->labels);
    script->last_label = 0;
}

mw_status mw_script_install(mw_script *script)
{
    mw_map *maps = script->program ? script->program->maps : NULL;
    if (maps)
        script->program->maps = NULL;
    mw_script_unload(script);
    mw_program *program = NULL;
    bool compiled = mw_vm_run(script, compile_prepared, &program, MW_LOAD_BUDGET);
    if (compiled && program->is_twin)
        program->maps = maps;
    else
        mw_maps_free(maps, script->state->memory);
    mw_drop_ref(script->L, &script->prepared);
    if (!compiled) {
        mw_fault_report(script, (mw_site){0});
        mw_program_free(script, program);
        return MW_ERR_SCRIPT;
    }
    mw_program_commit(script, program);
    return MW_OK;
}
