#include "ai/action.h"

#include "nav/journey.h"

enum {
    MOST_VISITS = 100000, ///< After this many nodes in a tick, loops wait for the next.
    MOST_REPLACEMENTS = 8,
};

typedef struct stepper {
    mw_ai *ai;
    mw_body *mob;
    mw_slot *slot;
    mw_run *run;
    int64_t now;
    int visits;
} stepper;

static mw_action_status step(stepper *s, int index);

static const mw_action_node *node_at(const mw_run *run, int index)
{
    return &run->action->nodes[index];
}

// False if the step must unwind: the goal has lost its target, or the function failed or replaced
// this very action.
static bool evaluate(stepper *s, int index, int number, mw_value *value)
{
    const mw_argument *argument = &node_at(s->run, index)->arguments[number];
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

static bool has_argument(const stepper *s, int index, int number)
{
    return node_at(s->run, index)->arguments[number].type != MW_VALUE_NONE;
}

static mw_action_status sleep_until(stepper *s, int64_t tick)
{
    if (tick < s->run->wake_tick)
        s->run->wake_tick = tick;
    return MW_RUNNING;
}

// Shows a tween as it is some share of the way through.
static void show_tween(mw_body *mob, mw_action_type type, const mw_progress *place, double share)
{
    double value = place->amount.x + (place->amount.y - place->amount.x) * share;
    if (type == MW_ACT_FADE)
        mob->extras->opacity = (float)mw_clamp(value, 0, 1);
    else if (type == MW_ACT_ROTATE)
        mob->extras->rotation = (float)fmod(value, 360);
    else if (type == MW_ACT_BLINK)
        mw_body_set_flag(mob, MW_HIDDEN, share < 1 && value - floor(value) < 0.5);
}

// Whether the mob's journey is still the one that a navigate action began.
static bool is_own_journey(const mw_ai *ai, const mw_body *mob, const mw_progress *place)
{
    const mw_journey *journey = mw_journey_find(&ai->navigator, mob);
    return journey && (int64_t)journey->serial == place->length;
}

static void cancel(mw_ai *ai, mw_body *mob, mw_run *run, int index)
{
    for (int i = index; i < index + node_at(run, index)->size; i++) {
        if (run->progress[i].running && node_at(run, i)->type == MW_ACT_NAVIGATE &&
            is_own_journey(ai, mob, &run->progress[i]))
            mw_journey_call_off(&ai->navigator, mob);
        if (run->progress[i].running)
            show_tween(mob, node_at(run, i)->type, &run->progress[i], 1);
        run->progress[i].running = false;
    }
}

// A sequence goes on while children succeed, and a fallback while they do not.
static mw_action_status step_in_turn(stepper *s, int index, mw_action_status go_on)
{
    mw_progress *place = &s->run->progress[index];
    for (; place->child < node_at(s->run, index)->size;
         place->child += node_at(s->run, index + place->child)->size) {
        mw_action_status progress = step(s, index + place->child);
        if (progress != go_on)
            return progress;
    }
    return go_on;
}

static mw_action_status step_together(stepper *s, int index, bool beginning, bool racing)
{
    mw_action_status result = MW_SUCCEEDED;
    for (int child = index + 1; child < index + node_at(s->run, index)->size;
         child += node_at(s->run, child)->size) {
        if (!beginning && !s->run->progress[child].running)
            continue;
        mw_action_status progress = step(s, child);
        if (progress == MW_RUNNING) {
            result = MW_RUNNING;
        } else if (racing || progress != MW_SUCCEEDED) {
            cancel(s->ai, s->mob, s->run, index);
            return progress;
        }
    }
    return result;
}

static mw_action_status step_loop(stepper *s, int index)
{
    mw_progress *place = &s->run->progress[index];
    while (place->length != 0) {
        if (!s->run->progress[index + 1].running)
            place->begun = s->now;
        mw_action_status progress = step(s, index + 1);
        if (progress != MW_SUCCEEDED)
            return progress;
        bool endless = place->length < 0;
        place->length -= !endless;
        // An endless loop whose round took no time goes round once a tick.
        if ((endless && place->begun == s->now) || (place->length && s->visits > MOST_VISITS))
            return sleep_until(s, s->now + 1);
    }
    return MW_SUCCEEDED;
}

static bool begin_clip(stepper *s, int index, mw_progress *place)
{
    mw_value clip, loops;
    if (!evaluate(s, index, 0, &clip) || !evaluate(s, index, 1, &loops))
        return false;
    const mw_ai_scripts *scripts = &s->ai->scripts;
    place->length =
        loops.truth ? 0 : scripts->clip_ticks(scripts->user, s->mob, s->slot, clip.name);
    if (place->length < 0)
        return false;
    mw_body_show_clip(s->mob, clip.name, loops.truth, s->now);
    s->run->animated = true;
    return true;
}

// Reads the arguments of a wait, a move or a tween: a duration, and then what it does in that time.
static bool begin_timed(stepper *s, int index, mw_progress *place)
{
    mw_value length, first, second;
    if (!evaluate(s, index, 0, &length) || !evaluate(s, index, 1, &first) ||
        !evaluate(s, index, 2, &second))
        return false;
    place->length = mw_ticks(&s->ai->state->rules, length.duration);
    mw_action_type type = node_at(s->run, index)->type;
    if (type == MW_ACT_MOVE)
        place->amount = first.vector;
    else if (type == MW_ACT_FADE)
        place->amount = (mw_vec3){
            has_argument(s, index, 2) ? second.number : s->mob->extras->opacity, first.number, 0};
    else if (type == MW_ACT_ROTATE)
        place->amount =
            (mw_vec3){s->mob->extras->rotation, s->mob->extras->rotation + first.number, 0};
    else if (type == MW_ACT_BLINK)
        place->amount = (mw_vec3){0, first.number, 0};
    return true;
}

static bool begin_journey(stepper *s, int index, mw_progress *place)
{
    mw_value where, speed, within;
    if (!evaluate(s, index, 0, &where) || !evaluate(s, index, 1, &speed) ||
        !evaluate(s, index, 2, &within))
        return false;
    mw_state *state = s->ai->state;
    const mw_body *target = mw_entities_find(&state->entities, where.place.entity);
    if (where.place.nowhere || (where.place.entity && !target))
        return true;
    mw_order order = mw_order_default(state, s->mob, target, where.place.point);
    if (has_argument(s, index, 1))
        order.speed = mw_max(speed.number, 0);
    if (has_argument(s, index, 2))
        order.within = within.number;
    const char *commander = s->slot ? s->slot->listing->id : NULL;
    mw_status status = mw_journey_start(state, &s->ai->navigator, s->mob, order, commander);
    const mw_journey *journey = mw_journey_find(&s->ai->navigator, s->mob);
    if (mw_state_allocated(state, status == MW_OK) && journey)
        place->length = (int64_t)journey->serial;
    return true;
}

static bool begin(stepper *s, int index)
{
    mw_progress *place = &s->run->progress[index];
    *place = (mw_progress){.begun = s->now, .length = -1, .child = 1};
    mw_value value;
    switch (node_at(s->run, index)->type) {
    case MW_ACT_LOOP:
        if (!evaluate(s, index, 0, &value))
            return false;
        if (has_argument(s, index, 0))
            place->length = (int64_t)mw_max(value.number, 0);
        return true;
    case MW_ACT_WAIT_UNTIL:
        if (!evaluate(s, index, 1, &value))
            return false;
        if (has_argument(s, index, 1))
            place->length = mw_ticks(&s->ai->state->rules, value.duration);
        return true;
    case MW_ACT_ANIMATE:
        return begin_clip(s, index, place);
    case MW_ACT_NAVIGATE:
        return begin_journey(s, index, place);
    case MW_ACT_WAIT:
    case MW_ACT_MOVE:
    case MW_ACT_FADE:
    case MW_ACT_ROTATE:
    case MW_ACT_BLINK:
        return begin_timed(s, index, place);
    default:
        return true;
    }
}

static mw_action_status step_move(stepper *s, const mw_progress *place)
{
    int64_t elapsed = s->now - place->begun;
    if (elapsed < place->length || place->length == 0) {
        mw_body *mob = s->mob;
        mw_vec3 share = mw_scale(place->amount, 1 / mw_max((double)place->length, 1));
        mob->extras->slide = mob->flags & MW_SLIDING ? mw_add(mob->extras->slide, share) : share;
        mob->flags |= MW_SLIDING;
    }
    return elapsed < place->length ? sleep_until(s, s->now + 1) : MW_SUCCEEDED;
}

static mw_action_status step_journey(stepper *s, const mw_progress *place)
{
    mw_journey_status status = is_own_journey(s->ai, s->mob, place)
                                   ? mw_journey_status_of(&s->ai->navigator, s->mob)
                                   : MW_JOURNEY_IDLE;
    if (status == MW_JOURNEY_SEARCHING || status == MW_JOURNEY_MOVING)
        return sleep_until(s, s->now + 1);
    return status == MW_JOURNEY_ARRIVED ? MW_SUCCEEDED : MW_DID_NOT_SUCCEED;
}

static mw_action_status step_test(stepper *s, int index)
{
    const mw_progress *place = &s->run->progress[index];
    mw_action_type type = node_at(s->run, index)->type;
    mw_value value;
    if (!evaluate(s, index, 0, &value))
        return MW_BROKE;
    if (type == MW_ACT_CALL || value.truth)
        return MW_SUCCEEDED;
    if (type == MW_ACT_CONDITION || (place->length >= 0 && s->now - place->begun >= place->length))
        return MW_DID_NOT_SUCCEED;
    return sleep_until(s, s->now + 1);
}

static mw_action_status advance(stepper *s, int index, bool beginning)
{
    const mw_progress *place = &s->run->progress[index];
    mw_action_type type = node_at(s->run, index)->type;
    int64_t end = place->begun + place->length;
    switch (type) {
    case MW_ACT_SEQUENCE:
        return step_in_turn(s, index, MW_SUCCEEDED);
    case MW_ACT_FALLBACK:
        return step_in_turn(s, index, MW_DID_NOT_SUCCEED);
    case MW_ACT_PARALLEL:
    case MW_ACT_RACE:
        return step_together(s, index, beginning, type == MW_ACT_RACE);
    case MW_ACT_LOOP:
        return step_loop(s, index);
    case MW_ACT_CONDITION:
    case MW_ACT_CALL:
    case MW_ACT_WAIT_UNTIL:
        return step_test(s, index);
    case MW_ACT_MOVE:
        return step_move(s, place);
    case MW_ACT_NAVIGATE:
        return step_journey(s, place);
    case MW_ACT_WAIT:
    case MW_ACT_ANIMATE:
        return s->now < end ? sleep_until(s, end) : MW_SUCCEEDED;
    default:
        show_tween(s->mob, type, place,
                   s->now < end ? (double)(s->now - place->begun) / (double)place->length : 1);
        return s->now < end ? sleep_until(s, s->now + 1) : MW_SUCCEEDED;
    }
}

static mw_action_status step(stepper *s, int index)
{
    mw_progress *place = &s->run->progress[index];
    bool beginning = !place->running;
    s->visits++;
    if (beginning && !begin(s, index))
        return MW_BROKE;
    mw_action_status progress = advance(s, index, beginning);
    place->running = progress == MW_RUNNING;
    return progress;
}

static size_t run_bytes(int size)
{
    return sizeof(mw_run) + (size_t)size * sizeof(mw_progress);
}

mw_run *mw_run_create(mw_ai *ai, mw_body *mob, mw_action *action)
{
    if (!mw_state_extend(ai->state, mob))
        return NULL;
    mw_run *run = mw_allocate(ai->state->memory, run_bytes(action->nodes->size));
    if (mw_state_allocated(ai->state, run)) {
        run->action = action;
        run->size = action->nodes->size;
    }
    return run;
}

mw_action_status mw_run_step(mw_ai *ai, mw_body *mob, mw_slot *slot, mw_run *run)
{
    if (ai->state->tick < run->wake_tick)
        return MW_RUNNING;
    if (run->action->benched)
        return MW_BROKE;
    stepper s = {ai, mob, slot, run, ai->state->tick, 0};
    run->wake_tick = INT64_MAX;
    run->stepping = true;
    mw_action_status progress = step(&s, 0);
    run->stepping = false;
    return progress;
}

void mw_run_end(mw_ai *ai, mw_body *mob, mw_run *run)
{
    cancel(ai, mob, run, 0);
    if (run->animated && mob->flags & MW_ALIVE)
        mob->extras->clip = NULL;
    mw_free(ai->state->memory, run, run_bytes(run->size));
}

mw_status mw_action_play(mw_ai *ai, mw_body *mob, mw_action *action)
{
    mw_run *run = mw_own_run(ai, mob);
    if (run && run->stepping) {
        run->next = action;
        run->replaced = true;
        return MW_OK;
    }
    if (run)
        mw_run_end(ai, mob, run);
    run = action ? mw_run_create(ai, mob, action) : NULL;
    if (run)
        mw_brain_of(ai, mob)->run = run;
    mw_body_set_flag(mob, MW_ACTING, run);
    return action && !run ? MW_ERR_MEMORY : MW_OK;
}

void mw_action_step_own(mw_ai *ai, mw_body *mob)
{
    for (int round = 0; mob->flags & MW_ACTING && round < MOST_REPLACEMENTS; round++) {
        if (mw_run_step(ai, mob, NULL, mw_own_run(ai, mob)) == MW_RUNNING)
            return;
        mw_action_play(ai, mob, mw_own_run(ai, mob)->next);
    }
}

bool mw_is_acting(const mw_ai *ai, const mw_body *mob)
{
    MW_EACH_BIT (number, mw_running_goals(ai, mob))
        if (mw_goals_of(ai, mob)->slots[number].run)
            return true;
    return mw_action_current(ai, mob) != NULL;
}

const mw_action *mw_action_current(const mw_ai *ai, const mw_body *mob)
{
    const mw_run *run = mw_own_run(ai, mob);
    if (!run)
        return NULL;
    return run->replaced ? run->next : run->action;
}

mw_action *mw_action_find(const mw_kind *kind, const char *name)
{
    const mw_mind *mind = mw_mind_of(kind);
    for (int i = 0; i < mind->action_count; i++)
        if (mind->actions[i].name == name)
            return &mind->actions[i];
    return NULL;
}
