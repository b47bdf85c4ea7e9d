// State refers to the tables and functions of modules by name, in saves and across reloads.
#include <string.h>

#include "fixture.h"

static void write_moves(const char *word)
{
    write_file("moves.lua",
               text("local Moves = { made = {} }\n"
                    "local function slide() return '%s slide' end\n"
                    "function Moves.bounce() return '%s bounce' end\n"
                    "function Moves.pick() return slide end\n"
                    "for i = 1, 2 do Moves.made[i] = function() return '%s ' .. i end end\n"
                    "return Moves",
                    word, word, word));
}

// Brings in edited scripts: by a reload, or else by a save.
static void take_edit(bool by_reload)
{
    if (by_reload)
        ck_load(mw_world_reload(world));
    else
        move_house();
}

TEST_EACH(a_function_in_state_follows_an_edit, 2)
{
    write_moves("old");
    load(" ");
    run("local Moves = require 'moves'; imp = spawn 'dummy'; imp:memory().move = Moves.pick();"
        "held = { Moves.bounce, Moves.made[2], math.floor, [Moves.made[1]] = 'key' }");
    uint64_t hash = mw_world_hash(world);
    move_house();
    ck_assert_uint_eq(mw_world_hash(world), hash);
    write_moves("new");
    take_edit(_i);
    expect(
        "imp:memory().move(), held[1](), held[2](), held[3](1.5), held[require('moves').made[1]]",
        "new slide new bounce new 2 1 key");
}

TEST(the_hash_tells_functions_apart)
{
    write_moves("old");
    load("require 'moves'");
    run("held = require('moves').made[1]");
    uint64_t hash = mw_world_hash(world);
    run("held = require('moves').made[2]");
    ck_assert_uint_ne(mw_world_hash(world), hash);
}

TEST_EACH(a_function_is_found_by_its_word_when_its_place_changes, 2)
{
    write_file("steps.lua", "local function walk() return 'walk' end\n"
                            "local run = function() return 'run' end\n"
                            "return { walk, run }");
    load(" ");
    run("held = require('steps')[2]");
    write_file("steps.lua", "local M = {}\nfunction M.run() return 'new run' end\n"
                            "local function jump() return 'jump' end\n"
                            "return { M, jump }");
    take_edit(_i);
    expect("held()", "new run");
}

// Edits of a module whose Flee.tick is held, after which that field gives "new".
static const char *const FLEE_EDITS[] = {
    "function M.Idle.tick() return 'idle' end\n"
    "local function run() return 'new' end\nM.Flee.tick = run",
    "function M.Idle.tick() return 'idle' end\n"
    "function M.Flee.tick() return 'new' end\nM.default = M.Flee.tick",
    "function M.Idle.tick() return 'idle' end\n"
    "function M.Flee.tick() return 'new' end\nM.Away = M.Flee",
    "M.Flee.tick = require('other').run",
};

TEST_EACH(a_function_is_found_by_the_fields_that_led_to_it, 2 * COUNT(FLEE_EDITS))
{
    const char *start = "local M = { Flee = {}, Idle = {} }";
    write_file("other.lua", "return { run = function() return 'new' end }");
    write_file("m.lua", text("%s\nfunction M.Flee.tick() return 'old' end\nreturn M", start));
    load(" ");
    run("held, class = require('m').Flee.tick, require('m').Flee");
    write_file("m.lua", text("%s\n%s\nreturn M", start, FLEE_EDITS[_i / 2]));
    take_edit(_i % 2);
    expect("held(), class == require('m').Flee", "new true");
}

TEST_EACH(a_deleted_function_fails_when_called_and_comes_back_with_its_code, 2)
{
    write_moves("old");
    load(" ");
    run("held = require('moves').bounce");
    write_file("moves.lua", "return {}");
    take_edit(_i);
    expect_refusal("held()", "cannot call the function 'bounce' of moves: *no longer define it");
    move_house();
    write_moves("new");
    take_edit(_i);
    expect("held()", "new bounce");
}

TEST_EACH(a_function_in_self_a_signal_or_an_option_follows_an_edit, 2)
{
    write_moves("old");
    load("local Moves = require 'moves';"
         "goal('use', { options = { move = false }, tick = function(self)"
         "  self.kept = self.kept or Moves.bounce; print(self.move(), self.kept()) end })"
         "mob('imp', { on_signal = function(imp, _, move)"
         "  imp:memory().heard = move(); imp:signal(imp, 'again', move) end })");
    run("imp1 = spawn 'imp'; imp1:add_goal(use { move = require('moves').pick() })");
    step(2);
    run("world:signal(imp1, 'go', require('moves').made[1])");
    take_printed();
    write_moves("new");
    take_edit(_i);
    step(1);
    expect_printed("3:new slide new bounce");
    expect("imp1:memory().heard", "new 1");
}

TEST(a_function_made_in_play_keeps_its_variables_and_takes_new_code)
{
    write_file("maker.lua", "return function(n)\n  return function() n = n + 1 return n end\nend");
    load(" ");
    run("held = require 'maker'(1) same = held");
    move_house();
    expect("held(), same(), held == same", "2 3 true");
    write_file("maker.lua", "local STEP = 10\n"
                            "return function(n) return function() n = n + STEP return n end end");
    ck_load(mw_world_reload(world));
    expect("held(), same(), held == same", "13 23 true");
    write_file("maker.lua", "return function() end");
    move_house();
    expect_refusal("held()", "the scripts no longer define it");
}

TEST(an_entity_brings_the_modules_of_its_functions)
{
    write_moves("old");
    load(" ");
    run("spawn('dummy'):memory().move = require('moves').bounce");
    step(1);
    mw_world *old = world;
    mw_bytes saved;
    ck_load(mw_entity_snapshot(old, view_of(1).entity, &saved));
    world = NULL;
    load(" ");
    mw_entity entity;
    ck_load(mw_entity_restore(world, saved, &entity));
    mw_world_destroy(old);
    step(1);
    expect("world:entities()[1]:memory().move()", "old bounce");
}

static bool holds(mw_bytes bytes, const char *wanted)
{
    size_t length = strlen(wanted);
    for (size_t i = 0; i + length <= bytes.size; i++)
        if (memcmp((const char *)bytes.data + i, wanted, length) == 0)
            return true;
    return false;
}

// A module, the way to one of its tables, and the name that saves of version 1 give that.
static const char *const PATHS[][3] = {
    {"local t = {}; return { b = t, a = { t } }", "m.b", "m/b"},
    {"local t = {}; return { t, [0] = t }", "m[1]", "m/0"},
    {"return { {}, ['1'] = {} }", "m['1']", "m/1#2"},
    {"return { a = { b = {} }, ['a/b'] = {} }", "m.a.b", "m/a/b#2"},
    {"return { [{}] = {} }", "select(2, next(m))", "m/?"},
    {"return setmetatable({ metatable = {} }, {})", "getmetatable(m)", "m/metatable#2"},
    {"local t = {}; return { get = function() return t end }", "m.get()", "m/get/t"},
    {"local t, mw = {}, require 'mobwright';"
     "return { mw.actions.call(function() return t end), mw.cache { t } }",
     "m[2][1]", "m/1/call/t"},
    {"local t = {}; for _ = 1, 300 do t = { x = t } end;"
     "return function(depth) local at = t; for _ = 1, depth do at = at.x end; return at end",
     "m(160)", "/x/x#2/x/x"},
};

TEST_EACH(a_table_keeps_the_name_that_old_saves_know, COUNT(PATHS))
{
    write_file("m.lua", PATHS[_i][0]);
    load("require 'm'");
    run("local m = require 'm'; held = %s", PATHS[_i][1]);
    mw_bytes saved;
    ck_load(mw_world_snapshot(world, &saved));
    ck_assert(holds(saved, PATHS[_i][2]));
    move_house();
    expect(text("(function(m) return held == %s end)(require 'm')", PATHS[_i][1]), "true");
}
