// The stock blaze, against a player who stands still and cannot be moved.
#include <math.h>
#include <string.h>

#include "fixture.h"

// Prints "lit", "out" and "shot" as they happen, and each blow.
static void duel(double distance)
{
    load("mob('post', { team = 'players', eye_height = 1.62, pushable = false,"
         "  attributes = { max_health = 1e6, knockback_resistance = 1 },"
         "  on_hurt = function(_, hit)"
         "    if hit.type == 'melee' then print('blow' .. hit.amount) end"
         "  end })\n"
         "function scene.tick(world)"
         "  local m = world:memory()"
         "  if m.blaze:lit() ~= m.lit then m.lit = not m.lit; print(m.lit and 'lit' or 'out') end"
         "  for _, shot in ipairs(world:projectiles()) do"
         "    if shot:id() > m.last then m.last = shot:id(); print 'shot' end"
         "  end "
         "end");
    run("blaze = spawn('mobs.blaze'); post = spawn('post', 0.5, 0, 0.5 + %f); lit, last = false, 0;"
        "blaze:remove_goal 'nearest_target'; blaze:set_target(post)",
        distance);
}

TEST(it_fires_at_60_66_and_72_goes_out_at_78_and_lights_again_at_178)
{
    duel(10);
    step(180);
    expect_printed("1:lit 61:shot 67:shot 73:shot 79:out 179:lit");
}

TEST(it_does_not_walk_while_it_shoots)
{
    duel(10);
    step(100);
    ck_assert_double_eq(view_of(1).position.x, 0.5);
    ck_assert_double_eq(view_of(1).position.z, 0.5);
}

TEST(it_turns_its_head_ten_degrees_a_tick)
{
    duel(10);
    run("blaze:set_yaw(90)");
    step(3);
    expect_near("blaze:head()", 60, 1e-6);
}

TEST(within_two_blocks_it_strikes_every_20_ticks)
{
    duel(1);
    run("world:fill(-3, 2, -3, 3, 2, 3, 'stone')");
    step(45);
    expect_printed("1:blow6 21:blow6 41:blow6");
}

TEST(a_blow_shares_the_timer_and_so_pauses_the_burst)
{
    duel(10);
    run("world:fill(-3, 2, -3, 3, 2, 12, 'stone')");
    step(60);
    run("post:teleport(0.5, 0, 1.9)");
    step(1);
    run("post:teleport(0.5, 0, 10.5)");
    step(21);
    expect_printed("1:lit 61:blow6 81:shot");
}

TEST(close_but_out_of_sight_it_does_nothing)
{
    duel(1.9);
    run("world:fill(-3, 0, 1, 3, 20, 1, 'stone'); post:teleport(0.5, 0, 2.4)");
    step(30);
    expect_printed("");
    ck_assert_double_eq(view_of(1).position.z, 0.5);
}

TEST(out_of_sight_it_walks_for_four_ticks_and_holds_its_fire)
{
    duel(10);
    step(50);
    run("world:fill(-9, 0, 8, 9, 30, 8, 'stone')");
    int walking = 0;
    for (int tick = 0; tick < 30; tick++) {
        step(1);
        walking += view_of(1).walking;
    }
    ck_assert_int_eq(walking, 4);
    run("world:fill(-9, 0, 8, 9, 30, 8, 'air')");
    step(1);
    expect_printed("1:lit 81:shot");
}

TEST(losing_its_target_puts_the_flames_out_and_a_new_one_starts_from_step_one)
{
    duel(10);
    step(62);
    run("blaze:set_target(nil)");
    step(1);
    run("blaze:set_target(post)");
    step(10);
    // The timer had 5 ticks left, and the goal starts again in tick 64.
    expect_printed("1:lit 61:shot 63:out 68:lit");
}

TEST(it_leaves_an_invulnerable_target_alone)
{
    duel(10);
    run("post:set_invulnerable(true)");
    step(70);
    expect_printed("");
}

TEST(a_shot_starts_at_rest_half_a_block_above_its_centre)
{
    duel(10);
    step(60);
    double feet = view_of(1).position.y;
    step(1);
    mw_vec3 start = view_of(3).position;
    ck_assert(start.x == 0.5 && start.z == 0.5);
    ck_assert_double_eq_tol(start.y, feet + 0.9 + 0.5, 1e-9);
}

TEST(shots_scatter_in_a_triangle_that_widens_with_the_root_of_the_distance)
{
    load("mob('post', {})");
    run("blaze, post = spawn 'mobs.blaze', spawn('post', 0.5, 0, 36.5);"
        "local fire = require('goals.blaze_attack').fire;"
        "for _ = 1, 2000 do fire({ projectile = 'projectiles.fireball' }, blaze, post, 36) end;"
        "blaze:remove()");
    step(1);
    run("squares = 0; for _, shot in ipairs(world:projectiles()) do"
        "  local x, y, z = shot:velocity(); assert(y == 0); squares = squares + (36 * x / z)^2 "
        "end");
    double half_width = 2.297 * 0.5 * 6;
    expect_near("math.sqrt(squares / 2000)", half_width / sqrt(6), 0.15);
}

TEST_EACH(a_shot_makes_a_sound_unless_it_is_silent, 2)
{
    duel(10);
    run("blaze:set_silent(%s)", _i ? "true" : "false");
    step(61);
    ck_assert_int_eq(count_events(MW_EVENT_SOUND), !_i);
}

TEST(it_sinks_at_0_114_and_lands_unhurt)
{
    load(" ");
    run("blaze = spawn('mobs.blaze', 0.5, 10)");
    step(40);
    double height = view_of(1).position.y;
    step(1);
    ck_assert_double_eq_tol(height - view_of(1).position.y, 0.114, 1e-3);
    step(80);
    expect("blaze:on_ground(), blaze:health()", "true 20");
}

TEST(it_rises_toward_a_target_far_above)
{
    duel(10);
    run("world:set_block(0, 19, 10, 'stone'); post:teleport(0.5, 20, 10.5)");
    step(60);
    ck_assert_double_gt(view_of(1).position.y, 5);
}

TEST(water_hurts_it_and_lava_does_not)
{
    load(" ");
    run("world:fill(-9, 0, -9, 9, 5, 9, 'water'); world:fill(11, 0, -9, 30, 5, 9, 'lava');"
        "wet, hot = spawn 'mobs.blaze', spawn('mobs.blaze', 20)");
    step(21);
    expect("wet:health(), hot:health(), hot:burning()", "17 20 false");
}

TEST(it_finds_a_player_by_itself)
{
    load(" ");
    run("blaze, player = spawn 'mobs.blaze', spawn('mobs.player', 30)");
    step(100);
    expect("blaze:target() == player", "true");
}

TEST(hurting_one_alerts_others_of_its_kind_only)
{
    load(" ");
    run("a, b, z, foe = spawn 'mobs.blaze', spawn('mobs.blaze', 9), spawn('mobs.zombie', -9),"
        "  spawn('dummy', 0, 0, 9); a:hurt(1, foe)");
    step(2);
    expect("a:target(), b:target(), z:target()", "dummy #4 dummy #4 nil");
}
