#include "script/program/tasks.h"

#include "script/lua/closures.h"
#include "script/lua/frames.h"
#include "script/program/callbacks.h"
#include "script/stdlib/library.h"
#include "script/vm/arguments.h"

typedef struct task_call {
    mw_body *mob;
    mw_slot *slot;
    mw_ref function;
    mw_task *task;
} task_call;

void mw_tasks_open(lua_State *L)
{
    mw_lua_open_cells(L);
    mw_script_of(L)->worker.thread = lua_newthread(L);
    luaL_ref(L, LUA_REGISTRYINDEX);
}

// These two push what a task is given, and return how many values that is.

static int push_arguments(lua_State *L, const task_call *call)
{
    mw_push_ref(L, call->function);
    int arguments = mw_push_action_call(mw_script_of(L), call->function, call->mob, call->slot,
                                        mw_briefing_of(L));
    if (!arguments)
        mw_check_status(L, MW_ERR_MEMORY, NULL);
    return arguments;
}

static int push_outcome(lua_State *L, const mw_task *task)
{
    if (task->type == MW_WAIT_TIME || task->type == MW_WAIT_CLIP)
        return 0;
    if (task->type != MW_WAIT_SIGNAL) {
        lua_pushboolean(L, task->succeeded);
        if (task->succeeded || task->type == MW_WAIT_UNTIL)
            return 1;
        lua_pushstring(L, task->name);
        return 2;
    }
    lua_pushstring(L, task->name);
    mw_push_ref_or_nil(L, task->value);
    mw_push_entity(L, task->other);
    return 3;
}

static bool is_action(lua_State *L, int index)
{
    int top = lua_gettop(L);
    bool found = lua_istable(L, index) && lua_getmetatable(L, index) && mw_is_sealing(L, top + 1) &&
                 lua_getfield(L, top + 1, "sort") == LUA_TSTRING &&
                 strcmp(lua_tostring(L, -1), "action") == 0;
    lua_settop(L, top);
    return found;
}

// A task fails by returning false, and perhaps why.
static void take_result(lua_State *L, lua_State *thread, mw_task *task)
{
    enum { RESULT = -2, WHY = -1 };
    lua_settop(thread, MW_THREAD_ENTRY + 2);
    lua_xmove(thread, L, 2);
    lua_settop(thread, 0);
    if (is_action(L, RESULT))
        luaL_error(L, "an action that a task returns never runs; make it one of the mob's "
                      "`actions`, and call mob:perform with its name");
    task->succeeded = !lua_isboolean(L, RESULT) || lua_toboolean(L, RESULT);
    task->name = "task";
    if (!task->succeeded && lua_type(L, WHY) == LUA_TSTRING) {
        mw_state *state = mw_script_of(L)->state;
        const char *why = mw_names_intern(state->memory, state->names, lua_tostring(L, WHY));
        task->name = why ? why : task->name;
    }
}

static int resume(lua_State *L)
{
    enum { FRAMES = 2 };
    const task_call *call = mw_vm_context(L);
    mw_task *task = call->task;
    lua_State *thread = mw_script_of(L)->worker.thread;
    mw_thread_reset(thread, mw_fault_capture);
    int given, results;
    if (task->frames) {
        mw_push_ref(L, task->frames);
        mw_frames_thaw(L, thread);
        given = push_outcome(L, task);
    } else {
        lua_pushnil(L);
        given = push_arguments(L, call);
    }
    lua_xmove(L, thread, lua_gettop(L) - FRAMES);
    mw_drop_ref(L, &task->value);
    task->name = NULL;
    task->other = 0;
    task->succeeded = false;

    int status = lua_resume(thread, L, given, &results);
    if (status == LUA_OK) {
        take_result(L, thread, task);
    } else if (status != LUA_YIELD) {
        mw_thread_pass_error(L, thread, status);
    } else if (mw_frames_freeze(L, thread)) {
        mw_drop_ref(L, &task->frames);
        task->frames = luaL_ref(L, LUA_REGISTRYINDEX);
    }
    return 0;
}

bool mw_resume_task(void *user, mw_body *mob, mw_slot *slot, mw_ref function, mw_task *task)
{
    mw_script *script = user;
    MW_ASSERT(!script->worker.task);
    script->worker.task = task;
    script->worker.mob = mob;
    bool worked =
        mw_vm_run(script, resume, &(task_call){mob, slot, function, task}, MW_CALLBACK_BUDGET);
    script->worker.task = NULL;
    if (!worked) {
        mw_fault_locate(script, function);
        mw_fail_action(script, mob, slot, mob ? "a task" : "run", false);
    }
    return worked;
}

static bool is_closing(int role)
{
    return role == MW_ROLE_CLOSING || role == MW_ROLE_CAPTURED_CLOSING;
}

// Lua closes them as this returns, the last first.
static int close_variables(lua_State *L)
{
    enum { FRAMES = 2 };
    mw_push_ref(L, ((const mw_task *)mw_vm_context(L))->frames);
    const mw_frames *frames = lua_touserdata(L, FRAMES);
    for (int i = 0; i < frames->count; i++) {
        if (is_closing(frames->roles[i])) {
            luaL_checkstack(L, LUA_MINSTACK, NULL);
            mw_frames_push_value(L, FRAMES, i);
            lua_toclose(L, -1);
        }
    }
    return 0;
}

static bool has_variables_to_close(lua_State *L, const mw_task *task)
{
    mw_push_ref(L, task->frames);
    const mw_frames *frames = lua_touserdata(L, -1);
    lua_pop(L, 1);
    for (int i = 0; i < frames->count; i++)
        if (is_closing(frames->roles[i]))
            return true;
    return false;
}

bool mw_close_task(void *user, mw_body *mob, mw_slot *slot, mw_task *task)
{
    mw_script *script = user;
    if (!has_variables_to_close(script->L, task) ||
        mw_vm_run(script, close_variables, task, MW_CALLBACK_BUDGET))
        return true;
    mw_fail_action(script, mob, slot, mob ? "a task's clean-up" : "clean-up", true);
    return false;
}

void mw_release_task(void *user, mw_task *task)
{
    mw_script *script = user;
    mw_drop_ref(script->L, &task->frames);
    mw_drop_ref(script->L, &task->value);
}

typedef struct delivery {
    mw_script *script;
    mw_body *mob;
    const mw_effect *signal;
    mw_ref value;
} delivery;

static int copy_value(lua_State *L)
{
    delivery *to = mw_vm_context(L);
    mw_push_ref(L, to->signal->value);
    to->value = (int)mw_max(luaL_ref(L, LUA_REGISTRYINDEX), 0);
    return 0;
}

static void deliver(void *context, mw_task *task, mw_ref function)
{
    (void)function;
    delivery *to = context;
    if (!mw_task_awaits(task, to->signal->name))
        return;
    to->value = 0;
    if (to->signal->value)
        mw_state_allocated(to->script->state,
                           mw_vm_run(to->script, copy_value, to, MW_CALLBACK_BUDGET));
    mw_task_hear(to->script->ai, to->mob, task, to->signal, to->value);
}

void mw_tasks_signal(mw_script *script, mw_body *mob, const mw_effect *signal)
{
    mw_visit_tasks(script->ai, mob, deliver, &(delivery){script, mob, signal, 0});
}
