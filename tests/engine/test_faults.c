// Scripts that fail, loop or hoard while the world runs.
#include <time.h>

#include "fixture.h"

static const char *const goal_callbacks[] = {"can_start", "start", "tick", "can_continue", "stop"};

#define THROWER                                                                \
    "mob('m', { goals = { goal('heir', { flags = { 'move' }, priority = 1 })," \
    "  goal('g', { flags = { 'move' }, duration = 3, %s = function(_, mob)\n"  \
    "    if mob:id() == %d then error 'oops' end; return true end }) } })"

TEST_EACH(an_error_costs_one_mob_one_goal_until_a_reload, COUNT(goal_callbacks))
{
    load(THROWER, goal_callbacks[_i], 4);
    run("for i = 1, 10 do spawn('m', i) end; bad = world:entities()[4]");
    step(10);
    expect_error(
        text("scene.lua:2: oops*in %s of goal \"g\" on m #4*traceback", goal_callbacks[_i]));
    expect("#world:entities(), bad:is_running 'g', bad:is_running 'heir'", "10 false true");
    run("for _, m in ipairs(world:entities()) do m:interrupt() end");
    step(2);
    expect("world:entities()[5]:is_running 'g', bad:is_running 'g'", "true false");
    reload(THROWER, goal_callbacks[_i], 0);
    step(2);
    expect("bad:is_running 'g'", "true");
}

static const struct {
    const char *culprit, *calls;
} interrupted_thoughts[] = {
    {"t?", "t? -t u? g? h? u! g! h! own"},    {"g?", "t? u? g? -g h? t! u! h! own"},
    {"h?", "t? u? g? h? -h t! u! g! own"},    {"t!", "t? u? g? h? t! -t u! g! h! own"},
    {"h!", "t? u? g? h? t! u! g! h! -h own"},
};

// Each goal notes "?" in can_continue and "!" in tick. The goal t picks targets.
TEST_EACH(a_mob_thinks_on_after_a_goal_fails_and_so_does_the_next, COUNT(interrupted_thoughts))
{
    load("scene.rules = mw.rules('rules.voxel', { think_interval = 1 })\n"
         "local function note(word) return function(a, b) local m = (b or a):memory();"
         "  m[#m + 1] = word; assert(word ~= m.culprit, 'oops'); return true end end\n"
         "local function noter(name, flags) return mw.goal(name, { flags = flags,"
         "  can_continue = note(name .. '?'), tick = note(name .. '!'), stop = note('-' .. name) "
         "}) end\n"
         "mob('m', { goals = { noter('t', { 'target' }), noter 'u', noter 'g', noter 'h' },"
         "  on_tick = note 'own' })");
    run("a, b = spawn 'm', spawn('m', 3)");
    step(1);
    run("a:memory().culprit = '%s'", interrupted_thoughts[_i].culprit);
    step(1);
    expect_error("oops");
    expect("table.concat(a:memory(), ' ', 6)", interrupted_thoughts[_i].calls);
    expect("table.concat(b:memory(), ' ', 6)", "t? u? g? h? t! u! g! h! own");
}

TEST(a_goal_that_is_benched_for_all_stops_at_once_wherever_it_is_listed)
{
    load("local function deep() return 1 + deep() end\n"
         "local G = mw.goal('g', { stop = function(self) if self.id == 'a' then deep() end end })\n"
         "mob('m', { goals = { G { id = 'a', duration = 3 }, G { id = 'b' } } })");
    run("a = spawn 'm'");
    step(3);
    expect("a:is_running 'b'", "true");
    step(1);
    expect_error("stack overflow");
    expect("a:is_running 'b'", "false");
}

TEST(a_thousand_mobs_that_fail_give_one_message)
{
    load("mob('m', { goals = { goal('g', { tick = function(_, mob) error(tostring(mob)) end }) } "
         "})");
    run("for i = 1, 1000 do spawn('m', i) end");
    ck_assert_int_eq(mw_world_step(world), MW_ERR_SCRIPT);
    ck_assert_int_eq(mw_world_step(world), MW_OK);
    expect_error("scene.lua:1: m #1");
}

static const char *const mob_callbacks[] = {"on_spawn", "on_tick",   "on_idle",
                                            "on_turn",  "on_signal", "before_hurt",
                                            "on_hurt",  "on_hit",    "on_death"};

TEST_EACH(an_error_in_a_mobs_callback_loses_no_hit, COUNT(mob_callbacks))
{
    load("mob('m', { %s = function() error 'oops' end })", mob_callbacks[_i]);
    mw_status status;
    evaluate("a, b = spawn 'm', spawn('m', 2); a:signal(b, 'x'); a:schedule_turn(0);"
             "world:advance_timeline(); a:attack(b, { damage = 99 })",
             &status);
    step(3);
    expect_error(text("scene.lua:1: oops*in %s on m #", mob_callbacks[_i]));
    expect("a:alive(), b:alive()", "true false");
}

TEST(an_error_in_the_scenes_tick_leaves_the_mobs_running)
{
    load("mob('m', { on_tick = say 'tick' }); function scene.tick() error 'oops' end");
    run("spawn 'm'");
    step(2);
    expect_error("scene.lua:1: oops*the scene's tick at tick 1");
    expect_printed("1:tick 2:tick");
}

TEST(a_bad_amount_from_before_hurt_is_blamed_on_that_callback)
{
    load("\nmob('m', { before_hurt = function(_, hit) hit.amount = 0 / 0 end })");
    evaluate("a = spawn 'm'; a:hurt(3)", &(mw_status){MW_OK});
    expect_error("scene.lua:2: hit.amount*nan");
    expect("a:health()", "17");
}

#define BACKTRACK "('a'):rep(40), ('a*'):rep(40) .. 'b'"

static const struct {
    const char *body, *message;
} runaways[] = {
    {"while true do end", "endless loop"},
    {"local function f() return f() end; f()", "endless loop"},
    {"while true do pcall(function() while true do end end) end", "endless loop"},
    {"local function f() while true do end end; while true do xpcall(f, f) end", "endless loop"},
    {"xpcall(error, function() while true do end end)", "endless loop"},
    {"local function f() while true do end end;"
     "local x <close> = setmetatable({}, { __close = f }); f()",
     "endless loop"},
    {"local x <close> = setmetatable({}, { __close = function() while true do end end }); error "
     "'x'",
     "endless loop"},
    {"table.sort({ 1, 2, 3 }, function() while true do end end)", "endless loop"},
    {"string.find(" BACKTRACK ")", "endless loop"},
    {"while true do pcall(string.match, " BACKTRACK ") end", "endless loop"},
    {"string.gsub(" BACKTRACK ", '')", "endless loop"},
    {"for _ in string.gmatch(" BACKTRACK ") do end", "endless loop"},
    {"repeat local done = false until done", "endless loop"},
    {"::again:: goto again", "endless loop"},
    {"for _ = 1, math.maxinteger do end", "endless loop"},
    {"for _ = 0.5, math.huge do end", "endless loop"},
    {"for _ in math.abs, 1 do end", "endless loop"},
    {"local function f(n) if n > 0 then f(n - 1); f(n - 1) end end; f(99)", "endless loop"},
    {"local t = {}; setmetatable(t, { __call = t }); t()", "endless loop"},
    {"while true do local point = { x = 1, y = 0, z = 0 } end", "endless loop"},
    {"while true do local _ = ('x'):rep(1e5) end", "endless loop"},
    {"('a'):rep(4e6):find(('a'):rep(2e6) .. 'b', 1, true)", "endless loop"},
    {"('('):rep(4e6):find '%b()'", "endless loop"},
    {"('a'):rep(1e6):find('[' .. ('b'):rep(1e6) .. 'a]*c')", "endless loop"},
    {"('a'):rep(1e6):find('%f[' .. ('b'):rep(1e6) .. ']')", "endless loop"},
    {"local s = ('1'):rep(1e6) while true do for _ = 1, s do break end end", "endless loop"},
    {"('a'):rep(1e6):gsub('', ('%0'):rep(1e6))", "endless loop"},
    {"local s = ('a'):rep(4e6); while true do utf8.len(s) end", "endless loop"},
    {"local a, b = ('a'):rep(2e6), ('a'):rep(2e6); while a == b and a <= b do end", "endless loop"},
    {"while true do table.move({}, 1, 1e7, 2) end", "endless loop"},
    {"local function f() return 1 + f() end; f()", "stack overflow"},
    {"local function f() string.gsub('a', 'a', f) end; f()", "stack overflow"},
    {"local t = setmetatable({}, { __index = function(t, k) return t[k] end }); return t.x",
     "stack overflow"},
    {"local t = {}; while true do t[#t + 1] = ('x'):rep(1e5) end", "memory"},
    {"local s = 'x'; while true do s = s .. s end", "memory"},
    {"local s = 'x'; while true do pcall(function() s = s .. s end) end", "memory"},

    {"local t = {}; for i = 1, 1e3 do t[i] = ('x'):rep(1e6) end; table.concat(t)", "memory"},
    {"string.rep('x', 1e15)", "more than"},
    {"table.insert(setmetatable({}, { __len = function() return 1e15 end }), 1, 0)",
     "endless loop"},
    {"table.remove(setmetatable({}, { __len = function() return 1e15 end }), 1)", "endless loop"},
    {"table.sort(setmetatable({}, { __len = function() return 1e15 end }))", "array too big"},
    {"local t, s = {}, ('a'):rep(3e6); for i = 1, 5e4 do t[i] = s end; table.sort(t)",
     "endless loop"},
    {"table.move({}, 1, 1e15, 2)", "endless loop"},
    {"mob:set_velocity(0 / 0, 0, 0)", "set_velocity*finite number, got nan"},
    {"mob:move_toward(0, math.huge, 0)", "move_toward*finite number, got inf"},
    {"error {}", "table"},
    {"error(42)", "42"},
    {"error(setmetatable({}, { __tostring = function() return 'no path' end }))", "no path"},
    {"error(setmetatable({}, { __tostring = function(self) error(self) end }))", "table"},
    {"error(setmetatable({}, { __tostring = function() while true do end end }))", "endless loop"},
};

TEST_EACH(a_runaway_costs_one_goal_and_gives_one_message, COUNT(runaways))
{
    bool loops = runaways[_i].message[0] == 'e';
    world_def.time_limit = loops ? 0.05 : 20;
    world_def.memory_limit = runaways[_i].message[0] == 's' ? world_def.memory_limit : 128 << 20;
    write_file("bad.lua", text("return require('mobwright').goal('bad', { tick = function(_, mob)\n"
                               "%s\nend })",
                               runaways[_i].body));
    load("mob('m', { goals = { 'bad', goal('good', {}) } })");
    run("for i = 1, 50 do spawn('m', i) end; last = world:entities()[50]");
    step(3);
    expect_error(text("bad.lua:2: *%s*goal \"bad\" on m #1*traceback", runaways[_i].message));
    expect("last:is_running 'bad', last:is_running 'good', (last:velocity())", "false true 0.0");
}

TEST(a_bomb_that_goes_off_inside_the_library_is_traced_to_its_callback)
{
    world_def.memory_limit = 64 << 20;
    load("mob('m', { goals = { goal('g', {\n"
         "  tick = function() local s = ('x'):rep(1e6); s:gsub('.', s) end }) } })");
    run("spawn 'm'; spawn('m', 3)");
    step(2);
    expect_error("scene.lua:2: *too much memory*goal \"g\" on m #1");
}

TEST(an_endless_event_handler_is_stopped_for_every_mob_at_once)
{
    world_def.time_limit = 0.05;
    load("mob('m', { on_hurt = function()\n while true do end end })");
    evaluate("for i = 1, 1000 do a = spawn('m', i); a:hurt(1) end", &(mw_status){MW_OK});
    expect_error("scene.lua:2:*endless loop*on_hurt on m #1*traceback");
    step(1);
    expect("a:health()", "19");
}

TEST(garbage_is_not_mistaken_for_a_memory_bomb)
{
    world_def.memory_limit = 32 << 20;
    world_def.time_limit = 20;
    load("mob('m', { on_tick = function() for i = 1, 500 do local _ = ('x'):rep(1e5) end "
         "print 'done' end })");
    run("spawn 'm'");
    step(2);
    expect_printed("1:done 2:done");
}

// The limit is 4 MiB, and each of these makes much garbage on the way.
TEST_EACH(a_callback_may_keep_what_the_limit_states_and_no_more, 2)
{
    world_def.memory_limit = 64 << 20;
    world_def.time_limit = 20;
    load("function scene.tick(world) local kept = {}; world:memory().kept = kept\n"
         "  for i = 1, %d do kept[i] = ('x'):rep(1 << 16) .. i end; print 'kept' end",
         _i ? 70 : 62);
    step(1);
    if (_i)
        expect_error("scene.lua:*too much memory (over 4 MiB in one call, or 64 MiB in all)");
    else
        expect_printed("1:kept");
}

static const char *work_a_while(void *user, mw_call *call)
{
    (void)user;
    (void)call;
    for (clock_t start = clock(); clock() - start < CLOCKS_PER_SEC / 100;)
        continue;
    return NULL;
}

TEST(time_in_a_hosts_function_is_not_the_scripts)
{
    world_def.time_limit = 0.05;
    ck_load(mw_world_create(&world_def, &world));
    ck_load(mw_world_register(world, "game", "work", work_a_while, NULL));
    load("function scene.tick() for _ = 1, 20 do\n"
         "  require('game').work(); for _ = 1, 1e4 do end end; print 'done' end");
    step(1);
    expect_printed("1:done");
}

static const char *work_a_little(void *user, mw_call *call)
{
    (void)call;
    ++*(int *)user;
    for (clock_t start = clock(); clock() - start < CLOCKS_PER_SEC / 10000;)
        continue;
    return NULL;
}

TEST(an_endless_loop_of_calls_to_the_host_is_charged_for_each)
{
    int calls = 0;
    world_def.time_limit = 0.05;
    ck_load(mw_world_create(&world_def, &world));
    ck_load(mw_world_register(world, "game", "ready", work_a_little, &calls));
    load("local game = require 'game'; function scene.tick() while not game.ready() do end end");
    step(1);
    expect_error("endless loop");
    if (CLOCKS_PER_SEC >= 10000) // On Windows the clock is too coarse to time the work.
        ck_assert_int_lt(calls, 4000);
}

static const struct {
    const char *body;
    int most_rounds;
} slow_steps[] = {
    {"world:is_free(-60, 0, -60, 60, 100, 60)", 100},
    {"local _ = t[twin]", 800},
    {"t[twin] = 1", 800},
    {"g(...)", 800},
};

// If their work were not counted, more rounds than that would pass before the clock is next read.
TEST_EACH(slow_steps_after_fast_ones_are_stopped_soon, COUNT(slow_steps))
{
    world_def.time_limit = 0.03;
    load("local t, twin, g = { [('x'):rep(8e6)] = 1 }, ('x'):rep(8e6), function() end\n"
         "local function spin(world, ...) local memory = world:memory(); for _ = 1, 1e4 do end\n"
         "  for i = 1, math.huge do memory.rounds = i; %s end end\n"
         "function scene.tick(world) spin(world, table.unpack({}, 1, 4e5)) end",
         slow_steps[_i].body);
    run("world:fill(-60, 0, -60, 60, 100, 60, 'water')");
    step(1);
    expect_error("endless loop");
    expect(text("(rounds or 0) < %d", slow_steps[_i].most_rounds), "true");
}

TEST(the_world_goes_on_when_a_slow_leak_reaches_the_limit)
{
    world_def.memory_limit = 16 << 20;
    load("mob('m', { goals = { goal('leak', { state = { heap = {} }, tick = function(self)\n"
         "  table.insert(self.heap, ('x'):rep(1e5)) end }),"
         "  goal('good', { tick = function() return { ('y'):rep(1000) } end }) } })");
    run("a = spawn 'm'");
    step(400);
    expect_error("scene.lua:*memory*goal \"leak\"");
    expect("a:is_running 'leak', a:is_running 'good'", "false true");
}

TEST(slow_callbacks_that_add_up_to_a_hung_tick_are_stopped)
{
    world_def.time_limit = 0.04;
    load("mob('m', { goals = { goal('slow', { tick = function() for _ = 1, 2e5 do end end }) } })");
    run("for i = 1, 20000 do spawn('m', i) end");
    step(2);
    expect_error("scene.lua:1: stopped*in one tick*goal \"slow\"");
}

TEST(a_mobs_own_action_that_loops_is_stopped_for_every_mob_at_once)
{
    world_def.time_limit = 0.05;
    load("mob('m', { actions = { spin = act.call(function() while true do end end) },"
         "  on_idle = function(mob) mob:run 'spin' end })");
    run("for i = 1, 2000 do spawn('m', i) end");
    step(3);
    expect_error("scene.lua:1:*endless loop*an action on m #1");
}
