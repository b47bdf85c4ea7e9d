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

/// Whether they agree for so many ticks.
static bool compare_runs(const session *game, uint64_t ticks)
{
    mw_world *unbroken = session_world(game), *moved = NULL;
    uint64_t hash = mw_world_hash(unbroken);
    bool agree = true;
    for (uint64_t tick = 0; tick < ticks && agree; tick++) {
        mw_world *fresh = copy_world(game, moved ? moved : unbroken);
        mw_world_destroy(moved);
        moved = fresh;
        if (!moved)
            return false;
        play_tick(unbroken, hash);
        play_tick(moved, hash);
        hash = mw_world_hash(unbroken);
        agree = hash == mw_world_hash(moved);
    }
    mw_world_destroy(moved);
    return agree;
}

exit_code restore_check(scene_choice *choice, uint64_t ticks)
{
    exit_code code = scene_choice_start(choice, false);
    if (code != EXIT_OK)
        return code;
    bool passed = compare_runs(choice->game, ticks) && !session_failed(choice->game);
    int64_t reached = mw_world_tick(session_world(choice->game));
    if (passed)
        printf("ok       restored at each of %" PRId64 " ticks, %s runs as it does unbroken\n",
               reached, choice->scene);
    else
        printf("FAILED   %s does not go on the same after a restore, by tick %" PRId64 "\n",
               choice->scene, reached);
    return passed ? EXIT_OK : EXIT_FAILED;
}
