// Finding mobs, and what a crowd costs.
#include "fixture.h"

// Between rounds of questions, mobs drift, jump about, change teams, die and appear. They start on
// a grid, so that there are ties.
static const char oracle[] =
    "local oracle, random = {}, math.random\n"
    "local function at(spread) return random(-spread, spread) / 2 end\n"
    "local function team() return random() < 0.04 and 'rare' or random() < 0.5 and 'a' or 'b' end\n"
    "function oracle.stir(spawn, all, count, spread)\n"
    "  for _ = 1, count do\n"
    "    local mob = spawn(random() < 0.1 and 'wide' or 'dummy', at(spread), random(0, 4), "
    "at(spread))\n"
    "    mob:set_team(team()); all[#all + 1] = mob\n"
    "    local other, change = all[random(#all)], random(5)\n"
    "    if not other:alive() then\n"
    "    elseif change == 1 then other:teleport(at(spread), 0, at(spread))\n"
    "    elseif change == 2 then other:set_team(team())\n"
    "    elseif change == 3 then other:remove()\n"
    "    elseif change == 4 then other:hurt(99) end\n"
    "  end\n"
    "end\n"
    "function oracle.ask(world, all, spread)\n"
    "  local ids, x, y, z = require('kit').ids, at(spread), random(0, 4), at(spread)\n"
    "  local r, only = random(0, spread) / 2, random() < 0.6 and team() or nil\n"
    "  local near, boxed, squares = {}, {}, {}\n"
    "  for _, mob in ipairs(all) do\n"
    "    if mob:alive() and (not only or mob:team() == only) then\n"
    "      local mx, my, mz = mob:position(); local w, h = mob:size()\n"
    "      squares[mob] = (mx - x) * (mx - x) + (my - y) * (my - y) + (mz - z) * (mz - z)\n"
    "      if squares[mob] <= r * r then near[#near + 1] = mob end\n"
    "      if mx + w / 2 > x and mx - w / 2 < x + r and my + h > y and my < y + 2\n"
    "        and mz + w / 2 > z - r and mz - w / 2 < z then boxed[#boxed + 1] = mob end\n"
    "    end\n"
    "  end\n"
    "  table.sort(near, function(a, b)\n"
    "    return squares[a] < squares[b] or squares[a] == squares[b] and a:id() < b:id() end)\n"
    "  assert(world:nearest(x, y, z, r, only) == near[1], 'nearest')\n"
    "  assert(ids(world:nearby(x, y, z, r, only)) == ids(near), 'nearby')\n"
    "  assert(ids(world:in_box(x, y, z, x + r, y + 2, z - r, only)) == ids(boxed), 'in_box')\n"
    "  return #near + #boxed\n"
    "end\n"
    "return oracle";

TEST_EACH(queries_agree_with_brute_force, 6)
{
    int spread = _i % 3 == 0 ? 8 : _i % 3 == 1 ? 60 : 100000;
    world_def.seed = (uint64_t)_i + 1;
    write_file("oracle.lua", oracle);
    load("mob('wide', { size = { 5, 0.5 } })");
    run("all, found = {}, 0");
    for (int round = 0; round < 30; round++) {
        run("require('oracle').stir(spawn, all, %d, %d)", round ? round % 7 : 200, spread);
        run("for _ = 1, 15 do found = found + require('oracle').ask(world, all, %d) end", spread);
        step(round % 2);
    }
    ck_assert_double_gt(number("found"), 1000);
}

// A throng is searched in another way, once there have been enough questions.
TEST_EACH(queries_in_a_throng_agree_with_brute_force, 3)
{
    write_file("oracle.lua", oracle);
    load("mob('wide', { size = { 5, 0.5 } })");
    run("all, found = {}, 0; require('oracle').stir(spawn, all, 900, %d)", _i);
    for (int round = 0; round < 4; round++) {
        run("require('oracle').stir(spawn, all, 5, 8)");
        for (int question = 0; question < 60; question++)
            run("found = found + require('oracle').ask(world, all, 4)");
        step(1);
    }
    ck_assert_double_gt(number("found"), 1000);
}

// Changes pile up through every tier of the index, and some mobs change again on the way.
TEST_EACH(queries_between_changes_agree_with_brute_force, 2)
{
    write_file("oracle.lua", oracle);
    load("mob('wide', { size = { 5, 0.5 } })");
    run("all, found = {}, 0; require('oracle').stir(spawn, all, %d, 200)", _i ? 2600 : 150);
    step(1);
    for (int round = 0; round < 90; round++) {
        run("require('oracle').stir(spawn, all, %d, 200)", round % 4 + 1);
        run("found = found + require('oracle').ask(world, all, 200)");
    }
    ck_assert_double_gt(number("found"), 1000);
}

TEST(filters_pick_by_team_name_sight_and_exception)
{
    load("mob('red', { team = 'reds' }); mob('blue', { team = 'blues' })");
    run("a, b, c, d = spawn 'dummy', spawn('red', 2), spawn('blue', -3), spawn('red', 5);"
        "world:fill(-2, 0, 0, -2, 3, 0, 'stone'); d:set_invulnerable(true)");
    expect("ids(a:nearby(9)), ids(a:nearby(9, 'reds')), ids(a:nearby(9, 'none'))", "2,3,4 2,4 ");
    expect("ids(a:nearby(9, { team = { 'reds', 'blues' }, except = b }))", "3,4");
    expect("ids(a:nearby(9, { name = 'blue' })), ids(a:nearby(9, { visible = true }))", "3 2,4");
    expect("ids(a:nearby(9, { name = { 'ghost', 'red' } })), a:nearest(9, { name = 'ghost' })",
           "2,4 nil");
    expect("ids(a:nearby(9, { vulnerable = true }))", "2,3");
    expect_refusal("a:nearby(9, { visable = true })", "did you mean 'visible'");
}

TEST(a_mobs_box_query_turns_with_it)
{
    load(" ");
    run("a, b, c = spawn 'dummy', spawn('dummy', 3), spawn('dummy', -2); a:set_facing(-1, 0)");
    expect("ids(a:in_box { ahead = 5 }), a:touches(c), a:touches(c, { ahead = 5 })",
           "3 false true");
}

TEST(a_ray_gives_the_point_and_the_face_that_it_hits)
{
    load(" ");
    run("world:set_block(-20, 0, 0, 'slab')");
    expect("world:raycast(0, 0.25, 0.5, -38, 0.25, 0.5)", "-19.0 0.25 0.5 1 0 0");
    expect("world:raycast(0, 0.75, 0.5, -38, 0.75, 0.5)", "nil");
}

// Pairs tested in ten ticks, for mobs in a walled square.
static double pairs_in_pen(int mobs, int side)
{
    load(" ");
    run("local side = %d; world:fill(-1, -1, -1, side, 3, side, 'stone');"
        "world:fill(0, 0, 0, side - 1, 3, side - 1, 'air');"
        "for _ = 1, %d do spawn('dummy', 0.3 + (side - 0.6) * math.random(), 0,"
        "  0.3 + (side - 0.6) * math.random()) end",
        side, mobs);
    step(10);
    expect(text("#world:in_box(0, 0, 0, %d, 1, %d)", side, side), text("%d", mobs));
    return (double)mw_world_stats(world).push_pairs;
}

TEST_EACH(doubling_a_crowd_about_doubles_its_cost_and_pushes_no_one_through_a_wall, 2)
{
    double small = pairs_in_pen(500, _i ? 1 : 23), middle = pairs_in_pen(1000, _i ? 1 : 32);
    double large = pairs_in_pen(2000, _i ? 1 : 45);
    ck_assert_double_gt(small, 0);
    ck_assert_double_le(middle, 2.5 * small);
    ck_assert_double_le(large, 2.5 * middle);
}
