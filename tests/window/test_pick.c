#include <math.h>

#include "player/draw/pick.h"
#include "suite.h"

static mw_world *world;
static cast actors;
static camera eye;

static void set_up(void)
{
    world = open_studio();
    eye = (camera){.view = {MW_CAMERA_ISOMETRIC, 1}};
}

static void tear_down(void)
{
    cast_clear(&actors);
    mw_world_destroy(world);
}

static void build(const char *source)
{
    run_lua(world, source);
    cast_observe(&actors, world);
}

/// Picks where a position is drawn.
static pick point_at(double x, double y, double z)
{
    return pick_at(world, &actors, &eye, 1, project(eye.view, (mw_vec3){x, y, z}));
}

static const mw_block_view *block_at(mw_vec3 at)
{
    return mw_world_block(world, (int)floor(at.x), (int)floor(at.y), (int)floor(at.z));
}

static bool is_inside_block(mw_vec3 at)
{
    return block_at(at) && at.y - floor(at.y) < block_at(at)->height;
}

START_TEST(each_face_of_a_block_gives_a_point_just_outside_it)
{
    build("world:set_block(-5, 2, -3, 'brick')");
    assert_near(point_at(-4.7, 3, -2.4).position, (mw_vec3){-4.7, 3.01, -2.4}, 1e-9);
    assert_near(point_at(-4, 2.3, -2.4).position, (mw_vec3){-3.99, 2.3, -2.4}, 1e-9);
    assert_near(point_at(-4.7, 2.3, -2).position, (mw_vec3){-4.7, 2.3, -1.99}, 1e-9);
}
END_TEST

START_TEST(a_slab_is_hit_at_its_own_height)
{
    build("world:set_block(4, 0, 4, 'slab')");
    assert_near(point_at(4.8, 0.5, 4.7).position, (mw_vec3){4.8, 0.51, 4.7}, 1e-9);
    assert_near(point_at(3.4, 0, 3.3).position, (mw_vec3){3.4, 0.01, 3.3}, 1e-9);
}
END_TEST

START_TEST(water_has_a_surface_and_fire_has_none)
{
    build("world:set_block(4, -1, 4, 'water') world:set_block(7, 0, 7, 'fire')");
    assert_near(point_at(4.5, 0, 4.4).position, (mw_vec3){4.5, 0.01, 4.4}, 1e-9);
    assert_near(point_at(7.5, 0, 7.4).position, (mw_vec3){7.5, 0.01, 7.4}, 1e-9);
}
END_TEST

START_TEST(off_the_map_the_aim_is_level_with_the_focus)
{
    eye.focus.y = 3;
    assert_near(point_at(100, 3, -50).position, (mw_vec3){100, 3, -50}, 1e-9);
}
END_TEST

START_TEST(on_rough_terrain_the_first_surface_in_sight_is_hit)
{
    build("for _ = 1, 300 do"
          "  world:set_block(math.random(-6, 6), math.random(0, 4), math.random(-6, 6),"
          "                  math.random() < 0.3 and 'slab' or 'stone')"
          "end");
    for (int i = 0; i < 1600; i++) {
        point cursor = {(i % 40 - 20) * 7.0137, (i - 1000) * 0.13171};
        mw_vec3 hit = pick_at(world, &actors, &eye, 1, cursor).position;
        point drawn = project(eye.view, hit);
        ck_assert_double_le(hypot(drawn.x - cursor.x, drawn.y - cursor.y), 0.3);

        // Back on the line of sight: it is in a block just below that height, and in none above.
        double height = fabs(drawn.x - cursor.x) < 0.1 ? hit.y - 0.01 : hit.y;
        ck_assert(is_inside_block(unproject(eye.view, cursor, (mw_vec3){.y = height - 1e-7})));
        bool clear = true;
        for (int step = 0; step < 300; step++) {
            mw_vec3 level = {.y = height + 1e-7 + step * 0.02};
            clear &= !is_inside_block(unproject(eye.view, cursor, level));
        }
        ck_assert(clear);
    }
}
END_TEST

START_TEST(a_mob_gives_its_centre_from_head_to_toe)
{
    build("world:spawn('mobs.blaze', 5, 0, 2)");
    assert_near(point_at(5, 1.7, 2).position, (mw_vec3){5, 0.9, 2}, 1e-6);
    assert_near(point_at(5.1, 0, 2.1).position, (mw_vec3){5, 0.9, 2}, 1e-6);
    ck_assert_uint_eq(point_at(5, 2.2, 2).mob, 0);
    ck_assert_uint_eq(point_at(5.5, 1, 1.5).mob, 0);
}
END_TEST

START_TEST(the_nearer_of_two_mobs_is_picked)
{
    build(_i ? "world:spawn('mobs.blaze', 5, 0, 2) world:spawn('mobs.blaze', 6, 0, 3)"
             : "world:spawn('mobs.blaze', 6, 0, 3) world:spawn('mobs.blaze', 5, 0, 2)");
    assert_near(point_at(5, 0.2, 2).position, (mw_vec3){6, 0.9, 3}, 1e-6);
}
END_TEST

START_TEST(a_wall_hides_only_what_it_covers)
{
    build("world:spawn('mobs.blaze', 5.5, 0, 2.5) world:set_block(6, 0, 3, 'brick')");
    ck_assert_uint_eq(point_at(5.5, 0.1, 2.5).mob, 0);
    ck_assert_uint_ne(point_at(5.5, 1.5, 2.5).mob, 0);
}
END_TEST

START_TEST(the_hero_and_the_dead_are_looked_through)
{
    build("world:spawn('mobs.blaze', 5, 0, 2)");
    build("world:entities()[2]:hurt(1000)");
    ck_assert_int_eq(mw_world_step(world), MW_OK);
    cast_observe(&actors, world);
    ck_assert_uint_eq(actors.count, 2);
    ck_assert_uint_eq(point_at(5, 1, 2).mob, 0);
    ck_assert_uint_eq(point_at(0.5, 1, 0.5).mob, 0);
}
END_TEST

START_TEST(the_2d_views_aim_level_with_the_focus)
{
    eye = (camera){.view = {MW_CAMERA_LANE, 32}, .focus = {0, 0, 16}};
    assert_near(point_at(40, 0, 70).position, (mw_vec3){40, 0, 70}, 1e-9);
    eye.view.kind = MW_CAMERA_SIDE;
    assert_near(point_at(40, 70, 0).position, (mw_vec3){40, 70, 16}, 1e-9);
}
END_TEST

START_TEST(the_top_view_aims_at_the_mob_whose_figure_is_under_the_cursor)
{
    eye = (camera){.view = {MW_CAMERA_TOP, 32}};
    build("world:spawn('mobs.hero', 100, 0, 200)");
    assert_near(point_at(40, 9, 70).position, (mw_vec3){40, 0, 70}, 1e-9);
    assert_near(point_at(100, 0, 150).position, (mw_vec3){100, 28, 200}, 1e-9);
}
END_TEST

TCase *pick_tests(void)
{
    TCase *tests = tcase_create("pick");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, each_face_of_a_block_gives_a_point_just_outside_it);
    tcase_add_test(tests, a_slab_is_hit_at_its_own_height);
    tcase_add_test(tests, water_has_a_surface_and_fire_has_none);
    tcase_add_test(tests, off_the_map_the_aim_is_level_with_the_focus);
    tcase_add_test(tests, on_rough_terrain_the_first_surface_in_sight_is_hit);
    tcase_add_test(tests, a_mob_gives_its_centre_from_head_to_toe);
    tcase_add_loop_test(tests, the_nearer_of_two_mobs_is_picked, 0, 2);
    tcase_add_test(tests, a_wall_hides_only_what_it_covers);
    tcase_add_test(tests, the_hero_and_the_dead_are_looked_through);
    tcase_add_test(tests, the_2d_views_aim_level_with_the_focus);
    tcase_add_test(tests, the_top_view_aims_at_the_mob_whose_figure_is_under_the_cursor);
    return tests;
}
