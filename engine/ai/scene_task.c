#include "ai/scene_task.h"

#include "ai/action.h"

void mw_scene_task_step(mw_ai *ai)
{
    mw_scene_task *scene = &ai->scene;
    if (!scene->action || scene->has_finished || scene->has_failed)
        return;
    if (!scene->run && !(scene->run = mw_run_create(ai, NULL, scene->action)))
        return;
    mw_action_status status = mw_run_step(ai, NULL, NULL, scene->run, &(mw_ending){0});
    if (status == MW_RUNNING)
        return;
    mw_scene_task_cancel(ai, NULL);
    scene->has_failed = status == MW_BROKE;
    scene->has_finished = !scene->has_failed;
}

void mw_scene_task_cancel(mw_ai *ai, const char *why)
{
    if (!ai->scene.run)
        return;
    mw_run_cancel(ai, NULL, NULL, ai->scene.run, why);
    mw_run_free(ai, NULL, ai->scene.run);
    ai->scene.run = NULL;
}

void mw_scene_task_replace(mw_ai *ai, mw_action *action)
{
    if (!action)
        mw_scene_task_cancel(ai, NULL);
    if (ai->scene.run)
        ai->scene.run->action = action;
    ai->scene.action = action;
    ai->scene.has_failed = false;
}
