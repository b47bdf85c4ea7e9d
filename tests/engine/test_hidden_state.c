// State that hides in modules is reported, or else it survives a save.
#include <string.h>

#include "fixture.h"

static void load_counter(const char *declaration, const char *statement)
{
    write_file("counter.lua", text("local mw = require 'mobwright'\n%s\n"
                                   "return mw.goal('count', { tick = function() %s end })",
                                   declaration, statement));
    load("mob('imp', { goals = { 'counter' } })");
    run("spawn 'imp'");
}

TEST(a_local_that_changes_is_named_once)
{
    load_counter("local calls = 0", "calls = calls + 1");
    for (int tick = 0; tick < 100; tick++)
        mw_world_step(world);
    expect_error("counter.lua:3: the local 'calls' has changed*keep state in self");
}

TEST(a_table_that_changes_is_named)
{
    load_counter("local config = { seen = {} }", "config.seen.any = true");
    ck_assert_int_eq(mw_world_step(world), MW_ERR_SCRIPT);
    expect_error("counter.lua:3: the table 'config.seen' has changed");
}

TEST(a_declared_cache_may_change)
{
    load_counter("local roots = mw.cache()", "roots[#roots + 1] = true");
    step(100);
    ck_assert_int_eq(take_errors(), 0);
}

static void load_registry(void)
{
    write_file("registry.lua", "local all, count = {}, 0\n"
                               "return { all = all, add = function(item)\n"
                               "  count = count + 1; all[count] = item end }");
    write_file("aside.lua", "return { seen = {} }");
    write_file("plugin.lua", "local item = { uses = {} }; require('registry').add(item)\n"
                             "function string.shout() end; return item");
    load("require 'registry'; require 'aside'");
}

TEST(a_late_module_may_add_to_others_and_is_then_watched_itself)
{
    load_registry();
    run("require 'plugin'");
    step(100);
    run("require('plugin').uses[1] = true");
    mw_world_hash(world);
    expect_error("the table '*uses' has changed");
}

static const char *const CHANGES[][2] = {
    {"require('registry').all.mine = true", "the table 'registry.all' has changed"},
    {"require('registry').add()", "registry.lua:2: the local 'count' has changed"},
    {"require('aside').seen.mine = true", "the table 'aside.seen' has changed"},
};

TEST_EACH(a_late_module_hides_no_change_from_before_or_after_it, 2 * COUNT(CHANGES))
{
    load_registry();
    run(_i % 2 ? "require 'plugin'; %s" : "%s; require 'plugin'", CHANGES[_i / 2][0]);
    mw_world_hash(world);
    expect_error(CHANGES[_i / 2][1]);
}

TEST(a_modules_table_has_the_same_name_however_late_it_was_loaded)
{
    load_registry();
    run("require 'plugin'; kept = require('registry').all[1].uses");
    uint64_t hash = mw_world_hash(world);
    load("require 'plugin'; require 'aside'");
    run("kept = require('plugin').uses");
    ck_assert_uint_eq(mw_world_hash(world), hash);
}

TEST(a_late_module_may_add_to_another_through_a_cache)
{
    write_file("items.lua", "return {}");
    write_file("door.lua", "return require('mobwright').cache { items = require 'items' }");
    write_file("plugin.lua", "require('door').items.axe = 2; return {}");
    load("require 'door'");
    run("require 'plugin'");
    step(100);
    expect("require('items').axe", "2");
}

// A module's locals, a statement that changes them, and what the report names.
static const char *const HIDING_PLACES[][3] = {
    {"local t = { k = 1 }", "t.k = 1.0", "the table 't'"},
    {"local t = { 0.0 }", "t[1] = -t[1]", "the table 't'"},
    {"local t = { 0/0 }", "t[1] = -t[1]", "the table 't'"},
    {"local t = { 1, 2 }", "t[1], t[2] = 2, 1", "the table 't'"},
    {"local t = { a = true }", "t.a, t.b = nil, true", "the table 't'"},
    {"local t = { a = false }", "t.a = nil", "the table 't'"},
    {"local t = { {} }", "t[1] = {}", "the table 't'"},
    {"local t = { ('x'):rep(999) }", "t[1] = ('x'):rep(998) .. 'y'", "the table 't'"},
    {"local t = { [{}] = 1 }", "next(t).x = 1", "the table 't.key'"},
    {"local t, meta = {}, {}", "setmetatable(t, meta)", "the table 't'"},
    {"local t = setmetatable({}, {})", "setmetatable(t, nil)", "the table 't'"},
    {"local t = setmetatable({}, {})", "getmetatable(t).__index = t", "the table 't.metatable'"},
    {"local n = 1", "n = 1.0", "the local 'n'"},
    {"local f = function() end", "f = print", "the local 'f'"},
    {"local f; do local n = 0; f = function() n = 1 end end", "f()", "the local 'n'"},
    {"local _ENV = { n = 0 }", "n = 1", "the table '_ENV'"},
    {"", "_ENV = {}", "the local '_ENV'"},
    {"local word = ('a b'):gmatch '%a'", "word()", "the iterator 'word'"},
    {"", "math.pi = 3", "scene.lua:1: the table '_G.math'"},
    {"", "function string.shout() end", "the table '_G.string'"},
    {"", "getmetatable('').__call = print", "the table 'getmetatable(\"\")'"},
    {"local G = require('mobwright').goal('g', {}); G.seen = {}", "G.seen[1] = 1", "'G.seen'"},
};

// The second half of the cases come just before a late module, which is excused its own changes.
TEST_EACH(every_hiding_place_is_watched, 2 * COUNT(HIDING_PLACES))
{
    const char *const *place = HIDING_PLACES[(size_t)_i % COUNT(HIDING_PLACES)];
    write_file("hider.lua", text("%s\nreturn function() %s end", place[0], place[1]));
    write_file("late.lua", "return {}");
    load("require 'hider'");
    step(2);
    run("require 'hider'(); %s", (size_t)_i < COUNT(HIDING_PLACES) ? "" : "require 'late'");
    mw_world_hash(world);
    // A new table that is just like the old one is as good as a restore would give.
    bool is_harmless = (size_t)_i >= COUNT(HIDING_PLACES) && strcmp(place[1], "t[1] = {}") == 0;
    if (!is_harmless)
        expect_error(text("%s has changed", place[2]));
    step(100);
}

TEST(the_locals_of_an_actions_function_are_watched)
{
    load("local n = 0; mob('imp', { goals = { goal('count', {"
         "  run = act.sequence { act.call(function() n = n + 1 end), act.wait(999) } }) } })");
    run("spawn 'imp'");
    for (int tick = 0; tick < 100; tick++)
        mw_world_step(world);
    expect_error("the local 'n' has changed");
}

TEST(a_change_that_is_undone_is_none)
{
    write_file("scratch.lua", "return { 1, 2, name = 'a' .. 1, nan = 0/0 }");
    load("require 'scratch'");
    run("local t = require 'scratch'; t.name = 'b'; for i = 3, 99 do t[i], t[-i] = i, i end;"
        "for i = 3, 99 do t[i], t[-i] = nil end; t.name = 'a' .. 1");
    step(100);
    ck_assert_int_eq(take_errors(), 0);
}

TEST(judging_a_late_modules_changes_prints_nothing_and_draws_nothing)
{
    write_file("items.lua", "print 'items'; return { math.random() }");
    write_file("plugin.lua", "print 'plugin'; require('items').axe = math.random(); return {}");
    load("require 'items'");
    run("world:memory()");
    uint64_t hash = mw_world_hash(world);
    run("require 'plugin'");
    ck_assert_uint_eq(mw_world_hash(world), hash);
    expect_printed("0:items 0:plugin");
}

TEST(a_late_module_is_the_same_after_a_restore)
{
    write_file("late.lua", "return { 'module', roll = math.random() }");
    load(" ");
    run("math.random(); set = { [{ 'state' }] = true }");
    run("set[require 'late'] = true; roll = require('late').roll");
    expect("next(set)[1]", "module");
    move_house();
    expect("next(set)[1], roll == require('late').roll", "module true");
}

TEST(a_late_module_that_fails_does_not_spoil_a_save)
{
    write_file("items.lua", "return {}");
    write_file("broken.lua", "require('items').axe = 1; error 'no'");
    load("require 'items'");
    expect("(pcall(require, 'broken'))", "false");
    step(100);
    move_house();
    expect("require('items').axe, (pcall(require, 'broken'))", "1 false");
}

TEST(a_nan_keeps_its_sign_in_a_save_but_not_in_the_hash)
{
    load(" ");
    run("a = 0/0; b = -a; bits = string.pack('dd', a, b)");
    uint64_t hash = mw_world_hash(world);
    move_house();
    expect("bits == string.pack('dd', a, b)", "true");
    run("a, b = b, a");
    ck_assert_uint_eq(mw_world_hash(world), hash);
}
