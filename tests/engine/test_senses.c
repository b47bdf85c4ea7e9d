// What hosts see of the senses. tests/scripts/senses has what scripts do.
#include "fixture.h"

TEST(a_memory_keeps_its_time_through_a_reload_and_a_restore)
{
    load("mob('imp', {})");
    run("imp1 = spawn 'imp'; imp1:remember('seen', 7, 10); imp1:remember(imp1, true, 20)");
    step(2);
    reload("mob('imp', { size = { 1, 1 } })");
    step(2);
    move_house();
    mw_inspection facts;
    ck_assert_int_eq(mw_entity_inspect(world, view_of(1).entity, &facts), MW_OK);
    ck_assert_uint_eq(facts.memory.count, 2);
    ck_assert(facts.gaze.z == 1);
    ck_assert_str_eq(facts.memory.items[0].value, "7 (expires in 6)");
    ck_assert_str_eq(facts.memory.items[1].value, "true (expires in 16)");
    step(5);
    expect("world:entity(1):memory().seen", "7");
    step(1);
    expect("world:entity(1):memory().seen", "nil");
}

TEST(a_host_is_told_of_a_shown_cone_while_its_mob_lives)
{
    load("mob('imp', {})");
    run("imp1 = spawn 'imp'; imp1:set_facing(1, 0)");
    mw_cone_view cone;
    ck_assert(!view_of(1).shows_cone && !mw_entity_cone(world, view_of(1).entity, &cone));
    run("imp1:show_cone(90, 8, 0xff8000)");
    step(1);
    move_house();
    ck_assert(view_of(1).shows_cone && mw_entity_cone(world, view_of(1).entity, &cone));
    ck_assert(cone.degrees == 90 && cone.range == 8 && cone.colour == 0xff8000);
    ck_assert(cone.gaze.x == 1 && cone.eyes.y > 0);
    run("world:entity(1):set_health(0)");
    step(1);
    ck_assert(!view_of(1).shows_cone);
}

TEST(a_host_can_ask_how_far_sight_goes)
{
    load("mob('imp', {})");
    run("world:set_block(2, 0, 0, 'glass'); world:fill(4, 0, 0, 30, 0, 0, 'stone')");
    step(1);
    const mw_vec3 from = {0.5, 0.5, 0.5}, east = {1, 0, 0};
    ck_assert_double_eq_tol(mw_world_sight(world, from, east, INFINITY), 3.5, 1e-9);
    ck_assert_double_eq(mw_world_sight(world, from, east, 3), 3);
    ck_assert_double_eq(mw_world_sight(world, from, east, NAN), 0);
    ck_assert_double_eq(mw_world_sight(world, (mw_vec3){1e9, 0, 0}, east, 3), 0);
}
