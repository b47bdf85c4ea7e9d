// The calls in which a task waits.
#include "ai/task.h"
#include "script/bind/bindings.h"
#include "script/lua/frames.h"
#include "script/program/sheets.h"

// The task that is making a waiting call. Raises unless that can wait.
static mw_task *waiting_task(lua_State *L, const char *call)
{
    const mw_script *script = mw_script_of(L);
    if (L != script->worker.thread)
        luaL_error(L,
                   "only a task can call %s: a function that is the `run` of a goal or a scene, "
                   "one of a mob's `actions`, or a leaf of a tree; and not its clean-up, or "
                   "the test that it waits for",
                   call);
    const char *obstacle = mw_thread_obstacle(L);
    if (obstacle)
        luaL_error(L, "a task cannot call %s %s", call, obstacle);
    return script->worker.task;
}

static mw_body *arg_own_mob(lua_State *L, const char *call)
{
    mw_body *mob = mw_arg_mob(L, 1);
    if (mob != mw_script_of(L)->worker.mob)
        luaL_error(L, "a task can call %s only on its own mob", call);
    return mob;
}

static mw_argument arg_duration(lua_State *L, int index)
{
    double ticks = (double)mw_arg_ticks(L, index);
    return (mw_argument){MW_VALUE_DURATION, .constant.duration = {ticks, false}};
}

static int begin_wait(lua_State *L, mw_wait_type type,
                      const mw_argument arguments[MW_ACTION_ARGUMENTS], mw_action *performed)
{
    mw_script *script = mw_script_of(L);
    mw_check_status(L, mw_task_wait(script->ai, script->worker.task, type, arguments, performed),
                    NULL);
    return lua_yield(L, 0);
}

// A journey and a clip may be any mob's, as in a cutscene.
static void direct(lua_State *L, mw_task *task, mw_body *mob)
{
    mw_need_extras(L, mob);
    task->other = mob == mw_script_of(L)->worker.mob ? 0 : mob->handle;
}

static int wait_for_time(lua_State *L)
{
    waiting_task(L, "wait");
    return begin_wait(L, MW_WAIT_TIME, (mw_argument[MW_ACTION_ARGUMENTS]){arg_duration(L, 2)},
                      NULL);
}

static int wait_for_test(lua_State *L)
{
    mw_task *task = waiting_task(L, "wait_until");
    mw_argument arguments[MW_ACTION_ARGUMENTS] = {0};
    luaL_checktype(L, 2, LUA_TFUNCTION);
    if (!lua_isnoneornil(L, 3))
        arguments[1] = arg_duration(L, 3);
    lua_settop(L, 2);
    mw_drop_ref(L, &task->value);
    task->value = luaL_ref(L, LUA_REGISTRYINDEX);
    return begin_wait(L, MW_WAIT_UNTIL, arguments, NULL);
}

static int l_wait(lua_State *L)
{
    mw_arg_handle(L, 1);
    return wait_for_time(L);
}

static int l_wait_until(lua_State *L)
{
    mw_arg_handle(L, 1);
    return wait_for_test(L);
}

static int l_go_to(lua_State *L)
{
    mw_body *mob = mw_arg_mob(L, 1);
    mw_task *task = waiting_task(L, "go_to");
    mw_order order = mw_arg_order(L, mob);
    direct(L, task, mob);
    return begin_wait(L, MW_WAIT_JOURNEY,
                      (mw_argument[MW_ACTION_ARGUMENTS]){
                          {MW_VALUE_PLACE, .constant.place = {order.point, order.target, false}},
                          {MW_VALUE_AMOUNT, .constant.number = order.speed},
                          {MW_VALUE_AMOUNT, .constant.number = order.within},
                          {MW_VALUE_BOOLEAN, .constant.truth = order.avoids},
                      },
                      NULL);
}

static int l_play(lua_State *L)
{
    mw_body *mob = mw_arg_mob(L, 1);
    mw_task *task = waiting_task(L, "play");
    mw_argument arguments[MW_ACTION_ARGUMENTS] = {
        {MW_VALUE_NAME, .constant.name = mw_arg_name(L, 2)}};
    mw_sheets_clip_ticks(L, mob, arguments[0].constant.name); // To raise at the script's line.
    direct(L, task, mob);
    return begin_wait(L, MW_WAIT_CLIP, arguments, NULL);
}

static int l_perform(lua_State *L)
{
    const mw_task *task = waiting_task(L, "perform");
    mw_action *action = mw_arg_action(L, 2, arg_own_mob(L, "perform"));
    if (task->depth == MW_DEEPEST_PERFORMANCE)
        mw_check_status(L, MW_ERR_LIMIT, "8 actions performed one inside another");
    return begin_wait(L, MW_WAIT_PERFORMANCE, NULL, action);
}

static int l_wait_signal(lua_State *L)
{
    mw_task *task = waiting_task(L, "wait_signal");
    arg_own_mob(L, "wait_signal");
    mw_argument arguments[MW_ACTION_ARGUMENTS] = {
        {MW_VALUE_DURATION, .constant.duration = {(double)MW_FOR_EVER, false}}};
    if (!lua_isnoneornil(L, 3))
        arguments[0] = arg_duration(L, 3);
    task->name = lua_isnoneornil(L, 2) ? NULL : mw_arg_name(L, 2);
    return begin_wait(L, MW_WAIT_SIGNAL, arguments, NULL);
}

const luaL_Reg mw_waiting_methods[] = {
    {"wait", l_wait},       {"wait_until", l_wait_until},   {"go_to", l_go_to}, {"play", l_play},
    {"perform", l_perform}, {"wait_signal", l_wait_signal}, {NULL, NULL},
};

static int l_world_wait(lua_State *L)
{
    mw_arg_world(L);
    return wait_for_time(L);
}

static int l_world_wait_until(lua_State *L)
{
    mw_arg_world(L);
    return wait_for_test(L);
}

const luaL_Reg mw_world_waiting_methods[] = {
    {"wait", l_world_wait}, {"wait_until", l_world_wait_until}, {NULL, NULL}};
