// The timeline, and signals.
#include "fixture.h"

// Each fighter prints "id@time" and waits for its speed.
static void fighters(void)
{
    load("mob('fighter', { on_turn = function(mob, now)"
         "  print(mob:id() .. '@' .. now);"
         "  if mob:target() then mob:target():hurt(99) end;"
         "  return mob:memory().delay end })");
    run("a, b = spawn 'fighter', spawn('fighter', 3)");
}

TEST(turns_come_in_order_of_time_and_ties_go_to_the_first_queued)
{
    fighters();
    run("a:memory().delay, b:memory().delay = 20, 30; b:schedule_turn(30); a:schedule_turn(20);"
        "world:advance_timeline(65)");
    expect_printed("0:1@20 0:2@30 0:1@40 0:2@60 0:1@60");
    ck_assert_int_eq(mw_world_timeline_now(world), 65);
    mw_turn_view turns[4];
    ck_assert_uint_eq(mw_world_turns(world, turns, 4), 2);
    ck_assert(turns[0].entity == view_of(1).entity && turns[0].time == 80 && turns[1].time == 90);
}

TEST(a_turn_takes_effect_before_the_next_and_the_dead_lose_theirs)
{
    fighters();
    run("a:set_target(b); a:schedule_turn(5); b:schedule_turn(5); world:advance_timeline()");
    expect_printed("0:1@5");
    expect("world:timeline_now()", "5");
}

TEST(ticks_do_not_move_the_timeline_and_clearing_it_drops_its_turns)
{
    fighters();
    run("a:schedule_turn(0)");
    step(3);
    run("world:clear_timeline(); world:advance_timeline(9)");
    expect_printed("");
}

TEST(clearing_the_timeline_can_set_its_clock)
{
    fighters();
    run("world:advance_timeline(9)");
    run("world:clear_timeline()");
    expect("world:timeline_now()", "9");
    run("world:clear_timeline(2)");
    expect("world:timeline_now()", "2");
    expect_refusal("world:clear_timeline(-1)", "a time from 0");
}

TEST(turns_that_never_end_do_not_hang_a_tick)
{
    load("mob('restless', { on_turn = function() return 0 end })");
    run("spawn('restless'):schedule_turn(0); world:advance_timeline()");
    step(1);
    ck_assert_int_eq(mw_world_tick(world), 1);
}

TEST(a_delay_must_be_a_whole_number)
{
    fighters();
    expect_refusal("a:schedule_turn(-1)", "whole number");
    evaluate("a:memory().delay = 1.5; a:schedule_turn(1); world:advance_timeline()",
             &(mw_status){MW_OK});
    expect_error("scene.lua:1:*whole number*on_turn on fighter #1");
}

static void listeners(void)
{
    load("mob('ear', { team = 'ears', on_signal = function(mob, ...) print(mob:id(), ...) end })");
    run("a, b, c = spawn 'ear', spawn('ear', 3), spawn('ear', 9)");
}

TEST(a_signal_carries_its_value_and_its_sender_and_waits_for_the_act)
{
    listeners();
    run("a:signal(c, 'help', 7); print 'sent'");
    expect_printed("0:sent 0:3 help 7 ear #1");
}

TEST(a_signal_reaches_a_team_or_those_that_a_filter_finds)
{
    listeners();
    run("a:signal({ radius = 5 }, 'near')");
    expect_printed("0:2 near nil ear #1");
    run("b:hurt(99)");
    run("world:signal('ears', 'all')");
    expect_printed("0:1 all nil nil 0:3 all nil nil");
}
