#include <math.h>

#include "fixture.h"

static void range(const char *fields)
{
    load(
        "mob('thin', { size = { 0.05, 1.8 } }); mob('giant', { size = { 4, 6 } })\n"
        "projectile('shot', { on_hit = function(shot, victim)"
        "    local m = shot:world():memory(); m.hits[#m.hits + 1] = victim; victim:hurt(1, shot) "
        "end,"
        "  on_hit_block = function(shot, ...) shot:world():memory().cell = table.concat({...}, ' ')"
        "  end, %s })",
        fields);
    run("hits = {}");
}

static const double speeds[] = {0.5, 5, 50};

static void fire_along_a_row(double speed)
{
    run("for _, x in ipairs { 9, 3, 6, 13.1 } do spawn('thin', x) end;"
        "world:fill(12, 0, -3, 12, 3, 3, 'stone');"
        "world:launch(shot, 0, 1, 0.5, 1, 0, 0, { speed = %f })",
        speed);
    step(40);
}

TEST_EACH(a_plain_shot_hits_the_nearest_at_any_speed, COUNT(speeds))
{
    range("");
    fire_along_a_row(speeds[_i]);
    expect("ids(hits), cell, #world:projectiles()", "2 nil 0");
}

TEST_EACH(a_piercing_shot_hits_each_once_in_order_up_to_the_wall, COUNT(speeds))
{
    range("pierce = 10");
    fire_along_a_row(speeds[_i]);
    expect("ids(hits), cell", "2,3,1 12 1 0 -1 0 0");
}

TEST(a_shot_stops_in_the_first_mob_that_it_cannot_pierce)
{
    range("pierce = 1");
    fire_along_a_row(50);
    expect("ids(hits), cell", "2,3 nil");
}

TEST_EACH(a_shot_fired_while_touching_a_wall_does_not_pass_it, COUNT(speeds))
{
    range("");
    run("world:fill(1, 0, -3, 1, 3, 3, 'stone'); spawn('dummy', 2.3); a = spawn('dummy', 0.7);"
        "a:set_facing(1, 0); a:shoot(shot, 1, 0, 0, { speed = %f, forward = 2 })",
        speeds[_i]);
    step(10);
    expect("ids(hits), cell", " 1 0 0 -1 0 0");
}

TEST_EACH(no_shooter_hits_itself_at_launch, 4)
{
    range("lifetime = 60");
    run("a = spawn '%s'; a:set_attribute('speed', 0.1);"
        "for turn = 1, 16 do for _, speed in ipairs { 0.5, 5, 50 } do"
        "  a:shoot(shot, math.cos(turn * math.pi / 8), 0, math.sin(turn * math.pi / 8),"
        "    { speed = speed }) end end",
        _i % 2 ? "giant" : "thin");
    for (int tick = 0; tick < 60; tick++) {
        if (_i / 2)
            run("a:walk(1, 0, true)");
        step(1);
    }
    expect("ids(hits)", "");
}

TEST_EACH(an_enemy_that_touches_the_shooter_is_hit, COUNT(speeds))
{
    range("");
    run("spawn('dummy'):shoot(shot, 1, 0, 0, { speed = %f }); spawn('dummy', 1.1)", speeds[_i]);
    step(3);
    expect("ids(hits)", "3");
}

TEST(a_shot_that_comes_back_hits_its_shooter)
{
    range("speed = 1, gravity = 0.1");
    run("spawn('dummy'):shoot(shot, 0, 1, 0)");
    step(30);
    expect("ids(hits)", "1");
}

TEST(a_shot_lands_after_its_shooter_is_gone)
{
    range("speed = 1");
    run("a, b = spawn 'dummy', spawn('dummy', 6); a:shoot(shot, 1, 0, 0); a:remove()");
    step(6);
    expect("b:health(), b:attacker() == a, a:exists(), b:velocity() > 0", "19 true false true");
}

TEST(shots_fired_off_the_map_expire_and_memory_stays_flat)
{
    load("local Shot = projectile('shot', { speed = 2, lifetime = 100 })\n"
         "function scene.tick(world) world:launch(Shot, 0, 5, 0, 1, 0, 0) end");
    step(70000);
    size_t bytes = mw_world_stats(world).bytes;
    step(30000);
    ck_assert_uint_le(mw_world_stats(world).projectiles, 101);
    ck_assert_uint_le(mw_world_stats(world).bytes, bytes + bytes / 10);
}

TEST(a_shot_hears_of_its_launch_its_ticks_and_its_end)
{
    range("lifetime = 2, on_spawn = say 'spawn', on_tick = say 'tick', on_expire = say 'expire'");
    run("world:launch(shot, 0, 5, 0, 1, 0, 0)");
    step(5);
    expect_printed("0:spawn 1:tick 2:tick 2:expire");
}

TEST(a_fireball_flies_level_and_approaches_1_9)
{
    range("");
    run("f = world:launch('projectiles.fireball', 0, 5, 0, 3, 0, 0)");
    step(1);
    expect("f:velocity()", "0.095 0.0 0.0");
    step(90);
    expect_near("f:velocity()", 1.9 * (1 - pow(0.95, 91)), 1e-9);
    ck_assert_double_eq(view_of(1).position.y, 5);
}

TEST(a_fireball_deals_five_and_burns_and_lights_the_ground)
{
    range("");
    run("a = spawn('dummy', 1); world:launch('projectiles.fireball', 0.45, 1, 0.5, 1, 0, 0);"
        "world:launch('projectiles.fireball', -5.5, 1, 0.5, 0, -1, 0)");
    step(8);
    expect("a:health(), a:burning(), (world:block(-6, 0, 0))", "15 true fire");
}

TEST(an_arrow_slows_and_drops_and_water_slows_it_more)
{
    range("");
    run("world:fill(-5, 0, 5, 5, 9, 9, 'water');"
        "a = world:launch('projectiles.arrow', 0, 5, 0, 1, 0, 0);"
        "b = world:launch('projectiles.arrow', 0, 5, 7, 1, 0, 0)");
    step(1);
    expect("a:velocity()", "1.584 -0.05 0.0");
    expect("b:velocity()", "0.96 -0.05 0.0");
}

TEST(an_arrow_deals_twice_its_speed_rounded_up)
{
    range("");
    run("a = spawn('dummy', 1); world:launch('projectiles.arrow', 0, 1, 0.5, 1, 0, 0)");
    step(1);
    expect("a:health()", "16");
}

TEST(a_snowball_knocks_back_and_harms_only_blazes)
{
    range("");
    run("a, b = spawn('dummy', 1), spawn('mobs.blaze', 1, 0, 5);"
        "for _, z in ipairs { 0.5, 5 } do world:launch('projectiles.snowball', 0, 1, z, 1, 0, 0) "
        "end");
    step(1);
    expect("a:health(), a:velocity(), b:health()", "20 0.4 17");
}
