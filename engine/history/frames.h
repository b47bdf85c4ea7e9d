/// The checksummed frames that a recording is made of. docs/formats.md has the layout.
#ifndef MW_HISTORY_FRAMES_H
#define MW_HISTORY_FRAMES_H

#include "history/tape.h"
#include "mobwright/recording.h"

typedef enum mw_record_type {
    MW_FRAME_HEADER = 'H',
    MW_FRAME_FILES = 'F', ///< More of the bundle.
    MW_FRAME_JOURNAL =
        'J', ///< Entries, which replace all that lay at or beyond the frame's offset.
    MW_FRAME_SNAPSHOT = 'S', ///< The world as it stood at that offset in the journal.
    MW_FRAME_END = 'E',
} mw_record_type;

typedef struct mw_record_frame {
    mw_record_type type;
    uint64_t offset;
    mw_bytes payload;
} mw_record_frame;

/// Why a recording is refused when its checksums are right.
extern const char mw_recording_nonsense[];

/// Why one is that has no entry.
extern const char mw_recording_too_short[];

// In all of these, `*checksum` is that of the last frame, or 0 before the header.

/// `version` is that of the snapshots by which the journal's hashes were taken.
void mw_frames_put_header(mw_archive *io, uint64_t *checksum, int version, mw_recording_info info);

void mw_frames_put(mw_archive *io, uint64_t *checksum, mw_record_frame frame);

/// Takes the header from the start of `*rest`. Returns what is wrong, or NULL.
const char *mw_frames_get_header(mw_bytes *rest, uint64_t *checksum, int *version,
                                 mw_recording_info *info);

/// Takes a frame likewise, or returns false and takes nothing. Unless the bytes have merely run
/// out, that sets `*fault`.
bool mw_frames_get(mw_bytes *rest, uint64_t *checksum, mw_record_frame *frame, const char **fault);

#endif
