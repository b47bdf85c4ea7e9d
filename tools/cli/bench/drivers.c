#include "cli/bench/drivers.h"

#include <stdlib.h>
#include <string.h>

#include "cli/bench/map_driver.h"
#include "cli/command.h"
#include "player/draw/offscreen.h"
#include "session/heap.h"
#include "session/message.h"
#include "session/path.h"

enum { CHUNK_SIDE = 16, CHUNK_CELLS = CHUNK_SIDE * CHUNK_SIDE * CHUNK_SIDE };

static bool step(bench_run *run)
{
    return mw_world_step(run->world) == MW_OK;
}

static bool start(bench_run *run)
{
    session *game = NULL;
    bool started = session_open(run->def, &game) == MW_OK && session_start(game) == MW_OK;
    session_close(game);
    return started;
}

static bool reload(bench_run *run)
{
    return mw_world_reload(run->world) == MW_OK;
}

static bool snapshot(bench_run *run)
{
    mw_bytes bytes;
    return mw_world_snapshot(run->world, &bytes) == MW_OK;
}

static bool keep_snapshot(bench_run *run)
{
    mw_bytes bytes;
    if (mw_world_snapshot(run->world, &bytes) != MW_OK)
        return false;
    run->kept = memcpy(heap_new(bytes.size, 1), bytes.data, bytes.size);
    run->kept_count = bytes.size;
    return true;
}

static bool restore(bench_run *run)
{
    return mw_world_restore(run->world, (mw_bytes){run->kept, run->kept_count}) == MW_OK;
}

static bool hash(bench_run *run)
{
    mw_world_hash(run->world);
    return !session_failed(run->game);
}

/// A view is the largest thing that is read for each mob.
static bool make_room_for_views(bench_run *run)
{
    run->kept = heap_new(run->size, sizeof(mw_entity_view));
    return true;
}

static bool read_views(bench_run *run)
{
    return mw_world_entities(run->world, run->kept, run->size) == run->size;
}

static bool read_transforms(bench_run *run)
{
    return mw_world_transforms(run->world, NULL, run->kept, run->size) == run->size;
}

static bool drive_all(bench_run *run)
{
    bool driven = make_room_for_views(run) && read_transforms(run);
    const mw_transform *mobs = run->kept;
    for (size_t i = 0; driven && i < run->size; i++)
        driven = mw_entity_set_driven(run->world, mobs[i].entity, true) == MW_OK;
    return driven;
}

/// A host's frame: it moves every mob, steps, and reads what came of that.
static bool exchange_poses(bench_run *run)
{
    const mw_transform *mobs = run->kept;
    for (size_t i = 0; i < run->size; i++) {
        mw_pose pose;
        if (mw_entity_get_pose(run->world, mobs[i].entity, &pose) != MW_OK)
            return false;
        pose.position.x += 0.1;
        if (mw_entity_set_pose(run->world, mobs[i].entity, &pose) != MW_OK)
            return false;
    }
    return step(run);
}

static bool spawn(bench_run *run)
{
    for (size_t i = 0; i < run->size; i++) {
        const mw_pose pose = {.position = {(double)i, 0, (double)run->round}};
        if (mw_world_spawn(run->world, "mobs.zombie", &pose, NULL) != MW_OK)
            return false;
    }
    return true;
}

/// The size is a number of chunks, each with a floor of three kinds of block.
static bool make_chunk(bench_run *run)
{
    uint8_t *cells = run->kept = heap_new(CHUNK_CELLS, 1);
    for (size_t i = 0; i < CHUNK_CELLS / 2; i++)
        cells[i] = (uint8_t)(1 + i % 3);
    const mw_chunk_layout layout = {.size = {CHUNK_SIDE, CHUNK_SIDE, CHUNK_SIDE}};
    return mw_world_use_chunks(run->world, &layout) == MW_OK;
}

static bool stream_chunks(bench_run *run)
{
    static const char *const palette[] = {"air", "stone", "grass", "slab"};
    const mw_chunk_data data = {palette, COUNT_OF(palette), run->kept, CHUNK_CELLS};
    int row = (int)run->round;
    for (int x = 0; x < (int)run->size; x++)
        if (mw_world_set_chunk(run->world, x, 0, row + 1, &data) != MW_OK ||
            mw_world_drop_chunk(run->world, x, 0, row) != MW_OK)
            return false;
    return true;
}

/// Goes back a little further each round, and so lands at all distances from a snapshot.
static bool seek(bench_run *run)
{
    enum { STRIDE = 7 };
    mw_history *history = session_history(run->game);
    int64_t last = mw_history_describe(history).last;
    return mw_history_seek(history, last - STRIDE * ((int64_t)run->round + 1)) == MW_OK;
}

static void count_pass(void *user, const mw_test_result *result)
{
    *(size_t *)user += result->outcome == MW_TEST_PASSED;
}

static bool run_tests(bench_run *run)
{
    enum { ALL_TESTS = 1000 };
    char *path = heap_format("%s/tools/bench/thousand_spec.lua", path_stock());
    size_t passed = 0;
    mw_test_def def = mw_test_def_default();
    def.file = path;
    def.filter = run->size < ALL_TESTS ? "sample" : NULL;
    def.report = count_pass;
    def.report_user = &passed;
    mw_status status = mw_world_test(run->world, &def);
    free(path);
    return status == MW_OK && passed == run->size;
}

static bool draw(bench_run *run)
{
    offscreen_draw(run->kept);
    return true;
}

/// The first frame reads the art.
static bool open_picture(bench_run *run)
{
    run->kept = offscreen_open(run->game);
    return run->kept && draw(run);
}

static void close_picture(void *kept)
{
    offscreen_close(kept);
}

static const bench_driver DRIVERS[] = {
    {.name = "step", .round = step},
    {.name = "start", .round = start},
    {.name = "reload", .round = reload},
    {.name = "snapshot", .round = snapshot},
    {.name = "restore", .round = restore, .prepare = keep_snapshot, .release = free},
    {.name = "hash", .round = hash},
    {.name = "views", .round = read_views, .prepare = make_room_for_views, .release = free},
    {.name = "transforms",
     .round = read_transforms,
     .prepare = make_room_for_views,
     .release = free},
    {.name = "poses", .round = exchange_poses, .prepare = drive_all, .release = free},
    {.name = "spawn", .round = spawn},
    {.name = "chunks", .round = stream_chunks, .prepare = make_chunk, .release = free},
    {.name = "seek", .round = seek, .rewinds = true},
    {.name = "map",
     .round = map_driver_round,
     .prepare = map_driver_prepare,
     .release = map_driver_release},
    {.name = "tests", .round = run_tests},
    {.name = "draw", .round = draw, .prepare = open_picture, .release = close_picture},
};

const bench_driver *bench_driver_find(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(DRIVERS); i++)
        if (strcmp(DRIVERS[i].name, name) == 0)
            return &DRIVERS[i];
    message("no driver is named '%s'", name);
    return NULL;
}
