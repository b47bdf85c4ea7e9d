#include "session/clock.h"

#include <time.h>

static const double NANOSECONDS_PER_SECOND = 1e9;

double clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / NANOSECONDS_PER_SECOND;
}

void clock_sleep(double seconds)
{
    if (seconds <= 0)
        return;
    struct timespec span = {.tv_sec = (time_t)seconds};
    span.tv_nsec = (long)((seconds - (double)span.tv_sec) * NANOSECONDS_PER_SECOND);
    nanosleep(&span, NULL);
}
