#include "script/program/carry_tasks.h"

#include <stdio.h>

static void visit_all(const mw_ai *ai, mw_task_visitor *visit, void *context)
{
    mw_run_visit_tasks(ai->scene.run, visit, context);
    MW_EACH_MOB (mob, &ai->state->entities)
        mw_visit_tasks(ai, mob, visit, context);
}

// However many mobs have lost one task for one reason, that is said once.
static void lose(mw_script *script, mw_task *task, mw_ref function, const char *problem)
{
    lua_Debug info;
    char text[MW_FAULT_TEXT];
    task->is_lost = true;
    mw_push_ref(script->L, function);
    lua_getinfo(script->L, ">S", &info);
    (void)snprintf(text, sizeof text,
                   "%s:%d: this task cannot go on from its wait, and starts over: %s",
                   info.source + 1, info.linedefined, problem);
    mw_fault_warn_once(&script->faults, text);
}

typedef struct forecast {
    mw_script *script;
    mw_program *program;
    const mw_kind *kind; ///< The new one of the mob whose tasks these are.
    mw_task *task;
    mw_ref function;
} forecast;

static int foresee_frames(lua_State *L)
{
    const forecast *f = mw_vm_context(L);
    mw_push_host(L, "foresee_task");
    mw_push_ref(L, f->program->record);
    mw_push_ref(L, f->task->frames);
    lua_call(L, 2, 1);
    if (!lua_isnil(L, -1))
        lose(f->script, f->task, f->function, lua_tostring(L, -1));
    return 0;
}

static mw_action *performed_in(const mw_kind *kind, const mw_task *task)
{
    mw_action *action = kind ? mw_action_find(kind, task->wait->action->name) : NULL;
    return action && action->shape == task->wait->action->shape ? action : NULL;
}

static bool performs(const mw_task *task)
{
    return task->wait && task->type == MW_WAIT_PERFORMANCE;
}

static void foresee(void *context, mw_task *task, mw_ref function)
{
    forecast *f = context;
    f->task = task;
    f->function = function;
    if (performs(task) && !performed_in(f->kind, task))
        lose(f->script, task, function, "the action that it performs has changed");
    else if (!mw_vm_run(f->script, foresee_frames, f, MW_LOAD_BUDGET))
        lose(f->script, task, function, f->script->faults.message);
}

void mw_tasks_foresee(mw_script *script, mw_program *program)
{
    forecast f = {.script = script, .program = program};
    mw_run_visit_tasks(script->ai->scene.run, foresee, &f);
    MW_EACH_MOB (mob, &script->state->entities) {
        f.kind = program->kinds[mob->kind->number];
        mw_visit_tasks(script->ai, mob, foresee, &f);
    }
}

static void repoint(void *kind, mw_task *task, mw_ref function)
{
    (void)function;
    if (performs(task))
        task->wait->action = performed_in(*(const mw_kind **)kind, task);
}

void mw_tasks_repoint(mw_ai *ai, const mw_body *mob, const mw_kind *kind)
{
    mw_visit_tasks(ai, mob, repoint, (void *)&kind);
}

static void doubt(void *context, mw_task *task, mw_ref function)
{
    (void)context;
    (void)function;
    task->is_lost = true;
}

void mw_tasks_doubt(mw_ai *ai)
{
    visit_all(ai, doubt, NULL);
}

static void replace_ref(lua_State *L, mw_ref *ref)
{
    mw_drop_ref(L, ref);
    *ref = (int)mw_max(luaL_ref(L, LUA_REGISTRYINDEX), 0);
}

void mw_task_adopt(lua_State *L, mw_task *task, mw_ref function)
{
    bool is_lost = !lua_isnil(L, -1);
    if (is_lost)
        lose(mw_script_of(L), task, function, lua_tostring(L, -1));
    lua_pop(L, 1);
    replace_ref(L, &task->frames);
    replace_ref(L, &task->value);
    task->is_lost = is_lost;
}

typedef struct carrier {
    lua_State *L;
    int carry;
} carrier;

static void carry_one(void *context, mw_task *task, mw_ref function)
{
    lua_State *L = ((const carrier *)context)->L;
    lua_pushvalue(L, ((const carrier *)context)->carry);
    mw_push_ref(L, task->frames);
    mw_push_ref(L, function);
    mw_push_ref_or_nil(L, task->value);
    lua_pushboolean(L, task->type == MW_WAIT_UNTIL);
    lua_call(L, 4, 3);
    mw_task_adopt(L, task, function);
}

void mw_tasks_carry(lua_State *L, int carry)
{
    visit_all(mw_script_of(L)->ai, carry_one, &(carrier){L, carry});
}
