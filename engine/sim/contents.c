#include "sim/contents.h"

#include "ai/archive.h"
#include "ai/selector.h"
#include "script/save/snapshot.h"
#include "world/attachment.h"
#include "world/keys.h"

static void archive_entity(mw_state_archive *archive, mw_world *world, mw_body *body)
{
    archive->body = body;
    mw_archive_body(archive);
    if (!body->kind->projectile)
        mw_archive_brain(archive, &world->ai);
}

static void write_entity(mw_state_archive *archive, mw_world *world, mw_body *body)
{
    mw_archive *io = &archive->io;
    mw_archive_handle(archive, body->handle);
    if (io->mode == MW_HASHING) { // What the rest of a handle stands for.
        mw_archive_name(io, body->kind->name);
        mw_archive_bits(io, mw_handle_slot(body->handle));
    }
    mw_archive_bool(io, body->kind->projectile);
    mw_archive_bool(io, body->flags & MW_JOINED);
    archive_entity(archive, world, body);
}

static void prefetch_slots(const mw_ai *ai, const mw_body *body, void (*fetch)(const void *table))
{
    MW_EACH_SLOT (slot, body ? mw_goals_of(ai, body) : NULL)
        fetch(slot->table);
}

// Each is written three steps after it is met, while its goals, their tables and then the fields of
// those are fetched.
static void write_entities(mw_state_archive *archive, mw_world *world)
{
    enum { CACHE_LINES_OF_GOALS = 6, STEPS = 3 };
    mw_body *queue[STEPS] = {0};
    MW_EACH_ENTITY (body, &world->state.entities) {
        mw_prefetch_range(mw_goals_of(&world->ai, body), 0,
                          (size_t)CACHE_LINES_OF_GOALS * MW_CACHE_LINE);
        prefetch_slots(&world->ai, queue[2], mw_script_prefetch_table);
        prefetch_slots(&world->ai, queue[1], mw_script_prefetch_fields);
        if (queue[0])
            write_entity(archive, world, queue[0]);
        queue[0] = queue[1];
        queue[1] = queue[2];
        queue[2] = body;
    }
    for (int i = 0; i < STEPS; i++)
        if (queue[i])
            write_entity(archive, world, queue[i]);
}

// An entity of a world goes back in its old slot, and one that was saved alone in a new one.
static void read_entity(mw_state_archive *archive, mw_world *world)
{
    mw_archive *io = &archive->io;
    mw_state *state = &world->state;
    mw_entity handle = mw_archive_handle(archive, 0);
    const mw_kind *kind = mw_script_kind(world->script, mw_handle_kind(handle));
    bool projectile = mw_archive_bool(io, false), joined = mw_archive_bool(io, false);
    if (!mw_archive_expect(io, handle && kind && kind->projectile == projectile))
        return;
    mw_body *body;
    mw_status status = mw_state_make_room(state, kind, archive->is_one_entity ? 0 : handle, &body);
    if (status != MW_OK) {
        mw_archive_fail(io,
                        status == MW_ERR_MEMORY || archive->is_one_entity ? status : MW_ERR_FILE);
        return;
    }
    archive->old_self = archive->is_one_entity ? handle : 0;
    archive_entity(archive, world, body);
    if (!archive->is_one_entity && mw_extras_of(body)->key)
        mw_archive_allocated(io, mw_body_set_key(state, body, body->extras->key) == MW_OK);
    if (joined)
        mw_state_join(state, body);
    if (!(body->flags & MW_ALIVE))
        state->departed.items[state->departed.count++] = body->handle;
}

static void archive_entities(mw_state_archive *archive, mw_world *world)
{
    mw_archive *io = &archive->io;
    const mw_entities *entities = &world->state.entities;
    size_t count =
        mw_archive_count(io, entities->mob_count + entities->projectile_count, MW_MAX_ENTITIES);
    if (!mw_is_reading(io))
        write_entities(archive, world);
    for (; mw_is_reading(io) && count > 0 && io->status == MW_OK; count--)
        read_entity(archive, world);
    archive->body = NULL;
    mw_status status =
        mw_is_reading(io) && io->status == MW_OK ? mw_attachments_restore(&world->state) : MW_OK;
    if (status != MW_OK)
        mw_archive_fail(io, status);
}

static const mw_member world_members[] = {
    // By mw_archive_world.
    {MW_MEMBER(mw_world, state), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_world, timeline), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_world, ai), mw_as_stored_elsewhere},
    {MW_MEMBER(mw_world, script), mw_as_stored_elsewhere},

    {MW_MEMBER(mw_world, history), mw_as_given},
    {MW_MEMBER(mw_world, names), mw_as_given},
    {MW_MEMBER(mw_world, memory), mw_as_given},
    {MW_MEMBER(mw_world, observer), mw_as_scratch},
    {MW_MEMBER(mw_world, profiler), mw_as_scratch},
    {MW_MEMBER(mw_world, applying), mw_as_scratch},
    {MW_MEMBER(mw_world, hit_order), mw_as_scratch},
    {MW_MEMBER(mw_world, snapshot), mw_as_scratch},
    {MW_MEMBER(mw_world, longest_queue), mw_as_scratch},
    {MW_MEMBER(mw_world, turns_taken), mw_as_scratch},
    {MW_MEMBER(mw_world, sound_terrain), mw_as_cache},
    {MW_MEMBER(mw_world, report), mw_as_scratch},
};
MW_CHECK_ONLY(world_members);

void mw_archive_world(mw_state_archive *archive, mw_world *world)
{
    mw_archive_record(archive, &mw_state_record, &world->state);
    mw_archive_record(archive, &mw_timeline_record, &world->timeline);
    mw_archive_inhabitants(archive, world);
}

void mw_archive_inhabitants(mw_state_archive *archive, mw_world *world)
{
    archive->scripts.table(archive->scripts.user, mw_script_world_memory(world->script), NULL);
    archive_entities(archive, world);
    mw_archive_record(archive, &mw_ai_record, &world->ai);
    mw_archive_effects(archive, world);
    mw_script_archive_benches(world->script, archive);
}

void mw_archive_one_entity(mw_state_archive *archive, mw_world *world)
{
    if (mw_is_reading(&archive->io))
        read_entity(archive, world);
    else
        write_entity(archive, world, archive->body);
    if (archive->body) {
        mw_archive_markers(archive, &world->ai);
        mw_archive_effects(archive, world);
    }
}
