/// The scene's `run`: a task that belongs to no mob.
#ifndef MW_AI_SCENE_TASK_H
#define MW_AI_SCENE_TASK_H

#include "ai/ai.h"

/// Runs it as far as it goes in this tick, unless the scene has none or it has ended.
void mw_scene_task_step(mw_ai *ai);

/// Cancels it if it runs, so that it begins again. With no reason, no script is called.
void mw_scene_task_cancel(mw_ai *ai, const char *why);

/// Takes that of new code, which may be NULL. One that has failed may begin again.
void mw_scene_task_replace(mw_ai *ai, mw_action *action);

#endif
