// Entities that the host spawns, drives and reads.
#include <math.h>

#include "fixture.h"

static mw_entity spawn_at(const char *module, double x, double z)
{
    mw_entity entity;
    ck_load(mw_world_spawn(world, module, &(mw_pose){.position = {x, 0, z}}, &entity));
    return entity;
}

// The stock player's goal would fail here, as the scene has no controls.
static mw_entity load_with_driven_player(void)
{
    load("%s", "");
    mw_entity player = spawn_at("mobs.player", 0, 0);
    ck_load(mw_entity_set_driven(world, player, true));
    return player;
}

static mw_pose pose_of(mw_entity entity)
{
    mw_pose pose;
    ck_load(mw_entity_get_pose(world, entity, &pose));
    return pose;
}

TEST(a_spawn_shows_in_the_next_step)
{
    write_file("imp.lua", "return require('mobwright').mob('imp', {"
                          " size = { 1, 1 }, on_spawn = print })");
    load("%s", "");
    mw_entity imp;
    ck_load(mw_world_spawn(world, "imp", &(mw_pose){.position = {1, 0, 2}, .yaw = -90}, &imp));
    ck_assert_double_eq_tol(pose_of(imp).yaw, -90, 1e-9);
    step(1);
    ck_assert_int_eq(count_events(MW_EVENT_SPAWN), 1);
    expect_printed("1:imp #1");
}

TEST(a_spawn_of_what_is_no_mob_says_why)
{
    load("%s", "");
    mw_entity entity = 1;
    ck_assert_int_eq(mw_world_spawn(world, "mobs.zombi", &(mw_pose){0}, &entity), MW_ERR_SCRIPT);
    ck_assert_uint_eq(entity, 0);
    expect_error("no module 'mobs.zombi'");
    ck_assert_int_eq(mw_world_spawn(world, "projectiles.arrow", &(mw_pose){0}, NULL),
                     MW_ERR_SCRIPT);
    expect_error("expected a mob");
}

TEST(a_driven_mob_stays_where_it_is_put_until_it_is_handed_back)
{
    load("%s", "");
    mw_entity zombie = spawn_at("mobs.zombie", 0, 0);
    spawn_at("mobs.iron_golem", 30, 30);
    step(100);
    ck_load(mw_entity_set_driven(world, zombie, true));
    ck_load(mw_entity_set_pose(world, zombie, &(mw_pose){{1, 2, 3}, {0.5, 0, 0}, 0, false}));
    step(50);
    mw_pose pose = pose_of(zombie);
    ck_assert(pose.position.x == 1 && pose.position.y == 2 && pose.velocity.x == 0.5);
    ck_assert_uint_eq(mw_entity_running_goals(world, zombie, NULL, 0), 0);
    ck_load(mw_entity_set_driven(world, zombie, false));
    step(50);
    ck_assert(pose_of(zombie).position.y == 0);
}

TEST(a_driven_player_is_chased_and_gets_damage_and_knockback_back)
{
    mw_entity player = load_with_driven_player(), zombie = spawn_at("mobs.zombie", 9, 0);
    for (int tick = 0; tick < 400 && !count_events(MW_EVENT_HURT); tick++) {
        ck_load(mw_entity_set_pose(world, player, &(mw_pose){{-3, 0, 0}, .on_ground = true}));
        step(1);
    }
    expect("world:entities()[1]:health()", "17");
    ck_assert_uint_eq(view_of(2).entity, zombie);
    mw_pose pose = pose_of(player);
    ck_assert(pose.position.x == -3);
    ck_assert_double_eq_tol(hypot(pose.velocity.x, pose.velocity.z), 0.4, 0.1);
    ck_assert_double_eq_tol(pose.velocity.y, 0.4, 1e-9);
}

TEST(a_driven_player_feels_the_blocks_that_it_is_put_in)
{
    load_with_driven_player();
    ck_load(mw_world_fill(world, &(mw_cell_box){0}, "lava"));
    step(2);
    ck_assert(view_of(1).flaming && view_of(1).health < 20);
    ck_load(mw_world_fill(world, &(mw_cell_box){0}, "water"));
    step(1);
    ck_assert(!view_of(1).flaming && view_of(1).in_fluid);
}

TEST(the_hosts_blow_lands_in_the_next_step_and_throws_its_victim_back)
{
    mw_entity player = load_with_driven_player(), zombie = spawn_at("mobs.zombie", 2, 0);
    ck_load(mw_entity_hurt(world, zombie, 5, player));
    step(1);
    ck_assert_int_eq(count_events(MW_EVENT_HURT), 1);
    ck_assert(view_of(2).health < 20 && view_of(2).position.x > 2.2);
    ck_load(mw_entity_set_health(world, zombie, 0));
    step(1);
    ck_assert_int_eq(count_events(MW_EVENT_DEATH), 1);
}

TEST(a_removed_entity_is_stale_for_every_call)
{
    mw_entity player = load_with_driven_player(), zombie = spawn_at("mobs.zombie", 2, 0);
    ck_load(mw_entity_remove(world, player));
    step(1);
    ck_assert_int_eq(count_events(MW_EVENT_REMOVE), 1);
    mw_pose pose = {0};
    const mw_status results[] = {
        mw_entity_set_driven(world, player, false), mw_entity_set_pose(world, player, &pose),
        mw_entity_get_pose(world, player, &pose),   mw_entity_hurt(world, player, 1, 0),
        mw_entity_hurt(world, zombie, 1, player),   mw_entity_set_health(world, player, 1),
        mw_entity_remove(world, UINT64_MAX),        mw_entity_remove(world, 0),
    };
    for (int i = 0; i < COUNT(results); i++)
        ck_assert_msg(results[i] == MW_ERR_STALE, "call %d", i);
}

TEST(bad_arguments_are_refused_and_change_nothing)
{
    mw_entity player = load_with_driven_player();
    run("world:launch('projectiles.arrow', 0, 9, 0, 1, 0, 0)");
    uint64_t hash = mw_world_hash(world);
    mw_world *unmade;
    const mw_status refusals[] = {
        mw_world_create(NULL, &unmade),
        mw_world_step(NULL),
        mw_world_load(world, "scene", NULL, 1),
        mw_world_load(world, "scene", &(mw_param){"mobs", NULL}, 1),
        mw_world_spawn(world, NULL, &(mw_pose){0}, NULL),
        mw_world_spawn(world, "mobs.zombie", NULL, NULL),
        mw_world_spawn(world, "mobs.zombie", &(mw_pose){.position.x = 1e9}, NULL),
        mw_entity_set_pose(world, player, &(mw_pose){.position.y = NAN}),
        mw_entity_set_pose(world, player, &(mw_pose){.velocity.z = INFINITY}),
        mw_entity_set_pose(world, player, &(mw_pose){.yaw = NAN}),
        mw_entity_get_pose(world, player, NULL),
        mw_entity_hurt(world, player, -1, 0),
        mw_entity_set_health(world, player, NAN),
        mw_entity_set_driven(world, view_of(2).entity, true),
    };
    for (int i = 0; i < COUNT(refusals); i++)
        ck_assert_msg(refusals[i] == MW_ERR_ARG, "call %d", i);
    ck_assert_uint_eq(mw_world_hash(world), hash);
}

TEST(transforms_keep_their_precision_far_from_zero_and_stay_within_their_array)
{
    mw_entity player = load_with_driven_player();
    spawn_at("mobs.zombie", 0, 0);
    ck_load(mw_entity_set_pose(world, player, &(mw_pose){{7e6 + 0.125, 1, 0}, .yaw = -90}));
    mw_transform got[2] = {0};
    ck_assert_uint_eq(mw_world_transforms(world, &(mw_vec3){7e6, 0, 0}, got, 1), 2);
    ck_assert(got[0].entity == player && got[0].x == 0.125F && got[0].y == 1 && !got[1].entity);
    ck_assert(got[0].facing_x == 1);
    ck_assert_uint_eq(got[0].flags, MW_TRANSFORM_ALIVE | MW_TRANSFORM_DRIVEN);
    ck_assert_str_eq(mw_world_kind_name(world, got[0].kind), "player");
    ck_assert_ptr_null(mw_world_kind_name(world, -1));
    ck_assert_ptr_null(mw_world_kind_name(world, 1023));
}
