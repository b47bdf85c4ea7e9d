#include "ai/archive.h"

#include "ai/action.h"
#include "ai/controls.h"
#include "ai/goal_list.h"
#include "ai/scene_task.h"
#include "ai/selector.h"
#include "ai/task.h"
#include "nav/archive.h"

static bool is_running(const void *progress)
{
    return ((const mw_progress *)progress)->running;
}

static const mw_member progress_members[] = {
    {MW_MEMBER(mw_progress, running), mw_as_bool},
    {MW_MEMBER(mw_progress, begun), mw_as_tick, .when = is_running},
    {MW_MEMBER(mw_progress, length), mw_as_integer, .min = -1, .max = 0x1p61, .when = is_running},
    {MW_MEMBER(mw_progress, amount), mw_as_vector, .max = MW_ANY_SIZE, .when = is_running},
    {MW_MEMBER(mw_progress, child), mw_as_integer, .min = 1, .max = MW_MAX_ACTION_NODES,
     .when = is_running},
    {MW_MEMBER(mw_progress, task), mw_as_stored_elsewhere}, // By mw_archive_tasks.
};
static const mw_record progress_record = MW_RECORD(mw_progress, progress_members);

// A run with no action stands in for one that is being passed over.
static void as_progress(mw_state_archive *archive, const mw_member *member, void *holder)
{
    mw_run *run = holder;
    for (int i = 0; i < run->size; i++) {
        mw_progress unwanted = {0}, *progress = run->action ? &run->progress[i] : &unwanted;
        mw_archive_record(archive, member->of, progress);
        if (run->action && progress->running)
            mw_archive_expect(&archive->io, progress->begun <= archive->state->tick &&
                                                progress->child <= run->action->nodes[i].size);
    }
}

static const mw_member run_members[] = {
    {MW_MEMBER(mw_run, size), mw_as_stored_elsewhere},   // By mw_archive_run,
    {MW_MEMBER(mw_run, action), mw_as_stored_elsewhere}, // as its shape.
    {MW_MEMBER(mw_run, animated), mw_as_bool},
    {MW_UNSIZED_MEMBER(mw_run, progress), as_progress, .of = &progress_record},
    {MW_MEMBER(mw_run, wake_tick), mw_as_cache},
    {MW_MEMBER(mw_run, next), mw_as_scratch},
    {MW_MEMBER(mw_run, stepping), mw_as_scratch},
    {MW_MEMBER(mw_run, replaced), mw_as_scratch},
};
static const mw_record run_record = MW_RECORD(mw_run, run_members);

bool mw_archive_run(mw_state_archive *archive, mw_ai *ai, mw_action *action, mw_run **run,
                    int depth)
{
    mw_archive *io = &archive->io;
    int size = mw_archive_int(io, *run ? (*run)->size : 0, 0, MW_MAX_ACTION_NODES);
    if (size == 0)
        return !action;
    uint64_t shape = mw_archive_bits(io, action ? action->shape : 0);
    bool fits = action && action->shape == shape && action->nodes->size == size;
    if (fits && !*run) {
        *run = mw_run_create(ai, archive->body, action);
        fits = mw_archive_allocated(io, *run);
    }
    mw_archive_record(archive, &run_record, fits ? *run : &(mw_run){.size = size});
    if (io->version >= 2)
        mw_archive_tasks(archive, ai, fits ? *run : NULL, size, depth);
    return fits;
}

// One that has changed its shape starts again.
static void archive_own_action(mw_state_archive *archive, mw_ai *ai)
{
    mw_body *mob = archive->body;
    mw_run *run = mw_own_run(ai, mob);
    const char *name = mw_archive_name(&archive->io, run ? run->action->name : NULL);
    if (!name)
        return;
    if (mw_is_reading(&archive->io)) {
        mw_archive_allocated(&archive->io,
                             mw_action_set(ai, mob, mw_action_find(mob->kind, name)) == MW_OK);
        run = mw_own_run(ai, mob);
    }
    mw_archive_run(archive, ai, run ? run->action : NULL, &run, 0);
}

static void as_slot_flags(mw_state_archive *archive, const mw_member *member, void *holder)
{
    (void)member;
    mw_slot *slot = holder;
    slot->removed = mw_archive_bool(&archive->io, slot->removed);
    slot->benched = mw_archive_bool(&archive->io, slot->benched) && !archive->code_has_changed;
}

static void as_self(mw_state_archive *archive, const mw_member *member, void *holder)
{
    (void)member;
    mw_slot *slot = holder;
    const mw_archive_scripts *scripts = &archive->scripts;
    scripts->table(scripts->user, &slot->self, slot->listing->id);
    if (mw_is_reading(&archive->io) && slot->self && slot->listing->record)
        scripts->attach_self(scripts->user, slot);
}

static const mw_member slot_members[] = {
    {MW_MEMBER(mw_slot, listing), mw_as_stored_elsewhere}, // By write_goal.
    {MW_UNSIZED_MEMBER(mw_slot, removed), as_slot_flags},
    {MW_UNSIZED_MEMBER(mw_slot, benched), mw_as_stored_elsewhere}, // With `removed`.
    {MW_MEMBER(mw_slot, tick), mw_as_tick},
    {MW_MEMBER(mw_slot, self), as_self},
    {MW_MEMBER(mw_slot, run), mw_as_stored_elsewhere},   // By archive_slot.
    {MW_MEMBER(mw_slot, table), mw_as_stored_elsewhere}, // With `self`.
    {MW_MEMBER(mw_slot, mishap), mw_as_scratch},
    {MW_MEMBER(mw_slot, overruled), mw_as_scratch},
    {MW_UNSIZED_MEMBER(mw_slot, outdated), mw_as_scratch},
};
static const mw_record slot_record = MW_RECORD(mw_slot, slot_members);

// Returns whether its goal runs.
static bool archive_slot(mw_state_archive *archive, mw_ai *ai, mw_slot *slot, bool running)
{
    const mw_listing *listing = slot->listing;
    mw_archive_record(archive, &slot_record, slot);
    if (!mw_archive_bool(&archive->io, running))
        return false;
    uint64_t flags = mw_archive_enrolled_set(archive, &archive->state->goal_flags, listing->flags);
    bool fits = mw_archive_run(archive, ai, listing->goal->action, &slot->run, 0);
    slot->outdated = !fits || flags != listing->flags;
    return true;
}

static void write_goal(mw_state_archive *archive, mw_ai *ai, mw_slot *slot, bool running)
{
    const mw_listing *listing = slot->listing;
    mw_archive_name(&archive->io, listing->id);
    mw_archive_name(&archive->io, listing->goal->name == listing->id ? NULL : listing->goal->name);
    if (mw_archive_bool(&archive->io, listing->added))
        archive->scripts.listing(archive->scripts.user, slot->listing);
    archive_slot(archive, ai, slot, running);
}

static bool is_running_goal(const mw_ai *ai, const mw_body *mob, int number)
{
    return number >= 0 && mw_running_goals(ai, mob) & MW_BIT(number);
}

// Gives the mob a goal that had been added to it. False if the code no longer has that goal.
static bool read_added_goal(mw_state_archive *archive, mw_ai *ai)
{
    mw_body *mob = archive->body;
    mw_listing *listing = archive->scripts.listing(archive->scripts.user, NULL);
    if (!listing)
        return false;
    // Adding would stop a running goal with the same id, and no script may be called from here.
    if (mw_archive_expect(&archive->io,
                          !is_running_goal(ai, mob, mw_goals_find(ai, mob, listing->id))))
        return mw_goals_add(ai, mob, listing) == MW_OK;
    ai->scripts.release(ai->scripts.user, &(mw_slot){.listing = listing});
    return false;
}

static void pass_over_goal(mw_state_archive *archive, mw_ai *ai, const char *id)
{
    mw_slot slot = {.listing = &(mw_listing){.goal = &(mw_goal){.name = id}, .id = id}};
    archive_slot(archive, ai, &slot, false);
    ai->scripts.release(ai->scripts.user, &slot);
    mw_controls_revoke(ai, archive->body, id);
}

// The mob begins with the goals that its kind lists now, and each saved one finds its slot by id.
static void read_goal(mw_state_archive *archive, mw_ai *ai)
{
    mw_archive *io = &archive->io;
    mw_body *mob = archive->body;
    const char *id = mw_archive_required_name(io, NULL), *name = mw_archive_name(io, NULL);
    bool exists = !mw_archive_bool(io, false) || read_added_goal(archive, ai);
    int number = exists ? mw_goals_find(ai, mob, id) : -1;
    mw_goals *goals = mw_goals_of(ai, mob);
    if (number < 0 || goals->slots[number].listing->goal->name != (name ? name : id))
        pass_over_goal(archive, ai, id);
    else if (mw_archive_expect(io, !is_running_goal(ai, mob, number)) &&
             archive_slot(archive, ai, &goals->slots[number], false))
        goals->running |= MW_BIT(number);
}

static void archive_goals(mw_state_archive *archive, mw_ai *ai)
{
    mw_archive *io = &archive->io;
    mw_goals *goals = mw_goals_of(ai, archive->body);
    int count = mw_archive_int(io, goals ? goals->count : 0, 0, MW_MAX_GOALS);
    for (int i = 0; i < count && io->status == MW_OK; i++) {
        if (mw_is_reading(io))
            read_goal(archive, ai);
        else if (goals)
            write_goal(archive, ai, &goals->slots[i], goals->running & MW_BIT(i));
    }
}

// These two have no order of their own: mw_archive_brain stores them.
static const mw_member brain_members[] = {
    {MW_MEMBER(mw_brain, run), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_brain, goals), mw_as_stored_elsewhere},
};
MW_CHECK_ONLY(brain_members);

static const mw_member goals_members[] = {
    {MW_MEMBER(mw_goals, count), mw_as_stored_elsewhere},
    {MW_UNSIZED_MEMBER(mw_goals, slots), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_goals, running), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_goals, quiet), mw_as_cache},
    {MW_MEMBER(mw_goals, target_count), mw_as_cache},
};
MW_CHECK_ONLY(goals_members);

void mw_archive_brain(mw_state_archive *archive, mw_ai *ai)
{
    mw_archive *io = &archive->io;
    if (mw_is_reading(io) && !mw_archive_allocated(io, mw_brain_create(ai, archive->body) == MW_OK))
        return;
    archive_own_action(archive, ai);
    mw_archive_journey(archive, &ai->navigator);
    mw_archive_steering(archive, &ai->navigator);
    archive_goals(archive, ai);
}

void mw_stop_outdated_goals(mw_ai *ai, mw_body *body)
{
    mw_goals *goals = mw_goals_of(ai, body);
    for (int i = 0; goals && i < goals->count; i++) {
        if (goals->slots[i].outdated || mw_run_has_lost_task(goals->slots[i].run))
            mw_goal_stop(ai, body, i, "reload");
        goals->slots[i].outdated = false;
    }
    mw_run *own = mw_own_run(ai, body);
    if (mw_run_has_lost_task(own))
        mw_action_play(ai, body, own->action, "reload");
}

void mw_stop_all_outdated(mw_ai *ai)
{
    if (mw_run_has_lost_task(ai->scene.run))
        mw_scene_task_cancel(ai, "reload");
    MW_EACH_ENTITY (body, &ai->state->entities)
        mw_stop_outdated_goals(ai, body);
}

static const mw_member marker_view_members[] = {
    {MW_MEMBER(mw_marker_view, owner), mw_as_entity},
    {MW_MEMBER(mw_marker_view, position), mw_as_vector, .max = MW_MAX_COORDINATE},
    {MW_MEMBER(mw_marker_view, radius), mw_as_number, .max = MW_ANY_SIZE},
    {MW_MEMBER(mw_marker_view, start_tick), mw_as_tick},
    {MW_MEMBER(mw_marker_view, end_tick), mw_as_tick},
};
static const mw_record marker_view_record = MW_RECORD(mw_marker_view, marker_view_members);

static const mw_member marker_members[] = {
    {MW_MEMBER(mw_marker, goal), mw_as_name},
    {MW_MEMBER(mw_marker, view), mw_as_record, .of = &marker_view_record},
};
static const mw_record marker_record = MW_RECORD(mw_marker, marker_members);

void mw_archive_markers(mw_state_archive *archive, mw_ai *ai)
{
    mw_archive *io = &archive->io;
    for (size_t i = 0; !mw_is_reading(io) && i < ai->markers.count; i++)
        if (mw_archive_covers(archive, ai->markers.items[i].view.owner) &&
            mw_archive_bool(io, true))
            mw_archive_record(archive, &marker_record, &ai->markers.items[i]);
    while (mw_archive_bool(io, false)) {
        mw_marker marker = {0};
        mw_archive_record(archive, &marker_record, &marker);
        mw_body *owner = mw_entities_find(&ai->state->entities, marker.view.owner);
        if (!owner || !mw_archive_covers(archive, owner->handle) ||
            !is_running_goal(ai, owner, mw_goals_find(ai, owner, marker.goal)))
            continue;
        owner->flags |= MW_HAS_MARKED;
        mw_archive_allocated(io, MW_PUSH(io->memory, ai->markers, marker));
    }
}

static void as_navigator(mw_state_archive *archive, const mw_member *member, void *holder)
{
    mw_archive_navigator(archive, mw_member_in(member, holder));
}

static void as_markers(mw_state_archive *archive, const mw_member *member, void *holder)
{
    (void)member;
    mw_archive_markers(archive, holder);
}

static const mw_member ai_members[] = {
    {MW_MEMBER(mw_ai, navigator), as_navigator},
    {MW_MEMBER(mw_ai, markers), as_markers},
    {MW_MEMBER(mw_ai, scene), mw_as_scene_task, .since = 2},
    {MW_MEMBER(mw_ai, brains), mw_as_stored_elsewhere}, // Each with its mob.
    {MW_MEMBER(mw_ai, has_benched), mw_as_cache},
    {MW_MEMBER(mw_ai, state), mw_as_given},
    {MW_MEMBER(mw_ai, scripts), mw_as_given},
    {MW_MEMBER(mw_ai, waits), mw_as_scratch},
    {MW_MEMBER(mw_ai, thinker), mw_as_scratch},
    {MW_MEMBER(mw_ai, slot), mw_as_scratch},
};
const mw_record mw_ai_record = MW_RECORD(mw_ai, ai_members);
