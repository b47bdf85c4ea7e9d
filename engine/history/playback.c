// Reading a recording into a history, whole or as it grows. Nothing in it is trusted.
#include "base/text.h"
#include "history/frames.h"
#include "history/history.h"

static const char NO_MEMORY[] = "there is not enough memory";

// Whether a frame can come next. If so, the reader moves past it.
static bool admit(mw_reader *reader, mw_record_frame frame)
{
    if (frame.type == MW_FRAME_FILES && frame.offset == reader->files_size)
        reader->files_size += frame.payload.size;
    else if (frame.type == MW_FRAME_JOURNAL && frame.offset <= reader->journal_size)
        reader->journal_size = frame.offset + frame.payload.size;
    else if (frame.type == MW_FRAME_END)
        reader->ended = true;
    else
        return frame.type == MW_FRAME_SNAPSHOT && frame.offset <= reader->journal_size;
    return true;
}

// Looks through frames without keeping them. Returns what is wrong, or NULL.
static const char *check_frames(mw_reader *reader, mw_bytes rest)
{
    const char *fault = NULL;
    for (mw_record_frame frame; mw_frames_get(&rest, &reader->checksum, &frame, &fault);)
        if (!admit(reader, frame) || (reader->ended && rest.size > 0))
            return mw_recording_nonsense;
    return fault;
}

mw_status mw_recording_describe(mw_bytes recording, mw_recording_info *info, const char **cause)
{
    mw_reader reader = {0};
    *info = (mw_recording_info){0};
    *cause = mw_frames_get_header(&recording, &reader.checksum, &(int){0}, info);
    if (!*cause)
        *cause = check_frames(&reader, recording);
    if (!*cause && reader.journal_size == 0)
        *cause = mw_recording_too_short;
    info->cut = !reader.ended;
    return *cause ? MW_ERR_FILE : MW_OK;
}

static mw_status append(mw_history *history, mw_buffer *tape, mw_bytes bytes)
{
    mw_archive io = mw_tape_writer(history->memory, tape);
    mw_tape_raw(&io, bytes);
    return io.status;
}

// `*kept` is how much of the journal is as it was before these frames.
static mw_status take_frame(mw_history *history, mw_record_frame frame, size_t *kept)
{
    if (frame.type == MW_FRAME_FILES)
        return append(history, &history->bundle.tape, frame.payload);
    bool is_forgotten = frame.offset < history->forgotten;
    size_t offset = (size_t)(frame.offset - history->forgotten);
    if (frame.type == MW_FRAME_JOURNAL) {
        if (is_forgotten)
            return MW_ERR_LIMIT;
        *kept = offset < *kept ? offset : *kept;
        history->journal.count = offset;
        mw_keyframes_cut(history, offset + 1);
        return append(history, &history->journal, frame.payload);
    }
    // A snapshot only saves time, so one that is awkward to place is passed over.
    bool is_wanted = frame.type == MW_FRAME_SNAPSHOT && history->def.keyframe_seconds > 0 &&
                     !is_forgotten && offset > *kept &&
                     mw_keyframes_up_to(history, offset - 1) == history->keyframes.count;
    if (is_wanted)
        mw_keyframes_add(history, (mw_bookmark){.offset = offset}, frame.payload);
    return MW_OK;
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

// Finds the marks and the keyframes' places from a bookmark on. What makes no sense is cut off.
static mw_status index_journal(mw_history *history, mw_bookmark at)
{
    mw_status status = MW_OK;
    size_t keyframe = mw_keyframes_up_to(history, at.offset);
    history->marks.count = at.marks;
    while (at.offset < history->journal.count && status == MW_OK) {
        mw_entry entry;
        size_t end = at.offset;
        bool is_first = end == 0 && history->forgotten == 0;
        mw_bookmark *next =
            keyframe < history->keyframes.count ? &history->keyframes.items[keyframe].at : NULL;
        if (!mw_entry_get(&history->journal, &end, &entry) ||
            (is_first && !mw_entry_names_scene(&entry)) || (next && next->offset < end)) {
            status = MW_ERR_FILE;
        } else if (!mw_history_mark(history, at.position, entry.type)) {
            status = MW_ERR_MEMORY;
        } else {
            mw_bookmark_pass(&at, &entry, end);
            if (next && next->offset == end)
                history->keyframes.items[keyframe++].at = at;
        }
    }
    history->journal.count = at.offset;
    history->played = at.position;
    history->reader.end = at;
    mw_keyframes_cut(history, at.offset + 1);
    return status;
}

// Takes in the whole frames of `*rest`, which have been checked. On a failure the history is left
// sound, with part of them.
static mw_status take_frames(mw_history *history, mw_bytes *rest)
{
    mw_reader *reader = &history->reader;
    size_t before = history->journal.count, kept = before;
    mw_status status = MW_OK;
    for (mw_record_frame frame; status == MW_OK && mw_frames_get(rest, &reader->checksum, &frame,
                                                                 &(const char *){NULL});) {
        admit(reader, frame);
        status = take_frame(history, frame, &kept);
    }
    if (status == MW_OK)
        status = index_files(history);
    history->bundle.tape.count = history->bundle.indexed;

    mw_bookmark start = {.position = history->first};
    mw_status indexed = index_journal(history, kept < before ? start : reader->end);
    mw_keyframes_thin(history);
    history->heard = history->heard < kept ? history->heard : kept;
    if (history->now.offset > kept) // The recorder has gone back to before where the world stands.
        mw_history_come_back(history);
    return status == MW_OK ? indexed : status;
}

// Keeps the part of a frame that has come, which may lie in the same buffer.
static mw_status keep_unread(mw_history *history, mw_bytes rest)
{
    mw_buffer *unread = &history->unread;
    if (!MW_RESERVE(history->memory, *unread, rest.size))
        return MW_ERR_MEMORY;
    if (rest.size > 0)
        memmove(unread->items, rest.data, rest.size);
    unread->count = rest.size;
    return MW_OK;
}

static const char *cause_of(mw_status status)
{
    if (status == MW_ERR_LIMIT)
        return "it has gone back to a time that is no longer kept";
    return status == MW_OK ? NULL : status == MW_ERR_FILE ? mw_recording_nonsense : NO_MEMORY;
}

void mw_history_stop_following(mw_history *history)
{
    history->reader.following = false;
    MW_RELEASE(history->memory, history->unread);
}

mw_status mw_recording_open(mw_history *history, mw_bytes recording, const char *scene,
                            const char **cause)
{
    *cause = "the history is not empty";
    if (history->journal.count > 0 || history->plan.count > 0 || history->forgotten > 0 ||
        history->recorder.write || history->bundle.files.count > 0)
        return MW_ERR_ARG;
    mw_recording_info info;
    if (mw_recording_describe(recording, &info, cause) != MW_OK)
        return MW_ERR_FILE;
    history->reader = (mw_reader){.following = true};
    mw_frames_get_header(&recording, &history->reader.checksum, &history->hash_version, &info);
    mw_status status = take_frames(history, &recording);
    if (status == MW_OK)
        status = keep_unread(history, recording);
    if (status == MW_OK && scene &&
        !(mw_text_set(history->memory, &history->plan_scene, scene) &&
          mw_plan_take_future(history)))
        status = MW_ERR_MEMORY;
    if (status != MW_OK) {
        mw_history_take_over(history);
        mw_history_stop_following(history);
        mw_bundle_free(&history->bundle);
        history->hash_version = MW_ARCHIVE_VERSION;
    }
    *cause = cause_of(status);
    return status;
}

mw_status mw_recording_follow(mw_history *history, mw_bytes more, bool *ended, const char **cause)
{
    mw_reader *reader = &history->reader;
    *ended = reader->ended;
    *cause = "the history is no longer as it was recorded";
    if (!reader->following || history->bundle.tape.count != reader->files_size ||
        !mw_world_is_idle(history->world))
        return MW_ERR_ARG;
    mw_status status = append(history, &history->unread, more);
    mw_bytes rest = mw_tape_from(&history->unread, 0);
    mw_reader ahead = *reader;
    const char *fault =
        reader->ended && rest.size > 0 ? mw_recording_nonsense : check_frames(&ahead, rest);
    if (status == MW_OK)
        status = fault ? MW_ERR_FILE : take_frames(history, &rest);
    if (status == MW_OK)
        status = keep_unread(history, rest);
    if (status != MW_OK)
        mw_history_stop_following(history);
    *ended = reader->ended;
    *cause = fault ? fault : cause_of(status);
    return status;
}

mw_recording_checks mw_recording_checked(const mw_history *history)
{
    return history->checks;
}
