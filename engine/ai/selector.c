#include "ai/selector.h"

#include "ai/action.h"
#include "ai/controls.h"
#include "ai/markers.h"
#include "nav/journey.h"
#include "nav/steering.h"

// The list of slots cannot change while a mob thinks, because edits wait for the next act.

MW_INLINE uint64_t slots_below(int count)
{
    return count == 64 ? UINT64_MAX : MW_BIT(count) - 1;
}

// A goal with no such callback agrees. One that fails is benched.
MW_INLINE mw_answer ask(mw_ai *ai, mw_body *mob, mw_slot *slot, mw_goal_hook hook)
{
    if (!slot->listing->goal->hooks[hook])
        return MW_YES;
    ai->thinker = mob;
    ai->slot = slot;
    mw_answer answer = ai->scripts.call_goal(ai->scripts.user, mob, slot, hook);
    ai->slot = NULL;
    if (MW_UNLIKELY(answer == MW_FAILED))
        slot->benched = true;
    return answer;
}

// The gates that hold for as long as a goal runs.
MW_INLINE bool may_run(const mw_ai *ai, const mw_body *mob, const mw_listing *listing)
{
    return !listing->goal->benched && listing->phases >> mob->phase & 1 &&
           (!listing->needs_target || mw_body_target(&ai->state->entities, mob));
}

static void report(mw_ai *ai, const mw_body *mob, const mw_slot *slot, mw_event_type type)
{
    mw_state_report(ai->state, (mw_event){.type = type,
                                          .entity = mob->handle,
                                          .name = slot->listing->id,
                                          .position = mob->position});
}

void mw_goal_stop(mw_ai *ai, mw_body *mob, int number, const char *why)
{
    mw_goals *goals = mw_brain_of(ai, mob)->goals;
    mw_slot *slot = &goals->slots[number];
    if (!(goals->running & MW_BIT(number)))
        return;
    if (MW_UNLIKELY(ai->scripts.before_stop))
        ai->scripts.before_stop(ai->scripts.user, mob, slot);
    goals->running &= ~MW_BIT(number);
    slot->tick = ai->state->tick + slot->listing->cooldown;
    if (slot->run) {
        slot->benched |= !mw_run_cancel(ai, mob, slot, slot->run, why);
        mw_run_free(ai, mob, slot->run);
    }
    slot->run = NULL;
    report(ai, mob, slot, MW_EVENT_GOAL_STOP);
    ask(ai, mob, slot, MW_STOP);
    mw_controls_revoke(ai, mob, slot->listing->id);
    if (mob->flags & MW_HAS_MARKED)
        mw_markers_erase(ai, mob, slot->listing->id);
}

void mw_goals_stop(mw_ai *ai, mw_body *mob, const char *why)
{
    MW_EACH_BIT (number, mw_running_goals(ai, mob))
        mw_goal_stop(ai, mob, (int)number, why);
}

// Stops a goal that has ended by itself: by its action, its gates, its callbacks or its time.
static void give_up(mw_ai *ai, mw_body *mob, int number)
{
    const mw_slot *slot = &mw_brain_of(ai, mob)->goals->slots[number];
    const mw_listing *listing = slot->listing;
    const char *why = "stopped";
    if (slot->benched || listing->goal->benched)
        why = "error";
    else if (listing->needs_target && !mw_body_target(&ai->state->entities, mob))
        why = "no_target";
    mw_goal_stop(ai, mob, number, why);
}

// Finds the running goals that hold a flag which a listing needs. False if one of them will not
// yield it.
MW_INLINE bool find_rivals(const mw_goals *goals, const mw_listing *listing, uint64_t *rivals)
{
    *rivals = 0;
    MW_EACH_BIT (number, goals->running) {
        const mw_listing *holder = goals->slots[number].listing;
        if (holder->flags & listing->flags) {
            if (!mw_listing_yields(holder, listing))
                return false;
            *rivals |= MW_BIT(number);
        }
    }
    return true;
}

static void start(mw_ai *ai, mw_body *mob, int number, uint64_t rivals)
{
    mw_slot *slot = &mw_brain_of(ai, mob)->goals->slots[number];
    const mw_listing *listing = slot->listing;
    MW_EACH_BIT (rival, rivals)
        mw_goal_stop(ai, mob, (int)rival, "displaced");
    if (!may_run(ai, mob, listing)) // `can_start` or a rival's `stop` may have dropped the target.
        return;
    if (listing->goal->action && !(slot->run = mw_run_create(ai, mob, listing->goal->action)))
        return;
    mw_brain_of(ai, mob)->goals->running |= MW_BIT(number);
    slot->tick = ai->state->tick;
    slot->overruled = 0;
    // An order that a goal with no flag for it has left behind must not carry the mob off.
    if (listing->orders & MW_ORDER_MOVE && mob->mover && mob->mover != listing->id)
        mw_controls_halt(ai, mob);
    report(ai, mob, slot, MW_EVENT_GOAL_START);
    if (ask(ai, mob, slot, MW_START) == MW_FAILED)
        give_up(ai, mob, number);
}

// Asks `can_start` while a rival may have the mob on its way. The callback may set out on a journey
// of its own, and if it then says no, the rival's goes on.
static mw_answer ask_over_journey(mw_ai *ai, mw_body *mob, mw_slot *slot)
{
    mw_journey *journey = mw_journey_of(&ai->navigator, mob);
    mw_order order = journey->order;
    uint64_t serial = journey->serial;
    const char *mover = mob->mover;
    mw_answer answer = ask(ai, mob, slot, MW_CAN_START);
    if (answer != MW_YES && mob->mover != mover) {
        mw_journey_start(ai->state, &ai->navigator, mob, order, mover);
        journey->serial = serial;
    }
    return answer;
}

// The same, while a rival may have the mob steering.
static mw_answer ask_over_steering(mw_ai *ai, mw_body *mob, mw_slot *slot)
{
    mw_urges urges = mw_steering_of(&ai->navigator, mob)->urges;
    mw_vec3 velocity = mob->move_point;
    double modifier = mob->move_modifier;
    const char *mover = mob->mover;
    mw_answer answer = ask(ai, mob, slot, MW_CAN_START);
    if (answer != MW_YES && mob->mover != mover) {
        mw_steering_start(ai->state, &ai->navigator, mob, &urges, modifier, mover);
        mob->move_point = velocity;
    }
    return answer;
}

MW_INLINE mw_answer ask_to_start(mw_ai *ai, mw_body *mob, mw_slot *slot, uint64_t rivals)
{
    if (MW_UNLIKELY(rivals) && mob->move_mode == MW_MOVE_STEER)
        return ask_over_steering(ai, mob, slot);
    if (MW_UNLIKELY(rivals) && mob->flags & MW_TRAVELLING)
        return ask_over_journey(ai, mob, slot);
    return ask(ai, mob, slot, MW_CAN_START);
}

// One choosing pass over some of the slots. They lie in order of priority, so no goal starts only
// to be displaced in the same pass.
MW_INLINE void choose_among(mw_ai *ai, mw_body *mob, uint64_t among)
{
    mw_goals *goals = mw_brain_of(ai, mob)->goals;
    MW_EACH_BIT (number, goals->running & among) {
        mw_slot *slot = &goals->slots[number];
        if (!may_run(ai, mob, slot->listing) || ask(ai, mob, slot, MW_CAN_CONTINUE) != MW_YES)
            give_up(ai, mob, (int)number);
    }
    MW_EACH_BIT (number, ~goals->running & among) {
        mw_slot *slot = &goals->slots[number];
        const mw_listing *listing = slot->listing;
        uint64_t rivals;
        if (slot->benched | slot->removed | (ai->state->tick < slot->tick) ||
            !find_rivals(goals, listing, &rivals) || !may_run(ai, mob, listing) ||
            (listing->chance < 1 && mw_random_unit(&mob->random) >= listing->chance))
            continue;
        if (ask_to_start(ai, mob, slot, rivals) == MW_YES)
            start(ai, mob, (int)number, rivals);
    }
}

static bool step_action(mw_ai *ai, mw_body *mob, mw_slot *slot)
{
    ai->thinker = mob;
    ai->slot = slot;
    mw_action_status status = mw_run_step(ai, mob, slot, slot->run, &(mw_ending){0});
    ai->slot = NULL;
    // A step that broke off because the goal lost its target is no fault of the script's.
    slot->benched |= status == MW_BROKE && may_run(ai, mob, slot->listing);
    return status == MW_RUNNING;
}

// Returns whether the goal goes on.
MW_INLINE bool tick_goal(mw_ai *ai, mw_body *mob, mw_slot *slot)
{
    const mw_listing *listing = slot->listing;
    int64_t age = ai->state->tick - slot->tick;
    if (!may_run(ai, mob, listing) || (listing->duration && age >= listing->duration))
        return false;
    if ((listing->tick_every == 1 || age % listing->tick_every == 0) &&
        ask(ai, mob, slot, MW_TICK) == MW_FAILED)
        return false;
    return !slot->run || step_action(ai, mob, slot);
}

MW_INLINE bool is_choosing(const mw_state *state, mw_body *mob)
{
    if (MW_UNLIKELY(!(mob->flags & MW_HAS_THOUGHT))) {
        mob->flags |= MW_HAS_THOUGHT;
        return true;
    }
    return mw_ai_has_turn(state, mob);
}

MW_INLINE void call_hook(mw_ai *ai, mw_body *mob, mw_hook hook)
{
    if (mob->kind->hooks[hook])
        ai->scripts.call_hook(ai->scripts.user, mob, hook);
}

MW_INLINE void choose_goals(mw_ai *ai, mw_body *mob)
{
    const mw_goals *goals = mw_brain_of(ai, mob)->goals;
    choose_among(ai, mob, slots_below(goals->target_count));
    choose_among(ai, mob, slots_below(goals->count) & ~slots_below(goals->target_count));
}

MW_INLINE void tick_goals(mw_ai *ai, mw_body *mob)
{
    mw_goals *goals = mw_brain_of(ai, mob)->goals;
    uint64_t left = goals->running &
                    ~(uint64_t)(MW_UNLIKELY(ai->has_benched | ai->state->plain) ? 0 : goals->quiet);
    while (left) {
        int number = mw_lowest_bit(left);
        left &= left - 1;
        if (!tick_goal(ai, mob, &goals->slots[number])) {
            give_up(ai, mob, number);
            left = goals->running & ~slots_below(number + 1); // That may have benched a quiet one.
        }
    }
}

// What a mob does apart from its goals.
MW_INLINE void act_for_itself(mw_ai *ai, mw_body *mob, bool alive)
{
    if (alive)
        call_hook(ai, mob, MW_ON_TICK);
    if (mob->flags & MW_ACTING)
        mw_action_step_own(ai, mob);
    if (alive && mob->kind->hooks[MW_ON_IDLE] && !mw_is_acting(ai, mob)) {
        call_hook(ai, mob, MW_ON_IDLE);
        mw_action_step_own(ai, mob);
    }
}

void mw_ai_think(mw_ai *ai, mw_body *mob)
{
    bool alive = mob->flags & MW_ALIVE;
    if (alive && mw_brain_of(ai, mob)->goals) {
        if (is_choosing(ai->state, mob))
            choose_goals(ai, mob);
        tick_goals(ai, mob);
    }
    act_for_itself(ai, mob, alive);
}
