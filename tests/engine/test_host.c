// What passes between a world and its host.
#include <math.h>

#include "fixture.h"

static void load_with_controls(void)
{
    load("scene.controls = require 'lib.controls' { 'up', 'right', 'jump', 'strike' }");
}

TEST(a_press_that_is_released_before_the_tick_still_counts_once)
{
    load_with_controls();
    ck_load(mw_world_set_input(world, "jump", 1));
    ck_load(mw_world_set_input(world, "jump", 0));
    step(1);
    expect("world:held 'jump', world:pressed 'jump'", "true true");
    step(1);
    expect("world:held 'jump', world:pressed 'jump'", "false false");
}

TEST(bad_input_is_refused)
{
    load_with_controls();
    ck_assert_int_eq(mw_world_set_input(world, "fly", 1), MW_ERR_ARG);
    ck_assert_int_eq(mw_world_set_input(world, "jump", NAN), MW_ERR_ARG);
    ck_assert_int_eq(mw_world_set_aim(world, &(mw_vec3){0, INFINITY, 0}), MW_ERR_ARG);
}

TEST(the_stock_player_walks_while_a_key_is_held_even_across_a_reload)
{
    load_with_controls();
    run("spawn 'mobs.player'");
    ck_load(mw_world_set_input(world, "right", 1));
    ck_load(mw_world_reload(world));
    step(30);
    mw_vec3 before = view_of(1).position;
    step(1);
    mw_vec3 after = view_of(1).position;
    ck_assert_double_eq_tol(hypot(after.x - before.x, after.z - before.z), 0.215859, 1e-5);
}

TEST(the_stock_player_strikes_where_it_aims)
{
    load_with_controls();
    run("spawn 'mobs.player'; ahead, behind = spawn('dummy', 3), spawn('dummy', -1)");
    ck_load(mw_world_set_aim(world, &(mw_vec3){9, 0, 0.5}));
    ck_load(mw_world_set_input(world, "strike", 1));
    step(1);
    expect("ahead:health(), behind:health()", "15 20");
}

TEST(a_tick_keeps_the_last_value_recorded_under_each_name)
{
    load("function scene.tick(world) world:record('a', 1); world:record('a', 2, 'blocks') end");
    step(2);
    size_t count;
    const mw_sample *samples = mw_world_samples(world, &count);
    ck_assert(count == 1 && samples[0].value == 2);
    ck_assert_str_eq(samples[0].axis, "blocks");
}

TEST(worlds_in_one_process_share_nothing)
{
    ck_load(try_scene("scenes.arena"));
    mw_world *twin;
    ck_load(mw_world_create(&world_def, &twin));
    ck_load(mw_world_load(twin, "scenes.arena", NULL, 0));
    step(300);
    ck_assert_uint_ne(mw_world_hash(twin), mw_world_hash(world));
    for (int tick = 0; tick < 300; tick++)
        ck_load(mw_world_step(twin));
    ck_assert_uint_eq(mw_world_hash(twin), mw_world_hash(world));
    mw_world_destroy(twin);
}

TEST(the_blank_scene_has_no_void)
{
    ck_load(try_scene("lib.blank_scene"));
    mw_entity zombie;
    ck_load(mw_world_spawn(world, "mobs.zombie", &(mw_pose){.position = {0, -900, 0}}, &zombie));
    step(20);
    ck_assert_double_lt(view_of(1).position.y, -901);
    ck_assert_double_eq(view_of(1).health, view_of(1).max_health);
    ck_load(mw_entity_set_pose(world, zombie, &(mw_pose){.position = {0, -7999999, 0}}));
    step(20);
    move_house(); // It stops at the world's edge, where it can still be saved.
}
