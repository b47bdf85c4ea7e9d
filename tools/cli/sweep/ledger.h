/// Keeps a sweep to one version of its scripts. A ledger is a JSON object with the digest of each
/// file that a run looked for, named from the project or the stock folder, so that it means the
/// same on any machine.
#ifndef CLI_SWEEP_LEDGER_H
#define CLI_SWEEP_LEDGER_H

#include "cli/output/json.h"
#include "mobwright/world.h"

/// The ledger of a world's last run. `def` is what the world was made with.
cJSON *ledger_of_world(const mw_world *world, const mw_world_def *def);

/// Adds to `ledger` the files of `more` that are new to it, and leaves only those in `more`.
/// Returns the name of a file on which they differ, or NULL.
const char *ledger_merge(cJSON *ledger, cJSON *more);

/// The name of a file that is not now as the ledger has it, or NULL.
const char *ledger_find_change(const cJSON *ledger, const mw_world_def *def);

#endif
