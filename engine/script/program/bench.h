/// Code that has failed at great cost, as an endless loop does, is benched: it is not called again,
/// for any mob, until the next reload.
#ifndef MW_SCRIPT_PROGRAM_BENCH_H
#define MW_SCRIPT_PROGRAM_BENCH_H

#include "script/vm/vm.h"

typedef enum mw_bench_type {
    MW_BENCH_SCENE_HOOK,
    MW_BENCH_KIND_HOOK,
    MW_BENCH_KIND_ACTION,
    MW_BENCH_GOAL, ///< It starts no more. `number` is the hook at fault, or else MW_GOAL_HOOKS.
    MW_BENCH_KIND_CLEAN_UP, ///< These two also bench the action's clean-up,
    MW_BENCH_GOAL_CLEAN_UP, ///< which otherwise still runs.
} mw_bench_type;

typedef struct mw_bench {
    mw_bench_type type;
    const char *owner; ///< The name of the kind or the goal.
    int number;        ///< Of the hook, or of the action among its kind's.
} mw_bench;

/// Benches part of the running program. A kind or a goal that has yet to be compiled is benched
/// when it is. Never raises.
void mw_bench_add(mw_script *script, mw_bench bench);

// Call these on what has just been compiled.
void mw_bench_catch_up_kind(const struct mw_program *program, mw_kind *kind);
void mw_bench_catch_up_goal(const struct mw_program *program, mw_goal *goal);

#endif
