// Freeing the names that scripts made up and no longer use, such as those of expired modifiers.
#include "sim/contents.h"

// The state's names are found by writing it out. Lua's values hold none, and are passed over.

static void skip_table(void *user, mw_ref *table, const char *goal) // NOLINT(*-non-const-parameter)
{
    (void)user;
    (void)table;
    (void)goal;
}

static void skip_value(void *user, mw_ref *value)
{
    skip_table(user, value, NULL);
}

static void skip_task(void *user, void *task, mw_ref function)
{
    (void)task;
    skip_value(user, &function);
}

static void *mark_listing(void *names, void *listing)
{
    mw_names_mark(names, ((const mw_listing *)listing)->id);
    return listing;
}

static bool mark_state(mw_world *world)
{
    world->snapshot.count = 0;
    mw_state_archive archive = {
        .io = {MW_WRITING, MW_ARCHIVE_VERSION, .memory = &world->memory, .names = &world->names,
               .marks_names = true, .out = &world->snapshot},
        .state = &world->state,
        .scripts = {skip_table, skip_value, mark_listing, .task = skip_task, .user = &world->names},
    };
    mw_archive_rosters(&archive);
    for (size_t sort = 0; sort < MW_ROSTERS; sort++) // The dead too, which an archive leaves out.
        for (int i = 0; i < archive.rosters[sort].count; i++)
            mw_names_mark(&world->names, archive.rosters[sort].roster->names[i]);
    mw_archive_block_types(&archive);
    mw_archive_world(&archive, world);
    return archive.io.status == MW_OK;
}

void mw_sweep_names(mw_world *world)
{
    if (!mw_names_need_sweeping(&world->names) || !mark_state(world))
        return;
    mw_observer_mark_names(&world->observer, &world->names);
    for (size_t i = 0; i < world->profiler.costs.count; i++)
        mw_names_mark(&world->names, world->profiler.costs.items[i].goal);
    for (size_t i = 0; i < world->state.events.count; i++)
        mw_names_mark(&world->names, world->state.events.items[i].name);
    mw_names_sweep(&world->memory, &world->names);
}
