#include "script/program/bench.h"

#include "script/program/program.h"

static void bench_kind(mw_kind *kind, const mw_bench *bench)
{
    const mw_mind *mind = mw_mind_of(kind);
    if (bench->owner != kind->name)
        return;
    if (bench->type == MW_BENCH_KIND_HOOK && bench->number < MW_HOOKS)
        kind->hooks[bench->number] = 0;
    bool with_clean_up = bench->type == MW_BENCH_KIND_CLEAN_UP;
    if ((bench->type == MW_BENCH_KIND_ACTION || with_clean_up) &&
        bench->number < mind->action_count) {
        mind->actions[bench->number].benched = true;
        mind->actions[bench->number].clean_up_benched |= with_clean_up;
    }
}

static bool is_of_goal(const mw_bench *bench)
{
    return bench->type == MW_BENCH_GOAL || bench->type == MW_BENCH_GOAL_CLEAN_UP;
}

static void bench_goal(mw_goal *goal, const mw_bench *bench)
{
    if (!is_of_goal(bench) || bench->owner != goal->name)
        return;
    goal->benched = true;
    if (bench->number < MW_GOAL_HOOKS)
        goal->hooks[bench->number] = 0;
    if (bench->type == MW_BENCH_GOAL_CLEAN_UP && goal->action)
        goal->action->clean_up_benched = true;
}

void mw_bench_add(mw_script *script, mw_bench bench)
{
    mw_state *state = script->state;
    mw_program *program = script->program;
    for (size_t i = 0; i < program->benches.count; i++) {
        const mw_bench *old = &program->benches.items[i];
        if (old->type == bench.type && old->owner == bench.owner && old->number == bench.number)
            return;
    }
    mw_state_allocated(state, MW_PUSH(state->memory, program->benches, bench));
    if (bench.type == MW_BENCH_SCENE_HOOK && bench.number < MW_SCENE_HOOKS)
        program->hooks[bench.number] = 0;
    for (int i = 0; i < state->kind_count; i++)
        if (program->kinds[i])
            bench_kind(program->kinds[i], &bench);
    MW_EACH_ENTITY (body, &state->entities) // Some have copies of those kinds.
        mw_state_set_kind(state, body, body->kind->shared);
    for (mw_goal *goal = program->goals; goal; goal = goal->next)
        bench_goal(goal, &bench);
    script->ai->has_benched |= is_of_goal(&bench);
}

void mw_bench_catch_up_kind(const mw_program *program, mw_kind *kind)
{
    for (size_t i = 0; i < program->benches.count; i++)
        bench_kind(kind, &program->benches.items[i]);
}

void mw_bench_catch_up_goal(const mw_program *program, mw_goal *goal)
{
    for (size_t i = 0; i < program->benches.count; i++)
        bench_goal(goal, &program->benches.items[i]);
}
