/// Gathers the results of a sweep's finished runs, by cell.
#ifndef CLI_SWEEP_SUMMARY_H
#define CLI_SWEEP_SUMMARY_H

#include "cli/sweep/statistics.h"
#include "cli/sweep/trial.h"
#include "mobwright/results.h"

enum { SUMMARY_MAX_TEXTS = 16 };

/// One thing to estimate: the mean of a number, or the share of `true` or of one text.
typedef struct figure {
    char *text;     ///< NULL unless it is of text.
    uint64_t *hits; ///< For each cell, unless it is of a number.
} figure;

/// A result. One that changes its type from run to run is a measure for each type.
typedef struct measure {
    char *name;
    mw_result_type type;
    moments *samples; ///< For each cell. Only a number has more than the count.
    figure figures[SUMMARY_MAX_TEXTS];
    size_t figure_count;
    bool too_varied; ///< It has more texts than there are figures for, and is not summarised.
} measure;

/// Starts zeroed but for the plan.
typedef struct summary {
    const plan *plan;
    measure *measures;
    size_t measure_count, measure_capacity;
    uint64_t totals[TRIAL_STATUSES];
    char *first_commands[TRIAL_STATUSES]; ///< That repeat the first run with each status.
    char *first_error;
} summary;

/// Adds a run. It is an `archive_visitor` whose user is a summary.
void summary_add(void *user, uint64_t run, const cJSON *record);

/// Puts measures and their figures in order of name, once all runs are in.
void summary_sort(summary *self);

void summary_free(summary *self);

/// How many of a measure's figures are worth showing.
size_t measure_figure_count(const measure *self);

estimate measure_estimate(const measure *self, size_t figure_index, size_t cell);

#endif
