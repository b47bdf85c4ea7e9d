/// Goals and actions as data: what definitions say, and what each mob keeps.
#ifndef MW_AI_MIND_H
#define MW_AI_MIND_H

#include "world/kind.h"

enum { MW_MAX_GOALS = 64, MW_MAX_ACTION_NODES = 4096 };

typedef enum mw_value_type {
    MW_VALUE_NONE,     ///< The argument was left out.
    MW_VALUE_CALLBACK, ///< Always a function, whose result counts as true or false.
    MW_VALUE_BOOLEAN,  ///< Never a function.
    MW_VALUE_NUMBER,
    MW_VALUE_AMOUNT, ///< A number from zero up.
    MW_VALUE_DURATION,
    MW_VALUE_VECTOR,
    MW_VALUE_NAME,
    MW_VALUE_PLACE,
    MW_VALUE_CUE,
} mw_value_type;

/// A frame of a clip: where a tag or a slice begins, or with no name its number, from 1.
typedef struct mw_cue {
    const char *name;
    int number;
} mw_cue;

typedef union mw_value {
    bool truth;
    double number;
    mw_duration duration;
    mw_vec3 vector;
    mw_cue cue;
    const char *name;
    struct {
        mw_vec3 point;
        mw_entity entity; ///< If not zero, the place is this and not the point.
        bool nowhere;
    } place;
} mw_value;

/// A constant, or a function that gives the value each time the action begins.
typedef struct mw_argument {
    mw_value_type type;
    mw_ref function;
    mw_value constant;
} mw_argument;

enum { MW_ACTION_ARGUMENTS = 4 };

/// A tree is an array in which each node is followed by its children.
typedef struct mw_action_node {
    const struct mw_action_kind *kind;
    int size;     ///< Of its subtree, itself included.
    float weight; ///< Its odds against the other children of a `random`.
    mw_argument arguments[MW_ACTION_ARGUMENTS];
} mw_action_node;

typedef struct mw_action {
    const char *name;
    const mw_action_node *nodes;
    uint64_t shape;        ///< Equal for trees that have the same kinds of node in the same order.
    bool benched;          ///< For every mob, until the next reload.
    bool clean_up_benched; ///< The same for the functions of its `finally` nodes.
    bool has_task;
} mw_action;

/// How an action ended, in the words that scripts are told.
typedef struct mw_ending {
    const char *outcome; ///< "succeeded", "failed" or "cancelled".
    const char *why;     ///< NULL if it succeeded.
} mw_ending;

static inline mw_ending mw_cancelled(const char *why)
{
    return (mw_ending){"cancelled", why};
}

typedef enum mw_goal_hook {
    MW_CAN_START,
    MW_CAN_CONTINUE,
    MW_START,
    MW_TICK,
    MW_STOP,
    MW_GOAL_HOOKS,
} mw_goal_hook;

/// How much a callback is told of the target. Each level includes those before it.
typedef enum mw_briefing { MW_TOLD_TARGET, MW_TOLD_DISTANCE, MW_TOLD_SIGHT } mw_briefing;

/// What `mw.goal` defines.
typedef struct mw_goal {
    mw_ref hooks[MW_GOAL_HOOKS];
    mw_briefing briefings[MW_GOAL_HOOKS];
    bool benched;   ///< For every mob, until the next reload.
    int state_size; ///< How many fields `self` begins with.
    mw_action *action;
    const char *name;
    struct mw_goal *next; ///< In the script layer's list of them all.
} mw_goal;

/// The flags that also decide whose orders a mob obeys.
typedef enum mw_order_kind { MW_ORDER_MOVE = 1, MW_ORDER_LOOK = 2 } mw_order_kind;

/// A goal as a mob lists it.
typedef struct mw_listing {
    mw_goal *goal;
    uint64_t flags;  ///< In the state's roster, as bits.
    uint64_t phases; ///< Those in which it may run, as bits.
    double priority, chance;
    bool targets; ///< It holds the `target` flag, so it is chosen before the rest.
    bool needs_target, interruptible;
    uint8_t orders; ///< The mw_order_kind among its flags, as bits.
    bool added;     ///< It was given to a mob at run time, rather than listed by its kind.
    bool owned;     ///< It is freed with the one slot that has it.
    int64_t cooldown, duration, tick_every; ///< In ticks; no duration is 0.
    const char *id;
    mw_ref record;                ///< What the script layer knows of it.
    struct mw_listing *successor; ///< During a reload, the same goal in the new code, if any.
} mw_listing;

/// A kind's goals, and its own actions.
typedef struct mw_mind {
    mw_listing *listings;
    const struct mw_goals *first_goals; ///< What each mob's list begins as a copy of.
    mw_action *actions;
    int listing_count, action_count;
} mw_mind;

/// A kind with its mind, which for a projectile is empty. Every mw_kind is the start of one.
typedef struct mw_species {
    mw_kind kind;
    mw_mind mind;
} mw_species;

MW_INLINE const mw_mind *mw_mind_of(const mw_kind *kind)
{
    return &((const mw_species *)kind->shared)->mind;
}

/// One goal of one mob.
typedef struct mw_slot {
    mw_listing *listing;
    int64_t tick;       ///< When it started, if it runs; else when its cooldown ends.
    struct mw_run *run; ///< Its action's progress, while it runs.
    const void *table;  ///< The address of `self`, while there is one.
    mw_ref self;        ///< Its state table, made when it is first called.
    uint8_t mishap;     ///< Which of the observer's benched it, from 1; or 0. Only ever shown.
    bool benched : 1;   ///< It failed on this mob, and waits for the next reload.
    bool removed : 1;   ///< Its kind lists it, but this mob has dropped it.
    bool outdated : 1;  ///< It was restored as running, but has changed too much to go on.
    uint8_t overruled;  ///< The mw_order_kind in which another goal has won. Only ever shown.
} mw_slot;

typedef struct mw_goals {
    uint64_t running;             ///< Slots, as bits.
    uint32_t quiet;               ///< Those of the first 32 that mw_listing_is_quiet picks.
    uint16_t count, target_count; ///< Those with the `target` flag come first.
    mw_slot slots[];
} mw_goals;

/// Visits each slot of a list of goals, which may be NULL.
#define MW_EACH_SLOT(slot, goals)                                          \
    for (mw_goals *slot##_list = (goals); slot##_list; slot##_list = NULL) \
        for (mw_slot * (slot) = slot##_list->slots;                        \
             (slot) < slot##_list->slots + slot##_list->count; (slot)++)

/// What this layer keeps about one mob.
typedef struct mw_brain {
    mw_goals *goals;    ///< NULL if it has none.
    struct mw_run *run; ///< Its own action, as opposed to its goals', while it is MW_ACTING.
} mw_brain;

/// The listing with an interned id, or NULL.
static inline mw_listing *mw_mind_find(const mw_mind *mind, const char *id)
{
    for (int i = 0; i < mind->listing_count; i++)
        if (mind->listings[i].id == id)
            return &mind->listings[i];
    return NULL;
}

/// Whether nothing but a choosing pass calls or stops a running goal.
static inline bool mw_listing_is_quiet(const mw_listing *listing)
{
    return !listing->goal->hooks[MW_TICK] && !listing->goal->action && !listing->duration &&
           !listing->needs_target && listing->phases == UINT64_MAX;
}

/// The order of choosing: `target` goals, then by priority. Equals keep their order.
static inline bool mw_listing_precedes(const mw_listing *a, const mw_listing *b)
{
    return a->targets != b->targets ? a->targets : a->priority < b->priority;
}

#endif
