// Tasks as they run: where they stand, the waiting calls, cancelling and faults.
#include "fixture.h"

#define CLOSER "local function closer(word) return setmetatable({}, { __close = say(word) }) end "

// Spawns `imp1`, whose goal runs this body once.
static void start(const char *body)
{
    load(
        CLOSER
        "mob('imp', { clips = { swing = 4 }, actions = { nod = act.sequence {"
        "  act.call(function(self) self.nods = 1 end), act.wait(3) },"
        "  refuse = act.condition(function() return false end),"
        "  again = function(_, mob) mob:perform 'again' end },"
        "goals = { goal('job', { cooldown = 1000, run = function(self, mob, target) %s end }) } })",
        body);
    run("imp1 = spawn 'imp'");
}

TEST(a_goal_runs_its_task_and_stops_when_that_returns)
{
    load("local Job = goal('job', { cooldown = 100 })"
         "function Job:run(mob) for i = 1, 2 do print(self.id .. i) mob:wait '0.25s' end end "
         "mob('imp', { goals = { Job } })");
    run("spawn 'imp'");
    step(20);
    expect_printed("1:+job 1:job1 6:job2 11:-job");
}

TEST(a_task_is_a_leaf_that_fails_by_returning_false)
{
    load("mob('imp', { on_action_end = function(_, ...) print(table.concat({ ... }, ',')) end,"
         "actions = { plan = act.sequence { function(_, mob) mob:wait(2) end, act.call(say 'next'),"
         "  function() return false, 'tired' end, say 'never' } } })");
    run("spawn('imp'):run 'plan'");
    step(5);
    expect_printed("3:next 3:plan,failed,tired");
}

TEST(a_scene_runs_its_task_once_and_may_direct_mobs)
{
    load("local imp = mob('imp', {}) scene.params = { pause = 3 } "
         "function scene.run(world, params) local hero = world:spawn(imp, 0.5, 0, 0.5) "
         "world:wait(params.pause) print 'go' world:memory().arrived = hero:go_to(3.5, 0, 0.5) "
         "hero:remove() print(world:wait_until(function(w) return w:tick() == 80 end)) end");
    expect("#world:entities()", "1");
    step(100);
    expect_printed("3:go 80:true");
    expect("arrived", "true");
}

static const struct {
    const char *body, *printed;
} WAITS[] = {
    {"mob:wait(0) print 'a' mob:wait(2)", "1:a 3:-job"},
    {"print(mob:wait_until(function(_, m) return m:world():tick() == 4 end))", "4:true 4:-job"},
    {"print(mob:wait_until(function() end, 2))", "3:false 3:-job"},
    {"mob:play 'swing' print(mob:clip())", "5:swing 5:-job"},
    {"print(mob:perform 'nod') print(mob:memory().nods)", "4:true 4:1 4:-job"},
    {"print(select(2, mob:perform 'refuse'))", "1:condition 1:-job"},
    {"print(mob:wait_signal('go', 3) == nil)", "4:true 4:-job"},
    {"local function deep(n) if n > 0 then return 1 + deep(n - 1) end mob:wait(1) return 0 end "
     "print(deep(300))",
     "2:300 2:-job"},
    {"print(select(2, pcall(function() mob:wait(1) error('late', 0) end)))", "2:late 2:-job"},
    {"print(select(2, xpcall(function() mob:wait(1) error('x', 0) end, string.upper)))",
     "2:X 2:-job"},
    {"print((pcall(mob.wait, mob, 2))) return mob:wait(1)", "3:true 4:-job"},
    {"for n in function(_, n) mob:wait(1) return n < 2 and n + 1 or nil end, nil, 0 do print(n) "
     "end",
     "2:1 3:2 4:-job"},
    {"local n = 0 local function bump() n = n + 1 return n > 2 end "
     "mob:wait_until(bump) bump() mob:wait(1) print(n)",
     "4:4 4:-job"},
    {"for i = 1, 20 do mob:go_to(mob:position()) end", "2:-job"},
};

TEST_EACH(each_wait_ends_when_it_should, COUNT(WAITS))
{
    start(WAITS[_i].body);
    step(10);
    expect_printed(text("1:+job %s", WAITS[_i].printed));
}

TEST(go_to_says_whether_it_arrived_and_why_not)
{
    start("local memory = mob:memory() memory.first = mob:go_to({ 4.5, 0, 0.5 }, { within = 1 }) "
          "memory.x = mob:position() memory.second, memory.why = mob:go_to(6.5, 9, 0.5)");
    step(200);
    expect("imp1:memory().first, imp1:memory().second, imp1:memory().why",
           "true false unreachable");
    expect_near("imp1:memory().x", 3.7, 0.3);
}

TEST(a_signal_wakes_only_the_task_that_waits_for_it)
{
    start("local name, value, sender = mob:wait_signal 'go' print(name .. value.n .. "
          "tostring(sender))");
    run("other = spawn 'dummy'");
    step(2);
    run("other:signal(imp1, 'stay')");
    step(2);
    run("other:signal(imp1, 'go', { n = 7 })");
    step(2);
    expect_printed("1:+job 5:go7dummy #2 5:-job");
}

TEST(a_cancelled_task_closes_its_variables_and_calls_off_its_journey)
{
    start("local a <close> = closer 'a' pcall(function() local b <close> = closer 'b' "
          "mob:go_to(30, 0, 0) end) print 'never'");
    step(3);
    run("imp1:interrupt()");
    expect_printed("1:+job 3:b 3:a 3:-job");
    expect("imp1:navigation()", "idle");
}

TEST(a_task_that_replaces_its_own_action_ends_at_its_next_wait)
{
    load(CLOSER
         "mob('imp', { actions = { last = say 'last',"
         "first = function(_, mob) local a <close> = closer 'closed' mob:perform 'inner' end,"
         "inner = act.sequence { act.wait(1), act.call(function(_, mob) mob:run 'last' end),"
         "  say 'never' } } })");
    run("spawn('imp'):run 'first'");
    step(4);
    expect_printed("2:closed 2:last");
}

TEST(one_task_may_cancel_another_whose_variables_close_at_once)
{
    load(CLOSER
         "mob('imp', { actions = {"
         "rest = function(_, mob) local a <close> = closer 'closed' mob:wait(99) end,"
         "prod = function(_, mob) mob:wait(1) mob:nearest(9):cancel() print 'prodded' end } })");
    run("spawn('imp'):run 'rest' spawn('imp', 2):run 'prod'");
    step(4);
    expect_printed("2:closed 2:prodded");
}

static const struct {
    const char *body, *error;
} FAULTS[] = {
    {"mob:wait(1)\n local function slip() return mob.nothing end slip()",
     "scene.lua:2: *in a task of goal \"job\" on imp #1 at tick 2*in 'slip'"},
    {"table.sort({ 1, 2 }, function() mob:wait(1) end)",
     "cannot call wait inside a function that C"},
    {"return setmetatable({}, { __index = function() mob:wait(1) end }).x", "inside a metamethod"},
    {"local a <close> = setmetatable({}, { __close = function() mob:wait(1) end })",
     "being closed"},
    {"mob:wait_until(function() mob:wait(1) end)", "only a task can call wait"},
    {"local function wide(...) mob:wait(1) end wide(table.unpack({}, 1, 10000))", "10000 values"},
    {"mob:play 'swung'", "no clip 'swung'*scene.lua:1:"},
    {"mob:perform 'nood'", "did you mean 'nod'"},
    {"mob:perform(function() end)", "expected the name of one of the `actions`"},
    {"mob:perform(act.wait(2))", "scene.lua:1: *one that is built in a callback never runs"},
    {"mob:perform 'again'", "8 actions performed one inside another"},
    {"mob:wait(1) while true do pcall(function() while true do end end) end", "an endless loop"},
    {"mob:wait(1) local t = {} while true do t[#t + 1] = ('x'):rep(1e6) .. #t end",
     "too much memory"},
};

TEST_EACH(a_fault_is_reported_and_benches_the_goal, COUNT(FAULTS))
{
    world_def.time_limit = _i == COUNT(FAULTS) - 2 ? 0.05 : 60;
    start(FAULTS[_i].body);
    step(3);
    expect_error(FAULTS[_i].error);
    mw_inspection facts;
    ck_load(mw_entity_inspect(world, view_of(1).entity, &facts));
    ck_assert_int_eq(facts.goals[0].reason, MW_REASON_BENCHED);
}

TEST(returning_an_action_is_an_error)
{
    load("local nap = act.wait(2)\n function scene.run(world) world:wait(1) return nap end");
    step(2);
    expect_error("scene.lua:2: an action that a task returns never runs");
}

TEST(an_error_closes_variables_once)
{
    start("local a <close> = closer 'closed' mob:wait(1) error 'oops'");
    step(3);
    expect_error("oops");
    expect_printed("1:+job 2:closed 2:-job");
}

TEST(waiting_outside_a_task_is_an_error)
{
    load("%s", "");
    expect_refusal("spawn('dummy'):go_to(1, 0, 1)", "only a task can call go_to");
    expect_refusal("world:wait(1)", "only a task can call wait");
}
