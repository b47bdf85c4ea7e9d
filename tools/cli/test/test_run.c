#include "cli/test/test_run.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/test/junit.h"
#include "mobwright/world.h"
#include "os/clock.h"
#include "session/heap.h"
#include "session/message.h"
#include "session/output.h"
#include "session/path.h"

// Each spec has a world of its own, and many may load the same module.
static void warn_once(test_run *self, const char *text)
{
    char *line = heap_format("\n%s\n", text), *told = self->warnings;
    if (!told || !strstr(told, line)) {
        message("warning: %s", text);
        self->warnings = heap_format("%s%s", told ? told : "", line);
        free(told);
    }
    free(line);
}

// Scripts' errors come as failures of their tests.
static void on_log(void *user, mw_log_level level, const char *text)
{
    if (level == MW_LOG_PRINT)
        puts(text);
    else if (level == MW_LOG_WARNING)
        warn_once(user, text);
}

static void on_result(void *user, const mw_test_result *result)
{
    test_run *self = user;
    double now = clock_now();
    test_report_add(&self->report, self->file, result, now - self->last_result);
    self->last_result = now;
}

static mw_status make_world(test_run *self, const char *file, mw_world **out)
{
    char *folder = path_folder(file), *project = path_project(folder);
    mw_world_def def = mw_world_def_default();
    def.project_dir = project;
    def.stock_dir = path_stock();
    def.log = on_log;
    def.log_user = self;
    mw_status status = mw_world_create(&def, out);
    free(project);
    free(folder);
    return status;
}

static void run_file(test_run *self, const char *file, mw_world **world)
{
    mw_test_def def = self->plan->def;
    def.file = self->file = file;
    def.report = on_result;
    def.report_user = self;
    mw_status status = make_world(self, file, world);
    if (status == MW_OK)
        status = mw_world_test(*world, &def);
    if (status != MW_OK) {
        const char *cause = *world ? mw_world_error(*world) : NULL;
        on_result(self, &(mw_test_result){.outcome = MW_TEST_FAILED,
                                          .name = "",
                                          .message = cause ? cause : mw_status_text(status),
                                          .context = ""});
    }
    if (!self->plan->watch) {
        mw_world_destroy(*world);
        *world = NULL;
    }
}

static void explain_no_tests(const test_run *self)
{
    const word_list *paths = &self->plan->paths;
    const mw_test_def *def = &self->plan->def;
    char *where = paths->count == 1 ? heap_format("'%s'", paths->items[0])
                                    : heap_format("those %zu paths", paths->count);
    if (self->files.count == 0)
        message("no tests: there is no *_spec.lua file in %s", where);
    else if (def->excluded_filters || def->tags || def->excluded_tags ||
             (def->filters && def->filters[1]))
        message("no tests: no name in %s fits the filters and tags", where);
    else if (def->filters)
        message("no tests: no name in %s holds '%s'", where, def->filters[0]);
    else
        message("no tests: nothing in %s calls it(name, function)", where);
    free(where);
}

static bool tell_outcome(const test_run *self)
{
    if (self->report.count == 0)
        explain_no_tests(self);
    else
        test_report_print_totals(&self->report);
    return self->report.count > 0 && self->report.totals[MW_TEST_FAILED] == 0;
}

static bool write_junit(const test_run *self)
{
    output file;
    bool opened = output_open(&file, self->plan->junit);
    if (opened)
        junit_write(file.draft, &self->report);
    bool written = opened && output_commit(&file);
    output_close(&file);
    return written;
}

bool test_run_start(test_run *self, const test_plan *plan)
{
    *self = (test_run){
        .plan = plan,
        .files = spec_files_find(plan->paths.items),
        .report = {.verbose = plan->verbose, .time_limit = plan->def.time_limit},
        .last_result = clock_now(),
    };
    self->worlds = heap_new(self->files.count + 1, sizeof(mw_world *));
    for (size_t i = 0; i < self->files.count; i++)
        run_file(self, self->files.paths[i], &self->worlds[i]);
    bool passed = tell_outcome(self);
    if (self->plan->json)
        passed &= json_emit(self->plan->json, test_report_to_json(&self->report));
    return (!plan->junit || write_junit(self)) && passed;
}

uint64_t test_run_changes(const test_run *self)
{
    spec_files now = spec_files_find(self->plan->paths.items);
    uint64_t changes = now.count == self->files.count ? 0 : now.count + 1;
    for (size_t i = 0; i < self->files.count; i++) {
        changes += i < now.count && strcmp(now.paths[i], self->files.paths[i]) != 0;
        changes += self->worlds[i] ? mw_world_source_changes(self->worlds[i]) : 0;
    }
    spec_files_free(&now);
    return changes;
}

void test_run_free(test_run *self)
{
    for (size_t i = 0; i < self->files.count; i++)
        mw_world_destroy(self->worlds[i]);
    free(self->worlds);
    free(self->warnings);
    spec_files_free(&self->files);
    test_report_free(&self->report);
}
