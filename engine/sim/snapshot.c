// Snapshots and the hash: mobwright/snapshot.h. docs/formats.md describes the bytes.
#include "mobwright/snapshot.h"

#include "ai/archive.h"
#include "base/digest.h"
#include "script/save/snapshot.h"
#include "sim/contents.h"
#include "sim/host_commands.h"
#include "world/keys.h"

enum { MAGIC_SIZE = 8, FORMAT_AT = 8, SIMULATION_AT = 12, SIZE_AT = 16, SUM_AT = 24, HEADER = 32 };

static const char world_magic[] = "MOBWSAVE", entity_magic[] = "MOBWBODY";

static void put(uint8_t *bytes, size_t size, uint64_t value)
{
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)(value >> 8 * i);
}

static uint64_t get(const uint8_t *bytes, size_t size)
{
    uint64_t value = 0;
    for (size_t i = 0; i < size; i++)
        value |= (uint64_t)bytes[i] << 8 * i;
    return value;
}

// What is wrong with some bytes as a snapshot, or NULL.
static const char *find_fault(mw_bytes snapshot, const char *magic)
{
    const uint8_t *bytes = snapshot.data;
    size_t size = bytes ? snapshot.size : 0;
    if (size == 0)
        return "it is empty";
    if (memcmp(bytes, magic, size < MAGIC_SIZE ? size : MAGIC_SIZE) != 0)
        return magic == world_magic ? "it is not a Mobwright save" : "it is not a saved entity";
    if (size >= HEADER && get(bytes + FORMAT_AT, 4) > MW_ARCHIVE_VERSION)
        return "it was made by a later release of Mobwright";
    if (size < HEADER || get(bytes + SIZE_AT, 8) > size - HEADER)
        return "it is cut short";
    if (get(bytes + FORMAT_AT, 4) == 0 || get(bytes + SIZE_AT, 8) != size - HEADER ||
        get(bytes + SUM_AT, 8) != mw_digest_bytes(0, bytes + HEADER, size - HEADER))
        return "it is corrupt: its checksum does not match";
    return NULL;
}

static mw_archive reader_of(mw_bytes snapshot)
{
    const uint8_t *bytes = snapshot.data;
    return (mw_archive){.mode = MW_READING,
                        .version = (int)get(bytes + FORMAT_AT, 4),
                        .in = bytes + HEADER,
                        .in_end = bytes + snapshot.size};
}

static void archive_info(mw_archive *io, mw_snapshot_info *info)
{
    mw_archive_chars(io, info->scene, sizeof info->scene);
    info->seed = mw_archive_bits(io, info->seed);
    info->tick = mw_archive_integer(io, info->tick, 0, INT64_MAX);
}

static mw_state_archive archive_of(mw_world *world, mw_archive io)
{
    io.memory = &world->memory;
    io.names = &world->names;
    return (mw_state_archive){.io = io, .state = &world->state};
}

static void archive_contents(mw_state_archive *archive, void *world)
{
    if (archive->is_one_entity)
        mw_archive_one_entity(archive, world);
    else
        mw_archive_world(archive, world);
}

static mw_status take(mw_world *world, mw_body *only, mw_bytes *out)
{
    mw_buffer *buffer = &world->snapshot;
    if (!MW_RESERVE(&world->memory, *buffer, HEADER))
        return MW_ERR_MEMORY;
    buffer->count = HEADER;
    mw_state_archive archive = archive_of(
        world, (mw_archive){.mode = MW_WRITING, .version = MW_ARCHIVE_VERSION, .out = buffer});
    archive.body = only;
    archive.is_one_entity = only;
    if (!only) {
        mw_snapshot_info info = {.seed = world->state.seed, .tick = world->state.tick};
        strncat(info.scene, mw_script_scene_source(world->script), sizeof info.scene - 1);
        archive_info(&archive.io, &info);
    }
    mw_status status = mw_script_write(world->script, &archive, archive_contents, world);
    if (status != MW_OK)
        return status;
    uint8_t *bytes = buffer->items;
    memcpy(bytes, only ? entity_magic : world_magic, MAGIC_SIZE);
    put(bytes + FORMAT_AT, 4, MW_ARCHIVE_VERSION);
    put(bytes + SIMULATION_AT, 4, MW_SIMULATION_VERSION);
    put(bytes + SIZE_AT, 8, buffer->count - HEADER);
    put(bytes + SUM_AT, 8, mw_digest_bytes(0, bytes + HEADER, buffer->count - HEADER));
    *out = (mw_bytes){bytes, buffer->count};
    return MW_OK;
}

mw_status mw_world_snapshot(mw_world *world, mw_bytes *out)
{
    *out = (mw_bytes){0};
    mw_status status = mw_world_enter(world, true);
    if (status != MW_OK)
        return status;
    mw_script_check_fingerprint(world->script, true);
    return mw_world_leave_done(world, take(world, NULL, out));
}

mw_status mw_entity_snapshot(mw_world *world, mw_entity entity, mw_bytes *out)
{
    *out = (mw_bytes){0};
    mw_body *body = mw_entities_find(&world->state.entities, entity);
    mw_status status = body ? mw_world_enter(world, true) : MW_ERR_STALE;
    return status == MW_OK ? mw_world_leave_done(world, take(world, body, out)) : status;
}

static void archive_inhabitants(mw_state_archive *archive, void *world)
{
    mw_archive_inhabitants(archive, world);
}

int64_t mw_world_check_state(mw_world *world)
{
    enum { FEWEST_TICKS = 4, BYTES_PER_TICK = 256 };
    if (mw_world_enter(world, true) != MW_OK)
        return FEWEST_TICKS;
    mw_buffer *buffer = &world->snapshot;
    buffer->count = 0;
    mw_state_archive archive = archive_of(
        world, (mw_archive){.mode = MW_WRITING, .version = MW_ARCHIVE_VERSION, .out = buffer});
    mw_script_try_writing(world->script, &archive, archive_inhabitants, world);
    mw_world_leave(world, MW_OK);
    return FEWEST_TICKS + (int64_t)(buffer->count / BYTES_PER_TICK);
}

uint64_t mw_sim_hash(mw_world *world, int version)
{
    if (mw_world_enter(world, true) != MW_OK)
        return 0;
    mw_buffer *buffer = &world->snapshot;
    buffer->count = 0;
    mw_state_archive archive =
        archive_of(world, (mw_archive){.mode = MW_HASHING, .version = version, .out = buffer});
    mw_script_check_fingerprint(world->script, true);
    mw_status status = mw_world_leave_done(
        world, mw_script_write(world->script, &archive, archive_contents, world));
    return status == MW_OK ? mw_digest_bytes(0, buffer->items, buffer->count) : 0;
}

uint64_t mw_world_hash(mw_world *world)
{
    return mw_sim_hash(world, MW_ARCHIVE_VERSION);
}

static const char senseless[] = "it is corrupt: its contents make no sense";

mw_status mw_snapshot_describe(mw_bytes snapshot, mw_snapshot_info *info, const char **cause)
{
    *info = (mw_snapshot_info){0};
    *cause = find_fault(snapshot, world_magic);
    if (*cause)
        return MW_ERR_FILE;
    mw_archive io = reader_of(snapshot);
    archive_info(&io, info);
    info->simulation_version = (int)get((const uint8_t *)snapshot.data + SIMULATION_AT, 4);
    *cause = io.status == MW_OK ? NULL : senseless;
    return io.status;
}

static mw_status refuse(mw_world *world, mw_status status, const char *cause)
{
    if (status == MW_ERR_FILE)
        mw_script_refuse(world->script, "cannot restore the snapshot", cause ? cause : senseless);
    return mw_world_leave_done(world, status);
}

static mw_status restore(mw_world *world, mw_bytes snapshot, const char *scene)
{
    mw_state_archive archive = archive_of(world, reader_of(snapshot));
    mw_snapshot_info info = {0};
    archive_info(&archive.io, &info);
    if (!scene && !mw_script_scene(world->script))
        scene = info.scene;
    // Modules may draw random numbers as they load, so they must see the snapshot's seed.
    uint64_t seed = world->state.seed;
    world->state.seed = info.seed;
    mw_status status = mw_script_prepare_restore(world->script, &archive, scene);
    if (status != MW_OK) {
        world->state.seed = seed;
        return status;
    }
    mw_world_empty(world);
    status = mw_script_read_world(world->script, &archive, archive_contents, world);
    if (status != MW_OK) {
        mw_world_empty(world);
        mw_script_unload(world->script);
        return status;
    }
    mw_state_rebuild_index(&world->state);
    mw_stop_all_outdated(&world->ai);
    return MW_OK;
}

mw_status mw_sim_restore(mw_world *world, mw_bytes snapshot, const char *scene)
{
    mw_status status = mw_world_enter(world, false);
    if (status != MW_OK)
        return status;
    const char *cause = find_fault(snapshot, world_magic);
    return refuse(world, cause ? MW_ERR_FILE : restore(world, snapshot, scene), cause);
}

static mw_status restore_entity(mw_world *world, mw_bytes snapshot, mw_entity *out)
{
    mw_state_archive archive = archive_of(world, reader_of(snapshot));
    archive.is_one_entity = true;
    size_t markers = world->ai.markers.count, departed = world->state.departed.count;
    mw_status status = mw_script_read_entity(world->script, &archive, archive_contents, world);
    if (status == MW_OK && archive.body)
        status = mw_body_set_key(&world->state, archive.body, mw_extras_of(archive.body)->key);
    if (status == MW_OK && archive.body) {
        *out = archive.body->handle;
        mw_stop_outdated_goals(&world->ai, archive.body);
    } else if (archive.body) {
        world->ai.markers.count = markers;
        world->state.departed.count = departed;
        mw_script_remove(world->script, archive.body);
    }
    return status;
}

mw_status mw_obey_restore_entity(mw_world *world, mw_command *command)
{
    mw_status status = mw_world_enter(world, true);
    if (status != MW_OK)
        return status;
    const char *cause = find_fault(command->bytes, entity_magic);
    status = cause ? MW_ERR_FILE : restore_entity(world, command->bytes, &command->made);
    return refuse(world, status, cause);
}
