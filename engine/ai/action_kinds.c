#include "ai/action_kinds.h"

#include "nav/journey.h"

/// When its loops have repeated this many nodes in a tick, a tree waits for the next.
enum { MOST_REPEATS = 100000 };

static const mw_action_node *node_at(const mw_stepper *s, int index)
{
    return &s->run->action->nodes[index];
}

static mw_progress *progress_at(const mw_stepper *s, int index)
{
    return &s->run->progress[index];
}

static bool has_argument(const mw_stepper *s, int index, int number)
{
    return node_at(s, index)->arguments[number].type != MW_VALUE_NONE;
}

// False if the step must unwind: the goal has lost its target, or the function failed or replaced
// this very action.
static bool evaluate(mw_stepper *s, int index, int number, mw_value *value)
{
    const mw_argument *argument = &node_at(s, index)->arguments[number];
    *value = argument->constant;
    if (!argument->function)
        return true;
    if (s->slot && s->slot->listing->needs_target &&
        !mw_body_target(&s->ai->state->entities, s->mob))
        return false;
    const mw_ai_scripts *scripts = &s->ai->scripts;
    return scripts->call_action(scripts->user, s->mob, s->slot, argument, value) &&
           !s->run->replaced;
}

static bool evaluate_all(mw_stepper *s, int index, mw_value values[MW_ACTION_ARGUMENTS])
{
    for (int i = 0; i < MW_ACTION_ARGUMENTS; i++)
        if (!evaluate(s, index, i, &values[i]))
            return false;
    return true;
}

static mw_action_status sleep_until(mw_stepper *s, int64_t tick)
{
    if (tick < s->run->wake_tick)
        s->run->wake_tick = tick;
    return MW_RUNNING;
}

mw_action_status mw_node_step(mw_stepper *s, int index)
{
    const mw_action_kind *kind = node_at(s, index)->kind;
    mw_progress *progress = progress_at(s, index);

    if (!progress->running) {
        *progress = (mw_progress){.begun = s->now, .length = -1, .child = 1};
        if (kind->begin && !kind->begin(s, index))
            return MW_BROKE;
    }
    mw_action_status status = kind->advance(s, index);
    progress->running = status == MW_RUNNING;
    return status;
}

void mw_node_cancel(mw_stepper *s, int index)
{
    for (int i = index; i < index + node_at(s, index)->size; i++) {
        if (progress_at(s, i)->running && node_at(s, i)->kind->cancel)
            node_at(s, i)->kind->cancel(s, i);
        progress_at(s, i)->running = false;
    }
}

// Those with children.

static mw_action_status advance_in_turn(mw_stepper *s, int index, mw_action_status go_on)
{
    int *child = &progress_at(s, index)->child;
    for (; *child < node_at(s, index)->size; *child += node_at(s, index + *child)->size) {
        mw_action_status status = mw_node_step(s, index + *child);
        if (status != go_on)
            return status;
    }
    return go_on;
}

static mw_action_status advance_sequence(mw_stepper *s, int index)
{
    return advance_in_turn(s, index, MW_SUCCEEDED);
}

static mw_action_status advance_fallback(mw_stepper *s, int index)
{
    return advance_in_turn(s, index, MW_DID_NOT_SUCCEED);
}

static mw_action_status advance_together(mw_stepper *s, int index, bool racing)
{
    mw_action_status result = MW_SUCCEEDED;
    int end = index + node_at(s, index)->size;
    for (int child = index + 1; child < end; child += node_at(s, child)->size) {
        if (progress_at(s, index)->running && !progress_at(s, child)->running)
            continue;
        mw_action_status status = mw_node_step(s, child);
        if (status == MW_RUNNING) {
            result = MW_RUNNING;
        } else if (racing || status != MW_SUCCEEDED) {
            mw_node_cancel(s, index);
            return status;
        }
    }
    return result;
}

static mw_action_status advance_parallel(mw_stepper *s, int index)
{
    return advance_together(s, index, false);
}

static mw_action_status advance_race(mw_stepper *s, int index)
{
    return advance_together(s, index, true);
}

// A loop's `begun` is when its round began, and its `length` the rounds left.
static bool begin_loop(mw_stepper *s, int index)
{
    mw_value times;
    if (!evaluate(s, index, 0, &times))
        return false;
    if (has_argument(s, index, 0))
        progress_at(s, index)->length = (int64_t)mw_max(times.number, 0);
    return true;
}

static bool may_repeat(mw_stepper *s, int index)
{
    s->repeats += node_at(s, index)->size - 1;
    return s->repeats <= MOST_REPEATS &&
           mw_allowance_spend(&s->ai->state->allowance, node_at(s, index)->size);
}

static mw_action_status advance_loop(mw_stepper *s, int index)
{
    mw_progress *loop = progress_at(s, index);
    while (loop->length != 0) {
        if (!progress_at(s, index + 1)->running)
            loop->begun = s->now;
        mw_action_status status = mw_node_step(s, index + 1);
        if (status != MW_SUCCEEDED)
            return status;
        bool endless = loop->length < 0;
        loop->length -= !endless;
        // An endless loop whose round took no time goes round once a tick.
        if (loop->length != 0 && loop->begun == s->now && (endless || !may_repeat(s, index)))
            return sleep_until(s, s->now + 1);
    }
    return MW_SUCCEEDED;
}

// Those that call a script.

static mw_action_status advance_condition(mw_stepper *s, int index)
{
    mw_value test;
    if (!evaluate(s, index, 0, &test))
        return MW_BROKE;
    return test.truth ? MW_SUCCEEDED : MW_DID_NOT_SUCCEED;
}

static mw_action_status advance_call(mw_stepper *s, int index)
{
    return advance_condition(s, index) == MW_BROKE ? MW_BROKE : MW_SUCCEEDED;
}

static bool begin_wait_until(mw_stepper *s, int index)
{
    mw_value timeout;
    if (!evaluate(s, index, 1, &timeout))
        return false;
    if (has_argument(s, index, 1))
        progress_at(s, index)->length = mw_ticks(&s->ai->state->rules, timeout.duration);
    return true;
}

static mw_action_status advance_wait_until(mw_stepper *s, int index)
{
    const mw_progress *progress = progress_at(s, index);
    mw_action_status status = advance_condition(s, index);
    bool is_late = progress->length >= 0 && s->now - progress->begun >= progress->length;
    return status != MW_DID_NOT_SUCCEED || is_late ? status : sleep_until(s, s->now + 1);
}

// Those that take a set time.

// Reads the arguments, of which the first is the duration.
static bool begin_timed(mw_stepper *s, int index, mw_value values[MW_ACTION_ARGUMENTS])
{
    if (!evaluate_all(s, index, values))
        return false;
    progress_at(s, index)->length = mw_ticks(&s->ai->state->rules, values[0].duration);
    return true;
}

static bool begin_wait(mw_stepper *s, int index)
{
    return begin_timed(s, index, (mw_value[MW_ACTION_ARGUMENTS]){{0}});
}

static mw_action_status advance_wait(mw_stepper *s, int index)
{
    int64_t end = progress_at(s, index)->begun + progress_at(s, index)->length;
    return s->now < end ? sleep_until(s, end) : MW_SUCCEEDED;
}

static bool begin_animate(mw_stepper *s, int index)
{
    mw_value values[MW_ACTION_ARGUMENTS];
    if (!evaluate_all(s, index, values))
        return false;
    const char *clip = values[0].name;
    bool loops = values[1].truth;
    const mw_ai_scripts *scripts = &s->ai->scripts;
    int64_t length = loops ? 0 : scripts->clip_ticks(scripts->user, s->mob, s->slot, clip);
    if (length < 0)
        return false;
    progress_at(s, index)->length = length;
    mw_body_show_clip(s->mob, clip, loops, s->now);
    s->run->animated = true;
    return true;
}

static bool begin_wait_frame(mw_stepper *s, int index)
{
    mw_value frame;
    if (!evaluate(s, index, 0, &frame))
        return false;
    const mw_ai_scripts *scripts = &s->ai->scripts;
    int64_t length = scripts->cue_ticks(scripts->user, s->mob, s->slot, frame.cue);
    if (length < 0)
        return false;
    progress_at(s, index)->length = length;
    return true;
}

// A move's `amount` is the whole way.
static bool begin_move(mw_stepper *s, int index)
{
    mw_value values[MW_ACTION_ARGUMENTS];
    if (!begin_timed(s, index, values))
        return false;
    progress_at(s, index)->amount = values[1].vector;
    return true;
}

static mw_action_status advance_move(mw_stepper *s, int index)
{
    const mw_progress *move = progress_at(s, index);
    int64_t elapsed = s->now - move->begun;
    if (elapsed < move->length || move->length == 0) {
        mw_body *mob = s->mob;
        mw_vec3 share = mw_scale(move->amount, 1 / mw_max((double)move->length, 1));
        mob->extras->slide = mob->flags & MW_SLIDING ? mw_add(mob->extras->slide, share) : share;
        mob->flags |= MW_SLIDING;
    }
    return elapsed < move->length ? sleep_until(s, s->now + 1) : MW_SUCCEEDED;
}

// A tween's `amount` has its first and last values as x and y. One that is stopped jumps to its
// end.

static bool begin_fade(mw_stepper *s, int index)
{
    mw_value values[MW_ACTION_ARGUMENTS];
    if (!begin_timed(s, index, values))
        return false;
    double from = has_argument(s, index, 2) ? values[2].number : s->mob->extras->opacity;
    progress_at(s, index)->amount = (mw_vec3){from, values[1].number, 0};
    return true;
}

static bool begin_rotate(mw_stepper *s, int index)
{
    mw_value values[MW_ACTION_ARGUMENTS];
    if (!begin_timed(s, index, values))
        return false;
    double from = s->mob->extras->rotation;
    progress_at(s, index)->amount = (mw_vec3){from, from + values[1].number, 0};
    return true;
}

static bool begin_blink(mw_stepper *s, int index)
{
    mw_value values[MW_ACTION_ARGUMENTS];
    if (!begin_timed(s, index, values))
        return false;
    progress_at(s, index)->amount = (mw_vec3){0, values[1].number, 0};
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
    mw_vec3 ends = progress_at(s, index)->amount;
    node_at(s, index)->kind->show(s->mob, ends.x + (ends.y - ends.x) * share);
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
    const mw_progress *tween = progress_at(s, index);
    if (s->now >= tween->begun + tween->length) {
        node_at(s, index)->kind->cancel(s, index);
        return MW_SUCCEEDED;
    }
    show_tween(s, index, (double)(s->now - tween->begun) / (double)tween->length);
    return sleep_until(s, s->now + 1);
}

// The `length` of a navigate action is the serial of the journey that it began.

static bool begin_navigate(mw_stepper *s, int index)
{
    mw_value values[MW_ACTION_ARGUMENTS];
    if (!evaluate_all(s, index, values))
        return false;
    mw_state *state = s->ai->state;
    const mw_body *target = mw_entities_find(&state->entities, values[0].place.entity);
    if (values[0].place.nowhere || (values[0].place.entity && !target))
        return true;
    mw_order order = mw_order_default(state, s->mob, target, values[0].place.point);
    if (has_argument(s, index, 1))
        order.speed = mw_max(values[1].number, 0);
    if (has_argument(s, index, 2))
        order.within = mw_max(values[2].number, 0);
    const char *commander = s->slot ? s->slot->listing->id : NULL;
    mw_status status = mw_journey_start(state, &s->ai->navigator, s->mob, order, commander);
    const mw_journey *journey = mw_journey_find(&s->ai->navigator, s->mob);
    if (mw_state_allocated(state, status == MW_OK) && journey)
        progress_at(s, index)->length = (int64_t)journey->serial;
    return true;
}

static bool owns_journey(const mw_stepper *s, int index)
{
    const mw_journey *journey = mw_journey_find(&s->ai->navigator, s->mob);
    return journey && (int64_t)journey->serial == progress_at(s, index)->length;
}

static mw_action_status advance_navigate(mw_stepper *s, int index)
{
    mw_journey_status status =
        owns_journey(s, index) ? mw_journey_status_of(&s->ai->navigator, s->mob) : MW_JOURNEY_IDLE;
    if (status == MW_JOURNEY_SEARCHING || status == MW_JOURNEY_MOVING)
        return sleep_until(s, s->now + 1);
    return status == MW_JOURNEY_ARRIVED ? MW_SUCCEEDED : MW_DID_NOT_SUCCEED;
}

static void cancel_navigate(mw_stepper *s, int index)
{
    if (owns_journey(s, index))
        mw_journey_call_off(&s->ai->navigator, s->mob);
}

const mw_action_kind mw_action_kinds[] = {
    {"sequence", advance_sequence, .children = MW_LIST_OF_CHILDREN, .child_noun = "step"},
    {"fallback", advance_fallback, .children = MW_LIST_OF_CHILDREN, .child_noun = "choice"},
    {"parallel", advance_parallel, .children = MW_LIST_OF_CHILDREN},
    {"race", advance_race, .children = MW_LIST_OF_CHILDREN},
    {"loop", advance_loop, begin_loop, .children = MW_ONE_CHILD,
     .parameters = {{"times", MW_VALUE_NUMBER, MW_OPTIONAL}}},
    {"condition", advance_condition, .parameters = {{"test", MW_VALUE_CALLBACK, MW_REQUIRED}}},
    {"call", advance_call, .parameters = {{"function", MW_VALUE_CALLBACK, MW_REQUIRED}}},
    {"wait", advance_wait, begin_wait, .is_timed = true,
     .parameters = {{"duration", MW_VALUE_DURATION, MW_REQUIRED}}},
    {"wait_until", advance_wait_until, begin_wait_until, .is_timed = true,
     .parameters = {{"test", MW_VALUE_CALLBACK, MW_REQUIRED},
                    {"timeout", MW_VALUE_DURATION, MW_OPTIONAL}}},
    {"animate", advance_wait, begin_animate, .is_timed = true,
     .parameters = {{"clip", MW_VALUE_NAME, MW_REQUIRED}, {"loop", MW_VALUE_BOOLEAN, MW_OPTIONAL}}},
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
    {"navigate", advance_navigate, begin_navigate, cancel_navigate,
     .parameters = {{"place", MW_VALUE_PLACE, MW_REQUIRED},
                    {"speed", MW_VALUE_AMOUNT, MW_IN_OPTIONS},
                    {"within", MW_VALUE_AMOUNT, MW_IN_OPTIONS}}},
    {"wait_frame", advance_wait, begin_wait_frame, .is_timed = true,
     .parameters = {{"frame", MW_VALUE_CUE, MW_REQUIRED}}},
};
const size_t mw_action_kind_count = MW_COUNT(mw_action_kinds);
