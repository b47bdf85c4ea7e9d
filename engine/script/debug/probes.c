// While a world is observed or profiled, the selector is handed these in place of the plain calls
// into scripts. So it needs no test of its own for whether anyone is looking.
#include "script/program/callbacks.h"
#include "script/vm/vm.h"

static double begin_call(const mw_script *script)
{
    return script->profiler->on ? mw_clock_now() : 0;
}

static void end_call(const mw_script *script, const mw_body *mob, const char *goal, double start)
{
    if (script->profiler->on && mob) // The scene's time is that of its phase.
        mw_profiler_charge(script->profiler, script->state->memory,
                           (mw_goal_cost){mob->kind->name, goal, 1, mw_clock_now() - start});
}

static mw_answer probe_goal(void *user, mw_body *mob, mw_slot *slot, mw_goal_hook hook)
{
    const mw_script *script = user;
    double start = begin_call(script);
    mw_answer answer = mw_callbacks_for_ai(user).call_goal(user, mob, slot, hook);
    end_call(script, mob, slot->listing->id, start);
    if (script->observer->on && hook == MW_CAN_START)
        mw_observe_answer(script->observer, script->state, mob, slot->listing->id, answer != MW_NO);
    return answer;
}

static void probe_hook(void *user, mw_body *mob, mw_hook hook)
{
    const mw_script *script = user;
    double start = begin_call(script);
    mw_callbacks_for_ai(user).call_hook(user, mob, hook);
    end_call(script, mob, hook == MW_ON_IDLE ? "(on_idle)" : "(on_tick)", start);
}

static bool probe_action(void *user, mw_body *mob, mw_slot *slot, const mw_argument *argument,
                         mw_value *value)
{
    const mw_script *script = user;
    double start = begin_call(script);
    bool worked = mw_callbacks_for_ai(user).call_action(user, mob, slot, argument, value);
    end_call(script, mob, slot ? slot->listing->id : "(actions)", start);
    return worked;
}

static bool probe_task(void *user, mw_body *mob, mw_slot *slot, mw_ref function,
                       struct mw_task *task)
{
    const mw_script *script = user;
    double start = begin_call(script);
    bool worked = mw_callbacks_for_ai(user).resume_task(user, mob, slot, function, task);
    end_call(script, mob, slot ? slot->listing->id : "(actions)", start);
    return worked;
}

static void probe_stop(void *user, const mw_body *mob, const mw_slot *slot)
{
    const mw_script *script = user;
    mw_observe_stop(script->observer, script->state, mob, slot);
}

void mw_script_fit_probes(mw_script *script)
{
    mw_ai *ai = script->ai;
    ai->scripts = mw_callbacks_for_ai(script);
    if (script->observer->on)
        ai->scripts.before_stop = probe_stop;
    if (script->observer->on || script->profiler->on) {
        ai->scripts.call_goal = probe_goal;
        ai->scripts.call_hook = probe_hook;
        ai->scripts.call_action = probe_action;
        ai->scripts.resume_task = probe_task;
    }
}
