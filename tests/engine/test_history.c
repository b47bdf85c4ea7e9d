// Seeking in a world's history, trying new code in its past, and recordings of it.
#include <stdlib.h>
#include <string.h>

#include "history_fixture.h"

/// A mob that walks at some speed while a control is held, and counts the presses.
static const char *walker(double speed)
{
    return text("scene.controls = { { 'go', 'w' } }\n"
                "local imp = mob('imp', { on_tick = function(imp)\n"
                "  local world, memory = imp:world(), imp:memory()\n"
                "  imp:set_velocity(%g * world:input 'go' + 0.01 * imp:random(), 0, 0)\n"
                "  memory.presses = (memory.presses or 0) + (world:pressed 'go' and 1 or 0)\n"
                "  memory.aim = world:aim()\n"
                "end })\n"
                "scene.setup = function(world) world:fill(-9, -1, -9, 40, -1, 9, 'stone')\n"
                "  world:set_bounds(-9, 0, -9, 40, 9, 9); world:spawn(imp, 0.5, 0, 0.5) end",
                speed);
}

/// Steps with input that includes holds, half holds, taps between ticks and an aim.
static void play(int steps)
{
    note_hash();
    for (int i = 0; i < steps; i++) {
        int64_t at = position();
        mw_world_set_input(world, "go", at % 7 == 0 ? 1 : 0);
        mw_world_set_input(world, "go", at % 20 < 6 ? 0.75 : 0);
        mw_world_set_aim(world, at % 3 ? &(mw_vec3){(double)at, 1, 2} : NULL);
        step(1);
        note_hash();
    }
}

/// A run in which every sort of thing is done.
static void play_everything(void)
{
    load("%s", walker(0.1));
    play(25);
    mw_bytes taken;
    ck_assert_int_eq(mw_world_snapshot(world, &taken), MW_OK);
    static uint8_t save[1 << 16];
    memcpy(save, taken.data, taken.size);
    reload("%s", walker(0.2));
    play(10);
    run("spawn('dummy', 5, 0, 0.5)");
    play(10);
    ck_assert_int_eq(mw_world_restore(world, (mw_bytes){save, taken.size}), MW_OK);
    play(10);
    load("%s", walker(0.3));
    play(15);
}

TEST(a_seek_gives_the_state_and_the_code_of_any_moment)
{
    keep_history();
    play_everything();
    write_scene("error 'the disk is not read'");
    expect_all_as_noted();
    ck_assert(mw_history_describe(history).old_code);
    expect_as_noted(70);
    ck_assert(!mw_history_describe(history).old_code);
    ck_assert_int_eq(mw_history_seek(history, 71), MW_ERR_ARG);
    ck_assert_uint_ne(mw_world_source_changes(world), 0);

    size_t count;
    const mw_mark *marks = mw_history_marks(history, &count);
    ck_assert_uint_eq(count, 5);
    ck_assert(marks[3].position == 45 && marks[3].type == MW_MARK_RESTORE);
}

TEST(a_step_in_the_past_ignores_the_hosts_input)
{
    keep_history();
    play_everything();
    expect_as_noted(3);
    for (int at = 4; at <= 70; at++) {
        mw_world_set_input(world, "go", at % 2);
        mw_world_set_aim(world, &(mw_vec3){9, 9, 9});
        step(1);
        ck_assert_uint_eq(mw_world_hash(world), hashes[at]);
    }
}

TEST(a_retry_is_as_if_the_script_had_been_saved_then)
{
    keep_history();
    load("%s", walker(0.1));
    play(30);
    reload("%s", walker(0.3));
    play(40);

    keep_history();
    load("%s", walker(0.1));
    uint64_t wanted = hashes[70];
    play(50);
    reload("%s", walker(0.05));
    play(20);
    for (int tenths = 2; tenths <= 3; tenths++) {
        write_scene(walker(tenths / 10.0));
        ck_assert_int_eq(mw_history_retry(history, 30), MW_OK);
        mw_history_view view = mw_history_describe(history);
        ck_assert(view.position == 30 && view.played == 30 && view.last == 70);
        step(15);
    }
    hashes[70] = wanted;
    expect_as_noted(70);
    expect_as_noted(29);
    expect_as_noted(70);
    size_t count;
    mw_history_marks(history, &count);
    ck_assert_uint_eq(count, 2);
}

TEST(a_retry_that_does_not_load_loses_nothing)
{
    keep_history();
    play_everything();
    write_scene("(");
    ck_assert_int_eq(mw_history_retry(history, 25), MW_ERR_SCRIPT);
    expect_error("scene.lua:");
    ck_assert_uint_eq(mw_world_hash(world), hashes[25]);
    expect_all_as_noted();
}

TEST(taking_over_drops_the_future)
{
    keep_recording();
    load("%s", walker(0.1));
    play(50);
    expect_as_noted(22);
    mw_history_take_over(history);
    ck_assert_int_eq(mw_history_describe(history).last, 22);
    mw_world_set_input(world, "go", 1);
    step(1);
    ck_assert_uint_ne(mw_world_hash(world), hashes[23]);
    play(7);
    expect_tape_as_noted(30);
}

TEST(a_seek_prints_nothing_and_repeats_no_error)
{
    keep_history();
    load("scene.tick = function(world) print 'now'; assert(world:tick() ~= 2, 'oops') end");
    step(3);
    expect_error("oops");
    take_printed();
    mw_history_seek(history, 0);
    mw_history_seek(history, 3);
    expect_printed("");
    mw_history_seek(history, 0);
    step(2);
    expect_printed("1:now 2:now");
}

TEST(a_value_that_cannot_be_saved_is_reported_once_and_seeking_still_works)
{
    keep_history();
    load("local Idle = goal('idle', {})\n"
         "scene.tick = function(world) local memory = world:memory()\n"
         "  memory.f = Idle {}; memory.n = (memory.n or 0) + 1 end");
    step(70);
    expect_error("world:memory().f");
    ck_assert_ptr_nonnull(strstr(take_warnings(), "scene.lua:3: cannot save world:memory().f"));
    ck_assert_int_eq(mw_history_seek(history, 45), MW_OK);
    expect("n", "45");
}

TEST(a_callback_that_was_stopped_leaves_the_same_state_in_a_replay)
{
    world_def.time_limit = 0.02;
    keep_recording();
    load("local spin = mw.goal('spin', { tick = function(self, mob)\n"
         "  local memory = mob:memory()\n"
         "  while mob:world():tick() >= 5 do memory.n = (memory.n or 0) + 1 end end })\n"
         "mob('imp', { goals = { spin { priority = 1 } } })");
    run("spawn 'imp'");
    play(30);
    expect_error("an endless loop?");
    expect_all_as_noted();
    expect_tape_as_noted(30);
    expect_error("scene.lua:3: stopped after");
}

TEST(an_entity_may_be_restored_from_the_worlds_own_bytes)
{
    keep_recording();
    load("%s", walker(0.1));
    play(5);
    mw_bytes saved;
    mw_entity twin;
    ck_assert_int_eq(mw_entity_snapshot(world, view_of(1).entity, &saved), MW_OK);
    ck_assert_int_eq(mw_entity_restore(world, saved, &twin), MW_OK);
    step(1);
    play(19);
    expect_tape_as_noted(25);
}

TEST(snapshots_are_thinned_to_keep_the_whole_run_within_the_limit)
{
    enum { LIMIT = 512 << 10 };
    keep_history_with((mw_history_def){LIMIT, .keyframe_seconds = 0.05});
    load("%s", walker(0.001));
    for (int i = 0; i < 20; i++) {
        play(100);
        ck_assert_uint_le(mw_history_describe(history).bytes, LIMIT);
    }
    ck_assert_uint_gt(mw_history_describe(history).bytes, LIMIT - LIMIT / 8);
    for (int at = 2000; at >= 0; at -= 125)
        expect_as_noted(at);
}

TEST(the_oldest_part_is_forgotten_when_the_journal_outgrows_the_limit)
{
    enum { LIMIT = 160 << 10 };
    keep_history_with((mw_history_def){LIMIT, .keyframe_seconds = 1});
    ck_assert_int_eq(mw_recording_begin(history, NULL, write_tape, NULL), MW_OK);
    load("%s", walker(0.001));
    play(MOST_STEPS);
    mw_history_view view = mw_history_describe(history);
    ck_assert_uint_le(view.bytes, LIMIT);
    ck_assert_int_gt(view.first, 0);
    ck_assert_int_eq(mw_history_seek(history, view.first - 1), MW_ERR_ARG);
    expect_as_noted(view.first);
    mw_history_take_over(history);
    play(30);
    expect_as_noted(view.first);
    expect_tape_as_noted(view.first + 30);
}

TEST(a_recording_needs_no_file_but_itself)
{
    keep_recording();
    play_everything();
    write_file("late.lua", "return require('mobwright').mob('late', { size = { 1, 1 } })");
    run("spawn 'late'");
    play(25);
    expect_tape_as_noted(95);
    expect_all_as_noted();

    mw_recording_info info;
    const char *cause;
    ck_assert_int_eq(mw_recording_describe((mw_bytes){tape, tape_size}, &info, &cause), MW_OK);
    ck_assert_str_eq(info.scene, "scene");
    ck_assert_str_eq(info.origin, "here");
    ck_assert(!info.cut && info.simulation_version == MW_SIMULATION_VERSION);
}

TEST(a_recording_holds_the_last_try)
{
    keep_recording();
    load("%s", walker(0.1));
    play(60);
    write_scene(walker(0.2));
    ck_assert_int_eq(mw_history_retry(history, 15), MW_OK);
    for (note_hash(); position() < 60; note_hash())
        step(1);
    expect_tape_as_noted(60);
}

TEST(a_recording_that_is_never_ended_lacks_at_most_a_second)
{
    keep_recording();
    load("%s", walker(0.1));
    play(59);
    const char *cause;
    ck_assert_int_eq(open_tape(tape_size, &cause), MW_OK);
    ck_assert_int_eq(mw_history_describe(history).last, 40);
    expect_as_noted(40);
}

TEST(every_cut_is_read_up_to_or_refused_and_every_flipped_bit_is_refused)
{
    keep_recording();
    load("%s", walker(0.1));
    size_t start_size = tape_size;
    play(45);
    ck_assert_int_eq(mw_recording_end(history), MW_OK);
    mw_recording_info info;
    const char *cause;
    for (size_t size = 0; size < tape_size; size++) {
        mw_status status = mw_recording_describe((mw_bytes){tape, size}, &info, &cause);
        ck_assert_int_eq(status, size < start_size ? MW_ERR_FILE : MW_OK);
        ck_assert(status == MW_OK ? info.cut : size == 0 || strstr(cause, "cut short"));

        tape[size] ^= (uint8_t)(1 << size % 8);
        status = mw_recording_describe((mw_bytes){tape, tape_size}, &info, &cause);
        ck_assert_msg(status == MW_ERR_FILE, "byte %zu", size);
        tape[size] ^= (uint8_t)(1 << size % 8);
    }
}

TEST(a_failed_write_stops_the_recording_and_not_the_world)
{
    keep_recording();
    load("%s", walker(0.1));
    tape_room = tape_size;
    play(45);
    ck_assert_int_eq(mw_recording_end(history), MW_ERR_FILE);
    expect_all_as_noted();
}

TEST(a_history_must_begin_before_the_scene)
{
    load("%s", walker(0.1));
    mw_history_def def = mw_history_def_default();
    ck_assert_int_eq(mw_world_keep_history(world, &def, &history), MW_ERR_ARG);
}
