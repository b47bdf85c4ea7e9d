/// What a benchmark case repeats while it is timed: a tick, or one of a host's other calls.
#ifndef CLI_BENCH_DRIVERS_H
#define CLI_BENCH_DRIVERS_H

#include "session/session.h"

/// A case at one size, with its scene started and settled.
typedef struct bench_run {
    const session_def *def;
    session *game;
    mw_world *world;
    size_t size;
    size_t round; ///< How many have been done.
    void *kept;   ///< The driver's own, from `prepare` to `release`.
    size_t kept_count;
} bench_run;

typedef struct bench_driver {
    const char *name;
    bool (*round)(bench_run *run);   ///< Does as many units of work as the size. Timed.
    bool (*prepare)(bench_run *run); ///< May be NULL.
    void (*release)(void *kept);     ///< May be NULL. It is called even if `prepare` failed.
    bool rewinds;                    ///< The world must keep a history.
} bench_driver;

/// Returns NULL after a message if there is none of that name.
const bench_driver *bench_driver_find(const char *name);

#endif
