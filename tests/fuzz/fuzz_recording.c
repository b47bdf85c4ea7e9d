// Opens any bytes as a recording. One that opens must bear following, seeking and retrying.
#include <stdlib.h>

#include "fuzz.h"

enum { FIRST_FRAME = 12, SIZE_AT = 9, HEAD_SIZE = 17, CHECKSUM_SIZE = 8, MOST_STEPS = 60 };

static void mend_checksums(uint8_t *bytes, size_t size)
{
    uint64_t checksum = 0, length = HEAD_SIZE;
    bool is_head = true;
    for (size_t at = FIRST_FRAME; at + CHECKSUM_SIZE <= size && length <= size - at - CHECKSUM_SIZE;
         is_head = !is_head) {
        uint64_t next_length = is_head ? fuzz_get(bytes + at + SIZE_AT) : HEAD_SIZE;
        checksum = fuzz_checksum(checksum, bytes + at, length);
        fuzz_put(bytes + at + length, checksum);
        at += length + CHECKSUM_SIZE;
        length = next_length;
    }
}

static int64_t last_to_play(const mw_history *history)
{
    int64_t last = mw_history_describe(history).last;
    return last < MOST_STEPS ? last : MOST_STEPS;
}

static void play(mw_world *world, mw_history *history)
{
    int64_t last = last_to_play(history);
    if (mw_history_seek(history, last) != MW_OK)
        return;
    fuzz_look(world);
    mw_history_seek(history, last / 2);
    mw_history_retry(history, last / 2);
    mw_history_seek(history, last);
    mw_history_take_over(history);
    mw_world_step(world);
}

// Opens the first part of a recording, plays that, and follows it to its end.
static void follow(mw_history *history, mw_bytes recording)
{
    size_t opened = recording.size - recording.size / 8;
    const char *cause;
    if (mw_recording_open(history, (mw_bytes){recording.data, opened}, NULL, &cause) != MW_OK)
        return;
    mw_history_seek(history, last_to_play(history));
    mw_bytes rest = {(const uint8_t *)recording.data + opened, recording.size - opened};
    mw_recording_follow(history, rest, &(bool){false}, &cause);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    uint8_t *bytes = fuzz_copy(data, size);
    mend_checksums(bytes, size);
    mw_bytes recording = {bytes, size};
    mw_recording_info info;
    const char *cause;
    if (mw_recording_describe(recording, &info, &cause) == MW_OK) {
        mw_world *world = fuzz_world();
        mw_history *history;
        mw_history_def def = mw_history_def_default();
        if (mw_world_keep_history(world, &def, &history) == MW_OK) {
            follow(history, recording);
            mw_recording_open(history, recording, NULL, &cause); // If that part was too short.
            play(world, history);
        }
        mw_world_destroy(world);
    }
    free(bytes);
    return 0;
}
