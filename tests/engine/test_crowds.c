// Many mobs that want paths at once: the budget, backing off, and the shared search.
#include <stdlib.h>

#include "fixture.h"

enum { NODES_PER_TICK = 1500, SEARCH_NODES = 4096, QUICK_NODES = 256 };

// 200 chasers are after `prey`, which is shut in a box on a 256 x 256 plain.
static void besiege(int crowd)
{
    load("scene.rules = mw.rules('rules.voxel', { navigation = { crowd = %d } });"
         "scene.setup = function(world) world:fill(-128, -1, -128, 127, -1, 127, 'stone') end;"
         "mob('chaser', { on_tick = function(mob)"
         "  if mob:navigate_to(mob:world():memory().prey, { within = 1.5 }) == 'arrived' then"
         "    mob:remove() end end })",
         crowd);
    run("world:fill(-3, 0, -3, 3, 3, 3, 'stone'); world:fill(-1, 0, -1, 1, 2, 1, 'air');"
        "world:fill(100, 0, 85, 100, 2, 115, 'stone');"
        "prey = spawn 'dummy'; other = spawn('dummy', 98.5, 0, 100.5);"
        "for i = 0, 199 do spawn('chaser', i %% 20 * 2 - 20, 0, 10 + math.floor(i / 20) * 2) end");
}

// Steps, and returns the nodes visited. No tick may go far beyond the budget.
static uint64_t step_within_budget(int ticks)
{
    uint64_t first = mw_world_stats(world).path_nodes;
    for (int tick = 0; tick < ticks; tick++) {
        uint64_t before = mw_world_stats(world).path_nodes;
        step(1);
        ck_assert_uint_le(mw_world_stats(world).path_nodes - before,
                          NODES_PER_TICK + SEARCH_NODES + 2 * QUICK_NODES);
    }
    return mw_world_stats(world).path_nodes - first;
}

TEST(hopeless_searches_keep_to_the_budget_and_starve_nobody)
{
    besiege(0);
    step_within_budget(2);
    run("other:navigate_to(102.5, 0, 100.5)");
    ck_assert_uint_le(step_within_budget(400), 401 * NODES_PER_TICK + SEARCH_NODES);
    expect("other:navigation()", "arrived");
}

TEST(a_crowd_shares_one_search_and_takes_up_the_chase_when_the_box_opens)
{
    besiege(8);
    step_within_budget(2);
    run("other:navigate_to(102.5, 0, 100.5)");
    ck_assert_uint_lt(step_within_budget(400), 200 * QUICK_NODES + 256 * 256);
    expect("other:navigation()", "arrived");
    expect("#world:entities(), #prey:nearby(10)", "202 200");
    ck_assert_uint_eq(step_within_budget(100), 0);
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

TEST(a_crowd_beyond_its_shared_search_finds_its_own_way)
{
    load(
        "scene.rules = mw.rules('rules.voxel', { navigation = { crowd_nodes = 50 } });"
        "mob('chaser', { on_tick = function(mob)"
        "  if mob:navigate_to(30, 0, 0, { within = 2 }) == 'arrived' then mob:remove() end end })");
    run("world:fill(0, 0, -20, 0, 2, 20, 'stone'); for i = 1, 20 do spawn('chaser', -9, 0, i) end");
    step(800);
    expect("#world:entities()", "0");
}

TEST(retries_back_off)
{
    load("mob('chaser', { on_tick = function(mob)"
         "  if mob:navigate_to(9.5, 0, 0.5) ~= 'failed' then print 'try' end end })");
    run("world:fill(-1, 0, -1, 1, 2, 1, 'stone'); world:fill(0, 0, 0, 0, 2, 0, 'air');"
        "spawn 'chaser'");
    step(480);
    expect_printed("1:try 11:try 31:try 71:try 151:try 311:try 471:try");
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
    step(2500);
    ck_assert_double_gt(closed_in(), 50);
}
