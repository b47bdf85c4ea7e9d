// What a host needs to run a scene many times: results, seeds and the files that were read.
#include "fixture.h"

#include <stdio.h>
#include <string.h>

TEST(results_come_in_order_of_name_with_their_types)
{
    load("%s", "");
    expect("world:finished()", "false");
    run("world:finish { winner = 'golem', close = true, seconds = 1.5 }");
    expect("world:finished()", "true");
    size_t count;
    const mw_result *results = mw_world_results(world, &count);
    ck_assert_uint_eq(count, 3);
    ck_assert_str_eq(results[0].name, "close");
    ck_assert(results[0].type == MW_RESULT_BOOLEAN && results[0].number == 1);
    ck_assert(results[1].type == MW_RESULT_NUMBER && results[1].number == 1.5);
    ck_assert(results[2].type == MW_RESULT_TEXT);
    ck_assert_str_eq(results[2].text, "golem");
}

TEST(the_first_finish_counts_until_a_restart)
{
    load("%s", "");
    run("world:finish { round = 1 }; world:finish { round = 2 }");
    size_t count;
    ck_assert_double_eq(mw_world_results(world, &count)->number, 1);
    load("%s", "");
    mw_world_results(world, &count);
    ck_assert_uint_eq(count, 0);
}

TEST(results_are_hashed_and_saved)
{
    load("%s", "");
    run("world:finish { winner = 'zombies' }");
    uint64_t other_hash = mw_world_hash(world);
    load("%s", "");
    run("world:finish { winner = 'golem' }");
    ck_assert_uint_ne(mw_world_hash(world), other_hash);

    mw_bytes snapshot;
    ck_assert_int_eq(mw_world_snapshot(world, &snapshot), MW_OK);
    ck_assert_int_eq(mw_world_restore(world, snapshot), MW_OK);
    size_t count;
    ck_assert_str_eq(mw_world_results(world, &count)->text, "golem");
    ck_assert(count == 1 && mw_world_finished(world));
}

TEST(a_wrong_result_is_refused_and_the_scene_goes_on)
{
    load("%s", "");
    expect_refusal("world:finish { 'golem' }", "a result's name must be text");
    expect_refusal("world:finish { ['a b'] = 1 }", "letters, digits and _");
    expect_refusal("world:finish { ratio = 0 / 0 }", "ratio: expected a number");
    expect_refusal("world:finish { list = {} }", "list: expected*got table");
    expect_refusal("world:finish { story = ('x'):rep(129) }", "story: *128 bytes");
    expect_refusal("local t = {}; for i = 1, 65 do t['r' .. i] = i end; world:finish(t)", "64");
    ck_assert(!mw_world_finished(world));
}

TEST(a_world_given_a_new_seed_runs_as_one_made_with_it)
{
    world_def.seed = 7;
    load("%s", "");
    double drawn = number("world:random()");
    for (uint64_t seed = 6; seed <= 7; seed++) {
        mw_world_set_seed(world, seed);
        load("%s", "");
        ck_assert((number("world:random()") == drawn) == (seed == 7));
    }
}

static uint64_t digest_as_loaded(const char *path)
{
    mw_source_file files[64];
    size_t count = mw_world_source_files(world, files, 64);
    for (size_t i = 0; i < count; i++)
        if (strcmp(files[i].path, path) == 0)
            return files[i].digest;
    return 0;
}

TEST(a_world_lists_its_files_as_they_were_when_it_read_them)
{
    load("%s", "");
    char path[4096];
    snprintf(path, sizeof path, "%s", write_file("late.lua", "return 1"));
    ck_assert_uint_eq(digest_as_loaded(path), 0);
    run("require 'late'");
    ck_assert_uint_eq(digest_as_loaded(path), mw_source_file_digest(path));
    write_file("late.lua", "return 2");
    ck_assert_uint_ne(digest_as_loaded(path), mw_source_file_digest(path));
}
