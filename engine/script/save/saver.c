#include "script/save/saver.h"

#include "script/program/program.h"
#include "script/save/tasks.h"
#include "script/stdlib/library.h"
#include "script/vm/arguments.h"

// As mw_archive_value, but raises an error that names the key path of what cannot be saved.
static void archive_or_raise(mw_saver *saver, const char *what)
{
    lua_State *L = saver->script->L;
    if (mw_archive_value(&saver->values))
        return;
    mw_push_host(L, "refuse_to_save");
    lua_insert(L, -2);
    mw_push_ref(L, saver->script->program->record);
    lua_pushstring(L, what);
    mw_push_body(L, saver->archive->body);
    lua_call(L, 4, 0);
    mw_archive_fail(&saver->archive->io, MW_ERR_SCRIPT);
}

// Returns whether it has read a value, and left that on the stack.
static bool archive_ref(mw_saver *saver, mw_ref ref, const char *what)
{
    mw_archive *io = &saver->archive->io;
    if (!mw_archive_bool(io, ref != 0))
        return false;
    if (!mw_is_reading(io))
        mw_push_ref(saver->script->L, ref);
    archive_or_raise(saver, what);
    return mw_is_reading(io);
}

static void archive_table(void *user, mw_ref *table, const char *goal)
{
    mw_saver *saver = user;
    lua_State *L = saver->script->L;
    if (!archive_ref(saver, *table, goal))
        return;
    if (mw_archive_expect(&saver->archive->io, mw_values_is_state(&saver->values, -1) && !*table))
        *table = luaL_ref(L, LUA_REGISTRYINDEX);
    else
        lua_pop(L, 1);
}

static void archive_value(void *user, mw_ref *value)
{
    mw_saver *saver = user;
    if (archive_ref(saver, *value, "a signal"))
        *value = (int)mw_max(luaL_ref(saver->script->L, LUA_REGISTRYINDEX), 0);
}

static void *archive_listing(void *user, void *listing)
{
    mw_saver *saver = user;
    lua_State *L = saver->script->L;
    if (listing) {
        mw_push_host(L, "describe_listing");
        mw_push_ref(L, ((mw_listing *)listing)->record);
        lua_call(L, 1, 1);
        archive_or_raise(saver, "an added goal");
        return listing;
    }
    mw_push_host(L, "revive_listing");
    mw_push_ref(L, saver->script->program->record);
    archive_or_raise(saver, "");
    if (!mw_archive_expect(&saver->archive->io, lua_istable(L, -1))) {
        lua_pop(L, 3);
        return NULL;
    }
    lua_call(L, 2, 1);
    return mw_own_listing(L);
}

// Under new code, `self` gets that code's defaults too.
static void attach_self(void *user, void *holder)
{
    mw_saver *saver = user;
    mw_slot *slot = holder;
    lua_State *L = saver->script->L;
    int top = lua_gettop(L);
    mw_push_ref(L, slot->self);
    slot->table = lua_topointer(L, -1);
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

mw_archive_scripts mw_saver_functions(mw_saver *saver)
{
    return (mw_archive_scripts){archive_table, archive_value,          archive_listing,
                                attach_self,   mw_archive_task_frames, saver};
}

// These two find the table of labels on the top of the stack. An archive has it the other way
// round.
static void write_labels(mw_saver *saver)
{
    lua_State *L = saver->script->L;
    int labels = lua_gettop(L);
    lua_newtable(L);
    for (lua_pushnil(L); lua_next(L, labels); lua_settop(L, labels + 2)) {
        if (mw_values_has_met(&saver->values, labels + 2)) {
            lua_pushvalue(L, labels + 2);
            lua_rawset(L, labels + 1);
        }
    }
    archive_or_raise(saver, "a value that tostring has numbered");
}

static void read_labels(mw_saver *saver)
{
    lua_State *L = saver->script->L;
    int labels = lua_gettop(L);
    mw_archive_value(&saver->values);
    if (!mw_archive_expect(&saver->archive->io, lua_istable(L, -1)))
        return;
    for (lua_pushnil(L); lua_next(L, labels + 1);) {
        bool is_object = lua_istable(L, -1) || lua_isfunction(L, -1);
        if (!mw_archive_expect(&saver->archive->io, is_object && lua_type(L, -2) == LUA_TSTRING))
            return;
        lua_pushvalue(L, -2);
        lua_rawset(L, labels);
    }
}

void mw_archive_labels(mw_saver *saver)
{
    mw_script *script = saver->script;
    mw_archive *io = &saver->archive->io;
    if (io->version == 1)
        return;
    if (mw_is_reading(io))
        mw_drop_ref(script->L, &script->labels);
    script->last_label = (unsigned)mw_archive_integer(io, script->last_label, 0, UINT32_MAX);
    if (script->last_label == 0)
        return;
    int top = lua_gettop(script->L);
    mw_push_labels(script->L);
    if (mw_is_reading(io))
        read_labels(saver);
    else
        write_labels(saver);
    lua_settop(script->L, top);
}
