#include "player/pacer.h"
#include "suite.h"

/// Plays frames of equal length at 20 ticks a second, and counts the ticks.
static int ticks_in(pacer *pace, int frames, double frame_seconds)
{
    int ticks = 0;
    for (int i = 0; i < frames; i++) {
        pacer_advance(pace, frame_seconds, 20);
        while (pacer_take_tick(pace))
            ticks++;
        pacer_forgive(pace);
    }
    return ticks;
}

START_TEST(the_tick_rate_does_not_follow_the_frame_rate)
{
    int frame_rate = 8 << _i;
    ck_assert_int_eq(ticks_in(&(pacer){0}, 10 * frame_rate, 1.0 / frame_rate), 200);
}
END_TEST

START_TEST(what_is_left_of_a_tick_is_the_blend)
{
    pacer pace = {0};
    ck_assert_int_eq(ticks_in(&pace, 1, 0.0625), 1);
    ck_assert_double_eq(pacer_blend(&pace), 0.25);
}
END_TEST

START_TEST(ticks_that_there_was_no_time_for_are_not_owed)
{
    pacer pace = {0};
    pacer_advance(&pace, 0.2, 20);
    ck_assert(pacer_take_tick(&pace));
    pacer_forgive(&pace);
    ck_assert(!pacer_take_tick(&pace));
}
END_TEST

START_TEST(an_hour_asleep_is_not_caught_up_with)
{
    ck_assert_int_eq(ticks_in(&(pacer){0}, 1, 3600), 5);
}
END_TEST

START_TEST(a_single_step_runs_one_tick_and_shows_all_of_it)
{
    pacer pace = {0};
    pacer_single_step(&pace);
    pacer_forgive(&pace);
    ck_assert_int_eq(ticks_in(&pace, 64, 0.125), 1);
    ck_assert_double_eq(pacer_blend(&pace), 1);
}
END_TEST

START_TEST(slow_motion_cycles_back_to_full_speed)
{
    const int expected[] = {40, 10, 160};
    pacer pace = {0};
    for (int i = 0; i < 3; i++) {
        pacer_cycle_speed(&pace);
        ck_assert_int_eq(ticks_in(&pace, 64, 0.125), expected[i]);
    }
}
END_TEST

TCase *pacer_tests(void)
{
    TCase *tests = tcase_create("pacer");
    tcase_add_loop_test(tests, the_tick_rate_does_not_follow_the_frame_rate, 0, 6);
    tcase_add_test(tests, what_is_left_of_a_tick_is_the_blend);
    tcase_add_test(tests, ticks_that_there_was_no_time_for_are_not_owed);
    tcase_add_test(tests, an_hour_asleep_is_not_caught_up_with);
    tcase_add_test(tests, a_single_step_runs_one_tick_and_shows_all_of_it);
    tcase_add_test(tests, slow_motion_cycles_back_to_full_speed);
    return tests;
}
