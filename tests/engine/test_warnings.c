// Slips that get a warning, and honest scripts that must get none.
#include <stdio.h>
#include <string.h>

#include "fixture.h"

// The goal's body is on line 3, and what the mob adds to its definition on line 5.
#define SCRIPT                                                                                 \
    "local PAUSE = 0.25; local G = goal('chase', { flags = { 'weapon' }, state = { timer = 0 " \
    "},\n"                                                                                     \
    "  options = { max_health = 3, pause = 1.5 }, phase = { 'raging', 'calm' },\n"             \
    "  run = function(self, mob) local world = mob:world(); %s; mob:wait(99) end })\n"         \
    "mob('brute', { goals = { G }, on_spawn = function(mob) mob:set_phase 'calm' end,\n"       \
    "  %s }); require 'mobs.zombie'\n"                                                         \
    "scene.controls, scene.params = { { 'jump', 'space' } }, { count = 1 }"

static void play(const char *body, const char *fields)
{
    load(SCRIPT, body, fields);
    run("a, b, z = spawn 'brute', spawn('brute', 3), spawn('mobs.zombie', 30)");
    step(8);
    mw_world_check_state(world);
}

static const struct {
    const char *body, *fields, *warning;
} slips[] = {
    {"mob:wait(0.5)", "", "3: a duration of 0.5 counts ticks, and is rounded up to 1"},
    {"mob:wait(0.125)", "", "3: a duration of 0.125"},
    {"mob:remember('seen', '5s')", "", "3: remember takes a value before its duration"},
    {"mob:animate 'wlak'", "sprite = 'zombie'", "3: unknown clip 'wlak'; did you mean 'walk'?"},
    {"mob:sound 'swing.wav'", "", "3: unknown sound 'swing.wav'; did you mean 'swing'?"},
    {"mob:nearest(9, 'zombie')", "",
     "3: unknown team 'zombie'; did you mean { name = \"zombie\" }"},
    {"", "}); projectile('dart', { hits = 'enemy'",
     "5: unknown team 'enemy'; did you mean { relation"},
    {"require 'mobs.player'", "}); projectile('dart', { hits = 'player'",
     "scene.lua:5: unknown team 'player'; did you mean 'players'?"},
    {"require 'mobs.sheep'", "}); projectile('dart', { hits = { name = 'shep' }",
     "5: unknown kind 'shep'"},
    {"if mob:navigation() == 'done' then end", "",
     "3: unknown status 'done'; expected one of idle"},
    {"", "on_action_end = function(_, _, outcome) return outcome == 'success' end",
     "5: unknown outcome 'success'"},
    {"mob:wait(PAUSE)", "", "1: a duration of 0.25"},
    {"mob:ignite(self.pause)", "", "2: a duration of 1.5"},
    {"mob:remember('seen', true, 2.5)", "", "3: a duration of 2.5"},
    {"", "actions = { x = act.wait(0.5) }", "5: a duration of 0.5"},
    {"mob:run 'x'", "actions = { x = act.wait(function() return 0.5 end) }", "5: a duration of"},
    {"mob:interrupt 'chsae'", "", "3: unknown goal 'chsae'; did you mean 'chase'?"},
    {"mob:is_running 'Chase'", "", "3: unknown goal 'Chase'"},
    {"mob:remove_goal 'goals.mele'", "",
     "3: unknown goal 'goals.mele'; did you mean 'goals.melee'"},
    {"mob:interrupt 'goals.dance'", "", "3: unknown goal 'goals.dance': there is no such module"},
    {"world:held 'jupm'", "", "3: unknown control 'jupm'; did you mean 'jump'?"},
    {"mob:sound 'swnig'", "", "3: unknown sound 'swnig'; did you mean 'swing'?"},
    {"world:sound('explosoin', 0, 0, 0)", "", "3: unknown sound 'explosoin'"},
    {"mob:animate 'atack'", "sprite = 'zombie'", "3: unknown clip 'atack'; did you mean 'attack'?"},
    {"mob:run 'x'", "clips = { wind_up = 4 }, actions = { x = act.animate('windup', true) }",
     "5: unknown clip 'windup'; did you mean 'wind_up'?"},
    {"", "}); projectile('dart', { hits = { name = 'zombi' }", "5: unknown kind 'zombi'"},
    {"", "}); projectile('dart', { hits = 'monster'", "5: unknown team 'monster'"},
    {"", "sprite = 'zombi'", "5: unknown sprite 'zombi'; did you mean 'zombie'?"},
    {"mob:nearest(9, { name = 'zombi' })", "", "3: unknown kind 'zombi'; did you mean 'zombie'?"},
    {"world:entities { name = 'mobs.dragon' }", "", "3: unknown kind 'mobs.dragon'"},
    {"mob:nearest(9, 'monster')", "", "3: unknown team 'monster'; did you mean 'monsters'?"},
    {"mob:set_team 'monstres'", "", "3: unknown team 'monstres'; did you mean 'monsters'?"},
    {"", "team = 'Monsters'", "5: unknown team 'Monsters'; did you mean 'monsters'?"},
    {"mob:set_phase 'ragin'", "", "3: phase 'ragin' is spelt 'raging' at scene.lua:2"},
    {"if mob:phase() == 'ragnig' then end", "",
     "3: unknown phase 'ragnig'; did you mean 'raging'?"},
    {"", "goals = { G, G { id = 'x', flags = { 'waepon' } } }",
     "5: flag 'waepon' is spelt 'weapon'"},
    {"mob:hurt(1, nil, { type = 'mele' })", "", "3: unknown type of damage 'mele'; did you mean"},
    {"", "on_hurt = function(_, hit) return hit.type == 'fal' end", "5: unknown type of damage"},
    {"", "attributes = { health = 8 }", "5: nothing reads the attribute 'health'; did you mean"},
    {"print(self.health)", "", "3: self.health is never set; did you mean self.max_health?"},
    {"self.timr = 1", "", "3: self.timr is set, but used nowhere else; did you mean self.timer?"},
    {"mob:remember('seen_at', 1); print(mob:memory().sen_at)", "", "3: unknown key of memory"},
    {"print(world:params().cuont)", "", "3: unknown parameter 'cuont'; did you mean 'count'?"},
    {"mob:wait_signal('alram', 1); mob:signal(mob, 'alarm')", "", "'alram'"},
    {"", "on_tick = function(mob) mob:memory().box = G { id = 'x' } end",
     "5: cannot save mob:memory().box on brute #1: it is a listing"},
};

TEST_EACH(a_slip_gets_one_warning_at_its_line, COUNT(slips))
{
    play(slips[_i].body, slips[_i].fields);
    const char *logged = take_warnings();
    ck_assert_msg(strstr(logged, slips[_i].warning), "got: %s", logged);
    size_t count;
    const mw_warning *warnings = mw_world_warnings(world, &count);
    ck_assert_msg(count == 1, "got: %s", logged);
    ck_assert_str_eq(text("%s\n", warnings[0].text), logged);
}

static const struct {
    const char *body, *fields;
} honest[] = {
    {"mob:wait(self.max_health / 2); mob:wait(self.pause * 1); mob:wait(mob:random() + 0.5)",
     "size = { 1.5, 1.5 }"},
    {"mob:nearest(9, 'zombie'); mob:set_team(mob:name())", ""},
    {"local outcome = mob:target() and 'won'; if outcome == 'won' then end",
     "on_action_end = print"},
    {"local outcome = mob:target() and 'won'; if outcome == 'drawn' then end", ""},
    {"mob:wait '0.5s'", "actions = { x = act.wait(10 / 4) }"},
    {"mob:interrupt 'melee'; mob:has_goal 'poisoned'; mob:has_goal 'chase2'; mob:has_goal 'bow'",
     ""},
    {"mob:has_goal 'chases'", "on_hurt = function(mob) mob:add_goal(G { id = 'chases' }) end"},
    {"world:held 'dash'; world:held 'pump'; world:held 'jump2'", ""},
    {"mob:sound 'roar'; mob:sound 'shout'; mob:sound 'blow'; mob:sound 'hit2'", ""},
    {"mob:animate 'talk'; mob:animate 'sit'", "sprite = 'zombie'"},
    {"mob:nearest(9, { name = { 'skeleton', 'mobs.skeleton', 'brute2' } })", ""},
    {"mob:nearest(9, 'golems'); mob:set_team 'squad_a'; mob:nearest(9, 'squad_b')", ""},
    {"mob:set_phase 'racing'; if mob:phase() == 'racing' then mob:set_phase 'raging' end", ""},
    {"mob:hurt(1, nil, { type = 'wall' })", "immune = { 'poison' }"},
    {"mob:attribute 'health'", "attributes = { health = 8, strength = 2, attack_speed = 1 }"},
    {"self.timers = {}\n print(self.timers) -- self.timre\n--[[\nself.timre ]]", ""},
    {"self.dx, self.dz = 1, 2\n print(self.dx, self.dz)", ""},
    {"local own = mob:memory(); own.foes = {}; mob:memory().foe = 1; print(mob:memory().foes)", ""},
};

TEST_EACH(an_honest_script_gets_none, COUNT(honest))
{
    play(honest[_i].body, honest[_i].fields);
    ck_assert_str_eq(take_warnings(), "");
}

TEST(a_name_is_no_slip_if_a_module_that_has_yet_to_load_has_it)
{
    write_file("later/camp.lua", "return 'later.imp'");
    write_file("later/imp.lua", "return { team = 'enemy', reads = 'damage' }");
    play("mob:nearest(9, 'enemy'); mob:memory().next = 'later.camp'",
         "attributes = { damage = 2 }");
    ck_assert_str_eq(take_warnings(), "");
}

TEST(a_warning_changes_no_hash)
{
    const char *fields =
        "on_tick = function(mob) mob:sound 'swnig'; mob:nearest(9, 'monster')"
        " mob:memory()[{}] = tostring {} .. mob:random(); mob:ignite(0.5) end, goals = {}";
    load(SCRIPT, "", fields);
    run("spawn 'brute'");
    step(1);
    ck_assert_str_ne(take_warnings(), "");
    step(2);
    mw_bytes bytes;
    mw_world_check_state(world);
    step(3);
    uint64_t judged_once = mw_world_hash(world);

    load(SCRIPT, "", fields);
    run("spawn 'brute'");
    for (int i = 0; i < 6; i++) { // Each restore has the doubts judged again.
        step(1);
        ck_load(mw_world_snapshot(world, &bytes));
        ck_load(mw_world_restore(world, bytes));
    }
    ck_assert_uint_eq(mw_world_hash(world), judged_once);
    size_t count;
    mw_world_warnings(world, &count);
    ck_assert_uint_eq(count, 3);
}

TEST(the_inspector_shows_a_mobs_own_warnings_until_they_are_mended)
{
    play("mob:sound 'swnig'", "");
    mw_inspection facts;
    ck_load(mw_entity_inspect(world, view_of(3).entity, &facts));
    ck_assert_uint_eq(facts.warning_count, 0);
    ck_load(mw_entity_inspect(world, view_of(2).entity, &facts));
    ck_assert_uint_eq(facts.warning_count, 1);
    ck_assert_str_eq(facts.warnings[0].goal, "chase");
    reload(SCRIPT, "mob:sound 'swing'", "");
    step(200);
    ck_load(mw_entity_inspect(world, view_of(2).entity, &facts));
    ck_assert_uint_eq(facts.warning_count, 0);
}

TEST(names_without_end_get_only_so_many_warnings)
{
    play("for i = 1, 5000 do world:entities { name = 'mobs.x' .. i } end", "");
    size_t count;
    mw_world_warnings(world, &count);
    ck_assert_uint_eq(count, 100);
}

TEST(a_project_with_thousands_of_names_loads_and_gets_its_first_warnings)
{
    static char source[40000];
    for (int file = 0; file < 6; file++) {
        int length = snprintf(source, sizeof source, "return function(memory)\n");
        for (int key = file * 500; key < (file + 1) * 500; key++)
            length += snprintf(source + length, sizeof source - (size_t)length,
                               "memory.given%d = memory.sought%d\n", key, key);
        snprintf(source + length, sizeof source - (size_t)length, "end");
        write_file(text("part%d.lua", file), source);
    }
    write_file("first.lua", "return function(memory) memory.home = memory.hoem end");
    load("require 'first'; for i = 0, 5 do require('part' .. i) end");
    ck_assert_ptr_nonnull(strstr(take_warnings(), "unknown key of memory 'hoem'"));
}

static const struct {
    const char *body, *fields, *error;
} errors[] = {
    {"act.wait(20)", "", "scene.lua:3: action wait: one that is built in a callback never runs"},
    {"mob:nearest(9, { 'players' })", "", "scene.lua:3: *with names, as in { team = ... }"},
    {"mob:play 'atack'", "sprite = 'zombie'", "scene.lua:3:*'atack'; did you mean 'attack'?"},
    {"mob:perform 'tuant'", "actions = { taunt = act.wait(1) }", "scene.lua:3:*mean 'taunt'?"},
    {"mob:run 'x'", "sprite = 'zombie', actions = { x = act.animate 'atack' }",
     "scene.lua:5:*'atack'; did you mean 'attack'?"},
};

TEST_EACH(what_is_certainly_wrong_is_an_error_at_its_line, COUNT(errors))
{
    load(SCRIPT, errors[_i].body, errors[_i].fields);
    run("spawn 'brute'");
    mw_world_step(world);
    expect_error(errors[_i].error);
}

TEST(a_kind_or_a_goal_may_be_named_by_its_module)
{
    play("", "");
    expect("a:nearest(99, { name = 'mobs.zombie' }) == z, a:nearest(99, { name = brute }) == b",
           "true true");
    expect("#world:entities { name = { 'mobs.zombie', brute } }", "3");
    expect("z:has_goal 'goals.melee', a:has_goal 'goals.melee'", "true false");
    ck_assert_str_eq(take_warnings(), "");
}

TEST(a_projectile_may_name_what_it_hits_by_a_module_that_has_not_loaded)
{
    load("projectile('dart', { speed = 1, hits = { name = 'mobs.zombie' },"
         "  on_hit = function(_, victim) print(victim:name()) end })");
    run("spawn('dummy', 2); spawn('mobs.zombie', 4); world:launch(dart, 0, 1, 0.5, 1, 0, 0)");
    move_house();
    step(6);
    ck_assert_ptr_nonnull(strstr(take_printed(), "zombie"));
    ck_assert_str_eq(take_warnings(), "");
}
