#include "cli/sweep/progress.h"

#include <inttypes.h>
#include <stdio.h>

#include "os/clock.h"
#include "os/process.h"

#define WIPE_LINE "\r\033[K"

static const char BAR[] = "########################";
static const double INTERVAL = 0.1;

progress progress_begin(uint64_t done, uint64_t total)
{
    return (progress){process_stderr_is_terminal(), done, total, clock_now(), 0};
}

void progress_update(progress *self, uint64_t done)
{
    double now = clock_now();
    if (!self->shown || now < self->next_drawing)
        return;
    self->next_drawing = now + INTERVAL;

    char estimate[64] = "";
    if (done > self->first) {
        double rate = (double)(done - self->first) / (now - self->started);
        uint64_t left = (uint64_t)((double)(self->total - done) / rate);
        snprintf(estimate, sizeof estimate, ", %.0f a second, %" PRIu64 ":%02" PRIu64 " left", rate,
                 left / 60, left % 60);
    }
    int width = sizeof BAR - 1;
    fprintf(stderr, WIPE_LINE "[%-*.*s] %" PRIu64 "/%" PRIu64 " runs%s", width,
            (int)(done * width / self->total), BAR, done, self->total, estimate);
}

void progress_end(const progress *self)
{
    if (self->shown)
        fputs(WIPE_LINE, stderr);
}
