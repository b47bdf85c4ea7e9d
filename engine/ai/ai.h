/// What the goal selector, the actions and the controls share, and how they reach scripts.
#ifndef MW_AI_AI_H
#define MW_AI_AI_H

#include "ai/mind.h"
#include "nav/navigator.h"

typedef enum mw_answer { MW_NO, MW_YES, MW_FAILED } mw_answer;

struct mw_task;

/// The script layer's side. When a call fails, that layer has already reported it.
typedef struct mw_ai_scripts {
    /// Runs one of a goal's callbacks, which it must have.
    mw_answer (*call_goal)(void *user, mw_body *mob, mw_slot *slot, mw_goal_hook hook);
    /// Runs one of a mob's callbacks, which it must have.
    void (*call_hook)(void *user, mw_body *mob, mw_hook hook);
    /// Runs an action's function, and checks what it gives against the argument's type. `slot` is
    /// NULL in a mob's own action. False if it failed.
    bool (*call_action)(void *user, mw_body *mob, mw_slot *slot, const mw_argument *argument,
                        mw_value *value);
    /// Runs the function of a `finally`. False if it failed. A script may be running already.
    bool (*call_clean_up)(void *user, mw_body *mob, mw_slot *slot, mw_ref function,
                          mw_ending ending);
    /// Runs a mob's `on_action_end`, which it must have. A script may be running already.
    void (*call_action_end)(void *user, mw_body *mob, const char *action, mw_ending ending);
    /// Runs a task's function, or goes on from its wait, until it has another wait or has ended.
    /// False if it failed. In these calls, and in those of its tests, the scene's has no mob.
    bool (*resume_task)(void *user, mw_body *mob, mw_slot *slot, mw_ref function,
                        struct mw_task *task);
    /// Closes the variables of a task that waits. False if that failed. A script may be running.
    bool (*close_task)(void *user, mw_body *mob, mw_slot *slot, struct mw_task *task);
    /// Lets go of what a task holds in Lua.
    void (*release_task)(void *user, struct mw_task *task);
    /// The length of a mob's clip in ticks, or -1 after reporting that it has no such clip.
    int64_t (*clip_ticks)(void *user, mw_body *mob, mw_slot *slot, const char *clip);
    /// Warns if a clip whose length does not matter looks misspelt.
    void (*doubt_clip)(void *user, const mw_body *mob, const char *clip);
    /// The ticks until a mob's clip comes to a frame, or -1 after reporting that it has none such.
    int64_t (*cue_ticks)(void *user, mw_body *mob, mw_slot *slot, mw_cue cue);
    /// Hears that a goal is about to stop. May be NULL.
    void (*before_stop)(void *user, const mw_body *mob, const mw_slot *slot);
    /// Lets go of a slot's state, and of its listing if the slot owns that.
    void (*release)(void *user, mw_slot *slot);
    void *user;
} mw_ai_scripts;

typedef struct mw_marker {
    mw_marker_view view;
    const char *goal; ///< The id of the goal that drew it.
} mw_marker;

typedef struct mw_scene_task {
    mw_action *action; ///< NULL if the scene has no `run`.
    struct mw_run *run;
    bool has_finished, has_failed;
} mw_scene_task;

/// The tree of one node that runs every task's waits of one type. A wait reads its arguments as it
/// begins, which is before any other is made, so the tasks can share them.
typedef struct mw_wait_tree {
    mw_action action;
    mw_action_node node;
} mw_wait_tree;

enum { MW_WAIT_TREES = 5 };

typedef struct mw_ai {
    mw_state *state;
    mw_ai_scripts scripts;
    mw_body *thinker;          ///< Whose goal is being called, or NULL.
    mw_slot *slot;             ///< That goal.
    bool has_benched;          ///< Some goal has been benched for every mob.
    MW_ARRAY(mw_brain) brains; ///< By the mob's slot.
    MW_ARRAY(mw_marker) markers;
    mw_navigator navigator;
    mw_scene_task scene;
    mw_wait_tree waits[MW_WAIT_TREES]; ///< By mw_wait_type.
} mw_ai;

/// A mob's brain. A projectile has none.
MW_INLINE mw_brain *mw_brain_of(const mw_ai *ai, const mw_body *mob)
{
    MW_ASSERT(mw_handle_slot(mob->handle) < ai->brains.count);
    return &ai->brains.items[mw_handle_slot(mob->handle)];
}

/// Any entity's goals, or NULL.
MW_INLINE mw_goals *mw_goals_of(const mw_ai *ai, const mw_body *body)
{
    return mw_handle_slot(body->handle) < ai->brains.count ? mw_brain_of(ai, body)->goals : NULL;
}

/// The slots of an entity's goals that run, as bits.
MW_INLINE uint64_t mw_running_goals(const mw_ai *ai, const mw_body *body)
{
    const mw_goals *goals = mw_goals_of(ai, body);
    return goals ? goals->running : 0;
}

/// The run of an entity's own action, or NULL.
MW_INLINE struct mw_run *mw_own_run(const mw_ai *ai, const mw_body *body)
{
    return body->flags & MW_ACTING ? mw_brain_of(ai, body)->run : NULL;
}

/// The id of the goal that is giving `mob` an order right now, or NULL if it is none of its own.
MW_INLINE const char *mw_ai_commander(const mw_ai *ai, const mw_body *mob)
{
    return ai->thinker == mob && ai->slot ? ai->slot->listing->id : NULL;
}

#endif
