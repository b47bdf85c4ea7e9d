// Handles, attributes and teams.
#include "fixture.h"

TEST(an_old_handle_never_names_a_new_entity)
{
    load(" ");
    run("old, hunter = spawn 'dummy', spawn('dummy', 3); hunter:set_target(old)");
    mw_entity handle = view_of(1).entity;
    step(2);
    run("old:remove()");
    step(1);
    run("for i = 1, 10000 do assert(spawn('dummy', i) ~= old) end");
    expect("old:alive(), old:exists(), old:id(), old:name(), hunter:target()",
           "false false 1 dummy nil");
    ck_assert_int_eq(mw_entity_describe(world, handle, &(mw_entity_view){0}), MW_ERR_STALE);
}

TEST(every_other_method_says_what_the_entity_was_and_when_it_went)
{
    load(" ");
    run("old, other = spawn 'dummy', spawn('dummy', 3); old:remove()");
    step(5);
    run("for name in ([[world memory remove position eyes center size teleport velocity"
        " set_velocity add_velocity on_ground at_wall fluid random triangle sound silent set_silent"
        " lit set_lit set_label opacity set_opacity rotation clip animate attribute base_attribute"
        " set_attribute add_modifier remove_modifier team set_team relation move_toward strafe walk"
        " halt jump look_at face facing set_facing yaw set_yaw head health set_health heal hurt"
        " attack attacker burning ignite extinguish invulnerable set_invulnerable shoot shooter"
        " schedule_turn add_goal remove_goal interrupt has_goal is_running run cancel action"
        " is_acting phase set_phase mark target set_target can_see distance_to nearest nearby "
        "in_box"
        " touches signal]]):gmatch '%%S+' do"
        "  local _, message = pcall(old[name], old)"
        "  assert(tostring(message):find 'dummy #1 was removed;', name) end");
    reload("function scene.tick(world) world:memory().other:distance_to(world:memory().old) end");
    ck_assert_int_eq(mw_world_step(world), MW_ERR_SCRIPT);
    expect_error("dummy #1 was removed;*it was removed at tick 1");
}

TEST(a_mob_that_removes_itself_finishes_its_tick)
{
    load(
        "mob('m', { goals = { goal('g', { tick = function(_, mob) mob:remove(); mob:remove() end })"
        "  }, on_tick = function(mob) print(mob:alive()) end, on_death = say 'death' })");
    run("a = spawn 'm'");
    step(1);
    ck_assert_int_eq(count_events(MW_EVENT_REMOVE), 1);
    step(1);
    expect_printed("1:+g 1:true 1:-g");
}

TEST(a_death_that_removes_and_spawns_does_not_disturb_the_loop_that_caused_it)
{
    load("local Dummy = mob('extra', {})\n"
         "mob('m', { on_death = function(mob)"
         "  print(mob:id()); local world = mob:world()"
         "  if mob:id() == 1 then world:memory().third:remove(); world:spawn(Dummy, 0, 0, 0) end "
         "end })\n"
         "function scene.tick(world)"
         "  for _, m in ipairs(world:nearby(0, 0, 0, 9)) do m:hurt(99) end "
         "end");
    run("for i = 1, 5 do spawn('m', i) end; third = world:entities()[3]");
    step(1);
    expect_printed("1:1 1:2 1:3 1:4 1:5");
    expect("ids(world:entities()), world:entities()[1]:health()", "6 20");
}

TEST(handles_compare_and_serve_as_keys_but_have_no_fields)
{
    load(" ");
    run("a = spawn 'dummy'; a:memory().n = 1");
    expect("({ [a] = 'found' })[world:nearest(0, 0, 0, 9)], a:memory().n", "found 1");
    expect_refusal("a.mood = 1", "mob:memory()");
    expect_refusal("a:helth()", "did you mean 'health'");
    expect_refusal("a.health()", "with a colon");
    expect_refusal("world.tick()", "with a colon");
}

TEST(a_mobs_random_stream_depends_on_the_seed_and_its_id_alone)
{
    load(" ");
    double alone = number("spawn('dummy'):random()");
    load(" ");
    run("a, b = spawn 'dummy', spawn 'dummy'; math.random()");
    ck_assert_double_ne(number("b:random()"), alone);
    ck_assert_double_eq(number("a:random()"), alone);
    mw_world_destroy(world);
    world = NULL;
    world_def.seed = 2;
    load(" ");
    ck_assert_double_ne(number("spawn('dummy'):random()"), alone);
}

TEST(modifiers_add_then_scale_the_base_then_multiply)
{
    load("mob('m', { attributes = { attack = 2 } })");
    run("a, b = spawn 'm', spawn 'm'; for _, name in ipairs { 'one', 'two', 'two' } do"
        "  a:add_modifier('attack', name, { add = 1, multiply_base = 0.5, multiply = 0.5 }) end");
    expect("a:attribute 'attack', a:base_attribute 'attack', b:attribute 'attack'", "18 2 2");
    expect("a:remove_modifier('attack', 'two'), a:remove_modifier('attack', 'two')", "true false");
    expect("a:attribute 'attack'", "6.75");
}

TEST(an_attribute_stays_in_its_range_and_health_under_its_maximum)
{
    load(" ");
    run("a = spawn 'dummy'; a:set_attribute('armor', 99); a:set_attribute('max_health', -5)");
    expect("a:attribute 'armor', a:health()", "30 1");
}

TEST(a_modifier_with_a_duration_ends_on_time)
{
    load("mob('m', { attributes = { mana = 3 } })");
    run("a = spawn 'm'; a:add_modifier('mana', 'potion', { add = 4, duration = '1s' })");
    step(19);
    expect("a:attribute 'mana'", "7");
    step(1);
    expect("a:attribute 'mana'", "3");
}

TEST(teams_are_enemies_until_told_otherwise_and_the_teamless_are_neutral)
{
    load("mob('red', { team = 'reds' }); mob('blue', { team = 'blues' })");
    run("a, b, c = spawn 'red', spawn 'blue', spawn 'dummy'");
    expect("a:relation(a), a:relation(b), a:relation(c)", "ally enemy neutral");
    run("world:set_relation('reds', 'blues', 'ally'); c:set_team 'greens'");
    expect("b:relation(a), ids(a:nearby(9, { relation = 'enemy' }))", "ally 3");
}
