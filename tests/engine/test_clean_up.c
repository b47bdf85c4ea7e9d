// Guards, the ways in which an action ends, and what scripts hear of it.
#include "fixture.h"

// `watch(action)` prints how the action ends, and `go` tests the global of that name.
#define HELPERS                                                                              \
    "local no, seq, wait = act.condition(function() end), act.sequence, act.wait "           \
    "local function go(_, mob) return mob:world():memory().go end "                          \
    "local function tell(_, _, _, outcome, why) print(outcome .. '/' .. tostring(why)) end " \
    "local function watch(action) return act.finally(action, tell) end "

#define WITH_GOAL                                                                          \
    HELPERS "mob('m', { goals = { goal('g', { flags = { 'move' }, priority = 1,"           \
            "  cooldown = 1000, needs_target = true, can_continue = go, run = %s }) } }) " \
            "goal('rival', { flags = { 'move' } })"

#define WITH_OWN HELPERS "mob('m', { actions = { x = %s, y = wait(50) }, %s })"

static void begin_goal(const char *tree)
{
    load(WITH_GOAL, tree);
    run("go, a, b = true, spawn 'm', spawn('dummy', 5); a:set_target(b)");
    step(1);
}

static void begin_own(const char *tree, const char *fields)
{
    load(WITH_OWN, tree, fields);
    run("go, a = true, spawn 'm'; a:run 'x'");
    step(1);
}

// What has been printed, without the ticks.
static void expect_words(const char *wanted)
{
    char words[256] = "";
    size_t length = 0;
    for (const char *at = take_printed(); *at && length + 1 < sizeof words; at++)
        if (*at != ':' && (*at < '0' || *at > '9'))
            words[length++] = *at;
    ck_assert_str_eq(words, wanted);
}

static const struct {
    const char *tree, *told;
} endings[] = {
    {"watch(wait(2))", "succeeded/nil"},
    {"watch(seq { wait(2), no })", "failed/condition"},
    {"watch(act.invert(wait(2)))", "failed/invert"},
    {"watch(act.wait_until(function() end, 2))", "failed/timeout"},
    {"watch(act.navigate { 0, 30, 0 })", "failed/unreachable"},
    {"watch(act.navigate(function() end))", "failed/target_gone"},
    {"act.race { watch(wait(9)), wait(2) }", "cancelled/race"},
    {"act.race { watch(wait(9)), wait(0) }", "cancelled/race"},
    {"act.race { wait(0), watch(wait(9)), watch(no) }", NULL},
    {"watch(act.parallel { watch(wait(9)), no })", "cancelled/parallel failed/condition"},
    {"act.loop(watch(wait(1)), 2)", "succeeded/nil succeeded/nil"},
};

TEST_EACH(finally_hears_once_how_its_action_ended, COUNT(endings))
{
    begin_goal(endings[_i].tree);
    step(200);
    expect_words(endings[_i].told ? text("+g %s -g", endings[_i].told) : "+g -g");
}

TEST(a_guard_cancels_its_action_in_the_tick_that_its_test_fails)
{
    begin_own("watch(act.guard(go, watch(wait(50))))", "");
    step(4);
    move_house();
    run("go = false");
    step(1);
    expect_printed("6:cancelled/guard 6:failed/guard");
}

static const struct {
    const char *cause, *told;
} stops[] = {
    {"a:interrupt 'g'", "cancelled/interrupted -g"},
    {"a:remove_goal 'g'", "cancelled/interrupted -g"},
    {"a:add_goal(rival)", "cancelled/displaced -g +rival"},
    {"go = false", "cancelled/stopped -g"},
    {"b:remove()", "cancelled/no_target -g"},
    {"a:set_health(0)", "cancelled/death -g"},
    {"a:remove()", "cancelled/removed -g"},
};

TEST_EACH(a_goal_cleans_up_before_it_stops, COUNT(stops))
{
    begin_goal("watch(wait(50))");
    move_house();
    run("%s", stops[_i].cause);
    step(8);
    expect_words(text("+g %s", stops[_i].told));
}

#define HOOK "on_action_end = function(_, name, outcome, why) print(name, outcome, why) end"

static const struct {
    const char *cause, *why;
} cancels[] = {
    {"a:cancel()", "cancel"},
    {"a:run 'y'", "replaced"},
    {"a:set_health(0)", "death"},
    {"a:remove()", "removed"},
};

TEST_EACH(a_mobs_own_action_cleans_up_and_then_the_mob_hears, COUNT(cancels))
{
    begin_own("watch(wait(50))", HOOK);
    run("%s", cancels[_i].cause);
    step(1);
    expect_words(text("cancelled/%s x cancelled %s", cancels[_i].why, cancels[_i].why));
}

TEST(a_removed_corpse_cleans_up)
{
    begin_own("watch(wait(50))", "on_death = function(mob) mob:run 'x' end");
    run("a:set_health(0)");
    step(3);
    run("a:remove()");
    step(1);
    expect_words("cancelled/death cancelled/removed");
}

TEST(the_innermost_cleans_up_first_and_before_cancel_returns)
{
    begin_own("act.finally(act.finally(wait(9), say 'inner'), say 'outer')", "");
    run("a:cancel(); print 'after'");
    expect_words("inner outer after");
}

TEST(an_action_that_replaces_itself_cleans_up)
{
    begin_own("watch(seq { act.call(function(_, mob) mob:run 'y' end), wait(9) })", HOOK);
    expect_words("cancelled/replaced x cancelled replaced");
    expect("a:action()", "y");
}

TEST(on_action_end_may_choose_the_next_unless_one_has_been_chosen)
{
    begin_own("wait(2)", "on_action_end = function(mob) mob:run 'y' end");
    run("a:run 'x'");
    expect("a:action()", "x");
    step(3);
    expect("a:action()", "y");
}

TEST(an_error_is_cleaned_up_after_in_every_branch)
{
    begin_goal("act.parallel { watch(wait(9)), watch(act.call(function() error 'oops' end)) }");
    expect_error("oops");
    expect_words("+g cancelled/error cancelled/error -g");
}

TEST(an_error_in_clean_up_spares_other_clean_up_and_the_script_that_cancels)
{
    begin_own("watch(act.finally(wait(9), function() error 'oops' end))", "");
    mw_status status;
    evaluate("a:cancel(); print 'after'", &status);
    expect_error("oops*in an action's clean-up on m #1");
    expect_words("cancelled/cancel after");
}

TEST(endless_clean_up_is_not_tried_on_other_mobs)
{
    world_def.time_limit = 0.05;
    begin_own("act.finally(wait(9), function() print 'once'; while true do end end)",
              "on_hurt = function(mob) mob:cancel() end");
    run("b = spawn('m', 4); b:run 'x'");
    step(1);
    mw_status status;
    evaluate("a:hurt(1); b:hurt(1)", &status);
    ck_assert_int_gt(take_errors(), 0);
    step(2);
    expect_words("once");
}

TEST(an_edit_that_changes_a_trees_shape_has_the_old_code_clean_up)
{
    begin_own("watch(wait(50))", "");
    reload(WITH_OWN, "watch(wait(60))", "");
    expect_words("");
    reload(WITH_OWN, "act.finally(seq { wait(1) }, say 'new')", "");
    step(3);
    expect_words("cancelled/reload new");
}

TEST(random_follows_its_weights)
{
    begin_own("act.loop(act.random({ act.call(function(memory) memory.n = (memory.n or 0) + 1 end),"
              "  wait(0) }, { 1, 3 }), 4000)",
              "");
    expect_near("a:memory().n", 1000, 100);
    expect_refusal("act.random {}", "nothing to choose from");
    expect_refusal("act.random({ function() end }, { 1, 2 })", "expected 1 weights");
    expect_refusal("act.random({ function() end }, { 0 })", "at least one weight");
    expect_refusal("act.guard(1, print)", "test");
}

TEST(an_immune_mob_takes_no_hits_for_its_time_and_stays_a_target)
{
    load("mob('m', { on_tick = function(mob) mob:hurt(1) end, on_hurt = say 'ouch' })");
    run("a, b = spawn 'm', spawn('dummy', 3); b:set_target(a); a:set_immune(4)");
    step(3);
    move_house();
    expect("a:immune(), b:target() == a, b:nearest(9, { vulnerable = true }) == a",
           "true true true");
    step(1);
    expect_printed("4:ouch");
    run("a:set_immune(99); a:set_immune(0)");
    expect("a:immune()", "false");
}
