/// Carrying tasks that wait over to other code. One that cannot go on is marked as lost, with a
/// warning, and ai/archive.h then has it begin again.
#ifndef MW_SCRIPT_PROGRAM_CARRY_TASKS_H
#define MW_SCRIPT_PROGRAM_CARRY_TASKS_H

#include "ai/task.h"
#include "script/program/program.h"

/// Marks the tasks that are sure to be lost to a reload, while the old code can still close them.
void mw_tasks_foresee(mw_script *script, mw_program *program);

/// Points what a mob's tasks perform at the actions of its new kind.
void mw_tasks_repoint(mw_ai *ai, const mw_body *mob, const mw_kind *kind);

/// Rebuilds the frames of every task, with the prelude's function at `carry`. May raise, and then
/// leaves the rest lost.
void mw_tasks_carry(lua_State *L, int carry);

/// Marks every task as lost, until it has been carried over.
void mw_tasks_doubt(mw_ai *ai);

/// Pops a task's `value`, its new frames, and nil or why it is lost. May raise.
void mw_task_adopt(lua_State *L, mw_task *task, mw_ref function);

#endif
