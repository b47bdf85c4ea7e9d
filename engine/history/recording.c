// Writing a history out as a recording.
#include "base/text.h"
#include "history/frames.h"
#include "history/history.h"

enum { LARGEST_KEPT_SCRATCH = 64 << 10 };

// Where an offset in the journal lies in a recording's.
static uint64_t recorded_offset(const mw_history *history, const mw_recorder *recorder,
                                size_t offset)
{
    return recorder->shift + history->forgotten + offset;
}

// A history that has forgotten its start begins by restoring its first keyframe.
static void put_start(mw_history *history, mw_recorder *recorder, mw_archive *io)
{
    mw_entry first;
    mw_snapshot_info saved;
    if (history->forgotten > 0) {
        const mw_keyframe *keyframe = &history->keyframes.items[0];
        mw_bytes snapshot = {keyframe->snapshot, keyframe->size};
        mw_snapshot_describe(snapshot, &saved, &(const char *){NULL});
        first =
            (mw_entry){MW_ENTRY_RESTORE, keyframe->at.code, .text = saved.scene, .data = snapshot};
    } else {
        mw_entry_get(&history->journal, &(size_t){0}, &first);
    }
    mw_frames_put_header(io, &recorder->checksum, history->hash_version,
                         (mw_recording_info){.scene = first.text,
                                             .origin = recorder->origin,
                                             .release = mw_version(),
                                             .simulation_version = MW_SIMULATION_VERSION});
    recorder->pictured = history->first;
    if (history->forgotten == 0)
        return;
    mw_buffer entry = {0};
    mw_archive start = mw_tape_writer(history->memory, &entry);
    mw_entry_put(&start, first);
    mw_archive_allocated(io, start.status == MW_OK);
    mw_frames_put(io, &recorder->checksum,
                  (mw_record_frame){MW_FRAME_JOURNAL, 0, mw_tape_from(&entry, 0)});
    recorder->shift = entry.count - history->forgotten;
    MW_RELEASE(history->memory, entry);
}

// Of the keyframes beyond what had been written, the first in each stretch of time.
static void put_snapshots(mw_history *history, mw_recorder *recorder, mw_archive *io)
{
    double gap = MW_RECORDED_SNAPSHOT_SECONDS * history->world->state.rules.tick_rate;
    for (size_t i = mw_keyframes_up_to(history, recorder->journal_written);
         i < history->keyframes.count; i++) {
        const mw_keyframe *keyframe = &history->keyframes.items[i];
        if (floor((double)keyframe->at.position / gap) <= floor((double)recorder->pictured / gap))
            continue;
        recorder->pictured = keyframe->at.position;
        mw_frames_put(io, &recorder->checksum,
                      (mw_record_frame){MW_FRAME_SNAPSHOT,
                                        recorded_offset(history, recorder, keyframe->at.offset),
                                        {keyframe->snapshot, keyframe->size}});
    }
}

static void put_news(mw_history *history, mw_recorder *recorder, mw_archive *io)
{
    if (!recorder->begun)
        put_start(history, recorder, io);
    mw_bytes files = mw_tape_from(&history->bundle.tape, recorder->bundle_written);
    if (files.size > 0)
        mw_frames_put(io, &recorder->checksum,
                      (mw_record_frame){MW_FRAME_FILES, recorder->bundle_written, files});
    mw_bytes entries = mw_tape_from(&history->journal, recorder->journal_written);
    uint64_t offset = recorded_offset(history, recorder, recorder->journal_written);
    if (entries.size > 0 || recorder->cut)
        mw_frames_put(io, &recorder->checksum,
                      (mw_record_frame){MW_FRAME_JOURNAL, offset, entries});
    put_snapshots(history, recorder, io);
    recorder->bundle_written += files.size;
    recorder->journal_written += entries.size;
    recorder->begun = true;
    recorder->cut = false;
}

static bool has_begun(const mw_history *history)
{
    return history->journal.count > 0 || history->forgotten > 0;
}

static mw_status write_news(mw_history *history, mw_recorder *recorder, bool ending)
{
    mw_buffer *out = &history->frames;
    if (!recorder->write || !has_begun(history))
        return recorder->status;
    mw_archive io = mw_tape_writer(history->memory, out);
    put_news(history, recorder, &io);
    if (ending)
        mw_frames_put(&io, &recorder->checksum, (mw_record_frame){.type = MW_FRAME_END});
    if (io.status != MW_OK)
        recorder->status = MW_ERR_MEMORY;
    else if (out->count > 0 && !recorder->write(recorder->user, out->items, out->count))
        recorder->status = MW_ERR_FILE;
    if (recorder->status != MW_OK)
        recorder->write = NULL;
    out->count = 0;
    if (out->capacity > LARGEST_KEPT_SCRATCH)
        MW_RELEASE(history->memory, *out);
    return recorder->status;
}

mw_status mw_recording_begin(mw_history *history, const char *origin, mw_write_fn *write,
                             void *user)
{
    mw_recorder *recorder = &history->recorder;
    if (!write || recorder->write || !mw_world_is_idle(history->world))
        return MW_ERR_ARG;
    if (!mw_text_set(history->memory, &history->origin, origin))
        return MW_ERR_MEMORY;
    *recorder = (mw_recorder){write, user, history->origin, .checked = history->played};
    mw_history_stop_following(history);
    mw_history_note_hash(history);
    return write_news(history, recorder, false);
}

mw_status mw_recording_write(mw_history *history, const char *origin, mw_write_fn *write,
                             void *user)
{
    if (!write || !has_begun(history) || !mw_world_is_idle(history->world))
        return MW_ERR_ARG;
    mw_history_note_hash(history);
    return write_news(history, &(mw_recorder){write, user, .origin = origin}, true);
}

void mw_recording_update(mw_history *history, mw_entry_type type)
{
    mw_recorder *recorder = &history->recorder;
    double unchecked = (double)(history->played - recorder->checked);
    if (!recorder->write || type == MW_ENTRY_COMMAND ||
        (type == MW_ENTRY_STEP && unchecked + 1 <= history->world->state.rules.tick_rate))
        return;
    if (type != MW_ENTRY_EVAL) { // A host may make many of those in each tick.
        recorder->checked = history->played;
        mw_history_note_hash(history);
    }
    write_news(history, recorder, false);
}

mw_status mw_recording_flush(mw_history *history)
{
    return write_news(history, &history->recorder, false);
}

mw_status mw_recording_end(mw_history *history)
{
    if (history->recorder.write)
        mw_history_note_hash(history);
    mw_status status = write_news(history, &history->recorder, true);
    history->recorder.write = NULL;
    return status;
}
