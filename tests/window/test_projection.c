#include <math.h>

#include "player/draw/projection.h"
#include "suite.h"

static const projection VIEWS[] = {
    {MW_CAMERA_ISOMETRIC, 1},
    {MW_CAMERA_ISOMETRIC, 16},
    {MW_CAMERA_LANE, 32},
    {MW_CAMERA_SIDE, 32},
};

static void assert_drawn_at(projection view, mw_vec3 position, double x, double y)
{
    point at = project(view, position);
    ck_assert_double_eq_tol(at.x, x, 1e-9);
    ck_assert_double_eq_tol(at.y, y, 1e-9);
}

START_TEST(isometric_axes_match_the_art_at_any_cell_size)
{
    double cell = VIEWS[_i].cell_size;
    assert_drawn_at(VIEWS[_i], (mw_vec3){cell, 0, 0}, 24, 12);
    assert_drawn_at(VIEWS[_i], (mw_vec3){0, cell, 0}, 0, -24);
    assert_drawn_at(VIEWS[_i], (mw_vec3){0, 0, cell}, -24, 12);
}
END_TEST

START_TEST(a_lane_shows_depth_and_the_side_view_does_not)
{
    assert_drawn_at(VIEWS[2], (mw_vec3){10, 20, 50}, 10, 30);
    assert_drawn_at(VIEWS[3], (mw_vec3){10, 20, 50}, 10, -20);
}
END_TEST

START_TEST(unprojecting_finds_the_position_again)
{
    mw_vec3 position = {-13.25, 4.5, 7.75}, level = {99, position.y, 99};
    if (VIEWS[_i].kind == MW_CAMERA_SIDE)
        level = (mw_vec3){99, 99, position.z};
    assert_near(unproject(VIEWS[_i], project(VIEWS[_i], position), level), position, 1e-9);
}
END_TEST

START_TEST(a_circle_on_the_ground_is_drawn_as_its_ellipse)
{
    point radius = projection_circle(VIEWS[_i], 3);
    for (int i = 0; i < 12; i++) {
        point at = project(VIEWS[_i], (mw_vec3){3 * cos(i), 0, 3 * sin(i)});
        ck_assert_double_eq_tol(hypot(at.x / radius.x, at.y / radius.y), 1, 1e-9);
    }
}
END_TEST

START_TEST(cells_round_down_on_both_sides_of_zero)
{
    ck_assert_int_eq(projection_cell(VIEWS[1], 15.9), 0);
    ck_assert_int_eq(projection_cell(VIEWS[1], -0.1), -1);
    ck_assert_int_eq(projection_cell(VIEWS[1], -16), -1);
}
END_TEST

START_TEST(far_positions_stay_far_without_overflowing)
{
    ck_assert_int_eq(nearest_int(1e300) - nearest_int(-1e300), 2000000000);
}
END_TEST

TCase *projection_tests(void)
{
    TCase *tests = tcase_create("projection");
    tcase_add_loop_test(tests, isometric_axes_match_the_art_at_any_cell_size, 0, 2);
    tcase_add_test(tests, a_lane_shows_depth_and_the_side_view_does_not);
    tcase_add_loop_test(tests, unprojecting_finds_the_position_again, 0, 4);
    tcase_add_loop_test(tests, a_circle_on_the_ground_is_drawn_as_its_ellipse, 0, 3);
    tcase_add_test(tests, cells_round_down_on_both_sides_of_zero);
    tcase_add_test(tests, far_positions_stay_far_without_overflowing);
    return tests;
}
