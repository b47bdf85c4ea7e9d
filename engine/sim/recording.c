// A history as a stream of checksummed frames.
#include "base/digest.h"
#include "base/text.h"
#include "sim/history.h"

static const char MAGIC[] = "MWRECORD";

enum {
    FORMAT_VERSION = 1,
    MAGIC_SIZE = sizeof MAGIC - 1,
    FRAME_HEAD_SIZE = 17, ///< Its type, offset and size.
    LARGEST_KEPT_SCRATCH = 64 << 10,
};

typedef enum frame_type {
    FRAME_HEADER = 'H',
    FRAME_FILES = 'F',   ///< More of the bundle.
    FRAME_JOURNAL = 'J', ///< Entries, which replace all that lay at or beyond the frame's offset.
    FRAME_END = 'E',
} frame_type;

typedef struct frame {
    frame_type type;
    uint64_t offset;
    mw_bytes payload;
} frame;

// The head has a checksum of its own, so that a damaged size is not taken for a cut.
static void put_frame(mw_history *history, frame next)
{
    mw_tape *out = &history->frames;
    size_t start = out->bytes.count;
    mw_tape_put_fixed(out, next.type, 1);
    mw_tape_put_fixed(out, next.offset, 8);
    mw_tape_put_fixed(out, next.payload.size, 8);
    if (out->failed)
        return;
    uint64_t *checksum = &history->recorder.checksum;
    *checksum = mw_digest_bytes(*checksum, out->bytes.items + start, FRAME_HEAD_SIZE);
    mw_tape_put_fixed(out, *checksum, 8);
    *checksum = mw_digest_bytes(*checksum, next.payload.data, next.payload.size);
    mw_tape_put_raw(out, next.payload.data, next.payload.size);
    mw_tape_put_fixed(out, *checksum, 8);
}

static void put_header(mw_history *history)
{
    mw_entry first;
    mw_entry_get(&(mw_playhead){.rest = mw_tape_from(&history->journal, 0)}, &first);
    mw_tape header = {.memory = history->frames.memory};
    mw_tape_put_fixed(&header, MW_SIMULATION_VERSION, 4);
    mw_tape_put_text(&header, mw_version());
    mw_tape_put_text(&header, first.text ? first.text : "");
    mw_tape_put_text(&header, history->recorder.origin);
    mw_tape_put_raw(&history->frames, MAGIC, MAGIC_SIZE);
    mw_tape_put_fixed(&history->frames, FORMAT_VERSION, 4);
    put_frame(history, (frame){FRAME_HEADER, 0, mw_tape_from(&header, 0)});
    history->frames.failed |= header.failed;
    mw_tape_free(&header);
}

static void put_news(mw_history *history)
{
    mw_recorder *recorder = &history->recorder;
    if (!recorder->begun)
        put_header(history);
    mw_bytes files = mw_tape_from(&history->bundle.tape, recorder->bundle_written);
    if (files.size > 0)
        put_frame(history, (frame){FRAME_FILES, recorder->bundle_written, files});
    mw_bytes entries = mw_tape_from(&history->journal, recorder->journal_written);
    if (entries.size > 0 || recorder->cut)
        put_frame(history,
                  (frame){FRAME_JOURNAL, history->forgotten + recorder->journal_written, entries});
    recorder->bundle_written += files.size;
    recorder->journal_written += entries.size;
    recorder->begun = true;
    recorder->cut = false;
}

static mw_status write_news(mw_history *history, bool ending)
{
    mw_recorder *recorder = &history->recorder;
    mw_tape *out = &history->frames;
    if (!recorder->write || (!recorder->begun && history->journal.bytes.count == 0))
        return recorder->status;
    put_news(history);
    if (ending)
        put_frame(history, (frame){.type = FRAME_END});
    if (out->failed)
        recorder->status = MW_ERR_MEMORY;
    else if (out->bytes.count > 0 &&
             !recorder->write(recorder->user, out->bytes.items, out->bytes.count))
        recorder->status = MW_ERR_FILE;
    if (recorder->status != MW_OK)
        recorder->write = NULL;
    mw_tape_cut(out, 0);
    if (out->bytes.capacity > LARGEST_KEPT_SCRATCH)
        mw_tape_free(out);
    return recorder->status;
}

static bool is_empty(const mw_history *history)
{
    return history->journal.bytes.count == 0 && history->plan.bytes.count == 0 &&
           history->forgotten == 0 && !history->recorder.write;
}

mw_status mw_recording_begin(mw_history *history, const char *origin, mw_write_fn *write,
                             void *user)
{
    if (!write || !is_empty(history))
        return MW_ERR_ARG;
    if (!mw_text_set(&history->world->memory, &history->recorder.origin, origin ? origin : ""))
        return MW_ERR_MEMORY;
    history->recorder.write = write;
    history->recorder.user = user;
    return MW_OK;
}

void mw_recording_update(mw_history *history, mw_entry_type type)
{
    mw_recorder *recorder = &history->recorder;
    double unchecked = (double)(history->played - recorder->checked);
    if (!recorder->write ||
        (type == MW_ENTRY_STEP && unchecked + 1 <= history->world->state.rules.tick_rate))
        return;
    recorder->checked = history->played;
    mw_history_note_hash(history);
    write_news(history, false);
}

mw_status mw_recording_flush(mw_history *history)
{
    return write_news(history, false);
}

mw_status mw_recording_end(mw_history *history)
{
    if (history->recorder.write && history->recorder.begun)
        mw_history_note_hash(history);
    mw_status status = write_news(history, true);
    history->recorder.write = NULL;
    return status;
}

typedef struct frame_reader {
    mw_playhead head;
    uint64_t checksum;
    const char *fault; ///< Why the frames have run out, unless they are just cut.
} frame_reader;

// A machine that loses power may leave zeros where it had not yet written.
static bool is_blank(mw_bytes bytes)
{
    const uint8_t *first = bytes.data;
    return bytes.size == 0 || (*first == 0 && memcmp(first, first + 1, bytes.size - 1) == 0);
}

static bool take_checked(frame_reader *reader, uint64_t size, mw_bytes *taken)
{
    *taken = mw_tape_get_raw(&reader->head, size);
    mw_bytes rest = reader->head.rest;
    reader->checksum = mw_digest_bytes(reader->checksum, taken->data, taken->size);
    bool sound = mw_tape_get_fixed(&reader->head, 8) == reader->checksum;
    if (!sound && !reader->head.failed && !is_blank(rest))
        reader->fault = "it is corrupt: a checksum is wrong";
    return sound && !reader->head.failed;
}

static bool get_frame(frame_reader *reader, frame *next)
{
    mw_playhead head = {0};
    if (!take_checked(reader, FRAME_HEAD_SIZE, &head.rest))
        return false;
    next->type = (frame_type)mw_tape_get_fixed(&head, 1);
    next->offset = mw_tape_get_fixed(&head, 8);
    return take_checked(reader, mw_tape_get_fixed(&head, 8), &next->payload);
}

static const char CUT_TOO_SOON[] = "it is cut short before its first tick";
static const char NONSENSE[] = "it is corrupt: its contents make no sense";

// Returns what is wrong, or NULL.
static const char *read_header(frame_reader *reader, mw_recording_info *info)
{
    mw_bytes all = reader->head.rest;
    if (all.size == 0)
        return "it is empty";
    if (memcmp(all.data, MAGIC, all.size < MAGIC_SIZE ? all.size : MAGIC_SIZE) != 0)
        return "it is not a Mobwright recording";
    mw_tape_get_raw(&reader->head, MAGIC_SIZE);
    uint64_t version = mw_tape_get_fixed(&reader->head, 4);
    if (version > FORMAT_VERSION)
        return "it is from a later release of Mobwright";
    frame header;
    if (!get_frame(reader, &header))
        return reader->fault ? reader->fault : CUT_TOO_SOON;
    mw_playhead head = {.rest = header.payload};
    info->simulation_version = (int)(mw_tape_get_fixed(&head, 4) & INT32_MAX);
    info->release = mw_tape_get_text(&head);
    info->scene = mw_tape_get_text(&head);
    info->origin = mw_tape_get_text(&head);
    return head.failed || header.type != FRAME_HEADER || version == 0 ? NONSENSE : NULL;
}

// With a history, also copies the frames into it. Returns what is wrong, or NULL.
static const char *read_frames(mw_bytes recording, mw_recording_info *info, mw_history *history)
{
    frame_reader reader = {.head.rest = recording};
    *info = (mw_recording_info){.cut = true};
    const char *fault = read_header(&reader, info);
    if (fault)
        return fault;
    uint64_t files_size = 0, journal_size = 0;
    for (frame next; info->cut && get_frame(&reader, &next);) {
        mw_tape *tape = NULL;
        if (next.type == FRAME_FILES && next.offset == files_size) {
            files_size += next.payload.size;
            tape = history ? &history->bundle.tape : NULL;
        } else if (next.type == FRAME_JOURNAL && next.offset <= journal_size) {
            journal_size = next.offset + next.payload.size;
            tape = history ? &history->journal : NULL;
        } else if (next.type == FRAME_END && reader.head.rest.size == 0) {
            info->cut = false;
        } else {
            return NONSENSE;
        }
        if (tape && !tape->failed) {
            mw_tape_cut(tape, next.offset);
            mw_tape_put_raw(tape, next.payload.data, next.payload.size);
        }
    }
    return reader.fault || journal_size > 0 ? reader.fault : CUT_TOO_SOON;
}

mw_status mw_recording_describe(mw_bytes recording, mw_recording_info *info, const char **cause)
{
    *cause = read_frames(recording, info, NULL);
    return *cause ? MW_ERR_FILE : MW_OK;
}

static mw_status index_journal(mw_history *history)
{
    mw_playhead head = {.rest = mw_tape_from(&history->journal, 0)};
    for (mw_entry entry; mw_entry_get(&head, &entry);) {
        bool starts = (entry.type == MW_ENTRY_LOAD || entry.type == MW_ENTRY_RESTORE) && entry.text;
        if (history->marks.count == 0 && !starts)
            return MW_ERR_FILE;
        mw_mark mark = {history->played, (mw_mark_type)entry.type};
        if (entry.type < MW_ENTRY_STEP && !MW_PUSH(&history->world->memory, history->marks, mark))
            return MW_ERR_MEMORY;
        history->played += entry.type == MW_ENTRY_STEP;
    }
    return head.failed ? MW_ERR_FILE : MW_OK;
}

mw_status mw_recording_open(mw_history *history, mw_bytes recording, const char *scene,
                            const char **cause)
{
    *cause = "the history is not empty";
    if (!is_empty(history) || history->bundle.files.count > 0)
        return MW_ERR_ARG;
    mw_recording_info info;
    const char *fault = read_frames(recording, &info, history);
    mw_status status = fault ? MW_ERR_FILE : MW_OK;
    if (history->journal.failed || history->bundle.tape.failed)
        status = MW_ERR_MEMORY;
    if (status == MW_OK)
        status = mw_bundle_index(&history->bundle);
    if (status == MW_OK)
        status = index_journal(history);
    if (status == MW_OK && scene &&
        !(mw_text_set(&history->world->memory, &history->plan_scene, scene) &&
          mw_history_replan(history)))
        status = MW_ERR_MEMORY;
    if (status != MW_OK) {
        mw_history_take_over(history);
        mw_bundle_free(&history->bundle);
    }
    *cause = status == MW_ERR_FILE ? NONSENSE : mw_status_text(status);
    *cause = fault ? fault : *cause;
    return status;
}

mw_recording_checks mw_recording_checked(const mw_history *history)
{
    return history->checks;
}
