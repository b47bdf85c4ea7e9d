// An entity in an archive, with its memory and its goals.
#include "ai/action.h"
#include "ai/archive.h"
#include "ai/controls.h"
#include "ai/goal_list.h"
#include "script/program/program.h"
#include "script/save/archive.h"
#include "script/vm/arguments.h"

void mw_archive_or_raise(mw_script_archive *saver, const char *what, const mw_body *owner)
{
    lua_State *L = saver->script->L;
    if (mw_archive_value(&saver->values))
        return;
    mw_push_host(L, "refuse_to_save");
    lua_insert(L, -2);
    lua_pushvalue(L, saver->values.names);
    lua_pushstring(L, what);
    mw_push_body(L, owner);
    lua_call(L, 4, 0);
    mw_archive_fail(&saver->archive->io, MW_ERR_SCRIPT);
}

void mw_archive_table(mw_script_archive *saver, mw_ref *ref, const char *what, const mw_body *owner)
{
    lua_State *L = saver->script->L;
    mw_archive *io = &saver->archive->io;
    if (!mw_archive_bool(io, *ref != 0))
        return;
    if (!mw_is_reading(io))
        mw_push_ref(L, *ref);
    mw_archive_or_raise(saver, what, owner);
    if (!mw_is_reading(io))
        return;
    if (mw_archive_expect(io, mw_values_is_state(&saver->values, -1) && !*ref))
        *ref = luaL_ref(L, LUA_REGISTRYINDEX);
    else
        lua_pop(L, 1);
}

mw_listing *mw_archive_listing(mw_script_archive *saver, mw_listing *listing, const mw_body *owner)
{
    mw_script *script = saver->script;
    lua_State *L = script->L;
    mw_archive *io = &saver->archive->io;
    if (listing) {
        mw_push_host(L, "describe_listing");
        mw_push_ref(L, listing->record);
        lua_call(L, 1, 1);
        mw_archive_or_raise(saver, "an added goal", owner);
        return listing;
    }
    mw_push_host(L, "revive_listing");
    mw_push_ref(L, script->program->record);
    mw_archive_or_raise(saver, "", NULL);
    if (!mw_archive_expect(io, lua_istable(L, -1))) {
        lua_pop(L, 3);
        return NULL;
    }
    lua_call(L, 2, 1);
    return mw_own_listing(L);
}

// Gives a `self` that has been read its options and methods, and new code's defaults.
static void attach_self(mw_script_archive *saver, mw_slot *slot)
{
    lua_State *L = saver->script->L;
    int top = lua_gettop(L);
    mw_push_ref(L, slot->self);
    mw_slot_note_self(slot, lua_topointer(L, -1), saver->values.newest_fields);
    mw_push_ref(L, slot->listing->record);
    if (!saver->old_defaults && lua_getfield(L, -1, "meta") == LUA_TTABLE) {
        lua_setmetatable(L, top + 1);
    } else {
        lua_settop(L, top + 2);
        mw_push_host(L, "attach_self");
        lua_insert(L, top + 1);
        if (saver->old_defaults)
            lua_pushvalue(L, saver->old_defaults);
        lua_call(L, lua_gettop(L) - top - 1, 0);
    }
    lua_settop(L, top);
}

// `slot->listing` is NULL when reading a goal that has been deleted. Returns whether it runs.
static bool archive_slot(mw_script_archive *saver, mw_body *mob, mw_slot *slot, bool running)
{
    mw_state_archive *archive = saver->archive;
    mw_archive *io = &archive->io;
    const mw_listing *listing = slot->listing;
    slot->removed = mw_archive_bool(io, slot->removed);
    slot->benched = mw_archive_bool(io, slot->benched) && !saver->old_defaults;
    slot->tick = mw_archive_tick(archive, slot->tick);
    mw_archive_table(saver, &slot->self, listing ? listing->id : "", mob);
    if (mw_is_reading(io) && slot->self && listing)
        attach_self(saver, slot);
    if (!mw_archive_bool(io, running))
        return false;
    uint64_t flags = mw_archive_members(io, &archive->goal_flags, listing ? listing->flags : 0);
    bool fits = mw_archive_run(archive, saver->script->ai, mob,
                               listing ? listing->goal->action : NULL, &slot->run);
    slot->outdated = listing && (!fits || flags != listing->flags);
    return true;
}

static void write_goals(mw_script_archive *saver, mw_body *mob)
{
    mw_archive *io = &saver->archive->io;
    int count =
        mw_goals_of(saver->script->ai, mob) ? mw_goals_of(saver->script->ai, mob)->count : 0;
    mw_archive_int(io, count, 0, MW_MAX_GOALS);
    for (int i = 0; i < count; i++) {
        mw_slot *slot = &mw_goals_of(saver->script->ai, mob)->slots[i];
        const mw_listing *listing = slot->listing;
        mw_archive_name(io, listing->id);
        mw_archive_name(io, listing->goal->name == listing->id ? NULL : listing->goal->name);
        if (mw_archive_bool(io, listing->added))
            mw_archive_listing(saver, slot->listing, mob);
        archive_slot(saver, mob, slot, mw_goals_of(saver->script->ai, mob)->running >> i & 1);
    }
}

// The mob begins with the goals that its kind lists now, and each saved one finds its place by id.
static void read_goal(mw_script_archive *saver, mw_body *mob)
{
    mw_archive *io = &saver->archive->io;
    mw_ai *ai = saver->script->ai;
    const char *id = mw_archive_required_name(io, NULL), *name = mw_archive_name(io, NULL);
    int number = mw_goals_find(ai, mob, id);
    bool added = mw_archive_bool(io, false), exists = true;
    if (added) {
        mw_listing *listing = mw_archive_listing(saver, NULL, mob);
        number = listing ? mw_goals_find(ai, mob, listing->id) : -1;
        // Adding would stop a twin that runs, and no script may be called from here.
        bool has_twin = number >= 0 && mw_goals_of(saver->script->ai, mob)->running >> number & 1;
        if (listing && !mw_archive_expect(io, !has_twin))
            ai->scripts.release(ai->scripts.user, &(mw_slot){.listing = listing});
        exists = listing && io->status == MW_OK && mw_goals_add(ai, mob, listing) == MW_OK;
        number = mw_goals_find(ai, mob, id);
    }
    if (exists && number >= 0 &&
        mw_goals_of(saver->script->ai, mob)->slots[number].listing->goal->name ==
            (name ? name : id)) {
        if (mw_archive_expect(io, !(mw_goals_of(saver->script->ai, mob)->running >> number & 1)) &&
            archive_slot(saver, mob, &mw_goals_of(saver->script->ai, mob)->slots[number], false))
            mw_goals_of(saver->script->ai, mob)->running |= MW_BIT(number);
        return;
    }
    mw_slot orphan = {0};
    archive_slot(saver, mob, &orphan, false);
    mw_drop_ref(saver->script->L, &orphan.self);
    mw_controls_revoke(ai, mob, id);
}

static void archive_parts(mw_script_archive *saver, mw_body *body, mw_extras *extras)
{
    mw_archive *io = &saver->archive->io;
    mw_ai *ai = saver->script->ai;
    mw_archive_body(saver->archive, body, extras);
    if (saver->old_defaults)
        extras->benched_hooks = 0;
    mw_archive_table(saver, &extras->memory, NULL, body);
    if (body->kind->projectile)
        return;
    if (mw_is_reading(io) && !mw_archive_allocated(io, mw_brain_create(ai, body) == MW_OK))
        return;
    mw_archive_conduct(saver->archive, ai, body);
    if (!mw_is_reading(io))
        write_goals(saver, body);
    else
        for (int left = mw_archive_int(io, 0, 0, MW_MAX_GOALS); left > 0 && io->status == MW_OK;
             left--)
            read_goal(saver, body);
}

void mw_archive_entity(mw_script_archive *saver, mw_body *body)
{
    mw_archive *io = &saver->archive->io;
    if (!mw_is_reading(io)) {
        mw_extras copy = *mw_extras_of(body);
        archive_parts(saver, body, &copy);
    } else if (mw_archive_allocated(io, mw_body_extend(io->memory, body))) {
        archive_parts(saver, body, body->extras);
        if (!mw_is_acting(saver->script->ai, body))
            mw_body_trim(io->memory, body);
    }
}
