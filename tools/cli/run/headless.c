#include "cli/run/headless.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "cli/run/outcome.h"
#include "cli/run/series.h"
#include "cli/run/trace.h"
#include "os/clock.h"
#include "os/interrupt.h"
#include "player/player.h"
#include "session/message.h"
#include "session/stored.h"

enum { DEFAULT_SECONDS = 30, NAP_MILLISECONDS = 5 };

/// Seconds behind real time past which a watched run gives up catching up.
static const double MAX_LAG = 0.25;

typedef struct run {
    session *game;
    mw_world *world;
    const headless_plan *plan;
    output outputs[HEADLESS_OUTPUT_COUNT];
    trace trace;
    series_set series;
    uint64_t steps;      ///< Taken so far. After a load that is not the tick.
    uint64_t check_step; ///< When state is next checked for what cannot be saved.
    bool interrupted;
    bool broken; ///< Memory or disk ran out, so there is no use going on.
} run;

static bool open_outputs(run *self)
{
    for (int i = 0; i < HEADLESS_OUTPUT_COUNT; i++) {
        if (self->plan->paths[i] && !output_open(&self->outputs[i], self->plan->paths[i]))
            return false;
    }
    if (self->plan->paths[HEADLESS_TRACE])
        trace_begin(&self->trace, self->outputs[HEADLESS_TRACE].draft);
    return true;
}

static void record(run *self)
{
    if (self->plan->paths[HEADLESS_TRACE] && !trace_record(&self->trace, self->world))
        self->broken = true;
    if (self->plan->paths[HEADLESS_PLOT])
        series_record(&self->series, self->world);
}

static void step(run *self)
{
    mw_status status = mw_world_step(self->world);
    if (status != MW_OK && status != MW_ERR_SCRIPT) {
        message("tick %" PRId64 ": %s", mw_world_tick(self->world), mw_status_text(status));
        self->broken = true;
    }
    if (++self->steps >= self->check_step)
        self->check_step = self->steps + (uint64_t)mw_world_check_state(self->world);
    record(self);
}

static bool goes_on(const run *self)
{
    if (self->interrupted || self->broken)
        return false;
    if (!session_started(self->game))
        return true;
    if (self->plan->ticks != HEADLESS_DEFAULT_TICKS || self->plan->watch)
        return self->steps < self->plan->ticks;
    return !mw_world_finished(self->world) &&
           (double)self->steps < DEFAULT_SECONDS * mw_world_scene(self->world).tick_rate;
}

static void run_at_full_speed(run *self)
{
    while (goes_on(self)) {
        step(self);
        self->interrupted = interrupt_wait(0);
    }
}

static void run_in_real_time(run *self)
{
    double due = clock_now();
    while (goes_on(self)) {
        bool ready = session_started(self->game) && clock_now() >= due;
        if (ready) {
            step(self);
            due = fmax(due + 1 / mw_world_scene(self->world).tick_rate, clock_now() - MAX_LAG);
        }
        // Someone who watches wants each print as it happens, through a pipe too.
        fflush(stdout);
        self->interrupted = interrupt_wait(ready ? 0 : NAP_MILLISECONDS);
        if (session_poll(self->game) == SESSION_STARTED) {
            record(self);
            due = clock_now();
        }
    }
}

static bool write_plot(run *self, output *file)
{
    if (self->series.count == 0) {
        message("nothing to plot in '%s': no script called world:record(name, value)", file->name);
        return false;
    }
    if (self->series.overflowed)
        message("'%s' shows only the first %d series", file->name, SERIES_MAX);
    series_plot(&self->series, file->draft, mw_world_scene(self->world).title);
    return output_commit(file);
}

/// Writes every output that can be written, even if another cannot.
static bool finish_outputs(run *self)
{
    output *trace_file = &self->outputs[HEADLESS_TRACE], *plot = &self->outputs[HEADLESS_PLOT],
           *screenshot = &self->outputs[HEADLESS_SCREENSHOT];
    bool written = session_end_recording(self->game);
    if (self->outputs[HEADLESS_SAVE].draft)
        written &= stored_write_save(&self->outputs[HEADLESS_SAVE], self->world);
    if (trace_file->draft)
        written &= output_commit(trace_file);
    if (plot->draft)
        written &= write_plot(self, plot);
    if (screenshot->draft)
        written &= player_screenshot(self->game, screenshot->draft) && output_commit(screenshot);
    return written;
}

static void add_warnings(cJSON *outcome, const mw_world *world)
{
    size_t count = 0;
    const mw_warning *warnings = mw_world_warnings(world, &count);
    cJSON *list = cJSON_AddArrayToObject(outcome, "warnings");
    for (size_t i = 0; i < count; i++)
        cJSON_AddItemToArray(list, cJSON_CreateString(warnings[i].text));
}

static bool run_to_the_end(run *self)
{
    self->check_step = mw_world_stats(self->world).mobs;
    insight_begin(&self->plan->report, self->world);
    if (session_started(self->game))
        record(self);
    if (self->plan->watch)
        run_in_real_time(self);
    else
        run_at_full_speed(self);
    if (!session_started(self->game))
        return false;

    if (!self->outputs[HEADLESS_SAVE].draft)
        mw_world_check_state(self->world);
    bool written = finish_outputs(self);
    bool failed = self->broken || session_failed(self->game);
    if (self->plan->json) {
        cJSON *outcome = outcome_to_json(self->world);
        cJSON_AddBoolToObject(outcome, "finished", mw_world_finished(self->world));
        cJSON_AddBoolToObject(outcome, "failed", failed);
        add_warnings(outcome, self->world);
        written &= insight_report(&self->plan->report, self->world, outcome);
        written &= json_emit(self->plan->json, outcome);
    } else {
        written &= insight_report(&self->plan->report, self->world, NULL);
        outcome_print(self->world);
    }
    return written && !failed;
}

exit_code headless_run(session *game, const headless_plan *plan)
{
    run self = {.game = game, .world = session_world(game), .plan = plan};
    interrupt_defer();
    bool succeeded = open_outputs(&self) && run_to_the_end(&self);

    for (int i = 0; i < HEADLESS_OUTPUT_COUNT; i++)
        output_close(&self.outputs[i]);
    trace_free(&self.trace);
    series_free(&self.series);

    // Ctrl-C is how watching ends. Any other run was cut short, which its caller must learn.
    if (plan->watch)
        interrupt_accept();
    else
        interrupt_resume();
    return succeeded && (plan->watch || !self.interrupted) ? EXIT_OK : EXIT_FAILED;
}
