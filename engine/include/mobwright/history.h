/// A world's history: go back to any moment, watch it again, or try it with new code.
///
/// Once a world keeps one, every call that changes it is noted in a journal, with the input that it
/// saw, the files that it read and what the host's functions gave. Snapshots along the way make
/// seeking quick.
///
/// A place in a history is a count of steps since it began. It is not the world's tick, which a
/// restart or a restore sets back. The calls of entity.h, mob.h and terrain.h, and mw_world_call,
/// belong to the step that follows them, unless they set up a scene that has just loaded.
///
/// While the position is short of the last:
/// - mw_world_step plays the next step again, with the calls, input and answers that it had;
/// - the host's own controls, aim and poses are ignored;
/// - any other change is put in at that position. The later input is kept, and now leads to a new
///   future.
#ifndef MOBWRIGHT_HISTORY_H
#define MOBWRIGHT_HISTORY_H

#include "mobwright/base.h"

typedef struct mw_history mw_history;

typedef struct mw_history_def {
    /// Bytes to keep within. Snapshots are thinned to fit, the older ones most. If the journal
    /// alone takes a quarter of it, the oldest part of the history is forgotten.
    size_t memory_limit;
    /// Seconds of game time between snapshots. With 0 there are none, so a seek back starts from
    /// the beginning and nothing is ever forgotten.
    double keyframe_seconds;
    /// Seconds of game time to keep: what is older is forgotten, a quarter of this at a time. With
    /// 0, all is kept that fits.
    double keep_seconds;
} mw_history_def;

/// 256 MiB, 3 seconds, and all that fits. A snapshot costs about as much as five ticks.
MW_API mw_history_def mw_history_def_default(void);

/// Starts a history, which lasts as long as the world. Returns MW_ERR_ARG if the world has one
/// already or has a scene loaded, since its files would be unknown.
MW_API mw_status mw_world_keep_history(mw_world *world, const mw_history_def *def,
                                       mw_history **out);

typedef struct mw_history_view {
    int64_t first, position, last;
    int64_t played; ///< From here to the last there is only input, yet to meet the new code.
    size_t bytes;   ///< Held in all.
    bool old_code;  ///< The code that runs at this position is not the last that was loaded.
} mw_history_view;

MW_API mw_history_view mw_history_describe(const mw_history *history);

/// Puts the world as it was at a position, with the code that it had then. What scripts print on
/// the way is dropped, and so is an error that has been logged before. Returns MW_ERR_ARG if the
/// position is out of range; a script that fails on the way is no failure of the seek.
MW_API mw_status mw_history_seek(mw_history *history, int64_t position);

/// Seeks, and reloads in place of any earlier reload at that position, so that each try starts from
/// the same state. If the reload fails, the result is its own and the history is as it was.
///
/// The host's later calls are made again as the new code gets there. Its functions are called only
/// with what was not asked in that same step before.
MW_API mw_status mw_history_retry(mw_history *history, int64_t position);

/// Drops everything after the position, so that steps take the host's input again. It does nothing
/// while one of the host's functions runs.
MW_API void mw_history_take_over(mw_history *history);

typedef enum mw_mark_type {
    MW_MARK_LOAD,
    MW_MARK_RELOAD,
    MW_MARK_EVAL,
    MW_MARK_RESTORE,
} mw_mark_type;

typedef struct mw_mark {
    int64_t position;
    mw_mark_type type;
} mw_mark;

/// The loads, reloads, evals and restores, in order, up to `played`. Valid until the history next
/// changes.
MW_API const mw_mark *mw_history_marks(const mw_history *history, size_t *count);

#endif
