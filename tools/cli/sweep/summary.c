#include "cli/sweep/summary.h"

#include <stdlib.h>
#include <string.h>

#include "session/heap.h"

static mw_result_type type_of(const cJSON *result)
{
    if (cJSON_IsNumber(result))
        return MW_RESULT_NUMBER;
    return cJSON_IsBool(result) ? MW_RESULT_BOOLEAN : MW_RESULT_TEXT;
}

static measure *measure_of(summary *self, const cJSON *result)
{
    mw_result_type type = type_of(result);
    for (size_t i = 0; i < self->measure_count; i++) {
        if (self->measures[i].type == type && strcmp(self->measures[i].name, result->string) == 0)
            return &self->measures[i];
    }
    self->measures = heap_reserve(self->measures, &self->measure_capacity, self->measure_count + 1,
                                  sizeof *self->measures);
    measure *added = &self->measures[self->measure_count++];
    *added = (measure){.name = heap_format("%s", result->string),
                       .type = type,
                       .samples = heap_new(self->plan->cell_count, sizeof(moments)),
                       .figure_count = type != MW_RESULT_TEXT};
    if (type == MW_RESULT_BOOLEAN)
        added->figures[0].hits = heap_new(self->plan->cell_count, sizeof(uint64_t));
    return added;
}

static void count_text(measure *self, const char *text, size_t cell, size_t cell_count)
{
    size_t index = 0;
    while (index < self->figure_count && strcmp(self->figures[index].text, text) != 0)
        index++;
    if (index == SUMMARY_MAX_TEXTS) {
        self->too_varied = true;
        return;
    }
    if (index == self->figure_count)
        self->figures[self->figure_count++] =
            (figure){heap_format("%s", text), heap_new(cell_count, sizeof(uint64_t))};
    self->figures[index].hits[cell]++;
}

static void add_result(summary *self, size_t cell, const cJSON *result)
{
    measure *target = measure_of(self, result);
    moments_add(&target->samples[cell], cJSON_IsNumber(result) ? result->valuedouble : 0);
    if (target->type == MW_RESULT_BOOLEAN)
        target->figures[0].hits[cell] += cJSON_IsTrue(result) != 0;
    else if (target->type == MW_RESULT_TEXT)
        count_text(target, result->valuestring, cell, self->plan->cell_count);
}

void summary_add(void *user, uint64_t run, const cJSON *record)
{
    summary *self = user;
    trial_status status = trial_status_of(record);
    if (self->totals[status]++ == 0)
        self->first_commands[status] = plan_command(self->plan, run, trial_ticks_of(record));
    if (status == TRIAL_FAILED && !self->first_error)
        self->first_error = heap_format("%s", json_text(record, "error"));
    if (status != TRIAL_FINISHED)
        return;
    const cJSON *results = cJSON_GetObjectItemCaseSensitive(record, "results");
    for (const cJSON *result = results->child; result; result = result->next)
        add_result(self, plan_cell_of(self->plan, run), result);
}

static int compare_measures(const void *first, const void *second)
{
    const measure *a = first, *b = second;
    int order = strcmp(a->name, b->name);
    return order != 0 ? order : (int)a->type - (int)b->type;
}

static int compare_figures(const void *first, const void *second)
{
    return strcmp(((const figure *)first)->text, ((const figure *)second)->text);
}

void summary_sort(summary *self)
{
    if (self->measure_count > 1)
        qsort(self->measures, self->measure_count, sizeof(measure), compare_measures);
    for (size_t i = 0; i < self->measure_count; i++) {
        measure *each = &self->measures[i];
        if (each->type == MW_RESULT_TEXT)
            qsort(each->figures, each->figure_count, sizeof(figure), compare_figures);
    }
}

void summary_free(summary *self)
{
    for (size_t i = 0; i < self->measure_count; i++) {
        measure *each = &self->measures[i];
        for (size_t j = 0; j < each->figure_count; j++) {
            free(each->figures[j].text);
            free(each->figures[j].hits);
        }
        free(each->samples);
        free(each->name);
    }
    free(self->measures);
    for (int i = 0; i < TRIAL_STATUSES; i++)
        free(self->first_commands[i]);
    free(self->first_error);
}

size_t measure_figure_count(const measure *self)
{
    return self->too_varied ? 0 : self->figure_count;
}

estimate measure_estimate(const measure *self, size_t figure_index, size_t cell)
{
    const moments *sample = &self->samples[cell];
    if (self->type == MW_RESULT_NUMBER)
        return estimate_mean(sample);
    return estimate_share(self->figures[figure_index].hits[cell], sample->count);
}
