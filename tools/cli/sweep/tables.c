#include "cli/sweep/tables.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cli/output/csv.h"
#include "cli/output/shell.h"
#include "session/heap.h"

static const char *const OWN_COLUMNS[] = {"seed",  "status",   "ticks",  "hash",
                                          "error", "command",  "result", "text",
                                          "runs",  "estimate", "low",    "high"};

/// One figure in one cell.
typedef struct row {
    const summary *totals;
    const measure *measure;
    const char *text; ///< NULL unless the figure is the share of a text.
    size_t cell;
    uint64_t runs;
    estimate estimate;
} row;

typedef void row_writer(void *user, const row *line);

static void each_row(const summary *totals, row_writer *write, void *user)
{
    for (size_t i = 0; i < totals->measure_count; i++) {
        const measure *each = &totals->measures[i];
        for (size_t j = 0; j < measure_figure_count(each); j++) {
            for (size_t cell = 0; cell < totals->plan->cell_count; cell++)
                write(user, &(row){totals, each, each->figures[j].text, cell,
                                   each->samples[cell].count, measure_estimate(each, j, cell)});
        }
    }
}

static bool is_own_column(const char *name)
{
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(OWN_COLUMNS); i++)
        found |= strcmp(name, OWN_COLUMNS[i]) == 0;
    return found;
}

static void put_heading(FILE *file, const char *prefix, const char *name)
{
    char *heading = heap_format("%s%s", prefix, name);
    csv_put_text(file, heading);
    free(heading);
}

static void put_param_headings(FILE *file, const plan *grid)
{
    for (size_t i = 0; i < grid->axis_count; i++)
        put_heading(file, is_own_column(grid->axes[i].name) ? "param." : "", grid->axes[i].name);
}

static void put_params(FILE *file, const plan *grid, size_t cell)
{
    for (size_t i = 0; i < grid->axis_count; i++) {
        const char *value = plan_value(grid, cell, i);
        if (plan_is_number(value))
            fprintf(file, ",%s", value);
        else
            csv_put_text(file, value);
    }
}

/// Measures of one name share a column.
static bool begins_a_column(const summary *totals, size_t index)
{
    return index == 0 ||
           strcmp(totals->measures[index - 1].name, totals->measures[index].name) != 0;
}

static void put_result_headings(FILE *file, const summary *totals)
{
    for (size_t i = 0; i < totals->measure_count; i++) {
        const char *name = totals->measures[i].name;
        bool taken = is_own_column(name);
        for (size_t j = 0; j < totals->plan->axis_count; j++)
            taken |= strcmp(name, totals->plan->axes[j].name) == 0;
        if (begins_a_column(totals, i))
            put_heading(file, taken ? "result." : "", name);
    }
}

static void put_result(FILE *file, const cJSON *result)
{
    if (cJSON_IsNumber(result))
        csv_put_number(file, result->valuedouble);
    else if (cJSON_IsBool(result))
        csv_put_text(file, cJSON_IsTrue(result) ? "true" : "false");
    else
        csv_put_text(file, result ? result->valuestring : "");
}

typedef struct run_table {
    FILE *file;
    const summary *totals;
} run_table;

static void put_run(void *user, uint64_t run, const cJSON *record)
{
    FILE *file = ((run_table *)user)->file;
    const summary *totals = ((run_table *)user)->totals;
    trial_status status = trial_status_of(record);
    fprintf(file, "%" PRIu64, plan_seed_of(totals->plan, run));
    put_params(file, totals->plan, plan_cell_of(totals->plan, run));
    fprintf(file, ",%s,%" PRId64, TRIAL_STATUS_NAMES[status], trial_ticks_of(record));
    const cJSON *results = cJSON_GetObjectItemCaseSensitive(record, "results");
    for (size_t i = 0; i < totals->measure_count; i++) {
        if (begins_a_column(totals, i))
            put_result(file, cJSON_GetObjectItemCaseSensitive(results, totals->measures[i].name));
    }
    csv_put_text(file, json_text(record, "hash"));
    csv_put_text(file, json_text(record, "error"));
    char *command =
        status == TRIAL_FINISHED ? NULL : plan_command(totals->plan, run, trial_ticks_of(record));
    csv_put_text(file, command ? command : "");
    free(command);
    fputc('\n', file);
}

bool tables_write_runs(FILE *file, archive *runs, const summary *totals)
{
    fputs("seed", file);
    put_param_headings(file, totals->plan);
    fputs(",status,ticks", file);
    put_result_headings(file, totals);
    fputs(",hash,error,command\n", file);
    return archive_visit(runs, put_run, &(run_table){file, totals});
}

static void put_summary_row(void *user, const row *line)
{
    FILE *file = user;
    fputs(line->measure->name, file);
    bool is_boolean = line->measure->type == MW_RESULT_BOOLEAN;
    csv_put_text(file, line->text ? line->text : is_boolean ? "true" : "");
    put_params(file, line->totals->plan, line->cell);
    fprintf(file, ",%" PRIu64, line->runs);
    const double numbers[] = {line->estimate.value, line->estimate.low, line->estimate.high};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        if (isnan(numbers[i]))
            csv_put_text(file, "");
        else
            csv_put_number(file, numbers[i]);
    }
    fputc('\n', file);
}

void tables_write_summary(FILE *file, const summary *totals)
{
    fputs("result,text", file);
    put_param_headings(file, totals->plan);
    fputs(",runs,estimate,low,high\n", file);
    each_row(totals, put_summary_row, file);
}

static void add_json_row(void *user, const row *line)
{
    const plan *grid = line->totals->plan;
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(user, object);
    cJSON_AddStringToObject(object, "result", line->measure->name);
    if (line->measure->type != MW_RESULT_NUMBER)
        cJSON_AddStringToObject(object, "text", line->text ? line->text : "true");
    cJSON *params = cJSON_AddObjectToObject(object, "params");
    for (size_t i = 0; i < grid->axis_count; i++) {
        const char *value = plan_value(grid, line->cell, i);
        cJSON_AddItemToObject(params, grid->axes[i].name,
                              plan_is_number(value) ? cJSON_CreateRaw(value)
                                                    : cJSON_CreateString(value));
    }
    cJSON_AddNumberToObject(object, "runs", (double)line->runs);
    cJSON_AddNumberToObject(object, "estimate", line->estimate.value);
    cJSON_AddNumberToObject(object, "low", line->estimate.low);
    cJSON_AddNumberToObject(object, "high", line->estimate.high);
}

cJSON *tables_summary_to_json(const summary *totals)
{
    cJSON *rows = cJSON_CreateArray();
    each_row(totals, add_json_row, rows);
    return rows;
}

static void print_title(const row *line, const int *widths)
{
    const plan *grid = line->totals->plan;
    fputs(line->measure->name, stdout);
    if (line->text) {
        putchar('=');
        shell_put_word(stdout, line->text);
    }
    putchar('\n');
    for (size_t i = 0; i < grid->axis_count; i++)
        printf("  %*s", widths[i], grid->axes[i].name);
    printf("  %8s  %10s  95%% interval\n", "runs",
           line->measure->type == MW_RESULT_NUMBER ? "mean" : "share");
}

static void print_number(const row *line, const char *before, int width, double number)
{
    if (line->measure->type == MW_RESULT_NUMBER)
        printf("%s%*.5g", before, width, number + 0.0);
    else
        printf("%s%*.1f%%", before, width > 0 ? width - 1 : 0, 100 * number);
}

static void print_row(void *user, const row *line)
{
    const int *widths = user;
    const plan *grid = line->totals->plan;
    if (line->cell == 0)
        print_title(line, widths);
    for (size_t i = 0; i < grid->axis_count; i++)
        printf("  %*s", widths[i], plan_value(grid, line->cell, i));
    printf("  %8" PRIu64, line->runs);
    if (!isnan(line->estimate.value))
        print_number(line, "  ", 10, line->estimate.value);
    if (!isnan(line->estimate.low)) {
        print_number(line, "  ", 0, line->estimate.low);
        print_number(line, " to ", 0, line->estimate.high);
    }
    fputs(line->cell + 1 == grid->cell_count ? "\n\n" : "\n", stdout);
}

void tables_print_summary(const summary *totals)
{
    int widths[PLAN_MAX_AXES];
    for (size_t i = 0; i < totals->plan->axis_count; i++) {
        const plan_axis *axis = &totals->plan->axes[i];
        size_t width = strlen(axis->name);
        for (size_t j = 0; j < axis->count; j++)
            width = strlen(axis->values[j]) > width ? strlen(axis->values[j]) : width;
        widths[i] = (int)width;
    }
    each_row(totals, print_row, widths);
}
