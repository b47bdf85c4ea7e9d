/// A bar on stderr, if that is a terminal.
#ifndef CLI_SWEEP_PROGRESS_H
#define CLI_SWEEP_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct progress {
    bool shown;
    uint64_t first, total;
    double started, next_drawing;
} progress;

/// `done` of the `total` runs were done earlier.
progress progress_begin(uint64_t done, uint64_t total);

/// It keeps its own clock, so it may be called at any rate.
void progress_update(progress *self, uint64_t done);

/// Wipes the bar.
void progress_end(const progress *self);

#endif
