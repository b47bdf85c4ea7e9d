/// The Lua side of a task, in an archive.
#ifndef MW_SCRIPT_SAVE_TASKS_H
#define MW_SCRIPT_SAVE_TASKS_H

#include "script/save/saver.h"

/// The `task` of mw_archive_scripts. `saver` is an mw_saver.
void mw_archive_task_frames(void *saver, void *task, mw_ref function);

#endif
