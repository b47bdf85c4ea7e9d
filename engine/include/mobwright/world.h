/// Making a world, loading a scene into it, stepping it and reloading its scripts.
#ifndef MOBWRIGHT_WORLD_H
#define MOBWRIGHT_WORLD_H

#include "mobwright/source.h"

typedef enum mw_log_level {
    MW_LOG_PRINT,   ///< A line from a script's `print`.
    MW_LOG_ERROR,   ///< A script failed: "file:line: what", then more lines with the traceback.
    MW_LOG_WARNING, ///< Something works, but very likely not as its author meant. See mw_warning.
} mw_log_level;

/// Receives one message, with no final newline. It must not call into the world.
typedef void mw_log_fn(void *user, mw_log_level level, const char *text);

/// Overrides one of a scene's `params`. The text is read as the type of the default.
typedef struct mw_param {
    const char *name, *value;
} mw_param;

typedef struct mw_world_def {
    uint64_t seed;
    /// The project's folder: searched first for modules, and for `assets/`. If it is called
    /// `scenes` or `tests`, the folder above it is searched next. May be NULL.
    const char *project_dir;
    /// The folder that holds the stock `scripts/` and `assets/`. NULL means the copy that is
    /// built into the library.
    const char *stock_dir;
    /// Supplies every script and asset, in place of those folders; what it lacks comes from the
    /// built-in stock library. NULL reads the disk.
    mw_source_fn *source;
    void *source_user;
    mw_log_fn *log; ///< NULL drops messages.
    void *log_user;
    mw_alloc_fn *alloc; ///< NULL uses the C library's.
    void *alloc_user;
    /// Seconds of processor time after which one callback is stopped as an endless loop. Loading
    /// gets 4 times as long, and a scene's `setup` 40 times.
    double time_limit;
    /// Bytes that scripts may hold. One callback may add a sixteenth of it.
    size_t memory_limit;
} mw_world_def;

/// Seed 1, no folders, no log, half a second and 2 GiB.
MW_API mw_world_def mw_world_def_default(void);

/// Makes a world with no scene. The strings in `def` are copied. On failure `*out` is NULL.
MW_API mw_status mw_world_create(const mw_world_def *def, mw_world **out);

/// Frees a world and all that it has handed out. NULL is allowed.
MW_API void mw_world_destroy(mw_world *world);

/// Changes the seed, for the next mw_world_load. That then runs as in a new world with this seed,
/// and costs less than making one.
MW_API void mw_world_set_seed(mw_world *world, uint64_t seed);

/// Empties the world, loads every script afresh and runs the scene's `setup`, so a second call is
/// a restart. `scene` is a path that ends in ".lua", or a module name such as "scenes.arena".
/// Returns MW_ERR_FILE if there is no such scene, MW_ERR_ARG for a wrong parameter and
/// MW_ERR_SCRIPT if a script fails, and logs the cause. If the scripts do not load, the world stays
/// as it was; if `setup` fails, the world holds what it had built.
MW_API mw_status mw_world_load(mw_world *world, const char *scene, const mw_param *params,
                               size_t param_count);

/// Runs one tick. Returns MW_ERR_SCRIPT if a script failed in it: the tick still completes, and the
/// world can go on. Returns MW_ERR_ARG if no scene is loaded, and MW_ERR_MEMORY if an effect was
/// lost for want of memory.
MW_API mw_status mw_world_step(mw_world *world);

/// Loads every script afresh and keeps all state. All or nothing: if loading fails, the result is
/// MW_ERR_SCRIPT, the cause is logged and the old code runs on.
MW_API mw_status mw_world_reload(mw_world *world);

/// Reads every file that the last load or reload looked for, whether that worked or not. Returns 0
/// if all are as they were then; else a digest of what is there now, which holds still once an
/// editor has finished saving.
MW_API uint64_t mw_world_source_changes(const mw_world *world);

typedef struct mw_source_file {
    const char *path; ///< Valid until the next load or reload.
    uint64_t digest;  ///< As mw_source_file_digest gave when the world looked for it.
} mw_source_file;

/// Lists the files that the world has looked for since the last load or reload began, found or
/// not. Fills in up to `capacity`, and returns how many there are.
MW_API size_t mw_world_source_files(const mw_world *world, mw_source_file *out, size_t capacity);

/// A digest of a file's contents, or of its absence.
MW_API uint64_t mw_source_file_digest(const char *path);

/// The first error logged since the last load or reload began, or NULL. Valid until the next call
/// that runs scripts.
MW_API const char *mw_world_error(const mw_world *world);

/// What is very likely a slip in a script or a map. It never changes what the simulation does.
typedef struct mw_warning {
    const char *text; ///< "file:line: what".
    const char *mob;  ///< The name of the kind that it concerns, or NULL.
    const char *goal; ///< The name of the goal that it concerns, or NULL.
} mw_warning;

/// The warnings since the last load or reload began, oldest first and at most 100. Each has been
/// logged once. They are valid until the next load or reload, which a seek may make too.
MW_API const mw_warning *mw_world_warnings(const mw_world *world, size_t *count);

/// Looks through scripts' state, and gives a warning if it holds a value that cannot be saved. It
/// costs about as much as a snapshot, and like one spoils the bytes of the last. Returns the number
/// of ticks to wait before the next call, for such calls to cost about a microsecond a tick.
MW_API int64_t mw_world_check_state(mw_world *world);

/// Ticks run since the scene was loaded.
MW_API int64_t mw_world_tick(const mw_world *world);

/// Whether the scene has ended itself with `world:finish()`. It may still be stepped.
MW_API bool mw_world_finished(const mw_world *world);

/// A digest of the simulation's state: equal runs give equal hashes.
MW_API uint64_t mw_world_hash(mw_world *world);

/// Runs Lua source between ticks, in the scripts' sandbox, with `world` and `mw` in scope. Its
/// results, as `print` would write them, are in `*result` (may be NULL) until the next call that
/// runs scripts. On MW_ERR_SCRIPT that holds the message, and nothing is logged.
///
/// Source that begins with "@ID ", as in "@3 mob:health()", is a console's: `mob` is the entity
/// with that id (nil if there is none), tables show their contents, and prints join the result.
MW_API mw_status mw_world_eval(mw_world *world, const char *source, const char **result);

/// Counts since the scene was loaded, and sizes now.
typedef struct mw_stats {
    uint64_t mob_ticks;    ///< Living mobs, summed over ticks.
    uint64_t hits;         ///< Hits that landed.
    uint64_t shots;        ///< Projectiles launched.
    uint64_t deaths;       ///< Mobs that died.
    uint64_t push_pairs;   ///< Pairs of mobs tested for overlap.
    uint64_t query_steps;  ///< Mobs, and groups of them, looked at by queries.
    uint64_t path_nodes;   ///< Nodes visited in searches for paths.
    uint64_t script_calls; ///< Calls from C into Lua.
    uint64_t allocations;  ///< Requests for memory that reached the host's allocator.
    size_t mobs, projectiles;
    /// What the world has put to use, Lua and freed blocks that await reuse included. It may hold
    /// more from the host's allocator, in blocks of up to 32 MiB of which it uses only a part.
    size_t bytes;
    size_t script_bytes; ///< In use by Lua.
} mw_stats;

MW_API mw_stats mw_world_stats(const mw_world *world);

/// How much of its `bytes` is terrain.
MW_API size_t mw_world_terrain_bytes(const mw_world *world);

#endif
