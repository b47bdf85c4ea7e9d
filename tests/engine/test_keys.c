// The host's keys, and whom an entity that was saved alone knows when it comes back.
#include <string.h>

#include "fixture.h"

enum { OWNER = 77 };

static uint8_t saved[1 << 12];
static size_t saved_size;

static mw_entity spawn_player(double x, uint64_t key)
{
    mw_entity player;
    ck_load(mw_world_spawn(world, "mobs.player", &(mw_pose){.position = {x, 0, 0}}, &player));
    ck_load(mw_entity_set_key(world, player, key));
    return player;
}

/// Saves a pet whose owner is the first player, and starts the game again.
static void save_pet_and_restart(uint64_t key)
{
    load("mob('pet', {})");
    spawn_player(0, key);
    step(1);
    run("local owner, pet = world:entity(1), spawn 'pet'\n"
        "pet:set_target(owner); pet:memory().owner = owner; pet:memory()[owner] = 'kind'");
    mw_bytes bytes;
    ck_load(mw_entity_snapshot(world, view_of(2).entity, &bytes));
    ck_assert_uint_le(bytes.size, sizeof saved);
    memcpy(saved, bytes.data, saved_size = bytes.size);
    ck_load(try_scene("scene"));
}

static void restore_pet(void)
{
    ck_load(mw_entity_restore(world, (mw_bytes){saved, saved_size}, &(mw_entity){0}));
    run("pet = world:entities({ name = 'pet' })[1]; owner = pet:memory().owner");
}

TEST(a_pet_finds_its_owner_by_key_though_a_twin_has_the_old_handle)
{
    save_pet_and_restart(OWNER);
    spawn_player(0, OWNER + 1);
    spawn_player(5, OWNER);
    restore_pet();
    expect("owner:id(), pet:target() == owner, pet:memory()[owner]", "2 true kind");
}

TEST_EACH(a_stranger_with_the_old_handle_is_not_the_owner, 2)
{
    save_pet_and_restart(_i ? OWNER : 0);
    spawn_player(_i ? 0 : 11, 0);
    restore_pet();
    expect("owner:alive(), owner == world:entity(1), pet:target()", "false false nil");
}

TEST(one_that_is_spawned_later_never_gets_a_restored_handle)
{
    load("mob('pet', {})");
    run("pet = spawn 'pet'; spawn 'pet'; pet:memory().friend = spawn 'pet'");
    mw_bytes bytes;
    ck_load(mw_entity_snapshot(world, view_of(1).entity, &bytes));
    memcpy(saved, bytes.data, saved_size = bytes.size);
    ck_load(try_scene("scene"));
    restore_pet();
    run("spawn 'pet'; spawn 'pet'");
    expect("pet:memory().friend:alive()", "false");
}

TEST(a_key_names_one_entity_and_outlasts_a_restore)
{
    load("%s", "");
    mw_entity first = spawn_player(0, OWNER), second = spawn_player(2, OWNER), third;
    ck_assert_uint_eq(mw_entity_key(world, first), 0);
    move_house();
    ck_assert_uint_eq(mw_world_find_key(world, OWNER), second);
    ck_assert_uint_eq(mw_world_find_key(world, 0), 0);

    mw_bytes bytes;
    ck_load(mw_entity_snapshot(world, second, &bytes));
    ck_load(mw_entity_restore(world, bytes, &third));
    ck_assert_uint_eq(mw_world_find_key(world, OWNER), third);
    ck_assert_uint_eq(mw_entity_key(world, second), 0);
    ck_load(mw_entity_remove(world, third));
    step(1);
    ck_assert_uint_eq(mw_world_find_key(world, OWNER), 0);
    ck_assert_int_eq(mw_entity_set_key(world, third, 1), MW_ERR_STALE);
}

TEST(old_keys_take_no_room)
{
    load("%s", "");
    mw_entity kept = spawn_player(0, OWNER), changing = spawn_player(2, 1);
    size_t before = mw_world_stats(world).bytes;
    for (uint64_t key = 100; key < 20000; key++)
        ck_load(mw_entity_set_key(world, changing, key));
    ck_assert_uint_lt(mw_world_stats(world).bytes, before + 100000);
    ck_assert_uint_eq(mw_world_find_key(world, OWNER), kept);
    ck_assert_uint_eq(mw_world_find_key(world, 19999), changing);
    ck_assert_uint_eq(mw_world_find_key(world, 19998), 0);
}
