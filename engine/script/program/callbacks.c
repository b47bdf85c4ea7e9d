// Calls into goals and actions.
#include "script/program/callbacks.h"

#include "ai/action.h"
#include "physics/ray.h"
#include "script/program/hook_names.h"
#include "script/program/program.h"
#include "script/program/sheets.h"
#include "script/program/tasks.h"
#include "script/vm/arguments.h"

static int make_self(lua_State *L)
{
    mw_slot *slot = mw_vm_context(L);
    mw_push_host(L, "new_self");
    lua_createtable(L, 0, slot->listing->goal->state_size);
    mw_push_ref(L, slot->listing->record);
    lua_call(L, 2, 1);
    const void *table = lua_topointer(L, -1);
    slot->self = luaL_ref(L, LUA_REGISTRYINDEX);
    slot->table = table;
    return 0;
}

static int make_memory(lua_State *L)
{
    mw_push_table_ref(L, &((mw_body *)mw_vm_context(L))->extras->memory);
    return 0;
}

mw_briefing mw_briefing_of(lua_State *L)
{
    enum { DISTANCE = 4, IN_SIGHT };
    if (!lua_isfunction(L, -1) || !mw_takes_argument(L, -1, DISTANCE))
        return MW_TOLD_TARGET;
    return mw_takes_argument(L, -1, IN_SIGHT) ? MW_TOLD_SIGHT : MW_TOLD_DISTANCE;
}

// Returns how many values it pushed.
MW_INLINE int push_briefing(mw_script *script, mw_body *mob, mw_briefing briefing)
{
    const mw_body *target = mw_body_target(&script->state->entities, mob);
    mw_push_body(script->L, target);
    if (!target || briefing == MW_TOLD_TARGET)
        return 1;
    lua_pushnumber(script->L, sqrt(mw_distance_squared(mob->position, target->position)));
    if (briefing == MW_TOLD_DISTANCE)
        return 2;
    lua_pushboolean(script->L, mw_can_see(script->state, mob, target));
    return 3;
}

// Pushes a function and (self, mob, target, distance, in_sight), and returns how many arguments
// that is, or 0 if it failed. With no goal it is a mob's own action, and self is the mob's memory.
MW_INLINE int push_method(mw_script *script, mw_ref function, mw_body *mob, mw_slot *slot,
                          mw_briefing briefing)
{
    const mw_ref *self = slot ? &slot->self : &mob->extras->memory;
    if (MW_UNLIKELY(!*self) && !(slot ? mw_vm_run(script, make_self, slot, MW_CALLBACK_BUDGET)
                                      : mw_vm_run(script, make_memory, mob, MW_CALLBACK_BUDGET)))
        return 0;
    mw_push_ref(script->L, function);
    if (slot)
        mw_lua_push_table(script->L, slot->table);
    else
        mw_push_ref(script->L, *self);
    mw_push_body(script->L, mob);
    return 2 + push_briefing(script, mob, briefing);
}

int mw_push_action_call(mw_script *script, mw_ref function, mw_body *mob, mw_slot *slot,
                        mw_briefing briefing)
{
    if (mob)
        return push_method(script, function, mob, slot, briefing);
    mw_push_ref(script->L, function);
    mw_push_ref(script->L, script->world);
    mw_push_ref(script->L, script->program->params);
    return 2;
}

static void keep_mishap(mw_script *script, mw_slot *slot)
{
    mw_observe_mishap(script->observer, slot, script->faults.location, script->faults.message);
}

// A costly failure benches the goal for every mob: a thousand endless loops would hang the host.
MW_COLD static mw_answer fail_goal(mw_script *script, mw_body *mob, mw_slot *slot,
                                   mw_goal_hook hook)
{
    mw_goal *goal = slot->listing->goal;
    if (hook == MW_CAN_CONTINUE && goal->hooks[hook] == goal->hooks[MW_CAN_START])
        hook = MW_CAN_START;
    mw_fault_locate(script, goal->hooks[hook]);
    keep_mishap(script, slot);
    if (mw_fault_report(script, (mw_site){mw_goal_hook_name(hook), goal->name, mob, false}))
        mw_bench_add(script, (mw_bench){MW_BENCH_GOAL, goal->name, (int)hook});
    return MW_FAILED;
}

static mw_answer call_goal(void *user, mw_body *mob, mw_slot *slot, mw_goal_hook hook)
{
    mw_script *script = user;
    const mw_goal *goal = slot->listing->goal;
    bool is_test = hook <= MW_CAN_CONTINUE;
    int arguments = push_method(script, goal->hooks[hook], mob, slot, goal->briefings[hook]);
    if (MW_UNLIKELY(!arguments || !mw_vm_call(script, arguments, is_test)))
        return fail_goal(script, mob, slot, hook);
    if (!is_test)
        return MW_YES;
    mw_answer answer = lua_toboolean(script->L, -1) ? MW_YES : MW_NO;
    lua_pop(script->L, 1);
    return answer;
}

static void call_hook(void *user, mw_body *mob, mw_hook hook)
{
    mw_script_run_hook(user, mob, hook);
}

void mw_fail_action(mw_script *script, mw_body *mob, mw_slot *slot, const char *part,
                    bool is_clean_up)
{
    if (!slot && script->ai->thinker == mob) // A goal answers for what its task performs.
        slot = script->ai->slot;
    if (slot)
        keep_mishap(script, slot);
    mw_site site = {part, slot ? slot->listing->goal->name : NULL, mob, !mob};
    if (!mw_fault_report(script, site) || !mob)
        return;
    if (slot) {
        mw_bench_type type = is_clean_up ? MW_BENCH_GOAL_CLEAN_UP : MW_BENCH_GOAL;
        mw_bench_add(script, (mw_bench){type, site.goal, MW_GOAL_HOOKS});
    } else if (mw_own_run(script->ai, mob)) { // Or else it plays a clip in another's task.
        mw_bench_type type = is_clean_up ? MW_BENCH_KIND_CLEAN_UP : MW_BENCH_KIND_ACTION;
        int number = (int)(mw_own_run(script->ai, mob)->action - mw_mind_of(mob->kind)->actions);
        mw_bench_add(script, (mw_bench){type, mob->kind->name, number});
    }
}

static void fail_action(mw_script *script, mw_body *mob, mw_slot *slot)
{
    mw_fail_action(script, mob, slot, mob ? "an action" : "run", false);
}

static bool call_action(void *user, mw_body *mob, mw_slot *slot, const mw_argument *argument,
                        mw_value *value)
{
    mw_script *script = user;
    int results = mw_value_types[argument->type].count;
    int arguments = mw_push_action_call(script, argument->function, mob, slot, MW_TOLD_TARGET);
    if (arguments && mw_vm_call(script, arguments, results)) {
        bool fits = mw_read_value(script->L, -results, argument->type, value);
        if (fits && argument->type == MW_VALUE_DURATION)
            mw_doubt_duration(script->L, -1, argument->function);
        lua_pop(script->L, results);
        if (fits)
            return true;
        mw_fault_blame(script, argument->function, mw_value_types[argument->type].problem);
    }
    fail_action(script, mob, slot);
    return false;
}

typedef struct clean_up {
    mw_body *mob;
    mw_slot *slot;
    mw_ref function;
    mw_ending ending;
} clean_up;

static int run_clean_up(lua_State *L)
{
    const clean_up *call = mw_vm_context(L);
    mw_script *script = mw_script_of(L);
    int arguments = push_method(script, call->function, call->mob, call->slot, MW_TOLD_TARGET);
    if (!arguments)
        mw_check_status(L, MW_ERR_MEMORY, NULL);
    lua_pushstring(L, call->ending.outcome);
    lua_pushstring(L, call->ending.why);
    lua_call(L, arguments + 2, 0);
    return 0;
}

static bool call_clean_up(void *user, mw_body *mob, mw_slot *slot, mw_ref function,
                          mw_ending ending)
{
    if (mw_vm_run(user, run_clean_up, &(clean_up){mob, slot, function, ending}, MW_CALLBACK_BUDGET))
        return true;
    mw_fault_locate(user, function);
    mw_fail_action(user, mob, slot, "an action's clean-up", true);
    return false;
}

static void call_action_end(void *user, mw_body *mob, const char *action, mw_ending ending)
{
    mw_script_on_action_end(user, mob, action, ending);
}

typedef struct clip_request {
    const mw_body *mob;
    const char *clip; ///< If NULL, the question is about the cue.
    mw_cue cue;
    int64_t ticks;
} clip_request;

static int measure_clip(lua_State *L)
{
    clip_request *request = mw_vm_context(L);
    request->ticks = request->clip ? mw_sheets_clip_ticks(L, request->mob, request->clip)
                                   : mw_sheets_cue_ticks(L, request->mob, request->cue);
    return 0;
}

static int64_t clip_ticks(void *user, mw_body *mob, mw_slot *slot, const char *clip)
{
    clip_request request = {.mob = mob, .clip = clip, .ticks = -1};
    if (!mw_vm_run(user, measure_clip, &request, MW_CALLBACK_BUDGET))
        fail_action(user, mob, slot);
    return request.ticks;
}

static void doubt_clip(void *user, const mw_body *mob, const char *clip)
{
    const mw_script *script = user;
    mw_doubt_name(script->L, (mw_doubt){.sort = "clip", .word = clip, .about = mob});
}

static int64_t cue_ticks(void *user, mw_body *mob, mw_slot *slot, mw_cue cue)
{
    clip_request request = {.mob = mob, .cue = cue, .ticks = -1};
    if (!mw_vm_run(user, measure_clip, &request, MW_CALLBACK_BUDGET))
        fail_action(user, mob, slot);
    return request.ticks;
}

static void release(void *user, mw_slot *slot)
{
    mw_script *script = user;
    mw_drop_ref(script->L, &slot->self);
    slot->table = NULL;
    if (slot->listing->owned) {
        mw_drop_ref(script->L, &slot->listing->record);
        mw_free(script->state->memory, slot->listing, sizeof *slot->listing);
    }
}

mw_ai_scripts mw_callbacks_for_ai(mw_script *script)
{
    return (mw_ai_scripts){
        .call_goal = call_goal,
        .call_hook = call_hook,
        .call_action = call_action,
        .call_clean_up = call_clean_up,
        .call_action_end = call_action_end,
        .resume_task = mw_resume_task,
        .close_task = mw_close_task,
        .release_task = mw_release_task,
        .clip_ticks = clip_ticks,
        .doubt_clip = doubt_clip,
        .cue_ticks = cue_ticks,
        .release = release,
        .user = script,
    };
}
