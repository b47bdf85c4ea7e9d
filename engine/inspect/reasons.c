// The selector leaves no trace of why it passed a goal over, since that would cost every mob on
// every pass. So its gates are read again here. Each test below fills in `goal` if it applies.
#include "inspect/reasons.h"

#include "ai/controls.h"
#include "ai/selector.h"
#include "base/decimal.h"

typedef struct inquiry {
    const mw_ai *ai;
    const mw_observer *observer;
    mw_report *report;
    const mw_body *mob;
    const mw_slot *slot;
    int64_t now;
    mw_goal_report goal;
} inquiry;

const char *mw_reason_name(mw_reason reason)
{
    static const char *const names[] = {
        [MW_REASON_RUNNING] = "running",     [MW_REASON_REMOVED] = "removed",
        [MW_REASON_BENCHED] = "benched",     [MW_REASON_DEAD] = "dead",
        [MW_REASON_PHASE] = "phase",         [MW_REASON_NO_TARGET] = "no_target",
        [MW_REASON_COOLDOWN] = "cooldown",   [MW_REASON_HELD] = "held",
        [MW_REASON_CAN_START] = "can_start", [MW_REASON_CHANCE] = "chance",
        [MW_REASON_READY] = "ready",
    };
    return (size_t)reason < MW_COUNT(names) ? names[reason] : "unknown";
}

static bool conclude(inquiry *q, mw_reason reason, const char *why)
{
    q->goal.reason = reason;
    q->goal.why = why;
    return true;
}

static const char *list_names(mw_report *report, const mw_roster *roster, uint64_t bits,
                              const char *separator)
{
    const char *list = "";
    MW_EACH_BIT (number, bits)
        list = mw_report_join(report, list, separator, roster->names[number]);
    return list;
}

static const char *add_overruling(inquiry *q, const char *why, mw_order_kind order,
                                  const char *flag)
{
    const mw_listing *holder = mw_controls_holder(q->ai, q->mob, order);
    if (!holder || !(q->slot->overruled & order))
        return why;
    return mw_report_format(q->report, "%s; its orders to %s are ignored, as %s holds %s", why,
                            flag, holder->id, flag);
}

static bool is_running(inquiry *q)
{
    const mw_goals *goals = mw_goals_of(q->ai, q->mob);
    if (!(goals->running & MW_BIT(q->slot - goals->slots)))
        return false;
    int64_t duration = q->slot->listing->duration;
    q->goal.ticks = q->now - q->slot->tick + 1;
    const char *why =
        mw_report_join(q->report, "running for", " ", mw_report_ticks(q->report, q->goal.ticks));
    if (duration)
        why = mw_report_format(q->report, "%s, of at most %lld", why, (long long)duration);
    why = add_overruling(q, why, MW_ORDER_MOVE, "move");
    return conclude(q, MW_REASON_RUNNING, add_overruling(q, why, MW_ORDER_LOOK, "look"));
}

static bool is_benched(inquiry *q)
{
    const mw_goal *goal = q->slot->listing->goal;
    if (!q->slot->benched && !goal->benched)
        return false;
    const char *cause = mw_observer_mishap(q->observer, q->slot);
    return conclude(
        q, MW_REASON_BENCHED,
        mw_report_join(q->report, "benched", ": ", cause ? cause : "it failed earlier"));
}

static bool is_out_of_phase(inquiry *q)
{
    const mw_roster *phases = &q->ai->state->phases;
    uint64_t wanted = q->slot->listing->phases;
    if (wanted >> q->mob->phase & 1)
        return false;
    return conclude(q, MW_REASON_PHASE,
                    mw_report_format(q->report, "needs phase %s, but is in %s",
                                     list_names(q->report, phases, wanted, " or "),
                                     q->mob->phase ? phases->names[q->mob->phase] : "none"));
}

static bool is_cooling_down(inquiry *q)
{
    if (q->now >= q->slot->tick)
        return false;
    q->goal.ticks = q->slot->tick - q->now;
    const char *left = mw_report_ticks(q->report, q->goal.ticks);
    return conclude(q, MW_REASON_COOLDOWN, mw_report_format(q->report, "cooldown, %s left", left));
}

static bool is_held(inquiry *q)
{
    const mw_listing *listing = q->slot->listing;
    MW_EACH_BIT (number, mw_goals_of(q->ai, q->mob)->running) {
        const mw_listing *holder = mw_goals_of(q->ai, q->mob)->slots[number].listing;
        uint64_t shared = holder->flags & listing->flags;
        if (!shared || mw_listing_yields(holder, listing))
            continue;
        q->goal.holder = holder->id;
        const char *why = mw_report_format(
            q->report, "%s %s held by %s (%s)%s",
            list_names(q->report, &q->ai->state->goal_flags, shared, " and "),
            shared & (shared - 1) ? "are" : "is", holder->id,
            mw_decimal("%g", holder->priority).text,
            holder->priority > listing->priority ? ", which is not interruptible" : "");
        return conclude(q, MW_REASON_HELD, why);
    }
    return false;
}

// A goal with a `chance` is asked only now and then. Its last answer is still what a reader wants,
// rather than a reason that flickers between the two.
static bool has_refused(inquiry *q)
{
    const mw_listing *listing = q->slot->listing;
    const mw_remarks *remarks =
        mw_dossier_remarks(mw_observer_dossier(q->observer, q->mob), listing->id);
    int64_t age = q->now - remarks->asked_tick;
    bool in_last_pass = age < q->ai->state->rules.think_interval;
    if (!remarks->refused || !listing->goal->hooks[MW_CAN_START] ||
        (!in_last_pass && listing->chance >= 1))
        return false;
    const char *why = "can_start returned false";
    if (!in_last_pass)
        why = mw_report_format(q->report, "%s %s ago", why, mw_report_ticks(q->report, age));
    return conclude(q, MW_REASON_CAN_START, why);
}

static bool is_unlucky(inquiry *q)
{
    double chance = q->slot->listing->chance;
    if (chance >= 1)
        return false;
    return conclude(q, MW_REASON_CHANCE,
                    chance > 0 ? mw_report_format(q->report, "chance, 1 in %s a pass",
                                                  mw_decimal("%.4g", 1 / chance).text)
                               : "chance is 0");
}

static bool find_reason(inquiry *q)
{
    bool lacks_target =
        q->slot->listing->needs_target && !mw_body_target(&q->ai->state->entities, q->mob);
    return is_running(q) || (q->slot->removed && conclude(q, MW_REASON_REMOVED, "removed")) ||
           is_benched(q) ||
           (!(q->mob->flags & MW_ALIVE) && conclude(q, MW_REASON_DEAD, "the mob is dead")) ||
           is_out_of_phase(q) || (lacks_target && conclude(q, MW_REASON_NO_TARGET, "no target")) ||
           is_cooling_down(q) || is_held(q) || has_refused(q) || is_unlucky(q);
}

mw_goal_report mw_goal_explain(const mw_ai *ai, const mw_observer *observer, mw_report *report,
                               const mw_body *mob, int number)
{
    const mw_slot *slot = &mw_goals_of(ai, mob)->slots[number];
    const mw_listing *listing = slot->listing;
    inquiry q = {ai, observer, report, mob, slot, ai->state->tick, {.id = listing->id}};
    q.goal.priority = listing->priority;
    q.goal.flags = listing->flags;
    if (!find_reason(&q))
        conclude(&q, MW_REASON_READY, "waits for the next choosing pass");
    return q.goal;
}
