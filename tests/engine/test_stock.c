// The stock library that is built in.
#include <string.h>

#include "fixture.h"

static const char *const scenes[] = {"scenes.arena",        "scenes.battle",  "scenes.brawler",
                                     "scenes.cavern",       "scenes.dungeon", "scenes.heist",
                                     "scenes.sidescroller", "scenes.village"};

static uint64_t hash_of_a_run(const char *scene)
{
    ck_load(try_scene(scene));
    step(200);
    mw_world_check_state(world);
    ck_assert_str_eq(take_warnings(), "");
    uint64_t hash = mw_world_hash(world);
    mw_world_destroy(world);
    world = NULL;
    return hash;
}

TEST_EACH(a_stock_scene_runs_with_no_folder_as_it_does_from_disk, COUNT(scenes))
{
    uint64_t from_disk = hash_of_a_run(scenes[_i]);
    world_def.project_dir = world_def.stock_dir = NULL;
    ck_assert_uint_eq(hash_of_a_run(scenes[_i]), from_disk);
}

TEST(the_scenes_for_measuring_get_no_warnings_either)
{
    static const char *const others[] = {"scenes.duel", "scenes.horde", "scenes.knockback",
                                         "scenes.skirmish"};
    for (size_t i = 0; i < COUNT(others); i++) {
        ck_load(try_scene(others[i]));
        step(20);
        mw_world_check_state(world);
    }
    ck_assert_str_eq(take_warnings(), "");
}

TEST(a_stock_folder_replaces_the_built_in_library_whole)
{
    world_def.stock_dir = world_def.project_dir;
    ck_assert_int_eq(try_scene("scenes.arena"), MW_ERR_FILE);
    expect_error("cannot find the scene");
}

static bool read_archive(void *user, mw_source_kind kind, const char *path,
                         mw_source_contents *file)
{
    (void)user;
    static const char zombie[] = "return require('mobwright').mob('husk', { size = { 1, 2 } })";
    *file = (mw_source_contents){zombie, strlen(zombie), NULL};
    return kind == MW_SOURCE_MODULE && strcmp(path, "mobs/zombie.lua") == 0;
}

TEST(a_hosts_archive_comes_first_and_the_built_in_library_fills_its_gaps)
{
    world_def.source = read_archive;
    ck_load(try_scene("lib.blank_scene"));
    ck_load(mw_world_spawn(world, "mobs.zombie", &(mw_pose){0}, NULL));
    ck_load(mw_world_spawn(world, "mobs.blaze", &(mw_pose){0}, NULL));
    ck_assert_str_eq(view_of(1).name, "husk");
    ck_assert_str_eq(view_of(2).name, "blaze");
}
