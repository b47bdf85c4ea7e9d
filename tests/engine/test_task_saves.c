// Tasks in mid-wait: saved, hashed, and carried over edits.

#include <stdio.h>
#include <string.h>

#include "fixture.h"

#define CLOSER                                                                                    \
    "local function closer(word) return setmetatable({}, { __close = function() print(word) end " \
    "}) end "

// `top` comes before the goal, whose task has this body.
static void write_job(const char *top, const char *body)
{
    write_scene(text(CLOSER
                     "%s\nlocal Job = goal('job', { cooldown = 1000 })\n"
                     "function Job:run(mob) %s end\n"
                     "mob('imp', { clips = { swing = 3 }, goals = { Job }, actions = {"
                     "  nod = act.sequence { act.wait(2), function(_, mob) mob:wait(2) end } } })",
                     top, body));
}

static void start(const char *top, const char *body)
{
    write_job(top, body);
    ck_load(try_scene("scene"));
    run("imp1 = spawn 'imp'");
}

static const struct {
    const char *top, *body, *printed;
} SAVED[] = {
    {"", "for i = 1, 2 do for x = 0.5, 1, 0.5 do mob:wait(1) print(i + x) end end",
     "2:1.5 3:2.0 4:2.5 5:3.0"},
    {"",
     "for k, v in pairs { a = 1, b = 2 } do for _, w in ipairs { v } do mob:wait(1) print(k .. w) "
     "end end",
     "2:a1 3:b2"},
    {"",
     "for w in ('a,b'):gmatch '[^,]*' do for _, c in utf8.codes(w) do mob:wait(1) print(c) end end",
     "2:97 3:98"},
    {"local function upto(n) local i = 0 return function() i = i + 1 return i <= n and i or nil "
     "end end",
     "for i in upto(2) do mob:wait(1) print(i) end", "2:1 3:2"},
    {"",
     "for n in function(_, n) mob:wait(1) return n < 2 and n + 1 or nil end, nil, 0 do print(n) "
     "end",
     "2:1 3:2"},
    {"local function count(mob, ...) mob:wait(2) return select('#', ...), ... end",
     "print((count(mob, nil, 5, nil))) print((select(3, count(mob, nil, 5))))", "3:3 5:5"},
    {"local function rest(mob, ...) return mob:wait(...) end local function via(mob) return "
     "rest(mob, 2) end",
     "via(mob) print 'back'", "3:back"},
    {"",
     "local n = 0 local function up() n = n + 1 end self.get = function() return n end "
     "for _ = 1, 2 do up() mob:wait(1) n = n * 10 print(self.get()) end",
     "2:10 3:110"},
    {"",
     "local function fall(n) if n > 0 then mob:wait(1) return fall(n - 1) + 1 end return 0 end "
     "print(fall(3))",
     "4:3"},
    {"local LIMIT = 3",
     "local n = 0 mob:wait_until(function() n = n + 1 return n == LIMIT end) print(n)", "3:3"},
    {"local function after(n) return function(mob) "
     "mob:wait_until(function() return mob:world():tick() == n end) end end local soon, late = "
     "after(2), after(4)",
     "soon(mob) print 'a' late(mob) print 'b'", "2:a 4:b"},
    {"", "print(select(2, pcall(pcall, function() mob:wait(2) error 'x' end)) == false)", "3:true"},
    {"",
     "print(select(2, xpcall(function() mob:wait(2) error('x', 0) end, function(e) return e .. '!' "
     "end)))",
     "3:x!"},
    {"",
     "do local a <close>, word = closer 'a', 'b' local b <close> = closer(word) mob:wait(2) end "
     "mob:wait(1)",
     "3:b 3:a"},
    {"local function slowly(mob, ...) mob:wait(1) return ... end",
     "local t = { 1, k = slowly(mob, 'v'), slowly(mob, 2), slowly(mob, 3, 4) } print(t.k .. "
     "table.concat(t))",
     "4:v1234"},
    {"", "mob:set_label(tostring(mob:wait_until(function() end, 2))) print 'done'", "3:done"},
    {"",
     "local f, g = function() end, function() end local t = { [g] = 'g', [f] = 'f' } mob:wait(1) "
     "for _, word in pairs(t) do print(word) end",
     "2:f 2:g"},
    {"", "mob:play 'swing' print(mob:perform 'nod')", "8:true"},
    {"", "print((mob:go_to(1.5, 0, 0.5, { within = 0.9 })) and 'there' or 'lost')", NULL},
    {"", "mob:world():signal(mob, 'go', { 7 }) print(select(2, mob:wait_signal 'go')[1])", "2:7"},
    {"", "for key in next, { a = 1 }, nil, nil, 5 do mob:wait(1) print(key) end", "2:a"},
    {"", "for i = 1, 20 do mob:wait(0) end print 'on'", "2:on"},
};

enum { TICKS = 10 };

TEST_EACH(a_task_that_is_restored_before_every_tick_runs_as_an_unbroken_one, COUNT(SAVED))
{
    uint64_t hashes[TICKS];
    start(SAVED[_i].top, SAVED[_i].body);
    for (int i = 0; i < TICKS; i++) {
        step(1);
        hashes[i] = mw_world_hash(world);
    }
    char printed[256];
    (void)snprintf(printed, sizeof printed, "%s", take_printed());
    if (SAVED[_i].printed)
        ck_assert_msg(strstr(printed, SAVED[_i].printed), "printed %s", printed);

    start(SAVED[_i].top, SAVED[_i].body);
    for (int i = 0; i < TICKS; i++) {
        step(1);
        if (i % 3 == 2)
            ck_load(mw_world_reload(world));
        else
            move_house();
        ck_assert_uint_eq(mw_world_hash(world), hashes[i]);
    }
    expect_printed(printed);
    ck_assert_str_eq(take_warnings(), "");
}

static uint64_t hash_in_wait(const char *body)
{
    start("", body);
    step(1);
    return mw_world_hash(world);
}

TEST(the_hash_covers_locals_and_the_wait_but_nothing_that_is_dead)
{
    uint64_t hash =
        hash_in_wait("local n = 1 do local a, b, c, d = 1, 2, 3, 4 end mob:wait(5) mob:wait(5)");
    ck_assert_uint_eq(
        hash, hash_in_wait("local n = 1 do local a, b, c, d = 5, 6, 7, 8 end mob:wait(5) print()"));
    ck_assert_uint_ne(hash, hash_in_wait("local n = 2 mob:wait(5) mob:wait(5)"));
    ck_assert_uint_ne(hash, hash_in_wait("local n = 1 if not n then mob:wait(5) end mob:wait(5)"));
}

TEST(a_local_that_cannot_be_saved_is_named)
{
    start("", "local kit = { plan = Job {} } mob:wait(5)");
    step(1);
    mw_world_check_state(world);
    ck_assert_ptr_nonnull(strstr(take_warnings(), "scene.lua:3: cannot save the local kit.plan"));
    mw_bytes saved;
    ck_assert_int_eq(mw_world_snapshot(world, &saved), MW_ERR_SCRIPT);
    expect_error(
        "cannot save the local kit.plan in the task at scene.lua:3 on imp #1: it is a listing");
}

// Each task is in its first wait when it is edited, after tick 1. If it is lost, it has a problem.
static const struct {
    const char *before, *after, *printed, *problem;
} EDITS[] = {
    {"mob:wait(2) print 'old'", "\n\nprint 'above' mob:wait(9) print 'new'", "3:new 3:-job", NULL},
    {"local a, b = mob:id(), 'b' .. 1 mob:wait(2) print(a .. b)",
     "local c = mob:health() local b, a = mob:name(), mob:id() mob:wait(2) print(b .. a)",
     "3:b11 3:-job", NULL},
    {"local n = 1 mob:wait(2) print(n)", "local k, n = 'k', 2 mob:wait(2) print(k .. n)",
     "3:k2 3:-job", NULL},
    {"local n = 0 n = n + 5 mob:wait(2) print(n)", "local n = 1 n = n + 6 mob:wait(2) print(n)",
     "3:5 3:-job", NULL},
    {"mob:wait(2)", "local n = 0 repeat mob:wait(2) n = n + 1 until n == 2", "5:-job", NULL},
    {"mob:wait(2) print 'a' mob:wait(3) print 'b'",
     "mob:wait(2) print 'z' mob:wait(2) print 'a' mob:wait(3) print 'b'", NULL, "cannot be told"},
    {"mob:wait(2) print 'a' mob:wait(3) print 'b'",
     "mob:wait(1) print 'z' mob:wait(2) print 'a' mob:wait(4) print 'b'", "3:a 7:b 7:-job", NULL},
    {"for i = 1, 2 do mob:wait(2) print(i) end",
     "local word = 'n' for i = 1, 9 do print 'up' mob:wait(1) print(word .. i) end",
     "3:n1 3:up 4:n2 4:-job", NULL},
    {"local n = 0 mob:wait_until(function() n = n + 1 return n > 99 end) print(n)",
     "local n = 0 mob:wait_until(function() n = n + 10 return n > 15 and closer end) print(n)",
     "3:21 3:-job", NULL},
    {"local function rest() mob:wait(2) end rest() print 'old'",
     "local function other() end local function rest() mob:wait(2) print 'in' end rest()",
     "3:in 3:-job", NULL},
    {"mob:perform 'nod'", "print(mob:perform 'nod')", NULL, "expression"},
    {"mob:perform 'nod'", "mob:perform 'nod' print 'done'", "5:done 5:-job", NULL},
    {"mob:wait(2) print 'a' mob:wait(3)", "print 'a' mob:wait(3)", NULL, "is gone"},
    {"print 'a' mob:wait(2) print 'b'", "print 'a' print 'b' mob:wait(3)", NULL, "is gone"},
    {"mob:wait(2) print 'a' mob:wait(3) print 'b' mob:wait(4) print 'c'",
     "mob:wait(4) print 'c' mob:wait(3) print 'b' mob:wait(2) print 'a'", NULL, "cannot be told"},
    {"local function rest() mob:wait(2) end rest()",
     "local function rest(...) mob:wait(2) print(...) end rest 'a'", NULL, "'...'"},
    {"mob:wait(2)", "mob:play 'swing'", NULL, "is gone"},
    {"mob:wait(2)", "local x = mob:position() mob:wait(2) print(x)", NULL, "local 'x'"},
    {"local n = 0 while true do mob:wait(2) n = n + 1 end",
     "local k = 0 while true do mob:wait(2) k = k + 1 end", NULL, "local 'k'"},
    {"mob:wait(2)", "for i = 1, 2 do mob:wait(2) end", NULL, "a loop"},
    {"for i = 1, 2 do mob:wait(2) end", "for i in pairs {} do mob:wait(2) end", NULL, "a loop"},
    {"local function rest() mob:wait(2) end rest()", "local function nap() mob:wait(2) end nap()",
     NULL, "is gone"},
    {"local n = mob:id() mob:wait_until(function() end)",
     "local n = mob:id() mob:wait_until(function() return n end)", NULL, "uses a new local"},
};

// Either reloads, or restores a save under the new code.
static void take_edit(bool restores)
{
    if (restores)
        move_house();
    else
        ck_load(mw_world_reload(world));
}

TEST_EACH(after_an_edit_a_task_goes_on_from_the_same_wait_or_its_goal_stops, 2 * COUNT(EDITS))
{
    int row = _i / 2;
    start("", EDITS[row].before);
    step(1);
    take_printed();
    write_job("", EDITS[row].after);
    take_edit(_i % 2);
    step(TICKS);
    expect_printed(EDITS[row].problem ? "1:-job" : EDITS[row].printed);
    const char *warnings = take_warnings();
    ck_assert_msg(EDITS[row].problem ? !!strstr(warnings, EDITS[row].problem) : !*warnings, "%s",
                  warnings);
}

TEST_EACH(a_task_that_is_lost_closes_its_variables, 4)
{
    start("", _i / 2 ? "for _ in next, { 1 }, nil, closer 'closed' do mob:wait(5) end"
                     : "local a <close> = closer 'closed' mob:wait(5)");
    step(1);
    write_job("", "mob:wait(5)");
    take_edit(_i % 2);
    expect_printed("1:+job 1:closed 1:-job");
}

TEST_EACH(a_mob_s_or_a_scene_s_task_that_is_lost_begins_again, 2)
{
    static const char scripts[] =
        "mob('imp', { actions = { idle = function(_, mob) print 'mob' mob:%s end } }) "
        "function scene.run(world) print 'scene' world:%s end";
    write_scene(text(scripts, "wait(9)", "wait(9)"));
    ck_load(try_scene("scene"));
    run("spawn('imp'):run 'idle'");
    step(1);
    take_printed();
    write_scene(text(scripts, "wait_until(say 'm', 0)", "wait_until(say 's', 0)"));
    take_edit(_i);
    step(2);
    expect_printed("2:mob 2:m 2:scene 2:s");
    ck_assert_ptr_nonnull(strstr(take_warnings(), "scene.lua:1: this task cannot go on"));
    take_edit(_i);
    step(2);
    expect_printed("");
}

TEST_EACH(a_scene_s_task_that_has_failed_begins_again_after_an_edit, 2)
{
    load("function scene.run(world) world:wait(1) error 'slip' end");
    step(3);
    expect_error("slip*in the scene's run at tick 1");
    write_scene("function scene.run() print 'mended' end");
    take_edit(_i);
    step(2);
    expect_printed("4:mended");
}

TEST_EACH(a_goal_whose_run_is_now_another_function_stops, 2)
{
    static const char scripts[] =
        "local ways = { a = function(_, mob) mob:wait(5) end } "
        "ways.b = function(_, mob) mob:wait(5) end scene.tick = function() return ways end "
        "mob('imp', { goals = { goal('job', { cooldown = 99, run = ways.%s }) } })";
    write_scene(text(scripts, "a"));
    ck_load(try_scene("scene"));
    run("spawn 'imp'");
    step(1);
    write_scene(text(scripts, "b"));
    take_edit(_i);
    expect_printed("1:+job 1:-job");
}

TEST(one_mob_is_saved_with_its_task)
{
    start("", "local id = mob:id() mob:wait(3) print(id .. '>' .. mob:id())");
    step(1);
    mw_bytes saved;
    mw_entity copy;
    ck_load(mw_entity_snapshot(world, view_of(1).entity, &saved));
    ck_load(mw_entity_restore(world, saved, &copy));
    step(3);
    expect_printed("1:+job 4:1>1 4:-job 4:1>2 4:-job");
}

TEST(the_inspector_shows_the_line_of_a_wait_and_the_locals)
{
    start("local function rest(mob, ticks)\n mob:wait(ticks) end",
          "local seen = { 'a' }\n for round = 1, 3 do rest(mob, 5) end");
    step(2);
    const char *lines;
    ck_load(mw_entity_explain(world, view_of(1).entity, &lines));
    ck_assert_msg(strstr(lines, "action: scene.lua:2 from scene.lua:5: wait, 4 ticks left\n"
                                "      locals: seen = { \"a\" }, round = 1, ticks = 5\n"),
                  "%s", lines);
}

TEST(the_inspector_shows_the_scene_s_task_until_it_ends)
{
    load("local Imp = mob('imp', {}) "
         "function scene.run(world) local mob = world:spawn(Imp, 0, 0, 0)\n world:wait(5) end");
    step(2);
    mw_scene_report scene;
    ck_load(mw_world_inspect(world, &scene));
    ck_assert_str_eq(scene.action, "scene.lua:2: wait, 3 ticks left");
    ck_assert_uint_eq(scene.locals.count, 1);
    ck_assert_str_eq(scene.locals.items[0].value, "imp #1");
    step(5);
    ck_load(mw_world_inspect(world, &scene));
    ck_assert_ptr_null(scene.action);
}
