// While a world is observed or profiled, the selector is handed these in place of the plain calls
// into scripts. So it needs no test of its own for whether anyone is looking.
#include "script/callbacks.h"
#include "script/vm.h"

static double begin_call(const mw_ai *ai)
{
    return ai->profiler.on ? mw_profiler_now() : 0;
}

static void end_call(mw_ai *ai, const mw_body *mob, const char *goal, double start)
{
    if (ai->profiler.on)
        mw_profiler_charge(&ai->profiler, ai->state->memory,
                           (mw_goal_cost){mob->kind->name, goal, 1, mw_profiler_now() - start});
}

static mw_answer probe_goal(void *user, mw_body *mob, mw_slot *slot, mw_goal_hook hook)
{
    mw_ai *ai = ((mw_script *)user)->ai;
    double start = begin_call(ai);
    mw_answer answer = mw_callbacks_for_ai(user).call_goal(user, mob, slot, hook);
    end_call(ai, mob, slot->listing->id, start);
    if (ai->observer.on && hook == MW_CAN_START)
        mw_observe_answer(&ai->observer, ai->state, mob, slot->listing->id, answer != MW_NO);
    return answer;
}

static void probe_hook(void *user, mw_body *mob, mw_hook hook)
{
    mw_ai *ai = ((mw_script *)user)->ai;
    double start = begin_call(ai);
    mw_callbacks_for_ai(user).call_hook(user, mob, hook);
    end_call(ai, mob, hook == MW_ON_IDLE ? "(on_idle)" : "(on_tick)", start);
}

static bool probe_action(void *user, mw_body *mob, mw_slot *slot, const mw_argument *argument,
                         mw_value *value)
{
    mw_ai *ai = ((mw_script *)user)->ai;
    double start = begin_call(ai);
    bool worked = mw_callbacks_for_ai(user).call_action(user, mob, slot, argument, value);
    end_call(ai, mob, slot ? slot->listing->id : "(actions)", start);
    return worked;
}

void mw_script_fit_probes(mw_script *script)
{
    mw_ai *ai = script->ai;
    ai->scripts = mw_callbacks_for_ai(script);
    if (ai->observer.on || ai->profiler.on) {
        ai->scripts.call_goal = ai->scripts.rush_goal = probe_goal;
        ai->scripts.call_hook = probe_hook;
        ai->scripts.call_action = probe_action;
    }
}
