// What is our own in the standard library. tests/lua compares the rest with stock Lua.
#include "fixture.h"

#define SHOUT "function string.shout(s) return s .. '%s' end;"
#define SHOUTER                                                                     \
    "mob('m', { goals = { goal('%s', { tick = function() print(('a'):shout()) end," \
    "  stop = function() print(('z'):shout()) end }) } })"

TEST(each_version_of_the_code_has_its_own_string_methods)
{
    load(SHOUT SHOUTER, "!", "old");
    run("spawn 'm'");
    step(1);
    reload(SHOUT SHOUTER, "?", "new");
    step(1);
    expect_printed("1:+old 1:a! 1:-old 1:z! 2:+new 2:a?");
    reload("mob('m', {})");
    expect("string.shout, ('').shout", "nil nil");
}

TEST(a_reload_that_fails_leaves_the_string_methods_alone)
{
    load(SHOUT, "!");
    write_scene(text(SHOUT "string.upper = nil; error 'broken'", "?"));
    ck_assert_int_eq(mw_world_reload(world), MW_ERR_SCRIPT);
    expect_error("broken");
    expect("('a'):shout():upper()", "A!");
}

TEST(the_engine_does_not_use_the_string_methods_that_scripts_replace)
{
    write_file("lib/late.lua", "return 7");
    load("string.find, string.gsub, string.format = error, error, nil");
    expect("require 'lib.late', ('').find == error", "7 true");
    expect_refusal("require 'absent'", "no module 'absent'");
}

TEST(the_metatable_of_strings_is_no_place_for_state)
{
    load(" ");
    run("getmetatable('').count = 1");
    mw_world_hash(world);
    expect_error("getmetatable(\"\")*has changed");
}

TEST(repeating_nothing_takes_no_time)
{
    load(" ");
    expect("#string.rep('', math.maxinteger)", "0");
}

static const char *const BAD_COMPARISONS[] = {
    "return true",
    "return a <= b",
    "return math.random() < 0.5",
    "table.sort({ 3, 2, 1 }); return a > b",
    "calls = calls + 1; return calls < count and a > b or calls >= count and error()",
    "local i = math.random(count); list[1], list[i] = list[i], list[1]; return a > b",
};

TEST_EACH(no_comparison_makes_a_sort_lose_an_item, COUNT(BAD_COMPARISONS))
{
    load(" ");
    run("for _, count in ipairs { 2, 9, 256, 257, 999 } do local list, seen, calls = {}, {}, 0;"
        "  for i = 1, count do list[i] = i end;"
        "  pcall(table.sort, list, function(a, b) %s end);"
        "  for i = 1, count do seen[list[i]] = true end;"
        "  for i = 1, count do assert(seen[i] and #list == count) end end",
        BAD_COMPARISONS[_i]);
}

TEST(a_comparison_that_raises_leaves_the_list_as_it_was)
{
    load(" ");
    run("list = { 5, 4, 3, 2, 'one' }");
    expect_refusal("table.sort(list)", "attempt to compare string with number");
    expect("table.concat(list)", "5432one");
}

TEST(a_comparison_may_empty_the_list_or_make_it_grow)
{
    load(" ");
    run("list = {}; for i = 1, 500 do list[i] = {} end;"
        "table.sort(list, function() list[#list + 1] = {}; return #list %% 3 == 0 end); grew = "
        "#list;"
        "table.sort(list, function() for i = 1, #list do list[i] = nil end; return true end)");
    expect("grew > 1000, next(list)", "true nil");
}

static const char *const OTHER_LUAS[][2] = {
    {"unpack {}", "write table.unpack"},
    {"local unpack = unpack; unpack {}", "write table.unpack"},
    {"math.atan2(1, 1)", "write math.atan(y, x)"},
    {"local pow = math.pow; (function() pow(2, 3) end)()", "write x ^ y"},
    {"return table.getn {}", "write #t"},
    {"table.foreachi({}, print)", "ipairs(t)"},
    {"('a'):gfind 'a'", "write string.gmatch"},
    {"setfenv(1, {})", "local _ENV"},
    {"loadstring 'return 1'", "require it"},
    {"local band = bit.band", "the operators &"},
    {"require 'bit'", "the operators &"},
    {"require 'table.new'", "write {}"},
    {"math.randomseed(1)", "the world's seed"},
    {"os.time()", "world:tick()"},
    {"('%d'):format(1.5)", "math.floor"},
    {"unpacked {}", "no local has that name"},
};

TEST_EACH(a_name_from_another_lua_gets_a_hint, COUNT(OTHER_LUAS))
{
    load("function scene.tick() %s end", OTHER_LUAS[_i][0]);
    step(1);
    expect_error(text("hint: *%s", OTHER_LUAS[_i][1]));
}

TEST(a_script_can_ask_whether_it_has_such_a_name)
{
    load(" ");
    expect("(unpack or table.unpack) { 7 }, math.atan2, bit, (pcall(require, 'ffi'))",
           "7 nil nil false");
}
