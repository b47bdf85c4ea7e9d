/// Running the Lua of tasks. ai/task.h does their waiting, and lua/frames.h keeps their places.
#ifndef MW_SCRIPT_PROGRAM_TASKS_H
#define MW_SCRIPT_PROGRAM_TASKS_H

#include "ai/task.h"
#include "script/vm/vm.h"

// For mw_ai_scripts.
bool mw_resume_task(void *user, mw_body *mob, mw_slot *slot, mw_ref function, mw_task *task);
bool mw_close_task(void *user, mw_body *mob, mw_slot *slot, mw_task *task);
void mw_release_task(void *user, mw_task *task);

/// Makes the thread that tasks run on. May raise.
void mw_tasks_open(lua_State *L);

/// Gives a signal to each of a mob's tasks that waits for it.
void mw_tasks_signal(mw_script *script, mw_body *mob, const mw_effect *signal);

#endif
