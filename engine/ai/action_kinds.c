#include "ai/action_kinds.h"

#include "ai/action_branches.h"
#include "ai/controls.h"
#include "ai/task.h"
#include "nav/journey.h"

// Those that call a script.

static mw_action_status advance_condition(mw_stepper *s, int index)
{
    mw_value test;
    if (!mw_node_evaluate(s, index, 0, &test))
        return MW_BROKE;
    return test.truth ? MW_SUCCEEDED : mw_node_fail(s, "condition");
}

static mw_action_status advance_call(mw_stepper *s, int index)
{
    return advance_condition(s, index) == MW_BROKE ? MW_BROKE : MW_SUCCEEDED;
}

static mw_action_status advance_each_tick(mw_stepper *s, int index)
{
    return advance_condition(s, index) == MW_BROKE ? MW_BROKE : mw_sleep_until(s, s->now + 1);
}

static bool begin_wait_until(mw_stepper *s, int index)
{
    mw_value timeout;
    if (!mw_node_evaluate(s, index, 1, &timeout))
        return false;
    if (mw_node_has_argument(s, index, 1))
        mw_progress_at(s, index)->length = mw_ticks(&s->ai->state->rules, timeout.duration);
    return true;
}

static mw_action_status advance_wait_until(mw_stepper *s, int index)
{
    const mw_progress *progress = mw_progress_at(s, index);
    mw_action_status status = advance_condition(s, index);
    bool is_late = progress->length >= 0 && s->now - progress->begun >= progress->length;
    if (status != MW_DID_NOT_SUCCEED)
        return status;
    return is_late ? mw_node_fail(s, "timeout") : mw_sleep_until(s, s->now + 1);
}

// Those that take a set time.

// Reads the arguments, of which the first is the duration.
static bool begin_timed(mw_stepper *s, int index, mw_value values[MW_ACTION_ARGUMENTS])
{
    if (!mw_node_evaluate_all(s, index, values))
        return false;
    mw_progress_at(s, index)->length = mw_ticks(&s->ai->state->rules, values[0].duration);
    return true;
}

static bool begin_wait(mw_stepper *s, int index)
{
    return begin_timed(s, index, (mw_value[MW_ACTION_ARGUMENTS]){{0}});
}

static mw_action_status advance_wait(mw_stepper *s, int index)
{
    int64_t end = mw_progress_at(s, index)->begun + mw_progress_at(s, index)->length;
    return s->now < end ? mw_sleep_until(s, end) : MW_SUCCEEDED;
}

static bool begin_animate(mw_stepper *s, int index)
{
    mw_value values[MW_ACTION_ARGUMENTS];
    if (!mw_node_evaluate_all(s, index, values))
        return false;
    const char *clip = values[0].name;
    bool loops = values[1].truth;
    const mw_ai_scripts *scripts = &s->ai->scripts;
    if (loops)
        scripts->doubt_clip(scripts->user, s->mob, clip);
    int64_t length = loops ? 0 : scripts->clip_ticks(scripts->user, s->mob, s->slot, clip);
    if (length < 0)
        return false;
    mw_progress_at(s, index)->length = length;
    mw_body_show_clip(s->mob, clip, loops, s->now);
    s->run->animated = true;
    return true;
}

static bool begin_wait_frame(mw_stepper *s, int index)
{
    mw_value frame;
    if (!mw_node_evaluate(s, index, 0, &frame))
        return false;
    const mw_ai_scripts *scripts = &s->ai->scripts;
    int64_t length = scripts->cue_ticks(scripts->user, s->mob, s->slot, frame.cue);
    if (length < 0)
        return false;
    mw_progress_at(s, index)->length = length;
    return true;
}

// A move's `amount` is the whole way.
static bool begin_move(mw_stepper *s, int index)
{
    mw_value values[MW_ACTION_ARGUMENTS];
    if (!begin_timed(s, index, values))
        return false;
    mw_progress_at(s, index)->amount = values[1].vector;
    return true;
}

static mw_action_status advance_move(mw_stepper *s, int index)
{
    const mw_progress *move = mw_progress_at(s, index);
    int64_t elapsed = s->now - move->begun;
    if ((elapsed < move->length || move->length == 0) &&
        mw_controls_obey(s->ai, s->mob, MW_ORDER_MOVE)) {
        mw_body *mob = s->mob;
        mw_vec3 share = mw_scale(move->amount, 1 / mw_max((double)move->length, 1));
        mob->extras->slide = mob->flags & MW_SLIDING ? mw_add(mob->extras->slide, share) : share;
        mob->flags |= MW_SLIDING;
    }
    return elapsed < move->length ? mw_sleep_until(s, s->now + 1) : MW_SUCCEEDED;
}

// A tween's `amount` has its first and last values as x and y. One that is stopped jumps to its
// end.

static bool begin_fade(mw_stepper *s, int index)
{
    mw_value values[MW_ACTION_ARGUMENTS];
    if (!begin_timed(s, index, values))
        return false;
    double from = mw_node_has_argument(s, index, 2) ? values[2].number : s->mob->extras->opacity;
    mw_progress_at(s, index)->amount = (mw_vec3){from, values[1].number, 0};
    return true;
}

static bool begin_rotate(mw_stepper *s, int index)
{
    mw_value values[MW_ACTION_ARGUMENTS];
    if (!begin_timed(s, index, values))
        return false;
    double from = s->mob->extras->rotation;
    mw_progress_at(s, index)->amount = (mw_vec3){from, from + values[1].number, 0};
    return true;
}

static bool begin_blink(mw_stepper *s, int index)
{
    mw_value values[MW_ACTION_ARGUMENTS];
    if (!begin_timed(s, index, values))
        return false;
    mw_progress_at(s, index)->amount = (mw_vec3){0, values[1].number, 0};
    return true;
}

static void show_fade(mw_body *mob, double value)
{
    mob->extras->opacity = (float)mw_clamp(value, 0, 1);
}

static void show_rotation(mw_body *mob, double value)
{
    mob->extras->rotation = (float)fmod(value, 360);
}

static void show_blink(mw_body *mob, double value)
{
    mw_body_set_flag(mob, MW_HIDDEN, value - floor(value) < 0.5);
}

static void show_tween(mw_stepper *s, int index, double share)
{
    mw_vec3 ends = mw_progress_at(s, index)->amount;
    mw_node_at(s, index)->kind->show(s->mob, ends.x + (ends.y - ends.x) * share);
}

static void finish_tween(mw_stepper *s, int index)
{
    show_tween(s, index, 1);
}

static void finish_blink(mw_stepper *s, int index)
{
    (void)index;
    mw_body_set_flag(s->mob, MW_HIDDEN, false);
}

static mw_action_status advance_tween(mw_stepper *s, int index)
{
    const mw_progress *tween = mw_progress_at(s, index);
    if (s->now >= tween->begun + tween->length) {
        mw_node_at(s, index)->kind->cancel(s, index);
        return MW_SUCCEEDED;
    }
    show_tween(s, index, (double)(s->now - tween->begun) / (double)tween->length);
    return mw_sleep_until(s, s->now + 1);
}

// The `length` of a navigate action is the serial of the journey that it began.

static bool begin_navigate(mw_stepper *s, int index)
{
    mw_value values[MW_ACTION_ARGUMENTS];
    if (!mw_node_evaluate_all(s, index, values))
        return false;
    mw_state *state = s->ai->state;
    const mw_body *target = mw_entities_find(&state->entities, values[0].place.entity);
    if (values[0].place.nowhere || (values[0].place.entity && !target) ||
        !mw_controls_obey(s->ai, s->mob, MW_ORDER_MOVE))
        return true;
    mw_order order = mw_order_default(state, s->mob, target, values[0].place.point);
    if (mw_node_has_argument(s, index, 1))
        order.speed = mw_max(values[1].number, 0);
    if (mw_node_has_argument(s, index, 2))
        order.within = mw_max(values[2].number, 0);
    if (mw_node_has_argument(s, index, 3))
        order.avoids = values[3].truth;
    const char *commander = mw_ai_commander(s->ai, s->mob);
    mw_status status = mw_journey_start(state, &s->ai->navigator, s->mob, order, commander);
    const mw_journey *journey = mw_journey_find(&s->ai->navigator, s->mob);
    if (mw_state_allocated(state, status == MW_OK) && journey)
        mw_progress_at(s, index)->length = (int64_t)journey->serial;
    return true;
}

static bool owns_journey(const mw_stepper *s, int index)
{
    const mw_journey *journey = mw_journey_find(&s->ai->navigator, s->mob);
    return journey && (int64_t)journey->serial == mw_progress_at(s, index)->length;
}

static mw_action_status advance_navigate(mw_stepper *s, int index)
{
    mw_journey_status status =
        owns_journey(s, index) ? mw_journey_status_of(&s->ai->navigator, s->mob) : MW_JOURNEY_IDLE;
    if (status == MW_JOURNEY_SEARCHING || status == MW_JOURNEY_MOVING)
        return mw_sleep_until(s, s->now + 1);
    if (status == MW_JOURNEY_ARRIVED)
        return MW_SUCCEEDED;
    if (status == MW_JOURNEY_FAILED)
        return mw_node_fail(s, mw_failure_names[mw_journey_of(&s->ai->navigator, s->mob)->failure]);
    if (!mw_controls_obey(s->ai, s->mob, MW_ORDER_MOVE))
        return mw_node_fail(s, MW_HELD_BY_ANOTHER);
    bool had_no_place = mw_progress_at(s, index)->length < 0;
    return mw_node_fail(s, had_no_place ? mw_failure_names[MW_TARGET_GONE] : "called_off");
}

static void cancel_navigate(mw_stepper *s, int index)
{
    if (owns_journey(s, index))
        mw_journey_call_off(&s->ai->navigator, s->mob);
}

const mw_action_kind mw_action_kinds[] = {
    {"sequence", mw_advance_sequence, .children = MW_LIST_OF_CHILDREN, .child_noun = "step"},
    {"fallback", mw_advance_fallback, .children = MW_LIST_OF_CHILDREN, .child_noun = "choice"},
    {"parallel", mw_advance_parallel, .children = MW_LIST_OF_CHILDREN},
    {"race", mw_advance_race, .children = MW_LIST_OF_CHILDREN},
    {"loop", mw_advance_loop, mw_begin_loop, .children = MW_ONE_CHILD,
     .parameters = {{"times", MW_VALUE_NUMBER, MW_OPTIONAL}}},
    {"condition", advance_condition, .parameters = {{"test", MW_VALUE_CALLBACK, MW_REQUIRED}}},
    {"call", advance_call, .parameters = {{"function", MW_VALUE_CALLBACK, MW_REQUIRED}}},
    [MW_ACTION_WAIT] = {"wait", advance_wait, begin_wait, .is_timed = true,
                        .parameters = {{"duration", MW_VALUE_DURATION, MW_REQUIRED}}},
    [MW_ACTION_WAIT_UNTIL] = {"wait_until", advance_wait_until, begin_wait_until, .is_timed = true,
                              .parameters = {{"test", MW_VALUE_CALLBACK, MW_REQUIRED},
                                             {"timeout", MW_VALUE_DURATION, MW_OPTIONAL}}},
    [MW_ACTION_ANIMATE] = {"animate", advance_wait, begin_animate, .is_timed = true,
                           .parameters = {{"clip", MW_VALUE_NAME, MW_REQUIRED},
                                          {"loop", MW_VALUE_BOOLEAN, MW_OPTIONAL}}},
    {"move", advance_move, begin_move, .is_timed = true,
     .parameters = {{"duration", MW_VALUE_DURATION, MW_REQUIRED},
                    {"step", MW_VALUE_VECTOR, MW_REQUIRED}}},
    {"fade", advance_tween, begin_fade, finish_tween, .show = show_fade, .is_timed = true,
     .parameters = {{"duration", MW_VALUE_DURATION, MW_REQUIRED},
                    {"to", MW_VALUE_NUMBER, MW_REQUIRED},
                    {"from", MW_VALUE_NUMBER, MW_OPTIONAL}}},
    {"rotate", advance_tween, begin_rotate, finish_tween, .show = show_rotation, .is_timed = true,
     .parameters = {{"duration", MW_VALUE_DURATION, MW_REQUIRED},
                    {"degrees", MW_VALUE_NUMBER, MW_REQUIRED}}},
    {"blink", advance_tween, begin_blink, finish_blink, .show = show_blink, .is_timed = true,
     .parameters = {{"duration", MW_VALUE_DURATION, MW_REQUIRED},
                    {"times", MW_VALUE_NUMBER, MW_REQUIRED}}},
    [MW_ACTION_NAVIGATE] = {"navigate", advance_navigate, begin_navigate, cancel_navigate,
                            .parameters = {{"place", MW_VALUE_PLACE, MW_REQUIRED},
                                           {"speed", MW_VALUE_AMOUNT, MW_IN_OPTIONS},
                                           {"within", MW_VALUE_AMOUNT, MW_IN_OPTIONS},
                                           {"avoid", MW_VALUE_BOOLEAN, MW_IN_OPTIONS}}},
    {"wait_frame", advance_wait, begin_wait_frame, .is_timed = true,
     .parameters = {{"frame", MW_VALUE_CUE, MW_REQUIRED}}},
    {"guard", mw_advance_guard, .children = MW_ONE_CHILD_LAST,
     .parameters = {{"test", MW_VALUE_CALLBACK, MW_REQUIRED}}},
    {"finally", mw_advance_finally, .cancel = mw_cancel_finally, .children = MW_ONE_CHILD,
     .parameters = {{"function", MW_VALUE_CALLBACK, MW_REQUIRED}}},
    {"invert", mw_advance_invert, .children = MW_ONE_CHILD},
    {"optional", mw_advance_optional, .children = MW_ONE_CHILD},
    {"random", mw_advance_random, mw_begin_random, .children = MW_WEIGHTED_CHILDREN,
     .child_noun = "choice"},
    {"each_tick", advance_each_tick, .parameters = {{"function", MW_VALUE_CALLBACK, MW_REQUIRED}}},
    [MW_ACTION_TASK] = {"task", mw_advance_task, .cancel = mw_cancel_task,
                        .parameters = {{"function", MW_VALUE_CALLBACK, MW_REQUIRED}}},
};
const size_t mw_action_kind_count = MW_COUNT(mw_action_kinds);
