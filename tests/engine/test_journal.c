// A host's commands and its functions' answers, in seeks and retries.
#include "history_fixture.h"

static int calls;

/// Gives its first argument times the number of calls so far.
static const char *count(void *user, mw_call *call)
{
    (void)user;
    call->results[0] = (mw_datum){MW_DATUM_NUMBER, .number = call->arguments[0].number * ++calls};
    call->result_count = 1;
    return NULL;
}

static void keep_recording_with_host(void)
{
    calls = 0;
    keep_recording();
    ck_load(mw_world_register(world, "game", "count", count, NULL));
}

static mw_entity spawn_player(double x)
{
    mw_entity player;
    ck_load(mw_world_spawn(world, "mobs.player", &(mw_pose){.position = {x, 0, 0}}, &player));
    ck_load(mw_entity_set_driven(world, player, true));
    return player;
}

/// Has a player stand at x = tick for some steps.
static void walk(mw_entity player, int steps)
{
    for (int i = 0; i < steps; i++) {
        mw_entity_set_pose(world, player, &(mw_pose){.position = {(double)position() + 1, 0, 0}});
        step(1);
        note_hash();
    }
}

static void retry_with(const char *definitions, int64_t from)
{
    write_scene(definitions);
    ck_load(mw_history_retry(history, from));
}

TEST(set_up_belongs_to_the_load_and_later_commands_to_the_next_step)
{
    keep_history();
    load("%s", "");
    mw_entity player = spawn_player(-1);
    step(1);
    walk(player, 3);
    ck_load(mw_entity_set_pose(world, player, &(mw_pose){.position = {9, 0, 0}}));
    const double wanted[] = {-1, -1, 2, 3, 9}; // The last position is the present.
    for (int at = 0; at < COUNT(wanted); at++) {
        mw_pose pose;
        ck_load(mw_history_seek(history, at));
        ck_load(mw_entity_get_pose(world, player, &pose));
        ck_assert_double_eq(pose.position.x, wanted[at]);
    }
}

TEST(in_the_past_a_blow_makes_a_new_future_and_a_refused_call_does_not)
{
    keep_history();
    load("%s", "");
    mw_entity player = spawn_player(0);
    walk(player, 10);
    expect_as_noted(4);
    ck_assert_int_eq(mw_entity_hurt(world, player, -1, 0), MW_ERR_ARG);
    ck_assert_int_eq(mw_entity_hurt(world, player + 1, 1, 0), MW_ERR_STALE);
    ck_assert_int_eq(mw_history_describe(history).played, 10);
    ck_load(mw_entity_hurt(world, player, 3, 0));
    ck_assert_int_eq(mw_history_describe(history).played, 4);
    ck_load(mw_history_seek(history, 10));
    ck_assert_double_eq(view_of(1).health, 17);
    ck_assert_double_eq(view_of(1).position.x, 10);
}

TEST(a_retry_gives_poses_to_a_player_who_is_no_longer_removed)
{
    keep_history();
    load("scene.tick = function(world) if world:tick() == 5 then world:entity(1):remove() end end");
    walk(spawn_player(0), 20);
    retry_with("scene.tick = function(world) world:memory().x = world:entity(1):position() end", 2);
    ck_load(mw_history_seek(history, 20));
    expect("x", "20.0");
}

static const char *litter(int each_tick)
{
    return text("local crumb = mob('crumb', {})\n"
                "scene.tick = function(world)\n"
                "  for _ = 1, %d do world:spawn(crumb, 0, 0, 9) end\n"
                "  local player = world:entities { name = 'player' }[1]\n"
                "  world:memory().player = player\n"
                "  if player then world:memory().answer = require('game').count(1, player) end\n"
                "end",
                each_tick);
}

TEST(commands_and_answers_follow_a_mob_whose_handle_changes_from_try_to_try)
{
    keep_recording_with_host();
    load("%s", litter(0));
    step(5);
    walk(spawn_player(0), 15);
    for (int crumbs = 1; crumbs <= 3; crumbs++) {
        retry_with(litter(crumbs % 3), 2);
        step(4 * crumbs);
    }
    retry_with(litter(1), 2);
    ck_load(mw_history_seek(history, 20));
    expect("player:id(), (player:position()), answer", "4 20.0 15");
    ck_assert_int_eq(calls, 15);
}

TEST(a_retry_asks_the_host_only_what_is_new)
{
    static const char scene[] = "local count = require('game').count\n"
                                "scene.tick = function(world) print(%s) end";
    keep_recording_with_host();
    load(scene, "count(1), count(10), count(1)");
    step(2);
    expect_printed("1:1 20 3 2:4 50 6");
    retry_with(text(scene, "count(10), count(100), count(1), count(1), count(1)"), 1);
    step(1);
    expect_printed("2:50 700 4 6 8");
}

TEST(with_no_host_a_new_question_is_an_error_and_an_old_one_at_load_is_answered)
{
    static const char scene[] = "local count = require('game').count; local first = count(5)\n"
                                "scene.tick = function(world) print(first, count(%d)) end";
    keep_recording_with_host();
    load(scene, 1);
    step(1);
    ck_load(mw_recording_end(history));
    take_printed();
    for (int factor = 1; factor <= 2; factor++) {
        const char *cause;
        write_scene(text(scene, factor));
        keep_history();
        ck_load(mw_recording_open(history, (mw_bytes){tape, tape_size}, "scene", &cause));
        step(1);
        expect_printed(factor == 1 ? "1:5 2" : "");
    }
    expect_error("scene.lua:2: game.count: the recording has no answer to this call");
}

TEST(the_past_keeps_the_stand_in_that_a_later_function_hid)
{
    write_file("game.lua", "return { count = function() return -1 end }");
    static const char scene[] = "local count = require('game').count\n"
                                "scene.tick = function(world) world:memory().n = count(1) end";
    keep_recording();
    load("%s", scene);
    note_hash();
    walk(0, 25);
    ck_load(mw_world_register(world, "game", "count", count, NULL));
    reload("%s", scene);
    note_hash();
    walk(0, 5);
    expect_all_as_noted();
    expect_tape_as_noted(30);
}

static const char *travel(void *user, mw_call *call)
{
    (void)call;
    *(mw_status *)user = mw_history_seek(history, 0);
    return NULL;
}

TEST(a_function_cannot_seek)
{
    mw_status status = MW_OK;
    keep_history();
    ck_load(mw_world_register(world, "game", "travel", travel, &status));
    load("scene.tick = function() require('game').travel() end");
    step(2);
    ck_assert_int_eq(status, MW_ERR_ARG);
    ck_assert_int_eq(position(), 2);
}

TEST(a_seek_to_where_the_world_stands_leaves_out_the_commands_of_the_next_step)
{
    keep_history();
    load("%s", "");
    mw_entity player = spawn_player(0);
    walk(player, 10);
    expect_as_noted(4);
    ck_load(mw_entity_set_team(world, player, "guests"));
    expect_as_noted(4);
    step(1);
    ck_assert_str_eq(view_of(1).team, "guests");
}

static const char *take_over(void *user, mw_call *call)
{
    (void)user;
    (void)call;
    mw_history_take_over(history);
    return NULL;
}

TEST(a_function_cannot_take_over)
{
    keep_history();
    ck_load(mw_world_register(world, "game", "take_over", take_over, NULL));
    load("%s", "");
    step(5);
    retry_with("scene.tick = function() require('game').take_over() end", 1);
    step(1);
    ck_assert_int_eq(mw_history_describe(history).last, 5);
}
