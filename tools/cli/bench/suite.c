#include "cli/bench/suite.h"

#include <stdlib.h>
#include <string.h>

#include "cli/bench/cases.h"
#include "cli/bench/drivers.h"
#include "cli/output/json.h"
#include "os/clock.h"
#include "session/heap.h"
#include "session/message.h"
#include "session/path.h"

enum { GROWTH = 10 };

/// Seconds after which a slow case makes do with the rounds that it has had.
static const double PATIENCE = 1;

/// A quick case is run again until it has taken this long, and its best run counts.
static const double ENOUGH = 0.04;

/// Returns nanoseconds for a unit of work, or 0 on failure.
static double time_rounds(const bench_case *item, const bench_driver *driver, bench_run *run)
{
    uint64_t mob_ticks = mw_world_stats(run->world).mob_ticks;
    double start = clock_worked(), seconds = 0;
    for (; run->round < item->rounds && seconds < PATIENCE; run->round++) {
        if (!driver->round(run))
            return 0;
        seconds = clock_worked() - start;
    }
    uint64_t work = strcmp(item->unit, "mob-tick") == 0
                        ? mw_world_stats(run->world).mob_ticks - mob_ticks
                        : run->round * run->size;
    return work > 0 ? 1e9 * seconds / (double)work : 0;
}

static double time_scene(const bench_case *item, const bench_driver *driver, bench_run run)
{
    bool ready = session_open(run.def, &run.game) == MW_OK && session_start(run.game) == MW_OK;
    run.world = ready ? session_world(run.game) : NULL;
    for (size_t i = 0; ready && i < item->settle; i++)
        ready = mw_world_step(run.world) == MW_OK;
    ready = ready && (!driver->prepare || driver->prepare(&run));
    double cost = ready ? time_rounds(item, driver, &run) : 0;
    if (driver->release)
        driver->release(run.kept);
    session_close(run.game);
    return cost;
}

static double time_case(const bench_case *item, size_t size, uint64_t seed)
{
    const bench_driver *driver = bench_driver_find(item->driver);
    if (!driver)
        return 0;
    char *path = heap_format("%s/%s.lua", path_stock(), item->scene);
    char *size_text = heap_format("%zu", size);
    const mw_param params[] = {{item->param, size_text}, {"case", item->variant}};
    const session_def def = {.scene = path,
                             .seed = seed,
                             .params = params,
                             .param_count = item->variant ? 2 : 1,
                             .rewinds = driver->rewinds};
    const bench_run run = {.def = &def, .size = size};

    double start = clock_worked(), best = time_scene(item, driver, run);
    while (best > 0 && clock_worked() - start < ENOUGH) {
        double cost = time_scene(item, driver, run);
        best = cost < best ? cost : best;
    }
    free(size_text);
    free(path);
    return best;
}

static void report(const bench_case *item, double usual, double large, cJSON *rows)
{
    if (!rows) {
        printf("%-34s %6zu  %-9s %11.1f %11.1f %6.2f\n", item->name, item->size, item->unit, usual,
               large, large / usual);
        fflush(stdout);
        return;
    }
    cJSON *row = cJSON_CreateObject();
    cJSON_AddStringToObject(row, "case", item->name);
    cJSON_AddNumberToObject(row, "size", (double)item->size);
    cJSON_AddStringToObject(row, "unit", item->unit);
    cJSON_AddNumberToObject(row, "ns", usual);
    cJSON_AddNumberToObject(row, "ns_at_10x", large);
    cJSON_AddNumberToObject(row, "ratio", large / usual);
    cJSON_AddItemToArray(rows, row);
}

static exit_code run_cases(const bench_cases *cases, uint64_t seed, FILE *json)
{
    cJSON *result = json ? cJSON_CreateObject() : NULL;
    cJSON *rows = json ? cJSON_AddArrayToObject(result, "cases") : NULL;
    if (!json)
        printf("%-34s %6s  %-9s %11s %11s %6s\n", "case", "size", "unit", "ns", "ns at 10x",
               "ratio");
    exit_code code = EXIT_OK;
    for (const bench_case *item = cases->items; item < cases->items + cases->count; item++) {
        double usual = time_case(item, item->size, seed);
        double large = usual > 0 ? time_case(item, GROWTH * item->size, seed) : 0;
        if (large > 0) {
            report(item, usual, large, rows);
        } else {
            message("no result for %s", item->name);
            code = EXIT_FAILED;
        }
    }
    return !json || json_emit(json, result) ? code : EXIT_FAILED;
}

exit_code bench_suite(const char *filter, uint64_t seed, FILE *json)
{
    bench_cases cases;
    exit_code code = bench_cases_read(&cases, filter) ? EXIT_OK : EXIT_FAILED;
    if (code == EXIT_OK && cases.count == 0) {
        message("no case has '%s' in its name", filter);
        code = EXIT_WRONG_CALL;
    }
    if (code == EXIT_OK)
        code = run_cases(&cases, seed, json);
    bench_cases_free(&cases);
    return code;
}
