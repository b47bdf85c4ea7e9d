// Choosing goals, their gates, and edits to a mob's list.
#include <string.h>

#include "fixture.h"

// `when 'x'` is a test that passes while the global x is set. Mob `a` chooses in every tick.
static void thinker(const char *goals)
{
    load("scene.rules = mw.rules('rules.voxel', { think_interval = 1 })\n"
         "local function when(key) return function(_, mob) return mob:world():memory()[key] end "
         "end\n"
         "mob('thinker', { goals = { %s } })",
         goals);
    run("a = spawn 'thinker'");
}

#define STROLL_AND_GLANCE                                   \
    "goal('stroll', { flags = { 'move' }, priority = 7 })," \
    "goal('glance', { flags = { 'look' }, priority = 8 })," \
    "goal('attack', { flags = { 'move', 'look' }, priority = 4, can_start = when 'angry' }),"

TEST(goals_with_different_flags_run_together_until_one_needs_both)
{
    thinker(STROLL_AND_GLANCE);
    step(1);
    run("angry = true");
    step(1);
    run("angry = false");
    step(1);
    expect_printed(
        "1:+stroll 1:+glance 2:-stroll 2:-glance 2:+attack 3:-attack 3:+stroll 3:+glance");
}

TEST(a_goal_that_cannot_have_all_its_flags_displaces_nothing)
{
    thinker(STROLL_AND_GLANCE "goal('stare', { flags = { 'look' }, priority = 1 })");
    step(1);
    run("angry = true");
    step(3);
    expect_printed("1:+stare 1:+stroll");
}

TEST(ties_never_displace_and_the_first_listed_wins_among_the_idle)
{
    thinker("goal('late', { flags = { 'voice' }, can_start = when 'go' }),"
            "goal('first', { flags = { 'voice' } }), goal('second', { flags = { 'voice' } })");
    step(1);
    run("go = true");
    step(3);
    expect_printed("1:+first");
}

TEST(a_blocked_goal_is_not_even_asked)
{
    thinker("goal('a1', { flags = { 'move' } }),"
            "goal('a2', { flags = { 'move' }, priority = 1, can_start = say 'asked' })");
    step(3);
    expect_printed("1:+a1");
}

TEST(only_an_interrupt_breaks_into_an_uninterruptible_goal)
{
    thinker("goal('cast', { flags = { 'move' }, priority = 5, interruptible = false }),"
            "goal('flee', { flags = { 'move' }, priority = 1, can_start = when 'go' })");
    step(1);
    run("go = true");
    step(3);
    run("a:interrupt(cast)");
    step(1);
    expect_printed("1:+cast 4:-cast 5:+flee");
}

TEST(a_callback_is_told_the_distance_and_sight_of_its_target_if_it_has_one)
{
    thinker("goal('watch', { tick = function(_, _, target, distance, in_sight)"
            "  print(target, distance, in_sight) end })");
    step(1);
    run("a:set_target(spawn('dummy', 3))");
    step(1);
    run("world:fill(1, 0, -1, 1, 3, 1, 'stone')");
    step(1);
    expect_printed("1:+watch 1:nil nil nil 2:dummy #2 2.5 true 3:dummy #2 2.5 false");
}

TEST(a_callback_that_passes_its_arguments_on_is_told_everything)
{
    thinker("goal('watch', { tick = function(_, _, ...) print(...) end })");
    run("a:set_target(spawn('dummy', 3))");
    step(1);
    expect_printed("1:+watch 1:dummy #2 2.5 true");
}

TEST(can_start_is_told_as_much_when_it_stands_in_for_can_continue)
{
    thinker("goal('near', { needs_target = true,"
            "  can_start = function(_, _, _, distance) return distance < 4 end })");
    run("b = spawn('dummy', 3); a:set_target(b)");
    step(2);
    run("b:teleport(5, 0, 0)");
    step(1);
    expect_printed("1:+near 3:-near");
}

TEST(a_target_goal_is_chosen_first_and_a_goal_ticks_on_the_tick_it_starts)
{
    thinker("goal('fight', { needs_target = true, tick = say 'tick' }),"
            "goal('pick', { flags = { 'target' }, priority = 9,"
            "  start = function(_, mob) mob:set_target(mob:nearest(9)) end })");
    run("spawn('dummy', 3)");
    step(1);
    expect_printed("1:+pick 1:+fight 1:tick");
}

TEST(goals_are_chosen_on_the_first_tick_and_then_every_think_interval)
{
    load("mob('m', { goals = { goal('g', { can_start = say 'ask' }) } })");
    run("spawn 'm'");
    step(6);
    expect_printed("1:ask 2:ask 4:ask 6:ask");
}

TEST(needs_target_stops_a_goal_before_it_can_see_a_dead_one)
{
    load("mob('m', { goals = { goal('g', { needs_target = true,"
         "  tick = function(_, mob) mob:target():hurt(99) end }) } })");
    run("spawn('m'):set_target(spawn('dummy', 3))");
    step(4);
    expect_printed("1:+g 2:-g");
}

TEST(duration_cooldown_and_tick_every_count_ticks)
{
    thinker("goal('g', { duration = 5, cooldown = '0.11s', tick_every = 2, tick = say 't' })");
    step(9);
    expect_printed("1:+g 1:t 3:t 5:t 6:-g 9:+g 9:t");
}

TEST(chance_is_drawn_once_a_pass_without_calling_lua)
{
    thinker("goal('g', { chance = 0.1, can_start = function() end })");
    step(2);
    uint64_t calls = mw_world_stats(world).script_calls;
    step(4000);
    ck_assert_double_eq_tol((double)(mw_world_stats(world).script_calls - calls), 400, 60);
}

TEST(each_mob_has_its_own_state_which_outlives_a_stop)
{
    thinker(
        "goal('g', { duration = 1, options = { by = 1, from = 10 }, state = { box = { n = 0 } },"
        "  tick = function(self) self.box.n = self.box.n + self.by;"
        "    print(self.from + self.box.n) end }) { by = 2 }");
    step(2);
    run("spawn('thinker', 3)");
    step(1);
    expect_printed("1:+g 1:12 2:-g 3:+g 3:14 3:+g 3:12");
}

static const struct {
    const char *cause, *printed;
} endings[] = {
    {"halt = true", "2:-walk 2:+rest"},
    {"urgent = true", "2:-walk 2:+urgent"},
    {"a:remove_goal(walk)", "1:-walk 2:+rest"},
    {"a:hurt(99)", "1:-walk"},
    {"a:remove()", "1:-walk"},
};

TEST_EACH(however_a_goal_ends_it_stops_once_and_its_order_to_move_ends, COUNT(endings))
{
    thinker("goal('urgent', { flags = { 'move' }, can_start = when 'urgent' }),"
            "goal('walk', { flags = { 'move' }, priority = 1,"
            "  can_start = function(_, mob)"
            "    return mob:world():memory().halt ~= true end,"
            "  can_continue = function(self, mob) mob:move_toward(9, 0, 0); return "
            "self:can_start(mob) end,"
            "  stop = function(self, mob) mob:move_toward(9, 0, 0) end }),"
            "goal('rest', { flags = { 'move' }, priority = 2 })");
    step(1);
    expect_printed("1:+walk");
    run("%s", endings[_i].cause);
    step(1);
    mw_entity_view view = {0};
    mw_world_entities(world, &view, 1);
    ck_assert(!view.walking);
    step(3);
    expect_printed(endings[_i].printed);
}

TEST(a_goal_stopped_from_outside_does_not_tick_until_it_starts_again)
{
    thinker("goal('g', { flags = { 'move' }, cooldown = 2, state = { box = false },"
            "  start = function(self) self.box = { 'tick' } end,"
            "  stop = function(self) self.box = false end,"
            "  tick = function(self) print(self.box[1]) end }),"
            "goal('next', { flags = { 'move' }, priority = 1 })");
    step(1);
    run("a:interrupt 'g'");
    expect("a:is_running(g)", "false");
    step(2);
    expect_printed("1:+g 1:tick 1:-g 2:+next 3:-next 3:+g 3:tick");
}

static const char *const callbacks[] = {"can_start", "start", "tick", "can_continue", "stop"};

// In each callback in turn, a goal removes itself and the next, and adds a third.
TEST_EACH(edits_to_the_list_wait_until_every_goal_has_ticked, COUNT(callbacks))
{
    thinker(text("goal('editor', { duration = 2, cooldown = 9, %s = function(self, mob)"
                 "  print 'edit'; mob:remove_goal(self); mob:remove_goal 'other';"
                 "  mob:add_goal 'extra'; return true end }),"
                 "goal('other', { tick = say 'other' }), goal('last', { tick = say 'last' })",
                 callbacks[_i]));
    write_file("extra.lua", "return require('kit').goal('extra', {})");
    const char *printed = "";
    for (int tick = 0; tick < 3 && !strstr(printed, "edit "); tick++) {
        step(1);
        printed = take_printed();
    }
    long long now = mw_world_tick(world);
    ck_assert_msg(strstr(printed, text("%lld:other %lld:last %lld:-", now, now, now)), "%s",
                  printed);
    step(1);
    expect_printed(text("%lld:+extra %lld:last", now + 1, now + 1));
    expect("a:has_goal 'editor', a:has_goal 'other'", "false false");
}

TEST(adding_a_goal_with_the_same_id_replaces_it)
{
    thinker(
        "goal('g', { options = { word = 'old' }, tick = function(self) print(self.word) end })");
    step(1);
    run("a:add_goal(g { word = 'new' }); a:add_goal(g { id = 'twin' })");
    step(1);
    expect_printed("1:+g 1:old 1:-g 2:+g 2:+g 2:new 2:old");
}

TEST(a_mob_may_have_64_goals_and_no_more)
{
    thinker("goal('g', {})");
    run("for i = 2, 64 do a:add_goal(g { id = 'g' .. i }) end");
    step(1);
    ck_assert_uint_eq(mw_entity_running_goals(world, view_of(1).entity, NULL, 0), 64);
    evaluate("a:add_goal(g { id = 'more' })", &(mw_status){MW_OK});
    expect_error("add_goal*64 goals");
}

TEST(a_change_of_phase_swaps_the_goals_that_may_run)
{
    thinker("goal('calm', { phase = 'one' }), goal('wild', { phase = { 'two', 'three' } }),"
            "goal('always', {})");
    step(1);
    run("a:set_phase 'one'");
    step(1);
    run("a:set_phase 'three'");
    step(1);
    expect_printed("1:+always 2:+calm 3:-calm 3:+wild");
    expect("a:phase()", "three");
}

TEST(a_marker_lasts_while_the_goal_that_drew_it_runs)
{
    thinker("goal('slam', { duration = 3, cooldown = 9,"
            "  start = function(_, mob) mob:mark(1, 0, 2, 4, '1s') end })");
    step(3);
    mw_marker_view marker;
    ck_assert_uint_eq(mw_world_markers(world, &marker, 1), 1);
    ck_assert(marker.radius == 4 && marker.start_tick == 1 && marker.end_tick == 21);
    expect_refusal("a:mark(0, 0, 0, 1, 1)", "only a running goal");
    step(1);
    ck_assert_uint_eq(mw_world_markers(world, NULL, 0), 0);
}

TEST(the_world_stands_still_while_goals_run)
{
    thinker(
        "goal('g', { start = function(_, mob)"
        "  local world = mob:world(); local new = world:spawn(require('kit').scope(world).dummy, "
        "2, 0, 0);"
        "  mob:hurt(5); mob:teleport(5, 0, 0); world:set_block(9, 0, 0, 'dirt');"
        "  print(mob:health(), mob:position(), world:block(9, 0, 0), mob:nearest(9), new:alive())"
        " end })");
    step(1);
    expect_printed("1:+g 1:20 0.5 air nil true");
    expect("a:health(), a:position(), world:block(9, 0, 0), a:nearest(9)", "15 5.0 dirt dummy #2");
}

TEST(a_goal_with_no_priority_yields_to_those_that_have_one)
{
    load("mob('m', { goals = { mw.goal('idle', { flags = { 'move' } }),"
         "  goal('busy', { flags = { 'move' }, priority = 9 }) } })");
    run("m1 = spawn 'm'");
    step(3);
    expect("m1:is_running 'idle', m1:is_running 'busy'", "false true");
}

#define HOLDER(flag, fields) "goal('holder', { flags = { '" flag "' }, priority = 1, " fields " }),"
#define MEDDLER(order) "goal('meddler', { priority = 2, tick = function(_, mob) " order " end }),"

static const char *const meddling[] = {
    "mob:move_toward(-20, 0, 0.5)",
    "mob:navigate_to(-20, 0, 0.5)",
    "mob:walk(-1, 0, true)",
    "mob:strafe(-1, 1)",
    "mob:steer { pursue = { -20, 0, 0.5 } }",
    "mob:halt()",
    "mob:set_facing(-1, 0)",
};

TEST_EACH(the_holder_of_move_wins_over_a_goal_that_lacks_it, COUNT(meddling))
{
    thinker(text(HOLDER("move", "start = function(_, mob) mob:navigate_to(9.5, 0, 0.5) end")
                     MEDDLER("%s"),
                 meddling[_i]));
    step(150);
    expect("a:navigation()", "arrived");
    expect_near("a:position()", 9.5, 1);
}

TEST(the_holder_of_move_wins_over_a_tween)
{
    thinker(HOLDER("move", "") "goal('meddler', { priority = 2, run = act.move(5, -9, 0, 0) })");
    step(10);
    expect_near("a:position()", 0.5, 1e-9);
}

#define STEERING_HOLDER \
    HOLDER("move", "start = function(_, mob) mob:steer { pursue = { 9.5, 0, 0.5 } } end")

TEST_EACH(a_holder_that_steers_wins_too, COUNT(meddling))
{
    thinker(text(STEERING_HOLDER MEDDLER("%s"), meddling[_i]));
    step(150);
    expect_near("a:position()", 9.5, 1);
}

// Each lasts until it is replaced.
static const char *const lasting_orders[] = {"mob:navigate_to(-30, 0, 0.5)",
                                             "mob:steer { pursue = { -30, 0, 0.5 } }"};

TEST_EACH(a_new_holder_of_move_ends_the_order_that_it_finds, 2 * COUNT(lasting_orders))
{
    const char *walker = text("goal('walker', { priority = 2, flags = { %s },"
                              " start = function(_, mob) %s end })",
                              _i % 2 ? "'move'" : "", lasting_orders[_i / 2]);
    thinker(text(HOLDER("move", "can_start = when 'sit'") "%s", walker));
    step(20);
    ck_assert_double_lt(number("a:velocity()"), -0.05);
    run("sit = true");
    step(20);
    expect_near("a:velocity()", 0, 1e-3);
    expect("a:navigation(), a:flockmates()", "idle nil");
}

TEST_EACH(steering_goes_on_after_a_rival_gives_an_order_and_does_not_start, COUNT(lasting_orders))
{
    const char *rival =
        text("goal('rival', { flags = { 'move' }, priority = 0,"
             "  can_start = function(_, mob) if mob:flockmates() then %s end end })",
             lasting_orders[_i]);
    thinker(text(STEERING_HOLDER "%s", rival));
    step(150);
    expect_near("a:position()", 9.5, 1);
}

TEST(a_goal_that_lacks_move_is_obeyed_only_while_none_holds_it)
{
    thinker(HOLDER("move", "can_start = when 'sit'")
                MEDDLER("mob:memory().why = select(2, mob:navigate_to(-30, 0, 0.5))"));
    step(20);
    ck_assert_double_lt(number("a:position()"), 0);
    run("sit = true");
    step(20);
    expect_near("a:velocity()", 0, 1e-3);
    expect("a:memory().why", "held");
    const char *report;
    ck_assert_int_eq(mw_entity_explain(world, view_of(1).entity, &report), MW_OK);
    ck_assert_ptr_nonnull(strstr(report, "its orders to move are ignored, as holder holds move"));
}

TEST_EACH(the_holder_of_look_wins_over_a_goal_that_lacks_it, 2)
{
    thinker(text(HOLDER("look", "tick = function(_, mob) mob:look_at(20, 1.5, 0.5) end")
                     MEDDLER("mob:%s(-20, 1.5, 0.5)"),
                 _i ? "face" : "look_at"));
    run("b = spawn('dummy', 0.5, 0, 9.5); b:face(20, 1.5, 9.5)");
    step(40);
    expect_near("a:head()", number("b:yaw()"), 1);
}

TEST_EACH(a_journey_goes_on_after_a_rival_gives_an_order_and_does_not_start, COUNT(lasting_orders))
{
    thinker(text(
        HOLDER("move", "cooldown = 999, run = %s") "%s",
        "act.sequence { act.navigate { 9.5, 0, 0.5 }, act.call(say 'there') }",
        text("goal('rival', { flags = { 'move' }, priority = 0,"
             "  can_start = function(_, mob) if mob:navigation() == 'moving' then %s end end })",
             lasting_orders[_i])));
    step(150);
    ck_assert_ptr_nonnull(strstr(take_printed(), "there"));
}
