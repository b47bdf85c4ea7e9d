#include "fuzz.h"

#include <stdlib.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

enum { LARGEST_BLOCK = 64 << 20, MOST_ENTITIES = 64, MOST_ITEMS = 8 };

int fuzz_accepted;

static void *allocate(void *user, void *block, size_t old_size, size_t new_size)
{
    (void)user, (void)old_size;
    if (new_size > 0)
        return new_size > LARGEST_BLOCK ? NULL : realloc(block, new_size);
    free(block);
    return NULL;
}

mw_world *fuzz_world(void)
{
    mw_world_def def = mw_world_def_default();
    def.project_dir = SCENE_DIR;
    def.stock_dir = SOURCE_DIR;
    def.alloc = allocate;
    def.time_limit = 0.05;
    def.memory_limit = 64 << 20;
    mw_world *world;
    if (mw_world_create(&def, &world) != MW_OK)
        abort();
    return world;
}

uint8_t *fuzz_copy(const uint8_t *data, size_t size)
{
    uint8_t *copy = malloc(size ? size : 1);
    if (!copy)
        abort();
    return memcpy(copy, data, size);
}

uint64_t fuzz_checksum(uint64_t seed, const uint8_t *bytes, size_t size)
{
    return XXH3_64bits_withSeed(bytes, size, seed);
}

uint64_t fuzz_get(const uint8_t *bytes)
{
    uint64_t value = 0;
    for (int i = 0; i < 8; i++)
        value |= (uint64_t)bytes[i] << 8 * i;
    return value;
}

void fuzz_put(uint8_t *bytes, uint64_t value)
{
    for (int i = 0; i < 8; i++)
        bytes[i] = (uint8_t)(value >> 8 * i);
}

void fuzz_look(const mw_world *world)
{
    mw_entity_view views[MOST_ENTITIES];
    size_t count = mw_world_entities(world, views, MOST_ENTITIES);
    for (size_t i = 0; i < count && i < MOST_ENTITIES; i++)
        mw_entity_running_goals(world, views[i].entity, (const char *[MOST_ITEMS]){0}, MOST_ITEMS);
    mw_world_turns(world, (mw_turn_view[MOST_ITEMS]){0}, MOST_ITEMS);
    mw_world_markers(world, (mw_marker_view[MOST_ITEMS]){0}, MOST_ITEMS);
    mw_world_scene(world);
    mw_world_block(world, 0, -1, 0);
}
