#include "history/frames.h"

#include "base/digest.h"

static const char MAGIC[] = "MWRECORD";

enum {
    MAGIC_SIZE = sizeof MAGIC - 1,
    HEAD_SIZE = 17, ///< A frame's type, offset and size.
};

const char mw_recording_nonsense[] = "it is corrupt: its contents make no sense";
const char mw_recording_too_short[] = "it is cut short before its first tick";

static void archive_head(mw_archive *io, mw_record_frame *frame)
{
    frame->type = (mw_record_type)mw_tape_fixed(io, frame->type, 1);
    frame->offset = mw_tape_fixed(io, frame->offset, 8);
    frame->payload.size = mw_tape_fixed(io, frame->payload.size, 8);
}

static void archive_header(mw_archive *io, mw_recording_info *info)
{
    info->simulation_version = mw_archive_int(io, info->simulation_version, 0, INT32_MAX);
    info->release = mw_tape_text(io, info->release);
    info->scene = mw_tape_text(io, info->scene);
    info->origin = mw_tape_text(io, info->origin);
}

static void put_checksum(mw_archive *io, uint64_t *checksum, mw_bytes bytes)
{
    *checksum = mw_digest_bytes(*checksum, bytes.data, bytes.size);
    mw_tape_fixed(io, *checksum, 8);
}

// The head has a checksum of its own, so that a damaged size is not taken for a cut.
void mw_frames_put(mw_archive *io, uint64_t *checksum, mw_record_frame frame)
{
    size_t start = io->out->count;
    archive_head(io, &frame);
    put_checksum(io, checksum, mw_tape_from(io->out, start));
    put_checksum(io, checksum, mw_tape_raw(io, frame.payload));
}

void mw_frames_put_header(mw_archive *io, uint64_t *checksum, int version, mw_recording_info info)
{
    mw_buffer payload = {0};
    mw_archive header = mw_tape_writer(io->memory, &payload);
    archive_header(&header, &info);
    mw_archive_allocated(io, header.status == MW_OK);
    mw_tape_raw(io, (mw_bytes){MAGIC, MAGIC_SIZE});
    mw_tape_fixed(io, (uint64_t)version, 4);
    mw_frames_put(io, checksum, (mw_record_frame){MW_FRAME_HEADER, 0, mw_tape_from(&payload, 0)});
    MW_RELEASE(io->memory, payload);
}

// A machine that loses power may leave zeros where it had not yet written.
static bool is_blank(mw_bytes bytes)
{
    const uint8_t *first = bytes.data;
    return bytes.size == 0 || (*first == 0 && memcmp(first, first + 1, bytes.size - 1) == 0);
}

// Reads as many bytes as `taken` says, and their checksum.
static bool take_checked(mw_archive *io, uint64_t *checksum, mw_bytes *taken, const char **fault)
{
    *taken = mw_tape_raw(io, *taken);
    mw_bytes rest = mw_tape_rest(io);
    *checksum = mw_digest_bytes(*checksum, taken->data, taken->size);
    bool sound = mw_tape_fixed(io, 0, 8) == *checksum;
    bool whole = io->status == MW_OK;
    if (whole && !sound && !is_blank(rest))
        *fault = "it is corrupt: a checksum is wrong";
    return whole && sound;
}

bool mw_frames_get(mw_bytes *rest, uint64_t *checksum, mw_record_frame *frame, const char **fault)
{
    mw_archive io = mw_tape_reader(*rest);
    uint64_t sum = *checksum;
    mw_bytes head = {.size = HEAD_SIZE};
    if (!take_checked(&io, &sum, &head, fault))
        return false;
    mw_archive fields = mw_tape_reader(head);
    *frame = (mw_record_frame){0};
    archive_head(&fields, frame);
    if (!take_checked(&io, &sum, &frame->payload, fault))
        return false;
    *checksum = sum;
    *rest = mw_tape_rest(&io);
    return true;
}

const char *mw_frames_get_header(mw_bytes *rest, uint64_t *checksum, int *version,
                                 mw_recording_info *info)
{
    if (rest->size == 0)
        return "it is empty";
    if (memcmp(rest->data, MAGIC, rest->size < MAGIC_SIZE ? rest->size : MAGIC_SIZE) != 0)
        return "it is not a Mobwright recording";
    mw_archive io = mw_tape_reader(*rest);
    mw_tape_raw(&io, (mw_bytes){MAGIC, MAGIC_SIZE});
    uint64_t format = mw_tape_fixed(&io, 0, 4);
    if (format > MW_ARCHIVE_VERSION)
        return "it is from a later release of Mobwright";
    *version = (int)format;
    *rest = mw_tape_rest(&io);
    mw_record_frame header;
    const char *fault = mw_recording_too_short;
    if (!mw_frames_get(rest, checksum, &header, &fault))
        return fault;
    io = mw_tape_reader(header.payload);
    archive_header(&io, info);
    bool sound = io.status == MW_OK && header.type == MW_FRAME_HEADER && format > 0;
    return sound ? NULL : mw_recording_nonsense;
}
