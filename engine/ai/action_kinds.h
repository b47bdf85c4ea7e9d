/// The kinds of action, each described once. Its row gives scripts their builder in `mw.actions`,
/// and tells the engine how to run it and the inspector how to show it.
#ifndef MW_AI_ACTION_KINDS_H
#define MW_AI_ACTION_KINDS_H

#include "ai/stepper.h"

/// What a builder takes before its parameters.
typedef enum mw_children {
    MW_NO_CHILDREN,
    MW_ONE_CHILD,
    MW_ONE_CHILD_LAST, ///< After its parameters.
    MW_LIST_OF_CHILDREN,
    MW_WEIGHTED_CHILDREN, ///< A list of them, and then perhaps a list of their weights.
} mw_children;

typedef enum mw_presence {
    MW_REQUIRED,
    MW_OPTIONAL,
    MW_IN_OPTIONS, ///< Optional, and given by name in a table after the rest.
} mw_presence;

typedef struct mw_parameter {
    const char *name;
    mw_value_type type;
    mw_presence presence;
} mw_parameter;

/// `index` is always that of the node in its tree.
typedef struct mw_action_kind {
    const char *name;
    /// Runs as far as it can in this tick. The node is not `running` if it has just begun.
    mw_action_status (*advance)(mw_stepper *s, int index);
    /// Reads its arguments into its progress. False if the step must unwind. May be NULL.
    bool (*begin)(mw_stepper *s, int index);
    /// Cleans up when it is stopped while it runs, for the reason in `s->why`. May be NULL.
    void (*cancel)(mw_stepper *s, int index);
    /// For a tween: gives the mob the value that it has reached.
    void (*show)(mw_body *mob, double value);

    mw_parameter parameters[MW_ACTION_ARGUMENTS];
    const char *child_noun; ///< If it runs one child at a time, what the inspector calls each.
    mw_children children;
    bool is_timed; ///< Its `length` is in ticks, or is -1 for no limit.
} mw_action_kind;

/// The positions of the kinds that tasks are made of.
typedef enum mw_action_number {
    MW_ACTION_WAIT = 7,
    MW_ACTION_WAIT_UNTIL,
    MW_ACTION_ANIMATE,
    MW_ACTION_NAVIGATE = 14,
    MW_ACTION_TASK = 22,
} mw_action_number;

/// Saves know a kind by its position, so new ones go at the end.
extern const mw_action_kind mw_action_kinds[];
extern const size_t mw_action_kind_count;

#endif
