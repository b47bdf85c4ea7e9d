/// Limits on the work that scripts can leave for the engine, in one of the host's calls.
///
/// The guard times a script only while it runs, but an explosion or a shot costs its time later.
/// These limits count that work instead, so they are reached at the same point on every machine.
#ifndef MW_WORLD_ALLOWANCE_H
#define MW_WORLD_ALLOWANCE_H

#include "base/compiler.h"

#include <stdbool.h>

enum {
    MW_MAX_BLASTS = 4096,
    /// A step is a short ray, a mob that is tested or moved, or a node of an action: 0.1
    /// microseconds or less.
    MW_MAX_WORK_STEPS = 1 << 25,
};

#define MW_WORK_LIMIT "33554432 steps of explosions, shots, attachments and loops in a tick"

/// How much has been used so far.
typedef struct mw_allowance {
    double cells;          ///< In queued fills.
    double reported_cells; ///< In fills that the host was to hear of.
    int blasts;
    int64_t steps;
    const char *passed; ///< A limit that was reached with no script running to be told, or NULL.
} mw_allowance;

/// Counts some steps of work. False if it must be left undone. The count must be the same whether
/// or not shortcuts are taken.
MW_INLINE bool mw_allowance_spend(mw_allowance *allowance, int64_t steps)
{
    allowance->steps += steps;
    if (MW_LIKELY(allowance->steps <= MW_MAX_WORK_STEPS))
        return true;
    allowance->passed = MW_WORK_LIMIT;
    return false;
}

#endif
