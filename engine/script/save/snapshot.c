#include "script/save/snapshot.h"

#include "script/program/maps.h"
#include "script/save/saver.h"
#include "script/vm/fields.h"

/// Rough figures, to make room ahead.
enum { TABLES_PER_MOB = 6, BYTES_PER_TABLE = 48 };

typedef struct job {
    mw_saver saver;
    mw_contents_fn *contents;
    void *user;
    const char *scene;
    bool is_proven; ///< It was saved under this very code, which is thus known to compile.
} job;

// So that no state can be added to the script layer and forgotten here.
static const mw_member script_members[] = {
    {MW_MEMBER(mw_script, world_memory), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_script, labels), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_script, last_label), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_script, program), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_script, L), mw_as_given},
    {MW_MEMBER(mw_script, state), mw_as_given},
    {MW_MEMBER(mw_script, ai), mw_as_given},
    {MW_MEMBER(mw_script, timeline), mw_as_given},
    {MW_MEMBER(mw_script, observer), mw_as_given},
    {MW_MEMBER(mw_script, profiler), mw_as_given},
    {MW_MEMBER(mw_script, host), mw_as_given},
    {MW_MEMBER(mw_script, world), mw_as_given},
    {MW_MEMBER(mw_script, world_address), mw_as_given},
    {MW_MEMBER(mw_script, code_labels), mw_as_given},
    {MW_MEMBER(mw_script, sources), mw_as_given},
    {MW_MEMBER(mw_script, last_arcs), mw_as_cache},
    {MW_MEMBER(mw_script, handler), mw_as_scratch},
    {MW_MEMBER(mw_script, guard), mw_as_scratch},
    {MW_MEMBER(mw_script, prepared), mw_as_scratch},
    {MW_MEMBER(mw_script, in_host), mw_as_scratch},
    {MW_MEMBER(mw_script, worker), mw_as_scratch},
    {MW_MEMBER(mw_script, ages), mw_as_scratch},
    {MW_MEMBER(mw_script, loading), mw_as_scratch},
    {MW_MEMBER(mw_script, fingerprint_tick), mw_as_scratch},
    {MW_MEMBER(mw_script, own_calls), mw_as_scratch},
    {MW_MEMBER(mw_script, faults), mw_as_scratch},
    {MW_MEMBER(mw_script, warnings), mw_as_scratch},
    {MW_MEMBER(mw_script, result), mw_as_scratch},
    {MW_MEMBER(mw_script, call_texts), mw_as_scratch},
};
MW_CHECK_ONLY(script_members);

static const mw_member program_members[] = {
    {MW_MEMBER(mw_program, source), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_program, params), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_program, benches), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_program, record), mw_as_given},
    {MW_MEMBER(mw_program, hooks), mw_as_given},
    {MW_MEMBER(mw_program, task), mw_as_given},
    {MW_MEMBER(mw_program, scene), mw_as_given},
    {MW_MEMBER(mw_program, defaults), mw_as_given},
    {MW_MEMBER(mw_program, min), mw_as_given},
    {MW_MEMBER(mw_program, max), mw_as_given},
    {MW_MEMBER(mw_program, rules), mw_as_given},
    {MW_MEMBER(mw_program, kind_cache), mw_as_cache},
    {MW_MEMBER(mw_program, goal_cache), mw_as_cache},
    {MW_MEMBER(mw_program, kinds), mw_as_cache},
    {MW_MEMBER(mw_program, goals), mw_as_cache},
    {MW_MEMBER(mw_program, maps), mw_as_cache},
    {MW_MEMBER(mw_program, arena), mw_as_cache},
    {MW_MEMBER(mw_program, refs), mw_as_cache},
    {MW_MEMBER(mw_program, is_twin), mw_as_scratch},
};
MW_CHECK_ONLY(program_members);

// Writes the value on the top of the stack, or pushes one that is read.
static void archive_preface(lua_State *L, mw_saver *saver)
{
    bool is_reading = mw_is_reading(&saver->archive->io);
    int top = lua_gettop(L);
    mw_values_begin(&saver->values, L, saver->archive, 0, 0);
    if (!is_reading)
        lua_pushvalue(L, top);
    mw_archive_value(&saver->values);
    if (is_reading)
        lua_replace(L, ++top);
    lua_settop(L, top);
}

// `tables` is a guess at how many there are.
static void archive_contents(job *work, size_t tables)
{
    mw_saver *saver = &work->saver;
    mw_state_archive *archive = saver->archive;
    archive->scripts = mw_saver_functions(saver);
    mw_values_begin(&saver->values, saver->script->L, archive, saver->script->program->record,
                    tables);
    work->contents(archive, work->user);
    if (!archive->is_one_entity)
        mw_archive_labels(saver);
}

static int write_state(lua_State *L)
{
    job *work = mw_vm_context(L);
    mw_script *script = work->saver.script;
    mw_state_archive *archive = work->saver.archive;
    if (archive->io.mode == MW_WRITING) {
        mw_push_host(L, "preface");
        mw_push_ref(L, script->program->record);
        mw_push_living_kinds(L, archive->body);
        lua_call(L, 2, 1);
        archive_preface(L, &work->saver);
    }
    mw_archive_rosters(archive);
    if (!archive->is_one_entity)
        mw_archive_block_types(archive);
    archive_contents(work, TABLES_PER_MOB *
                               (archive->is_one_entity ? 1 : script->state->entities.mob_count));
    return 0;
}

static mw_status conclude(job *work, bool worked)
{
    mw_script *script = work->saver.script;
    script->own_calls++;
    mw_values_free(&work->saver.values, script->state->memory);
    if (work->saver.archive->io.status != MW_OK)
        return work->saver.archive->io.status;
    if (!worked) {
        mw_fault_log(&script->faults, script->faults.message);
        return MW_ERR_SCRIPT;
    }
    return MW_OK;
}

static mw_status run(job *work, lua_CFunction function)
{
    return conclude(work, mw_vm_run(work->saver.script, function, work, MW_SETUP_BUDGET));
}

mw_status mw_script_write(mw_script *script, mw_state_archive *archive, mw_contents_fn *contents,
                          void *user)
{
    return run(&(job){{.script = script, .archive = archive}, contents, .user = user}, write_state);
}

static int warn_of_state(lua_State *L)
{
    const mw_script *script = mw_script_of(L);
    mw_push_host(L, "warn_of_state");
    mw_push_ref(L, script->program->record);
    lua_pushstring(L, script->faults.message);
    lua_call(L, 2, 0);
    return 0;
}

void mw_script_try_writing(mw_script *script, mw_state_archive *archive, mw_contents_fn *contents,
                           void *user)
{
    job work = {{.script = script, .archive = archive}, contents, .user = user};
    bool worked = mw_vm_run(script, write_state, &work, MW_SETUP_BUDGET);
    mw_values_free(&work.saver.values, script->state->memory);
    if (!worked)
        mw_vm_run(script, warn_of_state, NULL, MW_SETUP_BUDGET);
    script->own_calls += worked ? 1 : 2;
}

static int prepare(lua_State *L)
{
    job *work = mw_vm_context(L);
    mw_script *script = work->saver.script;
    mw_push_host(L, "revive");
    archive_preface(L, &work->saver);
    if (!mw_archive_expect(&work->saver.archive->io, lua_istable(L, -1)))
        return 0;
    if (work->scene)
        lua_pushstring(L, work->scene);
    else
        mw_push_ref(L, script->program->record);
    lua_call(L, 2, 1);
    int record = lua_gettop(L);
    work->is_proven = !work->scene && lua_getfield(L, record, "old_defaults") == LUA_TNIL;
    lua_settop(L, record);
    script->prepared = luaL_ref(L, LUA_REGISTRYINDEX);
    return 0;
}

mw_status mw_script_prepare_restore(mw_script *script, mw_state_archive *archive, const char *scene)
{
    job work = {.saver = {.script = script, .archive = archive}, .scene = scene};
    mw_faults_forget(&script->faults);
    if (scene) {
        mw_warnings_forget(script);
        mw_sources_begin(&script->sources);
    }
    mw_drop_ref(script->L, &script->prepared);
    mw_status status = conclude(&work, mw_vm_run(script, prepare, &work, MW_LOAD_BUDGET));
    return status == MW_OK && !work.is_proven ? mw_script_rehearse(script, archive) : status;
}

// The goals' old defaults lie on the top of the stack if the code has changed, and otherwise nil.
static void read_contents(lua_State *L, job *work)
{
    mw_saver *saver = &work->saver;
    mw_archive *io = &saver->archive->io;
    saver->old_defaults = lua_istable(L, -1) ? lua_gettop(L) : 0;
    saver->archive->code_has_changed = saver->old_defaults;
    archive_contents(work, (size_t)(io->in_end - io->in) / BYTES_PER_TABLE);
    mw_values_end(&saver->values);
    mw_archive_expect(io, io->in == io->in_end);
}

static int read_world(lua_State *L)
{
    mw_push_ref(L, mw_script_of(L)->program->record);
    mw_field_push(L, -1, "old_defaults");
    read_contents(L, mw_vm_context(L));
    return 0;
}

mw_status mw_script_read_world(mw_script *script, mw_state_archive *archive,
                               mw_contents_fn *contents, void *user)
{
    // The names come before the code is compiled, so that each keeps its number.
    mw_archive_rosters(archive);
    mw_archive_block_types(archive);
    mw_status status = archive->io.status == MW_OK ? mw_script_install(script) : archive->io.status;
    if (status == MW_OK)
        status =
            run(&(job){{.script = script, .archive = archive}, contents, .user = user}, read_world);
    if (status == MW_OK)
        mw_maps_follow(script);
    return status;
}

static int read_entity(lua_State *L)
{
    job *work = mw_vm_context(L);
    mw_saver *saver = &work->saver;
    mw_push_host(L, "admit");
    mw_push_ref(L, saver->script->program->record);
    archive_preface(L, saver);
    if (!mw_archive_expect(&saver->archive->io, lua_istable(L, -1)))
        return 0;
    lua_call(L, 2, 2);
    mw_compile_kind(L, saver->script->program, lua_gettop(L) - 1);
    mw_archive_rosters(saver->archive);
    read_contents(L, work);
    return 0;
}

mw_status mw_script_read_entity(mw_script *script, mw_state_archive *archive,
                                mw_contents_fn *contents, void *user)
{
    return run(&(job){{.script = script, .archive = archive}, contents, .user = user}, read_entity);
}

const mw_kind *mw_script_kind(const mw_script *script, int number)
{
    return script->program->kinds[number];
}

mw_ref *mw_script_world_memory(mw_script *script)
{
    return &script->world_memory;
}

const char *mw_script_scene_source(const mw_script *script)
{
    return script->program && script->program->source ? script->program->source : "";
}
