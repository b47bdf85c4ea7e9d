// Terrain, collision, fluids, controls and pushing.
#include <math.h>

#include "fixture.h"

// Mob 1 walks at the point in the global `to`, and jumps while `hop` is set.
static void walker(const char *setup)
{
    load("mob('walker', { attributes = { speed = 0.23 }, on_tick = function(mob)"
         "  local m = mob:world():memory()"
         "  if m.to then mob:move_toward(table.unpack(m.to)) end"
         "  if m.hop then mob:jump() end "
         "end })");
    run("w = spawn 'walker'; to = { 30, 0, 0.5 }; %s", setup);
}

static double pace(void)
{
    double x = view_of(1).position.x;
    step(1);
    return view_of(1).position.x - x;
}

TEST(a_fill_includes_both_corners_on_either_side_of_zero)
{
    load(" ");
    run("world:fill(33, 9, 1, -33, 4, -1, 'dirt'); count = 0;"
        "for x = -35, 35 do for y = 2, 11 do for z = -3, 3 do"
        "  if world:block(x, y, z) == 'dirt' then count = count + 1 end end end end");
    expect("count", "1206");
    expect("world:block(-32.5, 4, -0.5)", "dirt 1.0");
    expect("world:block(-33.5, 4, 0)", "air 0.0");
}

TEST(distant_blocks_cost_no_memory_for_the_space_between)
{
    load(" ");
    size_t before = mw_world_stats(world).bytes;
    run("world:set_block(-7e6, -30000, 7e6, 'ice'); world:set_block(7e6, 30000, -7e6, 'ice')");
    ck_assert_str_eq(mw_world_block(world, -7000000, -30000, 7000000)->name, "ice");
    ck_assert_uint_lt(mw_world_stats(world).bytes, before + (1 << 20));
}

TEST(a_block_with_a_lifetime_turns_to_air)
{
    load(" ");
    run("world:set_block(-3, 0, -3, 'fire')");
    step(79);
    expect("(world:block(-3, 0, -3))", "fire");
    step(1);
    expect("(world:block(-3, 0, -3))", "air");
}

TEST(a_block_that_is_set_again_gets_its_whole_lifetime)
{
    load(" ");
    run("world:set_block(-3, 0, -3, 'fire')");
    step(70);
    run("world:set_block(-3, 0, -3, 'air'); world:set_block(-3, 0, -3, 'fire')");
    step(79);
    expect("(world:block(-3, 0, -3))", "fire");
    step(1);
    expect("(world:block(-3, 0, -3))", "air");
}

TEST(a_mob_walks_at_0_1142)
{
    walker("");
    step(30);
    ck_assert_double_eq_tol(pace(), 0.98 * 0.23 * 0.23 / 0.454, 1e-6);
}

static const struct {
    const char *ground;
    double pace;
} media[] = {
    {"-40, -1, -3, 40, -1, 3, 'ice'",
     0.98 * 0.23 * 0.23 * 0.216 / (0.98 * 0.98 * 0.98) / (1 - 0.91 * 0.98)},
    {"-40, 0, -3, 40, 5, 3, 'water'", 0.98 * 0.23 * 0.02 / (1 - 0.8)},
    // What lava leaves of the speed is under 0.003, and so is dropped in every tick.
    {"-40, 0, -3, 40, 5, 3, 'lava'", 0.98 * 0.23 * 0.02},
};

TEST_EACH(ice_water_and_lava_each_have_their_pace, COUNT(media))
{
    walker(text("w:set_invulnerable(true); world:fill(%s)", media[_i].ground));
    step(120);
    ck_assert_double_eq_tol(pace(), media[_i].pace, 1e-6);
}

TEST(ice_is_felt_through_a_slab)
{
    walker("world:fill(-3, -1, -3, 40, -1, 3, 'ice'); world:fill(-3, 0, -3, 40, 0, 3, 'slab');"
           "w:teleport(0.5, 0.5, 0.5)");
    step(3);
    run("to = nil");
    step(8);
    ck_assert_double_gt(pace(), 0.01);
}

TEST(a_wall_stops_a_mob_at_negative_coordinates)
{
    walker("world:fill(-33, 0, -9, -33, 2, 9, 'stone'); w:teleport(-30, 0, -0.5);"
           "to = { -39, 0, -0.5 }");
    step(40);
    expect_near("w:position()", -31.7, 1e-9);
    expect("w:at_wall()", "true");
}

TEST_EACH(a_jump_clears_a_block_but_not_a_fence, 2)
{
    walker(text("hop = true; world:fill(2, 0, -9, 2, 0, 9, '%s')", _i ? "fence" : "stone"));
    step(100);
    ck_assert(_i ? fabs(view_of(1).position.x - 1.7) < 1e-9 : view_of(1).position.x > 3);
}

TEST(a_fence_is_stood_on_at_one_and_a_half)
{
    walker("to = nil; world:set_block(0, 4, 0, 'fence'); w:teleport(0.5, 7, 0.5)");
    step(20);
    expect("w:position()", "0.5 5.5 0.5");
}

TEST(a_step_needs_headroom)
{
    walker("world:fill(2, 0, -9, 9, 0, 9, 'slab'); world:fill(2, 2, -9, 9, 2, 9, 'stone')");
    step(40);
    expect_near("w:position()", 1.7, 1e-9);
}

TEST(a_mob_jumps_for_a_near_point_above_its_step)
{
    walker("world:fill(2, 0, -9, 9, 0, 9, 'stone'); to = { 2.5, 1, 0.5 }");
    step(50);
    ck_assert_double_eq(view_of(1).position.y, 1);
}

TEST(a_held_jump_repeats_after_ten_ticks)
{
    walker("to = nil; hop = true; world:fill(-3, 2, -3, 3, 2, 3, 'stone')");
    step(10);
    expect("w:on_ground()", "true");
    step(1);
    ck_assert_double_eq_tol(view_of(1).position.y, 0.2, 1e-9);
}

TEST_EACH(the_longer_axis_moves_first_at_a_corner, 2)
{
    walker("to = nil; world:fill(1, 0, 1, 1, 2, 1, 'stone')");
    run("w:set_velocity(%s)", _i ? "0.4, 0, 0.5" : "0.5, 0, 0.4");
    step(1);
    ck_assert_double_eq_tol(view_of(1).position.x, _i ? 0.7 : 1, 1e-9);
    ck_assert_double_eq_tol(view_of(1).position.z, _i ? 1 : 0.7, 1e-9);
}

TEST(no_speed_carries_a_mob_through_a_wall)
{
    walker("to = nil; world:fill(20, 0, -9, 20, 5, 9, 'stone'); w:set_velocity(1e9, 0, 0)");
    step(1);
    expect_near("w:position()", 19.7, 1e-9);
}

TEST(a_resting_mob_falls_when_its_floor_is_dug_away)
{
    walker("to = nil");
    step(5);
    run("world:set_block(0, -1, 0, 'air')");
    step(3);
    ck_assert_double_lt(view_of(1).position.y, 0);
}

TEST(a_swimmer_rises_and_climbs_out_onto_a_bank)
{
    walker("hop = true; world:fill(-3, 0, -3, 2, 3, 3, 'water');"
           "world:fill(3, 0, -3, 40, 3, 3, 'stone')");
    step(150);
    ck_assert_double_gt(view_of(1).position.x, 4);
    ck_assert_double_ge(view_of(1).position.y, 4);
}

TEST(a_body_turns_at_most_90_degrees_a_tick)
{
    walker("to = { 0.4, 0, -30 }");
    step(1);
    expect_near("w:yaw()", 90, 1e-6);
}

TEST(a_look_lasts_two_ticks_and_then_the_head_returns)
{
    walker("to = nil; w:look_at(-30, 1.53, 0.5)");
    step(2);
    expect_near("w:head()", 20, 1e-6);
    step(1);
    expect_near("w:head()", 10, 1e-6);
}

TEST(bounds_hold_a_mob_in)
{
    walker("world:set_bounds(-2, -5, -2, 2, 5, 2)");
    step(40);
    expect_near("w:position()", 2, 1e-9);
}

TEST(overlapping_mobs_push_each_other_apart_twice_a_tick)
{
    load(" ");
    run("a, b = spawn('dummy', 0), spawn('dummy', 0.25)");
    step(1);
    expect_near("a:velocity()", -2 * 0.05 * 0.25 / 0.5, 1e-9);
    expect_near("b:velocity()", 2 * 0.05 * 0.25 / 0.5, 1e-9);
}

TEST(a_mob_that_is_not_pushable_still_pushes)
{
    load("mob('rock', { pushable = false })");
    run("rock1, b = spawn('rock', 0), spawn('dummy', 0.25)");
    step(20);
    ck_assert_double_eq(view_of(1).position.x, 0);
    ck_assert_double_ge(view_of(2).position.x, 0.6);
}

TEST(sight_is_blocked_by_solids_and_distance_but_not_by_water)
{
    load(" ");
    run("a, b, far = spawn 'dummy', spawn('dummy', 9), spawn('dummy', -130);"
        "world:fill(4, 0, 0, 4, 3, 0, 'water')");
    expect("a:can_see(b), a:can_see(far)", "true false");
    run("world:set_block(4, 1, 0, 'slab')");
    expect("a:can_see(b)", "true");
    run("world:set_block(4, 1, 0, 'stone')");
    expect("a:can_see(b), b:can_see(a)", "false false");
}
