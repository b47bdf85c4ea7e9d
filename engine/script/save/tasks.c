#include "script/save/tasks.h"

#include "script/lua/frames.h"
#include "script/program/carry_tasks.h"
#include "script/save/closures.h"
#include "script/vm/arguments.h"

// The site of the frame whose function lies at `function`.
static bool write_site(mw_values *values, int function)
{
    lua_State *L = values->L;
    if (lua_isnil(L, values->tasks))
        return false;
    mw_push_method(L, values->tasks, "describe_site");
    lua_pushvalue(L, function);
    lua_pushvalue(L, -4);
    lua_call(L, 3, 2);
    return mw_write_description(values);
}

static bool write_frames(mw_values *values, int index)
{
    lua_State *L = values->L;
    const mw_frames *frames = lua_touserdata(L, index);
    size_t count = frames->count;
    mw_archive_bytes(&values->archive->io, frames->roles, &count);
    bool savable = true;
    lua_pushnil(L);
    int function = lua_gettop(L), value = function + 1;
    for (int i = 0; i < frames->count; i++) {
        char role = frames->roles[i];
        lua_getiuservalue(L, index, i + 1);
        if (role == MW_ROLE_FUNCTION || role == MW_ROLE_TAIL_CALLED)
            lua_copy(L, value, function);
        if (role == MW_ROLE_SITE)
            savable &= write_site(values, function);
        else if (mw_role_is_captured(role))
            mw_write_part(values, value);
        else
            savable &= mw_values_write(values, value);
        lua_settop(L, function);
    }
    return savable;
}

static void write_task(mw_saver *saver, const mw_task *task)
{
    mw_values *values = &saver->values;
    lua_State *L = values->L;
    int frames = lua_gettop(L) + 1, held = frames + 1;
    mw_push_ref(L, task->frames);
    mw_push_ref_or_nil(L, task->value);
    bool savable = mw_values_write(values, held);
    savable &= write_frames(values, frames);
    savable &= mw_values_catch_up(values);
    if (savable || saver->archive->io.mode == MW_HASHING)
        return;
    lua_settop(L, held);
    mw_push_host(L, "refuse_to_save_task");
    lua_insert(L, frames);
    mw_push_ref(L, saver->script->program->record);
    mw_push_body(L, saver->archive->body);
    lua_call(L, 4, 0);
    mw_archive_fail(&saver->archive->io, MW_ERR_SCRIPT);
}

// Pushes a list of the values, and their roles.
static void read_frames(mw_values *values)
{
    lua_State *L = values->L;
    mw_archive *io = &values->archive->io;
    size_t count = 0;
    const char *roles = mw_archive_bytes(io, NULL, &count);
    count = mw_archive_expect(io, count <= MW_MOST_FROZEN_VALUES) ? count : 0;
    lua_createtable(L, (int)count, 0);
    for (size_t i = 0; i < count && io->status == MW_OK; i++) {
        if (roles[i] == MW_ROLE_SITE) {
            mw_read_text(values);
        } else if (mw_role_is_captured(roles[i])) {
            mw_read_part(values);
            mw_archive_expect(io, lua_isfunction(L, -1));
        } else {
            mw_values_read(values);
        }
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    lua_pushlstring(L, roles, count);
}

static void read_task(mw_saver *saver, mw_task *task, mw_ref function)
{
    mw_values *values = &saver->values;
    lua_State *L = values->L;
    mw_archive *io = &saver->archive->io;
    int held = lua_gettop(L) + 1;
    if (!mw_archive_expect(io, !lua_isnil(L, values->tasks)))
        return;
    mw_values_read(values);
    mw_push_method(L, values->tasks, "rebuild");
    read_frames(values);
    mw_values_catch_up(values);
    bool is_test = task->type == MW_WAIT_UNTIL && !lua_isnil(L, held);
    if (!mw_archive_expect(io, !is_test || lua_isfunction(L, held)) || !function)
        return;
    mw_push_ref(L, function);
    if (is_test)
        lua_pushvalue(L, held);
    else
        lua_pushnil(L);
    lua_pushboolean(L, saver->archive->code_has_changed);
    lua_call(L, 6, 2);
    mw_task_adopt(L, task, function);
}

void mw_archive_task_frames(void *saver, void *task, mw_ref function)
{
    lua_State *L = ((mw_saver *)saver)->script->L;
    int top = lua_gettop(L);
    if (mw_is_reading(&((mw_saver *)saver)->archive->io))
        read_task(saver, task, function);
    else
        write_task(saver, task);
    lua_settop(L, top);
}
