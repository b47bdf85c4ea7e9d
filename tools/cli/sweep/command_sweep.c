#include <inttypes.h>
#include <stdlib.h>

#include "cli/scene_choice.h"
#include "cli/sweep/journal.h"
#include "cli/sweep/report.h"
#include "cli/sweep/shard.h"
#include "os/process.h"
#include "session/catalogue.h"
#include "session/heap.h"
#include "session/path.h"

enum { MAX_JOBS = 1024 };

static exit_code tell_of_shard(const plan *grid, const char *path, FILE *json)
{
    uint64_t runs = plan_shard_size(grid, grid->shard);
    if (!json) {
        printf("%" PRIu64 " runs are in %s, for mobwright merge\n", runs, path);
        return EXIT_OK;
    }
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "journal", path);
    cJSON_AddNumberToObject(object, "runs", (double)runs);
    return json_emit(json, object) ? EXIT_OK : EXIT_FAILED;
}

static exit_code sweep(const plan *grid, const catalogue_entry *scene, shard_job job, FILE *json)
{
    char *project = catalogue_project(scene), *title = NULL;
    char *default_folder = heap_format("sweeps/%s", scene->name);
    trial_setup setup = {grid, scene->path, mw_world_def_default()};
    setup.world.project_dir = project;
    setup.world.stock_dir = path_stock();

    exit_code code = trial_rehearse(&setup, &title);
    job.setup = &setup;
    job.title = title;
    job.folder = job.folder ? job.folder : default_folder;
    if (code == EXIT_OK)
        code = shard_complete(&job);
    char *path = journal_path(job.folder, grid);
    if (code == EXIT_OK)
        code = grid->shard_count > 1 ? tell_of_shard(grid, path, json)
                                     : report_write(job.folder, &path, 1, json);
    free(path);
    free(default_folder);
    free(title);
    free(project);
    return code;
}

exit_code command_sweep(char **words)
{
    plan grid = plan_default();
    shard_job job = {0};
    uint64_t jobs = process_cores();
    FILE *json = NULL;
    const option options[] = {
        plan_seeds_option(&grid),
        plan_set_option(&grid),
        plan_ticks_option(&grid),
        option_text("--out", "DIR", "write in this folder (default sweeps/SCENE)", &job.folder),
        option_flag("--fresh", "discard the runs that the folder holds", &job.fresh),
        option_number("--jobs", "use N threads (default: one for each core)", &jobs, 1, MAX_JOBS),
        plan_shard_option(&grid),
        json_option(&json),
    };
    const usage call = {
        .command = "sweep",
        .operand_name = "SCENE",
        .operand = &grid.scene,
        .about = "Runs a scene with every seed and every combination of values, and sums up the\n"
                 "results that it gives to world:finish. Writes runs.csv, summary.csv and\n"
                 "plot.svg. The same command resumes a sweep that was cut short.\n\n" SCENE_HELP,
        .example = "duel --seeds 1..1000 --set zombies=10..17",
        .options = options,
        .option_count = COUNT_OF(options),
    };
    exit_code code;
    if (options_parse(&call, words, &code)) {
        job.jobs = jobs;
        catalogue scenes;
        code = catalogue_find(&scenes, grid.scene, path_stock())
                   ? sweep(&grid, &scenes.entries[scenes.chosen], job, json)
                   : EXIT_WRONG_CALL;
        catalogue_free(&scenes);
    }
    plan_free(&grid);
    return code;
}
