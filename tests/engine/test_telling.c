// What a host tells a mob and reads from it: mobwright/mob.h.
#include <math.h>

#include "fixture.h"

static mw_entity imp, other;

static void spawn_imps(const char *definition)
{
    write_file("imp.lua", text("return require('kit').mob('imp', { %s })", definition));
    load("%s", "");
    ck_load(mw_world_spawn(world, "imp", &(mw_pose){0}, &imp));
    ck_load(mw_world_spawn(world, "imp", &(mw_pose){.position = {3, 0, 0}}, &other));
    ck_load(mw_entity_set_driven(world, other, true));
}

TEST(a_signal_arrives_in_the_next_step_with_its_value_and_sender)
{
    spawn_imps("on_signal = function(_, ...) print(...) end");
    ck_load(mw_entity_signal(world, imp, "a", &(mw_datum){MW_DATUM_TEXT, .text = "hi"}, other));
    ck_load(mw_entity_signal(world, imp, "b", NULL, 0));
    move_house();
    step(1);
    const char *heard = take_printed();
    run("local imp, other = table.unpack(world:entities())\n"
        "other:signal(imp, 'a', 'hi'); world:signal(imp, 'b')");
    ck_assert_str_eq(heard, take_printed());
    ck_assert_str_ne(heard, "");
}

TEST(memory_is_there_for_on_spawn_and_every_type_comes_back)
{
    spawn_imps("on_spawn = function(imp) print(imp:memory().n) end");
    const char *const names[] = {"nothing", "flag", "n", "word", "friend"};
    const mw_datum values[] = {{.type = MW_DATUM_NIL},
                               {MW_DATUM_BOOLEAN, .boolean = true},
                               {MW_DATUM_NUMBER, .number = 3},
                               {MW_DATUM_TEXT, .text = "é"},
                               {MW_DATUM_ENTITY, .entity = other}};
    for (int i = 0; i < COUNT(names); i++)
        ck_load(mw_entity_set_memory(world, imp, names[i], &values[i]));
    step(1);
    expect_printed("1:3 1:nil");
    uint64_t hash = mw_world_hash(world);
    for (int i = 0; i < COUNT(names); i++) {
        mw_datum got, wanted = values[i];
        ck_load(mw_entity_get_memory(world, other, names[i], &got));
        ck_assert_int_eq(got.type, MW_DATUM_NIL);
        ck_load(mw_entity_get_memory(world, imp, names[i], &got));
        ck_assert(got.type == wanted.type && got.boolean == wanted.boolean &&
                  got.number == wanted.number && got.entity == wanted.entity);
        ck_assert_pstr_eq(got.text, wanted.text);
    }
    ck_assert_uint_eq(mw_world_hash(world), hash);
}

TEST(what_the_host_sets_does_not_expire_and_a_table_cannot_be_read)
{
    spawn_imps("");
    run("a = world:entity(1); a:remember('n', 1, 2); a:memory().list = {}");
    ck_load(mw_entity_set_memory(world, imp, "n", &(mw_datum){MW_DATUM_NUMBER, .number = 5}));
    step(4);
    expect("a:memory().n", "5");
    ck_assert_int_eq(mw_entity_get_memory(world, imp, "list", &(mw_datum){0}), MW_ERR_ARG);
}

TEST(a_remembered_entity_that_has_been_removed_reads_as_nil)
{
    spawn_imps("");
    mw_datum value = {MW_DATUM_ENTITY, .entity = other};
    ck_load(mw_entity_set_memory(world, imp, "friend", &value));
    ck_load(mw_entity_remove(world, other));
    step(1);
    ck_load(mw_entity_get_memory(world, imp, "friend", &value));
    ck_assert_int_eq(value.type, MW_DATUM_NIL);
}

TEST(scripts_see_the_target_team_and_attribute)
{
    spawn_imps("");
    step(1);
    ck_load(mw_entity_set_target(world, imp, other));
    ck_load(mw_entity_set_team(world, imp, "guests"));
    ck_load(mw_entity_set_attribute(world, imp, "speed", 0.5));
    run("a = world:entity(1); a:add_modifier('speed', 'haste', { multiply = 1 })");
    expect("a:target(), ids(world:entities { team = 'guests' })", "imp #2 1");
    double speed;
    ck_load(mw_entity_get_attribute(world, imp, "speed", &speed));
    ck_assert_double_eq(speed, 1);
    ck_load(mw_entity_set_target(world, imp, 0));
    ck_load(mw_entity_set_team(world, imp, NULL));
    expect("a:target(), a:team()", "nil nil");
}

TEST(teams_that_nobody_is_in_make_room_for_more)
{
    spawn_imps("");
    for (int i = 0; i < 200; i++)
        ck_load(mw_entity_set_team(world, imp, text("party %d", i)));
    ck_assert_str_eq(view_of(1).team, "party 199");
}

TEST_EACH(a_hit_has_its_own_type_and_knockback, 3)
{
    const double knockbacks[] = {0, 1.5, MW_USUAL_KNOCKBACK};
    spawn_imps("on_hurt = function(_, hit) print(hit.type, hit.amount) end");
    step(1);
    ck_load(mw_entity_hit(world, other, &(mw_blow){2, imp, "frost", knockbacks[_i]}));
    step(1);
    expect_printed("2:frost 2");
    const double speeds[] = {0, 1.5, 0.4};
    ck_assert_double_eq_tol(view_of(2).velocity.x, speeds[_i], 1e-6);
}

TEST(bad_arguments_change_nothing)
{
    spawn_imps("on_signal = print");
    uint64_t hash = mw_world_hash(world);
    const mw_datum unsound[] = {
        {MW_DATUM_NUMBER, .number = NAN}, {.type = MW_DATUM_TEXT}, {.type = (mw_datum_type)7}};
    for (int i = 0; i < COUNT(unsound); i++) {
        ck_assert_int_eq(mw_entity_signal(world, imp, "a", &unsound[i], 0), MW_ERR_ARG);
        ck_assert_int_eq(mw_entity_set_memory(world, imp, "a", &unsound[i]), MW_ERR_ARG);
    }
    ck_assert_int_eq(mw_entity_signal(world, imp, NULL, NULL, 0), MW_ERR_ARG);
    ck_assert_int_eq(mw_entity_signal(world, imp, "a", NULL, other + 1), MW_ERR_STALE);
    ck_assert_int_eq(mw_entity_set_target(world, imp, other + 1), MW_ERR_STALE);
    ck_assert_int_eq(mw_entity_set_team(world, imp, ""), MW_ERR_ARG);
    ck_assert_int_eq(mw_entity_set_team(world, imp, text("%0129d", 0)), MW_ERR_ARG);
    ck_assert_int_eq(mw_entity_set_attribute(world, imp, "sped", 1), MW_ERR_ARG);
    ck_assert_int_eq(mw_entity_set_attribute(world, imp, "speed", NAN), MW_ERR_ARG);
    ck_assert_int_eq(mw_entity_get_attribute(world, imp, NULL, &(double){0}), MW_ERR_ARG);
    ck_assert_int_eq(mw_entity_hit(world, imp, &(mw_blow){1, .knockback = -2}), MW_ERR_ARG);
    ck_assert_int_eq(mw_entity_hit(world, imp, NULL), MW_ERR_ARG);
    ck_assert_uint_eq(mw_world_hash(world), hash);
}
