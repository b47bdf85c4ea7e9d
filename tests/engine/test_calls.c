// The scripts' functions, as a host calls them.
#include <math.h>

#include "history_fixture.h"

static mw_call call;

static void write_orders(const char *members)
{
    call = (mw_call){0};
    write_file("orders.lua", text("return { %s }", members));
}

static void load_orders(const char *members)
{
    write_orders(members);
    load("%s", "");
}

static mw_status give(const char *name)
{
    return mw_world_call(world, "orders", name, &call);
}

static mw_entity spawn_player(void)
{
    mw_entity player;
    ck_load(mw_world_spawn(world, "mobs.player", &(mw_pose){0}, &player));
    return player;
}

TEST(every_type_of_value_goes_to_a_script_and_back)
{
    load_orders("echo = function(world, ...) print(world:tick(), ...); return ... end");
    call = (mw_call){.arguments = {{.type = MW_DATUM_NIL},
                                   {MW_DATUM_BOOLEAN, .boolean = true},
                                   {MW_DATUM_NUMBER, .number = 3},
                                   {MW_DATUM_TEXT, .text = "é"},
                                   {MW_DATUM_ENTITY, .entity = spawn_player()}},
                     .argument_count = 5};
    ck_load(give("echo"));
    expect_printed("0:0 nil true 3 é player #1");
    ck_assert_int_eq(call.result_count, 5);
    for (int i = 0; i < MW_MAX_CALL_VALUES; i++) {
        mw_datum got = call.results[i], wanted = call.arguments[i];
        ck_assert(got.type == wanted.type && got.boolean == wanted.boolean &&
                  got.number == wanted.number && got.entity == wanted.entity);
        ck_assert_pstr_eq(got.text, wanted.text);
    }
}

TEST(a_result_can_be_the_next_argument)
{
    keep_history();
    load_orders("double = function(_, word) return word .. word end");
    call = (mw_call){.results = {{MW_DATUM_TEXT, .text = "ab"}}, .argument_count = 1};
    for (int i = 0; i < 2; i++) {
        call.arguments[0] = call.results[0];
        ck_load(give("double"));
    }
    ck_assert_str_eq(call.results[0].text, "abababab");
}

TEST(what_a_call_does_shows_in_the_next_step_and_only_there)
{
    load_orders("strike = function(world) world:entity(1):hurt(3); world:emit 'struck' end");
    spawn_player();
    step(1);
    ck_load(give("strike"));
    ck_load(give("strike"));
    ck_assert_int_eq(count_events(MW_EVENT_SPAWN), 1);
    ck_assert_int_eq(count_events(MW_EVENT_EMIT), 0);
    step(1);
    ck_assert_int_eq(count_events(MW_EVENT_EMIT), 2);
    ck_assert_int_eq(count_events(MW_EVENT_HURT), 1);
    step(1);
    ck_assert_int_eq(count_events(MW_EVENT_EMIT), 0);
}

TEST(the_names_of_waiting_events_outlive_a_sweep)
{
    enum { NAMES = 70000 };
    load_orders(
        text("babble = function(world) for i = 1, %d do world:emit('n' .. i) end end", NAMES));
    ck_load(give("babble"));
    step(1);
    size_t count;
    const mw_event *events = mw_world_events(world, &count);
    ck_assert_uint_eq(count, NAMES);
    for (int i = 0; i < NAMES; i += 997)
        ck_assert_str_eq(events[i].name, text("n%d", i + 1));
}

TEST(a_call_that_fails_says_why_and_gives_nothing)
{
    static const char *const cases[][2] = {
        {"lits", "module 'orders' has no function 'lits'; did you mean 'list'?"},
        {"size", "module 'orders' has no function 'size'"},
        {"fail", "orders.lua:1: no"},
        {"list", "orders.list: result 2: expected nil, a boolean"},
        {"many", "orders.many: expected at most 8 results"},
        {"wait", "orders.lua:2:*task"},
    };
    load_orders("size = 1, fail = function() error 'no' end, list = function() return 1, {} end,\n"
                "many = function() return ('123456789'):byte(1, -1) end, "
                "wait = function(world) world:wait(1) end");
    for (int i = 0; i < COUNT(cases); i++) {
        call.result_count = 1;
        ck_assert_int_eq(give(cases[i][0]), MW_ERR_SCRIPT);
        expect_error(cases[i][1]);
        ck_assert(call.result_count == 0 && call.results[0].type == MW_DATUM_NIL);
    }
    ck_assert_int_eq(mw_world_call(world, "absent", "f", &call), MW_ERR_SCRIPT);
    expect_error("no module 'absent'");
}

TEST(bad_arguments_are_refused)
{
    keep_history();
    ck_assert_int_eq(give("echo"), MW_ERR_ARG);
    load_orders("echo = print");
    ck_assert_int_eq(give(NULL), MW_ERR_ARG);
    ck_assert_int_eq(mw_world_call(world, NULL, "echo", &call), MW_ERR_ARG);
    ck_assert_int_eq(mw_world_call(world, "orders", "echo", NULL), MW_ERR_ARG);
    call.arguments[0] = (mw_datum){MW_DATUM_NUMBER, .number = NAN};
    const int counts[] = {-1, 1, MW_MAX_CALL_VALUES + 1};
    for (int i = 0; i < COUNT(counts); i++) {
        call.argument_count = counts[i];
        ck_assert_int_eq(give("echo"), MW_ERR_ARG);
    }
    expect_printed("");
}

TEST(an_endless_call_is_stopped_and_what_it_left_is_kept)
{
    world_def.time_limit = 0.05;
    keep_history();
    load_orders("spin = function(world) local m = world:memory(); m.n = 0\n"
                "  while true do m.n = m.n + 1 end end");
    step(1);
    ck_assert_int_eq(give("spin"), MW_ERR_SCRIPT);
    expect_error("orders.lua:2:");
    step(1);
    note_hash();
    ck_load(mw_history_seek(history, 0));
    expect_as_noted(2);
}

TEST(a_retry_calls_the_new_code_and_follows_the_mob_that_it_makes)
{
    static const char orders[] =
        "make = function(world) %s return world:spawn('mobs.player', 0, 0, 0) end,\n"
        "mark = function(_, mob) mob:memory().marked = true end";
    keep_history();
    load_orders(text(orders, ""));
    step(2);
    ck_load(give("make"));
    call = (mw_call){.arguments = {call.results[0]}, .argument_count = 1};
    ck_load(give("mark"));
    step(1);
    write_orders(text(orders, "world:spawn('mobs.player', 5, 0, 0)"));
    ck_load(mw_history_retry(history, 1));
    step(2);
    expect("world:entity(1):memory().marked, world:entity(2):memory().marked", "nil true");
}
