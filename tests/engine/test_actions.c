// Trees of actions, run by a goal or by the mob itself.
#include "fixture.h"

// `p 'x'` is an action that prints x, `no` one that fails, and `go` tests the global of that name.
#define HELPERS                                                                    \
    "local function p(word) return act.call(say(word)) end "                       \
    "local no, seq, wait = act.condition(function() end), act.sequence, act.wait " \
    "local function go(_, mob) return mob:world():memory().go end "

static void write_actor(const char *tree)
{
    write_scene(text(HELPERS "mob('actor', { clips = { raise = 4 },"
                             "  goals = { goal('g', { cooldown = 1000, run = %s }) } })",
                     tree));
}

static void actor(const char *tree)
{
    write_actor(tree);
    ck_load(try_scene("scene"));
    run("a = spawn 'actor'");
}

static const struct {
    const char *tree, *printed;
} timings[] = {
    {"seq { p 'a', wait(0), p 'b' }", "1:a 1:b 1:-g"},
    {"seq { wait(3), p 'a', wait '0.11s', p 'b' }", "4:a 7:b 7:-g"},
    {"wait(function(_, mob) return mob:id() + 1 end)", "3:-g"},
    {"seq { p 'a', no, p 'b' }", "1:a 1:-g"},
    {"seq {}", "1:-g"},
    {"act.fallback { no, seq { wait(2), no }, p 'a', p 'b' }", "3:a 3:-g"},
    {"seq { act.fallback { no, no }, p 'a' }", "1:-g"},
    {"seq { act.parallel { seq { wait(4), p 'a' }, seq { wait(2), p 'b' } }, p 'c' }",
     "3:b 5:a 5:c 5:-g"},
    {"seq { act.parallel { seq { wait(4), p 'a' }, seq { wait(2), no } }, p 'c' }", "3:-g"},
    {"seq { act.race { seq { wait(4), p 'a' }, wait(2) }, wait(4), p 'b' }", "7:b 7:-g"},
    {"act.loop(seq { p 'a', wait(2) }, 3)", "1:a 3:a 5:a 7:-g"},
    {"act.loop(p 'a', 2)", "1:a 1:a 1:-g"},
    {"act.loop(p 'a', 0)", "1:-g"},
    {"act.loop(seq { p 'a', no })", "1:a 1:-g"},
    {"act.race { wait(3), act.loop(p 'a') }", "1:a 2:a 3:a 4:-g"},
    {"act.loop(act.race { wait(2), seq { p 'a', wait(3), p 'b' } }, 2)", "1:a 3:a 5:-g"},
    {"act.loop(act.parallel { p 'a', wait(2) }, 2)", "1:a 3:a 5:-g"},
    {"act.fallback { act.wait_until(go, 3), p 'late' }", "4:late 4:-g"},
    {"seq { act.invert(seq { wait(2), no }), p 'a', act.invert(p 'b'), p 'c' }", "3:a 3:b 3:-g"},
    {"seq { act.optional(seq { wait(2), no }), act.optional(p 'a'), p 'b' }", "3:a 3:b 3:-g"},
    {"act.race { wait(3), act.each_tick(say 'a') }", "1:a 2:a 3:a 4:-g"},
    {"act.fallback { act.guard(go, p 'a'), p 'b' }", "1:b 1:-g"},
    {"act.loop(act.random({ p 'a', seq { wait(1), p 'b' }, p 'c' }, { 0, 1, 0 }), 2)",
     "2:b 3:b 3:-g"},
    {"seq { act.animate 'raise', p 'a' }", "5:a 5:-g"},
    {"seq { act.animate('raise', true), p 'a' }", "1:a 1:-g"},
    {"seq { act.move(2, 1, 0, 0), act.fade(2, 0), act.rotate(2, 90), act.blink(2, 1) }", "9:-g"},
};

TEST_EACH(each_action_takes_its_time, COUNT(timings))
{
    actor(timings[_i].tree);
    step(12);
    expect_printed(text("1:+g %s", timings[_i].printed));
}

TEST(wait_until_goes_on_in_the_tick_that_its_test_passes)
{
    actor("seq { act.wait_until(go), p 'a' }");
    step(6);
    run("go = true");
    step(1);
    expect_printed("1:+g 7:a 7:-g");
}

TEST(a_move_covers_its_distance_evenly_and_stops_at_a_wall)
{
    actor("seq { act.move(4, 2, 0, 0), act.move(4, function() return 0, 0, 9 end) }");
    run("world:fill(-9, 0, 3, 9, 3, 3, 'stone')");
    step(1);
    expect("a:position()", "1.0 0.0 0.5");
    step(9);
    expect("a:position()", "2.5 0.0 2.7");
}

TEST(tweens_pass_through_their_values_together)
{
    actor("act.parallel { act.fade(4, 1, 0), act.rotate(4, 360) }");
    step(2);
    expect("a:opacity(), a:rotation()", "0.25 90.0");
    step(3);
    expect("a:opacity(), a:rotation()", "1.0 0.0");
}

TEST(a_blink_hides_a_mob_so_many_times_and_leaves_it_shown)
{
    actor("act.blink(12, 3)");
    char seen[15] = "";
    for (int tick = 0; tick < 14; tick++) {
        step(1);
        seen[tick] = view_of(1).opacity > 0 ? '#' : '.';
    }
    ck_assert_str_eq(seen, "..##..##..####");
}

TEST(stopping_a_goal_cancels_its_action_and_leaves_nothing_half_done)
{
    actor(
        "seq { act.parallel { act.blink(8, 1), act.rotate(8, 360), act.animate 'raise' }, p 'a' }");
    step(2);
    expect("a:opacity(), a:clip(), a:is_acting()", "0.0 raise true");
    run("a:interrupt()");
    expect("a:opacity(), a:rotation(), a:clip(), a:is_acting()", "1.0 0.0 nil false");
    step(10);
    expect_printed("1:+g 2:-g");
}

TEST(a_waiting_mob_makes_no_lua_call)
{
    actor("seq { act.animate 'raise', act.move(5, 1, 0, 0), wait(100), p 'a' }");
    step(1);
    uint64_t calls = mw_world_stats(world).script_calls;
    step(100);
    ck_assert_uint_eq(mw_world_stats(world).script_calls, calls);
}

TEST(a_huge_loop_of_instant_actions_is_spread_over_ticks)
{
    actor("act.loop(act.loop(wait(0), 1e12), 1e12)");
    step(3);
    expect("a:is_acting()", "true");
}

TEST(a_reload_keeps_an_actions_place_and_runs_the_new_functions)
{
    actor("seq { p 'a', wait(5), p 'old' }");
    step(3);
    write_actor("seq { p 'b', wait(5), p 'new' }");
    ck_load(mw_world_reload(world));
    step(5);
    expect_printed("1:+g 1:a 6:new 6:-g");
}

TEST(a_reload_that_changes_an_actions_shape_stops_its_goal)
{
    actor("seq { wait(5), p 'old' }");
    step(3);
    write_actor("seq { p 'new', p 'new', wait(5) }");
    ck_load(mw_world_reload(world));
    step(5);
    expect_printed("1:+g 3:-g");
}

static const struct {
    const char *tree, *message;
} faults[] = {
    {"act.call(function() error 'oops' end)", "scene.lua:1: oops*goal \"g\" on actor #1"},
    {"wait(function() return 'soon' end)", "scene.lua:1: expected*ticks"},
    {"act.move(1, function() return 0 / 0, 0, 0 end)", "scene.lua:1: expected*finite"},
    {"act.animate 'rise'", "mob \"actor\": no clip 'rise'*did you mean 'raise'"},
};

TEST_EACH(an_action_that_fails_stops_its_goal, COUNT(faults))
{
    actor(text("seq { %s, p 'after' }", faults[_i].tree));
    step(3);
    expect_error(faults[_i].message);
    expect_printed("1:+g 1:-g");
}

static const struct {
    const char *source, *message;
} ignored[] = {
    {"act.sequence(act.wait(1), act.wait(2))", "expected a list in braces, got an action"},
    {"act.guard(print, act.wait(1), act.wait(2))", "argument #3; put actions in a sequence"},
    {"act.call(print, 'hello')", "action call: it has no use for argument #2"},
    {"act.move(1, 0, 0, 0, true)", "argument #5"},
    {"act.navigate(1, 0)", "action navigate: z: expected a number"},
    {"mob('m', { goals = goal('g', {}) { priority = 1 } })", "goals: *braces, got a listing"},
};

TEST_EACH(a_definition_refuses_what_it_would_ignore, COUNT(ignored))
{
    write_scene(ignored[_i].source);
    ck_assert_int_ne(try_scene("scene"), MW_OK);
    expect_error(ignored[_i].message);
}

TEST(an_action_whose_goal_loses_its_target_calls_nothing_more)
{
    load(HELPERS "mob('actor', { goals = { goal('g', { needs_target = true, run = seq {"
                 "  act.call(function(_, mob) mob:set_target(nil) end), p 'after' } }) } })");
    run("a, b = spawn 'actor', spawn('dummy', 3); a:set_target(b)");
    step(1);
    run("a:set_target(b)");
    step(1);
    expect_printed("1:+g 1:-g 2:+g 2:-g");
}

static void machine(const char *fields)
{
    load(HELPERS
         "mob('machine', { actions = { slow = seq { p 'slow', wait(3), p 'done' },"
         "  quick = p 'quick', fade = act.fade(30, 0),"
         "  hand_over = seq { act.call(function(_, mob) mob:run 'quick' end), p 'never' } },"
         "  %s })",
         fields);
    run("a = spawn 'machine'");
}

TEST(on_idle_runs_only_when_no_action_does)
{
    machine("on_idle = function(mob) mob:run 'slow' end");
    step(5);
    expect_printed("1:slow 4:done 4:slow");
}

TEST(running_an_action_cancels_the_one_before)
{
    machine("");
    run("a:run 'slow'");
    step(1);
    expect("a:action()", "slow");
    run("a:run 'hand_over'");
    step(5);
    expect_printed("1:slow 2:quick");
    expect("a:action()", "nil");
    expect_refusal("a:run 'slwo'", "did you mean 'slow'");
}

TEST(death_cancels_an_action_and_a_corpse_stays_to_finish_a_new_one)
{
    machine("on_death = function(mob) mob:run 'fade' end");
    run("a:run 'slow'; a:hurt(99)");
    step(30);
    expect("a:exists()", "true");
    step(1);
    expect("a:exists()", "false");
    expect_printed("");
}
