// Damage, knockback, fire, falls, death and explosions.
#include <math.h>

#include "fixture.h"

// `a` is at the middle of cell 0, and `b` two blocks along x.
static void pair(const char *fields)
{
    load("mob('victim', { %s })", fields);
    run("a, b = spawn 'victim', spawn('dummy', 2.5)");
}

TEST(for_ten_ticks_only_a_larger_hit_counts_and_only_by_the_difference)
{
    pair("");
    run("a:hurt(4)");
    step(9);
    run("a:hurt(4)");
    expect("a:health()", "16");
    run("a:hurt(6, b)");
    expect("a:health(), (a:velocity())", "14 0.0");
    step(1);
    run("a:hurt(1)");
    expect("a:health()", "13");
}

TEST(hits_in_one_tick_apply_largest_first)
{
    pair("on_hurt = function(_, hit) print(hit.amount) end");
    run("a:hurt(2); a:hurt(7); a:hurt(3)");
    expect_printed("0:7");
}

TEST(two_mobs_that_strike_in_the_same_tick_both_land_their_blows)
{
    load("mob('killer', { attributes = { attack = 20 },"
         "  on_tick = function(mob) mob:attack(mob:nearest(2)) end })");
    run("a, b = spawn 'killer', spawn('killer', 1.5)");
    step(1);
    expect("a:alive(), b:alive()", "false false");
}

TEST(armour_lessens_a_blow_but_not_a_burn)
{
    pair("attributes = { armor = 10 }");
    run("a:hurt(6, b)");
    expect_near("a:health()", 20 - 6 * (1 - (10 - 3) / 25.0), 1e-9);
    step(10);
    run("a:set_health(20); a:hurt(6, nil, { type = 'burning' })");
    expect("a:health()", "14");
}

TEST(knockback_halves_the_velocity_and_adds_0_4_away)
{
    pair("");
    run("a:set_velocity(0.2, -0.0784, 0.1); a:hurt(1, b)");
    expect("a:velocity()", "-0.3 0.3608 0.05");
    expect("a:on_ground()", "true");
}

TEST(knockback_in_the_air_keeps_the_vertical_speed)
{
    pair("");
    run("a:teleport(0.5, 2, 0.5); a:set_velocity(0, -0.5, 0); a:hurt(1, b)");
    expect("a:velocity()", "-0.4 -0.5 0.0");
}

TEST(resistance_scales_knockback_and_all_of_it_leaves_the_velocity_alone)
{
    pair("attributes = { knockback_resistance = 0.5 }");
    run("a:hurt(1, b); b:set_attribute('knockback_resistance', 1); b:set_velocity(1, 0, 0);"
        "b:hurt(1, a)");
    expect("a:velocity(), (b:velocity())", "-0.2 1.0");
}

TEST(a_shove_follows_the_attackers_facing_and_slows_the_attacker)
{
    pair("");
    run("b:set_facing(0, 1); b:set_velocity(1, 0, 0); b:attack(a, { shove = 1 })");
    expect("a:velocity()", "-0.2 0.4 0.5");
    expect("(b:velocity())", "0.6");
}

TEST(a_blow_is_refused_from_six_blocks_or_from_three_out_of_sight)
{
    pair("");
    expect("b:teleport(6.4, 0, 0.5), b:attack(a)", "nil true");
    expect("b:teleport(6.5, 0, 0.5), b:attack(a)", "nil false");
    run("world:fill(2, 0, 0, 2, 3, 0, 'stone')");
    expect("b:teleport(3.4, 0, 0.5), b:attack(a)", "nil true");
    expect("b:teleport(3.5, 0, 0.5), b:attack(a)", "nil false");
}

static const char *const point_blank[] = {
    "b:attack(a)",
    "a:hurt(1, a)",
    "",
    "world:explode(0.5, 0, 0.5, 0)",
    "world:explode(0.5, 0, 0.5, 3)",
    "local x, y, z = a:eyes(); world:explode(x, y, z, 3)",
    "b:shoot('projectiles.snowball', 0, 0, 0)",
    "a:move_toward(b); a:look_at(b); a:face(b)",
};

TEST_EACH(no_distance_leaves_all_state_finite_and_repeatable, COUNT(point_blank))
{
    uint64_t hashes[2];
    for (int round = 0; round < 2; round++) {
        pair("attributes = { max_health = 1000 }");
        run("b:teleport(a:position()); %s", point_blank[_i]);
        step(5);
        mw_entity_view a = view_of(1);
        ck_assert(isfinite(a.position.x + a.position.y + a.position.z + a.velocity.x +
                           a.velocity.y + a.velocity.z + a.yaw + a.head_yaw + a.health));
        hashes[round] = mw_world_hash(world);
    }
    ck_assert_uint_eq(hashes[0], hashes[1]);
}

TEST(a_blow_from_the_victims_own_position_throws_it_with_full_strength)
{
    pair("");
    run("b:teleport(a:position()); b:attack(a)");
    ck_assert_double_eq_tol(hypot(view_of(1).velocity.x, view_of(1).velocity.z), 0.4, 1e-9);
}

TEST(drawing_more_often_does_not_change_a_hit)
{
    uint64_t hashes[3];
    static const int looks_per_tick[] = {0, 3, 12};
    for (int round = 0; round < 3; round++) {
        pair("");
        run("b:attack(a)");
        for (int tick = 0; tick < 20; tick++) {
            step(1);
            for (int look = 0; look < looks_per_tick[round]; look++)
                ck_assert(view_of(1).alive && mw_world_hash(world));
        }
        hashes[round] = mw_world_hash(world);
    }
    ck_assert(hashes[0] == hashes[1] && hashes[1] == hashes[2]);
}

TEST(burning_deals_one_every_20_ticks_until_it_runs_out)
{
    pair("on_hurt = function(_, hit) print(hit.type, hit.amount) end");
    run("a:ignite(45)");
    step(60);
    expect_printed("6:burning 1 26:burning 1");
    expect("a:burning()", "false");
}

TEST(lava_deals_four_and_ignites_and_water_puts_it_out)
{
    pair("");
    run("world:set_block(0, 0, 0, 'lava')");
    step(1);
    expect("a:health(), a:burning(), (a:fluid())", "16 true lava");
    run("world:set_block(0, 0, 0, 'water')");
    step(1);
    expect("a:burning()", "false");
}

static const struct {
    double height;
    const char *landing, *health;
} falls[] = {
    {3, "air", "20"}, {3.1, "air", "19"}, {10, "air", "13"}, {23, "air", "0"}, {100, "water", "20"},
};

TEST_EACH(a_fall_costs_its_distance_less_three, COUNT(falls))
{
    pair("");
    run("world:set_block(0, 0, 0, '%s'); a:teleport(0.5, %f, 0.5)", falls[_i].landing,
        falls[_i].height);
    while (!view_of(1).on_ground)
        step(1);
    expect("a:health()", falls[_i].health);
}

TEST(the_void_kills_even_the_invulnerable)
{
    pair("on_death = function(_, hit) print(hit.type) end");
    run("a:set_invulnerable(true); a:hurt(5); a:teleport(0, -129, 0)");
    expect("a:health()", "20");
    step(2);
    expect_printed("1:void");
}

TEST(healing_stops_at_the_maximum_and_raises_no_dead)
{
    pair("");
    run("a:hurt(5); b:hurt(99)");
    run("a:heal(2); b:heal(5)");
    expect("a:health(), b:health()", "17 0");
    run("a:heal(50)");
    expect("a:health()", "20");
}

TEST(a_corpse_is_removed_after_20_ticks)
{
    pair("");
    run("a:hurt(20)");
    step(19);
    expect("a:alive(), a:exists(), b:nearest(9)", "false true nil");
    step(1);
    expect("a:exists()", "false");
}

TEST(before_hurt_may_change_or_cancel_a_hit)
{
    pair("before_hurt = function(_, hit)"
         "  hit.amount, hit.knockback = hit.amount * 2, 0; return hit.source ~= nil end");
    run("a:hurt(5)");
    expect("a:health()", "20");
    run("a:hurt(3, b)");
    expect("a:health(), (a:velocity())", "14 0.0");
}

TEST(callbacks_hear_of_a_killing_blow_in_order)
{
    load("mob('imp', { attributes = { attack = 30 }, on_spawn = say 'spawn',"
         "  before_hurt = function(mob, hit) print('before', mob, hit.amount) end,"
         "  on_hurt = function(mob, hit) print('hurt', hit.source, hit.amount, hit.type) end,"
         "  on_hit = function(mob, victim) print('hit', mob, victim) end,"
         "  on_death = function(mob, hit) print('death', mob:alive(), hit.source) end })\n"
         "scene.on_hurt, scene.on_death = say 'scene-hurt', say 'scene-death'");
    run("spawn('imp'):attack(spawn('imp', 2))");
    expect_printed("0:spawn 0:spawn 0:before imp #2 30 0:hurt imp #1 20 melee 0:hit imp #1 imp #2 "
                   "0:scene-hurt 0:death false imp #1 0:scene-death");
}

TEST(callbacks_that_answer_each_other_get_eight_rounds_an_act)
{
    pair("on_hurt = function(mob) local m = mob:memory(); m.n = (m.n or 0) + 1;"
         "  mob:hurt(m.n + 1) end, attributes = { max_health = 1000 }");
    run("a:hurt(1)");
    expect("a:memory().n", "8");
    step(1);
    expect("a:memory().n", text("%d", 2 * 8 + 3 * 8));
}

TEST(an_explosion_hurts_and_throws_by_distance_whatever_the_resistance)
{
    pair("attributes = { max_health = 100, knockback_resistance = 1 }");
    run("b:teleport(20, 0, 0); a:set_velocity(0, 0, 0); world:explode(3.5, 0, 0.5, 3)");
    expect("a:health(), b:health()", "84 20");
    mw_vec3 velocity = view_of(1).velocity;
    ck_assert_double_eq_tol(hypot(velocity.x, velocity.y), 0.5, 1e-9);
    ck_assert_double_eq_tol(velocity.y / velocity.x, -1.53 / 3, 1e-9);
}

TEST(a_wall_shelters_from_an_explosion)
{
    pair("");
    run("world:fill(1, 0, -5, 1, 5, 5, 'stone'); world:explode(3.5, 0, 0.5, 3)");
    expect("a:health(), (a:velocity())", "19 0.0");
}

TEST(a_short_range_of_sight_does_not_shorten_an_explosion)
{
    load("scene.rules = mw.rules('rules.voxel', { look = { sight_range = 2 } })");
    run("a = spawn 'dummy'; world:explode(3.5, 0, 0.5, 3)");
    expect("a:health()", "4");
}

TEST(a_callback_that_takes_any_arguments_is_given_the_hit)
{
    load("mob('m', { on_hurt = function(...) print(select(2, ...).amount) end })");
    run("spawn('m'):hurt(3)");
    expect_printed("0:3");
}
