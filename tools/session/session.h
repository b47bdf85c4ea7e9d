/// One scene being run, for the command and the window alike: finds it, owns its world, restarts
/// it, and reloads it when a script is saved. Scripts' prints go to stdout and errors to stderr.
///
/// Link `mobwright_session` and include "session/session.h".
#ifndef SESSION_SESSION_H
#define SESSION_SESSION_H

#include "mobwright/mobwright.h"

typedef struct session session;

typedef struct session_def {
    /// A file that ends in ".lua", or a name: scenes/NAME.lua of the project around the current
    /// folder, else of the stock scripts.
    const char *scene;
    uint64_t seed;
    const mw_param *params; ///< Not copied: they must outlive the session.
    size_t param_count;

    const char *load;   ///< A save to start from. With no `scene`, it names its own.
    const char *replay; ///< A recording to play, in place of all the above.
    bool current;       ///< Play that with today's scripts.
    bool follow;        ///< Read on in it as it grows.
    const char *record; ///< Where to write a recording.
    bool rewinds;       ///< Keep a history that can be sought in.
    bool silent;        ///< Drop what scripts print, and their errors.
} session_def;

/// Finds the scene and makes an empty world for it; `session_start` loads it. On failure `*out` is
/// NULL and the cause is on stderr. MW_ERR_FILE means that there is no such scene, save or
/// recording, and MW_ERR_LIMIT that a recording cannot be written.
mw_status session_open(const session_def *def, session **out);

/// Frees a session and its world. NULL is allowed.
void session_close(session *self);

/// Loads the scene with its seed and parameters, so a second call is a restart. The result is
/// `mw_world_load`'s. After a failure the session is still usable: the next save tries again.
mw_status session_start(session *self);

/// Ends the recording, if one is being made. False if any of it could not be written.
bool session_end_recording(session *self);

/// Reads what the recording has gained, if one is being followed. The world goes back if its writer
/// has. Call it between ticks; it keeps its own clock.
void session_follow(session *self);

/// Whether the history may yet grow in that way.
bool session_is_following(const session *self);

/// The world's history: NULL unless the session rewinds, records or replays.
mw_history *session_history(const session *self);

/// Writes a save, or leaves an earlier file as it was and says why.
bool session_save(session *self, const char *path);

/// Puts the running scene as a save has it, or says why not.
bool session_load(session *self, const char *path);

/// Whether the last start worked, so that there is a whole scene to step.
bool session_started(const session *self);

/// The world, to step and read. Never NULL. Only `session_switch` replaces it.
mw_world *session_world(const session *self);

/// The scene's project folder. Look for `assets/` here first. Only `session_switch` changes it.
const char *session_project_dir(const session *self);

/// The folder that holds the stock `scripts/` and `assets/`.
const char *session_stock_dir(const session *self);

typedef enum session_change {
    SESSION_UNCHANGED,
    SESSION_RELOADED, ///< New code runs on the old state. Read the scene's controls again.
    SESSION_STARTED,  ///< A scene that had failed to start now has, from tick 0.
} session_change;

/// Takes up saved scripts. Call it between ticks, at least every 20 ms and while paused too; it
/// keeps its own clock, so calling it more often costs nothing.
session_change session_poll(session *self);

/// The two halves of `session_poll`, for a caller that has something to do between them. The save
/// is tried from a position in the history, as by mw_history_retry, or taken up at SESSION_HERE.
bool session_has_save(session *self);
session_change session_take_save(session *self, int64_t position);
enum { SESSION_HERE = -1 };

/// The error to show, or NULL: the last failed load or reload, else the first error since the last
/// good one. Unlike `mw_world_error`, it leaves out a save that is broken only while it is being
/// written. Valid until the next call that runs scripts.
const char *session_error(const session *self);

/// When the last warning was logged, by `clock_now`.
double session_warned_at(const session *self);

/// Whether any script has failed since the session was opened, even if it was mended later.
bool session_failed(const session *self);

/// How many scenes a picker can offer: the project's, then the stock ones, each sorted by name.
/// The scene that was opened is among them. The list is made once, on opening.
size_t session_scene_count(const session *self);

/// The name of a scene in that list. It lives as long as the session.
const char *session_scene_name(const session *self, size_t index);

/// Where the running scene is in that list.
size_t session_scene_index(const session *self);

/// Starts a scene of that list in a new world, since it may belong to another project: drop every
/// pointer and name taken from the old one. A recording ends. The seed is kept; the parameters go
/// only to the scene that was opened. The result is `session_start`'s, unless no world could be
/// made (MW_ERR_MEMORY), in which case nothing changes.
mw_status session_switch(session *self, size_t index);

#endif
