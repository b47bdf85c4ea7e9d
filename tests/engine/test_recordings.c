// Recordings that begin in mid-game, hold snapshots, and are read as they grow.
#include "history_fixture.h"

enum { TICK_RATE = 20 };

static mw_entity player;

static void start_game(double keep_seconds)
{
    mw_history_def def = mw_history_def_default();
    def.keyframe_seconds = 1;
    def.keep_seconds = keep_seconds;
    keep_history_with(def);
    load("%s", "");
    ck_load(mw_world_spawn(world, "mobs.player", &(mw_pose){0}, &player));
    ck_load(mw_entity_set_driven(world, player, true));
}

static void walk(int steps, double z)
{
    for (int i = 0; i < steps; i++) {
        mw_pose pose = {.position = {(double)position() / 100, 0, z}};
        ck_load(mw_entity_set_pose(world, player, &pose));
        step(1);
        note_hash();
    }
}

/// Opens the tape, whose position 0 was `first`, and compares some of its moments.
static void expect_tape_from(int64_t first, int64_t last)
{
    const char *cause;
    ck_load(open_tape(tape_size, &cause));
    ck_assert_int_eq(mw_history_describe(history).last, last - first);
    for (int64_t at = first + 1; at <= last; at += at + 7 > last ? 1 : 7) {
        ck_load(mw_history_seek(history, at - first));
        ck_assert_uint_eq(mw_world_hash(world), hashes[at]);
    }
    ck_assert_int_gt(mw_recording_checked(history).matched, 0);
    ck_assert_int_eq(mw_recording_checked(history).differed_tick, -1);
}

static mw_status follow(size_t from, size_t to, const char **cause)
{
    return mw_recording_follow(history, (mw_bytes){tape + from, to - from}, &(bool){false}, cause);
}

TEST(a_host_keeps_its_last_seconds_and_writes_them_out_on_demand)
{
    start_game(8);
    walk(8 * TICK_RATE, 0);
    for (int i = 0; i < 40; i++) {
        walk(13, 0);
        mw_history_view view = mw_history_describe(history);
        ck_assert_int_ge(view.last - view.first, 8 * TICK_RATE);
        ck_assert_int_le(view.last - view.first, 11 * TICK_RATE);
    }
    mw_history_view view = mw_history_describe(history);
    tape_room = 0;
    ck_assert_int_eq(mw_recording_write(history, NULL, write_tape, NULL), MW_ERR_FILE);
    tape_room = TAPE_SIZE;
    ck_load(mw_recording_write(history, NULL, write_tape, NULL));

    mw_recording_info info;
    ck_load(mw_recording_describe((mw_bytes){tape, tape_size}, &info, &(const char *){NULL}));
    ck_assert_str_eq(info.scene, "scene");
    ck_assert(!info.cut);
    expect_tape_from(view.first, view.last);
}

TEST(an_empty_history_cannot_be_written)
{
    keep_history();
    ck_assert_int_eq(mw_recording_write(history, NULL, write_tape, NULL), MW_ERR_ARG);
}

TEST(a_stream_may_begin_late_and_then_go_back)
{
    start_game(4);
    walk(200, 0);
    int64_t first = mw_history_describe(history).first;
    ck_assert_int_gt(first, 0);
    ck_load(mw_recording_begin(history, NULL, write_tape, NULL));
    walk(150, 0);
    expect_as_noted(310);
    mw_history_take_over(history);
    walk(30, 1);
    ck_load(mw_recording_end(history));
    expect_tape_from(first, 340);
}

TEST(a_seek_in_a_recording_starts_from_the_snapshot_before_it)
{
    enum { GAP = MW_RECORDED_SNAPSHOT_SECONDS * TICK_RATE };
    start_game(0);
    ck_load(mw_recording_begin(history, NULL, write_tape, NULL));
    walk(2 * GAP + 50, 0);
    expect_as_noted(2 * GAP - 50); // The second snapshot is then of a future that was dropped.
    mw_history_take_over(history);
    walk(100, 1);
    ck_load(mw_recording_end(history));

    ck_load(open_tape(tape_size, &(const char *){NULL}));
    expect_as_noted(2 * GAP + 10);
    expect_as_noted(GAP + 10);
    ck_assert_int_eq(mw_recording_checked(history).matched, 1); // The one after the snapshot.
    expect_as_noted(GAP - 10);
    expect_as_noted(GAP - 30);
}

TEST(a_follower_goes_back_with_the_writer)
{
    start_game(0);
    ck_load(mw_recording_begin(history, NULL, write_tape, NULL));
    walk(60, 0);
    size_t early = tape_size;
    expect_as_noted(25);
    mw_history_take_over(history);
    walk(5, 1);
    ck_load(mw_recording_flush(history));

    const char *cause;
    ck_load(open_tape(early, &cause));
    ck_load(mw_history_seek(history, 60));
    ck_load(follow(early, tape_size, &cause));
    ck_assert_int_eq(position(), 30);
    ck_assert_uint_eq(mw_world_hash(world), hashes[30]);
}

TEST(following_stops_at_damage_and_at_a_change_of_the_followers_own)
{
    start_game(0);
    ck_load(mw_recording_begin(history, NULL, write_tape, NULL));
    walk(20, 0);
    size_t early = tape_size;
    walk(20, 0);

    const char *cause;
    ck_load(open_tape(early, &cause));
    expect_as_noted(20);
    step(1);
    ck_assert_int_eq(follow(early, tape_size, &cause), MW_ERR_ARG);

    tape[early + 40] ^= 1;
    ck_load(open_tape(early, &cause));
    ck_assert_int_eq(follow(early, tape_size, &cause), MW_ERR_FILE);
    ck_assert_str_eq(cause, "it is corrupt: a checksum is wrong");
    expect_as_noted(20);
}
