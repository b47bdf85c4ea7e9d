#include <stdio.h>

#include "player/draw/camera.h"
#include "suite.h"

static mw_world *world;
static cast actors;
static camera eye;
static mw_scene_view scene;

static void set_up(void)
{
    world = open_studio();
    scene = mw_world_scene(world);
    eye = (camera){.width = 480, .height = 270};
    cast_observe(&actors, world);
}

static void tear_down(void)
{
    cast_clear(&actors);
    mw_world_destroy(world);
}

static void move_hero(double x, double y, double z)
{
    char source[128];
    snprintf(source, sizeof source, "world:hero():teleport(%g, %g, %g)", x, y, z);
    run_lua(world, source);
    cast_observe(&actors, world);
}

static void settle(void)
{
    for (int frame = 0; frame < 600; frame++)
        camera_follow(&eye, &scene, &actors, 1, 1.0 / 60);
}

static pixel hero_pixel(double blend)
{
    return camera_pixel(&eye, actor_position(cast_find(&actors, scene.hero), blend));
}

START_TEST(an_actor_glides_between_ticks_but_not_across_a_teleport)
{
    move_hero(1.5, 0, 0.5);
    assert_near(actor_position(cast_find(&actors, scene.hero), 0.25), (mw_vec3){0.75, 0, 0.5},
                1e-9);
    move_hero(50, 0, 0.5);
    assert_near(actor_position(cast_find(&actors, scene.hero), 0.25), (mw_vec3){50, 0, 0.5}, 1e-9);
}
END_TEST

START_TEST(a_walking_hero_holds_still_on_the_screen)
{
    pixel held = {0};
    for (int tick = 1; tick <= 40; tick++) {
        move_hero(0.5 + tick * 0.217, 0, 0.5);
        for (int frame = 1; frame <= 3; frame++) {
            camera_follow(&eye, &scene, &actors, frame / 3.0, 1.0 / 60);
            pixel at = hero_pixel(frame / 3.0);
            if (tick > 10)
                ck_assert(at.x == held.x && at.y == held.y);
            held = at;
        }
    }
}
END_TEST

START_TEST(the_hero_is_in_view_in_every_corner_of_the_bounds)
{
    scene.bounded = true;
    scene.bounds_min = (mw_vec3){-30, 0, -20};
    scene.bounds_max = (mw_vec3){30, 40, 20};
    move_hero(_i & 1 ? 30 : -30, _i & 2 ? 40 : 0, _i & 4 ? 20 : -20);
    settle();
    ck_assert(camera_sees(&eye, hero_pixel(1), -20));
}
END_TEST

START_TEST(a_2d_view_stops_at_the_ends_and_centres_a_short_level)
{
    scene.camera = _i ? MW_CAMERA_SIDE : MW_CAMERA_LANE;
    scene.bounded = true;
    scene.bounds_max.x = 2000;
    settle();
    ck_assert_int_eq(eye.left, 0);
    ck_assert_int_eq(camera_pixel(&eye, (mw_vec3){0}).y, _i ? 238 : 160);
    move_hero(1990, 0, 0);
    settle();
    ck_assert_int_eq(eye.left, 2000 - 480);
    scene.bounds_min.x = 1800;
    settle();
    ck_assert_int_eq(eye.left, 1900 - 240);
}
END_TEST

START_TEST(the_side_view_rises_with_the_hero)
{
    scene.camera = MW_CAMERA_SIDE;
    move_hero(0, 500, 0);
    settle();
    ck_assert(camera_sees(&eye, hero_pixel(1), -60));
}
END_TEST

START_TEST(the_view_and_the_sides_stay_as_they_were_when_the_hero_goes)
{
    settle();
    int left = eye.left;
    run_lua(world, "world:spawn('mobs.zombie', 10, 0, -10) world:hero():remove()");
    ck_assert_int_eq(mw_world_step(world), MW_OK);
    cast_observe(&actors, world);
    scene = mw_world_scene(world);
    settle();
    ck_assert_uint_eq(actors.count, 1);
    ck_assert_int_eq(eye.left, left);
    ck_assert_str_eq(actors.allies, "players");
}
END_TEST

TCase *camera_tests(void)
{
    TCase *tests = tcase_create("camera");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, an_actor_glides_between_ticks_but_not_across_a_teleport);
    tcase_add_test(tests, a_walking_hero_holds_still_on_the_screen);
    tcase_add_loop_test(tests, the_hero_is_in_view_in_every_corner_of_the_bounds, 0, 8);
    tcase_add_loop_test(tests, a_2d_view_stops_at_the_ends_and_centres_a_short_level, 0, 2);
    tcase_add_test(tests, the_side_view_rises_with_the_hero);
    tcase_add_test(tests, the_view_and_the_sides_stay_as_they_were_when_the_hero_goes);
    return tests;
}
