// Many mobs that want paths at once: the budget, and backing off.
#include <stdlib.h>

#include "fixture.h"

enum { NODES_PER_TICK = 1500, LARGEST_SEARCH = 3000 };

static uint64_t nodes(void)
{
    return mw_world_stats(world).path_nodes;
}

// 200 chasers are after `prey`, which is shut in a box on a 256 x 256 plain.
static void besiege(void)
{
    load("scene.rules = mw.rules('rules.voxel', { navigation = { nodes_per_tick = %d } });"
         "scene.setup = function(world) world:fill(-128, -1, -128, 127, -1, 127, 'stone') end;"
         "mob('chaser', { on_tick = function(mob)"
         "  if mob:navigate_to(mob:world():memory().prey, { within = 1.5 }) == 'arrived' then"
         "    mob:remove() end end })",
         NODES_PER_TICK);
    run("world:fill(-3, 0, -3, 3, 3, 3, 'stone'); world:fill(-1, 0, -1, 1, 2, 1, 'air');"
        "world:fill(100, 0, 85, 100, 2, 115, 'stone');"
        "prey = spawn 'dummy'; other = spawn('dummy', 98.5, 0, 100.5);"
        "for i = 0, 199 do spawn('chaser', i %% 20 * 2 - 20, 0, 10 + math.floor(i / 20) * 2) end");
}

// No tick may go far beyond the budget.
static void step_within_budget(int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        uint64_t before = nodes();
        step(1);
        ck_assert_uint_le(nodes() - before, 2 * NODES_PER_TICK + LARGEST_SEARCH);
    }
}

TEST(hopeless_searches_keep_to_the_budget_and_starve_nobody)
{
    besiege();
    uint64_t before = nodes();
    step_within_budget(2);
    run("other:navigate_to(102.5, 0, 100.5)");
    step_within_budget(10);
    expect("other:navigation()", "moving");
    step_within_budget(390);
    expect("other:navigation()", "arrived");
    ck_assert_uint_le(nodes() - before, 402 * NODES_PER_TICK + LARGEST_SEARCH);
}

TEST(a_crowd_takes_up_the_chase_when_the_box_opens)
{
    besiege();
    step_within_budget(400);
    expect("#world:entities(), #prey:nearby(10)", "202 200");
    uint64_t before = nodes();
    step(160); // Each tries again once in this time, with no long search.
    ck_assert_uint_le(nodes() - before, UINT64_C(200) * 80);
    run("world:fill(-1, 0, -3, 1, 2, -2, 'air')");
    step_within_budget(500);
    expect("#world:entities()", "2");
}

TEST(a_crowd_gives_up_even_if_blocks_never_stop_changing)
{
    load("scene.tick = function(world)"
         "  world:set_block(30, 0, 30, world:tick() %% 2 == 0 and 'air' or 'dirt') end;"
         "mob('chaser', { on_tick = function(mob) local m = mob:memory()"
         "  m.failed = m.failed or mob:navigate_to(0.5, 0, 0.5) == 'failed' end })");
    run("world:fill(-1, 0, -1, 1, 2, 1, 'stone'); world:fill(0, 0, 0, 0, 2, 0, 'air');"
        "for i = 1, 10 do spawn('chaser', 9, 0, i) end");
    step(600);
    run("for _, mob in ipairs(world:entities()) do assert(mob:memory().failed) end");
}

TEST(retries_back_off)
{
    static const int tries[] = {1, 11, 31, 71, 151, 311, 471};
    load("mob('chaser', { on_tick = function(mob) mob:navigate_to(9.5, 0, 0.5) end })");
    run("world:fill(-1, 0, -1, 1, 2, 1, 'stone'); world:fill(0, 0, 0, 0, 2, 0, 'air');");
    step(1);
    run("spawn 'chaser'");
    for (int tick = 1, next = 0; tick <= tries[COUNT(tries) - 1]; tick++) {
        uint64_t before = nodes();
        run("world:set_block(39, 0, 39, '%s')", tick % 2 ? "dirt" : "air"); // Too far to matter.
        step(1);
        ck_assert_msg((nodes() > before) == (tick == tries[next]), "at tick %d", tick);
        next += tick == tries[next];
    }
}

TEST(a_crowd_goes_round_a_wall_that_is_built_across_its_way)
{
    load("mob('chaser', {})");
    run("world:fill(0, 0, -40, 0, 2, 40, 'stone'); world:fill(0, 0, 10, 0, 2, 12, 'air');"
        "for i = 1, 20 do spawn('chaser', -20, 0, i - 10):navigate_to(9, 0, 0, { within = 3 }) "
        "end");
    step(60);
    run("world:fill(0, 0, 10, 0, 2, 12, 'stone'); world:fill(0, 0, -12, 0, 2, -10, 'air')");
    step(400);
    run("for _, mob in ipairs(world:entities()) do assert(mob:navigation() == 'arrived') end");
}

TEST(a_crowd_that_shoves_gets_up_steps_and_through_a_door)
{
    load("mob('chaser', { on_tick = function(mob)"
         "  if mob:navigate_to(20.5, 3, 0.5, { within = 2 }) == 'arrived' then mob:remove() end "
         "end })");
    run("for i = 0, 2 do world:fill(2 * i, i, -40, 40, i, 40, 'stone') end "
        "world:fill(10, 3, -40, 10, 6, 40, 'stone'); world:fill(10, 3, 4, 10, 4, 4, 'air');"
        "for i = 0, 149 do spawn('chaser', -3 - i %% 10, 0, math.floor(i / 10) - 7) end");
    step(800);
    expect("#world:entities()", "0");
}

// How many zombies of the horde are within 24 cells of the runner.
static double closed_in(void)
{
    mw_status status;
    return strtod(evaluate("return #world:memory().runner:nearby(24)", &status), NULL);
}

TEST(the_horde_closes_in)
{
    load(" ");
    mw_param mobs = {"mobs", "100"};
    ck_load(mw_world_load(world, "scenes.horde", &mobs, 1));
    ck_assert_double_lt(closed_in(), 10);
    // The runner is the faster, so it breaks away now and then; but once it stops, all catch up.
    int tick = 0;
    for (; closed_in() <= 50; tick += 50) {
        ck_assert_int_lt(tick, 2500);
        step(50);
    }
    run("world:memory().runner:set_attribute('speed', 0)");
    step(2500 - tick);
    ck_assert_double_gt(closed_in(), 90);
}
