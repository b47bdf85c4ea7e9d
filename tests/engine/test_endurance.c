// The village for a long time, with reloads, saves and loads. ENDURANCE_TICKS says how long.
#include <float.h>
#include <stdio.h>
#include <stdlib.h>

#include "fixture.h"

enum { TICKS_IN_A_LAP = 1000, USUAL_TICKS = 40000, BROKEN_EVERY = 5, QUARTERS = 4 };

static void edit_and_reload(long lap)
{
    if (lap % BROKEN_EVERY == 0) {
        // A file can break as it is parsed, or after the whole village has been loaded again.
        write_file("valley.lua", lap % 2 ? "return {" : "require 'scenes.village'; error 'broken'");
        ck_assert_int_eq(mw_world_reload(world), MW_ERR_SCRIPT);
        expect_error("valley.lua:1:");
    } else {
        write_file("valley.lua", text("return (require 'scenes.village') -- Edit %ld.", lap));
        ck_load(mw_world_reload(world));
    }
}

/// Gives the size of the save.
static size_t save_and_load(void)
{
    uint64_t hash = mw_world_hash(world);
    mw_bytes save;
    ck_load(mw_world_snapshot(world, &save));
    ck_load(mw_world_restore(world, save));
    ck_assert_uint_eq(mw_world_hash(world), hash);
    return save.size;
}

/// Means over a quarter of the run, since mobs come and go. For the scripts' memory it is the
/// least, which is what a collection leaves.
typedef struct usage {
    double bytes, script_bytes, save_bytes, mobs;
} usage;

static usage run_laps(long first, long count)
{
    usage mean = {.script_bytes = DBL_MAX};
    for (long lap = first; lap < first + count; lap++) {
        for (int tick = 0; tick < TICKS_IN_A_LAP; tick++) {
            step(1);
            mw_stats stats = mw_world_stats(world);
            double samples = (double)count * TICKS_IN_A_LAP;
            mean.bytes += (double)stats.bytes / samples;
            if ((double)stats.script_bytes < mean.script_bytes)
                mean.script_bytes = (double)stats.script_bytes;
            mean.mobs += (double)stats.mobs / samples;
        }
        edit_and_reload(lap);
        mean.save_bytes += (double)save_and_load() / (double)count;
    }
    printf("to tick %ld: bytes=%.0f script_bytes=%.0f save_bytes=%.0f mobs=%.1f\n",
           (long)mw_world_tick(world), mean.bytes, mean.script_bytes, mean.save_bytes, mean.mobs);
    fflush(stdout);
    return mean;
}

TEST(memory_ends_flat_after_many_reloads_saves_and_loads)
{
    const char *wanted = getenv("ENDURANCE_TICKS");
    long laps = (wanted ? strtol(wanted, NULL, 10) : USUAL_TICKS) / TICKS_IN_A_LAP / QUARTERS;
    ck_assert_msg(laps >= BROKEN_EVERY, "ENDURANCE_TICKS must be a number of at least 20000");
    write_file("valley.lua", "return (require 'scenes.village')");
    ck_load(try_scene("valley"));

    usage quarters[QUARTERS];
    for (int i = 0; i < QUARTERS; i++)
        quarters[i] = run_laps(1 + i * laps, laps);

    // In the first quarter the flock grows. The pools take another to find their sizes.
    const usage *early = &quarters[1], *late = &quarters[QUARTERS - 1];
    ck_assert_double_gt(late->mobs, 15);
    ck_assert_double_le(late->bytes, 1.1 * quarters[2].bytes);
    ck_assert_double_le(late->script_bytes, 1.1 * early->script_bytes);
    ck_assert_double_le(late->save_bytes, 1.1 * early->save_bytes);
}
