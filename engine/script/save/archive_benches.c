// What has been benched, in an archive. It stays so, unless the code has changed.
#include "script/program/program.h"
#include "script/save/snapshot.h"

static const mw_member bench_members[] = {
    {MW_MEMBER(mw_bench, type), mw_as_integer, .max = MW_BENCH_GOAL_CLEAN_UP},
    {MW_MEMBER(mw_bench, owner), mw_as_name},
    {MW_MEMBER(mw_bench, number), mw_as_integer, .max = INT32_MAX},
};
static const mw_record bench_record = MW_RECORD(mw_bench, bench_members);

enum { MOST_BENCHES = 1 << 16 };

static void restore(mw_script *script, mw_state_archive *archive, mw_bench bench)
{
    if (mw_archive_expect(&archive->io, script->program->benches.count < MOST_BENCHES) &&
        !archive->code_has_changed)
        mw_bench_add(script, bench);
}

// Version 1 has a bit for each hook that was still in use.
static void read_hooks_of_version_1(mw_script *script, mw_state_archive *archive, mw_bench bench,
                                    const mw_ref *hooks, int count)
{
    uint64_t in_use = mw_archive_bits(&archive->io, 0);
    for (bench.number = 0; bench.number < count; bench.number++)
        if (hooks[bench.number] && !(in_use & MW_BIT(bench.number)))
            restore(script, archive, bench);
}

static void read_kinds_of_version_1(mw_script *script, mw_state_archive *archive)
{
    static const mw_kind absent = {0};
    mw_archive *io = &archive->io;
    for (int number = 0; number < archive->kind_count; number++) {
        const mw_kind *kind =
            script->program->kinds[number] ? script->program->kinds[number] : &absent;
        if (!mw_archive_bool(io, false))
            continue;
        read_hooks_of_version_1(script, archive, (mw_bench){MW_BENCH_KIND_HOOK, kind->name, 0},
                                kind->hooks, MW_HOOKS);
        for (int i = 0, count = (int)mw_archive_count(io, 0, INT32_MAX); i < count; i++)
            if (mw_archive_bool(io, false))
                restore(script, archive, (mw_bench){MW_BENCH_KIND_ACTION, kind->name, i});
    }
}

static void read_version_1(mw_script *script, mw_state_archive *archive)
{
    static const mw_goal absent = {0};
    mw_program *program = script->program;
    read_hooks_of_version_1(script, archive, (mw_bench){.type = MW_BENCH_SCENE_HOOK},
                            program->hooks, MW_SCENE_HOOKS);
    read_kinds_of_version_1(script, archive);
    for (const char *name; (name = mw_archive_name(&archive->io, NULL));) {
        const mw_goal *goal = program->goals;
        while (goal && goal->name != name)
            goal = goal->next;
        mw_bench bench = {MW_BENCH_GOAL, name, MW_GOAL_HOOKS};
        read_hooks_of_version_1(script, archive, bench, (goal ? goal : &absent)->hooks,
                                MW_GOAL_HOOKS);
        restore(script, archive, bench);
    }
}

void mw_script_archive_benches(mw_script *script, mw_state_archive *archive)
{
    mw_archive *io = &archive->io;
    if (io->version == 1) {
        if (mw_is_reading(io)) // Its hash leaves them out.
            read_version_1(script, archive);
        return;
    }
    size_t count = mw_archive_count(io, script->program->benches.count, MOST_BENCHES);
    for (size_t i = 0; i < count; i++) {
        mw_bench bench = mw_is_reading(io) ? (mw_bench){0} : script->program->benches.items[i];
        mw_archive_record(archive, &bench_record, &bench);
        if (mw_is_reading(io))
            restore(script, archive, bench);
    }
}
