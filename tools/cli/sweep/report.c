#include "cli/sweep/report.h"

#include <inttypes.h>
#include <stdlib.h>

#include "cli/sweep/plot.h"
#include "cli/sweep/tables.h"
#include "os/file.h"
#include "os/interrupt.h"
#include "session/heap.h"
#include "session/message.h"
#include "session/output.h"
#include "session/path.h"

enum { RUNS, SUMMARY, PLOT, FILE_COUNT };

static const char *const FILE_NAMES[FILE_COUNT] = {"runs.csv", "summary.csv", "plot.svg"};

static bool write_file(const char *folder, int which, archive *runs, const summary *totals)
{
    char *path = heap_format("%s/%s", folder, FILE_NAMES[which]);
    output file;
    bool written = output_open(&file, path), wanted = true;
    if (written && which == RUNS)
        written = tables_write_runs(file.draft, runs, totals);
    else if (written && which == SUMMARY)
        tables_write_summary(file.draft, totals);
    else if (written)
        wanted = plot_write(file.draft, totals, json_text(runs->head, "title"));
    written = written && (!wanted || output_commit(&file));
    output_close(&file);
    free(path);
    return written;
}

static void warn(const summary *totals)
{
    if (totals->totals[TRIAL_FAILED] > 0)
        message("%" PRIu64 " failed, and are left out of the summary. The first:\n%s\n"
                "repeat with: %s",
                totals->totals[TRIAL_FAILED], totals->first_error,
                totals->first_commands[TRIAL_FAILED]);
    if (totals->totals[TRIAL_UNFINISHED] > 0)
        message("%" PRIu64 " did not call world:finish within --ticks, and are left out of the "
                "summary.\nrepeat the first with: %s",
                totals->totals[TRIAL_UNFINISHED], totals->first_commands[TRIAL_UNFINISHED]);
    if (totals->totals[TRIAL_FINISHED] > 0 && totals->measure_count == 0)
        message("nothing to summarise or plot: end the scene with world:finish { name = value }");
    for (size_t i = 0; i < totals->measure_count; i++) {
        if (totals->measures[i].too_varied)
            message("'%s' has more than %d different texts, so it is only in %s",
                    totals->measures[i].name, SUMMARY_MAX_TEXTS, FILE_NAMES[RUNS]);
    }
}

static bool tell(const char *folder, const summary *totals, FILE *json)
{
    if (json) {
        cJSON *object = cJSON_CreateObject();
        cJSON_AddStringToObject(object, "folder", folder);
        for (int i = 0; i < TRIAL_STATUSES; i++)
            cJSON_AddNumberToObject(object, TRIAL_STATUS_NAMES[i], (double)totals->totals[i]);
        cJSON_AddItemToObject(object, "summary", tables_summary_to_json(totals));
        return json_emit(json, object);
    }
    tables_print_summary(totals);
    for (int i = 0; i < TRIAL_STATUSES; i++)
        printf("%s%" PRIu64 " %s", i > 0 ? ", " : "", totals->totals[i], TRIAL_STATUS_NAMES[i]);
    putchar('\n');
    return true;
}

exit_code report_write(const char *folder, char *const *journals, size_t count, FILE *json)
{
    archive runs;
    summary totals = {.plan = &runs.plan};
    bool good = archive_open(&runs, journals, count) && archive_visit(&runs, summary_add, &totals);
    if (good) {
        summary_sort(&totals);
        interrupt_defer(); // So that the three files are of one sweep.
        for (int i = 0; i < FILE_COUNT; i++)
            good &= write_file(folder, i, &runs, &totals);
        interrupt_resume();
        bool written = good;
        good &= tell(folder, &totals, json);
        warn(&totals);
        if (written)
            message("the rows and the summary are in '%s'", folder);
        good &= totals.totals[TRIAL_FINISHED] == plan_run_count(&runs.plan);
    }
    summary_free(&totals);
    archive_close(&runs);
    return good ? EXIT_OK : EXIT_FAILED;
}

const char *report_find(const char *folder)
{
    const char *found = NULL;
    for (int i = 0; i < FILE_COUNT && !found; i++) {
        char *path = heap_format("%s/%s", folder, FILE_NAMES[i]);
        found = path_exists(path) ? FILE_NAMES[i] : NULL;
        free(path);
    }
    return found;
}

void report_discard(const char *folder)
{
    for (int i = 0; i < FILE_COUNT; i++) {
        char *path = heap_format("%s/%s", folder, FILE_NAMES[i]);
        file_remove(path);
        free(path);
    }
}
