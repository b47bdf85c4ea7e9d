/// Writes a run as CSV: each tick, a row for every entity and for every value that was recorded.
#ifndef CLI_RUN_TRACE_H
#define CLI_RUN_TRACE_H

#include <stdio.h>

#include "mobwright/view.h"

typedef struct trace {
    FILE *file;
    mw_entity_view *views;
    const char **goals;
    char *goal_list;
    size_t view_capacity, goal_capacity, goal_list_capacity;
} trace;

/// Writes the header. The file stays the caller's.
void trace_begin(trace *self, FILE *file);

/// Writes the rows of the world's last tick. Returns false once a write has failed.
bool trace_record(trace *self, const mw_world *world);

/// Frees a trace, which may be zeroed.
void trace_free(trace *self);

#endif
