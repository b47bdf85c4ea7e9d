// What is no longer used is given back.
#include "sim/world.h"

#include "fixture.h"

static size_t chunk_count(void)
{
    const char *fault = mw_terrain_find_fault(&world->state.terrain);
    ck_assert_msg(!fault, "%s", fault);
    return world->state.terrain.chunk_count;
}

static size_t save_size(void)
{
    mw_bytes save;
    ck_load(mw_world_snapshot(world, &save));
    return save.size;
}

TEST(terrain_that_is_cleared_leaves_nothing_in_memory_or_in_a_save)
{
    load(" ");
    run("world:set_block(4000, 20, 0, 'stone'); world:set_block(0, 20, 4000, 'stone')");
    size_t chunks = chunk_count(), bytes = mw_world_terrain_bytes(world), size = save_size();
    run("world:fill(100, 12, 100, 1100, 12, 1100, 'fence')");
    ck_assert_uint_eq(chunk_count(), chunks + (size_t)2 * 32 * 32);
    run("world:fill(100, 12, 100, 1100, 12, 1100, 'air')");
    ck_assert_uint_eq(chunk_count(), chunks);
    ck_assert_uint_eq(mw_world_terrain_bytes(world), bytes);
    ck_assert_uint_eq(save_size(), size);
}

TEST(a_block_that_expires_takes_its_chunk_along)
{
    load(" ");
    size_t chunks = chunk_count();
    run("world:set_block(500, 0, 0, 'fire')");
    ck_assert_uint_eq(chunk_count(), chunks + 1);
    step(1000);
    ck_assert_uint_eq(chunk_count(), chunks);
}

// The edits lie about a corner at which eight chunks meet.
TEST_EACH(random_edits_keep_the_terrain_sound, 3)
{
    world_def.seed = (uint64_t)_i + 1;
    load(" ");
    size_t chunks = chunk_count();
    for (int edit = 0; edit < 150; edit++) {
        run("local r = math.random; local x, y, z = r(126, 129), r(10, 14), r(126, 129);"
            "local block = ({ 'stone', 'fence', 'slab', 'water' })[r(12)];"
            "local side = block and r(0, 1) or r(0, 4);"
            "world:fill(x - side, y - side, z - side, x, y, z, block or 'air')");
        ck_assert_uint_le(chunk_count(), chunks + 8);
    }
    run("world:fill(120, 5, 120, 130, 15, 130, 'air')");
    ck_assert_uint_eq(chunk_count(), chunks);
}

TEST(a_mask_that_differs_from_its_block_is_a_fault)
{
    load(" ");
    mw_terrain_slot(&world->state.terrain, 0, 0, 0)->chunk->solid[0][7] ^= 1;
    ck_assert_pstr_eq(mw_terrain_find_fault(&world->state.terrain),
                      "a chunk's masks differ from its blocks");
    mw_terrain_refresh(&world->state.terrain, true);
}
