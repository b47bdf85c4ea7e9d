// Tasks in an archive: what each waits for. The script layer stores where it is.
#include "ai/action_kinds.h"
#include "ai/archive.h"
#include "ai/task.h"

static const mw_member task_members[] = {
    {MW_MEMBER(mw_task, type), mw_as_integer, .max = MW_WAIT_PERFORMANCE},
    {MW_MEMBER(mw_task, succeeded), mw_as_bool},
    {MW_MEMBER(mw_task, other), mw_as_entity},
    {MW_MEMBER(mw_task, name), mw_as_name},
    {MW_MEMBER(mw_task, frames), mw_as_stored_elsewhere}, // These two by the script layer.
    {MW_MEMBER(mw_task, value), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_task, wait), mw_as_stored_elsewhere}, // By archive_wait.
    {MW_MEMBER(mw_task, depth), mw_as_cache},
    {MW_MEMBER(mw_task, is_lost), mw_as_scratch},
};
static const mw_record task_record = MW_RECORD(mw_task, task_members);

// Whether the task of a mob, or else of the scene, could have such a wait.
static bool may_wait(const mw_task *task, const mw_body *mob)
{
    if (task->type == MW_WAIT_JOURNEY || task->type == MW_WAIT_CLIP)
        return mob || task->other;
    if (task->type == MW_WAIT_PERFORMANCE && task->depth == MW_DEEPEST_PERFORMANCE)
        return false;
    return !task->other && (mob || task->type <= MW_WAIT_UNTIL);
}

// A task that is not kept is only being passed over.
static void archive_wait(mw_state_archive *archive, mw_ai *ai, mw_task *task, bool is_kept)
{
    mw_archive *io = &archive->io;
    if (!mw_archive_bool(io, task->wait) || !mw_archive_expect(io, may_wait(task, archive->body)))
        return;
    mw_action *performed = NULL;
    bool performs = task->type == MW_WAIT_PERFORMANCE;
    if (performs) {
        const char *name =
            mw_archive_required_name(io, task->wait ? task->wait->action->name : NULL);
        performed = mw_action_find(archive->body->kind, name);
    }
    if (mw_is_reading(io) && is_kept && (performed || !performs))
        mw_archive_allocated(io, mw_task_wait(ai, task, task->type, NULL, performed) == MW_OK);
    mw_action *action = task->wait ? task->wait->action : NULL;
    if (!mw_archive_run(archive, ai, action, &task->wait, task->depth + 1) || !task->wait) {
        task->is_lost = true;
    } else if (!performs) {
        mw_archive_expect(io, task->wait->progress->running && !task->wait->animated);
        task->wait->animated = false;
    }
}

static void archive_task(mw_state_archive *archive, mw_ai *ai, mw_task *task, mw_ref function)
{
    mw_archive_record(archive, &task_record, task);
    archive->scripts.task(archive->scripts.user, task, function);
    archive_wait(archive, ai, task, function);
}

static void read_task(mw_state_archive *archive, mw_ai *ai, mw_run *run, int index, int depth)
{
    mw_archive *io = &archive->io;
    if (!run) {
        archive_task(archive, ai, &(mw_task){.depth = depth}, 0);
        return;
    }
    const mw_action_node *node = &run->action->nodes[index];
    mw_progress *progress = &run->progress[index];
    if (!mw_archive_expect(io, node->kind == &mw_action_kinds[MW_ACTION_TASK] &&
                                   progress->running && !progress->task))
        return;
    progress->task = mw_allocate(io->memory, sizeof *progress->task);
    if (!mw_archive_allocated(io, progress->task))
        return;
    progress->task->depth = depth;
    archive_task(archive, ai, progress->task, node->arguments[0].function);
}

// Each comes after the position of its node, from 1.
void mw_archive_tasks(mw_state_archive *archive, mw_ai *ai, mw_run *run, int size, int depth)
{
    mw_archive *io = &archive->io;
    for (int i = 0; !mw_is_reading(io) && i < size; i++) {
        if (run->progress[i].task) {
            mw_archive_int(io, i + 1, 0, size);
            archive_task(archive, ai, run->progress[i].task,
                         run->action->nodes[i].arguments[0].function);
        }
    }
    for (int position; (position = mw_archive_int(io, 0, 0, size));)
        read_task(archive, ai, run, position - 1, depth);
}

static const mw_member scene_task_members[] = {
    {MW_MEMBER(mw_scene_task, has_finished), mw_as_bool},
    {MW_MEMBER(mw_scene_task, has_failed), mw_as_bool},
    {MW_MEMBER(mw_scene_task, run), mw_as_stored_elsewhere}, // Below.
    {MW_MEMBER(mw_scene_task, action), mw_as_given},
};
static const mw_record scene_task_record = MW_RECORD(mw_scene_task, scene_task_members);

void mw_as_scene_task(mw_state_archive *archive, const mw_member *member, void *holder)
{
    (void)member;
    mw_ai *ai = holder;
    mw_scene_task *scene = &ai->scene;
    mw_archive_record(archive, &scene_task_record, scene);
    scene->has_failed &= !archive->code_has_changed;
    mw_archive_run(archive, ai, scene->action, &scene->run, 0);
    if (scene->run && !mw_archive_expect(&archive->io, !scene->run->animated))
        scene->run->animated = false;
}
