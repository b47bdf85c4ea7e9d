/// Recordings: a history as a stream of bytes, which needs no other file to be played again.
/// docs/formats.md has the layout.
#ifndef MOBWRIGHT_RECORDING_H
#define MOBWRIGHT_RECORDING_H

#include "mobwright/history.h"
#include "mobwright/snapshot.h"

/// Appends bytes to a recording, or returns false. It must not call into the world.
typedef bool mw_write_fn(void *user, const void *data, size_t size);

/// A recording has one of its history's snapshots for about each so many seconds of game time.
enum { MW_RECORDED_SNAPSHOT_SECONDS = 30 };

/// Writes all that a history holds as one whole recording, in one call of `write`. Its position 0
/// is the history's first. `origin` is any text by which the host will find today's version of the
/// scene, or NULL.
///
/// Returns MW_ERR_ARG if no scene has been loaded, and MW_ERR_FILE if `write` fails.
MW_API mw_status mw_recording_write(mw_history *history, const char *origin, mw_write_fn *write,
                                    void *user);

/// Streams a history to `write`: all that it holds now, and then more after each second of game
/// time, with a hash of the state, and after each load, reload, eval or restore. Nothing is written
/// until a scene has loaded.
///
/// Returns MW_ERR_ARG if the history is being recorded already, or fails as mw_recording_flush
/// does.
MW_API mw_status mw_recording_begin(mw_history *history, const char *origin, mw_write_fn *write,
                                    void *user);

/// Writes what has not been written, for a host whose game time runs slowly or stands still.
/// Returns MW_ERR_FILE or MW_ERR_MEMORY if any write has failed: the recording stops there.
MW_API mw_status mw_recording_flush(mw_history *history);

/// Writes a last hash and marks the recording as whole. Fails as mw_recording_flush does.
MW_API mw_status mw_recording_end(mw_history *history);

/// Its text points into the recording's bytes.
typedef struct mw_recording_info {
    const char *scene; ///< As it was given to mw_world_load.
    const char *origin;
    const char *release;    ///< The mw_version that made it.
    int simulation_version; ///< If this is not MW_SIMULATION_VERSION, it may play differently.
    bool cut;               ///< Its end is missing, as after a crash. What comes before is sound.
} mw_recording_info;

/// Checks a recording and says what it is of. On MW_ERR_FILE `*cause` is static text.
MW_API mw_status mw_recording_describe(mw_bytes recording, mw_recording_info *info,
                                       const char **cause);

/// Copies a recording into an empty history. Seek to 0, and then step or seek to play it.
///
/// With a `scene`, only the recorded input is used: that scene is loaded in place of the recorded
/// one, with today's scripts. Returns MW_ERR_ARG if the history is not empty, and otherwise fails
/// as mw_recording_describe does.
MW_API mw_status mw_recording_open(mw_history *history, mw_bytes recording, const char *scene,
                                   const char **cause);

/// Adds the bytes that a recording has gained since it was opened or last followed. They may end
/// anywhere. If its writer has gone back to before the position, the world goes back too. `*ended`
/// says whether the recording is now whole.
///
/// Returns MW_ERR_ARG if the history is not just that recording, as after a retry, an eval or a
/// step beyond its end; MW_ERR_FILE if the bytes are corrupt; and MW_ERR_LIMIT if they go back to
/// what the history has forgotten. `*cause` is then static text, and no more can be added.
MW_API mw_status mw_recording_follow(mw_history *history, mw_bytes more, bool *ended,
                                     const char **cause);

/// How the recorded hashes have compared with the world's, as far as it has been played.
typedef struct mw_recording_checks {
    int64_t matched;       ///< How many, up to the first that did not.
    int64_t matched_tick;  ///< The tick of the last of those, or 0.
    int64_t differed_tick; ///< The tick of the first that did not, or -1.
} mw_recording_checks;

MW_API mw_recording_checks mw_recording_checked(const mw_history *history);

#endif
