// What stock Lua leaves to chance, and state that hides in modules.
#include <math.h>

#include "fixture.h"

#define KEYS_OF                                                                 \
    "local function keys_of(...) local list = {}; for key in ... do"            \
    "  list[#list + 1] = type(key) == 'table' and key[1] or tostring(key) end;" \
    "  return table.concat(list, ' ') end;"

TEST(pairs_and_next_go_in_the_order_of_the_keys)
{
    load(" ");
    run(KEYS_OF "local a, b, old, young = spawn 'dummy', spawn 'dummy', { 'old' }, { 'young' };"
                "local t = { [young] = 1, [old] = 1, [b] = 1, [a] = 1, pear = 1, apple = 1, ap = 1,"
                "  [10] = 1, [2.5] = 1, [-1] = 1, [true] = 1, [false] = 1 };"
                "by_pairs, by_next = keys_of(pairs(t)), keys_of(next, t)");
    expect("by_pairs", "false true -1 2.5 10 ap apple pear dummy #1 dummy #2 old young");
    expect("by_next == by_pairs", "true");
}

TEST(a_large_table_can_be_cleared_while_it_is_walked)
{
    load(" ");
    run("local t, u, last = {}, {}, ''; seen, sorted = 0, true;"
        "for i = 1, 20000 do t['k' .. i], u['k' .. i] = i, i end;"
        "for key in next, t do seen, sorted, last = seen + 1, sorted and key > last, key; t[key] = "
        "nil end;"
        "for key in pairs(u) do seen = seen + 1; u[key], u.k9999 = nil, nil end;"
        "empty = next(t) == nil and next(u) == nil");
    expect("seen, sorted, empty", "39999 true true");
}

TEST(a_work_list_that_grows_as_it_drains_is_not_taken_for_an_endless_loop)
{
    load(" ");
    run("local open = {}; for i = 1, 30000 do open[2 * i] = true end; taken, sorted = 0, true;"
        "while next(open) do local key = next(open); open[key], taken = nil, taken + 1;"
        "  sorted = sorted and key == taken + 1; if key %% 2 == 0 then open[key + 1] = true end "
        "end");
    expect("taken, sorted", "60000 true");
}

TEST(a_traversal_leaves_no_mark_on_a_table)
{
    load(" ");
    run("local t = {}; for i = 101, 200 do t[i] = i end; world:memory().t = t");
    uint64_t hash = mw_world_hash(world);
    expect("next(world:memory().t), #world:memory().t", "101 200");
    ck_assert_uint_eq(mw_world_hash(world), hash);
}

TEST(the_librarys_functions_are_keys_in_the_order_of_their_libraries)
{
    load(" ");
    run("names = {}; for _, name in pairs { [utf8.codes('', true)] = 'lax', [math.abs] = 'abs',"
        "  [utf8.codes ''] = 'strict', [world.tick] = 'tick', [string.rep] = 'rep', [{}] = 'table',"
        "  [table.insert] = 'insert', [type] = 'type' } do names[#names + 1] = name end");
    expect("table.concat(names, ' ')", "type insert rep abs tick strict lax table");
}

TEST(sorting_keeps_equal_items_in_order)
{
    load(" ");
    run("local list = {}; stable = true;"
        "for i = 1, 1003 do list[i] = { key = world:random(9), place = i } end;"
        "table.sort(list, function(a, b) return a.key < b.key end);"
        "for i = 2, #list do local a, b = list[i - 1], list[i];"
        "  stable = stable and (a.key < b.key or a.key == b.key and a.place < b.place) end");
    expect("stable", "true");
}

TEST(no_address_can_be_seen)
{
    load(" ");
    expect("tostring({}), ('%s %d%% %s'):format(print, 5, world)",
           "table: 0x00000001 function: 0x00000002 5% world");
    expect("('%p %p %p'):format(print, {}, 1), setmetatable({}, { __name = 'Vector' })",
           "0x00000002 0x00000003 (null) Vector: 0x00000004");
}

TEST(weak_tables_keep_their_entries)
{
    load(" ");
    run("local meta = {}; local weak = setmetatable({ {}, {} }, meta); meta.__mode = 'v';"
        "for _ = 1, 300 do local _ = ('x'):rep(1e6) end; kept, mode = #weak, meta.__mode");
    expect("kept, mode", "2 v");
}

TEST(our_elementary_functions_agree_with_the_c_library)
{
    load(" ");
    for (int i = -40; i <= 40; i++) {
        double x = i * 0.731, unit = i / 40.0;
        expect_near(text("math.sin(%.17g)", x), sin(x), 1e-13);
        expect_near(text("math.cos(%.17g)", x), cos(x), 1e-13);
        expect_near(text("math.tan(%.17g)", unit), tan(unit), 1e-13);
        expect_near(text("math.atan(%.17g, -3)", x), atan2(x, -3), 1e-13);
        expect_near(text("math.asin(%.17g)", unit), asin(unit), 1e-13);
        expect_near(text("math.acos(%.17g)", unit), acos(unit), 1e-13);
        expect_near(text("math.exp(%.17g) / %.17g", x, exp(x)), 1, 1e-13);
        expect_near(text("math.log(%.17g)", exp(x)), x, 1e-12);
    }
    expect("math.log(8, 2), math.log(1000, 10), math.log(0), math.exp(-math.huge), math.cos(0)",
           "3.0 3.0 -inf 0.0 1.0");
}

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
