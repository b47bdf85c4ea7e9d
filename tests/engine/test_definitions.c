// What is checked as scripts load, and what the sandbox keeps from them.
#include "fixture.h"

static const struct {
    const char *source, *message;
} mistakes[] = {
    {"mw.mob('m', {\n size = { 1, 1 },\n atributes = {} })",
     "scene.lua:3: mob \"m\": unknown field 'atributes'; did you mean 'attributes'"},
    {"mob('m', {})\nmw.mob('n', { size = { 1, 1 },\n on_hurts = print })",
     "scene.lua:3:*did you mean 'on_hurt'"},
    {"mw.mob('m', { size = { 1, 1 }, attributes = {\n max_helth = 1 } })",
     "scene.lua:2:*did you mean 'max_health'"},
    {"mw.mob('m', { size = { 1, 1 },\n attributes = { armor = 31 } })",
     "scene.lua:2:*attributes.armor: expected a number from 0 to 30, got 31"},
    {"mw.mob('m', {})", "scene.lua:1:*size: expected { width, height }, got nothing"},
    {"mw.mob('m', { size = { 0 / 0, 1 } })", "scene.lua:1:*size*got nan"},
    {"mw.mob('m', { size = { 1, 1 }, immune = { 'fal' } })", "did you mean 'fall'"},
    {"mw.mob('m', { size = { 1, 1 }, goals = { 7 } })", "scene.lua:1:*goals*expected a goal"},
    {"local G = mw.goal('g', {})\nmw.mob('m', { size = { 1, 1 }, goals = { G, G } })",
     "scene.lua:2:*listed twice"},
    {"mw.goal('g', {})\nmw.goal('g', {})", "scene.lua:2:*already defined at scene.lua:1"},
    {"local G = mw.goal('g', {})\nfunction G:can_strat() end",
     "scene.lua:2:*unknown callback 'can_strat'; did you mean 'can_start'"},
    {"local G = mw.goal('g', {})\nfunction G:on_tick() end", "scene.lua:2:*'on_tick'*tick"},
    {"local G = mw.goal('g', { options = { range = 1 } })\nG { rnage = 2 }",
     "scene.lua:2:*did you mean 'range'"},
    {"local G = mw.goal('g', { options = { range = 1 } })\nG { range = 'far' }",
     "scene.lua:2:*range: expected a number"},
    {"mw.goal('g', { flags = { 'mvoe' } })", "scene.lua:1:*did you mean 'move'"},
    {"mw.goal('g', { flags = 'move' })", "scene.lua:1:*flags: expected a"},
    {"mw.goal('g', { chance = 2 })", "scene.lua:1:*chance: expected a number from 0 to 1"},
    {"mw.goal('g', { cooldown = '2 minutes' })", "scene.lua:1:*cooldown: expected*1.5s"},
    {"mw.goal('g', { state = { f = print } })", "scene.lua:1:*state.f: expected plain data"},
    {"mw.projectile('p', { gravty = 1 })", "scene.lua:1:*did you mean 'gravity'"},
    {"mw.rules('rules.voxel', {\n movement = { gravty = 1 } })",
     "scene.lua:2:*did you mean 'gravity'"},
    {"act.sequence { act.wait(1), print }", "scene.lua:1:*expected an action"},
    {"act.wiat(1)", "scene.lua:1:*did you mean 'wait'"},
    {"mw.gaol('g', {})", "scene.lua:1:*did you mean 'goal'"},
    {"scene.camera = 'sid'", "did you mean 'side'"},
    {"\ncount = 1", "scene.lua:2: cannot write the global 'count'"},
    {"\nfunction helper() end", "scene.lua:2: cannot write the global 'helper'"},
    {"require 'scene'", "scene.lua:1:*cycle: scene -> scene"},
    {"require '../secret'", "scene.lua:1:*expected a module name"},
    {"require 'os'", "scene.lua:1:*no module 'os'"},
    {"require 'prelude.native'", "scene.lua:1:*no module"},
    {"function scene.setup(world)\n world:fill(0, 0, 0, 1, 1, 1, 'ston') end",
     "scene.lua:2: unknown block 'ston'; did you mean 'stone'"},
    {"function scene.setup(world)\n world:spawn('goals.melee', 0, 0, 0) end",
     "scene.lua:2:*expected a mob"},
};

TEST_EACH(a_mistake_is_reported_with_its_file_its_line_and_advice, COUNT(mistakes))
{
    write_scene(mistakes[_i].source);
    ck_assert_int_eq(try_scene("scene"), MW_ERR_SCRIPT);
    expect_error(mistakes[_i].message);
}

TEST(a_flag_of_ones_own_is_no_mistake)
{
    load("mob('m', { goals = { goal('g', { flags = { 'mouth', 'arms', 'cast', 'loot', 'love' } }) "
         "} })");
    run("spawn 'm'");
    step(1);
    expect_printed("1:+g");
}

TEST(a_global_cannot_be_written_in_play)
{
    load("mob('m', { on_tick = function()\n count = 1 end })");
    run("spawn 'm'");
    step(1);
    expect_error("scene.lua:2: cannot write the global 'count'");
}

TEST(scripts_reach_no_files_processes_bytecode_or_c_modules)
{
    load(" ");
    run("for name in ('io os package debug load loadfile dofile coroutine collectgarbage')"
        ":gmatch '%%S+' do assert(_G[name] == nil, name) end");
    expect("string.dump, ('').dump, type(getmetatable(world))", "nil nil string");
    expect_refusal("setmetatable({}, { __gc = print })", "__gc");
    expect_refusal("rawset(_G, 'x', 1)", "cannot be changed");
    write_file("compiled.lua", "\033Lua");
    expect_refusal("require 'compiled'", "binary");
}

TEST(a_finalizer_cannot_be_slipped_in_later)
{
    load("local meta = {}; setmetatable({}, meta); meta.__gc = say 'finalized'");
    mw_world_destroy(world);
    world = NULL;
    expect_printed("");
}

TEST(a_file_may_have_a_bom_crlf_accents_and_spaces)
{
    const char *path =
        write_file("mes scènes/château fort.lua", "\xef\xbb\xbflocal mw = require 'mobwright'\r\n"
                                                  "return mw.scene { tick = function()\r\n"
                                                  "  print 'héros'\r\n  error 'raté'\r\nend }\r\n");
    ck_load(try_scene(path));
    ck_assert_str_eq(mw_world_scene(world).title, "château fort");
    step(1);
    expect_printed("1:héros");
    expect_error("mes scènes/château fort.lua:4: raté");
}

TEST(a_field_is_found_on_its_line_in_a_crlf_file)
{
    write_file("s.lua",
               "\xef\xbb\xbfreturn require('mobwright').scene {\r\n\r\n  titel = 'x',\r\n}");
    ck_assert_int_eq(try_scene("s"), MW_ERR_SCRIPT);
    expect_error("s.lua:3:*did you mean 'title'");
}

TEST(a_long_path_is_not_cut_short_in_a_message)
{
    const char *name =
        "a folder with a long name/and another one inside it/and a scene in that.lua";
    ck_assert_int_eq(try_scene(write_file(name, "\nlocal x = = 1")), MW_ERR_SCRIPT);
    expect_error(text("%s:2:", name));
    ck_assert_int_eq(try_scene(write_file(name, "\nlocal x = 1 + {}")), MW_ERR_SCRIPT);
    ck_assert_pstr_eq(text("%.*s", 20, mw_world_error(world)), "a folder with a long");
    take_errors();
}

TEST(a_missing_scene_or_a_wrong_parameter_is_the_callers_mistake)
{
    ck_assert_int_eq(try_scene("nowhere"), MW_ERR_FILE);
    expect_error("cannot find the scene nowhere");
    ck_assert_int_eq(mw_world_step(world), MW_ERR_ARG);
    write_scene("scene.params = { distance = 1 }");
    ck_assert_int_eq(mw_world_load(world, "scene", &(mw_param){"distanse", "2"}, 1), MW_ERR_ARG);
    expect_error("did you mean 'distance'");
    ck_load(mw_world_load(world, "scene", &(mw_param){"distance", "2.5"}, 1));
    expect("world:params().distance", "2.5");
}
