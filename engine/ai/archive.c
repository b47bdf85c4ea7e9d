#include "ai/archive.h"

#include "ai/action.h"
#include "ai/goal_list.h"

static void archive_place(mw_state_archive *archive, mw_place *place, int size)
{
    mw_archive *io = &archive->io;
    place->running = mw_archive_bool(io, place->running);
    if (!place->running)
        return;
    place->begun = mw_archive_tick(archive, place->begun);
    place->length = mw_archive_integer(io, place->length, -1, INT64_MAX / 4);
    place->amount = mw_archive_vec3(io, place->amount, MW_ANY_SIZE);
    place->child = mw_archive_int(io, place->child, 1, size);
    mw_archive_expect(io, place->begun <= archive->state->tick);
}

bool mw_archive_run(mw_state_archive *archive, mw_ai *ai, mw_body *mob, mw_action *action,
                    mw_run **run)
{
    mw_archive *io = &archive->io;
    int size = mw_archive_int(io, *run ? (*run)->size : 0, 0, MW_MAX_ACTION_NODES);
    if (size == 0)
        return !action;
    uint64_t shape = mw_archive_bits(io, action ? action->shape : 0);
    bool fits = action && action->shape == shape && action->nodes->size == size;
    if (mw_is_reading(io) && fits) {
        *run = mw_run_create(ai, mob, action);
        mw_archive_allocated(io, *run);
    }
    fits = fits && *run;
    bool animated = mw_archive_bool(io, fits && (*run)->animated);
    for (int i = 0; i < size; i++)
        archive_place(archive, fits ? &(*run)->places[i] : &(mw_place){0},
                      fits ? action->nodes[i].size : size);
    if (fits)
        (*run)->animated = animated;
    return fits;
}

void mw_archive_conduct(mw_state_archive *archive, mw_ai *ai, mw_body *mob)
{
    mw_run *run = mw_own_run(ai, mob);
    const char *name = mw_archive_name(&archive->io, run ? run->action->name : NULL);
    mw_action *action = name ? mw_action_find(mob->kind, name) : NULL;
    bool fits = name && mw_archive_run(archive, ai, mob, action, &run);
    if (mw_is_reading(&archive->io) && fits) {
        mw_brain_of(ai, mob)->run = run;
        mob->flags |= MW_ACTING;
    } else if (!fits && name)
        mw_action_play(ai, mob, action);
    mw_archive_journey(archive, &ai->navigator, mob);
}

static mw_marker archive_marker(mw_state_archive *archive, mw_marker marker)
{
    mw_archive *io = &archive->io;
    marker.goal = mw_archive_name(io, marker.goal);
    marker.view.owner = mw_archive_handle(archive, marker.view.owner);
    marker.view.position = mw_archive_vec3(io, marker.view.position, MW_MAX_COORDINATE);
    marker.view.radius = fabs(mw_archive_number(io, marker.view.radius, MW_ANY_SIZE));
    marker.view.start_tick = mw_archive_tick(archive, marker.view.start_tick);
    marker.view.end_tick = mw_archive_tick(archive, marker.view.end_tick);
    return marker;
}

void mw_archive_markers(mw_state_archive *archive, mw_ai *ai, const mw_body *only)
{
    mw_archive *io = &archive->io;
    for (size_t i = 0; !mw_is_reading(io) && i < ai->markers.count; i++)
        if ((!only || ai->markers.items[i].view.owner == only->handle) && mw_archive_bool(io, true))
            archive_marker(archive, ai->markers.items[i]);
    while (mw_archive_bool(io, false)) {
        mw_marker marker = archive_marker(archive, (mw_marker){0});
        mw_body *owner = mw_entities_find(&ai->state->entities, marker.view.owner);
        int slot = owner && (!only || owner == only) ? mw_goals_find(ai, owner, marker.goal) : -1;
        if (slot < 0 || !(mw_running_goals(ai, owner) & MW_BIT(slot)))
            continue;
        owner->flags |= MW_HAS_MARKED;
        mw_archive_allocated(io, MW_PUSH(io->memory, ai->markers, marker));
    }
}
