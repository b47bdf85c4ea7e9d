#include "fixture.h"

static void reload_unchanged(void)
{
    ck_load(mw_world_reload(world));
}

static void write_helper(bool as_table, int value)
{
    const char *function = text("function() return %d end", value);
    write_file("lib/helper.lua", as_table
                                     ? text("return setmetatable({}, { __call = %s })", function)
                                     : text("return %s", function));
}

TEST_EACH(a_running_goal_sees_an_edited_helper_on_the_next_tick, 2)
{
    write_helper(_i, 1);
    load("local helper = require 'lib.helper'\n"
         "mob('m', { goals = { goal('g', { tick = function() print(helper()) end }) } })");
    run("spawn 'm'");
    step(1);
    ck_assert_uint_eq(mw_world_source_changes(world), 0);
    write_helper(_i, 2);
    ck_assert_uint_ne(mw_world_source_changes(world), 0);
    reload_unchanged();
    step(1);
    expect_printed("1:+g 1:1 2:2");
}

#define SHAPE                                                                     \
    "mob('m', { goals = { goal('g', { flags = { 'move' }, state = { n = 0, %s }," \
    "  tick = function(self) self.n = self.n + 1; print(self.n, %s) end }),"      \
    "  goal('heir', { flags = { 'move' }, priority = 1 }) } })"

TEST(state_follows_its_declaration_and_a_deleted_goal_stops_once)
{
    load(SHAPE, "", "self.x");
    run("spawn 'm'");
    step(1);
    reload(SHAPE, "x = { 5 }", "self.x[1]");
    step(1);
    reload(SHAPE, "x = 6", "self.x + 1");
    step(1);
    reload("mob('m', { goals = { goal('heir', { flags = { 'move' }, priority = 1 }) } })");
    step(2);
    expect_printed("1:+g 1:1 nil 2:2 5 3:3 7 3:-g 4:+heir");
}

#define RUNNER \
    "mob('m', { attributes = { speed = %f }, goals = { goal('g', {}) }, on_hurt = say 'hurt' })"

TEST(a_hundred_reloads_keep_all_state_and_duplicate_nothing)
{
    load(RUNNER, 0.1);
    run("a, b = spawn 'm', spawn('dummy', 5); a:hurt(3); a:set_target(b); a:memory().count = 7");
    step(10);
    take_printed();
    uint64_t hash = mw_world_hash(world);
    for (int i = 0; i < 100; i++)
        reload(RUNNER, 0.3);
    ck_assert_uint_eq(mw_world_hash(world), hash);
    ck_assert_uint_lt(mw_world_stats(world).script_bytes, 4 << 20);
    expect("a:attribute 'speed', a:health(), a:target(), a:memory().count", "0.3 17 dummy #2 7");
    run("a:hurt(1)");
    step(2);
    expect_printed("10:hurt");
}

static const struct {
    const char *source, *message;
} broken[] = {
    {"\nlocal x = = 1", "scene.lua:2:"},
    {"\nerror 'no'", "scene.lua:2: no"},
    {"require 'absent'", "scene.lua:1:*no module 'absent'"},
    {"mw.mob('m', { size = { 1, 1 }, attributes = { sped = 1 } })",
     "scene.lua:1:*did you mean 'speed'"},
    {"while true do end", "scene.lua:1:*endless loop"},
    {"local flags = {}; for i = 1, 64 do flags[i] = 'f' .. i end;"
     "mob('m', { goals = { goal('g', { flags = flags }) } })",
     "limit reached: 64 goal flags"},
    {"mob('m', {}); for i = 1, 32 do mob('m' .. i, { attributes = { [('q'):rep(i)] = 1 } }) end",
     "32 attributes"},
    {"mob('m', {}); for i = 1, 64 do mob('m' .. i, { team = 't' .. i }) end",
     "limit reached: 63 teams"},
};

TEST_EACH(a_broken_save_leaves_the_old_code_running_through_a_reload_or_a_restart,
          2 * COUNT(broken))
{
    world_def.time_limit = 0.1;
    load("mob('m', { on_tick = say 'old' })");
    run("spawn 'm'");
    write_scene(broken[_i / 2].source);
    ck_assert_int_eq(_i % 2 ? try_scene("scene") : mw_world_reload(world), MW_ERR_SCRIPT);
    expect_error(broken[_i / 2].message);
    step(1);
    ck_assert_ptr_nonnull(mw_world_error(world));
    reload("mob('m', { on_tick = say 'new' })");
    ck_assert_ptr_null(mw_world_error(world));
    step(1);
    expect_printed("1:old 2:new");
}

TEST(a_kind_cannot_be_deleted_while_some_live)
{
    load("mob('m', {})");
    run("spawn 'm'");
    write_scene("");
    ck_assert_int_eq(mw_world_reload(world), MW_ERR_SCRIPT);
    expect_error("mob \"m\"*still in the world");
}

TEST(a_goal_whose_flags_change_gets_the_old_stop)
{
    load("mob('m', { goals = { goal('g', { flags = { 'move' }, stop = say 'old' }) } })");
    run("spawn 'm'");
    step(1);
    reload("mob('m', { goals = { goal('g', { flags = { 'look' }, stop = say 'new' }) } })");
    step(1);
    expect_printed("1:+g 1:-g 1:old 2:+g");
}

TEST(a_base_follows_the_file_unless_it_was_set_at_run_time)
{
    load("mob('m', { attributes = { attack = 1, armor = 1 } })");
    run("a = spawn 'm'; a:set_attribute('armor', 9); a:add_modifier('attack', 'x', { add = 10 })");
    reload("mob('m', { attributes = { attack = 2, armor = 2, mana = 4 } })");
    expect("a:attribute 'attack', a:attribute 'armor', a:attribute 'mana'", "12 9 4");
}

#define EDITED                                                                           \
    "mob('m', { goals = { goal('listed', {}) } }); goal('added', { options = { n = 0 }," \
    "  tick = function(self) print('%s' .. self.n) end })"

TEST(goals_added_and_removed_at_run_time_stay_so)
{
    load(EDITED, "old");
    run("a = spawn 'm'; a:remove_goal 'listed'; a:add_goal(added { n = 5 })");
    step(1);
    reload(EDITED, "new");
    reload_unchanged();
    step(2);
    expect_printed("1:+added 1:old5 2:new5 3:new5");
}

TEST(a_module_first_required_in_play_is_reloaded_and_its_shots_fly_on)
{
    const char *shot =
        "return require('mobwright').projectile('dart', { speed = 1, on_hit = function()"
        " print(require 'word') end })";
    write_file("dart.lua", shot);
    write_file("word.lua", "return 'old'");
    load(" ");
    run("spawn('dummy', 5); world:launch('dart', 0, 1, 0.5, 1, 0, 0); require 'word'");
    step(2);
    write_file("word.lua", "return 'new'");
    reload_unchanged();
    step(5);
    expect_printed("5:new");
}

TEST(a_project_file_takes_the_place_of_a_stock_one_as_it_appears_and_goes)
{
    load(" ");
    run("z = spawn 'mobs.zombie'");
    write_file("mobs/zombie.lua", "return require('kit').mob('zombie', {})");
    ck_assert_uint_ne(mw_world_source_changes(world), 0);
    reload_unchanged();
    scratch_remove("mobs/zombie.lua");
    expect("z:has_goal 'melee'", "false");
    reload_unchanged();
    expect("z:has_goal 'melee'", "true");
}

TEST(new_rules_reshape_the_terrain_under_a_resting_mob)
{
    load(" ");
    run("a = spawn 'dummy'");
    step(3);
    reload("scene.rules = mw.rules('rules.voxel', { blocks = { stone = { height = 0.5 } } })");
    step(10);
    expect("a:position()", "0.5 -0.5 0.5");
}

TEST(setup_runs_again_only_on_restart)
{
    load("scene.setup = say 'setup'");
    step(2);
    reload_unchanged();
    expect_printed("0:setup");
    ck_load(try_scene("scene"));
    expect_printed("0:setup");
    ck_assert_int_eq(mw_world_tick(world), 0);
}

TEST(reloading_in_every_few_ticks_does_not_change_a_fight)
{
    uint64_t hashes[2];
    for (int round = 0; round < 2; round++) {
        ck_load(try_scene("scenes.arena"));
        run("spawn('mobs.zombie', 2); spawn('mobs.blaze', -2)");
        for (int i = 0; i < 40; i++) {
            step(11);
            if (round)
                reload_unchanged();
        }
        ck_assert_uint_gt(mw_world_stats(world).hits, 0);
        hashes[round] = mw_world_hash(world);
    }
    ck_assert_uint_eq(hashes[0], hashes[1]);
}

TEST(what_a_module_draws_as_it_loads_is_the_same_each_time_and_leaves_the_world_alone)
{
    load("print(math.random(1e9))");
    const char *drawn = take_printed();
    run("math.random()");
    uint64_t hash = mw_world_hash(world);
    reload_unchanged();
    expect_printed(drawn);
    ck_assert_uint_eq(mw_world_hash(world), hash);
}

TEST(a_restart_draws_as_the_first_load_did)
{
    load("print(math.random(1e9))");
    const char *drawn = take_printed();
    run("math.random()");
    ck_load(try_scene("scene"));
    expect_printed(drawn);
}
