/// The history behind the public handle.
#ifndef MW_HISTORY_HISTORY_H
#define MW_HISTORY_HISTORY_H

#include "history/answers.h"
#include "history/journal.h"
#include "history/operands.h"
#include "mobwright/recording.h"

/// Where in the journal the world stands.
typedef struct mw_bookmark {
    int64_t position;
    size_t offset; ///< Of the next entry.
    size_t marks;  ///< How many lie before that.
    uint64_t code;
    bool setting_up;    ///< No step has followed the last load.
    bool after_command; ///< The last entry that changed the world was a command.
} mw_bookmark;

/// A snapshot from just after a step, or after the first entry.
typedef struct mw_keyframe {
    mw_bookmark at;
    void *snapshot;
    size_t size;
} mw_keyframe;

typedef struct mw_recorder {
    mw_write_fn *write; ///< NULL unless a recording is being made.
    void *user;
    const char *origin;
    mw_status status;
    uint64_t checksum; ///< Of the last frame.
    bool begun;        ///< The header is out.
    bool cut;          ///< The journal has lost entries that were written.
    size_t journal_written, bundle_written;
    uint64_t shift;   ///< Added to an offset from the history's start, modulo 2^64, for the file.
    int64_t checked;  ///< The position of the last hash.
    int64_t pictured; ///< No more snapshots are due up to this one.
} mw_recorder;

/// How far a recording has been read.
typedef struct mw_reader {
    bool following; ///< The journal is still the recording's, so more of that can be read.
    bool ended;
    uint64_t checksum; ///< Of the last frame.
    uint64_t files_size, journal_size;
    mw_bookmark end;
} mw_reader;

struct mw_history {
    mw_world *world;
    mw_memory *memory; ///< The world's.
    mw_history_def def;
    mw_bookmark now;

    mw_buffer journal;     ///< What has been done, on both sides of `now`.
    int64_t first, played; ///< The positions of its ends.
    uint64_t forgotten;    ///< Bytes that have been dropped from its start.
    size_t heard;          ///< How far it has been run in this process, and its errors logged.
    bool has_gap;          ///< An entry was lost for want of memory.
    MW_ARRAY(mw_mark) marks;

    mw_buffer plan; ///< Entries of a former future, to be done again where the journal ends.
    size_t plan_offset;
    int64_t planned;           ///< Steps left in it.
    char *plan_scene;          ///< If the plan is a whole recording, the scene to play it in.
    mw_integer_map successors; ///< See plan.c.

    MW_ARRAY(mw_keyframe) keyframes; ///< In order.
    size_t keyframe_bytes;

    mw_bundle bundle;
    mw_answers answers;
    mw_source_tap tap;
    uint64_t newest_code; ///< The last that was read from today's files, or 0.
    bool replaying;       ///< So every file comes from the bundle.

    mw_log_sink host_log;
    bool mute_prints, mute_errors;
    uint64_t unsavable_code; ///< The last under which a snapshot failed, or 0.

    mw_buffer input, operands, translated, frames; ///< Scratch.
    mw_operand_room room;
    mw_recorder recorder;
    char *origin; ///< The recorder's.
    mw_reader reader;
    mw_buffer unread; ///< The start of a frame whose rest is yet to come.
    mw_recording_checks checks;
    int hash_version; ///< The format by which the hashes in the journal were taken.
};

/// Whether a call should go through the world's history. One that will be refused does not.
static inline bool mw_world_is_journalled(const mw_world *world)
{
    return mw_world_is_idle(world) && world->history;
}

// The public functions that change a world hand over to these if it has a history.
mw_status mw_history_load(mw_history *history, const char *scene, const mw_param *params,
                          size_t param_count);
mw_status mw_history_step(mw_history *history);
mw_status mw_history_reload(mw_history *history);
mw_status mw_history_eval(mw_history *history, const char *source, const char **result);
mw_status mw_history_restore(mw_history *history, mw_bytes snapshot, const char *scene);

/// Carries out one of the host's commands, and notes it if the world has a history.
mw_status mw_world_command(mw_world *world, mw_command *command);

/// NULL is allowed.
void mw_history_free(mw_history *history);

/// What goes with an entry that is done for the first time.
typedef struct mw_deed {
    mw_command *command; ///< The one that the entry holds, if it does.
    const char **result; ///< An eval's. May be NULL.
    bool is_planned;
} mw_deed;

/// Makes a call for the first time, and notes it unless it was refused.
mw_status mw_history_do(mw_history *history, mw_entry entry, const mw_deed *deed);

/// Does the next entry, of the journal or else of the plan. There must be one.
mw_status mw_history_advance(mw_history *history);

/// Moves a bookmark over an entry that ends at `offset`.
void mw_bookmark_pass(mw_bookmark *bookmark, const mw_entry *entry, size_t offset);

/// Adds a mark, if a type of entry has one. False if memory ran out.
bool mw_history_mark(mw_history *history, int64_t position, mw_entry_type type);

/// Puts the world at its position again, or at the last, after the journal has changed under it.
void mw_history_come_back(mw_history *history);

/// Call it when the journal is about to part from the recording that it was read from.
void mw_history_stop_following(mw_history *history);

/// Makes the rest of the journal the start of the plan. False if memory ran out.
bool mw_plan_take_future(mw_history *history);

/// Does the plan's next entry. There must be one.
mw_status mw_plan_follow(mw_history *history);

void mw_plan_drop(mw_history *history);

/// Puts the world as a snapshot has it, with a version of the code from the bundle.
mw_status mw_history_revive(mw_history *history, mw_bytes snapshot, uint64_t code);

/// Takes a snapshot, which is empty if that fails. The cause is logged once for each version.
mw_bytes mw_history_snapshot(mw_history *history);

/// Notes the world's hash, if it stands at the journal's end.
void mw_history_note_hash(mw_history *history);

/// Takes a keyframe if one is due, and keeps the history within its memory limit.
void mw_keyframes_update(mw_history *history);

/// Keeps a copy of a snapshot, if there is memory for it. No keyframe may have its offset.
void mw_keyframes_add(mw_history *history, mw_bookmark at, mw_bytes snapshot);

/// Drops keyframes until the history is within its memory limit.
void mw_keyframes_thin(mw_history *history);

/// How many lie at or before an offset in the journal.
size_t mw_keyframes_up_to(const mw_history *history, size_t offset);

/// The last one at or before a position, or NULL.
const mw_keyframe *mw_keyframes_find(const mw_history *history, int64_t position);

/// Frees those that lie at or beyond an offset in the journal.
void mw_keyframes_cut(mw_history *history, size_t offset);

size_t mw_history_bytes(const mw_history *history);

/// Writes what is due, after an entry of that type has joined the journal.
void mw_recording_update(mw_history *history, mw_entry_type type);

#endif
