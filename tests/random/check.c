// Runs a scene with many seeds, each in three worlds: unbroken, in plain mode, and restored before
// every tick. They must be valid, and have one hash, after each tick.
//
// `mobwright test --restore` does the same for one seed, and is several times slower, since it
// also makes a fresh Lua state for each tick.
#include <inttypes.h>
#include <mobwright/mobwright.h>
#include <stdio.h>
#include <stdlib.h>

enum { UNBROKEN, PLAIN, RESTORED, WORLDS };

static void print_errors(void *user, mw_log_level level, const char *text)
{
    (void)user;
    if (level == MW_LOG_ERROR)
        puts(text);
}

// Each of these gives what went wrong, or NULL.

static const char *start(mw_world **worlds, const char *folder, const char *scene, uint64_t seed)
{
    mw_world_def def = mw_world_def_default();
    def.seed = seed;
    def.time_limit = 60; // A stop by the clock would part the worlds.
    def.project_dir = folder;
    def.stock_dir = SOURCE_DIR;
    def.log = print_errors;
    for (int i = 0; i < WORLDS; i++) {
        if (mw_world_create(&def, &worlds[i]) != MW_OK)
            return "a world cannot be made";
        mw_world_set_plain(worlds[i], i == PLAIN);
        if (mw_world_load(worlds[i], scene, NULL, 0) != MW_OK)
            return "the scene does not load";
    }
    return NULL;
}

static const char *play_tick(mw_world **worlds)
{
    mw_bytes snapshot;
    if (mw_world_snapshot(worlds[UNBROKEN], &snapshot) != MW_OK ||
        mw_world_restore(worlds[RESTORED], snapshot) != MW_OK)
        return "it cannot be saved and restored";
    for (int i = 0; i < WORLDS; i++) {
        const char *fault =
            mw_world_step(worlds[i]) == MW_OK ? mw_world_validate(worlds[i]) : "a script fails";
        if (fault)
            return fault;
    }
    uint64_t hash = mw_world_hash(worlds[UNBROKEN]);
    if (hash != mw_world_hash(worlds[PLAIN]))
        return "plain mode differs";
    return hash != mw_world_hash(worlds[RESTORED]) ? "the restored world differs" : NULL;
}

int main(int count, char **words)
{
    if (count != 6) {
        puts("usage: check_random FOLDER SCENE FIRST_SEED LAST_SEED TICKS");
        return 2;
    }
    uint64_t last = strtoull(words[4], NULL, 10), failures = 0;
    int64_t ticks = strtoll(words[5], NULL, 10);
    for (uint64_t seed = strtoull(words[3], NULL, 10); seed <= last; seed++) {
        mw_world *worlds[WORLDS] = {NULL};
        const char *fault = start(worlds, words[1], words[2], seed);
        int64_t tick = 0;
        for (; !fault && tick < ticks; tick++)
            fault = play_tick(worlds);
        if (fault)
            printf("seed %" PRIu64 ", tick %" PRId64 ": %s\n", seed, tick, fault);
        failures += fault != NULL;
        for (int i = 0; i < WORLDS; i++)
            mw_world_destroy(worlds[i]);
    }
    printf("%" PRIu64 " seeds failed\n", failures);
    return failures > 0;
}
