// The shortcuts in queries and pushing: they change no result, and keep the cost down.
#include "sim/world.h"
#include "world/index_check.h"

#include "fixture.h"

static void expect_sound_index(void)
{
    const char *fault = mw_index_find_fault(&world->state);
    ck_assert_msg(!fault, "%s", fault);
}

// Mobs stand on a grid, so that there are ties, and ask every kind of question between changes.
static const char askers[] =
    "local random, SPREAD, FLOORS = math.random, %d, %d\n"
    "local function at() return random(-SPREAD, SPREAD) / 2 end\n"
    "local function place() return at(), 4 * random(0, FLOORS - 1), at() end\n"
    "local function pick(list) return list[math.min(random(#list), random(#list))] end\n"
    "local function maybe(value) return random(3) == 1 and value or nil end\n"
    "local KINDS = { mob('small', { size = { 0.3, 0.4 } }), mob('man', {}),\n"
    "  mob('tall', { size = { 1, 7 } }), mob('wide', { size = { 6, 1 } }) }\n"
    "local NAMES, TEAMS = { 'wide', 'man', 'small', 'tall' }, { 'a', 'a', 'b', 'b', 'c' }\n"
    "local Dart = projectile('dart', { speed = 30, pierce = 3, lifetime = 2,\n"
    "  on_hit = function(shot, victim) victim:hurt(1, shot) end })\n"
    "scene.rules = mw.rules('rules.voxel', { look = { sight_range = 12 } })\n"
    "local function add(world) world:spawn(pick(KINDS), place()):set_team(pick(TEAMS)) end\n"
    "function scene.setup(world)\n"
    "  local r = math.min(SPREAD, 60)\n"
    "  for y = -1, 4 * FLOORS - 2, 4 do world:fill(-r, y, -r, r, y, r, 'stone') end\n"
    "  for _ = 1, 400 do add(world) end\n"
    "  world:memory().sum, world:memory().found = 0, 0\n"
    "end\n"
    "local function change(world, mob)\n"
    "  local how = random(6)\n"
    "  if how == 1 then mob:teleport(place())\n"
    "  elseif how == 2 then mob:set_team(pick(TEAMS))\n"
    "  elseif how == 3 then mob:set_invulnerable(not mob:invulnerable())\n"
    "  elseif how == 4 then mob:remove()\n"
    "  elseif how == 5 then add(world)\n"
    "  else world:launch(Dart, at(), 0.2, at(), random(-3, 3), random(0, 1), 1) end\n"
    "end\n"
    "function scene.tick(world)\n"
    "  local m, all = world:memory(), world:nearby(0, 0, 0, math.huge)\n"
    "  local function note(mobs)\n"
    "    for _, mob in ipairs(mobs) do m.sum = m.sum * 31 + mob:id() end\n"
    "    m.sum, m.found = m.sum * 31, m.found + #mobs\n"
    "  end\n"
    "  for _ = 1, 150 do\n"
    "    local mob, radius = all[random(#all)], pick { random(0, 20) / 2, SPREAD, math.huge }\n"
    "    local filter = { team = maybe(TEAMS[random(5)]), relation = maybe(maybe 'enemy'),\n"
    "      name = maybe { pick(NAMES), maybe(pick(NAMES)) }, vulnerable = maybe(true),\n"
    "      visible = maybe(maybe(true)), except = maybe(all[random(#all)]) }\n"
    "    note { mob:nearest(radius, filter) }\n"
    "    note(mob:nearby(radius, filter))\n"
    "    note(mob:in_box({ ahead = random(SPREAD), side = random(SPREAD) / 2 }, filter))\n"
    "    if mob:alive() and random(3) == 1 then change(world, mob) end\n"
    "  end\n"
    "end";

enum { TICKS = 8 };

typedef struct outcome {
    uint64_t hashes[TICKS];
    bool grew_tree;
} outcome;

// Runs the scene that has been loaded.
static outcome play(bool plain)
{
    outcome result = {0};
    world->state.plain = plain;
    for (int tick = 0; tick < TICKS; tick++) {
        step(1);
        expect_sound_index();
        result.hashes[tick] = mw_world_hash(world);
        for (int order = 0; order < MW_TREE_ORDERS; order++)
            result.grew_tree |= world->state.index.tiers[0].trees[order].nodes.count > 1;
    }
    return result;
}

static outcome expect_same_in_plain_mode(void)
{
    outcome fast = play(false);
    ck_load(try_scene("scene"));
    outcome plain = play(true);
    for (int tick = 0; tick < TICKS; tick++)
        ck_assert_msg(fast.hashes[tick] == plain.hashes[tick], "they part at tick %d", tick + 1);
    return fast;
}

static const struct {
    int spread, floors;
} layouts[] = {{1, 1}, {12, 1}, {60, 1}, {8, 20}, {40, 4}, {4000000, 2}};

TEST_EACH(queries_find_the_same_in_plain_mode, COUNT(layouts))
{
    world_def.seed = (uint64_t)_i + 1;
    load(askers, layouts[_i].spread, layouts[_i].floors);
    ck_assert(expect_same_in_plain_mode().grew_tree);
    ck_assert_double_gt(number("found"), 5000);
}

// Knots of one to six mobs, so that any of the next few entries may be the only partner.
static const char knots[] =
    "local random, SPREAD, FLOORS, WIDEST = math.random, %d, %d, %g\n"
    "local KINDS = { mob('man', {}), mob('wide', { size = { WIDEST, 1 } }) }\n"
    "function scene.setup(world)\n"
    "  for y = -1, 4 * FLOORS - 2, 4 do world:fill(-70, y, -70, 70, y, 70, 'stone') end\n"
    "  for _ = 1, 200 do\n"
    "    local x, z = (random() - 0.5) * SPREAD, (random() - 0.5) * SPREAD\n"
    "    for _ = 1, random(6) do\n"
    "      world:spawn(KINDS[random(20) == 1 and 2 or 1], x + random(),\n"
    "        4 * random(0, FLOORS - 1), z + 3 * random())\n"
    "    end\n"
    "  end\n"
    "end";

static const struct {
    int spread, floors;
    double widest;
} crowds[] = {{120, 1, 0.6}, {120, 1, 0.2}, {120, 2, 3}, {40, 1, 0.6},
              {40, 1, 20},   {2, 1, 0.6},   {10, 12, 1}};

TEST_EACH(mobs_push_the_same_in_plain_mode, COUNT(crowds))
{
    world_def.seed = (uint64_t)_i + 1;
    load(knots, crowds[_i].spread, crowds[_i].floors, crowds[_i].widest);
    expect_same_in_plain_mode();
    ck_assert_uint_gt(mw_world_stats(world).push_pairs, 1000);
}

// Each is a question that every `ant` asks, and what sets mob number `i` of `n` apart.
static const struct {
    const char *question, *arrangement;
} hard_questions[] = {
    {"mob:nearest(math.huge, { name = 'queen' })", "if i == 1 then kind = Queen end"},
    {"mob:nearby(math.huge, { name = 'queen' })", "if i < 4 then kind = Queen end"},
    {"mob:nearby(math.huge, 'b')", "if i < 4 then team = 'b' end"},
    {"mob:nearest(math.huge, 'b')", "if i % 2 == 0 then team, x = 'b', x + 3 * r end"},
    {"mob:nearest(math.huge, { name = 'queen', team = 'b' })",
     "if i % 2 == 0 then kind = Queen end; if i % 2 == 1 or i == 2 then team = 'b' end"},
    {"mob:nearest(math.huge, { vulnerable = true })", "safe = i > 1"},
    {"mob:nearest(math.huge, { visible = true, team = 'b' })",
     "if i % 2 == 0 then team, x = 'b', x + 1000 end"},
    {"mob:in_box { ahead = 2 }", "x, y, z = x % 14, i // 50 * 4, z % 14"},
    {"mob:nearby(2)", "x, y, z = x % 14, i // 50 * 4, z % 14"},
    {"mob:nearest(math.huge)", "x, y, z = 0, 3 * i, 0"},
    {"mob:nearest(math.huge)", "x, z = 0, 0"},
    {"mob:set_team(mob:id() < 3 and 'b' or 'c'); mob:nearest(math.huge, 'b')", ""},
};

// Steps of queries and pairs tested for a push, for each mob, at one density.
static double work_for_each(int which, int mobs)
{
    load("local Ant = mob('ant', { on_tick = function(mob) %s end })\n"
         "local Queen, n = mob('queen', {}), %d\n"
         "function scene.setup(world)\n"
         "  local r = 4 * math.sqrt(n)\n"
         "  for i = 1, n do\n"
         "    local kind, team, safe = Ant, 'a', false\n"
         "    local x, y, z = r * math.random(), 0, r * math.random()\n"
         "    %s\n"
         "    local mob = world:spawn(kind, x, y, z)\n"
         "    mob:set_team(team); mob:set_invulnerable(safe)\n"
         "  end\n"
         "end",
         hard_questions[which].question, mobs, hard_questions[which].arrangement);
    step(2);
    mw_stats stats = mw_world_stats(world);
    return (double)(stats.query_steps + stats.push_pairs) / mobs;
}

TEST_EACH(ten_times_the_mobs_cost_little_more_for_each, COUNT(hard_questions))
{
    double few = work_for_each(_i, 800), many = work_for_each(_i, 8000);
    ck_assert_double_gt(few, 0);
    ck_assert_double_lt(many, 2 * few);
}

TEST(a_change_that_the_index_has_not_heard_of_is_a_fault)
{
    load(" ");
    run("spawn 'dummy'");
    step(1);
    expect_sound_index();
    mw_entities_at(&world->state.entities, 0)->position.x += 1;
    ck_assert_pstr_eq(mw_index_find_fault(&world->state), "the index has a mob where it is not");
}
