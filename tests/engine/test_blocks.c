// What blocks of each sort do: stairs, ramps, one-way floors, ladders, doors, glass and bushes.
#include <stdlib.h>
#include <string.h>

#include "fixture.h"

// Mob 1 is `m`. Each tick it carries out the globals `to`, `go`, `climb`, `drop` and `hop`.
static void with_blocks(const char *blocks, const char *setup)
{
    load("scene.rules = mw.rules('rules.voxel', { blocks = { %s } })\n"
         "projectile('dart', { speed = 1, drag = 1, on_hit_block = function(_, ...) print(...) end "
         "})\n"
         "mob('walker', { attributes = { speed = 0.23 }, on_tick = function(mob)"
         "  local m = mob:world():memory()"
         "  if m.to then mob:move_toward(table.unpack(m.to)) end"
         "  if m.go then mob:walk(m.go * 0.3, 0) end"
         "  if m.climb then mob:climb(m.climb) end"
         "  if m.drop then mob:drop(); m.drop = nil end"
         "  if m.hop then mob:jump(); m.hop = nil end "
         "end })",
         blocks);
    run("m = spawn 'walker'; %s", setup);
    step(1);
}

static double height(void)
{
    return view_of(1).position.y;
}

static void expect_refused(const char *blocks, const char *pattern)
{
    write_scene(text("scene.rules = mw.rules('rules.voxel', { blocks = { %s } })", blocks));
    ck_assert_int_eq(try_scene("scene"), MW_ERR_SCRIPT);
    expect_error(pattern);
}

TEST(a_wrong_block_is_refused_by_its_field)
{
    expect_refused("a = { boxes = { { 0, 0, 0, 1, 1 } } }", "a.boxes*1*: expected six numbers");
    expect_refused("a = { boxes = { 0, 0, 0, 1, 1, 1 } }", "a.boxes*1*: expected a table");
    expect_refused("a = { boxes = { { 0, 0, 0, 16, 1, 1 } } }", "a.boxes*4*from 0 to 1, got 16");
    expect_refused("a = { boxes = { { 0, 1, 0, 1, 0.5, 1 } } }", "a.boxes*5*more than");
    expect_refused("a = { ramp = 'east' }", "a.ramp*expected one of +x, -x, +z, -z");
    expect_refused("a = { ramp = { toward = '+x', to = 0 } }", "a.ramp: it is empty");
    expect_refused("a = { ramp = '+x', height = 1 }", "a.height*takes its height");
    expect_refused("a = { height = 0, one_way = true }", "a.one_way: only a solid");
    expect_refused("a = { opens_to = 'stome' }", "a.opens_to*did you mean 'stone'");
    expect_refused("a = { opens_to = 'b' }, b = { opens_to = 'a' }", "to the shut door alone");
    expect_refused("a = { opens_to = 'c' }, b = { opens_to = 'c' }, c = {}", "its own open block");
    expect_refused("a = { opens_to = 'b', rotations = true }, b = {}", "'b' needs them too");
    expect_refused("a = { rotations = true }, ['a:90'] = {}", "already a rotation of 'a'");
}

TEST(a_rotation_turns_a_block_as_a_yaw_turns_a_mob)
{
    with_blocks("wall = { boxes = { { 0, 0, 0.75, 1, 1, 1 } }, rotations = true },"
                "hill = { ramp = '+z', rotations = true }",
                "");
    for (int yaw = 0; yaw < 360; yaw += 90) {
        const char *suffix = yaw ? text(":%d", yaw) : "";
        run("world:set_block(0, 5, 0, 'wall%s'); world:set_block(0, 8, 0, 'hill%s');"
            "m:set_yaw(%d); dx, dz = m:facing(); x, z = 0.5 + 0.3 * dx, 0.5 + 0.3 * dz",
            suffix, suffix, yaw);
        step(1);
        expect_near("select(2, world:raycast(x, 7, z, x, 4, z))", 6, 1e-9);
        expect("world:raycast(1 - x, 7, 1 - z, 1 - x, 4, 1 - z)", "nil");
        expect_near("select(2, world:raycast(x, 10, z, x, 7, z))", 8.8, 1e-9);
        ck_assert_int_eq(mw_world_block(world, 0, 5, 0)->yaw, yaw);
        ck_assert_str_eq(mw_world_block(world, 0, 5, 0)->base, "wall");
    }
}

TEST(stairs_are_walked_up_with_no_jump)
{
    with_blocks("", "for i = 1, 3 do world:fill(i + 1, i - 1, 0, 9, i - 1, 0, 'stone');"
                    "world:set_block(i + 1, i - 1, 0, 'stairs:270') end; go = 1");
    while (view_of(1).position.x < 6) {
        double x = view_of(1).position.x;
        step(1);
        ck_assert(view_of(1).on_ground && view_of(1).position.x > x);
    }
    ck_assert_double_eq(height(), 3);
}

TEST(a_sill_under_a_lintel_is_stepped_over)
{
    with_blocks("sill = { height = 0.125 }",
                "world:set_block(2, 0, 0, 'sill'); world:set_block(2, 2, 0, 'stone'); go = 1");
    step(40);
    ck_assert_double_gt(view_of(1).position.x, 3);
}

TEST(a_mob_that_is_put_on_a_slope_rests_there_and_finds_a_path_off_it)
{
    with_blocks("hill = { ramp = '+x' }", "world:fill(0, 0, -9, 0, 0, 9, 'hill'); world:fill(1, 0, "
                                          "-9, 9, 0, 9, 'stone'); m:teleport(0.5, 0.5, 0.5)");
    step(20);
    ck_assert(view_of(1).on_ground && view_of(1).position.x == 0.5);
    ck_assert_double_eq_tol(height(), 0.8, 1e-9);
    run("m:navigate_to(6.5, 1, 0.5)");
    step(80);
    ck_assert_double_gt(view_of(1).position.x, 5.5);
    run("m:navigate_to(-5.5, 0, 0.5)");
    step(160);
    ck_assert_double_lt(view_of(1).position.x, -4.5);
}

TEST(a_wary_mob_goes_down_a_long_ramp_but_not_off_its_side)
{
    with_blocks("hill = { ramp = '-x' }",
                "world:set_block(0, 9, 0, 'stone'); m:teleport(0.5, 10, 0.5);"
                "for x = 1, 10 do world:set_block(x, 10 - x, 0, 'hill') end");
    run("to = { 3, 7, 9 }");
    step(80);
    ck_assert_double_gt(height(), 6);
    run("to = { 14, 0, 0.5 }");
    step(130);
    ck_assert_double_eq(height(), 0);
    expect("m:health()", "20");
}

TEST(a_one_way_floor_is_jumped_up_through_and_dropped_through)
{
    with_blocks("ledge = { one_way = true }", "world:fill(-2, 0, 0, 2, 0, 0, 'ledge'); hop = true");
    step(20);
    ck_assert(height() == 1 && view_of(1).on_ground);
    expect("world:raycast(0.5, 3, 0.5, 0.5, 0.5, 0.5)", "0.5 1.0 0.5 0 1 0");
    expect("world:raycast(0.5, 0.1, 0.5, 0.5, 3, 0.5)", "nil");
    expect("m:drop()", "true");
    step(20);
    ck_assert_double_eq(height(), 0);
    expect("m:drop()", "false");
    run("go = 1");
    step(40);
    ck_assert(height() == 0 && view_of(1).position.x > 3.5);
}

TEST(a_ladder_is_climbed_held_and_left)
{
    with_blocks("rope = { climbable = true }", "world:fill(0, 0, 0, 0, 19, 0, 'rope'); climb = 1");
    step(49);
    ck_assert_double_eq_tol(height(), 10, 1e-9);
    run("climb = nil");
    step(20);
    ck_assert_double_eq_tol(height(), 10, 1e-9);
    expect("m:on_ladder()", "true");
    run("hop = true");
    step(5);
    ck_assert_double_gt(height(), 11);
    expect("m:on_ladder()", "false");
    run("climb = -1");
    step(80);
    run("climb = nil");
    step(1);
    expect("m:on_ladder(), m:on_ground(), m:health()", "false true 20");
    run("climb = 1");
    step(10);
    run("climb = nil; drop = true");
    step(10);
    ck_assert_double_eq(height(), 0);
}

TEST(a_wary_mob_does_not_step_off_a_high_ladder)
{
    with_blocks("rope = { climbable = true }", "world:fill(0, 0, 0, 0, 19, 0, 'rope'); climb = 1");
    step(50);
    run("climb = nil; to = { 9, 10, 0.5 }");
    step(50);
    expect("m:on_ladder()", "true");
    run("to = nil; go = 1");
    step(50);
    ck_assert_double_eq(height(), 0);
}

TEST(only_the_top_of_a_one_way_ladder_is_a_floor)
{
    with_blocks("rungs = { climbable = true, one_way = true }, ledge = { one_way = true }",
                "world:set_block(0, 0, 0, 'ledge'); world:fill(0, 1, 0, 0, 3, 0, 'rungs'); climb = "
                "1; hop = true");
    step(40);
    ck_assert(height() == 4 && view_of(1).on_ground);
    run("climb = -1");
    step(40);
    ck_assert_double_eq(height(), 1);
    run("climb = nil; hop = true");
    step(20);
    ck_assert_double_eq(height(), 1);
}

TEST(walking_into_a_ladder_on_a_wall_leads_up_and_over_it)
{
    with_blocks("", "world:fill(2, 0, 0, 30, 4, 0, 'stone'); world:fill(1, 0, 0, 1, 4, 0, "
                    "'ladder:90'); go = 1");
    step(60);
    ck_assert(height() == 5 && view_of(1).position.x > 2);
}

TEST(a_door_opens_and_shuts_as_a_whole_but_never_on_a_mob)
{
    with_blocks(
        "gate = { opens_to = 'gap' }, gap = { height = 0 }",
        "world:fill(2, 0, 0, 2, 1, 0, 'gate'); world:set_block(5, 0, 0, 'door:90'); go = 1");
    step(30);
    ck_assert_double_eq_tol(view_of(1).position.x, 1.7, 1e-9);
    expect("world:door(2, 1, 0), world:door(5, 1, 0), world:door(2, 2, 0)", "shut shut nil");
    expect("world:shut(2, 1, 0), world:open(2, 1, 0), world:open(3, 0, 0)", "false true false");
    step(5);
    expect("world:block(2, 0, 0), world:door(2, 1, 0), world:shut(2, 0, 0)", "gap open false");
    step(50);
    ck_assert_double_lt(view_of(1).position.x, 6);
    bool moved;
    ck_assert(mw_world_set_door(world, 5, 1, 0, true, &moved) == MW_OK && moved);
    step(30);
    ck_assert_double_gt(view_of(1).position.x, 7);
    expect("world:block(5, 0, 0), world:shut(2, 0, 0), world:shut(5, 0, 0)",
           "open_door:90 true true");
    step(1);
    expect("world:block(2, 1, 0), (world:block(5, 0, 0))", "gate door:90");
}

TEST(a_path_leads_through_an_open_door_and_not_a_shut_one)
{
    with_blocks("", "world:fill(3, 0, -40, 3, 2, 40, 'stone'); world:set_block(3, 1, 2, 'air');"
                    "world:set_block(3, 0, 2, 'door:90')");
    run("m:navigate_to(6.5, 0, 0.5)");
    step(100);
    ck_assert_double_lt(view_of(1).position.x, 3.9);
    run("world:open(3, 0, 2)");
    step(200);
    run("m:navigate_to(6.5, 0, 0.5)");
    step(100);
    ck_assert_double_gt(view_of(1).position.x, 5.5);
}

TEST(glass_stops_all_but_sight_and_a_bush_only_sight)
{
    with_blocks("",
                "world:fill(2, 0, -5, 2, 5, 5, 'glass'); world:fill(-2, 0, -5, -2, 5, 5, 'bush');"
                "east, west = spawn('dummy', 3.5), spawn('dummy', -3.5)");
    expect("m:can_see(east), m:can_see(west)", "true false");
    run("m:shoot(dart, 1, 0, 0); m:shoot(dart, -1, 0, 0)");
    step(3);
    expect_printed("3:2 1 0 -1 0 0");
    run("world:explode(0.5, 1, 0.5, 2.5)");
    step(1);
    expect("east:health(), west:health() < 19", "19 true");
}

TEST(spikes_harm_and_are_shunned_only_where_they_are)
{
    with_blocks("spikes = { boxes = { { 0.75, 0, 0, 1, 0.5, 1 } }, solid = false, damage = 1, "
                "rotations = true }",
                "world:fill(2, 0, -9, 2, 0, 9, 'spikes'); to = { 9, 0, 0.5 }");
    step(60);
    ck_assert_double_gt(view_of(1).position.x, 2.2);
    expect("m:health()", "20");
    run("to = nil; go = 1");
    step(5);
    expect("m:health()", "19");
}

static void save_and_restore(void)
{
    uint64_t hash = mw_world_hash(world);
    mw_bytes saved;
    ck_assert_int_eq(mw_world_snapshot(world, &saved), MW_OK);
    void *copy = memcpy(malloc(saved.size), saved.data, saved.size);
    ck_load(mw_world_restore(world, (mw_bytes){copy, saved.size}));
    free(copy);
    ck_assert_uint_eq(mw_world_hash(world), hash);
}

TEST(a_hold_on_a_ladder_is_saved)
{
    with_blocks("rope = { climbable = true }", "world:fill(0, 0, 0, 0, 19, 0, 'rope'); climb = 1");
    step(9);
    run("climb = nil; m:climb(0.5)");
    save_and_restore();
    step(10);
    ck_assert_double_eq_tol(height(), 2.1, 1e-9);
}

TEST(thousands_of_types_lie_side_by_side_and_are_saved)
{
    load("local blocks = {}; for i = 1, 1000 do blocks['b' .. i] = { height = i / 1000, rotations "
         "= true, solid = i %% 2 == 0 } end\n"
         "scene.rules = mw.rules('rules.voxel', { blocks = blocks })");
    run("for i = 1, 1000 do world:set_block(i %% 40, 0, i // 40, 'b' .. i .. ':180') end");
    step(1);
    save_and_restore();
    for (int i = 1; i <= 1000; i++)
        ck_assert_str_eq(mw_world_block(world, i % 40, 0, i / 40)->name, text("b%d:180", i));
    expect_near("select(2, world:raycast(0.5, 2, 20.5, 0.5, -1, 20.5))", 0.8, 1e-9);
}

TEST(a_host_defines_blocks_up_to_the_limit_and_they_outlast_reloads_and_saves)
{
    load(" ");
    mw_block_part ramp = mw_block_ramp(MW_PLUS_X, 0, 0.5, false), empty = {0};
    mw_block_shape cube = mw_block_shape_default(), shape = cube;
    shape.parts = &empty;
    ck_assert_int_eq(mw_world_define_block(world, "hatch", &shape, NULL), MW_ERR_ARG);
    ck_assert_int_eq(mw_world_define_block(world, "stone", &cube, NULL), MW_ERR_ARG);
    ck_assert_int_eq(mw_world_define_block(world, "hatch", &cube, "hill"), MW_ERR_ARG);
    ck_assert_int_eq(mw_world_define_block(world, "hill", &cube, NULL), MW_OK);
    ck_assert_int_eq(mw_world_define_block(world, "hatch", &cube, "hill"), MW_OK);
    ck_assert_int_eq(mw_world_fill(world, &(mw_cell_box){{0, 0, 0}, {0, 0, 0}}, "hill"), MW_OK);
    shape.parts = &ramp;
    ck_assert_int_eq(mw_world_define_block(world, "hill", &shape, NULL), MW_OK);
    int count = 0;
    while (mw_world_define_block(world, text("b%d", count), &cube, NULL) == MW_OK)
        count++;
    ck_assert_int_gt(count, 32700);
    ck_assert_int_eq(mw_world_define_block(world, "one more", &cube, NULL), MW_ERR_LIMIT);
    reload("-- edited");
    save_and_restore();
    expect_near("select(2, world:raycast(0.5, 2, 0.5, 0.5, -1, 0.5))", 0.25, 1e-9);
    ck_assert_str_eq(mw_world_find_block(world, "hill")->shuts_to, "hatch");
}

TEST(a_block_that_the_rules_do_not_define_is_saved_whole)
{
    with_blocks("acid = { height = 0, damage = 3, cost = false, rotations = true }",
                "world:set_block(5, 0, 0, 'acid:90')");
    reload("mob('walker', {})");
    save_and_restore();
    ck_assert_str_eq(mw_world_block(world, 5, 0, 0)->base, "acid");
    run("m:teleport(5.5, 0, 0.5)");
    step(2);
    expect("m:health()", "17");
}

TEST(a_reload_reshapes_the_blocks_that_are_set)
{
    with_blocks("shelf = {}", "world:set_block(0, 0, 0, 'shelf'); m:teleport(0.5, 1, 0.5)");
    step(5);
    reload("scene.rules = mw.rules('rules.voxel', { blocks = { shelf = { boxes = { { 0, 0, 0, 0.1, "
           "1, 1 } } } } }); mob('walker', {})");
    step(10);
    ck_assert_double_eq(height(), 0);
}
