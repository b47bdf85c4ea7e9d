#include <check.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "../run_suite.h"
#include "../scratch.h"
#include "os/clock.h"
#include "session/session.h"

static const char SCENE[] =
    "local word = require 'word'\n"
    "return require('mobwright').scene {\n"
    "  title = word, rules = require 'rules.voxel', params = { size = 1 },\n"
    "  setup = function(world, params) world:memory().size = params.size end,\n"
    "}\n";

static const char *folder;
static session *game;
static double now;

/// The linker takes this in place of the library's, so time passes only in `poll_for`.
double clock_now(void)
{
    return now;
}

/// Polls as a window at 60 frames a second would. Returns the last change.
static session_change poll_for(double seconds)
{
    session_change last = SESSION_UNCHANGED;
    for (double end = now + seconds; now < end;) {
        now += 1.0 / 60;
        session_change change = session_poll(game);
        last = change == SESSION_UNCHANGED ? last : change;
    }
    return last;
}

static const char *title(void)
{
    return mw_world_scene(session_world(game)).title;
}

static const char *size_param(void)
{
    const char *result = NULL;
    ck_assert_int_eq(mw_world_eval(session_world(game), "return world:memory().size", &result),
                     MW_OK);
    return result;
}

static void set_up(void)
{
    folder = scratch_begin("project");
    ck_assert_int_eq(chdir(folder), 0);
    scratch_write(".luarc.json", "{}");
    scratch_write("word.lua", "return 'first'");
    scratch_write("scenes/zoo.lua", SCENE);
    scratch_write("scenes/yard.lua", SCENE);
    scratch_write("scenes/yard_spec.lua", "");

    static const mw_param SIZE = {"size", "5"};
    session_def def = {.scene = "zoo", .seed = 1, .params = &SIZE, .param_count = 1};
    ck_assert_int_eq(session_open(&def, &game), MW_OK);
    ck_assert_int_eq(session_start(game), MW_OK);
}

static void tear_down(void)
{
    session_close(game);
    ck_assert_int_eq(chdir("/"), 0);
    scratch_end();
}

START_TEST(a_file_that_is_briefly_missing_empty_or_half_written_shows_no_error)
{
    const char *const halfway[] = {NULL, "", "return 'sec"};
    if (halfway[_i])
        scratch_write("word.lua", halfway[_i]);
    else
        scratch_remove("word.lua");
    ck_assert_int_eq(poll_for(0.12), SESSION_UNCHANGED);
    ck_assert_str_eq(title(), "first");

    scratch_write("word.lua", "return 'second'");
    ck_assert_int_eq(poll_for(0.07), SESSION_RELOADED);
    ck_assert_str_eq(title(), "second");
    ck_assert_int_eq(poll_for(1), SESSION_UNCHANGED);
    ck_assert(!session_failed(game));
}
END_TEST

START_TEST(a_broken_save_shows_until_it_is_mended)
{
    scratch_write("word.lua", "return = 1");
    ck_assert_int_eq(poll_for(1), SESSION_UNCHANGED);
    ck_assert_ptr_nonnull(strstr(session_error(game), "word.lua:1:"));

    scratch_write("word.lua", "return 'first'");
    ck_assert_int_eq(poll_for(0.1), SESSION_RELOADED);
    ck_assert_ptr_null(session_error(game));
    ck_assert(session_failed(game));
}
END_TEST

START_TEST(a_restart_goes_back_to_the_first_tick)
{
    uint64_t hash = mw_world_hash(session_world(game));
    ck_assert_int_eq(mw_world_step(session_world(game)), MW_OK);
    ck_assert_int_eq(session_start(game), MW_OK);
    ck_assert_int_eq(mw_world_tick(session_world(game)), 0);
    ck_assert_uint_eq(mw_world_hash(session_world(game)), hash);
}
END_TEST

START_TEST(the_list_has_the_projects_scenes_and_then_the_stock_ones)
{
    ck_assert_str_eq(session_scene_name(game, 0), "yard");
    ck_assert_str_eq(session_scene_name(game, 1), "zoo");
    ck_assert_str_eq(session_scene_name(game, 2), "arena");
    ck_assert_uint_eq(session_scene_index(game), 1);

    ck_assert_int_eq(session_switch(game, 2), MW_OK);
    ck_assert_uint_eq(session_scene_index(game), 2);
    ck_assert_ptr_null(strstr(session_project_dir(game), folder));
}
END_TEST

START_TEST(params_go_only_to_the_scene_that_was_opened)
{
    ck_assert_int_eq(session_switch(game, 0), MW_OK);
    ck_assert_str_eq(size_param(), "1");
    ck_assert_int_eq(session_switch(game, 1), MW_OK);
    ck_assert_str_eq(size_param(), "5");
}
END_TEST

int main(void)
{
    TCase *tests = tcase_create("session");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_set_timeout(tests, 60);
    tcase_add_loop_test(tests, a_file_that_is_briefly_missing_empty_or_half_written_shows_no_error,
                        0, 3);
    tcase_add_test(tests, a_broken_save_shows_until_it_is_mended);
    tcase_add_test(tests, a_restart_goes_back_to_the_first_tick);
    tcase_add_test(tests, the_list_has_the_projects_scenes_and_then_the_stock_ones);
    tcase_add_test(tests, params_go_only_to_the_scene_that_was_opened);

    return run_case("cli", tests);
}
