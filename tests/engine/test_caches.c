// What bodies remember of the terrain, and the order in which they move, must never show.
#include <stdio.h>

#include "fixture.h"

// Mobs of many builds roam rough ground, and the scene sums up where they are and what they see. A
// change to the terrain drops every cache, so `restless` makes one, far away, in each tick.
static const char roamers[] =
    "local random, BLOCKS = math.random, { 'stone', 'slab', 'fence', 'ice', 'water', 'lava' }\n"
    "scene.cell_size = %g\n"
    "local Roam = mw.goal('roam', { state = { x = 0, z = 0 }, tick = function(self, mob) \n"
    "  if mob:random(30) == 1 then self.x, self.z = mob:random(-9, 9), mob:random(-9, 9) end\n"
    "  local x, y, z = mob:position()\n"
    "  if mob:random(90) == 1 then mob:jump() end\n"
    "  if mob:id() %% 2 == 0 then mob:walk(self.x / 9, self.z / 9)\n"
    "  elseif self.x %% 3 > 0 then mob:move_toward(x + self.x, y, z + self.z) end\n"
    "end })\n"
    "local kinds = {}\n"
    "for i, size in ipairs { { 0.6, 1.8 }, { 0.2, 0.3 }, { 1.4, 2 }, { 3, 1 } } do\n"
    "  kinds[i] = mob('m' .. i, { size = size, goals = { Roam } })\n"
    "end\n"
    "function scene.setup(world)\n"
    "  local o = %d; world:fill(o - 24, -2, -24, o + 24, -1, 24, 'stone')\n"
    "  for _ = 1, 70 do\n"
    "    local x, z = o + random(-24, 24), random(-24, 24)\n"
    "    if random(6) == 1 then world:fill(x, -2, z, x + 1, -1, z, 'air')\n"
    "    else world:set_block(x, random(-1, 2), z, BLOCKS[random(%d)]) end\n"
    "  end\n"
    "  for _ = 1, 40 do\n"
    "    local x, z = o + random(-24, 24), random(-24, 24); world:fill(x, 0, z, x, 2, z, 'stone')\n"
    "  end\n"
    "  for i = 1, 60 do\n"
    "    world:spawn(kinds[i %% 4 + 1], (o + random(-20, 20)) * scene.cell_size, 0,"
    "      random(-20, 20) * scene.cell_size)\n"
    "  end\n"
    "  world:memory().sum, world:memory().seen = 0, 0\n"
    "end\n"
    "function scene.tick(world)\n"
    "  local m, all = world:memory(), world:entities()\n"
    "  for _, mob in ipairs(all) do\n"
    "    local x, y, z = mob:position(); m.sum = (m.sum * 1.5 + x + 3 * y + 7 * z + mob:health()) "
    "%% 99\n"
    "    m.seen = m.seen + (mob:can_see(mob:nearby(99)[4] or mob) and 1 or 0)\n"
    "  end\n"
    "  if world:tick() %% 50 == 0 and all[1] then all[1]:teleport(all[#all]:position()) end\n"
    "  if %s then world:set_block(0, 900, 0, 'air') end\n"
    "end";

static const struct {
    double cell_size;
    int origin, sorts_of_block;
} grounds[] = {{1, 0, 1}, {1, 0, 6}, {1, -7000000, 3}, {1.7, 0, 6}, {3, 100, 1}};

static const char *roam(int ground, bool restless)
{
    load(roamers, grounds[ground].cell_size, grounds[ground].origin, grounds[ground].sorts_of_block,
         restless ? "true" : "false");
    step(400);
    ck_assert_double_gt(number("seen"), 1000);
    return evaluate("return ('%a %d'):format(sum, seen)", &(mw_status){MW_OK});
}

TEST_EACH(mobs_move_and_see_the_same_with_caches_as_without, COUNT(grounds))
{
    char with_caches[64];
    (void)snprintf(with_caches, sizeof with_caches, "%s", roam(_i, false));
    ck_assert_str_eq(roam(_i, true), with_caches);
}

TEST(a_wall_that_appears_beside_a_mob_in_the_open_stops_it_and_blocks_its_sight)
{
    load("mob('m', { on_tick = function(mob) mob:walk(1, 0) end })");
    run("a, b = spawn 'm', spawn('dummy', 8.5)");
    step(10);
    expect("a:can_see(b)", "true");
    run("wall = math.floor(a:position()) + 2; world:fill(wall, 0, -2, wall, 2, 2, 'stone')");
    expect("a:can_see(b)", "false");
    step(20);
    expect_near("a:position() - wall", -0.3, 1e-9);
}

TEST(a_reload_that_shortens_sight_applies_at_once)
{
    load(" ");
    run("a, b = spawn 'dummy', spawn('dummy', 8.5)");
    step(1);
    expect("a:can_see(b)", "true");
    reload("scene.rules = mw.rules('rules.voxel', { look = { sight_range = 5 } })");
    expect("a:can_see(b)", "false");
    step(1);
    expect("a:can_see(b)", "false");
}

TEST(a_mob_that_the_bounds_move_off_its_block_falls)
{
    load("%s", "");
    run("world:set_block(0, 4, 0, 'stone'); m = spawn('dummy', 0.5, 5, 0.5)");
    step(5);
    run("world:set_bounds(3, -20, -9, 9, 9, 9)");
    step(30);
    expect("m:position()", "3.0 0.0 0.5");
}

TEST_EACH(mobs_push_on_every_floor_of_a_tower, 2)
{
    load("%s", "");
    mw_world_set_plain(world, _i);
    run("upper = {}; for y = 0, 177, 3 do world:fill(-2, y - 1, -2, 2, y - 1, 2, 'stone');"
        "spawn('dummy', 0.4, y, 0.5); upper[#upper + 1] = spawn('dummy', 0.6, y, 0.5) end");
    step(20);
    run("for i, m in ipairs(upper) do assert(m:position() > 0.8, i) end");
}
