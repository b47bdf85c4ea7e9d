// Restores any bytes. A world that accepts them must be able to go on, and to be saved again.
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"

enum { SIZE_AT = 16, CHECKSUM_AT = 24, HEADER_SIZE = 32, STEPS = 12, MOST_EXPLAINED = 8 };

static void explain(mw_world *world)
{
    mw_entity_view views[MOST_EXPLAINED];
    size_t count = mw_world_entities(world, views, MOST_EXPLAINED);
    for (size_t i = 0; i < count && i < MOST_EXPLAINED; i++)
        mw_entity_explain(world, views[i].entity, &(const char *){0});
    mw_world_inspect(world, &(mw_scene_report){0});
}

static void go_on(mw_world *world)
{
    size_t warnings;
    mw_world_warnings(world, &warnings);
    fuzz_accepted += warnings == 0;
    explain(world);
    for (int i = 0; i < STEPS; i++) {
        fuzz_look(world);
        mw_world_step(world);
    }
    mw_world_hash(world);
    mw_bytes again;
    if (mw_world_snapshot(world, &again) == MW_OK)
        mw_world_restore(world, again);
    mw_world_reload(world);
    mw_world_step(world);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    uint8_t *bytes = fuzz_copy(data, size);
    if (size >= HEADER_SIZE) {
        fuzz_put(bytes + SIZE_AT, size - HEADER_SIZE);
        fuzz_put(bytes + CHECKSUM_AT, fuzz_checksum(0, bytes + HEADER_SIZE, size - HEADER_SIZE));
    }
    mw_snapshot_info info;
    const char *cause;
    if (mw_snapshot_describe((mw_bytes){bytes, size}, &info, &cause) == MW_OK) {
        mw_world *world = fuzz_world();
        const char *scene = strstr(info.scene, "errands") ? TASK_SCENE : "yard";
        if (mw_world_restore_into(world, (mw_bytes){bytes, size}, scene) == MW_OK)
            go_on(world);
        mw_world_destroy(world);
    }
    free(bytes);
    return 0;
}
