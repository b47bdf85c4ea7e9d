#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/bench/suite.h"
#include "cli/output/json.h"
#include "cli/scene_choice.h"
#include "os/clock.h"
#include "session/heap.h"
#include "session/message.h"

enum { SETTLING_TICKS = 400, DEFAULT_TICKS = 400, MAX_TICKS = 10000000 };
enum { DEFAULT_MOBS = 1000, MAX_MOBS = 100000000 };

typedef struct measurement {
    mw_stats before, after;
    double *seconds; ///< Of each timed tick, in rising order.
    size_t ticks;
    double total_seconds;
    size_t terrain_bytes;
} measurement;

static int compare_seconds(const void *first, const void *second)
{
    double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

static mw_status measure(mw_world *world, measurement *result)
{
    mw_status status = MW_OK;
    for (int i = 0; i < SETTLING_TICKS && status == MW_OK; i++)
        status = mw_world_step(world);

    result->before = mw_world_stats(world);
    for (size_t i = 0; i < result->ticks && status == MW_OK; i++) {
        double start = clock_now();
        status = mw_world_step(world);
        result->seconds[i] = clock_now() - start;
        result->total_seconds += result->seconds[i];
    }
    result->after = mw_world_stats(world);
    result->terrain_bytes = mw_world_terrain_bytes(world);
    qsort(result->seconds, result->ticks, sizeof *result->seconds, compare_seconds);
    return status;
}

static double percentile_microseconds(const measurement *result, double percent)
{
    size_t rank = (size_t)ceil(percent * (double)result->ticks / 100);
    return 1e6 * result->seconds[rank - 1];
}

typedef struct reading {
    const char *name;
    int decimals;
    double value;
} reading;

static bool print_readings(const reading *readings, size_t count, FILE *json)
{
    if (json) {
        cJSON *object = cJSON_CreateObject();
        for (size_t i = 0; i < count; i++)
            cJSON_AddNumberToObject(object, readings[i].name, readings[i].value);
        return json_emit(json, object);
    }
    for (size_t i = 0; i < count; i++)
        printf("%s=%.*f%c", readings[i].name, readings[i].decimals, readings[i].value,
               i + 1 < count ? ' ' : '\n');
    return true;
}

static exit_code print_result(const measurement *result, const char *mobs, FILE *json)
{
    const mw_stats *before = &result->before, *after = &result->after;
    if (after->mob_ticks == before->mob_ticks) {
        message("nothing to measure: no mob was alive during the timed ticks");
        return EXIT_FAILED;
    }
    double mob_ticks = (double)(after->mob_ticks - before->mob_ticks);
    double per_thousand = 1000 / mob_ticks, mean_mobs = mob_ticks / (double)result->ticks;
    const reading readings[] = {
        {"mobs", 0, strtod(mobs, NULL)},
        {"ticks", 0, (double)result->ticks},
        {"ns_per_mob_tick", 1, 1e9 * result->total_seconds / mob_ticks},
        {"hits", 3, (double)(after->hits - before->hits) * per_thousand},
        {"fireballs", 3, (double)(after->shots - before->shots) * per_thousand},
        {"deaths", 3, (double)(after->deaths - before->deaths) * per_thousand},
        {"median_tick_us", 1, percentile_microseconds(result, 50)},
        {"p99_tick_us", 1, percentile_microseconds(result, 99)},
        {"bytes_per_mob", 0, (double)after->bytes / mean_mobs},
        {"allocations", 0, (double)(after->allocations - before->allocations)},
        {"terrain_bytes_per_mob", 0, (double)result->terrain_bytes / mean_mobs},
    };
    return print_readings(readings, COUNT_OF(readings), json) ? EXIT_OK : EXIT_FAILED;
}

static exit_code bench(scene_choice *choice, size_t ticks, FILE *json)
{
    exit_code code = scene_choice_start(choice, false);
    if (code != EXIT_OK)
        return code;
    measurement result = {.seconds = heap_new(ticks, sizeof(double)), .ticks = ticks};
    mw_status status = measure(session_world(choice->game), &result);
    if (status == MW_OK) {
        code = print_result(&result, scene_choice_get(choice, "mobs"), json);
    } else {
        message("no result: %s", mw_status_text(status));
        code = EXIT_FAILED;
    }
    free(result.seconds);
    return code;
}

/// Times what was asked for: one scene, or the suite. Zero and NULL stand for options not given.
static exit_code dispatch(scene_choice *choice, uint64_t mobs, uint64_t ticks, const char *filter,
                          FILE *json)
{
    bool is_suite = strcmp(choice->scene, "all") == 0;
    if (is_suite ? mobs || ticks || choice->param_count : filter != NULL) {
        message(is_suite ? "bench all has sizes of its own: it takes no --mobs, --ticks or --set"
                         : "--filter picks cases of bench all, and not of a scene");
        return EXIT_WRONG_CALL;
    }
    if (is_suite)
        return bench_suite(filter ? filter : "", choice->seed, json);
    if (mobs > 0 || !scene_choice_get(choice, "mobs")) {
        char *assignment = heap_format("mobs=%" PRIu64, mobs > 0 ? mobs : DEFAULT_MOBS);
        scene_choice_set(choice, assignment);
        free(assignment);
    }
    return bench(choice, ticks > 0 ? ticks : DEFAULT_TICKS, json);
}

exit_code command_bench(char **words)
{
    scene_choice choice = scene_choice_default(NULL);
    uint64_t mobs = 0, ticks = 0;
    const char *filter = NULL;
    FILE *json = NULL;
    const option options[] = {
        option_number("--mobs", "set the scene's mobs param (default 1000)", &mobs, 1, MAX_MOBS),
        option_number("--ticks", "time N ticks (default 400)", &ticks, 1, MAX_TICKS),
        option_text("--filter", "TEXT", "with all: only cases whose names hold this", &filter),
        scene_choice_seed_option(&choice),
        scene_choice_set_option(&choice),
        json_option(&json),
    };
    const usage call = {
        .command = "bench",
        .operand_name = "SCENE",
        .operand = &choice.scene,
        .about =
            "Times a scene that has a mobs param, after 400 ticks to settle, and prints one\n"
            "line. Its hits, fireballs and deaths are per 1,000 mob-ticks.\n\n"
            "With all for SCENE, times each thing that the engine does, at a usual size and at\n"
            "ten times that, and prints a table.\n\n" SCENE_HELP,
        .example = "skirmish --mobs 10000 --ticks 400",
        .options = options,
        .option_count = COUNT_OF(options),
    };
    exit_code code;
    if (options_parse(&call, words, &code))
        code = dispatch(&choice, mobs, ticks, filter, json);
    scene_choice_free(&choice);
    return code;
}
