// A history as a stream of checksummed frames.
#include "base/digest.h"
#include "base/text.h"
#include "history/history.h"

static const char MAGIC[] = "MWRECORD";

enum {
    FORMAT_VERSION = 2, ///< Its hashes are those of the same version of snapshots.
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

static void archive_frame_head(mw_archive *io, frame *next)
{
    next->type = (frame_type)mw_tape_fixed(io, next->type, 1);
    next->offset = mw_tape_fixed(io, next->offset, 8);
    next->payload.size = mw_tape_fixed(io, next->payload.size, 8);
}

static void archive_header(mw_archive *io, mw_recording_info *info)
{
    info->simulation_version = mw_archive_int(io, info->simulation_version, 0, INT32_MAX);
    info->release = mw_tape_text(io, info->release);
    info->scene = mw_tape_text(io, info->scene);
    info->origin = mw_tape_text(io, info->origin);
}

static void put_checksum(mw_recorder *recorder, mw_archive *io, mw_bytes bytes)
{
    recorder->checksum = mw_digest_bytes(recorder->checksum, bytes.data, bytes.size);
    mw_tape_fixed(io, recorder->checksum, 8);
}

// The head has a checksum of its own, so that a damaged size is not taken for a cut.
static void put_frame(mw_recorder *recorder, mw_archive *io, frame next)
{
    size_t start = io->out->count;
    archive_frame_head(io, &next);
    put_checksum(recorder, io, mw_tape_from(io->out, start));
    put_checksum(recorder, io, mw_tape_raw(io, next.payload));
}

static void put_header(mw_history *history, mw_archive *io)
{
    mw_entry first;
    mw_entry_get(&history->journal, &(size_t){0}, &first);
    mw_buffer payload = {0};
    mw_archive header = mw_tape_writer(history->memory, &payload);
    archive_header(&header, &(mw_recording_info){.scene = first.text,
                                                 .origin = history->recorder.origin,
                                                 .release = mw_version(),
                                                 .simulation_version = MW_SIMULATION_VERSION});
    mw_archive_allocated(io, header.status == MW_OK);
    mw_tape_raw(io, (mw_bytes){MAGIC, MAGIC_SIZE});
    mw_tape_fixed(io, FORMAT_VERSION, 4);
    put_frame(&history->recorder, io, (frame){FRAME_HEADER, 0, mw_tape_from(&payload, 0)});
    MW_RELEASE(history->memory, payload);
}

static void put_news(mw_history *history, mw_archive *io)
{
    mw_recorder *recorder = &history->recorder;
    if (!recorder->begun)
        put_header(history, io);
    mw_bytes files = mw_tape_from(&history->bundle.tape, recorder->bundle_written);
    if (files.size > 0)
        put_frame(recorder, io, (frame){FRAME_FILES, recorder->bundle_written, files});
    mw_bytes entries = mw_tape_from(&history->journal, recorder->journal_written);
    if (entries.size > 0 || recorder->cut)
        put_frame(recorder, io,
                  (frame){FRAME_JOURNAL, history->forgotten + recorder->journal_written, entries});
    recorder->bundle_written += files.size;
    recorder->journal_written += entries.size;
    recorder->begun = true;
    recorder->cut = false;
}

static mw_status write_news(mw_history *history, bool ending)
{
    mw_recorder *recorder = &history->recorder;
    mw_buffer *out = &history->frames;
    if (!recorder->write || (!recorder->begun && history->journal.count == 0))
        return recorder->status;
    mw_archive io = mw_tape_writer(history->memory, out);
    put_news(history, &io);
    if (ending)
        put_frame(recorder, &io, (frame){.type = FRAME_END});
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

static bool is_empty(const mw_history *history)
{
    return history->journal.count == 0 && history->plan.count == 0 && history->forgotten == 0 &&
           !history->recorder.write;
}

mw_status mw_recording_begin(mw_history *history, const char *origin, mw_write_fn *write,
                             void *user)
{
    if (!write || !is_empty(history))
        return MW_ERR_ARG;
    if (!mw_text_set(history->memory, &history->recorder.origin, origin))
        return MW_ERR_MEMORY;
    history->recorder.write = write;
    history->recorder.user = user;
    return MW_OK;
}

void mw_recording_update(mw_history *history, mw_entry_type type)
{
    mw_recorder *recorder = &history->recorder;
    double unchecked = (double)(history->played - recorder->checked);
    if (!recorder->write || type == MW_ENTRY_COMMAND ||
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
    mw_archive io;
    uint64_t checksum;
    uint64_t version;
    const char *fault; ///< Why the frames have run out, unless they are just cut.
} frame_reader;

// A machine that loses power may leave zeros where it had not yet written.
static bool is_blank(mw_bytes bytes)
{
    const uint8_t *first = bytes.data;
    return bytes.size == 0 || (*first == 0 && memcmp(first, first + 1, bytes.size - 1) == 0);
}

// Reads as many bytes as `taken` says, and their checksum.
static bool take_checked(frame_reader *reader, mw_bytes *taken)
{
    *taken = mw_tape_raw(&reader->io, *taken);
    mw_bytes rest = mw_tape_rest(&reader->io);
    reader->checksum = mw_digest_bytes(reader->checksum, taken->data, taken->size);
    bool sound = mw_tape_fixed(&reader->io, 0, 8) == reader->checksum;
    bool whole = reader->io.status == MW_OK;
    if (whole && !sound && !is_blank(rest))
        reader->fault = "it is corrupt: a checksum is wrong";
    return whole && sound;
}

static bool get_frame(frame_reader *reader, frame *next)
{
    mw_bytes head = {.size = FRAME_HEAD_SIZE};
    if (!take_checked(reader, &head))
        return false;
    mw_archive io = mw_tape_reader(head);
    *next = (frame){0};
    archive_frame_head(&io, next);
    return take_checked(reader, &next->payload);
}

static const char CUT_TOO_SOON[] = "it is cut short before its first tick";
static const char NO_MEMORY[] = "there is not enough memory";
static const char NONSENSE[] = "it is corrupt: its contents make no sense";

// Returns what is wrong, or NULL.
static const char *read_header(frame_reader *reader, mw_recording_info *info)
{
    mw_bytes all = mw_tape_rest(&reader->io);
    if (all.size == 0)
        return "it is empty";
    if (memcmp(all.data, MAGIC, all.size < MAGIC_SIZE ? all.size : MAGIC_SIZE) != 0)
        return "it is not a Mobwright recording";
    mw_tape_raw(&reader->io, (mw_bytes){MAGIC, MAGIC_SIZE});
    reader->version = mw_tape_fixed(&reader->io, 0, 4);
    if (reader->version > FORMAT_VERSION)
        return "it is from a later release of Mobwright";
    frame header;
    if (!get_frame(reader, &header))
        return reader->fault ? reader->fault : CUT_TOO_SOON;
    mw_archive io = mw_tape_reader(header.payload);
    archive_header(&io, info);
    return io.status != MW_OK || header.type != FRAME_HEADER || reader->version == 0 ? NONSENSE
                                                                                     : NULL;
}

static bool overwrite(mw_history *history, mw_buffer *tape, frame next)
{
    mw_archive io = mw_tape_writer(history->memory, tape);
    tape->count = next.offset;
    mw_tape_raw(&io, next.payload);
    return io.status == MW_OK;
}

// With a history, also copies the frames into it. Returns what is wrong, or NULL.
static const char *read_frames(mw_bytes recording, mw_recording_info *info, mw_history *history)
{
    frame_reader reader = {.io = mw_tape_reader(recording)};
    *info = (mw_recording_info){.cut = true};
    const char *fault = read_header(&reader, info);
    if (fault)
        return fault;
    if (history)
        history->hash_version = (int)reader.version;
    uint64_t files_size = 0, journal_size = 0;
    for (frame next; info->cut && get_frame(&reader, &next);) {
        mw_buffer *tape = NULL;
        if (next.type == FRAME_FILES && next.offset == files_size) {
            files_size += next.payload.size;
            tape = history ? &history->bundle.tape : NULL;
        } else if (next.type == FRAME_JOURNAL && next.offset <= journal_size) {
            journal_size = next.offset + next.payload.size;
            tape = history ? &history->journal : NULL;
        } else if (next.type == FRAME_END && reader.io.in == reader.io.in_end) {
            info->cut = false;
        } else {
            return NONSENSE;
        }
        if (tape && !overwrite(history, tape, next))
            return NO_MEMORY;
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
    size_t offset = 0;
    for (mw_entry entry; mw_entry_get(&history->journal, &offset, &entry);) {
        if (history->marks.count == 0 && !mw_entry_names_scene(&entry))
            return MW_ERR_FILE;
        mw_mark mark = {history->played, (mw_mark_type)entry.type};
        if (entry.type < MW_ENTRY_STEP && !MW_PUSH(history->memory, history->marks, mark))
            return MW_ERR_MEMORY;
        history->played += entry.type == MW_ENTRY_STEP;
    }
    return offset < history->journal.count ? MW_ERR_FILE : MW_OK;
}

// Scripts must find the functions of the host that made the recording, though it is not here.
static mw_status register_functions(mw_history *history, mw_bytes list)
{
    mw_world *world = history->world;
    mw_status status = mw_world_enter(world, false);
    if (status != MW_OK)
        return status;
    for (mw_archive io = mw_tape_reader(list); io.in < io.in_end && status == MW_OK;) {
        mw_host_function function = {.module = mw_tape_text(&io, NULL)};
        function.name = mw_tape_text(&io, NULL);
        if (!*function.module || !*function.name || strcmp(function.module, "mobwright") == 0)
            status = MW_ERR_FILE;
        else if (!mw_script_register(world->script, function))
            status = MW_ERR_MEMORY;
    }
    return mw_world_leave(world, status);
}

static mw_status index_files(mw_history *history)
{
    mw_bundle *bundle = &history->bundle;
    size_t next = bundle->files.count;
    mw_status status = mw_bundle_index(bundle);
    for (; next < bundle->files.count && status == MW_OK; next++)
        if (bundle->files.items[next].kind == MW_SOURCE_FUNCTIONS)
            status =
                register_functions(history, mw_bundle_contents(bundle, &bundle->files.items[next]));
    return status;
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
    if (fault == NO_MEMORY)
        status = MW_ERR_MEMORY;
    if (status == MW_OK)
        status = index_files(history);
    if (status == MW_OK)
        status = index_journal(history);
    if (status == MW_OK && scene &&
        !(mw_text_set(history->memory, &history->plan_scene, scene) &&
          mw_plan_take_future(history)))
        status = MW_ERR_MEMORY;
    if (status != MW_OK) {
        mw_history_take_over(history);
        mw_bundle_free(&history->bundle);
        history->hash_version = MW_ARCHIVE_VERSION;
    }
    if (!fault && status != MW_OK)
        fault = status == MW_ERR_FILE ? NONSENSE : NO_MEMORY;
    *cause = fault;
    return status;
}

mw_recording_checks mw_recording_checked(const mw_history *history)
{
    return history->checks;
}
