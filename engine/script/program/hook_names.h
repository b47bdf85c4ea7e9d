/// What scripts call each callback.
#ifndef MW_SCRIPT_PROGRAM_HOOK_NAMES_H
#define MW_SCRIPT_PROGRAM_HOOK_NAMES_H

#include "script/script.h"

static inline const char *mw_hook_name(mw_hook hook)
{
    static const char *const names[MW_HOOKS] = {
        [MW_ON_SPAWN] = "on_spawn",
        [MW_ON_TICK] = "on_tick",
        [MW_ON_IDLE] = "on_idle",
        [MW_ON_TURN] = "on_turn",
        [MW_ON_SIGNAL] = "on_signal",
        [MW_BEFORE_HURT] = "before_hurt",
        [MW_ON_HURT] = "on_hurt",
        [MW_ON_HIT] = "on_hit",
        [MW_ON_DEATH] = "on_death",
        [MW_ON_HIT_BLOCK] = "on_hit_block",
        [MW_ON_EXPIRE] = "on_expire",
        [MW_ON_NOISE] = "on_noise",
        [MW_ON_ACTION_END] = "on_action_end",
    };
    return names[hook];
}

static inline const char *mw_goal_hook_name(mw_goal_hook hook)
{
    static const char *const names[MW_GOAL_HOOKS] = {
        [MW_CAN_START] = "can_start", [MW_CAN_CONTINUE] = "can_continue",
        [MW_START] = "start",         [MW_TICK] = "tick",
        [MW_STOP] = "stop",
    };
    return names[hook];
}

static inline const char *mw_scene_hook_name(mw_scene_hook hook)
{
    static const char *const names[MW_SCENE_HOOKS] = {
        [MW_SCENE_SETUP] = "setup",
        [MW_SCENE_TICK] = "tick",
        [MW_SCENE_ON_HURT] = "on_hurt",
        [MW_SCENE_ON_DEATH] = "on_death",
    };
    return names[hook];
}

#endif
