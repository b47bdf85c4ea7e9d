// Snapshots: a restored world goes on as the unbroken one does, and nothing is lost on the way.
#include <stdlib.h>
#include <string.h>

#include "fixture.h"

static mw_bytes copy_of(mw_bytes bytes)
{
    void *data = malloc(bytes.size);
    ck_assert_ptr_nonnull(data);
    return (mw_bytes){memcpy(data, bytes.data, bytes.size), bytes.size};
}

static mw_bytes take(void)
{
    mw_bytes bytes;
    ck_load(mw_world_snapshot(world, &bytes));
    return copy_of(bytes);
}

static void discard(mw_bytes bytes)
{
    free((void *)bytes.data);
}

static const char archer[] =
    "local Shoot = goal('shoot', { flags = { 'move' }, needs_target = true, cooldown = 7,"
    "  state = { shots = 0 }, run = act.sequence { act.fade(9, 0.5), act.wait(11),"
    "    act.call(function(self, mob, target)"
    "      self.shots = self.shots + 1"
    "      mob:shoot('projectiles.arrow', 1, mob:random() * 0.3, 0, { speed = 0.9 })"
    "    end) } })"
    "mob('archer', { goals = { Shoot } }) mob('post', { attributes = { max_health = 1000 } })";

TEST(a_run_saved_in_mid_attack_goes_on_bit_for_bit)
{
    load("%s", archer);
    run("a = spawn 'archer'; b = spawn('post', 9.5); a:set_target(b)");
    step(59);
    expect("#world:projectiles(), a:is_acting()", "1 true");
    mw_bytes saved = take();
    uint64_t hashes[500];
    for (size_t i = 0; i < COUNT(hashes); i++) {
        step(1);
        hashes[i] = mw_world_hash(world);
    }
    ck_assert_double_lt(number("b:health()"), 1000);

    ck_load(mw_world_restore(world, saved));
    discard(saved);
    move_house();
    ck_assert_int_eq(mw_world_tick(world), 59);
    for (size_t i = 0; i < COUNT(hashes); i++) {
        step(1);
        ck_assert_uint_eq(mw_world_hash(world), hashes[i]);
    }
}

TEST(memory_keeps_handles_cycles_sharing_and_the_sort_of_each_number)
{
    load(" ");
    run("live, dead = spawn 'dummy', spawn 'dummy'; dead:remove()");
    step(1);
    run("ring = { 3, 3.0, -0.0, 1/0, 0/0, math.mininteger, 'a\\0b', [live] = world, [2.5] = false "
        "};"
        "ring.next = { next = ring }; live:memory().same = ring.next");
    move_house();
    expect("live:alive(), live:id(), dead:alive(), dead:id(), dead:name()", "true 1 false 2 dummy");
    expect("ring.next.next == ring, live:memory().same == ring.next, ring[live] == world",
           "true true true");
    expect("ring[1], ring[2], ring[3], ring[4], ring[5] ~= ring[5], ring[6], #ring[7], ring[2.5]",
           "3 3.0 -0.0 inf true -9223372036854775808 3 false");
}

TEST(tables_as_keys_keep_their_order)
{
    load(" ");
    run("list, set = {}, {}; for i = 40, 1, -1 do list[i] = { i } end");
    move_house();
    run("for _, item in ipairs(list) do set[item] = true end");
    expect("next(set)[1], next(set, list[40])[1]", "40 39");
}

TEST(a_value_that_cannot_be_saved_is_named_by_its_path)
{
    load("local Idle = goal('idle', {})"
         "mob('imp', { goals = { goal('plot', { tick = function(self, mob)"
         "  self.plan = mob:memory().scheming and { { Idle {} } } or nil end }) } })");
    run("imp1 = spawn 'imp'; bag = { items = { 1, { use = function() end } } }");
    mw_bytes bytes;
    ck_assert_int_eq(mw_world_snapshot(world, &bytes), MW_ERR_SCRIPT);
    expect_error(
        "cannot save world:memory().bag.items?2?.use: it is a function that no module defines");
    ck_assert_uint_ne(mw_world_hash(world), 0);

    run("bag = nil; imp1:memory()['odd key'] = setmetatable({}, { idle {} })");
    ck_assert_int_eq(mw_world_snapshot(world, &bytes), MW_ERR_SCRIPT);
    expect_error("getmetatable(mob:memory()?\"odd key\"?)?1? on imp #1: it is a listing");

    run("imp1:memory()['odd key'] = nil; imp1:memory().scheming = true");
    step(1);
    ck_assert_int_eq(mw_world_snapshot(world, &bytes), MW_ERR_SCRIPT);
    expect_error("self.plan?1??1? of goal \"plot\" on imp #1: it is a listing");
}

static const char *write_class(int bonus)
{
    return write_file("purse.lua", text("local Purse = { kinds = { gold = {} } }\n"
                                        "Purse.__index = Purse\n"
                                        "function Purse:worth() return self.coins + %d end\n"
                                        "return Purse",
                                        bonus));
}

TEST(an_object_keeps_its_class_through_saves_and_reloads)
{
    write_class(0);
    load(" ");
    run("local Purse = require 'purse';"
        "purse = setmetatable({ coins = 5, kind = Purse.kinds.gold }, Purse)");
    move_house();
    expect("purse:worth(), purse.kind == require('purse').kinds.gold", "5 true");
    write_class(100);
    ck_load(mw_world_reload(world));
    expect("purse:worth(), purse.kind == require('purse').kinds.gold", "105 true");
    move_house();
    expect("purse:worth()", "105");
}

TEST(a_save_loads_under_edited_scripts_as_a_reload_does)
{
    load("mob('imp', { attributes = { speed = 0.2 }, goals = {"
         "  goal('count', { state = { n = 0, gone = 1, list = {} },"
         "    tick = function(self) self.n = self.n + 1 end }),"
         "  goal('old', { flags = { 'move' } }), goal('look', { flags = { 'look' } }) } })");
    run("imp1 = spawn 'imp'; imp1:hurt(3); imp1:set_attribute('attack', 9)");
    step(5);
    take_printed();
    write_scene(
        "mob('aaa', { team = 'first' }) mob('imp', { attributes = { speed = 0.4 }, goals = {"
        "  goal('count', { state = { n = 0, fresh = 7, list = 0 },"
        "    tick = function(self) print(self.n, self.fresh, self.gone, self.list) end }),"
        "  goal('new', { flags = { 'move' } }), goal('look', { flags = { 'jump' } }) } })");
    move_house();
    expect("imp1:health(), imp1:attribute 'speed', imp1:attribute 'attack', imp1:has_goal 'old'",
           "17 0.4 9 false");
    step(1);
    expect_printed("5:-look 6:+new 6:+look 6:5 7 nil 0");
}

TEST(scripts_that_lack_a_saved_kind_leave_the_world_as_it_was)
{
    load("mob('imp', {})");
    run("spawn 'imp'");
    mw_bytes saved = take();
    load(" ");
    run("kept = spawn 'dummy'");
    ck_assert_int_eq(mw_world_restore(world, saved), MW_ERR_SCRIPT);
    expect_error("cannot restore a mob 'imp': the scripts no longer define it");
    expect("kept:alive()", "true");
    discard(saved);
}

TEST(a_save_whose_names_pass_a_limit_with_the_scripts_own_leaves_the_world_as_it_was)
{
    load("for i = 1, 40 do mob('m' .. i, { team = 'old' .. i }) end");
    mw_bytes saved = take();
    load("for i = 1, 40 do mob('m' .. i, { team = 'new' .. i }) end");
    run("kept = spawn 'dummy'");
    ck_assert_int_eq(mw_world_restore(world, saved), MW_ERR_SCRIPT);
    expect_error("limit reached: 63 teams");
    expect("kept:alive()", "true");
    discard(saved);
}

TEST(a_restore_uses_the_running_code_while_a_broken_save_is_on_disk)
{
    load(" ");
    run("mark = 1");
    mw_bytes saved = take();
    run("mark = 2");
    write_scene("this is not Lua");
    ck_load(mw_world_restore(world, saved));
    expect("mark", "1");
    discard(saved);
}

TEST(goals_added_removed_and_benched_stay_so)
{
    load("goal('extra', { options = { word = '' }, tick = function(self) print(self.word) end })"
         "mob('imp', { goals = { goal('walk', {}), goal('bad', { tick = function() error 'x' end "
         "}) } })");
    run("imp1 = spawn 'imp'; imp1:remove_goal 'walk'; imp1:add_goal(extra { word = 'hi' })");
    mw_world_step(world);
    expect_error("x");
    take_printed();
    move_house();
    step(2);
    expect_printed("2:hi 3:hi");
}

TEST(cut_and_corrupt_bytes_are_refused_with_the_cause)
{
    load(" ");
    run("kept = spawn 'dummy'");
    mw_bytes saved = take();
    uint64_t hash = mw_world_hash(world);
    for (size_t size = 1; size < saved.size; size += 1 + size / 4) {
        ck_assert_int_eq(mw_world_restore(world, (mw_bytes){saved.data, size}), MW_ERR_FILE);
        expect_error("it is cut short");
    }
    unsigned char *bytes = (unsigned char *)saved.data;
    static const struct {
        size_t at;
        const char *cause;
    } damages[] = {{0, "not a Mobwright save"}, {9, "a later release"}, {90, "checksum"}};
    for (size_t i = 0; i < COUNT(damages); i++) {
        bytes[damages[i].at] ^= 1;
        ck_assert_int_eq(mw_world_restore(world, saved), MW_ERR_FILE);
        expect_error(damages[i].cause);
        bytes[damages[i].at] ^= 1;
    }
    ck_assert_uint_eq(mw_world_hash(world), hash);
    discard(saved);
}

TEST(one_entity_comes_back_with_its_timers_as_they_stood)
{
    load("%s", archer);
    run("a = spawn 'archer'; b = spawn('post', 9.5); a:set_target(b); a:memory().me = a;"
        "a:add_modifier('speed', 'slow', { multiply = -0.5, duration = 30 })");
    step(15);
    mw_bytes bytes;
    ck_load(mw_entity_snapshot(world, view_of(1).entity, &bytes));
    mw_bytes saved = copy_of(bytes);
    run("a:remove()");
    step(100);
    take_printed();

    mw_entity back;
    ck_load(mw_entity_restore(world, saved, &back));
    run("c = world:entities({ name = 'archer' })[1]");
    expect("c ~= a, c:memory().me == c, c:target() == b, c:attribute 'speed'",
           "true true true 0.125");
    step(6);
    expect_printed("121:-shoot");
    expect("#world:projectiles()", "1");
    ck_assert_int_eq(mw_world_restore(world, saved), MW_ERR_FILE);
    expect_error("not a Mobwright save");
    discard(saved);
}

TEST(a_rider_or_a_mount_that_is_saved_alone_comes_back_free)
{
    load("mob('imp', {})");
    run("a = spawn 'imp'; b = spawn 'imp'; b:attach(a); b:set_size(2, 3); b:set_sprite 'wolf'");
    step(2);
    for (uint64_t id = 1; id <= 2; id++) {
        mw_bytes bytes;
        mw_entity back;
        ck_load(mw_entity_snapshot(world, view_of(id).entity, &bytes));
        mw_bytes saved = copy_of(bytes);
        ck_load(mw_entity_restore(world, saved, &back));
        discard(saved);
    }
    run("c, d = table.unpack(world:entities(), 3)");
    expect("#a:attached(), #c:attached(), d:carrier(), d:distance_to(b) == 0", "1 0 nil true");
    ck_assert_double_eq(view_of(4).width, 2);
    ck_assert_str_eq(view_of(4).sprite, "wolf");
}

TEST(a_size_and_a_carrier_outlast_a_restore_and_a_reload)
{
    load("mob('imp', {})");
    run("a = spawn 'imp'; b = spawn 'imp'; b:attach(a); a:set_size(2, 3)");
    step(2);
    move_house();
    reload("mob('imp', { size = { 1, 1 } })");
    step(1);
    ck_assert_double_eq(view_of(1).height, 3);
    ck_assert_double_eq(view_of(2).height, 1);
    ck_assert_double_eq(view_of(2).position.y, 3);
}

TEST_EACH(the_hash_covers_all_state, 14)
{
    static const char *const changes[] = {
        "imp1:memory().n = 1.0",
        "imp1:memory().deep = { {} }",
        "imp1:random()",
        "world:random()",
        "imp1:set_target(imp1)",
        "imp1:set_phase 'angry'",
        "imp1:set_label 'x'",
        "imp1:add_modifier('speed', 'm', { add = 0 })",
        "imp1:run 'nap'",
        "imp1:schedule_turn(5)",
        "imp1:navigate_to(9, 0, 9)",
        "imp1:remove_goal 'walk'",
        "world:set_block(3, 3, 3, 'ice')",
        "world:set_relation('a', 'b', 'ally')",
    };
    load("mob('imp', { goals = { goal('walk', {}) }, actions = { nap = act.wait(9) } })");
    run("imp1 = spawn 'imp'; imp1:memory().n = 1");
    uint64_t before = mw_world_hash(world);
    run("local _ = imp1:position()");
    ck_assert_uint_eq(mw_world_hash(world), before);
    run("%s", changes[_i]);
    ck_assert_uint_ne(mw_world_hash(world), before);
}

TEST(the_hash_ignores_definitions_that_are_not_in_use)
{
    uint64_t hashes[2];
    for (int i = 0; i < 2; i++) {
        load("%s mob('imp', { team = 'imps' })", i ? "mob('aaa', { team = 'aaa' })" : "");
        run("imp1 = spawn 'imp'; imp1:set_team 'others'");
        step(3);
        hashes[i] = mw_world_hash(world);
    }
    ck_assert_uint_eq(hashes[0], hashes[1]);
}

TEST_EACH(whatever_scripts_have_done_a_restore_goes_on_the_same, 4)
{
    world_def.seed = (uint64_t)_i + 11;
    world_def.time_limit = 60;
    write_file("salt.lua", "return 0");
    ck_load(try_scene(SOURCE_DIR "/tests/random/monkey.lua"));
    for (int round = 0; round < 12; round++) {
        mw_bytes saved = take();
        step(10);
        uint64_t hash = mw_world_hash(world);
        ck_load(mw_world_restore(world, saved));
        discard(saved);
        step(10);
        ck_assert_uint_eq(mw_world_hash(world), hash);
    }
}
