// The host's functions, as scripts call them.
#include <math.h>
#include <string.h>

#include "fixture.h"

static const char *echo(void *user, mw_call *call)
{
    (void)user;
    memcpy(call->results, call->arguments, sizeof call->results);
    call->result_count = call->argument_count;
    return NULL;
}

static const char *refuse(void *user, mw_call *call)
{
    (void)call;
    return user;
}

static const char *give(void *user, mw_call *call)
{
    *call = *(const mw_call *)user;
    return NULL;
}

static const char *meddle(void *user, mw_call *call)
{
    (void)user;
    mw_entity mob = call->arguments[0].entity;
    mw_pose pose;
    ck_load(mw_entity_get_pose(world, mob, &pose));
    ck_assert_int_eq(mw_entity_set_pose(world, mob, &pose), MW_ERR_ARG);
    ck_assert_int_eq(mw_world_fill(world, &(mw_cell_box){0}, "stone"), MW_ERR_ARG);
    ck_assert_int_eq(mw_world_step(world), MW_ERR_ARG);
    ck_assert_int_eq(mw_world_reload(world), MW_ERR_ARG);
    call->results[call->result_count++] = (mw_datum){MW_DATUM_NUMBER, .number = pose.position.x};
    return NULL;
}

static void load_with(mw_host_fn *function, void *user)
{
    ck_load(mw_world_create(&world_def, &world));
    ck_load(mw_world_register(world, "game", "call", function, user));
    load("%s", "");
}

TEST(every_type_of_value_goes_to_the_host_and_back)
{
    load_with(echo, NULL);
    expect("require('game').call(nil, true, false, 3, 2.5, 'é', spawn 'dummy')",
           "nil true false 3 2.5 é dummy #1");
}

TEST(a_function_outlives_reloads_and_restarts_and_hides_a_script_of_its_name)
{
    write_file("game.lua", "return { call = function() return 'stand-in' end }");
    load("%s", "");
    expect("require('game').call(1)", "stand-in");
    ck_load(mw_world_register(world, "game", "call", echo, NULL));
    ck_load(mw_world_reload(world));
    expect("require('game').call(1)", "1");
    ck_load(try_scene("scene"));
    expect("require('game').call(2)", "2");
}

TEST(the_hosts_refusal_is_an_error_at_the_scripts_line)
{
    char why[] = "no such quest";
    load_with(refuse, why);
    reload("function scene.tick()\n require('game').call() end");
    step(1);
    expect_error("scene.lua:2: game.call: no such quest");
}

TEST(what_cannot_cross_is_refused)
{
    load_with(echo, NULL);
    expect_refusal("require('game').call({})", "argument #1*a string or an entity");
    expect_refusal("require('game').call(0 / 0)", "a finite number");
    expect_refusal("require('game').call('a\\0b')", "zero byte");
    expect_refusal("require('game').call(1, 2, 3, 4, 5, 6, 7, 8, 9)", "at most 8 arguments");
    expect_refusal("require('game').cal()", "did you mean 'call'");
    ck_assert_int_eq(mw_world_register(world, "mobwright", "mob", echo, NULL), MW_ERR_ARG);
    ck_assert_int_eq(mw_world_register(world, "game", "", echo, NULL), MW_ERR_ARG);
    ck_assert_int_eq(mw_world_register(world, "game", "call", NULL, NULL), MW_ERR_ARG);
}

TEST(results_that_make_no_sense_do_no_harm)
{
    mw_call answer = {.results = {{MW_DATUM_ENTITY, .entity = 99}, {.type = MW_DATUM_TEXT}},
                      .result_count = 2};
    load_with(give, &answer);
    expect("require('game').call()", "nil nil");
    answer.results[1] = (mw_datum){MW_DATUM_NUMBER, .number = NAN};
    expect_refusal("require('game').call()", "result 2 is not finite");
    answer.result_count = 99;
    expect_refusal("require('game').call()", "gave 99 results");
}

TEST(a_function_may_read_the_world_but_not_change_or_step_it)
{
    load_with(meddle, NULL);
    expect("require('game').call(spawn('dummy', 7))", "7");
}
