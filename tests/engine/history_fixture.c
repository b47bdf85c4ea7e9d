#include "history_fixture.h"

#include <string.h>

mw_history *history;
uint64_t hashes[MOST_STEPS + 1];
uint8_t tape[TAPE_SIZE];
size_t tape_size, tape_room = TAPE_SIZE;

bool write_tape(void *user, const void *data, size_t size)
{
    (void)user;
    if (tape_size + size > tape_room)
        return false;
    memcpy(tape + tape_size, data, size);
    tape_size += size;
    return true;
}

void keep_history_with(mw_history_def def)
{
    mw_world_destroy(world);
    ck_assert_int_eq(mw_world_create(&world_def, &world), MW_OK);
    ck_assert_int_eq(mw_world_keep_history(world, &def, &history), MW_OK);
}

void keep_history(void)
{
    mw_history_def def = mw_history_def_default();
    def.keyframe_seconds = 1;
    keep_history_with(def);
}

void keep_recording(void)
{
    keep_history();
    ck_assert_int_eq(mw_recording_begin(history, "here", write_tape, NULL), MW_OK);
}

int64_t position(void)
{
    return mw_history_describe(history).position;
}

void note_hash(void)
{
    hashes[position()] = mw_world_hash(world);
}

void expect_as_noted(int64_t at)
{
    ck_assert_int_eq(mw_history_seek(history, at), MW_OK);
    ck_assert_msg(mw_world_hash(world) == hashes[at], "position %d differs", (int)at);
}

void expect_all_as_noted(void)
{
    mw_history_view view = mw_history_describe(history);
    for (int64_t at = view.last; at >= view.first; at--)
        expect_as_noted(at);
}

/// Opens the tape in a new world that has no files.
mw_status open_tape(size_t size, const char **cause)
{
    world_def.project_dir = world_def.stock_dir = NULL;
    keep_history();
    return mw_recording_open(history, (mw_bytes){tape, size}, NULL, cause);
}

void expect_tape_as_noted(int64_t last)
{
    const char *cause;
    ck_assert_int_eq(mw_recording_end(history), MW_OK);
    ck_assert_msg(open_tape(tape_size, &cause) == MW_OK, "%s", cause);
    ck_assert_int_eq(mw_history_describe(history).last, last);
    for (int64_t at = 0; at <= last; at++)
        expect_as_noted(at);
    ck_assert_int_gt(mw_recording_checked(history).matched, 1);
    ck_assert_int_eq(mw_recording_checked(history).differed_tick, -1);
}
