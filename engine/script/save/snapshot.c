#include "script/save/snapshot.h"

#include "ai/archive.h"
#include "ai/selector.h"
#include "script/program/maps.h"
#include "script/save/archive.h"
#include "script/vm/fields.h"

/// Rough figures, to make room ahead.
enum { TABLES_PER_MOB = 6, BYTES_PER_TABLE = 48 };

typedef struct job {
    mw_script_archive saver;
    mw_body *only;
    const char *scene;
    bool is_proven; ///< The snapshot ran under this very code, so that passes no limit.
} job;

// Whether each callback is still in use. Those that were benched for every mob stay so, unless the
// code has changed.
static void archive_hooks(mw_script_archive *saver, mw_ref *hooks, int count)
{
    uint64_t present = 0;
    for (int i = 0; i < count; i++)
        present |= (uint64_t)(hooks[i] != 0) << i;
    present = mw_archive_bits(&saver->archive->io, present);
    for (int i = 0; i < count && !saver->old_defaults; i++)
        hooks[i] = present >> i & 1 ? hooks[i] : 0;
}

static void archive_bench(mw_script_archive *saver, bool *benched)
{
    *benched = mw_archive_bool(&saver->archive->io, *benched) && !saver->old_defaults;
}

static void archive_kind_benches(mw_script_archive *saver)
{
    mw_archive *io = &saver->archive->io;
    for (int number = 0; number < saver->archive->kind_count; number++) {
        mw_kind *kind = saver->script->program->kinds[number];
        if (!mw_archive_bool(io, kind))
            continue;
        archive_hooks(saver, kind ? kind->hooks : (mw_ref[MW_HOOKS]){0}, MW_HOOKS);
        int count = kind ? mw_mind_of(kind)->action_count : 0;
        for (int i = 0, saved = (int)mw_archive_count(io, (size_t)count, INT32_MAX); i < saved; i++)
            archive_bench(saver,
                          i < count ? &mw_mind_of(kind)->actions[i].benched : &(bool){false});
    }
}

static void archive_goal_benches(mw_script_archive *saver)
{
    lua_State *L = saver->script->L;
    mw_archive *io = &saver->archive->io;
    mw_push_ref(L, saver->script->program->goal_cache);
    int cache = lua_gettop(L);
    for (lua_pushnil(L); !mw_is_reading(io) && lua_next(L, cache); lua_pop(L, 1)) {
        mw_goal *goal = lua_touserdata(L, -1);
        if (goal->benched && mw_archive_name(io, goal->name))
            archive_hooks(saver, goal->hooks, MW_GOAL_HOOKS);
    }
    for (const char *name; (name = mw_archive_name(io, NULL));) {
        mw_goal none = {0}, *goal = &none;
        for (lua_pushnil(L); lua_next(L, cache); lua_pop(L, 1))
            if (((mw_goal *)lua_touserdata(L, -1))->name == name)
                goal = lua_touserdata(L, -1);
        archive_hooks(saver, goal->hooks, MW_GOAL_HOOKS);
        if (!saver->old_defaults)
            mw_ai_bench(saver->script->ai, goal);
    }
    lua_settop(L, cache - 1);
}

static void archive_timeline(mw_state_archive *archive, mw_timeline *timeline)
{
    mw_archive *io = &archive->io;
    timeline->now = mw_archive_integer(io, timeline->now, 0, MW_END_OF_TIME);
    timeline->limit = mw_archive_integer(io, timeline->limit, 0, MW_END_OF_TIME);
    timeline->running = mw_archive_bool(io, timeline->running);
    mw_archive_heap(archive, &timeline->turns, true);
}

static void write_entity(mw_script_archive *saver, mw_body *body)
{
    mw_archive *io = &saver->archive->io;
    mw_archive_handle(saver->archive, body->handle);
    if (io->mode == MW_HASHING) { // What the rest of a handle stands for.
        mw_archive_name(io, body->kind->name);
        mw_archive_bits(io, mw_handle_slot(body->handle));
    }
    mw_archive_bool(io, body->kind->projectile);
    mw_archive_bool(io, body->flags & MW_JOINED);
    mw_archive_entity(saver, body);
}

// Each is written two steps after it is met, while its goals and then their state are fetched.
static void write_entities(mw_script_archive *saver)
{
    enum { LINES_OF_GOALS = 6 };
    mw_body *near = NULL, *due = NULL;
    MW_EACH_ENTITY (far, &saver->script->state->entities) {
        if (mw_goals_of(saver->script->ai, far))
            mw_prefetch_range(mw_goals_of(saver->script->ai, far), 0,
                              (size_t)LINES_OF_GOALS * MW_CACHE_LINE);
        for (int i = 0; near && mw_goals_of(saver->script->ai, near) &&
                        i < mw_goals_of(saver->script->ai, near)->count;
             i++)
            mw_ai_prefetch_self(saver->script->ai, &mw_goals_of(saver->script->ai, near)->slots[i]);
        if (due)
            write_entity(saver, due);
        due = near;
        near = far;
    }
    if (due)
        write_entity(saver, due);
    if (near)
        write_entity(saver, near);
}

// Reads an entity into its old slot, or if `*fresh` is given, into a new one that is noted there.
static void read_entity(mw_script_archive *saver, mw_body **fresh)
{
    mw_state_archive *archive = saver->archive;
    mw_archive *io = &archive->io;
    mw_state *state = archive->state;
    mw_entity handle = mw_archive_handle(archive, 0);
    const mw_kind *kind = saver->script->program->kinds[mw_handle_kind(handle)];
    bool projectile = mw_archive_bool(io, false), joined = mw_archive_bool(io, false);
    if (!mw_archive_expect(io, handle && kind && kind->projectile == projectile))
        return;
    mw_body *body;
    mw_status status = mw_state_make_room(state, kind, fresh ? 0 : handle, &body);
    if (status != MW_OK) {
        mw_archive_fail(io, status == MW_ERR_MEMORY || fresh ? status : MW_ERR_FILE);
        return;
    }
    if (fresh) {
        *fresh = body;
        archive->old_self = handle;
        archive->new_self = body->handle;
    }
    mw_archive_entity(saver, body);
    if (joined)
        mw_state_join(state, body);
    if (!(body->flags & MW_ALIVE))
        state->departed.items[state->departed.count++] = body->handle;
}

static void archive_world(mw_script_archive *saver)
{
    mw_state_archive *archive = saver->archive;
    mw_archive *io = &archive->io;
    mw_script *script = saver->script;
    const mw_entities *entities = &script->state->entities;
    mw_archive_state(archive);
    mw_archive_terrain(archive);
    mw_archive_level(archive);
    archive_timeline(archive, script->timeline);
    mw_archive_table(saver, &script->world_memory, NULL, NULL);
    size_t count =
        mw_archive_count(io, entities->mob_count + entities->projectile_count, MW_MAX_ENTITIES);
    if (mw_is_reading(io)) {
        for (; count > 0 && io->status == MW_OK; count--)
            read_entity(saver, NULL);
    } else {
        write_entities(saver);
    }
    mw_archive_navigator(archive, &script->ai->navigator);
    mw_archive_markers(archive, script->ai, NULL);
    mw_archive_effects(saver, NULL);
    if (io->mode == MW_HASHING)
        return;
    archive_hooks(saver, script->program->hooks, MW_SCENE_HOOKS);
    archive_kind_benches(saver);
    archive_goal_benches(saver);
}

// Writes the value on the top of the stack, or pushes one that is read.
static void archive_preface(lua_State *L, mw_script_archive *saver)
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

static int write_state(lua_State *L)
{
    job *work = mw_vm_context(L);
    mw_script_archive *saver = &work->saver;
    mw_script *script = saver->script;
    if (saver->archive->io.mode == MW_WRITING) {
        mw_push_host(L, "preface");
        mw_push_ref(L, script->program->record);
        mw_push_living_kinds(L, work->only);
        lua_call(L, 2, 1);
        archive_preface(L, saver);
    }
    mw_archive_rosters(saver->archive);
    size_t mobs = work->only ? 1 : script->state->entities.mob_count;
    mw_values_begin(&saver->values, L, saver->archive, script->program->record,
                    TABLES_PER_MOB * mobs);
    if (!work->only) {
        mw_archive_block_types(saver->archive);
        archive_world(saver);
        return 0;
    }
    write_entity(saver, work->only);
    mw_archive_markers(saver->archive, script->ai, work->only);
    mw_archive_effects(saver, work->only);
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

mw_status mw_script_write(mw_script *script, mw_state_archive *archive, mw_body *only)
{
    return run(&(job){.saver = {.script = script, .archive = archive}, .only = only}, write_state);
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
    if (scene)
        mw_sources_begin(&script->sources);
    mw_drop_ref(script->L, &script->prepared);
    mw_status status = conclude(&work, mw_vm_run_modules(script, prepare, &work));
    return status == MW_OK && !work.is_proven ? mw_script_rehearse(script, archive) : status;
}

// Notes the goals' old defaults, which lie on the top of the stack, if the code has changed.
static void begin_reading(mw_script_archive *saver)
{
    lua_State *L = saver->script->L;
    saver->old_defaults = lua_istable(L, -1) ? lua_gettop(L) : 0;
    const mw_archive *io = &saver->archive->io;
    mw_values_begin(&saver->values, L, saver->archive, saver->script->program->record,
                    (size_t)(io->in_end - io->in) / BYTES_PER_TABLE);
}

static void end_reading(mw_script_archive *saver)
{
    mw_values_end(&saver->values);
    mw_archive_expect(&saver->archive->io, saver->archive->io.in == saver->archive->io.in_end);
}

static int read_world(lua_State *L)
{
    mw_script_archive *saver = &((job *)mw_vm_context(L))->saver;
    mw_push_ref(L, saver->script->program->record);
    mw_field_push(L, -1, "old_defaults");
    begin_reading(saver);
    archive_world(saver);
    end_reading(saver);
    return 0;
}

// A running goal whose flags or actions have changed cannot go on. The code that it started under
// is gone, so it gets the new code's `stop`.
static void stop_outdated_goals(mw_ai *ai, mw_body *mob)
{
    for (int i = 0; mw_goals_of(ai, mob) && i < mw_goals_of(ai, mob)->count; i++) {
        if (mw_goals_of(ai, mob)->slots[i].outdated)
            mw_goal_stop(ai, mob, i);
        mw_goals_of(ai, mob)->slots[i].outdated = false;
    }
}

mw_status mw_script_read_world(mw_script *script, mw_state_archive *archive)
{
    // The names come before the code is compiled, so that each keeps its number.
    mw_archive_rosters(archive);
    mw_archive_block_types(archive);
    mw_status status = archive->io.status == MW_OK ? mw_script_install(script) : archive->io.status;
    if (status == MW_OK)
        status = run(&(job){.saver = {.script = script, .archive = archive}}, read_world);
    if (status != MW_OK)
        return status;
    mw_state_rebuild_index(script->state);
    mw_maps_follow(script);
    MW_EACH_ENTITY (mob, &script->state->entities)
        stop_outdated_goals(script->ai, mob);
    return MW_OK;
}

static int read_one(lua_State *L)
{
    job *work = mw_vm_context(L);
    mw_script_archive *saver = &work->saver;
    mw_push_host(L, "admit");
    mw_push_ref(L, saver->script->program->record);
    archive_preface(L, saver);
    if (!mw_archive_expect(&saver->archive->io, lua_istable(L, -1)))
        return 0;
    lua_call(L, 2, 2);
    mw_compile_kind(L, saver->script->program, lua_gettop(L) - 1);
    mw_archive_rosters(saver->archive);
    begin_reading(saver);
    read_entity(saver, &work->only);
    if (work->only) {
        mw_archive_markers(saver->archive, saver->script->ai, work->only);
        mw_archive_effects(saver, work->only);
    }
    end_reading(saver);
    return 0;
}

mw_status mw_script_read_entity(mw_script *script, mw_state_archive *archive, mw_entity *out)
{
    job work = {.saver = {.script = script, .archive = archive}};
    size_t markers = script->ai->markers.count, departed = script->state->departed.count;
    mw_status status = run(&work, read_one);
    if (status == MW_OK && work.only) {
        *out = work.only->handle;
        stop_outdated_goals(script->ai, work.only);
    } else if (work.only) {
        script->ai->markers.count = markers;
        script->state->departed.count = departed;
        mw_script_remove(script, work.only);
    }
    return status;
}

const char *mw_script_scene_source(const mw_script *script)
{
    return script->program && script->program->source ? script->program->source : "";
}
