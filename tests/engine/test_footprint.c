// What is no longer used is given back.
#include "sim/world.h"

#include <stdlib.h>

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

static const char bursters[] =
    "local Go = mw.goal('go', { state = { steps = 0, seen = {} }, flags = { 'move' },\n"
    "  tick = function(self, mob) self.steps = self.steps + 1; mob:note('on my way') end })\n"
    "mob('walker', { goals = { Go } })\n"
    "projectile('dart', { speed = 0, lifetime = 2 })\n"
    "scene.rules = mw.rules('rules.voxel', { navigation = { search_nodes = 200000 } })";

static const struct {
    const char *begin, *end;
} bursts[] = {
    {"for i = 1, 30000 do spawn('walker', i % 200, 0, i // 200):memory().x = i end",
     "for _, mob in ipairs(world:entities()) do mob:remove() end"},
    {"for i = 1, 30000 do local mob = spawn('dummy', i % 200, 0, i // 200);"
     "  mob:hurt(1); mob:schedule_turn(i) end",
     "world:clear_timeline(); for _, mob in ipairs(world:nearby(0, 0, 0, 999)) do mob:hurt(99) "
     "end"},
    {"for i = 1, 50000 do world:launch(dart, 0, 9, 0, 1, 0, 0) end", " "},
    {"world:fill(0, 20, 0, 1500, 20, 1500, 'stone')",
     "world:fill(0, 20, 0, 1500, 20, 1500, 'air')"},
    {"world:fill(0, 20, 0, 500, 20, 500, 'fire')", " "},
    {"world:fill(-220, 20, -220, 220, 20, 220, 'stone');"
     "a = spawn('mobs.zombie', 0, 21, 0); a:navigate_to(900, 21, 0)",
     "a:remove(); world:fill(-220, 20, -220, 220, 20, 220, 'air')"},
};

static size_t held(void)
{
    return mw_world_stats(world).bytes;
}

TEST_EACH(the_memory_of_a_burst_goes_back, COUNT(bursts))
{
    load(bursters);
    mw_world_observe(world, true);
    size_t before = held();
    run("%s", bursts[_i].begin);
    step(3);
    save_size();
    size_t grown = held() - before;
    run("%s", bursts[_i].end);
    step(1200);
    ck_assert_uint_gt(grown, 4 << 20);
    ck_assert_uint_lt(held(), before + grown / 6);
}

TEST(a_world_that_has_been_trimmed_goes_on_as_its_restored_copy_does)
{
    load(bursters);
    run("for i = 1, 5000 do last = spawn('walker', i %% 70, 0, i // 70) end");
    run("for _, mob in ipairs(world:entities()) do if mob:id() > 9 then mob:remove() end end");
    step(300);
    ck_assert_uint_lt(mw_entities_slots(&world->state.entities), 1000);
    expect("last:alive()", "false");
    mw_bytes save;
    ck_load(mw_world_snapshot(world, &save));
    void *copy = memcpy(malloc(save.size), save.data, save.size);
    uint64_t hashes[2];
    for (int i = 0; i < 2; i++) {
        run("for i = 1, 900 do spawn(i %% 2 == 0 and 'walker' or 'dummy', i %% 30, 0, i // 30) "
            "end");
        step(3);
        hashes[i] = mw_world_hash(world);
        ck_load(mw_world_restore(world, (mw_bytes){copy, save.size}));
    }
    free(copy);
    ck_assert_uint_eq(hashes[0], hashes[1]);
}

TEST(an_endless_run_through_new_space_stays_level)
{
    load("%s\n"
         "function scene.tick(world)\n"
         "  local x = 32 * world:tick()\n"
         "  world:fill(x, -1, 0, x + 31, -1, 63, 'stone'); world:set_block(x, 0, 9, 'fire')\n"
         "  world:fill(x - 320, -1, 0, x - 289, 0, 63, 'air')\n"
         "  world:spawn('mobs.zombie', x + 2, 0, 2):navigate_to(x + 20, 0, 40)\n"
         "  for _, mob in ipairs(world:nearby(x - 288, 0, 0, 64)) do mob:remove() end\n"
         "end",
         bursters);
    step(1000);
    size_t early = held();
    step(5000);
    // Only the ring of recent removals is still filling.
    ck_assert_uint_lt(held(), early + (256 << 10));
}

// Blocks of every size come and go in waves, and each holds a pattern that must survive.
TEST(trimming_the_pools_spares_every_block_in_use)
{
    enum { BLOCKS = 20000, WAVES = 6 };
    static struct {
        uint8_t *bytes;
        size_t size;
    } blocks[BLOCKS];
    mw_memory memory;
    mw_memory_init(&memory, NULL, NULL);
    mw_random random = mw_random_stream(1, 0);
    for (int wave = 1; wave <= WAVES; wave++) {
        for (int i = 0; i < BLOCKS; i++) {
            if (blocks[i].bytes)
                continue;
            blocks[i].size = 1 + mw_random_bits(&random) % (i % 50 ? 300 * wave : MW_POOL_LIMIT);
            blocks[i].bytes = memset(mw_allocate(&memory, blocks[i].size), i, blocks[i].size);
        }
        size_t full = memory.bytes, spoiled = 0;
        for (int i = 0; i < BLOCKS; i++) {
            for (size_t k = 0; k < blocks[i].size; k++)
                spoiled += blocks[i].bytes[k] != (uint8_t)i;
            if (wave == WAVES || mw_random_bits(&random) % 1000) {
                mw_free(&memory, blocks[i].bytes, blocks[i].size);
                blocks[i].bytes = NULL;
            }
        }
        ck_assert_uint_eq(spoiled, 0);
        for (int trim = 0; trim < 256; trim++)
            mw_memory_trim(&memory);
        ck_assert_uint_lt(memory.bytes, full / 2);
    }
    ck_assert_uint_eq(memory.bytes, 0);
    ck_assert_ptr_null(memory.regions);
}
