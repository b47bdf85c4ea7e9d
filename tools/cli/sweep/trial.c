#include "cli/sweep/trial.h"

#include <stdlib.h>
#include <string.h>

#include "cli/run/outcome.h"
#include "cli/sweep/ledger.h"
#include "mobwright/view.h"
#include "session/heap.h"
#include "session/message.h"

enum { DEFAULT_SECONDS = 600 };

const char *const TRIAL_STATUS_NAMES[TRIAL_STATUSES] = {"finished", "unfinished", "failed"};

static mw_world *make_world(const trial_setup *setup)
{
    mw_world *world = NULL;
    mw_world_create(&setup->world, &world);
    return heap_check(world);
}

static mw_status load(const trial_setup *setup, mw_world *world, uint64_t run)
{
    const plan *grid = setup->plan;
    mw_param params[PLAN_MAX_AXES];
    for (size_t i = 0; i < grid->axis_count; i++)
        params[i] = (mw_param){grid->axes[i].name, plan_value(grid, plan_cell_of(grid, run), i)};
    mw_world_set_seed(world, plan_seed_of(grid, run));
    return mw_world_load(world, setup->scene_path, params, grid->axis_count);
}

static const char *cause_of(const mw_world *world, mw_status status)
{
    return mw_world_error(world) ? mw_world_error(world) : mw_status_text(status);
}

/// The first run of the cell in which each parameter has its value number `rank`, or else its last.
/// Returns false once none has that many.
static bool find_diagonal(const plan *grid, size_t rank, uint64_t *run)
{
    bool exists = rank == 0;
    size_t cell = 0;
    for (size_t i = 0; i < grid->axis_count; i++) {
        size_t count = grid->axes[i].count;
        exists |= rank < count;
        cell = cell * count + (rank < count ? rank : count - 1);
    }
    *run = cell * grid->seed_count;
    return exists;
}

exit_code trial_rehearse(const trial_setup *setup, char **title)
{
    mw_world *world = make_world(setup);
    exit_code code = EXIT_OK;
    uint64_t run = 0;
    for (size_t rank = 0; code == EXIT_OK && find_diagonal(setup->plan, rank, &run); rank++) {
        mw_status status = load(setup, world, run);
        // A scene that loads has a title. If its setup fails, that is a matter for the rows.
        if (status == MW_ERR_ARG || status == MW_ERR_FILE)
            code = EXIT_WRONG_CALL;
        else if (status != MW_OK && !*mw_world_scene(world).title)
            code = EXIT_FAILED;
        if (code != EXIT_OK)
            message_verbatim(cause_of(world, status));
    }
    *title = heap_format("%s", mw_world_scene(world).title);
    mw_world_destroy(world);
    return code;
}

static mw_status play(const trial_setup *setup, mw_world *world, uint64_t run,
                      const atomic_bool *stop)
{
    mw_status status = load(setup, world, run);
    double limit = setup->plan->tick_limit ? (double)setup->plan->tick_limit
                                           : DEFAULT_SECONDS * mw_world_scene(world).tick_rate;
    while (status == MW_OK && !mw_world_finished(world) && (double)mw_world_tick(world) < limit &&
           !*stop)
        status = mw_world_step(world);
    return status;
}

static cJSON *attempt(const trial_setup *setup, mw_world *world, uint64_t run,
                      const atomic_bool *stop)
{
    mw_status status = play(setup, world, run, stop);
    // Hashing can find a fault too, such as state that is kept in a module.
    cJSON *record = outcome_to_json(world);
    trial_status ending = mw_world_finished(world) ? TRIAL_FINISHED : TRIAL_UNFINISHED;
    if (status != MW_OK || mw_world_error(world)) {
        const char *cause = cause_of(world, status);
        char *first_line = heap_format("%.*s", (int)strcspn(cause, "\n"), cause);
        cJSON_AddStringToObject(record, "error", first_line);
        free(first_line);
        ending = TRIAL_FAILED;
    }
    cJSON_AddNumberToObject(record, "run", (double)run);
    cJSON_AddStringToObject(record, "status", TRIAL_STATUS_NAMES[ending]);
    cJSON_AddItemToObject(record, "files", ledger_of_world(world, &setup->world));
    return record;
}

cJSON *trial_run(const trial_setup *setup, uint64_t run, mw_world **world, const atomic_bool *stop)
{
    bool is_new = !*world;
    if (is_new)
        *world = make_world(setup);
    cJSON *record = attempt(setup, *world, run, stop);
    bool failed = trial_status_of(record) == TRIAL_FAILED, stopped = *stop;
    if (failed) {
        mw_world_destroy(*world);
        *world = NULL;
    }
    // Earlier runs may have used up one of a world's limits, so only a new world's failure counts.
    if (!stopped && (is_new || !failed))
        return record;
    cJSON_Delete(record);
    return stopped ? NULL : trial_run(setup, run, world, stop);
}

trial_status trial_status_of(const cJSON *record)
{
    trial_status status = TRIAL_FINISHED;
    const char *name = json_text(record, "status");
    while (status < TRIAL_STATUSES && strcmp(name, TRIAL_STATUS_NAMES[status]) != 0)
        status++;
    return status;
}

int64_t trial_ticks_of(const cJSON *record)
{
    double ticks = cJSON_GetNumberValue(cJSON_GetObjectItemCaseSensitive(record, "ticks"));
    return ticks >= 0 && ticks < (double)INT64_MAX ? (int64_t)ticks : 0;
}
