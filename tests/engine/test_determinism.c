// What stock Lua leaves to chance.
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
    expect("next(world:memory().t), #world:memory().t", "101 0");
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

TEST(the_number_that_tostring_gives_survives_a_restore)
{
    load(" ");
    run("tostring {}; kept = {}; labels = tostring(kept) .. tostring(ids)");
    mw_bytes saved;
    ck_load(mw_world_snapshot(world, &saved));
    ck_load(mw_world_restore(world, saved));
    expect("labels == tostring(kept) .. tostring(ids), tostring {}", "true table: 0x00000004");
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
