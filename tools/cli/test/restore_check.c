#include "cli/test/restore_check.h"

#include <inttypes.h>
#include <stdio.h>

#include "session/message.h"

enum { TICKS_BETWEEN_PRESSES = 7 };

// What scripts print would only be a second copy of the unbroken run's.
static void log_errors(void *user, mw_log_level level, const char *text)
{
    (void)user;
    if (level == MW_LOG_ERROR)
        message("%s", text);
}

/// A fresh world in the state of `from`, or NULL.
static mw_world *copy_world(const session *game, mw_world *from)
{
    mw_world_def def = mw_world_def_default();
    def.project_dir = session_project_dir(game);
    def.stock_dir = session_stock_dir(game);
    def.log = log_errors;
    mw_world *copy = NULL;
    mw_bytes snapshot;
    if (mw_world_snapshot(from, &snapshot) == MW_OK && mw_world_create(&def, &copy) == MW_OK &&
        mw_world_restore(copy, snapshot) == MW_OK)
        return copy;
    mw_world_destroy(copy);
    return NULL;
}

/// The hash is as good as a random number, and the two runs share it for as long as they agree.
static void play_tick(mw_world *world, uint64_t hash)
{
    size_t count;
    const mw_control *controls = mw_world_controls(world, &count);
    if (count > 0 && mw_world_tick(world) % TICKS_BETWEEN_PRESSES == 0)
        mw_world_set_input(world, controls[(hash >> 1) % count].name, (double)(hash & 1));
    mw_world_step(world);
}

/// The three ways in which a scene is run.
typedef struct runs {
    mw_world *unbroken;
    mw_world *plain;    ///< With no shortcuts.
    mw_world *restored; ///< Moved into a fresh world before each tick.
} runs;

/// Plays a tick of each. Returns what went wrong, or NULL.
static const char *play_all(const session *game, runs *self, uint64_t *hash)
{
    mw_world *fresh = copy_world(game, self->restored ? self->restored : self->unbroken);
    mw_world_destroy(self->restored);
    self->restored = fresh;
    if (!self->restored || !self->plain)
        return "cannot be saved and loaded";
    mw_world *const worlds[] = {self->unbroken, self->plain, self->restored};
    for (size_t i = 0; i < sizeof worlds / sizeof(mw_world *); i++) {
        play_tick(worlds[i], *hash);
        const char *fault = mw_world_validate(worlds[i]);
        if (fault) {
            message("this is a bug in Mobwright: %s", fault);
            return "breaks the engine's own rules";
        }
    }
    *hash = mw_world_hash(self->unbroken);
    if (*hash != mw_world_hash(self->restored))
        return "does not go on the same after a restore";
    return *hash != mw_world_hash(self->plain)
               ? "does not go on the same with the engine's shortcuts off"
               : NULL;
}

static const char *compare_runs(const session *game, uint64_t ticks)
{
    runs self = {.unbroken = session_world(game)};
    self.plain = copy_world(game, self.unbroken);
    if (self.plain)
        mw_world_set_plain(self.plain, true);
    uint64_t hash = mw_world_hash(self.unbroken);
    const char *fault = NULL;
    for (uint64_t tick = 0; tick < ticks && !fault; tick++)
        fault = play_all(game, &self, &hash);
    mw_world_destroy(self.plain);
    mw_world_destroy(self.restored);
    return fault || !session_failed(game) ? fault : "has a script that fails";
}

exit_code restore_check(scene_choice *choice, uint64_t ticks)
{
    exit_code code = scene_choice_start(choice, false);
    if (code != EXIT_OK)
        return code;
    const char *fault = compare_runs(choice->game, ticks);
    int64_t reached = mw_world_tick(session_world(choice->game));
    if (fault)
        printf("FAILED   %s %s, by tick %" PRId64 "\n", choice->scene, fault, reached);
    else
        printf("ok       restored at each of %" PRId64 " ticks, %s runs as it does unbroken\n",
               reached, choice->scene);
    return fault ? EXIT_FAILED : EXIT_OK;
}
