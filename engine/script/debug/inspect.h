/// Gathering all that can be said about a mob, as mobwright/inspect.h describes it.
#ifndef MW_SCRIPT_DEBUG_INSPECT_H
#define MW_SCRIPT_DEBUG_INSPECT_H

#include "base/report.h"
#include "script/script.h"

/// What the result points to is put in `report`, or is the world's own.
mw_inspection mw_script_inspect(mw_script *script, mw_report *report, const mw_body *mob);

/// Says where a run of actions has got to. NULL if `run` is NULL. The scene's has no `mob`.
const char *mw_script_describe_run(mw_script *script, mw_report *report, const mw_body *mob,
                                   const struct mw_run *run);

struct mw_task;

/// The file and line at which a task waits, and then those of its callers.
const char *mw_script_locate_task(mw_script *script, mw_report *report, const struct mw_task *task);

/// The locals of the tasks in a run, which may be NULL: each function's, the outermost first.
mw_fields mw_script_list_locals(mw_script *script, mw_report *report, const mw_body *mob,
                                struct mw_run *run);

#endif
