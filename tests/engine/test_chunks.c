// Terrain from the host, whole and by chunk.
#include <limits.h>
#include <string.h>

#include "fixture.h"

enum { SIDE = 16, HEIGHT = 8, CELLS = SIDE * HEIGHT * SIDE };

static const char *const palette[] = {"air", "stone", "fence", "water"};
static const mw_chunk_layout columns = {{SIDE, HEIGHT, SIDE}, {0, -1, 0}, true};
static uint8_t cells[HEIGHT][SIDE][SIDE];
static const mw_chunk_data data = {palette, COUNT(palette), (const uint8_t *)cells, CELLS};

// Leaves a floor under y = 0 in `cells`.
static void load_chunked(const mw_chunk_layout *layout)
{
    load("scene.setup = nil; mob('walker', { attributes = { speed = 0.3 }, on_tick = function(mob)"
         "  mob:memory().thoughts = (mob:memory().thoughts or 0) + 1; mob:move_toward(99, 0, 8)"
         "end })");
    ck_load(mw_world_use_chunks(world, layout));
    memset(cells, 0, sizeof cells);
    memset(cells[0], 1, sizeof cells[0]);
}

static const char *block_at(int x, int y, int z)
{
    const mw_block_view *block = mw_world_block(world, x, y, z);
    return block ? block->name : "air";
}

TEST(a_fill_sets_its_box_and_no_more)
{
    load_chunked(&columns);
    ck_load(mw_world_fill(world, &(mw_cell_box){{-2, 3, 0}, {1, 3, 0}}, "ice"));
    ck_assert_str_eq(block_at(-2, 3, 0), "ice");
    ck_assert_str_eq(block_at(1, 3, 0), "ice");
    ck_assert_str_eq(block_at(2, 3, 0), "air");
}

TEST(cells_are_laid_out_by_y_then_z_then_x)
{
    load_chunked(&columns);
    cells[5][2][9] = 2;
    ck_load(mw_world_set_chunk(world, -1, 0, 3, &data));
    ck_assert_str_eq(block_at(-16 + 9, 4, 48 + 2), "fence");
    ck_assert_str_eq(block_at(-16, -1, 63), "stone");
    ck_assert_str_eq(block_at(0, -1, 63), "air");
    expect("world:is_free(-6.6, 5.1, 50.4, -6.4, 5.4, 50.6)", "false"); // A fence is tall.
}

TEST(a_mob_in_a_dropped_chunk_freezes_and_goes_on_when_that_returns)
{
    load_chunked(&columns);
    ck_load(mw_world_set_chunk(world, 0, 0, 0, &data));
    run("walker1 = spawn('walker', 2, 0, 8)");
    step(5);
    mw_vec3 before = view_of(1).position;
    ck_load(mw_world_drop_chunk(world, 0, 0, 0));
    ck_assert_str_eq(block_at(2, -1, 8), "air");
    step(100);
    ck_assert(view_of(1).position.x == before.x && view_of(1).position.y == 0);
    expect("walker1:memory().thoughts", "5");
    mw_transform transform;
    mw_world_transforms(world, NULL, &transform, 1);
    ck_assert(transform.flags & MW_TRANSFORM_FROZEN);

    ck_load(mw_world_set_chunk(world, 0, 0, 0, &data));
    step(5);
    ck_assert(view_of(1).position.x > before.x && view_of(1).position.y == 0);
    expect("walker1:memory().thoughts, walker1:health()", "10 20");
}

TEST(a_mob_stops_at_the_edge_of_what_is_loaded_and_still_thinks)
{
    load_chunked(&columns);
    ck_load(mw_world_set_chunk(world, 0, 0, 0, &data));
    run("walker1 = spawn('walker', 12, 0, 8)");
    step(100);
    ck_assert_double_eq_tol(view_of(1).position.x, SIDE - 0.5, 0.3);
    ck_assert(view_of(1).position.y == 0);
    expect("walker1:memory().thoughts", "100");
    ck_load(mw_world_set_chunk(world, 1, 0, 0, &data));
    step(20);
    ck_assert_double_gt(view_of(1).position.x, SIDE + 1);
}

TEST(a_mob_goes_round_what_is_not_loaded_and_through_it_once_it_is)
{
    load("scene.setup = nil; mob('walker', {})");
    run("world:set_bounds(-99, 2, -99, 99, 9, 99)");
    ck_load(mw_world_use_chunks(world, &columns));
    for (int i = 0; i < 6; i++)
        if (i != 1)
            ck_load(mw_world_set_chunk(world, i % 3, 0, i / 3, NULL));
    run("f = spawn('walker', 14, 2, 8); f:navigate_to(34, 2, 8)");
    expect("f:can_reach(24, 2, 8), f:can_reach(34, 2, 8)", "false true");
    step(400);
    expect("f:navigation()", "arrived");
    ck_load(mw_world_drop_chunk(world, 1, 0, 1));
    expect("f:can_reach(14, 2, 8)", "false");
    ck_load(mw_world_set_chunk(world, 1, 0, 0, NULL));
    expect("f:can_reach(14, 2, 8)", "true");
}

TEST(a_mob_does_not_fall_into_a_chunk_that_is_not_loaded)
{
    load_chunked(&(mw_chunk_layout){{SIDE, HEIGHT, SIDE}, {0, -1, 0}, false});
    ck_load(mw_world_set_chunk(world, 0, 1, 0, NULL));
    run("spawn('dummy', 8, 10, 8)");
    step(100);
    ck_assert_double_eq_tol(view_of(1).position.y, 7.1, 0.1);
    ck_load(mw_world_set_chunk(world, 0, 0, 0, &data));
    step(100);
    ck_assert(view_of(1).position.y == 0);
}

TEST(frozen_mobs_that_overlap_store_up_no_speed)
{
    load_chunked(&columns);
    run("spawn('dummy', 8, 0, 8); spawn('dummy', 8.2, 0, 8)");
    step(500);
    ck_assert_double_lt(view_of(2).velocity.x, 0.1);
}

TEST(a_snapshot_keeps_what_is_loaded_and_who_is_frozen_or_driven)
{
    load_chunked(&columns);
    ck_load(mw_world_set_chunk(world, 0, 0, 0, &data));
    run("spawn('walker', 2, 0, 8); spawn('walker', 40, 0, 8); spawn('walker', 2, 5, 2)");
    ck_load(mw_entity_set_driven(world, view_of(3).entity, true));
    step(3);
    ck_load(mw_world_spawn(world, "mobs.zombie", &(mw_pose){.position = {9, 0, 3}}, NULL));
    mw_bytes snapshot;
    ck_load(mw_world_snapshot(world, &snapshot));
    mw_world *twin;
    ck_load(mw_world_create(&world_def, &twin));
    ck_load(mw_world_restore(twin, snapshot));
    step(100);
    for (int tick = 0; tick < 100; tick++)
        ck_load(mw_world_step(twin));
    ck_assert_uint_eq(mw_world_hash(twin), mw_world_hash(world));
    ck_load(mw_world_set_chunk(twin, 7, 0, 0, NULL));
    ck_assert_uint_ne(mw_world_hash(twin), mw_world_hash(world));
    mw_world_destroy(twin);
}

TEST(a_frozen_mob_can_be_put_away_with_its_chunk_and_brought_back)
{
    load_chunked(&columns);
    mw_entity zombie;
    ck_load(mw_world_spawn(world, "mobs.zombie", &(mw_pose){.position = {8, 3, 8}}, &zombie));
    step(2);
    mw_bytes snapshot;
    ck_load(mw_entity_snapshot(world, zombie, &snapshot));
    char kept[4096];
    ck_assert_uint_le(snapshot.size, sizeof kept);
    snapshot.data = memcpy(kept, snapshot.data, snapshot.size);
    ck_load(mw_entity_remove(world, zombie));
    step(1);
    ck_load(mw_world_set_chunk(world, 0, 0, 0, &data));
    ck_load(mw_entity_restore(world, snapshot, &zombie));
    step(20);
    ck_assert(view_of(2).position.y == 0);
}

TEST(a_long_journey_holds_no_more_memory_than_its_start)
{
    load_chunked(&columns);
    size_t early = 0;
    for (int x = 0; x < 2000; x++) {
        ck_load(mw_world_set_chunk(world, x, 0, 0, &data));
        ck_load(mw_world_drop_chunk(world, x - 5, 0, 0));
        early = x == 20 ? mw_world_stats(world).bytes : early;
    }
    ck_assert_uint_eq(mw_world_stats(world).bytes, early);
}

TEST(chunks_set_and_dropped_in_any_order_leave_their_neighbours_alone)
{
    enum { GRID = 24 };
    load_chunked(&columns);
    bool loaded[GRID * GRID] = {0};
    uint32_t random = 1;
    for (int i = 0; i < 4000; i++) {
        random = random * 1664525 + 1013904223;
        int chunk = (int)(random >> 8) % COUNT(loaded), x = chunk % GRID - 9, z = chunk / GRID - 9;
        loaded[chunk] = random >> 30 == 0;
        ck_load(loaded[chunk] ? mw_world_set_chunk(world, x, 0, z, &data)
                              : mw_world_drop_chunk(world, x, 0, z));
    }
    for (int chunk = 0; chunk < COUNT(loaded); chunk++)
        ck_assert_str_eq(block_at((chunk % GRID - 9) * SIDE, -1, (chunk / GRID - 9) * SIDE),
                         loaded[chunk] ? "stone" : "air");
}

TEST(bad_terrain_is_refused_and_changes_nothing)
{
    load_chunked(&columns);
    ck_load(mw_world_set_chunk(world, 0, 0, 0, &data));
    uint64_t hash = mw_world_hash(world);
    const uint8_t *bytes = data.cells;
    const mw_status refusals[] = {
        mw_world_fill(NULL, &(mw_cell_box){0}, "stone"),
        mw_world_fill(world, NULL, "stone"),
        mw_world_fill(world, &(mw_cell_box){0}, NULL),
        mw_world_fill(world, &(mw_cell_box){0}, "cheese"),
        mw_world_fill(world, &(mw_cell_box){{1, 0, 0}, {0, 0, 0}}, "stone"),
        mw_world_fill(world, &(mw_cell_box){{INT_MIN, 0, 0}, {INT_MAX, 0, 0}}, "stone"),
        mw_world_use_chunks(world, &columns),
        mw_world_set_chunk(world, INT_MAX, 0, 0, &data),
        mw_world_set_chunk(world, 0, 1, 0, &data),
        mw_world_set_chunk(world, 1, 0, 0, &(mw_chunk_data){palette, 1, bytes, CELLS}),
        mw_world_set_chunk(world, 1, 0, 0, &(mw_chunk_data){palette, 4, bytes, CELLS - 1}),
        mw_world_set_chunk(world, 1, 0, 0, &(mw_chunk_data){palette, 4, NULL, CELLS}),
        mw_world_set_chunk(world, 1, 0, 0,
                           &(mw_chunk_data){(const char *[]){"air", "cheese"}, 2, bytes, CELLS}),
        mw_world_drop_chunk(world, 0, 0, INT_MIN),
    };
    for (int i = 0; i < COUNT(refusals); i++)
        ck_assert_msg(refusals[i] == MW_ERR_ARG, "call %d", i);
    ck_assert_uint_eq(mw_world_hash(world), hash);

    ck_load(try_scene("scene"));
    ck_assert_int_eq(mw_world_set_chunk(world, 0, 0, 0, &data), MW_ERR_ARG);
    ck_assert_int_eq(mw_world_use_chunks(world, &(mw_chunk_layout){.size = {1, 0, 1}}), MW_ERR_ARG);
}
